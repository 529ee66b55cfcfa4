//! `tollens onsets verify`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::Args;

use super::{PartFlags, mat};
use crate::{
    Budget, Error,
    cli::{
        console::{Console, Page, Report, Status},
        files::{INPUT_HELP, Input},
        layout,
    },
    commands::onsets::verify::{self, Answer, Request},
    input::Advice,
};

/// Judge a way of going out, and name the rule that it breaks
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens onsets verify --cards BR,G,RO,R --goal 2 --required 'R O' --resources - --equation 'R - O'")]
pub(in crate::cli) struct Arguments {
    #[arg(help = INPUT_HELP)]
    input: Option<OsString>,
    /// The equation, such as 'R n (O u R)'
    #[arg(long, value_name = "FORMULA")]
    equation: String,
    /// The restriction, such as '(R u R) c O'
    #[arg(long, value_name = "FORMULA")]
    restriction: Option<String>,
    /// Allow any number of cubes from Resources, as a solution that shows a position to be legal may
    #[arg(long)]
    witness: bool,
    #[command(flatten)]
    parts: PartFlags,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Self { equation, restriction, witness, .. } = self;
        let Some((input, parts)) = self.parts.read(self.input.as_deref(), console)? else {
            return Ok(());
        };
        let request = Request { input, parts, equation, restriction, witness };
        let answer = verify::run(&request, &Budget::unlimited());
        if matches!(&answer, Err(Error::Input(error)) if error.part().is_some()) {
            console.reading(&Input::Text(String::new()));
        }
        console.answers([answer])
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(Some(self.correct))
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        out.headline(
            self.status(),
            if self.correct { "Correct" } else { "Incorrect" },
            &self.reason,
        )?;
        writeln!(out)?;
        let mut rows = mat::solution_rows(&self.solution);
        if !self.discarded.is_empty() {
            rows.insert(1, vec!["Discarded".into(), mat::spaced(&self.discarded)]);
        }
        layout::list(out, rows.into_iter())
    }
}
