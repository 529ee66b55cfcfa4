//! Proofs in the rules of Epp's *Discrete Mathematics with Applications*: finding and grading them.
//!
//! [`rules`] is the one table that says what each rule allows. The searches build on its rows, and
//! [`find`] puts whatever they find through [`grade`] before anyone sees it.

mod application;
mod chain;
mod counting;
pub(crate) mod find;
pub(crate) mod grade;
mod laws;
mod line;
mod matching;
mod pattern;
pub(crate) mod read;
mod rule_set;
pub(crate) mod rules;
pub(crate) mod search;

pub use self::rule_set::Rules;
pub use self::rules::Rule;

pub(crate) use self::line::{Cite, Line, Unproved};
