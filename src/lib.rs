//! Check arguments and solve logic problems with SAT and SMT solvers.
//!
//! Each command of the `tollens` program is a module of [`commands`], with a request, an answer
//! and a function `run`. Answers are plain data, and serialise to the JSON that `--json` prints.
//!
//! ```
//! use tollens::{Budget, commands::check::{self, Request, Verdict}};
//!
//! let request = Request::new("p -> q, r, ~q |- ~p");
//! for answer in check::run(&request, &Budget::unlimited()) {
//!     let Verdict::Valid { needed, .. } = answer?.verdict else { panic!("modus tollens is valid") };
//!     assert_eq!(needed, Some(vec![1, 3]));
//! }
//! # Ok::<(), tollens::Error>(())
//! ```

mod budget;
mod by_name;
mod child;
#[doc(hidden)]
pub mod cli;
mod clues;
pub mod commands;
mod crypt;
mod dice;
mod document;
mod english;
mod error;
mod flatzinc;
mod formula;
pub mod game;
mod grouped;
mod input;
mod interpretation;
mod lab;
mod leftovers;
mod machine;
mod notation;
mod onsets;
mod problem;
mod proof;
mod puzzle;
mod reach;
#[cfg(feature = "serve")]
mod serve;
mod solver;
mod sudoku;
mod threads;
mod validity;

pub use budget::{Budget, Reason, SolverChoice};
pub use by_name::ByName;
pub use error::Error;
pub use input::{Advice, Alternative, Diagnostic, Id, Place};
pub use notation::{Constants, Notation};
pub use proof::{Rule, Rules};
pub use puzzle::Backend;
