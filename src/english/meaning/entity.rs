//! A thing that a phrase stands for, with what decides which pronouns fit it.

use std::rc::Rc;

use super::form::{Concept, Kind, Term};
use crate::english::{
    grammar::syntax::Noun,
    words::{
        classes::{self, Class},
        gloss::Piece,
        pronouns::{Agreement, PERSONS},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Male,
    Female,
    Person,
    Animal,
    Thing,
    /// A name, which could be anybody's or anything's.
    Unknown,
}

impl Sort {
    pub fn of_word(word: &str) -> Option<Self> {
        let listed = [
            (Class::Man, Self::Male),
            (Class::MansName, Self::Male),
            (Class::Woman, Self::Female),
            (Class::WomansName, Self::Female),
            (Class::Animal, Self::Animal),
        ];
        let sort = listed.into_iter().find(|(class, _)| class.has(word)).map(|(_, sort)| sort);
        sort.or(classes::is_personal(word).then_some(Self::Person))
    }

    pub fn of(noun: &Noun) -> Self {
        Self::of_word(&noun.singular)
            .filter(|_| !Class::is_first_name(&noun.singular))
            .unwrap_or(Self::Thing)
    }
}

#[derive(Clone)]
pub(super) struct Entity {
    pub term: Term,
    pub text: String,
    pub agreement: Agreement,
    pub sort: Sort,
}

impl Entity {
    pub fn of(term: Term, text: String) -> Self {
        Self { term, text, agreement: Agreement::Singular, sort: Sort::Unknown }
    }

    pub fn known_by(word: &str, kind: Kind) -> Self {
        let concept = Concept {
            key: word.to_lowercase(),
            words: Vec::new(),
            gloss: vec![Piece::Text(word.into())],
            kind,
            ..Concept::default()
        };
        Self::of(Term::Apply(Rc::new(concept), Vec::new()), word.into())
    }

    pub fn there() -> Self {
        Self::known_by("there", Kind::Plain)
    }

    pub fn is_there(&self) -> bool {
        self.text == "there"
    }

    /// "Ann's" or "her".
    pub fn possessive(&self) -> String {
        match PERSONS.iter().find(|person| person.written() == self.text) {
            Some(person) => person.possessive.into(),
            None => format!("{}'s", self.text),
        }
    }

    pub fn is_pronoun(&self) -> bool {
        Class::Pronoun.has(&self.text.to_lowercase())
    }

    pub fn is_many(&self) -> bool {
        self.term.is_ground() && self.text != "you"
    }

    /// How unlikely a pronoun of the third person is to stand for it, if it can.
    pub fn misfit(&self, pronoun: &str) -> Option<u32> {
        let (is_plural, is_bound) = (self.agreement == Agreement::Plural, !self.term.is_ground());
        match (pronoun, self.sort) {
            // The "it" of "it rains" is seldom meant again.
            _ if self.is_pronoun() && self.term.is_ground() => {
                (self.text == pronoun).then_some(u32::from(pronoun == "it"))
            }
            ("they", _) if is_plural || is_bound => Some(0),
            ("they", Sort::Person) => Some(1),
            _ if is_plural => None,
            ("he", Sort::Male)
            | ("she", Sort::Female)
            | ("he" | "she", Sort::Person | Sort::Unknown)
            | ("it", Sort::Thing | Sort::Animal | Sort::Unknown) => Some(0),
            ("he" | "she", Sort::Animal) => Some(1),
            ("he" | "she", Sort::Thing) => Some(3),
            _ => None,
        }
    }
}
