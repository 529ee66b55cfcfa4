//! One reading of a text that has several, as a file to run.

use crate::{Alternative, document::written};

pub(super) fn shown(number: usize, reading: &Alternative) -> String {
    let Alternative { words, key, premises, conclusion, verdict, .. } = reading;
    let lines = written::key(key.iter()).chain(written::formulas(premises, conclusion.as_ref()));
    let lines: String = lines.map(|line| format!("\n  {line}")).collect();
    format!("Reading {number} ({verdict}): {words}\n{lines}")
}
