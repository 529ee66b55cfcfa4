//! `tollens sudoku generate`

use std::{
    io::{self, IsTerminal, Write},
    num::NonZeroU64,
};

use clap::Args;

use super::picture::{cells, draw};
use crate::{
    cli::{
        console::{Console, Page, Report, Status},
        flags::{BackendFlag, Output, Seed, SolverFlag, Threads, Timeout, positive},
        progress::Progress,
    },
    commands::sudoku::{
        Options, Shape,
        generate::{self, Answer, Request, Symmetry},
    },
    input::Advice,
};

/// Make puzzles that have exactly one solution
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens sudoku generate --seed 7 --symmetry rotational --clues 30
  tollens sudoku generate --size 6 -n 3")]
pub(in crate::cli) struct Arguments {
    /// The cells in a row: 4, 6, 9, 12, 16 or 25 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The exact number of clues [default: as few as come easily]
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
    /// How the places of the clues repeat
    #[arg(long, default_value = "none")]
    symmetry: Symmetry,
    /// How many puzzles to make
    #[arg(short = 'n', long, alias = "count", value_name = "N", default_value = "1", value_parser = positive::<NonZeroU64>)]
    number: NonZeroU64,
    /// Draw each puzzle as a grid [default: for one puzzle on a terminal]
    #[arg(long)]
    grid: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    backend: BackendFlag,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let request = Request {
            seed: self.seed.get(console)?,
            size: self.size,
            options: self.options,
            clues: self.clues,
            symmetry: self.symmetry,
            number: Some(self.number),
            backend: self.backend.backend,
            threads: self.threads.count,
            timeout: self.timeout.seconds,
        };
        // A line cannot show that its boxes are unusual.
        let is_unusual =
            request.options.boxes.is_some_and(|boxes| Some(boxes) != Shape::usual(boxes.side()));
        let as_grids = self.grid
            || is_unusual
            || (self.number.get() == 1
                && self.output.path().is_none()
                && io::stdout().is_terminal());
        let mut progress = Progress::new(Some(self.number.get()), "puzzle");
        console.redirected(self.output.path(), |console| {
            (1..).zip(generate::run(&request, &self.solver.budget())).try_for_each(
                |(number, answer)| {
                    progress.advance(1, number);
                    progress.aside(|| {
                        if let Ok(Answer { reason: Some(reason), .. }) = answer {
                            console.note(format!(
                                "{reason}; ask for more clues, or give a longer `--timeout`"
                            ));
                        }
                        let line = |console: &mut Console, answer: &Answer| {
                            writeln!(
                                console.page(),
                                "{}",
                                answer.puzzle.as_deref().unwrap_or("unknown")
                            )
                        };
                        if as_grids {
                            console.answers([answer])
                        } else {
                            console.answer(answer, line).and_then(|()| console.flush())
                        }
                    })
                },
            )
        })
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.puzzle.as_ref().map(|_| true))
    }

    fn notes(&self) -> &[Advice] {
        &[]
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        let Some(puzzle) = &self.puzzle else { return writeln!(out, "unknown") };
        draw(
            out,
            self.boxes,
            &cells(puzzle).into_iter().map(|cell| (cell.to_owned(), false)).collect::<Vec<_>>(),
        )
    }
}
