//! Cards, and sets of them as masks.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Cube;

/// A card, by its dots. It prints and serialises as their colours, such as `BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// One card for each set of colours but the empty one.
    pub(crate) fn deck() -> impl Iterator<Item = Self> {
        (1..16).map(Self)
    }

    pub(crate) fn of(colours: impl IntoIterator<Item = Cube>) -> Self {
        Self(colours.into_iter().fold(0, |dots, colour| dots | 1 << colour as u8))
    }

    /// The colours of its dots.
    pub fn colours(self) -> impl Iterator<Item = Cube> {
        Cube::COLOURS.into_iter().filter(move |&colour| self.0 >> colour as u8 & 1 == 1)
    }

    pub(crate) fn is_in(self, set: Mask) -> bool {
        set >> self.0 & 1 == 1
    }
}

/// A set of cards. A card's bit is its dots, read as a binary number.
pub(crate) type Mask = u16;

pub(crate) fn mask(cards: impl IntoIterator<Item = Card>) -> Mask {
    cards.into_iter().fold(0, |set, card| set | 1 << card.0)
}

impl Cube {
    /// The cards that this cube names, given its operands, of which it ignores those that it does not
    /// take. A relation names the cards that it keeps.
    #[inline]
    pub(crate) fn apply(self, left: Mask, right: Mask) -> Mask {
        match self {
            Self::Blue => 0xaaaa,
            Self::Red => 0xcccc,
            Self::Green => 0xf0f0,
            Self::Orange => 0xff00,
            Self::Universe => !0,
            Self::Empty => 0,
            Self::Union => left | right,
            Self::Intersection => left & right,
            Self::Difference => left & !right,
            Self::Complement => !left,
            Self::Equals => !(left ^ right),
            Self::Subset => !left | right,
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours().try_for_each(|colour| colour.fmt(f))
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
