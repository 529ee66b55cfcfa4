//! The clue game: combine clues by rules of inference until the mystery is solved.

mod explanation;
mod game;
pub(crate) mod generate;
mod moves;
mod puzzle;
mod referee;
mod themes;
pub(crate) mod worksheet;
mod world;

#[cfg(feature = "serve")]
pub(crate) use self::referee::MOST_CLUES;
pub use self::{
    game::{Clue, Game, Hint},
    moves::{Move, Objection, Rejection},
    puzzle::BUILT_IN,
};
