//! `tollens generate`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;

use super::{prove::Printer, steps::Presentation};
use crate::{
    cli::{
        console::{Console, Page, Report, Status},
        flags::{Output, Seed, SolverFlag, Timeout, positive},
    },
    commands::{
        generate::{self, Answer, Request},
        prove,
    },
    input::Advice,
};

/// Make a new puzzle for the clue game, or a worksheet of arguments
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens generate --steps 6 --theme island
  tollens generate --seed 7 | tollens prove
  tollens generate --worksheet 8 --sentences")]
pub(in crate::cli) struct Arguments {
    /// The steps of the shortest proof, up to 25; for a worksheet, of the longest [default: 4]
    #[arg(long, value_name = "N", value_parser = positive::<usize>)]
    steps: Option<usize>,
    /// manor, island, space or school [default: by the seed]
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// Write sentences in place of formulas
    #[arg(long, alias = "words")]
    sentences: bool,
    /// Make so many arguments, half of them valid [default: 10]
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "10", value_parser = positive::<usize>)]
    worksheet: Option<usize>,
    /// Write the worksheet's proofs and counterexamples to this file
    #[arg(long, value_name = "FILE", requires = "worksheet")]
    key: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        console.try_outputs([self.output.path(), self.key.as_deref()].into_iter().flatten())?;
        let (seed, budget) = (self.seed.get(console)?, self.solver.budget());
        let request = Request {
            seed,
            steps: self.steps,
            theme: self.theme,
            sentences: self.sentences,
            worksheet: self.worksheet,
            timeout: self.timeout.seconds,
        };
        let answer = generate::run(&request, &budget);
        let exercises = answer.as_ref().map(|answer| answer.exercises.clone()).unwrap_or_default();
        console.redirected(self.output.path(), |console| console.answers([answer]))?;
        let Some(key) = self.key.filter(|_| !exercises.is_empty()) else { return Ok(()) };

        let presentation = Presentation::for_file(&key, self.sentences);
        let sheet = prove::Request::new(
            exercises.into_iter().map(|exercise| exercise.argument).collect::<String>(),
        );
        console.redirected(Some(&key), |console| {
            let mut printer = Printer::new(&presentation);
            for answer in prove::run(&sheet, &budget) {
                match answer {
                    Ok(answer) => printer.show(console, &answer)?,
                    Err(error) => console.error(&error)?,
                }
            }
            printer.finish(console)
        })
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.reason.is_none().then_some(true))
    }

    fn notes(&self) -> &[Advice] {
        &[]
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        match (self.reason, self.puzzle.as_ref().or(self.worksheet.as_ref())) {
            (Some(reason), _) => out.headline(Status::Unknown, "Unknown", reason),
            (None, text) => out.write_all(text.map_or(&[], String::as_bytes)),
        }
    }
}
