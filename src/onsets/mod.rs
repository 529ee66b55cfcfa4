//! On-Sets: a game in which cubes are put together into formulas that name a number of cards.
//!
//! [`Rules`] turns a [`Position`] into a [`Question`](question::Question): which cubes a formula
//! must and may hold. Two engines answer such questions, and know nothing else of the game.

pub(crate) mod analysis;
pub(crate) mod bag;
mod card;
mod confirm;
mod cube;
pub(crate) mod deal;
mod enumerate;
pub(crate) mod export;
mod formula;
pub(crate) mod game;
mod goal;
pub(crate) mod opponent;
mod parts;
mod position;
mod question;
pub(crate) mod read;
pub(crate) mod referee;
mod rules;
mod sat;
pub(crate) mod step;

pub use analysis::Backend;
pub use card::Card;
pub use cube::Cube;
pub(crate) use formula::Solution;
pub use goal::Goal;
pub use parts::Parts;
pub use position::{Area, Move, Position};
pub use referee::Rule;
pub(crate) use rules::Rules;
