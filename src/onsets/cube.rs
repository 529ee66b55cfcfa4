//! The faces that a cube can show.

use std::fmt;

use serde::{Serialize, Serializer};

/// A cube, by the face that it shows. It prints and serialises as its ASCII symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cube {
    /// `B`: the cards with a blue dot.
    Blue,
    /// `R`: the cards with a red dot.
    Red,
    /// `G`: the cards with a green dot.
    Green,
    /// `O`: the cards with an orange dot.
    Orange,
    /// `V`: all the cards.
    Universe,
    /// `^`: no cards.
    Empty,
    /// `u`: the cards in either set.
    Union,
    /// `n`: the cards in both sets.
    Intersection,
    /// `-`: the cards in the first set and not the second.
    Difference,
    /// `'`: the cards that are not in the set.
    Complement,
    /// `=`: the two sets must be equal.
    Equals,
    /// `c`: the first set must lie within the second.
    Subset,
}

impl Cube {
    pub(crate) const ALL: [Self; 12] = [
        Self::Blue,
        Self::Red,
        Self::Green,
        Self::Orange,
        Self::Universe,
        Self::Empty,
        Self::Union,
        Self::Intersection,
        Self::Difference,
        Self::Complement,
        Self::Equals,
        Self::Subset,
    ];

    pub(crate) const COLOURS: [Self; 4] = [Self::Blue, Self::Red, Self::Green, Self::Orange];

    /// Its symbol in ASCII.
    #[must_use]
    pub fn symbol(self) -> char {
        char::from(b"BRGOV^un-'=c"[self as usize])
    }

    pub(crate) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// How many operands it takes.
    pub(crate) fn arity(self) -> usize {
        match self {
            Self::Blue | Self::Red | Self::Green | Self::Orange | Self::Universe | Self::Empty => 0,
            Self::Complement => 1,
            Self::Union | Self::Intersection | Self::Difference | Self::Equals | Self::Subset => 2,
        }
    }

    /// Whether it joins the two sides of a restriction.
    pub(crate) fn is_relation(self) -> bool {
        matches!(self, Self::Equals | Self::Subset)
    }

    pub(crate) fn is_commutative(self) -> bool {
        matches!(self, Self::Union | Self::Intersection | Self::Equals)
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl Serialize for Cube {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
