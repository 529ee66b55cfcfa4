//! The puzzle that an export states. Its symbols are known, where those of a file have to be guessed.

use super::marks;
use crate::{
    Diagnostic,
    sudoku::{Entry, Grid, Shape, Symbols},
};

impl Entry {
    /// Given the export's comment for each word.
    pub fn of_export<'a>(
        comment: impl Fn(&'static str) -> Option<&'a str>,
    ) -> Result<Self, Diagnostic> {
        let misfit = || Diagnostic::new("the puzzle does not fit its boxes");
        let shape: Shape = comment("box").ok_or_else(misfit)?.parse()?;
        let symbols = &Symbols::FROM_ONE[0][..shape.side()];
        let value = |symbol: char| match symbol {
            '.' => Some(0),
            _ => symbols.find(symbol).map(|index| index as u8 + 1),
        };
        let cells: Option<Vec<u8>> =
            comment("puzzle").unwrap_or_default().chars().map(value).collect();
        let cells = cells.filter(|cells| cells.len() == shape.cells()).ok_or_else(misfit)?;
        let grid = match comment("candidates") {
            None => Grid::new(shape, cells),
            Some(line) => {
                let mut grid =
                    marks::one_line(line).filter(|_| shape == Shape::NINE).ok_or_else(misfit)??;
                grid.cells = cells;
                grid
            }
        };
        let symbols = comment("symbols").and_then(|listed| Symbols::listed(listed, shape.side()));
        Ok(Self {
            grid,
            symbols: symbols.unwrap_or(Symbols::USUAL),
            line: 1,
            title: None,
            note: None,
        })
    }
}
