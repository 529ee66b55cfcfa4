//! `tollens export`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
};

use clap::{Args, ValueEnum};

use super::{
    console::{Console, Page, Report, Status},
    files::INPUT_HELP,
    flags::{Arithmetic, Boxes, Notation, Timeout, by_extension},
    onsets::PartFlags,
};
use crate::{
    Budget, Diagnostic,
    commands::export::{self, Answer, Request},
};

/// Write a problem as DIMACS or SMT-LIB, for another solver
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens export argument 'p -> q, p |- q' --format dimacs
  tollens export formula 'exactly(1, a, b, c), ~a' --format smtlib
  tollens export crypt 'SEND + MORE = MONEY' --format smtlib
  tollens onsets deal --goal 3 --json | tollens export onsets")]
pub(super) struct Arguments {
    /// What the input is
    kind: Kind,
    #[arg(help = INPUT_HELP)]
    input: Option<OsString>,
    /// The language to write [default: smtlib for a FILE that ends in .smt2, else dimacs]
    #[arg(long)]
    format: Option<Format>,
    /// Write to this file, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    notation: Notation,
    #[command(flatten)]
    boxes: Boxes,
    #[command(flatten)]
    arithmetic: Arithmetic,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    parts: PartFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Kind {
    /// Unsatisfiable exactly when the argument is valid
    Argument,
    /// Satisfiable exactly when the formulas can all be true
    Formula,
    /// Satisfiable exactly when the puzzle has a solution
    Sudoku,
    /// Satisfiable exactly when the cryptarithm has a solution
    Crypt,
    /// Satisfiable exactly when the On-Sets position is legal
    Onsets,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(alias = "cnf")]
    Dimacs,
    #[value(alias = "smt2", alias = "smt-lib", alias = "smt")]
    Smtlib,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some((input, parts)) = self.parts.read(self.input.as_deref(), console)? else {
            return Ok(());
        };
        if let Some(flags) = self.misplaced_flags() {
            let error = Diagnostic::new(format!("{flags} do not apply to this kind of problem"));
            return console.error(&error.hint("leave them out").into());
        }
        let request = Request {
            kind: match self.kind {
                Kind::Argument => export::Kind::Argument,
                Kind::Formula => export::Kind::Formula,
                Kind::Sudoku => export::Kind::Sudoku,
                Kind::Crypt => export::Kind::Crypt,
                Kind::Onsets => export::Kind::Onsets,
            },
            format: match by_extension(self.format, self.output.as_deref()) {
                Some(Format::Smtlib) => export::Format::Smtlib,
                _ => export::Format::Dimacs,
            },
            input,
            parts,
            constants: self.notation.constants,
            boxes: self.boxes.shape,
            base: self.arithmetic.base,
            leading_zeros: self.arithmetic.leading_zeros,
            case_sensitive: self.arithmetic.case_sensitive,
            timeout: self.timeout.seconds,
        };
        let answer = export::run(&request, &Budget::unlimited());
        if let Ok(Answer { reason: Some(reason), .. }) = answer {
            console.note(&format!("{reason}, so nothing was exported"));
        }
        console.redirected(self.output.as_deref(), |console| console.answers([answer]))
    }

    fn misplaced_flags(&self) -> Option<&'static str> {
        let Arithmetic { base, leading_zeros, case_sensitive } = self.arithmetic;
        let is_position =
            self.parts.has_cubes() || self.parts.cards.is_some() || self.parts.goal.is_some();
        let groups: [(bool, &[Kind], _); 4] = [
            (
                self.notation.constants.is_some(),
                &[Kind::Argument, Kind::Formula],
                "the flags for formulas",
            ),
            (self.boxes.shape.is_some(), &[Kind::Sudoku], "the flags for Sudoku"),
            (
                base.is_some() || leading_zeros || case_sensitive,
                &[Kind::Crypt],
                "the flags for cryptarithms",
            ),
            (is_position, &[Kind::Onsets], "the flags for On-Sets"),
        ];
        groups
            .iter()
            .find(|(is_given, kinds, _)| *is_given && !kinds.contains(&self.kind))
            .map(|group| group.2)
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.text.as_ref().map(|_| true))
    }

    fn notes(&self) -> &[String] {
        &self.notes
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        out.write_all(self.text.as_deref().unwrap_or_default().as_bytes())
    }
}
