//! Two-player games, solved by retrograde analysis.
//!
//! Describe a game by the four functions of [`Game`], and [`solve`] gives each position that can be
//! reached its [`Value`] and its remoteness.
//!
//! ```
//! use tollens::{Budget, game::{self, Game, Options, Outcome, Value}};
//!
//! /// Take one or two of four balls. Whoever cannot move loses.
//! struct FourToOne;
//!
//! impl Game for FourToOne {
//!     type Position = u8;
//!     type Move = u8;
//!
//!     fn initial_position(&self) -> u8 {
//!         4
//!     }
//!     fn generate_moves(&self, &balls: &u8) -> impl IntoIterator<Item = u8> {
//!         1..=balls.min(2)
//!     }
//!     fn do_move(&self, balls: &u8, taken: &u8) -> u8 {
//!         balls - taken
//!     }
//!     fn primitive(&self, &balls: &u8) -> Option<Outcome> {
//!         (balls == 0).then_some(Outcome::Lose)
//!     }
//! }
//!
//! let solution = game::solve(FourToOne, &Options::default(), &Budget::unlimited())?;
//! let start = solution.score(&4).expect("the start is reached");
//! assert_eq!((start.value(), start.remoteness()), (Value::Win, Some(3)));
//! # Ok::<(), game::Failure>(())
//! ```

pub(crate) mod builtin;
pub(crate) mod disk;
pub(crate) mod dot;
mod failure;
pub(crate) mod file;
mod grundy;
pub(crate) mod identity;
mod leb128;
mod move_names;
mod options;
pub(crate) mod parameters;
mod position;
mod rules;
mod score;
pub(crate) mod scored;
#[cfg_attr(not(feature = "scripts"), path = "no_script.rs")]
pub(crate) mod script;
mod solution;
mod solve;
mod solver;
pub(crate) mod table;
pub(crate) mod trouble;

pub(crate) use self::score::best;
#[doc(hidden)]
pub use builtin::connect4::Connect4;
pub use disk::{Cluster, Stored, Workplace};
pub use failure::Failure;
pub use options::{Options, Progress, Symmetry};
pub use position::Position;
pub use rules::{Game, Outcome};
pub use score::{Counts, Score, Value};
pub use solution::Solution;
pub use solve::solve;
pub(crate) use solver::default_limit;
