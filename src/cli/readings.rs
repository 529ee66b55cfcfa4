//! One reading of a text that has several, as a file to run.

use super::layout::indented;
use crate::Alternative;

pub(super) fn shown(number: usize, reading: &Alternative) -> String {
    let Alternative { words, text, verdict, .. } = reading;
    format!("Reading {number} ({verdict}): {words}\n\n{}", indented(text))
}
