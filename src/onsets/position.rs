//! The cards, the goal, and where the cubes lie.

use std::fmt;

use serde::Serialize;

use super::{
    Card, Cube,
    bag::Bag,
    card::{self, Mask},
};

/// A part of the mat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::Area))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Area {
    /// Cubes that have not been played.
    Resources,
    /// Cubes that no solution may use.
    Forbidden,
    /// Cubes that a solution may use.
    Permitted,
    /// Cubes that a solution must use.
    Required,
}

impl Area {
    pub(crate) const ALL: [Self; 4] =
        [Self::Resources, Self::Forbidden, Self::Permitted, Self::Required];

    /// Its field in JSON, and its word in a move.
    pub(crate) fn word(self) -> String {
        self.to_string().to_lowercase()
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A cube from Resources, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Move(pub Cube, pub Area);

/// A state of the game. It serialises to the JSON that the commands read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::Position))]
pub struct Position {
    pub(crate) cards: Vec<Card>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) goal: Option<usize>,
    pub(crate) resources: Bag,
    pub(crate) required: Bag,
    pub(crate) permitted: Bag,
    pub(crate) forbidden: Bag,
}

impl Position {
    /// The cards, in the order in which they were dealt.
    #[must_use]
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Those of a solution's cubes that are neither required nor permitted.
    pub(crate) fn needed_from_resources(&self, cubes: Bag) -> Bag {
        cubes - self.required - self.permitted
    }

    /// How many cards a solution must name, once that has been set.
    #[must_use]
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The cubes that lie in an area.
    pub fn cubes(&self, area: Area) -> impl Iterator<Item = Cube> + use<> {
        match area {
            Area::Resources => self.resources,
            Area::Forbidden => self.forbidden,
            Area::Permitted => self.permitted,
            Area::Required => self.required,
        }
        .cubes()
    }

    pub(crate) fn area_mut(&mut self, area: Area) -> &mut Bag {
        match area {
            Area::Resources => &mut self.resources,
            Area::Forbidden => &mut self.forbidden,
            Area::Permitted => &mut self.permitted,
            Area::Required => &mut self.required,
        }
    }

    pub(crate) fn after(&self, Move(cube, area): Move) -> Self {
        let mut next = self.clone();
        next.resources[cube] -= 1;
        next.area_mut(area)[cube] += 1;
        next
    }

    pub(crate) fn dealt(&self) -> Mask {
        card::mask(self.cards.iter().copied())
    }

    /// The dealt cards that are in a set.
    pub(crate) fn among(&self, set: Mask) -> Vec<Card> {
        self.cards.iter().copied().filter(|card| card.is_in(set)).collect()
    }
}
