//! One line's text as cells, whatever separates them.

use rustc_hash::FxHashMap;

use crate::{
    input::{Diagnostic, Source, Span, is_dash, is_quote, is_stroke, offset_in},
    sudoku::SIDES,
};

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Mark {
    Character(char),
    /// Two digits.
    Number(u8),
    /// An empty field, or a word such as `null`.
    Nothing,
}

impl Mark {
    pub fn is_alphanumeric(self) -> bool {
        matches!(self, Self::Number(_)) || matches!(self, Self::Character(c) if c.is_alphanumeric())
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub mark: Mark,
    /// Where it starts in the line.
    pub at: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: usize,
    pub text: String,
    pub cells: Vec<Cell>,
    /// The blank lines just above it.
    pub gap: usize,
    pub is_under_rule: bool,
}

pub(super) const BARS: &str = "|¦!│┃║┆┊╎";

fn is_bar(c: char) -> bool {
    BARS.contains(c)
}

fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || is_quote(c) || "[](){}'‘’`".contains(c)
}

pub(super) fn is_separator(c: char) -> bool {
    is_wrapping(c) || is_bar(c) || ",;:/\\+&".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c)
}

/// What parts a puzzle on one line from the other fields there.
pub(super) fn is_delimiter(c: char) -> bool {
    c.is_whitespace() || ",;:\"'|=".contains(c)
}

/// Whether rules are drawn with it. Some of these also stand for blank cells.
pub(super) fn draws_rules(c: char) -> bool {
    is_stroke(c) || "#~".contains(c)
}

impl Row {
    pub fn new(line: usize, text: &str) -> Self {
        let start = list_start(text);
        // `]], dtype=int32)`, and the `\\` of LaTeX.
        let end = text
            .rfind([']', '}'])
            .filter(|&at| at > start && text[start..at].contains(','))
            .map(|at| at + 1);
        let whole = text;
        let text =
            &text[..end.or(text.find("\\\\").filter(|&at| at > start)).unwrap_or(text.len())];
        let cells = fields(text, start, |c| c == ',' || c == ';')
            .or_else(|| fields(text, start, |c| c == '\t'))
            .or_else(|| between_bars(text))
            .unwrap_or_else(|| run_together(text, start));
        Self::of_cells(line, whole, cells)
    }

    /// The cells of one word of the line.
    pub fn of_word(line: usize, text: &str, start: usize, end: usize) -> Self {
        Self::of_cells(line, text, run_together(&text[..end], start))
    }

