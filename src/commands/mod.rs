//! One module for each command: its request, its answer, and `run`.
//!
//! A request's `input` is always the text itself, never a path. Its `timeout` is in seconds, and
//! holds for each item of the input anew; the [`Budget`](crate::Budget) holds for them all.

pub(crate) mod answers;
pub mod check;
pub mod compare;
mod count;
pub mod crypt;
mod cutoff;
pub mod decode;
pub mod deduce;
pub mod encodings;
pub mod equiv;
pub mod export;
mod failure;
mod first_order;
pub mod game;
pub mod generate;
pub mod grade;
pub mod model;
pub mod normal;
pub mod onsets;
pub(crate) mod order;
mod outcome;
pub mod play;
pub mod prove;
mod reading;
pub mod rules;
pub mod sat;
pub mod satisfy;
mod steps;
pub mod sudoku;
pub mod table;
mod time;
mod verdict;

pub use count::Count;
#[cfg(feature = "serve")]
pub(crate) use failure::Failure;
pub use outcome::{Status, Tally};
pub use reading::{Assignment, Reading, Sentences};
pub use steps::Step;

pub use crate::validity::Model;
