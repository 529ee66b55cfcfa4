//! Reads puzzles in whatever layout they come. `docs/sudoku.md` describes the layouts.
//!
//! ```text
//! text -> marks -> line (row) -> rows (trim, spaces) -> values
//! ```
//!
//! Text is fed in pieces, and little of it is held, so a collection can be of any length.

mod export;
mod line;
mod marks;
mod row;
mod rows;
mod spaces;
mod trim;
mod values;

use std::collections::VecDeque;

use self::{
    line::Line,
    marks::{Held, Pending},
    row::{Mark, Row},
};
use super::{Entry, Grid, Shape, Symbols};
use crate::input::{
    Diagnostic, Source, clean,
    format::{self, Format},
    prose::quoted,
};

/// Rows are held until this many have come and a grid has ended, or five times as many.
const HELD_ROWS: usize = 4_000;

#[derive(Default)]
pub(crate) struct Reader {
    /// Puzzles and errors that are ready, in the order of the input.
    pub ready: VecDeque<Result<Entry, Diagnostic>>,
    shape: Option<Shape>,
    rows: Vec<Row>,
    gap: usize,
    is_under_rule: bool,
    /// Words that the next puzzle decides on: its title, or a line that should have been a puzzle.
    words: Vec<Row>,
    state: State,
    in_progress_section: bool,
    pending: Pending,
    /// Whether the last line ended a pencil-mark grid, so that a rule is its frame.
    is_after_marks: bool,
}

/// What the input has held so far.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Nothing,
    /// Grids, or puzzles under titles, so that more words are more titles.
    Titled,
    /// Bare puzzles, one to a line.
    List,
    /// Another command's input, of which no more is read.
    Foreign,
}

impl Reader {
    pub fn new(shape: Option<Shape>) -> Self {
        Self { shape, ..Self::default() }
    }

    /// Reads whole lines.
    pub fn feed(&mut self, text: &str, first_line: usize) {
        if first_line == 1
            && let Err(error) = format::refuse_others(&Source::new(&clean(text)), Format::Sudoku)
        {
            self.ready.push_back(Err(error));
            self.state = State::Foreign;
        }
        if self.state == State::Foreign {
            return;
        }
        for (number, line) in (first_line..).zip(text.lines()) {
            match plain_puzzle(line) {
                Some(grid) if self.shape.is_none() && !self.in_progress_section => {
                    self.release();
                    let entry = Entry {
                        grid,
                        symbols: Symbols::USUAL,
                        line: number,
                        title: None,
                        note: None,
                    };
                    self.add_line(Ok(entry));
                }
                _ => clean(line)
                    .replace('…', "...")
                    .split('\n')
                    .for_each(|line| self.add_text(number, line)),
            }
        }
    }

    /// Says that the input has ended.
    pub fn finish(&mut self) {
        self.release();
        self.end_rows();
        if self.state == State::Nothing {
            let error = match self.words.first() {
                Some(words) => words.error("there is no puzzle in the input".into()),
                None => Diagnostic::new("there is no puzzle in the input").on_line(1),
            };
            self.ready.push_back(Err(error
                .hint("write 81 cells on one line or in nine rows, with `.` or `0` for a blank")));
        }
        self.reject_stray_words();
    }

    fn add_text(&mut self, number: usize, line: &str) {
        if !self.in_progress_section && self.pending.hold(number, line) {
            if self.pending.is_full() {
                self.release();
            }
            return;
        }
        self.release();
        if std::mem::take(&mut self.is_after_marks) && marks::is_rule(line) {
            return;
        }
        match marks::one_line(line).filter(|_| !self.in_progress_section) {
            Some(grid) => self.add_line(self.marked(number, grid)),
            None => self.add(line::classify(number, line)),
        }
    }

    /// Deals with the lines that were held in case they are pencil marks.
    fn release(&mut self) {
        if self.pending.is_empty() {
            return;
        }
        match std::mem::take(&mut self.pending).finish() {
            Held::Plain(lines) => {
                for (number, line) in lines {
                    self.add(line::classify(number, &line));
                }
            }
            Held::Marks(line, grid) => {
                self.rows.pop_if(|frame| marks::is_rule(&frame.text));
                self.end_rows();
                let title = self.take_title();
                (self.state, self.gap, self.is_after_marks) = (State::Titled, 0, true);
                self.ready.push_back(self.marked(line, grid).map(|entry| Entry { title, ..entry }));
            }
        }
    }

    fn marked(&self, line: usize, grid: Result<Grid, Diagnostic>) -> Result<Entry, Diagnostic> {
        if self.shape.is_some_and(|shape| shape != Shape::NINE) {
            let error = Diagnostic::new("this grid is 9x9, which those boxes do not fit");
            return Err(error.hint("candidates are read only for boxes of 3x3").on_line(line));
        }
        let grid = grid.map_err(|error| error.on_line(line))?;
        Ok(Entry { grid, symbols: Symbols::USUAL, line, title: None, note: None })
    }

