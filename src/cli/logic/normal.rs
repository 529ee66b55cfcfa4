//! `tollens normal`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::Args;

use super::steps::{Format, Presentation};
use crate::{
    Notation,
    cli::{
        console::{Console, Page, Report, Status},
        files::{INPUT_HELP, Input},
        flags::{SolverFlag, Timeout},
    },
    commands::normal::{self, Answer, NormalForm, Request},
    document::written,
    input::{Advice, prose::counted},
    proof::headline::NORMAL_FORM,
};

/// Write a formula in a normal form: NNF, CNF, DNF or prenex
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens normal '(p & q) | ~(r -> s)' --form cnf
  tollens normal '~(p <-> q)' --form dnf --steps
  tollens normal '(forall x. P(x)) -> exists x. Q(x)' --form prenex")]
pub(in crate::cli) struct Arguments {
    #[arg(help = INPUT_HELP, value_name = "FORMULA")]
    input: Option<OsString>,
    /// The normal form
    #[arg(long, default_value = "cnf", ignore_case = true)]
    form: NormalForm,
    /// Write the chain of equivalences that leads to it, one law a step
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    presentation: Presentation,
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
        let steps = self.steps || self.presentation.format() != Format::Text;
        let request = Request {
            input,
            form: self.form,
            steps,
            notation: self.notation,
            timeout: self.timeout.seconds,
        };
        self.presentation.output.try_first(console)?;
        let answer = normal::run(&request, &self.solver.budget());
        console.redirected(self.presentation.output.path(), |console| {
            console.answer(answer, |console, answer| match &answer.steps {
                Some(steps) => {
                    let verdict =
                        format!("{NORMAL_FORM} reached in {}.", counted(steps.len() - 1, "step"));
                    self.presentation.write_chain(verdict, &answer.key, steps, &mut console.page())
                }
                None => answer.show(&mut console.page()),
            })
        })
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        if self.reason.is_some() { Status::Unknown } else { Status::Yes }
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        if let Some(reason) = self.reason {
            return out.headline(Status::Unknown, "Unknown", reason);
        }
        written::key(self.key.iter()).try_for_each(|line| writeln!(out, "{line}"))?;
        self.formula.iter().try_for_each(|formula| writeln!(out, "{formula}"))
    }
}
