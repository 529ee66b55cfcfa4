//! The solvers, and the searches that are built on them. No other module names a solver's crate.
//!
//! [`solve`] answers one question, and a [`Session`] many about the same clauses.

mod backbone;
mod components;
mod effort;
mod engine;
mod enumeration;
mod expressions;
mod format;
mod interpretation;
mod listing;
mod minimal;
mod model;
mod models;
mod probing;
mod program;
mod propagator;
pub(crate) mod reply;
mod sat;
#[cfg(feature = "z3")]
pub(crate) mod z3;

pub(crate) use self::{
    backbone::forced_values,
    engine::{Engine, Task},
    enumeration::{Found, count, list},
    listing::Listing,
    minimal::{
        Core, GroupStatus, Oracle, Trial, delete_groups, earliest_core, minimal_core, remaining,
    },
    model::{Model, check_model},
    models::Models,
    probing::{Refuted, propagate_then_solve},
    sat::{Outcome, Session, prove, solve},
};
pub use self::{effort::Effort, format::Format};
