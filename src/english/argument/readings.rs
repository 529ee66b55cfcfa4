//! Every way to read the sentences of an argument.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{
    key::{Key, Lines},
    reading::Reading,
    selection::{self, Choice},
};
use crate::{
    Budget,
    english::{
        grammar::{PARTIAL, Parser, syntax::S},
        meaning::{self, Answer, Context, Discourse, Keyed, Survey},
        unread::Unread,
        words::{entry::Entry, spellings::Spellings, tokenise, word::Word},
    },
    formula::Vocabulary,
    input::{
        Source, Span,
        limits::{CLAUSES, READINGS, SENTENCE_WORDS},
        prose::grouped,
    },
};

pub(crate) struct Readings {
    /// For each sentence, its own readings.
    sentences: Vec<Vec<Choice>>,
    /// For each reading of the whole, which of those each sentence has.
    picks: Vec<Vec<usize>>,
    premises: usize,
    key: Key,
    has_letters: bool,
}

impl Readings {
    /// Reads some premises, and the conclusion if there is a sentence after them. `vocabulary` has the key.
    pub fn of(
        sentences: &[(&Source<'_>, Span)],
        premises: usize,
        vocabulary: &Vocabulary,
        budget: &Budget,
    ) -> Result<Self, (usize, Unread)> {
        let words = words_of(sentences)?;
        let too_many = |at: usize| {
            let message =
                format!("the argument has more than the limit of {} clauses", grouped(CLAUSES));
            (at, Unread::new(&words[at], message, "write it in symbols"))
        };
        if vocabulary.key.len() > CLAUSES {
            return Err(too_many(0));
        }
        let entries: Vec<Entry> =
            vocabulary.key.iter().map(|(name, sentence)| Entry::new(name, sentence)).collect();
        let keyed_words = entries.iter().flat_map(|entry| entry.wordings.iter().map(Vec::as_slice));
        let spellings = Spellings::of(words.iter().map(|words| &words[..]).chain(keyed_words));
        let parser = Parser { spellings: &spellings, budget };
        let lines = Lines::parse(entries, vocabulary, &parser).map_err(|why| (0, why))?;
        let parse = |at: usize| {
            let attempt =
                |is_literal| parser.sentence(&words[at], &lines.quotations(&words[at], is_literal));
            attempt(false).or_else(|why| attempt(true).map_err(|_| (at, why)))
        };
        let trees = (0..words.len()).map(parse).collect::<Result<Vec<_>, _>>()?;

        let (none, empty) = (Discourse::default(), Survey::default());
        let has_letters = lines.kind() == Keyed::Sentences;
        let context = Context {
            spellings: &spellings,
            survey: &empty,
            earlier: &[],
            own: &none,
            letters: &[],
            is_conclusion: false,
            key: lines.kind(),
            is_partial: false,
        };
        let (mut survey, mut glimpses) = (Survey::default(), Vec::new());
        lines.survey(context, &mut survey);
        for own in &trees {
            let glimpse =
                meaning::survey(&own[0].1, Context { earlier: &glimpses, ..context }, &mut survey);
            glimpses.push(glimpse);
        }

        let context = Context { survey: &survey, ..context };
        let key = lines.meanings(context);
        let names = key.names();
        let keyed: FxHashSet<String> = key
            .meanings
            .iter()
            .flat_map(|own| selection::features(&own.form))
            .map(|own| own.0)
            .collect();
        let (mut earlier, mut all, mut clauses) = (Vec::new(), Vec::new(), vocabulary.key.len());
        for (at, own) in trees.iter().enumerate() {
            budget.check().map_err(|reason| (at, reason.into()))?;
            let context = Context {
                earlier: &earlier,
                own: &glimpses[at],
                is_conclusion: at >= premises,
                is_partial: own[0].0 >= PARTIAL,
                ..context
            };
            let mut found = choices(own, &words[at], context);
            if has_letters
                && !found
                    .as_ref()
                    .is_ok_and(|found| found.iter().any(|choice| choice.is_keyed(&keyed)))
            {
                let literal = parser.sentence(&words[at], &lines.quotations(&words[at], true));
                let literal = literal.and_then(|own| choices(&own, &words[at], context));
                found = literal
                    .ok()
                    .filter(|found| found.iter().any(|choice| choice.is_keyed(&keyed)))
                    .map_or(found, Ok);
            }
            let mut found = found.map_err(|why| (at, why))?;
            if has_letters && found.iter().any(|choice| choice.is_keyed(&keyed)) {
                // Two ways to read a sentence of the key are one atom.
                let mut seen = FxHashSet::default();
                found.sort_by_key(|choice| choice.cost);
                found.retain(|choice| {
                    let mut form = choice.candidate.form.clone();
                    names.apply(&mut form);
                    choice.is_keyed(&keyed) && seen.insert(form.identity(&[]))
                });
            }
            found.sort_by_key(|choice| choice.cost);
            clauses += found[0].candidate.form.clauses().len();
            if clauses > CLAUSES {
                return Err(too_many(at));
            }
            earlier.push(found[0].candidate.discourse.clone());
            all.push(found);
        }
        selection::select(&mut all, &keyed);
        let picks = combinations(&all).map_err(|at| {
            let message = format!("with this sentence, the argument has more than the limit of {READINGS} readings");
            (at, Unread::new(&words[at], message, "use \"every\" or \"some\", names for pronouns, and \"both\" or \"either\" to group clauses"))
        })?;
        Ok(Self { sentences: all, picks, premises, key, has_letters })
    }

    pub fn len(&self) -> usize {
        self.picks.len()
    }

    /// The first is the likeliest.
    pub fn get(&self, index: usize) -> Reading {
        let candidates = self
            .sentences
            .iter()
            .zip(&self.picks[index])
            .map(|(choices, &pick)| &choices[pick].candidate);
        Reading::new(
            &candidates.collect::<Vec<_>>(),
            self.premises,
            self.key.clone(),
            self.has_letters,
        )
    }

    /// The sentences that two readings read differently.
    pub fn differences(&self, first: usize, second: usize) -> Vec<usize> {
        let identity = |reading: usize, at: usize| {
            self.sentences[at][self.picks[reading][at]].candidate.form.identity(&[])
        };
        (0..self.sentences.len())
            .filter(|&at| {
                self.picks[first][at] != self.picks[second][at]
                    && identity(first, at) != identity(second, at)
            })
            .collect()
    }

    /// In words, how one reading answers the questions that another answers otherwise.
    pub fn answers(&self, index: usize, other: usize) -> Vec<String> {
        let all = |index: usize| {
            self.sentences
                .iter()
                .zip(&self.picks[index])
                .flat_map(|(choices, &pick)| &choices[pick].candidate.answers)
        };
        let others: Vec<&Answer> = all(other).collect();
        let own: indexmap::IndexSet<String> = all(index)
            .filter(|own| !others.contains(own))
            .map(|own| own.in_words.clone())
            .collect();
        own.into_iter().collect()
    }
}

fn words_of(sentences: &[(&Source<'_>, Span)]) -> Result<Vec<Rc<[Word]>>, (usize, Unread)> {
    let words = sentences
        .iter()
        .map(|(source, span)| tokenise::claimed(&tokenise::words(source, *span)).into());
    let words: Vec<Rc<[Word]>> = words.collect();
    if let Some(at) = words.iter().position(|words| words.len() > SENTENCE_WORDS) {
        let message =
            format!("this sentence has more than the limit of {} words", grouped(SENTENCE_WORDS));
        return Err((at, Unread::new(&words[at], message, "divide it")));
    }
    Ok(words)
}

/// The candidates of a sentence's parses. There is at least one.
fn choices(
    parses: &[(u32, S)],
    words: &[Word],
    context: Context<'_>,
) -> Result<Vec<Choice>, Unread> {
    /// Costlier parses are passed over once there are so many candidates.
    const ENOUGH: usize = 200;
    let mut found = Vec::new();
    for (index, (cost, parse)) in parses.iter().enumerate() {
        let is_likeliest = *cost == parses[0].0;
        if found.len() > ENOUGH {
            return if is_likeliest { Err(Unread::too_involved(words)) } else { Ok(found) };
        }
        match meaning::candidates(parse, context) {
            Some(candidates) => found.extend(
                candidates.into_iter().map(|candidate| Choice::new(candidate, index, *cost)),
            ),
            None if is_likeliest => return Err(Unread::too_involved(words)),
            None => {}
        }
    }
    if found.is_empty() {
        let message = "it is not clear what this sentence refers to or leaves out";
        return Err(Unread::new(
            words,
            message,
            "write out each clause, with names for its pronouns",
        ));
    }
    Ok(found)
}

/// Each way to give every sentence one of its readings, so that no question is answered in two ways. If there
/// are too many, the sentence at which that shows.
fn combinations(sentences: &[Vec<Choice>]) -> Result<Vec<Vec<usize>>, usize> {
    let mut partial: Vec<(Vec<usize>, Vec<&Answer>)> = vec![(Vec::new(), Vec::new())];
    for (at, choices) in sentences.iter().enumerate() {
        let mut longer = Vec::new();
        for (picks, given) in partial {
            let conflicts = |answer: &Answer| {
                given
                    .iter()
                    .any(|own| own.question == answer.question && own.option != answer.option)
            };
            let mut fitting: Vec<usize> = (0..choices.len())
                .filter(|&pick| !choices[pick].candidate.answers.iter().any(conflicts))
                .collect();
            // The key may have settled the question for this sentence.
            if fitting.is_empty() {
                fitting.push(0);
            }
            let copies = std::iter::repeat_n((picks, given), fitting.len());
            for (pick, (mut picks, mut given)) in fitting.into_iter().zip(copies) {
                picks.push(pick);
                for answer in &choices[pick].candidate.answers {
                    if !given.contains(&answer) {
                        given.push(answer);
                    }
                }
                longer.push((picks, given));
            }
        }
        if longer.len() > READINGS {
            return Err(at);
        }
        partial = longer;
    }
    Ok(partial.into_iter().map(|own| own.0).collect())
}
