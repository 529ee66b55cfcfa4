//! A predicate in the making, and the key by which two wordings are known to be the same one.

use std::rc::Rc;

use super::{
    form::{Atom, Concept, Form, Kind, Term},
    time::Timing,
};
use crate::english::words::{classes::Class, gloss::Piece, noun, word::Word};

/// Words with no logic in them, but for the things that their pronouns stand for.
#[derive(Default)]
pub(super) struct Frozen {
    pub key: Vec<String>,
    /// Its arguments are numbered from 0.
    pub gloss: Vec<Piece>,
    pub terms: Vec<Term>,
    pub text: String,
}

/// A predicate in the making. The subject is its first argument.
#[derive(Default)]
pub(super) struct Draft {
    pub head: Vec<String>,
    /// Its adverbs, particles and prepositions.
    pub markers: Vec<String>,
    pub frozen: Vec<String>,
    pub gloss: Vec<Piece>,
    pub terms: Vec<Term>,
    pub is_delicate: bool,
}

impl Draft {
    pub fn atom(mut self, timing: Timing) -> Form {
        self.markers.sort_unstable();
        let key = format!(
            "{}|{}|{}/{}",
            self.head.join(" "),
            self.markers.join(" "),
            self.frozen.join(" "),
            self.terms.len()
        );
        let is_class = self.head.len() > 1
            && self.head[0] == "be"
            && self.terms.len() == 1
            && self.markers.is_empty()
            && self.frozen.is_empty();
        let words: Vec<String> = [self.head, self.markers, self.frozen].concat();
        let has_laws = |word: &String| {
            (self.terms.len() > 1
                && Class::any_has(&[Class::Ordering, Class::Collective], word)
                && !["hug", "kiss", "fight", "share"].contains(&&**word))
                || Class::Delicate.has(word)
                || noun::is_numeral(word)
        };
        let kind = if self.is_delicate || words.iter().any(has_laws) {
            Kind::Delicate
        } else {
            Kind::Plain
        };
        let concept = Concept { key, words, gloss: self.gloss, name: None, kind, is_class };
        Form::Atom(Atom { concept: Rc::new(concept), timing, terms: self.terms })
    }

    pub fn add_frozen(&mut self, frozen: &Frozen) {
        let first = self.terms.len();
        self.gloss.extend(frozen.gloss.iter().map(|piece| match piece {
            Piece::Argument(index) => Piece::Argument(first + index),
            text @ Piece::Text(_) => text.clone(),
        }));
        self.frozen.extend(frozen.key.iter().cloned());
        self.terms.extend(frozen.terms.iter().cloned());
    }
}

/// A word as it stands in a key: "six" is 6, and "an" is "a".
pub(super) fn plain(word: &Word) -> String {
    match noun::value(&word.lower) {
        Some(value) => value.to_string(),
        None if &*word.lower == "an" => "a".into(),
        None => word.lower.to_string(),
    }
}

pub(super) fn spelled(words: &[Word]) -> String {
    words.iter().map(plain).collect::<Vec<_>>().join(" ")
}
