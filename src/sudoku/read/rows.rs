//! Rows that stand together, as grids.
//!
//! A row too many or too few must never shift the grids that follow. So rows are divided only at
//! blank lines, and a stretch that is no whole number of grids is one error.

use super::{
    line::{is_four_by_four, nearest_side},
    row::{BARS, Mark, Row, usual_width},
    spaces::with_spaces_as_blanks,
    trim::{drop_headings, drop_margins, drop_rules_and_numbers, drop_spacers, is_numbering},
};
use crate::{
    input::{
        Diagnostic,
        prose::{counted, listed},
    },
    sudoku::SIDES,
};

/// The rows of one puzzle, or the one line that holds it.
pub(super) type Sheet = Result<Vec<Row>, Diagnostic>;

pub(super) fn divide(mut rows: Vec<Row>, sheets: &mut Vec<Sheet>) {
    if let Some(grid) = with_spaces_as_blanks(&rows) {
        return sheets.push(Ok(grid));
    }
    drop_rules_and_numbers(&mut rows);
    if !rows.is_empty() {
        divide_at_gaps(rows, sheets);
    }
}

fn divide_at_gaps(rows: Vec<Row>, sheets: &mut Vec<Sheet>) {
    let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
    if widest == 0 {
        return divide_evenly(rows, sheets);
    }
    let mut pieces: Vec<Vec<Row>> = Vec::new();
    for row in rows {
        match pieces.last_mut() {
            Some(piece) if row.gap < widest => piece.push(row),
            _ => pieces.push(vec![row]),
        }
    }
    // Blank lines can also stand between the bands of a grid, or between all its rows.
    let is_part = |piece: &Vec<Row>| 2 * piece.len() <= nearest_side(usual_width(piece));
    let mut pieces = pieces.into_iter().peekable();
    while let Some(piece) = pieces.next() {
        let side = nearest_side(usual_width(&piece));
        // A stray blank line, or one under a heading.
        if let Some(rest) = pieces.next_if(|rest| {
            piece.len() + rest.len() == side
                && usual_width(rest) == usual_width(&piece)
                && !(is_part(&piece) && is_part(rest))
        }) {
            divide_evenly([piece, rest].concat(), sheets);
            continue;
        } else if !is_part(&piece) {
            divide_at_gaps(piece, sheets);
            continue;
        }
        let mut joined = piece;
        while let Some(next) = pieces.next_if(is_part) {
            joined.extend(next);
        }
        divide_evenly(joined, sheets);
    }
}

fn divide_evenly(mut rows: Vec<Row>, sheets: &mut Vec<Sheet>) {
    drop_headings(&mut rows);
    let width = usual_width(&rows);
    let total: usize = rows.iter().map(Row::width).sum();
    let is_wrapped = !SIDES.contains(&width)
        && rows.iter().all(|row| row.width() == width)
        && SIDES.iter().any(|side| side * side == total);
    if is_wrapped {
        return sheets.push(Ok(rows));
    }
    // Sixteen cells are a whole 4x4 puzzle, unless they could be the rows of a 16x16 one.
    let is_small = rows.iter().filter(|row| row.width() == 16).all(is_four_by_four);
    if rows.len() == 1
        || (width == 16 && is_small && (rows.len() != 16 || rows.iter().any(repeats_a_value)))
    {
        return sheets.extend(rows.into_iter().map(one_line));
    }

    let side = if SIDES.contains(&rows.len())
        && (!SIDES.contains(&width)
            || rows.len() < width && drop_margins(&mut rows.clone(), rows.len()))
    {
        rows.len()
    } else {
        nearest_side(width)
    };
    drop_margins(&mut rows, side);
    drop_spacers(&mut rows, side);
    if 2 * width < side {
        let message = format!(
            "lines {} to {} hold {}, which make no grid",
            rows[0].line,
            rows[rows.len() - 1].line,
            counted(total, "cell")
        );
        return sheets.push(Err(rows[0].error(message).hint(EVERY_CELL)));
    }
    if !rows.len().is_multiple_of(side) {
        let lines = format!("lines {} to {}", rows[0].line, rows[rows.len() - 1].line);
        let error = rows[0].error(format!(
            "{lines} hold {} ({}), but a {side}x{side} grid has {side}",
            counted(rows.len(), "row"),
            counted(total, "cell")
        ));
        return sheets
            .push(Err(error
                .hint("look for a row that is missing or extra; put a blank line between grids")));
    }
    let mut rows = rows.into_iter();
    while rows.len() > 0 {
        let grid: Vec<Row> = rows.by_ref().take(side).collect();
        sheets.push(match grid.iter().position(|row| row.width() != side) {
            None if has_labels_for_cells(&grid) => Err(grid[0]
                .error(uneven(0, side - 1, side))
                .hint("the numbers before the first bar are taken for the rows' labels")),
            None => Ok(grid),
            Some(index) => {
                Err(grid[index].error(uneven(index, grid[index].width(), side)).hint(EVERY_CELL))
            }
        });
    }
}

fn uneven(index: usize, cells: usize, side: usize) -> String {
    format!(
        "row {} has {}, but a {side}x{side} grid needs {side}",
        index + 1,
        counted(cells, "cell")
    )
}

fn has_labels_for_cells(grid: &[Row]) -> bool {
    is_numbering(grid.iter().map(|row| row.cells[0].mark))
        && matches!(grid[0].groups(BARS)[..], [1, next, ..] if next > 1)
}

const EVERY_CELL: &str = "write every cell, with `.` or `0` for a blank";

/// A line that must be a whole puzzle.
pub(super) fn one_line(row: Row) -> Sheet {
    let sizes = SIDES.map(|side| side * side);
    let side = nearest_side((row.width() + row.width().isqrt()).isqrt());
    // Rows on one line must be even too, or a short one and a long one would shift those between.
    for groups in ["]})", "/", ";", "|", ",", " \t"].map(|separators| row.groups(separators)) {
        if let Some(index) = groups
            .iter()
            .position(|&cells| cells != side)
            .filter(|_| groups.len() == side && 2 * row.width() > side * side)
        {
            let start = row.cells[groups[..index].iter().sum::<usize>()].at;
            return Err(row
                .error_at(start, start, uneven(index, groups[index], side))
                .hint(EVERY_CELL));
        }
    }
    if sizes.contains(&row.width()) {
        return Ok(vec![row]);
    }
    let expected = if 8 * (side * side).abs_diff(row.width()) <= side * side {
        format!("a {side}x{side} puzzle has {}", side * side)
    } else {
        format!("a puzzle has one of {}", listed(sizes))
    };
    Err(row
        .error(format!("this line has {}, but {expected}", counted(row.width(), "cell")))
        .hint(EVERY_CELL))
}

fn repeats_a_value(row: &Row) -> bool {
    ('1'..='4').any(|digit| {
        row.cells.iter().filter(|cell| cell.mark == Mark::Character(digit)).count() > 1
    })
}
