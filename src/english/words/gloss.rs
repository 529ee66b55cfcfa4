//! Words with places for arguments, such as "x loves y". The reader and the writer share them.

use super::word::{self, Word};

#[derive(Clone)]
pub(in crate::english) enum Piece {
    Text(String),
    Argument(usize),
}

/// The words, with an argument's place for each that is one of the `letters`.
pub(in crate::english) fn of(words: &[Word], letters: &[Word]) -> Vec<Piece> {
    let piece = |word: &Word| match letters.iter().position(|letter| letter.text == word.text) {
        Some(place) => Piece::Argument(place),
        None => Piece::Text(word.text.to_string()),
    };
    words.iter().map(piece).collect()
}

/// A gloss, with these words for its arguments.
pub(in crate::english) fn filled(gloss: &[Piece], arguments: &[impl AsRef<str>]) -> String {
    word::joined(gloss.iter().map(|piece| match piece {
        Piece::Text(text) => text,
        Piece::Argument(index) => arguments[*index].as_ref(),
    }))
}
