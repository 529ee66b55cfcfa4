//! Sudoku: solving, counting and making puzzles from 4x4 to 25x25.
//!
//! A grid is written on one line, in the input's symbols, with `.` for a blank. If the input's values
//! are numbers of two digits, there are spaces between the cells.

pub(crate) mod collection;
pub mod count;
pub mod generate;
pub mod solve;

pub use crate::sudoku::{Options, Shape};
