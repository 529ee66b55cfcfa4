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
            Self::Out(Solution { restriction: None, equation }) => write!(f, "out {equation}"),
            Self::Out(Solution { restriction: Some(restriction), equation }) => {
                write!(f, "out {restriction}; {equation}")
            }
        }
    }
}
