//! Where the subject, the verb and the "not" of a key's sentence stand.

use crate::english::{
    grammar::{
        parse_alone,
        syntax::{Determiner, Helping, Noun, NounPhrase, Np, Part, Predicate, S, Sentence, Verb},
    },
    words::{
        classes::Class,
        verb::Form,
        word::{Word, Words},
    },
};

pub(in crate::english) struct Shape {
    /// Where the subject ends. Adverbs may stand between it and the verb.
    pub subject: usize,
    /// The first auxiliary, or the verb.
    pub verb: usize,
    /// The verb, if it has no auxiliary.
    pub finite: Option<Verb>,
    /// Each "not" and "never" among the auxiliaries.
    pub negations: Vec<usize>,
    /// Where the words after the main verb start.
    pub rest: usize,
    /// The noun of the first object or complement, if that has a determiner.
    pub object: Option<Noun>,
    /// Whether the subject has "all", "some" or "no".
    pub is_quantified: bool,
    /// Whether a "not" beside the verb would deny less than the whole clause.
    pub resists_negation: bool,
}

fn start(words: &Words) -> usize {
    words.before().len()
}

fn noun_of(phrase: &Np) -> Option<Noun> {
    if let NounPhrase::Determined(_, noun) = &**phrase { Some(noun.head().clone()) } else { None }
}

impl Shape {
    pub fn of(words: &[Word]) -> Option<Self> {
        Self::of_parse(&parse_alone(words)?)
    }

    pub fn of_parse(parse: &S) -> Option<Self> {
        let Sentence::Clause(subject, predicate) = &**parse else { return None };
        if start(&subject.words) > 0 || start(&predicate.words) != subject.words.len() {
            return None;
        }
        let determiner = match &**subject {
            NounPhrase::Determined(determiner, _) | NounPhrase::Partitive(determiner, _) => {
                Some(determiner)
            }
            _ => None,
        };
        let is_quantified = matches!(
            determiner,
            Some(Determiner::Every | Determiner::NotEvery | Determiner::Some | Determiner::No)
        );
        let is_simple = subject.refers()
            || matches!(**subject, NounPhrase::There)
            || matches!(determiner, Some(Determiner::A | Determiner::Bare));
        let mut shape = Self {
            subject: subject.words.len(),
            verb: 0,
            finite: None,
            negations: Vec::new(),
            rest: 0,
            object: None,
            is_quantified,
            resists_negation: !(is_simple || is_quantified)
                || predicate.words.has(&["some", "someone", "somebody", "something"]),
        };
        let (mut next, mut has_adverb) = (predicate, false);
        loop {
            shape.rest = start(&next.words);
            shape.resists_negation |= next.has_some() || next.has_sometimes();
            next = match &**next {
                Predicate::Auxiliary(auxiliary, rest) => {
                    shape.verb = if shape.verb == 0 { start(&auxiliary.words) } else { shape.verb };
                    shape.resists_negation |= matches!(
                        auxiliary.kind,
                        Helping::Modal(modal) if Class::Opaque.has(modal) || modal == "were to"
                    );
                    rest
                }
                Predicate::Not(rest) => {
                    shape.resists_negation |= has_adverb;
                    shape.negations.push(start(&rest.words).checked_sub(1)?);
                    rest
                }
                Predicate::Modified(part, rest) => {
                    has_adverb |= part.resists_negation();
                    rest
                }
                Predicate::Verb(verb, parts) => {
                    shape.object = parts.first().and_then(Part::thing).and_then(noun_of);
                    if shape.verb == 0 && verb.form != Form::Ing {
                        (shape.verb, shape.finite) = (shape.rest, Some(verb.clone()));
                    }
                    shape.rest += 1;
                    return Some(shape);
                }
                Predicate::Each(_) | Predicate::List(_) | Predicate::Elided => return None,
                Predicate::Is(thing) => return Some(Self { object: noun_of(thing), ..shape }),
                _ => return Some(shape),
            };
        }
    }
}