    pub fn of_cells(line: usize, text: &str, cells: Vec<Cell>) -> Self {
        Self { line, text: text.to_owned(), cells, gap: 0, is_under_rule: false }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether it is drawn across a grid, and cannot be a row of blanks.
    pub fn is_rule(&self) -> bool {
        let has = |c| self.cells.iter().any(|cell| cell.mark == Mark::Character(c));
        let is_drawn =
            (has('-') || has('=')) && (self.filler().is_none() || self.text.contains('+'));
        self.cells.is_empty()
            || (is_drawn && !self.cells.iter().any(|cell| cell.mark.is_alphanumeric()))
    }

    /// The mark that fills the row, if the row could as well be a rule or a spacer.
    pub fn filler(&self) -> Option<Mark> {
        let first = self.cells.first()?.mark;
        let is_stroke =
            first == Mark::Nothing || matches!(first, Mark::Character(c) if draws_rules(c));
        (is_stroke && self.cells.iter().all(|cell| cell.mark == first)).then_some(first)
    }

    /// The sizes of the groups into which some separator divides the cells.
    pub fn groups(&self, separators: &str) -> Vec<usize> {
        let are_together =
            |a: &Cell, b: &Cell| !self.text[a.at..b.at].contains(|c| separators.contains(c));
        self.cells.chunk_by(are_together).map(<[Cell]>::len).collect()
    }

    pub fn error_at(&self, start: usize, end: usize, message: String) -> Diagnostic {
        Source::new(&self.text).error(Span::new(start, end), message).on_line(self.line)
    }

    /// An error that marks all of the row's cells.
    pub fn error(&self, message: String) -> Diagnostic {
        self.error_at(
            self.cells.first().map_or(0, |cell| cell.at),
            self.text.trim_end().len().max(self.cells.first().map_or(0, |cell| cell.at)),
            message,
        )
    }
}

/// Where the cells start: after `board = `, `vec!`, `/* 3 */`, `Row 3:` or a quoting `>`.
fn list_start(text: &str) -> usize {
    let openers = ['[', '{', '('];
    let assigned = text
        .match_indices('=')
        .map(|(at, _)| at + 1)
        .find(|&at| text[at..].trim_start().starts_with(openers));
    let named = openers.iter().find_map(|&opener| text.find(opener)).filter(|&at| {
        text[..at].contains(|c: char| c.is_alphabetic() || c == '/')
            && text[at..].matches([',', ' ']).count() >= 3
    });
    let labelled = text.find(':').filter(|&at| {
        let label = text[..at].trim().to_ascii_lowercase();
        label
            .strip_prefix("row")
            .or(label.strip_prefix('r'))
            .is_some_and(|number| number.trim().parse::<u8>().is_ok())
    });
    assigned.or(named).or(labelled).unwrap_or(text.starts_with("> ").into())
}

fn character(c: char) -> Mark {
    Mark::Character(if is_dash(c) { '-' } else { c })
}

/// The one cell that a word is.
fn mark(word: &str) -> Option<Mark> {
    if let Ok(c) = word.parse() {
        return Some(character(c));
    }
    match word {
        "" | "-1" | "00" | ".." | "__" | "--" | "None" | "null" | "nil" | "NaN" | "nan" | "NA" => {
            Some(Mark::Nothing)
        }
        // Data frames with missing values write `5.0`.
        _ => match word.strip_suffix(".0").unwrap_or(word).as_bytes() {
            &[digit @ b'0'..=b'9'] | &[b'0', digit @ b'0'..=b'9'] => {
                Some(Mark::Character(digit.into()))
            }
            &[tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
                Some(Mark::Number((tens - b'0') * 10 + units - b'0'))
            }
            _ => None,
        },
    }
}

/// The parts of `text[start..]` between delimiters, each with its place.
fn split(
    text: &str,
    start: usize,
    is_delimiter: impl Fn(char) -> bool,
) -> impl Iterator<Item = (usize, &str)> {
    text[start..].split(is_delimiter).map(move |part| (offset_in(text, part), part))
}

/// Cells between delimiters, if each field is just one. An empty field is then a blank.
fn fields(
    text: &str,
    start: usize,
    is_delimiter: impl Fn(char) -> bool + Copy,
) -> Option<Vec<Cell>> {
    text[start..].matches(is_delimiter).nth(2)?;
    // In a program's list, nothing stands for nothing, and a blank is at least `""`.
    let is_list = text.contains(['[', '{', '(', ']']);
    let fields = split(text, start, is_delimiter).filter(|(_, field)| {
        !is_list || field.contains(|c: char| !is_wrapping(c) || "\"'".contains(c))
    });
    let cells = fields.map(|(at, field)| {
        let word = field.trim_start_matches(|c| is_wrapping(c) || is_bar(c));
        Some(Cell {
            mark: mark(word.trim_end_matches(|c| is_wrapping(c) || is_bar(c)))?,
            at: at + field.len() - word.len(),
        })
    });
    cells.collect::<Option<Vec<Cell>>>().filter(|cells| has_room_for_numbers(cells))
}

/// Cells that each have their own bars, as in a Markdown table.
fn between_bars(text: &str) -> Option<Vec<Cell>> {
    text.matches(is_bar).nth(2)?;
    let mut parts: Vec<_> = split(text, 0, is_bar).collect();
    let is_framed =
        [parts[0], parts[parts.len() - 1]].iter().all(|(_, part)| part.trim().is_empty())
            && !SIDES.contains(&parts.len());
    if is_framed {
        parts = parts[1..parts.len() - 1].to_vec();
    }
    // Two bars together draw a thick line, unless blanks are written as nothing at all.
    let is_padded = text.trim().contains(' ');
    let parts = parts.into_iter().filter(|(_, part)| !(is_padded && part.is_empty()));
    let cells = parts.map(|(at, part)| {
        Some(Cell { mark: mark(part.trim())?, at: at + part.len() - part.trim_start().len() })
    });
    cells
        .collect::<Option<Vec<Cell>>>()
        .filter(|cells| cells.len() >= 4 && has_room_for_numbers(cells) && !text.contains("..|"))
}

/// Only a large grid has values of two digits. In a small one, `12 34` is four cells.
fn has_room_for_numbers(cells: &[Cell]) -> bool {
    cells.len() >= 9 || !cells.iter().any(|cell| matches!(cell.mark, Mark::Number(_)))
}

/// Cells with any separators or none.
fn run_together(text: &str, start: usize) -> Vec<Cell> {
    let words = || split(text, start, is_separator).filter(|(_, word)| !word.is_empty());
    // NumPy prints `5.` for 5.0.
    let is_floats = text.contains('[')
        && words().all(|(_, word)| {
            word.strip_suffix('.').is_some_and(|digits| digits.parse::<u8>().is_ok())
        });
    let mark = |word: &str| mark(&word[..word.len() - usize::from(is_floats)]);
    let whole: Option<Vec<Cell>> =
        words().map(|(at, word)| Some(Cell { mark: mark(word)?, at })).collect();
    // Eighteen pairs are a 6x6 grid whose boxes are two cells wide.
    let is_pairs = words().all(|(_, word)| word.len() == 2) && words().count() == 18;
    whole.filter(|cells| is_floats || (cells.len() >= 9 && !is_pairs)).unwrap_or_else(|| {
        let characters = text[start..].char_indices().filter(|&(_, c)| !is_separator(c));
        characters.map(|(at, c)| Cell { mark: character(c), at: start + at }).collect()
    })
}

/// The width that most rows have.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut counts = FxHashMap::<usize, usize>::default();
    let has_solid = rows.iter().any(|row| row.filler().is_none());
    for row in rows.iter().filter(|row| !has_solid || row.filler().is_none()) {
        *counts.entry(row.width()).or_default() += 1;
    }
    counts
        .into_iter()
        .max_by_key(|&(width, count)| (count, SIDES.contains(&width), width))
        .map_or(0, |(width, _)| width)
}
