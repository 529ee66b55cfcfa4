//! What a subject or a predicate says of a thing.

use crate::english::{
    clause::{self, Shape, Tense},
    lexicon::{self, Class},
    sense::resists_negation,
    verb::{self, Form, Verbs},
    word::Word,
};

pub(super) const RELATIVES: [&str; 3] = ["who", "that", "which"];

/// Nouns that only turn an adjective into a noun.
const EMPTY_NOUNS: [&str; 8] =
    ["thing", "things", "being", "beings", "one", "ones", "those", "entities"];

#[derive(Clone)]
pub(super) enum Property {
    /// That of "exists".
    Anything,
    /// That of "everything", and of "everyone".
    Thing,
    Person,
    Term(Phrase),
    Not(Box<Property>),
    /// With a "not" beside the verb, which after "all" could deny more.
    Denied(Box<Property>),
    And(Vec<Property>),
    Or(Vec<Property>),
}

/// Words that are not taken apart.
#[derive(Clone)]
pub(super) struct Phrase {
    /// The roots of its verbs. There are none for a noun or an adjective.
    pub verbs: Vec<String>,
    /// Those verbs as they stand after "it".
    pub said: String,
    /// The rest.
    pub words: Vec<Word>,
    pub is_past: bool,
}

impl Property {
    /// "Cats and dogs" are what is either. With "some", that is `in_doubt`.
    pub fn of_subject(words: &[Word], in_doubt: bool) -> Option<Self> {
        let end = words.iter().position(|word| word.among(&RELATIVES)).unwrap_or(words.len());
        let nouns: Vec<&[Word]> = words[..end].split(|word| word.among(&["and", "or"])).collect();
        let is_noun = |noun: &&[Word]| {
            noun.last().is_some_and(|last| lexicon::singular(&last.lower).is_some())
        };
        match nouns[..] {
            [_] => Self::of_noun(words, false),
            _ if in_doubt || end < words.len() || !nouns.iter().all(is_noun) => None,
            _ => Some(Self::Or(
                nouns.iter().map(|noun| Self::of_noun(noun, false)).collect::<Option<_>>()?,
            )),
        }
    }

    /// This, and what the words after a noun add to it: "who sings", "in the room".
    pub fn restricted(self, words: &[Word]) -> Option<Self> {
        let more = match words.split_first() {
            None => return Some(self),
            Some((first, rest))
                if first.among(&RELATIVES) && !clause::starts_noun_phrase(rest.first()?) =>
            {
                Self::of_predicate(rest)?
            }
            Some(_) => Self::term(words, false),
        };
        Some(Self::And(vec![self, more]))
    }

    fn term(words: &[Word], is_past: bool) -> Self {
        Self::Term(Phrase {
            verbs: Vec::new(),
            said: String::new(),
            words: words.to_vec(),
            is_past,
        })
    }

    fn of_noun(words: &[Word], is_past: bool) -> Option<Self> {
        if let Some(relative) =
            words.iter().position(|word| word.among(&RELATIVES)).filter(|&at| at > 0)
        {
            return Self::of_noun(&words[..relative], is_past)?.restricted(&words[relative..]);
        }
        let (first, last) = (words.first()?, words.last()?);
        let article = usize::from(
            words.len() > 1 && (first.is(Class::Article) || first.among(&["these", "those"])),
        );
        let denied = words[article]
            .text
            .strip_prefix("non-")
            .or(Some("").filter(|_| words[article].among(&["non"])));
        let are_adjectives = |words: &[Word]| {
            !words.is_empty() && !words.iter().any(|word| lexicon::is_small(&word.lower))
        };
        Some(match (&words[article..], denied) {
            ([only], _) if only.among(&EMPTY_NOUNS) || only.among(&["something"]) => Self::Thing,
            ([only], _) if only.among(&["someone", "somebody"]) => Self::Person,
            ([letter], _) if letter.text.len() == 3 && letter.text.ends_with("'s") => {
                Self::term(&[letter.respelled(&letter.text[..1])], is_past)
            }
            ([only], Some(rest)) if !rest.is_empty() => Self::Not(Box::new(Self::term(
                &[&words[..article], &[only.respelled(rest)]].concat(),
                is_past,
            ))),
            ([_, noun], Some("")) => {
                Self::Not(Box::new(Self::term(std::slice::from_ref(noun), is_past)))
            }
            ([adjectives @ .., _], _)
                if (last.among(&EMPTY_NOUNS) || last.among(&["creature", "creatures"]))
                    && are_adjectives(adjectives) =>
            {
                Self::term(adjectives, is_past)
            }
            ([adjectives @ .., _], _)
                if last.among(&["person", "persons", "people"]) && are_adjectives(adjectives) =>
            {
                Self::And(vec![Self::term(adjectives, is_past), Self::Person])
            }
            _ => Self::term(words, is_past),
        })
    }

