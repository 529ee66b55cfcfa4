//! `tollens equiv`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::Args;

use super::{
    model, show_assignment,
    steps::{Format, Presentation},
};
use crate::{
    Notation,
    cli::{
        console::{Console, Page, Report, Status},
        files::Input,
        flags::{SolverFlag, SystemChoice, Timeout},
        layout,
    },
    commands::equiv::{self, Answer, Request, Side},
    document::written,
    input::{
        Advice,
        prose::{counted, with_values},
    },
    proof::headline::EQUIVALENT,
};

/// Say whether two formulas are equivalent
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens equiv 'p -> q' '~q -> ~p'
  tollens equiv '~(~p & q) & (p | q)' p --steps
  tollens equiv '~forall x. P(x)' 'exists x. ~P(x)'
  tollens equiv 'p & t' p --constants t,c")]
pub(in crate::cli) struct Arguments {
    /// The first formula: a file, the text itself, or - for standard input
    #[arg(value_name = "A")]
    left: OsString,
    /// The second formula
    #[arg(value_name = "B")]
    right: OsString,
    /// Write a chain of equivalences from A to B, one law a step
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    system: SystemChoice,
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
        let [first, second] = [&self.left, &self.right].map(|word| Input::new(Some(word)));
        let Some(left) = console.read_part(equiv::FIRST, |console| first.read(console))? else {
            return Ok(());
        };
        let Some(right) = second.read(console)? else { return Ok(()) };
        let system = match self.system.read(console) {
            Ok(system) => system,
            Err(error) => return console.error(&error.into()),
        };
        let request = Request {
            left,
            right,
            steps: self.steps || system.is_some() || self.presentation.format() != Format::Text,
            system,
            notation: self.notation,
            timeout: self.timeout.seconds,
        };
        self.presentation.output.try_first(console)?;
        let answer = equiv::run(&request, &self.solver.budget());
        console.redirected(self.presentation.output.path(), |console| {
            console.answer(answer, |console, answer| {
                let (mut page, steps) =
                    (console.page(), answer.steps.as_deref().unwrap_or_default());
                let verdict = match (answer.equivalent, &answer.counterexample) {
                    _ if !steps.is_empty() => {
                        format!(
                            "{EQUIVALENT} shown in {}.",
                            counted(steps.len().max(2) - 1, "step")
                        )
                    }
                    _ if self.presentation.format() == Format::Text => {
                        return answer.show(&mut page);
                    }
                    (Some(true), _) => "Equivalent, but no chain was found.".into(),
                    (_, Some(values)) => {
                        format!("Not equivalent: they differ{}.", with_values(values))
                    }
                    (_, None) => "Unknown.".into(),
                };
                self.presentation.write_chain(verdict, &answer.key, steps, &mut page)
            })
        })
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.equivalent.filter(|_| self.reason.is_none()))
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        match (self.equivalent, self.reason) {
            (None, Some(reason)) => {
                out.headline(Status::Unknown, "Unknown", reason)?;
                return model::show_ruled_out(out, self.ruled_out);
            }
            (Some(false), _) => out.headline(
                Status::No,
                "Not equivalent",
                "the formulas can have different values",
            )?,
            _ => out.headline(
                Status::Yes,
                "Equivalent",
                "the formulas have the same value in every case",
            )?,
        }
        if let Some(counterexample) = &self.counterexample {
            writeln!(out, "\nCounterexample:")?;
            show_assignment(out, counterexample, &self.key)?;
        } else if let Some(model) = &self.model {
            model::show(out, "Countermodel:", model)?;
        }
        if self.values.is_none() && !self.key.is_empty() {
            writeln!(out)?;
            let lines: Vec<String> = written::key(self.key.iter()).collect();
            layout::list(out, lines.into_iter().map(|line| vec![line]))?;
        }
        writeln!(out)?;
        let values =
            self.values.map(|values| values.map(|value| value.to_string())).unwrap_or_default();
        layout::list(
            out,
            [&self.left, &self.right]
                .into_iter()
                .zip(values)
                .map(|(side, value)| vec![side.clone(), value]),
        )?;
        match self.stronger {
            Some(Side::Left) => {
                writeln!(out, "\nThe first implies the second, but not the other way round.")
            }
            Some(Side::Right) => {
                writeln!(out, "\nThe second implies the first, but not the other way round.")
            }
            None => Ok(()),
        }
    }
}
