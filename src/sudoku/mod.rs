//! Sudoku, from 4x4 to 25x25.

pub(crate) mod count;
pub(crate) mod encode;
pub(crate) mod explain;
pub(crate) mod generate;
mod grid;
mod native;
mod options;
pub(crate) mod read;
mod symbols;

pub use grid::Shape;
pub(crate) use grid::{Grid, SIDES};
pub use options::Options;
pub(crate) use symbols::Symbols;

use crate::Backend::{self, Native, Sat, Z3};

/// A puzzle as it was read.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub grid: Grid,
    pub symbols: Symbols,
    pub line: usize,
    pub title: Option<String>,
    /// How doubtful symbols were read.
    pub note: Option<&'static str>,
}

/// The back ends that `auto` tries. z3 is only for solving a puzzle that stands alone.
pub(crate) fn automatic(shape: Shape, is_alone: bool) -> &'static [Backend] {
    match (shape.side(), is_alone) {
        (17.., _) => &[Sat],
        (_, true) => &[Z3, Native, Sat],
        (_, false) => &[Native, Sat],
    }
}
