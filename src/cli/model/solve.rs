//! `tollens model solve` and `tollens model count`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    sync::Mutex,
};

use clap::Args;

use super::{
    instances::swept,
    minizinc::{Job, MiniZinc, model_file},
    output,
};
use crate::{
    Budget, Error,
    cli::{
        console::{Console, Page, Report, Status},
        files::Input,
        flags::{CountLimit, ListLimit, SolverFlag, Timeout},
        progress, tally,
    },
    commands::model::{Encodings, Solution, count, solve},
    input::{Advice, prose::counted},
    lab::recipe::Recipe,
};

/// Find a solution, all of them, or the best
#[derive(Args)]
#[command(after_help = "\
With an objective, the time limit and Ctrl-C both give the best solution so far.

Examples:
  tollens model solve examples/models/coins.fzn
  tollens model solve examples/models/coins.fzn --encoding order --pb generalised-totalizer --json")]
pub(in crate::cli) struct Solve {
    /// List every solution, or with an objective each that is better than the last
    #[arg(short, long)]
    all: bool,
    #[command(flatten)]
    limit: ListLimit,
    #[command(flatten)]
    model: Model,
}

/// Count the solutions
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens model count examples/models/coins.fzn")]
pub(in crate::cli) struct Count {
    #[command(flatten)]
    limit: CountLimit,
    #[command(flatten)]
    model: Model,
}

#[derive(Args)]
struct Model {
    /// MiniZinc in a file that ends in .mzn; or FlatZinc in a file, as the text itself, or on standard input
    #[arg(value_name = "MODEL")]
    input: Option<OsString>,
    /// Files with the data of a model in MiniZinc
    data: Vec<PathBuf>,
    #[arg(short = 'd', long = "data", hide = true)]
    flagged_data: Vec<PathBuf>,
    /// A parameter's value, as in n=8
    #[arg(short = 'D', long, value_name = "NAME=VALUE")]
    define: Vec<String>,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    encodings: Encodings,
}

impl Model {
    fn budget(&self) -> Budget {
        self.solver.budget().within_seconds(self.timeout.seconds)
    }

    /// Gives `job` the FlatZinc, and MiniZinc if that has made it.
    fn with_flatzinc<T>(
        &self,
        budget: &Budget,
        console: &mut Console,
        job: impl FnOnce(String, Option<&MiniZinc>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        Recipe::for_model(&self.encodings)?;
        let input = Input::new(self.input.as_deref());
        let data: Vec<_> =
            self.data.iter().chain(&self.flagged_data).map(PathBuf::as_path).collect();
        let Some(model) = model_file(Some(&input), !data.is_empty() || !self.define.is_empty())?
        else {
            return job(input.text(console)?, None);
        };
        let mut minizinc = MiniZinc::new()?;
        let sweep = self.define.iter().find(|definition| swept(definition).is_some());
        let compiling =
            Job { model, data, definitions: self.define.clone(), wants_json: console.json };
        let flatzinc =
            minizinc.compile(&compiling, budget, console).map_err(|error| match error {
                // Here `s=1..3` is a set, which some models do take.
                Error::Input(error) if sweep.is_some() => {
                    error.hint("give one value; `tollens compare model` takes a sweep").into()
                }
                other => other,
            })?;
        job(flatzinc, Some(&minizinc)).map_err(|error| match error {
            Error::Input(error) => error.without_place().into(),
            other => other,
        })
    }
}

/// Ctrl-C then ends the search, and not the program.
fn interruptible<T>(budget: &Budget, search: impl FnOnce() -> T) -> T {
    #[cfg(unix)]
    return crate::cli::signals::interruptible(budget, search);
    #[cfg(not(unix))]
    search()
}

impl Solve {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let (budget, is_json) = (self.model.budget(), console.json);
        let answer = self.model.with_flatzinc(&budget, console, |input, minizinc| {
            let encodings = self.model.encodings.clone();
            let request = solve::Request {
                input,
                encodings,
                all: self.all,
                limit: self.limit.most,
                timeout: None,
            };
            let (state, mut found) = (Mutex::new(String::from("searching")), 0);
            let mut watch = |objective: Option<i64>| {
                found += 1;
                let best = objective
                    .map(|objective| format!(", the best with {objective}"))
                    .unwrap_or_default();
                state
                    .lock()
                    .iter_mut()
                    .for_each(|state| **state = counted(found, "solution") + &*best);
            };
            let report = || state.lock().map(|state| state.clone()).unwrap_or_default();
            let mut answer = interruptible(&budget, || {
                progress::watching(report, || solve::run_watched(&request, &budget, &mut watch))
            })?;
            minizinc
                .iter()
                .try_for_each(|minizinc| output::rewrite(&mut answer, minizinc, is_json))?;
            Ok(answer)
        });
        console.answers([match answer {
            Err(Error::Stopped(reason)) => Ok(solve::Answer::unknown(Some(reason))),
            answer => answer,
        }])
    }
}

