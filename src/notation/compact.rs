//! Predications without brackets of their own: `Fa`, `Rxy`, `xRy` and `Lg(x)m`.

use super::token::{Kind, Token};
use crate::input::Source;

/// Longer runs of letters are words.
const MOST_TERMS: usize = 8;

/// With up to so many terms, one bound variable among them shows that a name is a predication.
pub(crate) const SURE_TERMS: usize = 3;

pub(crate) struct Compact<'a> {
    pub predicate: &'a str,
    pub terms: Vec<&'a str>,
}

impl<'a> Compact<'a> {
    /// The parts of a name, if it has this shape.
    pub fn of(name: &'a str) -> Option<Self> {
        if name.contains('[') {
            return None;
        }
        if !name.contains(char::is_uppercase) || !name.contains(char::is_lowercase) {
            return None;
        }
        let mut terms = letters(name);
        let is_infix = terms.len() == 3 && name.starts_with(char::is_lowercase);
        let predicate = terms.remove(usize::from(is_infix));
        let is_predicate = predicate.starts_with(char::is_uppercase) && !predicate.ends_with('_');
        (is_predicate && are_terms(&terms)).then_some(Self { predicate, terms })
    }
}

/// Each letter of a name, with any number after it.
pub(crate) fn letters(name: &str) -> Vec<&str> {
    let starts: Vec<usize> =
        name.match_indices(char::is_alphabetic).map(|(at, _)| at).chain([name.len()]).collect();
    starts.windows(2).map(|pair| &name[pair[0]..pair[1]]).collect()
}

fn are_terms(letters: &[&str]) -> bool {
    let is_term = |term: &&str| term.starts_with(char::is_lowercase) && !term.ends_with('_');
    letters.len() <= MOST_TERMS && letters.iter().all(is_term)
}

/// Whether `tokens[at]` is more terms that touch the bracket before them, as the `m` of `Lg(x)m` does.
pub(crate) fn is_tail(source: &Source<'_>, tokens: &[Token], at: usize) -> bool {
    let Some([before, token]) = tokens.get(at - 1..=at) else { return false };
    let text = source.slice(token.span);
    matches!((before.kind, token.kind), (Kind::Close(_), Kind::Name))
        && before.span.end == token.span.start
        && text != "v"
        && are_terms(&letters(text))
}
