//! Reading positions, formulas and moves.

mod formula;
mod items;
mod position;
mod step;
mod symbols;
mod values;

pub(crate) use formula::solution;
pub(crate) use position::{Entry, is_one_position, positions};
pub(crate) use step::steps;
pub(crate) use values::cards;
