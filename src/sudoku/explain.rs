//! Why a puzzle has no solution.

use super::Grid;
use crate::{
    Budget,
    error::Halt,
    problem::Problem,
    puzzle::Puzzle,
    solver::{self, GroupStatus},
};

/// Two cells with the same given, and the kind of unit that they share: 0 for a row, 1 for a column
/// and 2 for a box. Each given is paired with the nearest such cell before it.
pub(crate) fn clashes(grid: &Grid) -> Vec<([usize; 2], usize)> {
    let side = grid.shape.side();
    let mut last_seen = vec![None; 3 * side * side];
    let mut clashes = Vec::new();
    for (cell, value) in grid.givens() {
        for (kind, unit) in grid.shape.units_of(cell).into_iter().enumerate() {
            let other = last_seen[unit * side + usize::from(value) - 1].replace(cell);
            // A pair in one row or column may share a box too.
            let is_new = |other: &usize| {
                !clashes.iter().rev().take(2).any(|(pair, _)| *pair == [*other, cell])
            };
            if let Some(other) = other.filter(is_new) {
                clashes.push(([other, cell], kind));
            }
        }
    }
    clashes
}

/// The cells of givens that leave no solution, and of which none can be dropped. The puzzle must
/// have no solution.
pub(crate) fn minimal_conflict(grid: &Grid, budget: &Budget) -> Result<Vec<usize>, Halt> {
    let givens: Vec<usize> = grid.givens().map(|(cell, _)| cell).collect();
    let check = |needed: usize, model: &[bool], statuses: &mut [GroupStatus]| {
        let mut rest = grid.clone();
        for (group, &cell) in givens.iter().enumerate() {
            if group == needed || statuses[group] == GroupStatus::Dropped {
                rest.cells[cell] = 0;
            }
        }
        rest.checked(rest.read_model(model)).map(drop)
    };
    let groups = solver::minimal_core(
        &grid.cnf(budget)?,
        vec![GroupStatus::Undecided; givens.len()],
        budget,
        check,
    )?;
    Ok(groups.into_iter().map(|group| givens[group]).collect())
}
