//! Divides a text in English into arguments and their sentences.

mod detect;
mod entry;
mod sentence;

pub(super) use self::detect::is_english;
use self::{
    entry::{Entry, classify, goes_on},
    sentence::{concluded, sentences, with_reason},
};
use super::{
    Expect, Options, label,
    line::{self, Classifier},
};
use crate::{
    english::{self, Refusal},
    formula::{Argument, English, Formula, Vocabulary},
    input::{Diagnostic, Source, Span, limits::SENTENCES, prose::grouped},
    notation::name,
};

#[derive(Default)]
struct Draft {
    title: Option<Span>,
    key: Vec<(String, String)>,
    premises: Vec<Span>,
    conclusion: Option<Span>,
    /// Whether a rule or a lone "therefore" has said that the conclusion comes next.
    expects_conclusion: bool,
    error: Option<Diagnostic>,
}

impl Draft {
    fn has_sentences(&self) -> bool {
        !self.premises.is_empty() || self.conclusion.is_some()
    }

    fn add(&mut self, source: &Source<'_>, sentence: Span) {
        // "Exercise 4. (1) It rains. (2) ...".
        let opening = label::opening(source, sentence);
        let words: Vec<&str> = source.slice(sentence).split_whitespace().collect();
        if matches!(words[..], [word, number] if line::is_title_word(word) && number.starts_with(|c: char| c.is_ascii_digit()))
        {
            self.title = self.title.or(Some(sentence));
            return;
        }
        let is_numbered = opening.label.is_some() && source.slice(sentence).starts_with('(');
        let sentence = if is_numbered { opening.rest } else { sentence };
        let (premise, conclusion) = concluded(source, sentence);
        let (premise, conclusion) = if self.expects_conclusion && conclusion.is_none() {
            (None, premise)
        } else {
            (premise, conclusion)
        };
        if self.conclusion.is_some() {
            let error = source.error(sentence, "this sentence comes after the conclusion");
            self.error.get_or_insert(
                error.hint(
                    "put the one conclusion last, or start a new argument after a blank line",
                ),
            );
        } else if is_predication(source.slice(conclusion.unwrap_or(sentence))) {
            let error = source
                .error(sentence, "this is in symbols, and the rest of the argument in English");
            self.error.get_or_insert(error.hint("write all of it in the one or the other"));
        } else if source.slice(sentence).ends_with('?') {
            let error = source.error(sentence, "a question is neither a premise nor a conclusion");
            self.error.get_or_insert(error.hint(
                "state the answer after \"therefore\", or ask what follows with `tollens deduce`",
            ));
        }
        self.premises.extend(premise);
        self.expects_conclusion = conclusion.is_some_and(|rest| rest.start == rest.end);
        self.conclusion = self.conclusion.or(conclusion.filter(|rest| rest.start < rest.end));
    }

