//! The commands for logic, and the lists that their answers share.

mod batch;
pub(super) mod check;
pub(super) mod deduce;
pub(super) mod equiv;
pub(super) mod generate;
pub(super) mod grade;
mod model;
pub(super) mod normal;
pub(super) mod play;
pub(super) mod prove;
pub(super) mod rules;
pub(super) mod satisfy;
mod steps;
pub(super) mod table;

use std::io::{self, Write};

use super::{console::Page, layout};
use crate::{
    ByName,
    commands::{Assignment, Reading},
    document::written,
    input::prose::numbered,
};

/// The key and the formulas of an argument in English, as a file to correct and run again.
fn show_symbolised(out: &mut Page<'_>, reading: &Reading) -> io::Result<()> {
    let Some(sentences) = &reading.english else { return Ok(()) };
    writeln!(out, "Read as:\n")?;
    written::key(reading.key.iter()).try_for_each(|line| writeln!(out, "  {line}"))?;
    writeln!(out)?;
    let formulas = written::formulas(&reading.premises, reading.conclusion.as_ref());
    layout::list(
        out,
        formulas
            .zip(sentences)
            .map(|(formula, sentence)| vec![formula, format!("# {sentence}")])
            .collect::<Vec<_>>()
            .into_iter(),
    )?;
    writeln!(out)
}

/// Each atom with its value and its sentence.
fn show_assignment(
    out: &mut Page<'_>,
    assignment: &Assignment,
    key: &ByName<String>,
) -> io::Result<()> {
    let sentence = |name| key.get(name).cloned().unwrap_or_default();
    layout::list(
        out,
        assignment.iter().map(|(name, value)| vec![name.into(), value.to_string(), sentence(name)]),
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