impl Count {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let budget = self.model.budget();
        let answer = self.model.with_flatzinc(&budget, console, |input, _| {
            let request = count::Request {
                input,
                encodings: self.model.encodings.clone(),
                limit: self.limit.most,
                timeout: None,
            };
            interruptible(&budget, || count::run(&request, &budget))
        });
        console.answers([match answer {
            Err(Error::Stopped(reason)) => Ok(count::Answer {
                count: 0,
                complete: false,
                reason: Some(reason),
                notes: Vec::new(),
            }),
            answer => answer,
        }])
    }
}

fn show(solution: &Solution, out: &mut Page<'_>) -> io::Result<()> {
    let end = if solution.text.ends_with('\n') || solution.text.is_empty() { "" } else { "\n" };
    write!(out, "{}{end}", solution.text)
}

impl Report for solve::Answer {
    fn status(&self) -> Status {
        match self.status {
            solve::Status::None => Status::No,
            solve::Status::Unknown => Status::Unknown,
            _ if self.reason.is_some() && self.objective.is_none() => Status::Unknown,
            _ => Status::Yes,
        }
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        let Some(solution) = &self.solution else {
            return match self.reason {
                None => out.headline(Status::No, "No solution", "the constraints cannot all hold"),
                Some(reason) => out.headline(
                    Status::Unknown,
                    "Unknown",
                    format!("{reason} before a solution was found"),
                ),
            };
        };
        match &self.solutions {
            None => show(solution, out)?,
            Some(all) => all.iter().try_for_each(|solution| {
                show(solution, out).and_then(|()| writeln!(out, "----------"))
            })?,
        }
        let listed = self.solutions.as_ref().map(Vec::len);
        match (self.objective, listed, self.reason) {
            (Some(objective), ..) if self.status == solve::Status::Optimal => {
                out.headline(Status::Yes, "Optimal", format!("the objective is {objective}"))
            }
            (Some(objective), _, Some(reason)) => out.headline(
                Status::Unknown,
                "Best so far",
                format!("the objective is {objective}, and {reason} before it was proved optimal"),
            ),
            (Some(objective), ..) => out.headline(
                Status::Yes,
                "Solved",
                format!("the objective is {objective}, which need not be the best"),
            ),
            (None, Some(listed), reason) => {
                let summary =
                    tally::how_many(listed, "solution", self.complete == Some(true), reason);
                match reason {
                    Some(_) => out.headline(Status::Unknown, "Unknown", summary),
                    None => out.headline(Status::Yes, "Solved", summary),
                }
            }
            (None, None, _) => Ok(()),
        }
    }
}

impl Report for count::Answer {
    fn status(&self) -> Status {
        Status::of(self.reason.is_none().then_some(self.count > 0))
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        tally::show_count(out, self.count, self.complete, self.reason)
    }
}