    /// "Is a cat", "do not fly", "are black or white", "sings and dances".
    pub fn of_predicate(words: &[Word]) -> Option<Self> {
        let joints: Vec<&Word> =
            words.iter().filter(|word| word.among(&["and", "or", "nor"])).collect();
        let Some(joint) = joints.first() else { return Self::of_verb(words) };
        let marks = ["either", "neither", "both"];
        let is_neither = words.iter().any(|word| word.among(&["neither"]));
        let unmarked: Vec<Word> =
            words.iter().filter(|word| !word.among(&marks)).cloned().collect();
        let pieces: Vec<&[Word]> =
            unmarked.split(|word| word.among(&["and", "or", "nor"])).collect();
        let verbs = Verbs::default();
        let is_unclear = joints.iter().any(|other| other.lower != joint.lower)
            || is_neither != joint.among(&["nor"])
            || pieces[0].iter().any(|word| word.among(&["not", "never"]) || word.among(&RELATIVES));
        let has_subject = |piece: &[Word]| {
            piece.first().is_none_or(|first| {
                first.is(Class::Quantifier)
                    || (!starts_with_verb(first) && clause::verb(piece, &verbs).is_some())
            })
        };
        if is_unclear || pieces[1..].iter().any(|piece| has_subject(piece)) {
            return None;
        }
        // A piece with no verb shares that of the first.
        let shared = &pieces[0][..pieces[0]
            .iter()
            .take_while(|word| word.is_auxiliary() || word.is(Class::Be))
            .count()
            .max(1)
            .min(pieces[0].len())];
        let part = |(index, piece): (usize, &&[Word])| {
            let has_own = index == 0
                || piece[0].is_auxiliary()
                || pieces[0].len() == 1
                || (starts_with_verb(&piece[0]) && !shared.first()?.is_auxiliary());
            Self::of_verb(&[if has_own { &[] } else { shared }, *piece].concat())
        };
        let parts = pieces.iter().enumerate().map(part).collect::<Option<Vec<Self>>>()?;
        Some(match &*joint.lower {
            "and" => Self::And(parts),
            "or" => Self::Or(parts),
            _ => Self::Not(Box::new(Self::Or(parts))),
        })
    }

    fn of_verb(words: &[Word]) -> Option<Self> {
        let denied_if = |is_denied: bool, property: Self| {
            if is_denied { Self::Denied(Box::new(property)) } else { property }
        };
        let (first, rest) = words.split_first()?;
        if first.is(Class::Be) {
            let is_denied = rest.first()?.among(&["not", "never"]);
            let noun = &rest[usize::from(is_denied)..];
            let is_clause = noun
                .iter()
                .take_while(|word| !word.among(&RELATIVES))
                .any(|word| word.is_auxiliary() || word.among(&["not"]));
            return Some(denied_if(
                is_denied,
                Self::of_noun(noun, first.among(&["was", "were"])).filter(|_| !is_clause)?,
            ));
        }
        let verbs = Verbs::default();
        let shaped = ["they", "it"].into_iter().find_map(|subject| {
            let clause = [&[Word::new(subject)], words].concat();
            Some((Shape::of(&clause, &verbs).filter(|shape| shape.subject == 1)?, clause))
        });
        let (shape, clause) = shaped?;
        let (is_denied, is_past) = (shape.negations.len() % 2 == 1, shape.tense == Tense::Past);
        let rest = &clause[shape.rest..];
        if shape.verbs.is_empty() || (is_denied && resists_negation(&clause, &shape)) {
            return None;
        }
        // "Has no legs" denies "has legs".
        let (has_none, rest) = match rest.split_first() {
            Some((no, things))
                if no.among(&["no"])
                    && !is_denied
                    && !things.first()?.among(&["one", "longer"]) =>
            {
                (true, things)
            }
            Some((any, things)) if any.among(&["any"]) && is_denied => (false, things),
            _ => (false, rest),
        };
        let property = match shape.verbs.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["be"] => Self::of_noun(rest, is_past)?,
            ["exist"] if rest.is_empty() => Self::Anything,
            _ => Self::Term(Phrase {
                said: said(&shape, &clause),
                verbs: shape.verbs,
                words: rest.to_vec(),
                is_past,
            }),
        };
        Some(denied_if(is_denied, if has_none { Self::Not(Box::new(property)) } else { property }))
    }

    pub fn each_phrase<'p>(&'p self, visit: &mut impl FnMut(&'p Phrase)) {
        self.walk(&mut |part| {
            if let Self::Term(phrase) = part {
                visit(phrase)
            }
        });
    }

    pub fn walk<'p>(&'p self, visit: &mut dyn FnMut(&'p Self)) {
        visit(self);
        match self {
            Self::Not(inner) | Self::Denied(inner) => inner.walk(visit),
            Self::And(parts) | Self::Or(parts) => parts.iter().for_each(|part| part.walk(visit)),
            Self::Anything | Self::Thing | Self::Person | Self::Term(_) => {}
        }
    }
}

pub(super) fn article(noun: &Word) -> Word {
    Word::new(lexicon::article(&noun.lower))
}

fn starts_with_verb(word: &Word) -> bool {
    word.is_auxiliary() || clause::form(word, &Verbs::default()).is_some()
}

/// The clause's verbs as they would stand after "it", and with no "not".
fn said(shape: &Shape, clause: &[Word]) -> String {
    let (main, before) = (&clause[shape.rest - 1].lower, &shape.verbs[..shape.verbs.len() - 1]);
    let verbs = Verbs::default();
    let is_plain = verbs.known(main, Form::Plain).is_some() || !main.ends_with(['s', 'd']);
    let main = match shape.tense {
        _ if before.iter().any(|word| lexicon::is(word, Class::Modal)) => main.to_string(),
        Tense::Past if shape.has_auxiliary || verbs.known(main, Form::Plain).is_some() => {
            verb::past(&shape.verbs[before.len()])
        }
        Tense::Past => main.to_string(),
        _ if is_plain => verb::third(main),
        _ => main.to_string(),
    };
    [before, &[main]].concat().join(" ")
}
