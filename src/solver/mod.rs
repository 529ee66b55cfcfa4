//! The solvers, and the searches that are built on them. No other module names a solver's crate.
//!
//! [`solve`] answers one question, and a [`Session`] many about the same clauses.

mod backbone;
mod batsat;
mod count;
mod effort;
mod engine;
mod interpretation;
mod minimal;
mod models;
mod probing;
mod program;
mod propagator;
pub(crate) mod reply;
mod varisat;
#[cfg(feature = "z3")]
pub(crate) mod z3;

pub use self::effort::Effort;
pub(crate) use self::{
    backbone::forced_values,
    batsat::{Outcome, Session},
    count::count_models,
    engine::{Engine, Task},
    minimal::{Standing, minimal_core},
    models::Models,
    probing::solve_easily_first,
    varisat::{prove, solve},
};

/// Each variable's value, by index.
pub(crate) type Model = Vec<bool>;
