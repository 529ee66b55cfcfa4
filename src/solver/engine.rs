//! Any solver, built in or not, behind one interface: for timing them against each other.

use std::time::Instant;

use clap::ValueEnum;
use tollens_encodings::{Cnf, dimacs, smt::Script};

use super::{
    Effort, check_model,
    program::{Output, Program, built_in_names},
    reply::{self, Reply},
    sat,
};
use crate::{
    Budget, Diagnostic, Error, Reason, SolverChoice,
    error::Halt,
    input::{Source, clean, prose::quoted},
    problem::Named,
};

pub(crate) enum Task {
    Clauses(Cnf),
    Script(Script),
}

pub(crate) enum Engine {
    Sat(SolverChoice),
    #[cfg(feature = "z3")]
    Z3,
    Program(Program),
}

pub(crate) struct Run {
    /// A model, if there is one. That of clauses has been checked against them, and has no names.
    pub outcome: Result<Option<Named>, Reason>,
    pub seconds: f64,
    pub effort: Effort,
}

impl Engine {
    pub fn named(name: &str, allows_programs: bool) -> Result<Self, Diagnostic> {
        if let Ok(choice) = SolverChoice::from_str(name, false) {
            return Ok(Self::Sat(choice));
        }
        match name {
            #[cfg(feature = "z3")]
            "z3" => Ok(Self::Z3),
            _ if allows_programs => Program::find(name).map(Self::Program),
            _ => Err(Diagnostic::new(format!("there is no built-in solver {}", quoted(name)))
                .hint(format!("the built-in ones are {}", built_in_names()))),
        }
    }

    pub fn reads(&self, is_smt: bool) -> bool {
        match self {
            Self::Sat(_) => !is_smt,
            #[cfg(feature = "z3")]
            Self::Z3 => true,
            Self::Program(program) => program.reads(is_smt),
        }
    }

    /// Solves a task that it [reads](Self::reads), within `seconds`.
    pub fn run(&self, task: &Task, seconds: f64, budget: &Budget) -> Result<Run, Error> {
        let (start, limited) = (Instant::now(), || budget.within_seconds(Some(seconds)));
        let mut effort = Effort::default();
        let values = |model: Option<Vec<bool>>| {
            model.map(|model| model.into_iter().map(i64::from).collect())
        };
        let found: Result<Option<Vec<i64>>, Halt> = match (self, task) {
            (Self::Program(program), _) => return run_program(program, task, limited),
            (Self::Sat(choice), Task::Clauses(cnf)) => {
                let model;
                (model, effort) = sat::measure(cnf, &limited().with_solver(*choice));
                model.map(values).map_err(Halt::from)
            }
            #[cfg(feature = "z3")]
            (Self::Z3, _) => {
                let decided = match task {
                    Task::Script(script) => super::z3::decide_script(script, &limited()),
                    Task::Clauses(cnf) => super::z3::decide_clauses(cnf, &limited()),
                };
                decided.map(|decided| {
                    effort = decided.1;
                    decided.0
                })
            }
            (_, Task::Script(_)) => Err(Halt::Fault("a SAT solver was given SMT-LIB")),
        };
        let seconds = start.elapsed().as_secs_f64();
        let (found, mut named) = (Halt::settle(found)?, Named::default());
        match (&found, task) {
            (Ok(Some(values)), Task::Script(script)) => {
                script
                    .constants()
                    .zip(values)
                    .for_each(|((_, name, _), &value)| named.insert(name, value));
            }
            (Ok(Some(values)), Task::Clauses(cnf)) => {
                check_model(cnf, &values.iter().map(|&value| value == 1).collect::<Vec<_>>())?;
            }
            _ => {}
        }
        Ok(Run { outcome: found.map(|values| values.map(|_| named)), seconds, effort })
    }
}

fn run_program(
    program: &Program,
    task: &Task,
    budget: impl FnOnce() -> Budget,
) -> Result<Run, Error> {
    let write = |file: &mut _| match task {
        Task::Clauses(cnf) => dimacs::write(file, cnf, &[]),
        Task::Script(script) => script.write(file, &[]),
    };
    let unable = |error| {
        Diagnostic::new(format!("it cannot be run: {error}")).hint("check that it is a program")
    };
    let (seconds, output) =
        program.run(matches!(task, Task::Script(_)), write, budget).map_err(unable)?;
    let effort = output.as_ref().map(Output::effort).unwrap_or_default();
    let outcome = match output {
        Err(reason) => Err(reason),
        Ok(output) => outcome(&output.answer, task).map_err(|error| {
            let flat = Diagnostic::new(error.message());
            match output.complaint.lines().find(|line| !line.trim().is_empty()) {
                Some(line) => flat.hint(format!("it said {}", quoted(&clean(line)))),
                None => flat.hint(error.help().cloned().unwrap_or_default()),
            }
        })?,
    };
    Ok(Run { outcome, seconds, effort })
}

/// Unlike `decode`, it takes a verdict in any format's words, since it has itself given the solver this very problem.
fn outcome(answer: &str, task: &Task) -> Result<Result<Option<Named>, Reason>, Diagnostic> {
    let (answer, mut named) = (clean(answer), Named::default());
    match (reply::read(&Source::new(&answer))?, task) {
        (Reply::Unknown, _) => return Ok(Err(Reason::Incomplete)),
        (Reply::Unsatisfiable(_), _) => return Ok(Ok(None)),
        (Reply::Satisfiable(_, rest), Task::Clauses(cnf)) => {
            rest.numbered()?.check(cnf, |index| index as u32 + 1, cnf.var_count() as u32)?;
        }
        (Reply::Satisfiable(_, rest), Task::Script(script)) => {
            named = rest.named(script.constants().map(|(symbol, name, _)| (symbol, name)))?;
        }
    }
    Ok(Ok(Some(named)))
}
