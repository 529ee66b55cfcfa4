//! A sentence as words, with contractions written out.

use std::{
    ops::{Deref, Range},
    rc::Rc,
};

use super::classes::Class;
use crate::input::Span;

#[derive(Clone, Debug)]
pub(in crate::english) struct Word {
    pub text: Rc<str>,
    pub lower: Rc<str>,
    pub span: Span,
}

impl Word {
    /// A word that the text does not have.
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), lower: text.to_lowercase().into(), span: Span::default() }
    }

    pub fn respelled(&self, text: &str) -> Self {
        Self { span: self.span, ..Self::new(text) }
    }

    pub fn is(&self, class: Class) -> bool {
        !self.is_namesake() && class.has(&self.lower)
    }

    /// The capital in "Will", "May", "US" and "plan A" makes a name of a small word.
    pub fn is_namesake(&self) -> bool {
        ["Will", "May", "A", "US", "IT"].contains(&&*self.text)
    }

    pub fn among(&self, words: &[&str]) -> bool {
        words.contains(&&*self.lower)
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    /// Whether it is a letter, perhaps with a number: `x`, `P2`.
    pub fn is_letter(&self) -> bool {
        self.text.starts_with(char::is_alphabetic)
            && self.text.chars().skip(1).all(|c| c.is_ascii_digit() || c == '_')
            && &*self.text != "I"
    }
}

/// A run of the words of a sentence.
#[derive(Clone, Debug)]
pub(in crate::english) struct Words {
    sentence: Rc<[Word]>,
    range: Range<usize>,
}

impl Words {
    pub fn new(sentence: &Rc<[Word]>, range: Range<usize>) -> Self {
        Self { sentence: Rc::clone(sentence), range }
    }

    /// From the start of these to the end of some later ones.
    pub fn to(&self, last: &Self) -> Self {
        Self::new(&self.sentence, self.range.start..last.range.end)
    }

    pub fn before(&self) -> &[Word] {
        &self.sentence[..self.range.start]
    }

    pub fn after(&self) -> &[Word] {
        &self.sentence[self.range.end..]
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.iter().any(|word| word.among(words))
    }
}

impl From<Vec<Word>> for Words {
    fn from(words: Vec<Word>) -> Self {
        Self { range: 0..words.len(), sentence: words.into() }
    }
}

impl Deref for Words {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.sentence[self.range.clone()]
    }
}

/// The words of a `phrase`, if they stand at the start. It is written as "of course" or as `only_if`.
pub(in crate::english) fn opening<'w>(words: &'w [Word], phrase: &str) -> Option<&'w [Word]> {
    let mut rest = words.iter();
    let is_there =
        phrase.split([' ', '_']).all(|own| rest.next().is_some_and(|word| *word.lower == *own));
    is_there.then(|| &words[..words.len() - rest.len()])
}

pub(in crate::english) fn text(words: &[Word]) -> String {
    joined(words.iter().map(|word| &*word.text))
}

/// Pieces of a sentence, with a space between two where English has one.
pub(in crate::english) fn joined<'a>(pieces: impl IntoIterator<Item = &'a str>) -> String {
    let (mut text, mut last) = (String::new(), "(");
    for piece in pieces.into_iter().filter(|piece| !piece.is_empty()) {
        let touches = last == "("
            || [",", ";", ":", ")", "'s"].contains(&piece)
            || (piece == "not" && last == "can");
        text.extend([if touches { "" } else { " " }, piece]);
        last = piece;
    }
    text
}

/// From the first of some words to the last, in the text that they came from.
pub(in crate::english) fn span(words: &[Word]) -> Span {
    let mut spans = words.iter().map(|word| word.span).filter(|span| span.start < span.end);
    let first = spans.next().unwrap_or_default();
    first.to(spans.next_back().unwrap_or(first))
}
