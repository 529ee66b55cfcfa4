//! What works on any [`Problem`](crate::problem::Problem), whatever its domain.

pub(crate) mod catalogue;
mod checksum;
pub(crate) mod colouring;
pub(crate) mod confirm;
pub(crate) mod decode;
pub(crate) mod dimacs;
pub(crate) mod encodings;
pub(crate) mod export;
pub(crate) mod family;
mod graph;
pub(crate) mod heading;
pub(crate) mod instance;
pub(crate) mod kind;
pub(crate) mod plot;
pub(crate) mod random;
pub(crate) mod recipe;
pub(crate) mod renumbered;
pub(crate) mod sweep;
