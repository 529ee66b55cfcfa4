//! What the variables of an integer are called, and its value from those names. An export keeps nothing else of how it
//! was encoded.

use std::fmt::{self, Display};

use rustc_hash::FxHashMap;

/// A variable, by its integer's name and what it says of that integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name<'a, V> {
    /// `x=3`
    Equals(&'a str, V),
    /// `x>=3`
    AtLeast(&'a str, V),
    /// `x bit 3`, where the lowest binary digit is bit 0.
    Bit(&'a str, V),
}

impl<'a> Name<'a, i64> {
    /// What a variable's name says, if it is that of an integer's.
    fn read(name: &'a str) -> Option<Self> {
        if let Some((integer, place)) = name.split_once(" bit ") {
            return Some(Self::Bit(integer, place.parse().ok()?));
        }
        let (before, value) = name.split_once('=')?;
        let value = value.parse().ok()?;
        Some(match before.strip_suffix('>') {
            Some(integer) => Self::AtLeast(integer, value),
            None => Self::Equals(before, value),
        })
    }
}

/// What the true variables of a model say of its integers, whichever encodings those have.
#[derive(Debug, Default)]
pub struct Values(FxHashMap<String, Evidence>);

#[derive(Clone, Copy, Debug, Default)]
struct Evidence {
    /// The greatest value that it is said to have, or to reach.
    reached: Option<i64>,
    bits: u64,
}

impl Values {
    /// Takes note that a variable is true. One that is no integer's is passed over.
    pub fn add(&mut self, variable: &str) {
        match Name::read(variable) {
            Some(Name::Bit(integer, place @ 0..64)) => self.of(integer).bits |= 1 << place,
            Some(Name::Equals(integer, value) | Name::AtLeast(integer, value)) => {
                let reached = &mut self.of(integer).reached;
                *reached = Some(value).max(*reached);
            }
            Some(Name::Bit(..)) | None => {}
        }
    }

    fn of(&mut self, integer: &str) -> &mut Evidence {
        self.0.entry(integer.into()).or_default()
    }

    /// An integer's value. Its binary digits count up from `least`, which it is if none of its variables is true.
    #[must_use]
    pub fn get(&self, integer: &str, least: i64) -> i64 {
        let Evidence { reached, bits } = self.0.get(integer).copied().unwrap_or_default();
        reached.unwrap_or(least.saturating_add_unsigned(bits))
    }
}

impl<V: Display> Display for Name<'_, V> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equals(integer, value) => write!(out, "{integer}={value}"),
            Self::AtLeast(integer, value) => write!(out, "{integer}>={value}"),
            Self::Bit(integer, place) => write!(out, "{integer} bit {place}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Name;

    #[test]
    fn a_name_reads_back() {
        for name in [Name::Equals("x[1]", -3), Name::AtLeast("x[1]", -3), Name::Bit("x[1]", 3)] {
            assert_eq!(Name::read(&name.to_string()), Some(name));
        }
        assert_eq!(Name::read("adder: one"), None);
    }
}
