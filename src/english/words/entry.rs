//! A line of a key, as words.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{gloss, tokenise, word::Word};
use crate::{
    formula::wordings,
    notation::{binder::is_usual_variable, compact::Compact, key_head::KeyHead},
};

pub(crate) struct Entry {
    pub name: String,
    pub is_affirmed: bool,
    pub(in crate::english) letters: Vec<Word>,
    pub(in crate::english) wordings: Vec<Vec<Word>>,
}

impl Entry {
    pub fn new(written: &str, sentence: &str) -> Self {
        let head = key_head(written, sentence);
        let mut wordings: Vec<Vec<Word>> = wordings(sentence).map(tokenise::of).collect();
        wordings.retain(|words| !words.is_empty());
        let letters = head.letters.into_iter().flatten().map(Word::new).collect();
        Self { name: head.name.into(), is_affirmed: head.is_affirmed, letters, wordings }
    }

    /// What it gives a sentence to: `L` in `L(x, y): x loves y`, but all of `L(a, b)` in `L(a, b): Ann loves Bob`.
    pub fn symbol(&self) -> String {
        let is_place = |letter: &str| is_usual_variable(letter) || self.has_letter(letter);
        let fixed =
            self.letters.iter().map(|letter| &*letter.text).filter(|letter| !is_place(letter));
        [&*self.name].into_iter().chain(fixed).collect::<Vec<_>>().join(" ")
    }

    pub fn arity(&self) -> usize {
        self.letters.len()
    }

    fn has_letter(&self, letter: &str) -> bool {
        self.wordings.iter().any(|words| gloss::has_letter(words, letter))
    }

    /// Whether it has a letter twice, as `L(x, x)` does.
    pub fn repeats_a_letter(&self) -> bool {
        !self.letters.iter().map(|letter| &letter.text).all_unique()
    }

    /// Whether it speaks of some things by name, as `L(a, b): Ann loves Bob` does.
    pub fn is_particular(&self) -> bool {
        self.symbol() != self.name && self.wordings.iter().any(|words| words[0].is_capitalised())
    }

    /// Whether a wording of each differs at most in case and in its letters.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        let gists = |entry: &Self| -> Vec<String> {
            let places: Vec<String> =
                (0..entry.letters.len()).map(|place| format!("#{place}")).collect();
            let gist = |words: &Vec<Word>| {
                gloss::filled(&gloss::of(words, &entry.letters), &places).to_lowercase()
            };
            entry.wordings.iter().map(gist).collect()
        };
        let own: FxHashSet<String> = gists(self).into_iter().collect();
        gists(other).iter().any(|gist| own.contains(gist))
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
    if terms.iter().all(|letter| gloss::has_letter(&words, letter)) {
        KeyHead { name: predicate, letters: Some(terms), ..head }
    } else {
        head
    }
}