    fn finish(
        mut self,
        source: &Source<'_>,
        options: &Options,
        mut vocabulary: Vocabulary,
    ) -> Result<Argument, Diagnostic> {
        self.error.map_or(Ok(()), Err)?;
        let Some(&last) = self.conclusion.as_ref().or(self.premises.last()) else {
            return Err(super::no_formula(source));
        };
        if let (None, [only]) = (self.conclusion, &self.premises[..])
            && let Some((reason, conclusion)) = with_reason(source, *only)
        {
            (self.conclusion, self.premises) = (Some(conclusion), vec![reason]);
        }
        match (self.conclusion, options.expect) {
            (Some(_), Expect::Formulas) => {
                return Err(source.error(last, "expected sentences with no conclusion").hint(
                    "remove the conclusion, or ask whether it follows with `tollens check`",
                ));
            }
            (None, Expect::Argument) if self.premises.len() == 1 => {
                self.conclusion = self.premises.pop();
            }
            (None, Expect::Argument) => {
                let error = source.error(last, "there are several sentences but no conclusion");
                return Err(error.hint("put \"therefore\" before the conclusion; to see what the sentences force, use `tollens deduce`"));
            }
            _ if self.premises.len() > SENTENCES => {
                let error = source.error(
                    last,
                    format!(
                        "the argument has more than the limit of {} sentences",
                        grouped(SENTENCES)
                    ),
                );
                return Err(error.hint("write it in symbols"));
            }
            _ => {}
        }
        vocabulary.key.extend(self.key);
        let sentences: Vec<Span> = self.premises.iter().copied().chain(self.conclusion).collect();
        let explained = |Refusal { span, message, hint }| {
            source.error(if span == Span::default() { last } else { span }, message).hint(hint)
        };
        let read = english::categorical::symbolise(source, &sentences, &mut vocabulary)
            .map_err(explained)?;
        if vocabulary.is_first_order() && !options.takes_quantifiers {
            let first_order = read.formulas.iter().position(|formula| {
                formula.contains(&|part| matches!(part, Formula::Quantified(..)))
            });
            let error = source.error(
                sentences[first_order.unwrap_or(0)],
                "this works only for propositional logic, and these sentences turn on quantifiers",
            );
            return Err(error.hint(
                "`check`, `equiv` without `--steps`, and `export argument` take them; a key that gives whole sentences letters keeps them propositional",
            ));
        }
        let (mut premises, mut notes, mut if_invalid) =
            (read.formulas, read.notes, read.likenesses);
        // Predicates share words all the time, which matters only if the argument fails.
        if !vocabulary.is_first_order() {
            notes.append(&mut if_invalid);
        }
        let conclusion = premises.pop_if(|_| self.conclusion.is_some());
        let written = sentences
            .iter()
            .map(|&span| source.slice(span).split_whitespace().collect::<Vec<_>>().join(" "));
        Ok(Argument {
            title: self.title.map(|title| {
                source.slice(title).trim_matches([':', '*', '_', ' ']).replace('\t', " ")
            }),
            line: source.line(sentences[0]),
            english: Some(English {
                sentences: written.collect(),
                has_new_atoms: read.has_new_atoms,
                if_invalid,
                quantifier: read.quantifier.map(explained),
            }),
            vocabulary,
            premises,
            conclusion,
            notes,
        })
    }
}

/// Every argument of the text. A key above the first title serves them all.
pub(super) fn read(
    source: &Source<'_>,
    options: &Options,
    vocabulary: &Vocabulary,
) -> Vec<Result<Argument, Diagnostic>> {
    let (mut drafts, mut shared) = (vec![Draft::default()], vocabulary.clone());
    let (mut classifier, mut lines) =
        (Classifier::new(source), source.lines().map(|line| source.trim(line)).peekable());
    let mut is_apart = false;
    while let Some(line) = lines.next() {
        let entry = classify(&mut classifier, line);
        let is_concluded = drafts.last().is_some_and(|draft| draft.conclusion.is_some());
        let is_next = match entry {
            Entry::Title(_) => drafts.last().is_some_and(Draft::has_sentences),
            Entry::Sentences { is_labelled, .. } => is_concluded && (is_apart || is_labelled),
            Entry::Key(_) => is_concluded && is_apart,
            Entry::Blank | Entry::Rule => false,
        };
        drafts.extend(is_next.then(Draft::default));
        is_apart = matches!(entry, Entry::Blank | Entry::Rule);
        let is_first = drafts.len() == 1;
        let Some(draft) = drafts.last_mut() else { break };
        match entry {
            Entry::Blank => {}
            Entry::Rule => draft.expects_conclusion = draft.has_sentences() && !is_concluded,
            Entry::Key(entries) => draft.key.extend(entries),
            Entry::Title(title) => {
                shared.key.extend(draft.key.extract_if(.., |_| is_first && draft.title.is_none()));
                draft.title = Some(title);
            }
            Entry::Sentences { mut text, is_conclusion, .. } => {
                while let Some(next) = lines.next_if(|&next| goes_on(source, text, next)) {
                    text = text.to(next);
                }
                draft.expects_conclusion |= is_conclusion;
                sentences(source, text)
                    .into_iter()
                    .for_each(|sentence| draft.add(source, sentence));
            }
        }
    }
    // A key after the last conclusion belongs to that argument.
    if let [.., before, last] = &mut drafts[..]
        && !last.has_sentences()
    {
        before.key.append(&mut last.key);
        drafts.pop();
    }
    drafts.into_iter().map(|draft| draft.finish(source, options, shared.clone())).collect()
}

fn is_predication(sentence: &str) -> bool {
    sentence[name::length(sentence)..].starts_with('(')
        && !sentence.starts_with('(')
        && sentence.trim_end_matches('.').ends_with(')')
}
