//! What stands before the colon in an entry of a key.

use super::compact::Compact;
use crate::formula::Vocabulary;

/// `~L(x, y)` is a denial of `L`, with two letters.
pub(crate) struct KeyHead<'a> {
    pub is_affirmed: bool,
    pub name: &'a str,
    /// Those in its brackets, if it has any.
    pub letters: Option<Vec<&'a str>>,
}

impl<'a> KeyHead<'a> {
    pub fn of(written: &'a str) -> Self {
        let unsigned = written.trim_start_matches('~');
        let (name, letters) = match unsigned.split_once('(') {
            Some((name, letters)) => {
                (name, Some(letters.trim_end_matches(')').split(',').map(str::trim).collect()))
            }
            None => (unsigned, None),
        };
        Self { is_affirmed: unsigned.len() == written.len(), name, letters }
    }

    /// How the entry for an atom's negation is written.
    pub fn denial(name: &str) -> String {
        format!("~{name}")
    }

    /// The symbols that it could be about: `Lxy` is that, or `L`.
    pub fn names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        [self.name].into_iter().chain(Compact::of(self.name).map(|compact| compact.predicate))
    }

    /// The one of those that it affirms in a vocabulary.
    pub fn affirmed_symbol(&self, vocabulary: &Vocabulary) -> Option<&'a str> {
        self.names().find(|name| self.is_affirmed && vocabulary.find(name).is_some())
    }
}
