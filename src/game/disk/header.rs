//! What a folder is for, and what processes must agree on.

use serde::{Deserialize, Serialize};

use crate::game::identity::Identity;

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Header {
    pub game: Identity,
    pub symmetry: bool,
    /// The bytes of the position from which it is solved.
    pub start: Vec<u8>,
    pub process: usize,
    pub processes: usize,
}

impl Header {
    /// How `other` is of another game.
    pub fn other_game(&self, other: &Self) -> Option<String> {
        let symmetry = if other.symmetry { "it has symmetry" } else { "it has no symmetry" };
        let other_symmetry = (self.symmetry != other.symmetry).then(|| symmetry.into());
        self.game.difference(&other.game).or(other_symmetry)
    }

    /// The same, where the two must also have the same start.
    pub fn other_solve(&self, other: &Self) -> Option<String> {
        let other_start = (self.start != other.start).then(|| "it has another start".into());
        self.other_game(other).or(other_start)
    }
}
