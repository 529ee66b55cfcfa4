//! Words with places for arguments, such as "x loves y". The reader and the writer share them.

use super::{
    classes::{self, Class},
    verb::{self, Form},
    word::{self, Word},
};

#[derive(Clone)]
pub(in crate::english) enum Piece {
    Text(String),
    Argument(usize),
}

/// Whether the word at a place stands for a letter. An "a" does only where it could not be the article.
fn is_letter_at(words: &[Word], at: usize, letter: &str) -> bool {
    if *words[at].text != *letter {
        return false;
    }
    let Some(next) = words.get(at + 1).filter(|_| letter == "a") else { return true };
    // "A won" and "a loves b", but not "a bus is late".
    let is_subject = at == 0
        && (next.lower.ends_with('s')
            || next.lower.ends_with("ed")
            || verb::listed(&next.lower, Form::Past).is_some())
        && !words.get(2).is_some_and(|third| classes::is_auxiliary(&third.lower));
    is_subject
        || classes::is_auxiliary(&next.lower)
        || next.is(Class::Preposition)
        || next.among(&["and", "or", "'s", ",", "."])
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
