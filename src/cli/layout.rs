//! Lining text up in columns.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

pub(super) use crate::input::prose::capitalised;
use crate::input::prose::{grouped, shortened};

/// A list of more than `ROWS` shows only `ENDS` at each end.
const ROWS: usize = 1000;
const ENDS: usize = 10;

/// A wider cell sticks out, and does not push its whole column along.
const WIDTH: usize = 48;

/// Writes indented rows with their cells aligned. A long list loses its middle.
pub(super) fn list(
    out: &mut impl Write,
    mut rows: impl DoubleEndedIterator<Item = Vec<String>>,
) -> io::Result<()> {
    let total = rows.size_hint().0;
    let hidden = if total > ROWS { total - 2 * ENDS } else { 0 };
    let last: Vec<_> = rows.by_ref().rev().take(ENDS).collect();
    let rows: Vec<Vec<String>> =
        rows.take(if hidden > 0 { ENDS } else { ROWS }).chain(last.into_iter().rev()).collect();
    let rows: Vec<Vec<String>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| shortened(cell, 1000).into()).collect())
        .collect();
    for (index, line) in aligned(&rows, WIDTH, usize::MAX).enumerate() {
        if hidden > 0 && index == ENDS {
            writeln!(out, "  ... and {} more, which --json prints ...", grouped(hidden))?;
        }
        writeln!(out, "  {line}")?;
    }
    Ok(())
}

/// Each row as a line. The first so many columns hold `words`, and the others numbers, which stand to the right.
pub(super) fn aligned(
    rows: &[Vec<String>],
    most: usize,
    words: usize,
) -> impl Iterator<Item = String> {
    let columns = 0..rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = columns
        .map(|column| column_width(rows.iter().filter_map(|row| row.get(column)), most))
        .collect();
    rows.iter().map(move |row| {
        let cells = row
            .iter()
            .zip(&widths)
            .enumerate()
            .filter(|(_, (cell, width))| **width > 0 || !cell.is_empty());
        let cells: Vec<String> = cells
            .map(
                |(column, (cell, &width))| {
                    if column < words { padded(cell, width) } else { right_aligned(cell, width) }
                },
            )
            .collect();
        cells.join("  ").trim_end().to_owned()
    })
}

/// That of the widest cell, apart from those that are wider than `most` and so stick out.
pub(super) fn column_width<'a>(cells: impl Iterator<Item = &'a String>, most: usize) -> usize {
    cells.map(|cell| cell.width()).filter(|&width| width <= most).max().unwrap_or(0)
}

pub(super) fn right_aligned(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub(super) fn centred(text: &str, width: usize) -> String {
    padded(&(" ".repeat(width.saturating_sub(text.width()) / 2) + text), width)
}

/// The text in lines that fit a terminal, each after `indent`.
pub(super) fn wrapped(text: &str, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.width() + word.width() < 79) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n")
}

/// The same, after a label and then under its end.
pub(super) fn hanging(label: &str, text: &str) -> String {
    let indent = " ".repeat(label.width());
    wrapped(text, &indent).replacen(&indent, label, 1)
}

pub(super) fn indented(text: &str) -> String {
    text.lines()
        .map(|line| format!("  {line}").trim_end().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}
