//! Takes away what surrounds a grid: rules, headings, margins and spacers.

use rustc_hash::FxHashSet;

use super::row::{Mark, Row, usual_width};
use crate::sudoku::SIDES;

/// Drops the lines of one mark that cannot be empty rows, and puzzles' numbers.
pub(super) fn drop_rules_and_numbers(rows: &mut Vec<Row>) {
    let width = usual_width(rows);
    let solid = || rows.iter().filter(|row| row.filler().is_none());
    let marks = solid().flat_map(|row| &row.cells).map(|cell| cell.mark);
    let blanks: FxHashSet<Mark> = marks.filter(|mark| !mark.is_alphanumeric()).collect();
    let is_empty_grid = solid().next().is_none() && rows.len() == width;
    let is_several = rows.len() > width && width >= 4;
    let mut gap = 0;
    rows.retain_mut(|row| {
        gap += row.gap;
        let keep = match row.filler() {
            Some(mark) => row.width() == width && (is_empty_grid || blanks.contains(&mark)),
            // A number above a grid sets it apart as a blank line would.
            None if is_several
                && width != 16
                && row.width() <= 2
                && row.cells.iter().all(|cell| cell.mark.is_alphanumeric()) =>
            {
                gap += 1;
                false
            }
            None => true,
        };
        if keep {
            row.gap = std::mem::take(&mut gap);
        }
        keep
    });
}

/// Whether the marks count up from 0, 1 or A.
pub(super) fn is_numbering(marks: impl Iterator<Item = Mark>) -> bool {
    let marks: Vec<Mark> = marks.collect();
    let value = |mark| match mark {
        Mark::Number(number) => Some(number.into()),
        Mark::Character(c) => c.to_digit(36),
        Mark::Nothing => None,
    };
    [0, 1, 10].iter().any(|&first| {
        marks.iter().copied().zip(first..).all(|(mark, expected)| value(mark) == Some(expected))
    })
}

/// Drops the numbers or letters of a grid's rows and columns.
pub(super) fn drop_headings(rows: &mut Vec<Row>) {
    let Some(side) = SIDES.into_iter().find(|&side| rows.len() == side || rows.len() == side + 1)
    else {
        return;
    };
    let body = rows.len() - side;
    let has_labels = rows[body..].iter().all(|row| row.width() == side + 1)
        && is_numbering(rows[body..].iter().map(|row| row.cells[0].mark));
    let top: Vec<Mark> = rows[0]
        .cells
        .iter()
        .map(|cell| cell.mark)
        .skip_while(|&mark| mark == Mark::Nothing)
        .collect();
    // On its own, `1 2 3 ...` could be the first of too many rows.
    let is_underlined = rows[1].is_under_rule && !rows[2].is_under_rule;
    let is_plainly_heading =
        has_labels || is_underlined || top.first() != Some(&Mark::Character('1'));
    if (body == 1 || is_underlined)
        && top.len() == side
        && is_numbering(top.iter().copied())
        && is_plainly_heading
    {
        rows.remove(0);
    }
    if has_labels && rows.len() == side {
        for row in rows {
            row.cells.remove(0);
        }
    }
}

/// Drops a spreadsheet's empty columns beside the grid, if there is just one way to.
pub(super) fn drop_margins(rows: &mut [Row], side: usize) -> bool {
    let width = usual_width(rows);
    let is_empty = |column: usize| {
        rows.iter().all(|row| row.cells.get(column).is_none_or(|cell| cell.mark == Mark::Nothing))
    };
    let fits = |&left: &usize| (0..left).chain(left + side..width).all(is_empty);
    let lefts: Vec<usize> = (0..(width + 1).saturating_sub(side)).filter(fits).collect();
    let [left] = lefts[..] else { return false };
    for row in rows.iter_mut().filter(|row| row.width() == width) {
        row.cells = row.cells[left..left + side].to_vec();
    }
    true
}

/// Drops rows that are all blank, if they can only be spacers.
pub(super) fn drop_spacers(rows: &mut Vec<Row>, side: usize) {
    let is_spacer = |row: &Row| row.filler().is_some();
    let after_each_grid = [0, side].contains(&(rows.len() % (side + 1)))
        && rows.iter().skip(side).step_by(side + 1).all(is_spacer)
        && !(rows.len() == side + 1 && is_spacer(&rows[0]));
    let solid = rows.iter().filter(|row| !is_spacer(row)).count();
    // How many other rows stand above each. One spacer inside a grid is more likely an empty row.
    let places: Vec<usize> = (0..rows.len())
        .filter(|&index| is_spacer(&rows[index]))
        .enumerate()
        .map(|(before, index)| index - before)
        .collect();
    let inside: Vec<usize> =
        places.into_iter().map(|place| place % side).filter(|&place| place > 0).collect();
    let between_bands = inside.len() != 1 && inside.iter().all(|place| place % side.isqrt() == 0);
    if after_each_grid {
        let mut index = 0..;
        rows.retain(|_| index.next().is_some_and(|index| index % (side + 1) != side));
    } else if between_bands
        && solid > 0
        && solid.is_multiple_of(side)
        && (solid == side || !rows.len().is_multiple_of(side))
    {
        rows.retain(|row| !is_spacer(row));
    }
}
