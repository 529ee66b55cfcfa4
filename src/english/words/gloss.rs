//! Words with places for arguments, such as "x loves y". The reader and the writer share them.

use super::{
    classes,
    word::{self, Word},
};

#[derive(Clone)]
pub(in crate::english) enum Piece {
    Text(String),
    Argument(usize),
}

/// Whether the word at a place stands for a letter. Before a noun, "a" is the article.
fn is_letter_at(words: &[Word], at: usize, letter: &str) -> bool {
    let starts_no_noun = |next: &Word| {
        classes::is_closed(&next.lower)
            || !next.text.starts_with(char::is_alphabetic)
            || (at == 0 && next.lower.ends_with('s'))
    };
    *words[at].text == *letter && (letter != "a" || words.get(at + 1).is_none_or(starts_no_noun))
}

pub(in crate::english) fn has_letter(words: &[Word], letter: &str) -> bool {
    (0..words.len()).any(|at| is_letter_at(words, at, letter))
}

/// The words, with an argument's place for each that is one of the `letters`.
pub(in crate::english) fn of(words: &[Word], letters: &[Word]) -> Vec<Piece> {
    let piece =
        |at: usize| match letters.iter().position(|letter| is_letter_at(words, at, &letter.text)) {
            Some(place) => Piece::Argument(place),
            None => Piece::Text(words[at].text.to_string()),
        };
    (0..words.len()).map(piece).collect()
}

/// A gloss, with these words for its arguments.
pub(in crate::english) fn filled(gloss: &[Piece], arguments: &[impl AsRef<str>]) -> String {
    word::joined(gloss.iter().map(|piece| match piece {
        Piece::Text(text) => text,
        Piece::Argument(index) => arguments[*index].as_ref(),
    }))
}
