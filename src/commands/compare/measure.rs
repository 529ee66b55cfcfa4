//! Timing an encoding, and a solver on it.

use std::{num::NonZeroUsize, time::Instant};

use tollens_encodings::{Cnf, Part, TooLarge};

use super::{
    Effort, Request, Row, Verdict,
    lineup::{Case, Entrant},
    metric::median,
};
use crate::{
    Budget, Error, Reason,
    input::limits::COMPARING_SECONDS,
    lab::{decode::false_model, instance::Instance},
    problem::{EncodeError, Problem},
    solver::{Engine, Format, Task},
};

pub(super) struct Encoded {
    task: Result<Task, Reason>,
    pub too_large: Option<TooLarge>,
    /// All that is known before a solver has run.
    row: Row,
}

impl Encoded {
    /// The kinds of constraint that have been encoded, if there are clauses.
    pub fn parts(&self) -> Option<&[Part]> {
        if let Ok(Task::Clauses(cnf)) = &self.task { Some(cnf.parts()) } else { None }
    }

    /// The row of a solver that gave no answer, or a false one.
    pub fn failed(&self, solver: &str) -> Row {
        Row { solver: solver.into(), reason: Some(Reason::Incomplete), ..self.row.clone() }
    }
}

impl Request {
    fn runs(&self) -> usize {
        self.repeat.map_or(1, NonZeroUsize::get)
    }

    fn seconds(&self) -> f64 {
        self.timeout.unwrap_or(COMPARING_SECONDS)
    }
}

pub(super) fn encode(
    request: &Request,
    case: &Case,
    index: usize,
    entrant: &Entrant,
    budget: &Budget,
) -> Result<Encoded, Error> {
    let (mut times, mut variables) = (Vec::new(), None);
    let task = match (entrant, &case.instance) {
        (Entrant::Own(_, files), _) => {
            variables = Some(files[index].variables as usize);
            let budget = budget.within_seconds(Some(request.seconds()));
            files[index].cnf(&[], &budget).map(|(cnf, _)| Task::Clauses(cnf)).map_err(Into::into)
        }
        (Entrant::Ours(_), None) => return Err(Error::Internal("an encoding has no problem")),
        (Entrant::Ours(recipe), Some(instance)) => loop {
            let (start, budget) = (Instant::now(), budget.within_seconds(Some(request.seconds())));
            let task = instance.with_problem(|problem: &dyn Problem| {
                budget.check()?;
                let mut cnf = Cnf::unnamed();
                match recipe.format {
                    Format::Smtlib | Format::Tptp => Ok(Task::Script(problem.script(&recipe.plan))),
                    Format::Dimacs => {
                        problem.encode(&mut cnf, &recipe.plan, &budget).map(|()| Task::Clauses(cnf))
                    }
                }
            })?;
            times.extend(task.is_ok().then(|| start.elapsed().as_secs_f64()));
            if task.is_err() || times.len() == request.runs() {
                break task;
            }
        },
    };
    let (own_variables, clauses, literals) = match &task {
        Ok(Task::Clauses(cnf)) => {
            (Some(cnf.var_count()), Some(cnf.clauses().len()), Some(cnf.literal_count()))
        }
        Ok(Task::Script(script)) => (Some(script.symbols().count()), None, None),
        Err(_) => (None, None, None),
    };
    let row = Row {
        instance: case.name.clone(),
        n: case.n,
        ratio: case.instance.as_ref().and_then(Instance::ratio),
        encoding: entrant.label().into(),
        solver: String::new(),
        verdict: Verdict::Unknown,
        variables: variables.or(own_variables),
        clauses,
        literals,
        encode_seconds: median(times),
        solve_seconds: None,
        effort: Effort::default(),
        reason: None,
    };
    let too_large =
        if let Err(EncodeError::TooLarge(too_large)) = task { Some(too_large) } else { None };
    Ok(Encoded { task: task.map_err(EncodeError::reason), too_large, row })
}

pub(super) fn solve(
    request: &Request,
    case: &Case,
    encoded: &Encoded,
    name: &str,
    engine: &Engine,
    budget: &Budget,
) -> Result<Row, Error> {
    let mut row = Row { solver: name.into(), ..encoded.row.clone() };
    let task = match &encoded.task {
        Ok(task) => task,
        Err(reason) => return Ok(Row { reason: Some(*reason), ..row }),
    };
    let place = format!("`{name}` on `{}` of {}", row.encoding, case.name);
    let mut times = Vec::new();
    while times.len() < request.runs() {
        let run =
            engine.run(task, request.seconds(), budget).map_err(|error| error.within(&place))?;
        row.effort = run.effort;
        row.verdict = match (run.outcome, task, &case.instance) {
            (Err(reason), ..) => {
                return Ok(Row {
                    verdict: Verdict::Unknown,
                    reason: Some(reason),
                    solve_seconds: Some(run.seconds),
                    ..row
                });
            }
            (Ok(None), ..) => Verdict::Unsat,
            (Ok(Some(model)), Task::Script(_), Some(instance))
                if instance.with_problem(|problem| problem.read(&model))?.is_none() =>
            {
                return Err(false_model().within(&place).into());
            }
            (Ok(Some(_)), ..) => Verdict::Sat,
        };
        times.push(run.seconds);
    }
    Ok(Row { solve_seconds: median(times), ..row })
}
