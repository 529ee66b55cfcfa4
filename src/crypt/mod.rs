//! Cryptarithms: equations between words, in which each letter is a different digit.

mod columns;
mod encode;
mod exact;
pub(crate) mod explain;
mod expr;
mod native;
mod options;
pub(crate) mod read;
pub(crate) mod stacked;

use self::expr::{Equation, Expr, Linear, Place};
pub(crate) use self::options::BASES;
pub use self::options::Options;
use crate::input::Advice;

#[derive(Clone, Debug)]
pub(crate) struct Cryptarithm {
    pub base: u8,
    /// In the order in which they first appear.
    pub letters: Vec<String>,
    /// For each letter, whether it may not be 0.
    leads: Vec<bool>,
    equations: Vec<Equation>,
    /// The puzzle on one line, with a space on each side of every operator.
    text: Vec<Piece>,
    pub title: Option<String>,
    pub line: usize,
    pub notes: indexmap::IndexSet<Advice>,
}

#[derive(Clone, Debug)]
enum Piece {
    Word(Vec<Place>),
    Text(String),
}

impl Cryptarithm {
    /// The puzzle as it was read.
    pub fn written(&self) -> String {
        self.print(|text, letter| text.push_str(&self.letters[letter]))
    }

    /// The puzzle with digits for its letters.
    pub fn solved(&self, digits: &[u8]) -> String {
        self.print(|text, letter| text.extend(char::from_digit(digits[letter].into(), 36)))
    }

    fn print(&self, push_letter: impl Fn(&mut String, usize)) -> String {
        let mut printed = String::new();
        for piece in &self.text {
            match piece {
                Piece::Text(text) => printed.push_str(text),
                Piece::Word(places) => places.iter().for_each(|place| match *place {
                    Place::Letter(index) => push_letter(&mut printed, index),
                    Place::Digit(digit) => printed.push_str(&digit.to_string()),
                }),
            }
        }
        printed
    }

    /// Whether it has no products of words, quotients or powers.
    pub fn is_linear(&self) -> bool {
        self.equations.iter().all(|equation| self.linear(equation).is_some())
    }

    fn linear(&self, equation: &Equation) -> Option<Linear> {
        equation.linear(self.letters.len(), self.base)
    }

    /// Whether it has too many letters to have a solution, so that no search is needed.
    pub fn is_overfull(&self) -> bool {
        self.letters.len() > self.base.into()
    }

    fn lowest(&self, letter: usize) -> u8 {
        self.leads[letter].into()
    }
}
