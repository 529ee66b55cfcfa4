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
        let head = key_head(written, sentence);
        let mut wordings: Vec<Vec<Word>> = wordings(sentence).map(tokenise::of).collect();
        wordings.retain(|words| !words.is_empty());
        let letters = head.letters.into_iter().flatten().map(Word::new).collect();
        Self { name: head.name.into(), is_affirmed: head.is_affirmed, letters, wordings }
    }
}

/// An entry's head, where `Lxy` is `L` with two letters if the sentence has those as words.
pub(crate) fn key_head<'a>(written: &'a str, sentence: &str) -> KeyHead<'a> {
    let head = KeyHead::of(written);
    let Some(Compact { predicate, terms }) =
        Compact::of(head.name).filter(|_| head.letters.is_none())
    else {
        return head;
    };
    let words: Vec<Word> = wordings(sentence).flat_map(tokenise::of).collect();
    // An `a` among the words may be the article, so it does not show that the name has letters.
    let is_used = |letter: &&str| *letter != "a" && words.iter().any(|word| *word.text == **letter);
    if terms.iter().all(is_used) {
        KeyHead { name: predicate, letters: Some(terms), ..head }
    } else {
        head
    }
}
