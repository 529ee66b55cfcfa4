//! What a clause leaves to those before it: who "she" is, and what "Bob does too" says.

use indexmap::IndexSet;

use super::{
    Unread,
    clause::{self, Shape},
    lexicon::{self, Class},
    negation::flipped,
    verb::{Form, Verbs},
    word::{self, Word},
};
use crate::input::prose::{listed, quoted};

/// Someone or something that a pronoun could stand for.
#[derive(Clone)]
struct Referent {
    words: Vec<Word>,
    sentence: usize,
}

pub(super) struct Discourse<'a> {
    verbs: &'a Verbs,
    /// Every clause of the key and the text, with its sentence's number if it is of the text.
    everything: &'a [(Option<usize>, Vec<Word>)],
    /// Each subject that has a "his" or a "her" in its clause.
    owners: IndexSet<(String, &'static str)>,
    mentioned: Vec<Referent>,
    /// The clauses so far, with nothing left out.
    said: Vec<Referent>,
    pub sentence: usize,
}

impl<'a> Discourse<'a> {
    pub fn new(verbs: &'a Verbs, everything: &'a [(Option<usize>, Vec<Word>)]) -> Self {
        let owner = |(_, words): &(Option<usize>, Vec<Word>)| {
            let possessive = ["his", "her"].into_iter().find(|&possessive| {
                words.iter().rev().skip(1).any(|word| word.among(&[possessive]))
            })?;
            Some((word::text(&words[..Shape::of(words, verbs)?.subject]), possessive))
        };
        let owners = everything.iter().filter_map(owner).collect();
        Self { verbs, everything, owners, mentioned: Vec::new(), said: Vec::new(), sentence: 0 }
    }

    pub fn hear(&mut self, words: &[Word]) {
        let sentence = self.sentence;
        self.mentioned.extend(
            referents(words, self.verbs).into_iter().map(|words| Referent { words, sentence }),
        );
        self.said.push(Referent { words: words.to_vec(), sentence });
    }

    /// The clause with nothing left out, and whether that is to be denied.
    pub fn complete(&self, words: &[Word]) -> Result<(Vec<Word>, bool), Unread> {
        let Some(shape) = Shape::of(words, self.verbs) else { return Ok((words.to_vec(), false)) };
        if self.is_elliptical(words) {
            return Ok((self.filled(words, &shape)?.swap_remove(0), !shape.negations.is_empty()));
        }
        let subject = self.subject(words, &shape)?;
        let mut predicate = words[shape.subject..].to_vec();
        // In "Ann saw him or Bob saw him", he is neither.
        let is_open = |last: &Word| {
            self.said
                .iter()
                .any(|said| said.words.last().is_some_and(|other| other.lower == last.lower))
        };
        if let Some(last) =
            predicate.pop_if(|last| last.among(&["him", "her", "them"]) && !is_open(last))
        {
            let fits = |referent: &&Referent| {
                referent.sentence == self.sentence
                    && self.fits(&last, &referent.words)
                    && !same(&referent.words, &subject)
            };
            let only = distinct(self.mentioned.iter().filter(fits).map(|referent| &referent.words));
            predicate.extend(if let [only] = &only[..] { only.clone() } else { vec![last] });
        }
        Ok(([subject, predicate].concat(), false))
    }

    /// Whether the clause has auxiliaries and no verb, as "the butler did not" has.
    pub fn is_elliptical(&self, words: &[Word]) -> bool {
        let is_bare =
            |word: &Word| word.is_auxiliary() || word.among(&["not", "so", "be", "either"]);
        Shape::of(words, self.verbs).is_some_and(|shape| words[shape.subject..].iter().all(is_bare))
    }

