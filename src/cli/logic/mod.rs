//! The commands for propositional logic, and the lists that their answers share.

mod batch;
pub(super) mod check;
pub(super) mod deduce;
pub(super) mod equiv;
pub(super) mod grade;
pub(super) mod prove;
pub(super) mod rules;
pub(super) mod satisfy;
mod steps;
pub(super) mod table;

use std::io::{self, Write};

use indexmap::IndexMap;

use super::{console::Page, layout};
use crate::{
    commands::{Assignment, Reading},
    input::prose::numbered,
};

/// Each atom with its value and its sentence.
fn show_assignment(
    out: &mut Page<'_>,
    assignment: &Assignment,
    key: &IndexMap<String, String>,
) -> io::Result<()> {
    let sentence = |name| key.get(name).cloned().unwrap_or_default();
    layout::list(
        out,
        assignment
            .iter()
            .map(|(name, value)| vec![name.clone(), value.to_string(), sentence(name)]),
    )
}

/// A premise's number, formula, `remark` and sentence.
fn premise_row(reading: &Reading, number: usize, remark: &str) -> Vec<String> {
    let sentence =
        reading.sentences.as_ref().map(|sentences| sentences.premises[number - 1].clone());
    let width = reading.premises.len().to_string().len();
    vec![
        format!("{number:>width$}. {}", reading.premises[number - 1]),
        remark.to_owned(),
        sentence.unwrap_or_default(),
    ]
}

/// The formulas that cannot all be true, if it is known which they are.
fn show_conflict(
    out: &mut Page<'_>,
    reading: &Reading,
    conflict: Option<&[usize]>,
    noun: &str,
) -> io::Result<()> {
    let Some(conflict) = conflict else { return Ok(()) };
    let which = layout::capitalised(&numbered(noun, conflict));
    match conflict {
        [_] => writeln!(out, "\n{which} can never be true:")?,
        _ => writeln!(out, "\n{which} conflict, and without any one of them the rest do not:")?,
    }
    layout::list(out, conflict.iter().map(|&number| premise_row(reading, number, "")))
}
