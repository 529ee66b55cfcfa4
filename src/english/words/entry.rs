//! A line of a key, as words.

use super::{tokenise, word::Word};
use crate::{
    formula::wordings,
    notation::{compact::Compact, key_head::KeyHead},
};

pub(in crate::english) struct Entry {
    pub name: String,
    pub is_affirmed: bool,
    pub letters: Vec<Word>,
    pub wordings: Vec<Vec<Word>>,
}

impl Entry {
    pub fn new(written: &str, sentence: &str) -> Self {
        let head = KeyHead::of(written);
        let mut wordings: Vec<Vec<Word>> = wordings(sentence).map(tokenise::of).collect();
        wordings.retain(|words| !words.is_empty());
        let is_used = |letter: &&str| wordings.iter().flatten().any(|word| *word.text == **letter);
        // An `a` among the words may be the article, so it does not show that the name has letters.
        let compact = Compact::of(head.name)
            .filter(|compact| compact.terms.iter().all(|term| is_used(term) && *term != "a"));
        let (name, letters) = match (head.letters, compact) {
            (Some(letters), _) => (head.name, letters),
            (None, Some(compact)) => (compact.predicate, compact.terms),
            (None, None) => (head.name, Vec::new()),
        };
        let letters = letters.into_iter().map(Word::new).collect();
        Self { name: name.into(), is_affirmed: head.is_affirmed, letters, wordings }
    }
}