    /// The clauses that an elliptical one can stand for, the likeliest first: those near it that have its
    /// subject, or else the others. "If she doesn't" goes back to the earlier condition.
    pub fn filled(&self, words: &[Word], shape: &Shape) -> Result<Vec<Vec<Word>>, Unread> {
        let has_be = |words: &[Word]| words.iter().any(|word| word.is(Class::Be));
        let needs =
            (has_be(words) || words.iter().any(|word| word.is(Class::Do))).then(|| has_be(words));
        let near = self.said.iter().skip_while(|said| said.sentence + 1 < self.sentence);
        let affirmed = near.filter_map(|said| {
            let is_affirmed = Shape::of(&said.words, self.verbs)?.negations.is_empty();
            let words =
                if is_affirmed { said.words.clone() } else { flipped(&said.words, self.verbs)? };
            let shape = Shape::of(&words, self.verbs)?;
            needs.is_none_or(|be| be == has_be(&words[shape.verb..shape.rest])).then_some((
                words,
                shape.subject,
                said.sentence,
            ))
        });
        let near: Vec<(Vec<Word>, usize, usize)> = affirmed.collect();
        let has_subject = |subject: &[Word]| {
            near.iter()
                .filter(|(words, end, _)| same(&words[..*end], subject))
                .map(|near| near.0.clone())
                .collect::<Vec<_>>()
        };
        let mut clauses = has_subject(&words[..shape.subject]);
        if clauses.is_empty() {
            let subject = self.subject(words, shape)?;
            clauses = has_subject(&subject);
            if clauses.is_empty() {
                let is_alone = near.iter().all(|near| near.2 != self.sentence);
                let others = near.iter().rev().filter(|near| is_alone || near.2 == self.sentence);
                clauses =
                    others.map(|(words, end, _)| [&subject, &words[*end..]].concat()).collect();
            }
        }
        let unclear = || {
            Unread::new(
                words,
                format!("it is not clear what {} leaves out", quoted(&word::text(words))),
                "write the clause in full",
            )
        };
        Some(distinct(clauses.iter())).filter(|clauses| !clauses.is_empty()).ok_or_else(unclear)
    }

    fn subject(&self, words: &[Word], shape: &Shape) -> Result<Vec<Word>, Unread> {
        let subject = &words[..shape.subject];
        let is_ambient = words[shape.verb..]
            .iter()
            .take_while(|word| !word.is(Class::Preposition) || word.among(&["to"]))
            .any(|word| word.is(Class::Ambient))
            || words[shape.rest..].windows(2).any(|pair| {
                pair[0].among(&["that"])
                    || (pair[0].among(&["to"])
                        && (pair[1].among(&["be"])
                            || self.verbs.known(&pair[1].lower, Form::Plain).is_some()))
            });
        // "It is hot" is about the soup, if "the soup is hot" stands in the argument.
        let predicate = &words[shape.subject..];
        let is_said_of_other = |(_, other): &(Option<usize>, Vec<Word>)| {
            other.len() > predicate.len() + 1
                && other[0].among(&["the"])
                && same(&other[other.len() - predicate.len()..], predicate)
        };
        let is_ambient = is_ambient && !self.everything.iter().any(is_said_of_other);
        let pronoun = match subject {
            [only]
                if only.among(&["he", "she", "they"]) || (only.among(&["it"]) && !is_ambient) =>
            {
                only
            }
            _ => return Ok(self.in_full(subject)),
        };
        let fitting = |referents: Vec<&Vec<Word>>| {
            distinct(referents.into_iter().filter(|referent| self.fits(pronoun, referent)))
        };
        let heard = |from: usize| {
            fitting(
                self.mentioned
                    .iter()
                    .filter(|referent| referent.sentence >= from)
                    .map(|referent| &referent.words)
                    .collect(),
            )
        };
        // "If he studies, Tom will pass" names him afterwards.
        let own = self.everything.iter().filter(|(sentence, _)| *sentence == Some(self.sentence));
        let later: Vec<Vec<Word>> = own
            .filter_map(|(_, words)| Some(words[..Shape::of(words, self.verbs)?.subject].to_vec()))
            .filter(|subject| subject.iter().all(Word::is_name))
            .collect();
        let is_unnamed = self.said.iter().any(|said| said.words[0].lower == pronoun.lower)
            && !pronoun.among(&["it"]);
        let mut choices = heard(self.sentence);
        if choices.is_empty() && !is_unnamed {
            choices = heard(0);
        }
        if choices.is_empty() && !is_unnamed {
            choices = fitting(later.iter().collect());
        }
        match &choices[..] {
            [] => Ok(subject.to_vec()),
            [only] => {
                Ok(only.iter().map(|word| Word { span: pronoun.span, ..word.clone() }).collect())
            }
            several => {
                let names = listed(several.iter().map(|words| quoted(&word::text(words))))
                    .replace("` and `", "` or `");
                Err(Unread::ambiguous(
                    subject,
                    &format!("{} could be {names}", quoted(&pronoun.text)),
                    "write the name in place of the pronoun",
                ))
            }
        }
    }

