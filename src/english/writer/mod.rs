//! A formula in the sentences of its key. What is written here reads back as an equivalent formula.

mod connectives;
mod glosses;
mod negation;
mod quantifiers;
mod shape;
mod structure;

use std::cell::OnceCell;

use self::glosses::Glosses;
pub(super) use self::{
    negation::{flipped, inverted},
    shape::Shape,
};
use crate::{
    formula::{Formula, Vocabulary},
    input::prose::capitalised,
};

pub(crate) struct Writer<'a> {
    vocabulary: &'a Vocabulary,
    /// Only predicates need these.
    glosses: OnceCell<Glosses>,
}

impl<'a> Writer<'a> {
    pub fn new(vocabulary: &'a Vocabulary) -> Self {
        Self { vocabulary, glosses: OnceCell::new() }
    }

    /// The formula as a sentence. An atom that the key leaves out stands as its name.
    pub fn in_words(&self, formula: &Formula) -> String {
        self.as_sentence(&self.write(formula, true).text)
    }

    fn as_sentence(&self, text: &str) -> String {
        let first = text.split([' ', ',', ';']).next().unwrap_or_default().trim_matches(['(', ')']);
        let keeps_case = (self.vocabulary.find(first).is_some()
            && !self.vocabulary.key.contains_key(first))
            || first.chars().skip(1).any(char::is_uppercase)
            || (first.len() == 1 && first != "a");
        let start = text.find(char::is_alphanumeric).filter(|_| !keeps_case).unwrap_or(text.len());
        let stop = if text.ends_with('.') { "" } else { "." };
        format!("{}{}{stop}", &text[..start], capitalised(&text[start..]))
    }
}

impl Vocabulary {
    pub fn in_words(&self, formula: &Formula) -> String {
        Writer::new(self).in_words(formula)
    }

    /// The same, for the middle of a sentence.
    pub fn as_clause(&self, formula: &Formula) -> String {
        Writer::new(self).write(formula, true).text
    }
}
