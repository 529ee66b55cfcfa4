//! A 9x9 puzzle that is given by each cell's candidates: a pencil-mark grid, or a line of 729 characters.

use super::{
    line::{Line, classify},
    row::{Row, draws_rules, is_delimiter, is_separator},
};
use crate::{
    input::{Diagnostic, comment},
    sudoku::Grid,
};

/// A line of 729 characters, in which each cell has a place for each digit. `None` if it is no such line.
pub(super) fn one_line(line: &str) -> Option<Result<Grid, Diagnostic>> {
    if line.len() < 729 {
        return None;
    }
    // A number, a rating or a comment may stand beside it.
    let (line, _) = comment::split(line, |_| true);
    let line = line.split(is_delimiter).find(|field| field.len() == 729)?.as_bytes();
    let is_in_place = |(index, &byte): (usize, &u8)| {
        matches!(byte, b'.' | b'0') || usize::from(byte) == usize::from(b'1') + index % 9
    };
    if !line.iter().enumerate().all(is_in_place) {
        return None;
    }
    let sets: Vec<u32> = line.chunks(9).map(|cell| set_of(cell.iter().copied())).collect();
    Some(match sets.iter().position(|&set| set == 0) {
        None => Ok(Grid::of_candidates(sets)),
        Some(cell) => Err(Diagnostic::new(format!(
            "row {}, column {} has no candidate",
            cell / 9 + 1,
            cell % 9 + 1
        ))
        .hint("write all nine digits for a cell that may have any")),
    })
}

fn set_of(digits: impl Iterator<Item = u8>) -> u32 {
    digits.filter(|digit| (b'1'..=b'9').contains(digit)).map(|digit| 1 << (digit - b'1')).sum()
}

/// Nine groups of rising digits.
fn row(line: &str) -> Option<Vec<u32>> {
    let groups = line.split(is_separator).filter(|group| !group.is_empty());
    let sets = groups.take(10).map(|group| {
        let is_rising = group.bytes().all(|byte| (b'1'..=b'9').contains(&byte))
            && group.as_bytes().is_sorted_by(|a, b| a < b);
        is_rising.then(|| set_of(group.bytes()))
    });
    sets.collect::<Option<Vec<u32>>>().filter(|sets| sets.len() == 9)
}

/// A line that is drawn across such a grid. Unlike a plain one, that has no rows of blanks for a long rule to be taken for.
pub(super) fn is_rule(line: &str) -> bool {
    let strokes = line.chars().filter(|&c| draws_rules(c)).count();
    strokes > 0
        && !line.contains(char::is_alphanumeric)
        && (strokes > 9 || Row::new(0, line).is_rule())
}

/// Lines that may be a pencil-mark grid. A row of single digits could as well be part of a plain one.
#[derive(Default)]
pub(super) struct Pending {
    lines: Vec<(usize, String)>,
    sets: Vec<u32>,
}

/// The rows of a grid and the rules and blank lines among them.
const MOST_LINES: usize = 40;

impl Pending {
    /// Holds a line, if it can be the next of such a grid.
    pub fn hold(&mut self, number: usize, line: &str) -> bool {
        let is_between = || {
            is_rule(line)
                || (matches!(classify(number, line), Line::Blank | Line::Comment)
                    && self.has_marks())
        };
        match row(line) {
            _ if self.lines.len() == MOST_LINES => return false,
            None if self.sets.len() == 81 => return false,
            Some(sets) => self.sets.extend(sets),
            None if !self.lines.is_empty() && is_between() => {}
            None => return false,
        }
        self.lines.push((number, line.into()));
        true
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// A first row of 1 to 9 may number the columns, and does so if nine more follow.
    pub fn is_full(&self) -> bool {
        let may_have_heading = (0..9).map(|digit| 1 << digit).eq(self.sets.iter().copied().take(9));
        self.sets.len() == if may_have_heading { 90 } else { 81 }
    }

    fn has_marks(&self) -> bool {
        self.sets.iter().any(|set| !set.is_power_of_two())
    }

    pub fn finish(self) -> Held {
        let Some(&(line, _)) = self.lines.first().filter(|_| self.has_marks()) else {
            return Held::Plain(self.lines);
        };
        if let Some(sets) = self.sets.last_chunk::<81>() {
            return Held::Marks(line, Ok(Grid::of_candidates(sets.to_vec())));
        }
        let error = Diagnostic::new(format!(
            "this pencil-mark grid ends after row {}",
            self.sets.len() / 9
        ));
        Held::Marks(
            line,
            Err(error.hint("each of nine rows needs nine groups of digits, each in rising order")),
        )
    }
}

pub(super) enum Held {
    /// The line on which the grid starts, and the grid.
    Marks(usize, Result<Grid, Diagnostic>),
    /// Numbered lines, to be read as usual.
    Plain(Vec<(usize, String)>),
}
