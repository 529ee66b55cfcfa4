//! Reading positions, formulas and moves.

mod formula;
mod items;
mod position;
mod step;
mod symbols;

pub(crate) use formula::solution;
pub(crate) use position::{Entry, positions, starts_with_position};
pub(crate) use step::steps;
pub(crate) use symbols::cards;
