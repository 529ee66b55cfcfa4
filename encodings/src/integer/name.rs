//! What the variables of an integer are called. An export keeps nothing else of how it was encoded.

use std::fmt::{self, Display};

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
    #[must_use]
    pub fn read(name: &'a str) -> Option<Self> {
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
