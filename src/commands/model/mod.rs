//! Constraint models in FlatZinc. Compiling MiniZinc to that takes a program, and is left to the command line.

pub mod count;
mod searching;
pub mod solve;

pub use crate::{
    flatzinc::{Solution, Value},
    lab::encodings::Encodings,
};