    fn add(&mut self, line: Line) {
        match line {
            Line::Section { is_progress } => {
                self.end_rows();
                self.in_progress_section = is_progress;
            }
            _ if self.in_progress_section => {}
            Line::Comment => {}
            Line::Rule => self.is_under_rule = true,
            Line::Blank => self.gap += 1,
            Line::Words(words) => {
                self.end_rows();
                if self.words.len() == HELD_ROWS {
                    self.reject_stray_words();
                    self.words.truncate(1);
                }
                self.words.push(Row { gap: std::mem::take(&mut self.gap), ..words });
            }
            Line::Row(row) => {
                let gap = std::mem::take(&mut self.gap);
                if self.is_at_grid_end(gap) {
                    self.end_rows();
                }
                // A rule of dashes is a row until it is known whether dashes are blanks.
                let is_under_rule = std::mem::replace(
                    &mut self.is_under_rule,
                    row.filler().is_some_and(|mark| mark != Mark::Nothing),
                );
                self.rows.push(Row { gap, is_under_rule, ..row });
            }
            Line::Puzzles(lines) => {
                for line in lines {
                    self.add_line(
                        rows::one_line(line).and_then(|rows| values::entry(&rows, self.shape)),
                    );
                }
            }
        }
    }

    /// Whether many rows are held, and it is safe to deal with them before the next.
    fn is_at_grid_end(&self, gap: usize) -> bool {
        let held = self.rows.len();
        if held < HELD_ROWS {
            return false;
        }
        let recent = &self.rows[held - 30..];
        let side = row::usual_width(recent).clamp(1, 25);
        let since_gap = recent.iter().rev().position(|row| row.gap > 0).map(|index| index + 1);
        let is_whole = match since_gap {
            Some(rows) => gap > 0 && (rows == side || held.is_multiple_of(side)),
            None => held.is_multiple_of(side),
        };
        is_whole || held >= 5 * HELD_ROWS
    }

    /// A puzzle on one line.
    fn add_line(&mut self, entry: Result<Entry, Diagnostic>) {
        self.end_rows();
        self.gap = 0;
        self.reject_stray_words();
        // Among titled puzzles, bare words could as well be a puzzle that went wrong.
        let is_bare = |words: &Row| {
            words.gap == 0 && !words.text.contains(|c: char| c == ':' || c.is_ascii_digit())
        };
        let doubt = (self.state == State::Titled && self.words.first().is_some_and(is_bare))
            .then_some("the line of words was read as the next puzzle's title");
        let title =
            self.take_title().filter(|title| self.state != State::Nothing || !is_heading(title));
        self.state =
            if title.is_some() && self.state != State::List { State::Titled } else { State::List };
        self.ready.push_back(entry.map(|entry| Entry {
            title,
            note: entry.note.or(doubt),
            ..entry
        }));
    }

    fn end_rows(&mut self) {
        if self.rows.is_empty() {
            return;
        }
        let mut sheets = Vec::new();
        rows::divide(std::mem::take(&mut self.rows), &mut sheets);
        for sheet in sheets {
            let is_line = sheet.as_ref().map_or(self.state == State::List, |rows| rows.len() == 1);
            let entry = sheet.and_then(|rows| values::entry(&rows, self.shape));
            if is_line {
                self.add_line(entry);
            } else {
                let title = self.take_title();
                self.state = State::Titled;
                self.ready.push_back(entry.map(|entry| Entry { title, ..entry }));
            }
        }
    }

    fn take_title(&mut self) -> Option<String> {
        let title = self.words.drain(..).next()?;
        Some(title.text.trim_matches([' ', '\t', ':', ',', ';', '"', '*', '=']).to_owned())
            .filter(|title| !title.ends_with(['[', '{', '(']))
    }

    /// In a list of puzzles, a line of words is a fault unless it is set apart as a heading.
    fn reject_stray_words(&mut self) {
        if self.state != State::List || self.words.first().is_none_or(|first| first.gap > 0) {
            return;
        }
        for words in self.words.extract_if(.., |words| !words.text.trim_end().ends_with(':')) {
            let error =
                words.error(format!("expected a puzzle, found {}", quoted(words.text.trim())));
            self.ready.push_back(Err(error.hint("start a comment with `#`")));
        }
    }
}

/// Whether a first line names the columns of a table.
fn is_heading(line: &str) -> bool {
    line.contains([',', ';', '\t'])
        || ["puzzle", "puzzles", "quizzes", "question"]
            .iter()
            .any(|name| line.eq_ignore_ascii_case(name))
}

/// The commonest line by far: 81 digits and dots, perhaps with more after them.
fn plain_puzzle(line: &str) -> Option<Grid> {
    let (cells, rest) = line.as_bytes().split_first_chunk::<81>()?;
    let (mut is_plain, mut has_zero, mut has_dot) = (true, false, false);
    for &byte in cells {
        is_plain &= matches!(byte, b'0'..=b'9' | b'.');
        has_zero |= byte == b'0';
        has_dot |= byte == b'.';
    }
    let is_ended = matches!(rest, [] | [b' ' | b'\t' | b',' | b':' | b';', ..]) && {
        // A solution may follow, but not a second puzzle.
        let solution = rest
            .get(1..82)
            .filter(|word| word.iter().fold(true, |all, byte| all & (b'1'..=b'9').contains(byte)));
        rest.len() - solution.map_or(0, <[u8]>::len) < 60
    };
    let cells = || cells.iter().map(|byte| byte.saturating_sub(b'0')).collect();
    (is_plain && is_ended && has_zero != has_dot).then(|| Grid::new(Shape::NINE, cells()))
}
