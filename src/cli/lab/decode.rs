//! `tollens decode`

use std::{
    ffi::OsString,
    io::{self, Write},
    sync::LazyLock,
};

use clap::Args;

use crate::{
    Diagnostic, Reason,
    cli::{
        console::{Console, Page, Report, Status},
        crypt::show_solution,
        files::Input,
        flags::{SolverFlag, Timeout},
        layout,
        onsets::mat,
        sudoku::picture::{cells, draw},
    },
    commands::{
        check,
        decode::{self, Answer, Finding, Legal, Puzzle, Request, Solution},
        export::Kind,
    },
    input::{Advice, prose::listed},
    solver::reply::ANSWER,
};

static TRUSTED: LazyLock<[Advice; 1]> = LazyLock::new(|| {
    ["check that the solver was run on this very export; a longer `--timeout` may confirm its verdict".into()]
});

/// Read another solver's answer to an export, and check it against the problem
#[derive(Args)]
#[command(mut_arg("seconds", |arg| arg.help("Give up checking the answer after this long [default: 10 for a model, 2 for a bare verdict]")))]
#[command(after_help = "\
Examples:
  tollens sat examples/lab/queens.cnf | tollens decode examples/lab/queens.cnf -")]
pub(in crate::cli) struct Arguments {
    /// The file that `export` wrote
    export: OsString,
    /// The solver's output: a file, or - or nothing for standard input
    answer: Option<OsString>,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let (export, answer) = (Input::new(Some(&self.export)), Input::new(self.answer.as_deref()));
        if let (Input::Stdin, Input::Stdin) = (&export, &answer) {
            let error = Diagnostic::new("the export and the answer cannot both be standard input");
            return console.error(&error.hint("name the export's file").into());
        }
        let Some(input) = export.read_large(console)? else { return Ok(()) };
        let Some(text) = console.read_part(ANSWER, |console| answer.read_large(console))? else {
            return Ok(());
        };
        let request = Request { timeout: self.timeout.seconds, ..Request::new(input, text) };
        console.answers([decode::run(&request, &self.solver.budget())])
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        match &self.finding {
            Finding::Argument(answer) => answer.status(),
            Finding::Formula(answer) => answer.status(),
            Finding::Model(answer) => answer.status(),
            Finding::Puzzle(puzzle) => Status::of(
                (puzzle.status != decode::Status::Unknown).then_some(puzzle.solution.is_some()),
            ),
            Finding::Onsets(position) => Status::of(position.analysis.legal),
        }
    }

    fn notes(&self) -> &[Advice] {
        match &self.finding {
            Finding::Argument(answer) if !answer.notes().is_empty() => answer.notes(),
            _ if self.trusted => &*TRUSTED,
            _ => &[],
        }
    }

    fn title(&self) -> Option<&str> {
        match &self.finding {
            Finding::Argument(answer) => answer.title(),
            Finding::Formula(answer) => answer.title(),
            Finding::Puzzle(puzzle) => puzzle.title.as_deref(),
            Finding::Onsets(_) | Finding::Model(_) => None,
        }
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        match &self.finding {
            Finding::Argument(check::Answer {
                verdict: check::Verdict::Unknown { reason: Reason::Timeout, .. },
                ..
            }) => out.headline(
                Status::Unknown,
                "Unknown",
                "the time limit was reached before the model was checked",
            ),
            _ if self.status() == Status::Unknown => {
                let why = if self.notes().is_empty() {
                    "the solver gave no verdict"
                } else {
                    "the solver ruled out only one size"
                };
                out.headline(Status::Unknown, "Unknown", why)
            }
            _ if self.trusted => {
                let word = format!("{}, says the other solver", self.verdict_word());
                out.headline(self.status(), &word, "tollens could not confirm that in time")
            }
            Finding::Argument(answer) => answer.show(out),
            Finding::Formula(answer) => answer.show(out),
            Finding::Model(answer) => answer.show(out),
            Finding::Puzzle(puzzle) => show_puzzle(out, self.kind, puzzle),
            Finding::Onsets(Legal { analysis, position }) => {
                let Some(witness) = &analysis.witness else {
                    return out.headline(Status::No, "Not legal", "the solver found no solution");
                };
                out.headline(Status::Yes, "Legal", "this solution shows it")?;
                writeln!(out)?;
                mat::draw(out, position)?;
                writeln!(out)?;
                layout::list(out, mat::solution_rows(witness).into_iter())
            }
        }
    }
}

impl Answer {
    fn verdict_word(&self) -> &'static str {
        let (yes, no) = match self.finding {
            Finding::Argument(_) => ("Valid", "Invalid"),
            Finding::Formula(_) => ("Satisfiable", "Unsatisfiable"),
            Finding::Puzzle(_) | Finding::Model(_) => ("Solvable", "No solution"),
            Finding::Onsets(_) => ("Legal", "Not legal"),
        };
        if self.status() == Status::Yes { yes } else { no }
    }
}

fn show_puzzle(out: &mut Page<'_>, kind: Kind, puzzle: &Puzzle) -> io::Result<()> {
    let Some(solution) = &puzzle.solution else {
        return out.headline(Status::No, "No solution", "the solver found none");
    };
    out.headline(Status::Yes, "Solved", "the solver's model is a solution")?;
    writeln!(out)?;
    match (solution, puzzle.boxes) {
        (Solution::Cells(line), Some(shape)) => {
            let givens = cells(&puzzle.puzzle).into_iter().map(|given| given != ".");
            draw(
                out,
                shape,
                &cells(line).into_iter().map(String::from).zip(givens).collect::<Vec<_>>(),
            )
        }
        (Solution::Cells(line), None) => writeln!(out, "  {line}"),
        (Solution::Digits(digits), _) => {
            show_solution(out, &puzzle.puzzle, &puzzle.solved.concat(), digits)
        }
        (Solution::Numbers(columns), _) if kind == Kind::Queens => {
            columns.iter().try_for_each(|&queen| {
                writeln!(
                    out,
                    " {}",
                    (1..=columns.len())
                        .map(|column| if column == queen { " Q" } else { " ." })
                        .collect::<String>()
                )
            })
        }
        (Solution::Numbers(colours), _) if kind == Kind::Colouring => {
            let class = |colour: usize| {
                let vertices: Vec<String> = (1..)
                    .zip(colours)
                    .filter(|own| *own.1 == colour)
                    .map(|own: (usize, _)| own.0.to_string())
                    .collect();
                (!vertices.is_empty())
                    .then(|| vec![format!("Colour {colour}:"), vertices.join(" ")])
            };
            layout::list(out, (1..=colours.iter().copied().max().unwrap_or(0)).filter_map(class))
        }
        (Solution::Numbers(numbers), _) if numbers.is_empty() => {
            writeln!(out, "  No variable is true.")
        }
        (Solution::Numbers(numbers), _) => {
            writeln!(out, "  True: {}.", listed(numbers.iter().map(|number| format!("x{number}"))))
        }
    }
}
