//! `tollens sudoku`

mod generate;
pub(super) mod picture;
mod solve;

use std::{ffi::OsString, io};

use clap::{Args, Subcommand};

use super::{
    console::Console,
    files::{INPUT_HELP, Input},
    flags::{BackendFlag, CountLimit, Output, SolverFlag, Threads, Timeout},
    progress::Progress,
    tally::{Listed, list},
};
use crate::commands::sudoku::{
    self,
    collection::{Collection, Job},
};

/// Solve, count and generate Sudoku
#[derive(Subcommand)]
// Not deferred, or the comment on the flattened options would replace each command's summary.
#[command(after_help = "\
Examples:
  tollens sudoku generate | tollens sudoku solve
  tollens sudoku count 1...............")]
pub(super) enum Command {
    /// Solve puzzles, and prove whether each solution is the only one
    #[command(after_help = "\
Examples:
  tollens sudoku solve '1... ..2. .3.. ...4'
  tollens sudoku generate --seed 1 -n 5 | tollens sudoku solve")]
    Solve(Puzzles),
    /// Count puzzles' solutions
    #[command(after_help = "\
Examples:
  tollens sudoku count '1... .... .... ....'")]
    Count {
        #[command(flatten)]
        puzzles: Puzzles,
        #[command(flatten)]
        limit: CountLimit,
    },
    Generate(generate::Arguments),
}

#[derive(Args)]
pub(super) struct Puzzles {
    #[arg(help = INPUT_HELP)]
    input: Option<OsString>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    options: sudoku::Options,
    #[command(flatten)]
    backend: BackendFlag,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Command {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self {
            Self::Solve(puzzles) => {
                let request = sudoku::solve::Request {
                    input: String::new(),
                    options: puzzles.options,
                    backend: puzzles.backend.backend,
                    brief: !console.json,
                    threads: puzzles.threads.count,
                    timeout: puzzles.timeout.seconds,
                };
                puzzles.stream(&request, console)
            }
            Self::Count { puzzles, limit } => {
                let request = sudoku::count::Request {
                    input: String::new(),
                    limit: limit.most,
                    options: puzzles.options,
                    backend: puzzles.backend.backend,
                    threads: puzzles.threads.count,
                    timeout: puzzles.timeout.seconds,
                };
                puzzles.stream(&request, console)
            }
            Self::Generate(arguments) => arguments.run(console),
        }
    }
}

impl Puzzles {
    /// Answers the puzzles as they are read.
    fn stream<J: Job<Answer: Listed>>(&self, job: &J, console: &mut Console) -> io::Result<()> {
        let budget = self.solver.budget();
        let mut collection = match Collection::new(job, &budget) {
            Ok(collection) => collection,
            Err(error) => return console.error(&error),
        };
        let input = Input::new(self.input.as_deref());
        let size = input
            .path()
            .and_then(|path| path.metadata().ok())
            .filter(std::fs::Metadata::is_file)
            .map(|file| file.len());
        let mut progress = Progress::new(size, "puzzle");
        let mut bytes_read = 0;
        let mut print =
            |collection: &mut Collection<'_, J>, console: &mut Console, bytes: usize| {
                bytes_read += bytes;
                let waiting = collection.waiting();
                while let Some(batch) = collection.next_batch() {
                    progress.advance(
                        batch.len(),
                        (bytes_read - bytes * collection.waiting() / waiting) as u64,
                    );
                    progress.aside(|| {
                        if collection.is_alone == Some(true) {
                            console.answers(batch)
                        } else {
                            list(batch, console)
                        }
                    })?;
                }
                Ok(())
            };
        console.reading(&input);
        console.redirected(self.output.path(), |console| {
            let is_whole = input.stream(console, |console, block| {
                collection.feed(&block.text, block.first_line);
                print(&mut collection, console, block.text.len())
            })?;
            if is_whole {
                collection.finish();
            }
            print(&mut collection, console, 0)
        })
    }
}
