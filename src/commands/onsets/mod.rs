//! On-Sets: dealing, analysing positions, judging solutions, and playing.

pub mod analyze;
pub mod deal;
pub mod play;
pub mod verify;

use serde::Serialize;

pub use crate::onsets::{Area, Backend, Card, Cube, Goal, Move, Parts, Position, Rule};
use crate::{
    Diagnostic, input,
    onsets::{
        analysis::Confirmed,
        read::{self, Entry},
    },
};

/// A restriction and an equation, in ASCII with every inner binary operation in brackets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::Solution))]
#[non_exhaustive]
pub struct Solution {
    /// The restriction, if there is one.
    pub restriction: Option<String>,
    /// The equation.
    pub equation: String,
    /// The cards that the two name.
    pub named: Vec<Card>,
}

impl Solution {
    pub(super) fn new(solution: &crate::onsets::Solution, named: Vec<Card>) -> Self {
        Self {
            restriction: solution.restriction.as_ref().map(ToString::to_string),
            equation: solution.equation.to_string(),
            named,
        }
    }

    fn of(Confirmed { solution, cards }: Confirmed) -> Self {
        Self::new(&solution, cards)
    }
}

/// A way of going out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::Way))]
#[non_exhaustive]
pub struct Way {
    /// The cube that is taken from Resources, if one is.
    pub cube: Option<Cube>,
    /// The solution.
    #[serde(flatten)]
    pub solution: Solution,
}

/// The input's one position.
pub(super) fn single(input: &str, parts: &Parts) -> Result<Entry, Diagnostic> {
    input::only(read::positions(input, parts), "position", |entry| entry.line)
}
