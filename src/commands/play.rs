//! The clue game, for a program that shows it in its own way. `examples/clue_game.rs` is one.

pub use crate::logic::clues::{BUILT_IN, Clue, Game, Hint, Move, Objection, Rejection};
