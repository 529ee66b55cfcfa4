//! `tollens crypt`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::{Args, Subcommand};
use unicode_width::UnicodeWidthStr;

use super::{
    console::{Console, Page, Report, Status},
    files::{INPUT_HELP, Input},
    flags::{BackendFlag, CountLimit, ListLimit, SolverFlag, Timeout},
    layout,
    tally::{self, Listed},
};
use crate::{
    Error,
    commands::{
        self,
        crypt::{
            Options, count,
            solve::{self, Answer},
        },
    },
    crypt::stacked,
    input::Advice,
};

/// Solve and count cryptarithms, such as SEND + MORE = MONEY
#[derive(Subcommand)]
// Not deferred, or the comment on the flattened options would replace each command's summary.
#[command(after_help = "\
Examples:
  tollens crypt solve 'SEND + MORE = MONEY'
  tollens crypt count 'TWO + TWO = FOUR'")]
pub(super) enum Command {
    /// Solve puzzles, and prove whether each solution is the only one
    #[command(after_help = "\
Examples:
  tollens crypt solve 'SEND + MORE = MONEY'
  tollens crypt solve 'TWO * TWO = SQUARE' --all")]
    Solve {
        #[command(flatten)]
        puzzles: Puzzles,
        /// List every solution
        #[arg(long)]
        all: bool,
        #[command(flatten)]
        limit: ListLimit,
    },
    /// Count puzzles' solutions
    #[command(after_help = "\
Examples:
  tollens crypt count 'SEND + MORE = MONEY' --base 16")]
    Count {
        #[command(flatten)]
        puzzles: Puzzles,
        #[command(flatten)]
        limit: CountLimit,
    },
}

#[derive(Args)]
pub(super) struct Puzzles {
    #[arg(help = INPUT_HELP)]
    input: Option<OsString>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    backend: BackendFlag,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Command {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let (Self::Solve { puzzles, .. } | Self::Count { puzzles, .. }) = &self;
        let Some(input) = Input::new(puzzles.input.as_deref()).read(console)? else {
            return Ok(());
        };
        let options = puzzles.options;
        let (backend, timeout, budget) =
            (puzzles.backend.backend, puzzles.timeout.seconds, puzzles.solver.budget());
        match self {
            Self::Solve { all, limit, .. } => {
                let request =
                    solve::Request { input, options, all, limit: limit.most, backend, timeout };
                if all {
                    console.answers(solve::run(&request, &budget))
                } else {
                    print(solve::run(&request, &budget), console)
                }
            }
            Self::Count { limit, .. } => {
                let request =
                    count::Request { input, options, limit: limit.most, backend, timeout };
                print(count::run(&request, &budget), console)
            }
        }
    }
}

fn print<A: Listed>(
    mut answers: impl Iterator<Item = Result<A, Error>>,
    console: &mut Console,
) -> io::Result<()> {
    if answers.size_hint().1 == Some(1) {
        return console.answers(answers);
    }
    answers.try_for_each(|answer| tally::list([answer], console))
}

impl Report for Answer {
    fn status(&self) -> Status {
        if self.reason.is_some() { Status::Unknown } else { self.status.into() }
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        let found = tally::how_many(
            self.solved.len(),
            "solution",
            self.complete == Some(true),
            self.reason,
        );
        let (word, summary) = match (self.reason, self.status, self.complete) {
            (Some(_), ..) => ("Unknown", found),
            (_, commands::Status::None, _) => (
                "No solution",
                self.cause
                    .as_ref()
                    .map_or("no choice of digits makes it true".into(), Advice::to_string),
            ),
            (_, commands::Status::Unique, _) => ("Unique", "this is the only solution".into()),
            (.., Some(_)) => ("Multiple", found),
            (.., None) => ("Multiple", "this is one solution, and `--all` lists them".into()),
        };
        out.headline(self.status(), word, summary)?;
        writeln!(out)?;
        let Some(solution) = &self.solution else {
            return layout::list(out, [vec![self.puzzle.clone()]].into_iter());
        };
        if self.solutions.is_some() && self.solved.len() > 1 {
            return [&self.puzzle]
                .into_iter()
                .chain(&self.solved)
                .try_for_each(|line| writeln!(out, "  {line}"));
        }
        show_solution(out, &self.puzzle, &self.solved[0], solution)
    }
}

pub(super) fn show_solution(
    out: &mut Page<'_>,
    puzzle: &str,
    solved: &str,
    solution: &solve::Solution,
) -> io::Result<()> {
    show_side_by_side(out, puzzle, solved)?;
    let digits: Vec<String> =
        solution.iter().map(|(letter, digit)| format!("{letter}={digit}")).collect();
    writeln!(out, "\n  {}", digits.join(" "))
}

/// A sum in columns, letters beside digits. Any other equation has its digits under its letters.
fn show_side_by_side(out: &mut Page<'_>, puzzle: &str, solved: &str) -> io::Result<()> {
    let (Some(letters), Some(digits)) = (in_columns(puzzle), in_columns(solved)) else {
        let equations = puzzle
            .split("; ")
            .zip(solved.split("; "))
            .map(|(letters, digits)| format!("  {letters}\n  {digits}\n"));
        return out.write_all(equations.collect::<Vec<_>>().join("\n").as_bytes());
    };
    letters
        .iter()
        .zip(digits)
        .try_for_each(|(letters, digits)| writeln!(out, "  {letters}    {digits}"))
}

fn in_columns(equation: &str) -> Option<Vec<String>> {
    let rows = stacked::rows(equation)?;
    let width = rows.iter().map(|[_, word]| word.width()).max()?;
    let line = |sign: &str, word: &str| format!("{sign:1} {}", layout::right_aligned(word, width));
    let ([_, result], terms) = rows.split_last()?;
    let terms = terms.iter().map(|[sign, word]| line(sign, word));
    Some(terms.chain(["-".repeat(width + 2), line("", result)]).collect())
}

impl Listed for Answer {
    fn show_line(&self, out: &mut Page<'_>) -> io::Result<()> {
        match (self.status, self.solved.first()) {
            (commands::Status::Unique, Some(solved)) => writeln!(out, "{}: {solved}", self.puzzle),
            (commands::Status::Multiple, Some(solved)) => {
                writeln!(out, "{}: {solved} multiple", self.puzzle)
            }
            (commands::Status::None, _) => writeln!(out, "{}: none", self.puzzle),
            _ => writeln!(out, "{}: unknown", self.puzzle),
        }
    }
}
