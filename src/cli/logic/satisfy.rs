//! `tollens satisfy`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::Args;
use unicode_width::UnicodeWidthStr;

use super::{show_assignment, show_conflict};
use crate::{
    Notation,
    cli::{
        console::{Console, Page, Report, Status},
        files::{INPUT_HELP, Input},
        flags::{ListLimit, SolverFlag, Timeout},
        layout::centred,
        tally::how_many,
    },
    commands::{
        Assignment,
        satisfy::{self, Answer, Request},
    },
    input::Advice,
};

/// Find values that make formulas true: one set, all of them, or their count
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens satisfy 'p | q, p -> r, ~r'
  tollens satisfy 'exactly(2, a, b, c)' --all
  tollens satisfy 'atmost(2, a, b, c, d, e)' --count")]
pub(in crate::cli) struct Arguments {
    #[arg(help = INPUT_HELP)]
    input: Option<OsString>,
    /// List every model
    #[arg(long)]
    all: bool,
    /// Count the models, without listing them
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    limit: ListLimit,
    #[command(flatten)]
    notation: Notation,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(input) = Input::new(self.input.as_deref()).read(console)? else { return Ok(()) };
        let request = Request {
            input,
            all: self.all,
            count: self.count,
            limit: self.limit.most,
            notation: self.notation,
            timeout: self.timeout.seconds,
        };
        console.answers(satisfy::run(&request, &self.solver.budget()))
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.satisfiable.filter(|_| self.reason.is_none()))
    }

    fn notes(&self) -> &[Advice] {
        &self.reading.notes
    }

    fn title(&self) -> Option<&str> {
        self.reading.title.as_deref()
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        super::show_symbolised(out, &self.reading)?;
        match (&self.model, &self.count, self.reason) {
            (None, _, Some(reason)) => out.headline(Status::Unknown, "Unknown", reason),
            (None, count, None) => {
                let meaning =
                    if count.is_some() { "0 models" } else { "the formulas cannot all be true" };
                out.headline(Status::No, "Unsatisfiable", meaning)?;
                show_conflict(out, &self.reading, self.conflict.as_deref(), "formula")
            }
            (Some(model), None, _) => {
                out.headline(Status::Yes, "Satisfiable", "these values make every formula true")?;
                writeln!(out)?;
                show_assignment(out, model, &self.reading.key)
            }
            (Some(_), Some(count), reason) => {
                let summary = how_many(count, "model", self.complete == Some(true), reason);
                out.headline(self.status(), "Satisfiable", summary)?;
                show_models(out, self.models.as_deref().unwrap_or_default())
            }
        }
    }
}

/// The models as the rows of a truth table.
fn show_models(out: &mut Page<'_>, models: &[Assignment]) -> io::Result<()> {
    let Some(first) = models.first().filter(|model| !model.is_empty()) else { return Ok(()) };
    writeln!(out, "\n  {}", first.names().collect::<Vec<_>>().join("  "))?;
    for model in models {
        let cells =
            model.iter().map(|(name, &value)| centred(if value { "T" } else { "F" }, name.width()));
        writeln!(out, "  {}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
    }
    Ok(())
}