    /// "John Coltrane" for "Coltrane", if no other name ends so.
    fn in_full(&self, subject: &[Word]) -> Vec<Word> {
        if !matches!(subject, [only] if only.is_name()) {
            return subject.to_vec();
        }
        let is_titled = |name: &[Word]| {
            name[0].among(&["mr.", "mrs.", "mr", "mrs", "lord", "lady", "miss", "ms", "ms."])
        };
        let names = self
            .everything
            .iter()
            .filter(|(_, words)| words.get(1).is_some_and(Word::is_name))
            .map(|(_, words)| {
                words[..words.iter().take_while(|word| word.is_name()).count()].to_vec()
            });
        let is_longer = |name: &Vec<Word>| {
            name.len() > 1
                && !is_titled(name)
                && matches!(subject, [only] if only.is_name() && only.lower == name[name.len() - 1].lower)
        };
        let longer: Vec<Vec<Word>> = names.filter(is_longer).collect();
        if let [only] = &distinct(longer.iter())[..] { only.clone() } else { subject.to_vec() }
    }

    fn fits(&self, pronoun: &Word, referent: &[Word]) -> bool {
        let head = referent
            .iter()
            .take_while(|word| !word.is(Class::Preposition))
            .last()
            .unwrap_or(&referent[0]);
        let has = |class: Class, possessive: &'static str| {
            head.is(class)
                || (referent[0].is_name() && referent[0].is(class))
                || self.owners.contains(&(word::text(referent), possessive))
        };
        let (is_male, is_female) = (has(Class::Male, "his"), has(Class::Female, "her"));
        let is_person = referent[0].is_name()
            || head.is_name()
            || head.is(Class::Person)
            || head.is(Class::Male)
            || head.is(Class::Female);
        match &*pronoun.lower {
            "they" | "them" => clause::is_plural(referent),
            _ if clause::is_plural(referent) => false,
            "he" | "him" => is_person && (is_male || !is_female),
            "she" | "her" => is_person && (is_female || !is_male),
            _ => !is_person || (referent[0].is_name() && !is_male && !is_female),
        }
    }
}

fn same(a: &[Word], b: &[Word]) -> bool {
    a.iter().map(|word| &word.lower).eq(b.iter().map(|word| &word.lower))
}

fn distinct<'w>(referents: impl Iterator<Item = &'w Vec<Word>>) -> Vec<Vec<Word>> {
    let mut seen = IndexSet::new();
    referents.filter(|words| seen.insert(word::text(words).to_lowercase())).cloned().collect()
}

/// A clause's subject, and any object that is a name or has "the".
fn referents(words: &[Word], verbs: &Verbs) -> Vec<Vec<Word>> {
    let Some(shape) = Shape::of(words, verbs) else { return Vec::new() };
    let subject = &words[..shape.subject];
    let is_definite = !subject[0].is(Class::Pronoun) || subject.len() > 1;
    let mut referents: Vec<Vec<Word>> = (is_definite && !subject[0].is(Class::Quantifier))
        .then(|| subject.to_vec())
        .into_iter()
        .collect();
    let rest = &words[shape.rest..];
    let rest = &rest[usize::from(rest.first().is_some_and(|first| {
        first.among(&["with"])
            || (first.among(&["to"])
                && !shape.verbs.iter().any(|verb| lexicon::is(verb, Class::Moving)))
    }))..];
    let length = match rest.first() {
        _ if words[shape.rest - 1].is(Class::Be) => 0,
        Some(first) if first.among(&["the"]) => {
            1 + rest[1..]
                .iter()
                .take_while(|word| !lexicon::is_small(&word.lower) && !word.is_name())
                .count()
        }
        _ => rest.iter().take_while(|word| word.is_name() && !word.is(Class::Ambient)).count(),
    };
    referents
        .extend((length > 0 && !rest[length - 1].among(&["the"])).then(|| rest[..length].to_vec()));
    referents
}

/// The sentence with "neither Ann nor Bob" for "neither of them", if just those two are named before it.
pub(super) fn with_pair_named(words: &[Word]) -> Result<Vec<Word>, Unread> {
    let is_pair = |three: &[Word]| {
        three[0].among(&["both", "either", "neither"])
            && three[1].among(&["of"])
            && three[2].among(&["them"])
    };
    let Some(at) = words.windows(3).position(is_pair) else { return Ok(words.to_vec()) };
    let names: Vec<Vec<Word>> = words[..at]
        .split(|word| !word.is_name())
        .filter(|name| !name.is_empty())
        .map(<[Word]>::to_vec)
        .collect();
    let [first, second] = &distinct(names.iter())[..] else {
        return Err(Unread::new(
            &words[at..at + 3],
            "it is not clear who the two are",
            "name them, as in \"neither Ann nor Bob\"",
        ));
    };
    let joint = words[at].respelled(match &*words[at].lower {
        "both" => "and",
        "either" => "or",
        _ => "nor",
    });
    with_pair_named(&[&words[..=at], first, &[joint], second, &words[at + 3..]].concat())
}
