//! What a player can do.

use std::fmt;

use super::{Cube, Move, Solution};

/// One thing that a player does. Only a bonus leaves the turn with the same player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Goal(usize),
    Bonus(Cube),
    Move(Move),
    Out(Solution),
}

/// As a player would type it.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Goal(value) => write!(f, "goal {value}"),
            Self::Bonus(cube) => write!(f, "bonus {cube}"),
            Self::Move(Move(cube, area)) => write!(f, "{cube} {}", area.word()),
            Self::Out(Solution { restriction, equation }) => {
                f.write_str(&going_out(restriction.as_ref(), equation))
            }
        }
    }
}

/// How a player types a way of going out.
pub(crate) fn going_out(
    restriction: Option<impl fmt::Display>,
    equation: impl fmt::Display,
) -> String {
    match restriction {
        Some(restriction) => format!("out {restriction}; {equation}"),
        None => format!("out {equation}"),
    }
}
