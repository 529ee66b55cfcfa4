//! Solve a DIMACS file, list or count its models, or prove that it has none.

use std::{
    io::{self, Write},
    num::NonZeroUsize,
};

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{Count, count::Census};
use crate::{
    Budget, Diagnostic, Error, Reason,
    error::Halt,
    input::{Advice, limits::LISTED_MODELS, prose::counted},
    lab::{
        dimacs::{Dimacs, Truncation, projection},
        renumbered::Renumbered,
    },
    solver::{self, Found},
    validity::clause_core::minimal_clauses,
};

/// A formula in DIMACS.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = sat::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Request {
    /// The file's text.
    #[cfg_attr(feature = "serve", schema(required = true))]
    pub input: String,
    /// Whether to list the models.
    pub all: bool,
    /// Whether to count them.
    pub count: bool,
    /// Whether to find a minimal unsatisfiable set of the clauses, if there is no model.
    pub core: bool,
    /// The variables that matter, such as `1..64` or `1,3,10..20`. The default is all, or for `all` and `count`
    /// those of the file's `c p show` and `c ind` lines.
    pub project: Option<String>,
    /// Whether to solve the clauses as they stand, even if the file seems to be cut short.
    pub force: bool,
    /// The most models to list.
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub limit: Option<NonZeroUsize>,
    /// Seconds for the search.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request for one model.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// The answer. A model is a literal for each variable that matters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = sat::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// Whether there is a model, if that is known.
    pub satisfiable: Option<bool>,
    /// A model.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<Vec<i32>>,
    /// With `core`: clauses that conflict, and of which none can be dropped. They are numbered from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub core: Option<Vec<usize>>,
    /// With `all`: the models, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub models: Option<Vec<Vec<i32>>>,
    /// With `all` or `count`: how many were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    /// With `all` or `count`: whether there are no more than that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// Why the search ended early, unless that was the limit on models.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// What is wrong with the file, and whether a list was cut short.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

/// Solves the formula.
///
/// # Errors
///
/// If the input is not DIMACS, or `project` is not a list of its variables.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    answer(request, None, budget)
}

/// The same, and writes DRAT. That is a proof just if the formula turns out unsatisfiable.
///
/// # Errors
///
/// Those of [`run`], and of `proof`.
pub(crate) fn run_with_proof(
    request: &Request,
    proof: &mut dyn Write,
    budget: &Budget,
) -> Result<Answer, Error> {
    answer(request, Some(proof), budget)
}

fn answer(
    request: &Request,
    proof: Option<&mut dyn Write>,
    budget: &Budget,
) -> Result<Answer, Error> {
    let budget = budget.within_seconds(request.timeout);
    let counts = request.all || request.count;
    let mut answer = {
        let Census { models, count, complete, .. } = Census::pending(request.all, request.count);
        Answer { models, count, complete, ..Answer::default() }
    };
    let loaded = Dimacs::read(&request.input, Truncation::forced(request.force), &budget)
        .and_then(|file| Ok((file.cnf(&[], &budget).map_err(Error::Stopped)?, file)));
    let ((cnf, numbers), file) = match loaded {
        Err(Error::Stopped(reason)) => return Ok(Answer { reason: Some(reason), ..answer }),
        loaded => loaded?,
    };
    answer.notes = file.warnings.iter().map(|warning| warning.as_str().into()).collect();
    let shown = match (&request.project, &file.projection) {
        (Some(text), _) => projection(text, file.variables)?,
        (None, Some(projection)) if counts => {
            let projection = projection.clone()?;
            let variables = counted(projection.len(), "variable");
            answer.notes.push(
                format!("models are told apart by the {variables} of the file's projection").into(),
            );
            projection
        }
        (None, _) => (1..=file.variables).collect(),
    };
    let solved = match proof {
        None => solver::solve(&cnf, &budget),
        Some(out) => {
            let (solved, drat) = solver::prove(&cnf, &budget);
            let mut out = Renumbered { out, numbers: &numbers, number: 0 };
            drat.and_then(|drat| drat.map(|mut drat| io::copy(&mut drat, &mut out)).transpose())
                .map_err(|error| Diagnostic::new(format!("cannot write the proof: {error}")))?;
            solved.map_err(Halt::from)
        }
    };
    let searched = solved.and_then(|model| {
        answer.satisfiable = Some(model.is_some());
        let Some(model) = model else {
            answer.complete = counts.then_some(true);
            if request.core {
                match minimal_clauses(&cnf, &budget) {
                    Ok(core) => answer.core = Some(core.iter().map(|index| index + 1).collect()),
                    Err(Halt::Unknown(reason)) => {
                        answer.notes.push(format!("{reason} before a core was found").into())
                    }
                    Err(fault) => return Err(fault),
                }
            }
            return Ok(());
        };
        solver::check_model(&cnf, &model)?;
        let holds = |number: u32| numbers.binary_search(&number).is_ok_and(|index| model[index]);
        answer.model = Some(shown.iter().map(|&number| literal(number, holds(number))).collect());
        let limit = request.limit.map_or(LISTED_MODELS, usize::from);
        let census = Census::take(
            request.all.then_some(|| list(&file, &shown, limit, &budget)),
            request.count.then_some(|| count(&file, &shown, &budget)),
        )?;
        (answer.models, answer.count) = (census.models, census.count);
        (answer.complete, answer.reason) = (census.complete, census.reason);
        answer.notes.extend(census.notes);
        Ok(())
    });
    Ok(Answer { reason: Halt::settle(searched)?.err().or(answer.reason), ..answer })
}

fn literal(number: u32, holds: bool) -> i32 {
    if holds { number.cast_signed() } else { -number.cast_signed() }
}

fn list(
    file: &Dimacs,
    shown: &[u32],
    limit: usize,
    budget: &Budget,
) -> Result<Found<Vec<Vec<i32>>>, Halt> {
    let cnf = file.cnf(shown, budget)?.0;
    let mut found = solver::list(&cnf, shown.len(), limit, budget, |model| {
        solver::check_model(&cnf, model)?;
        Ok(shown.iter().zip(model).map(|(&number, &holds)| literal(number, holds)).collect())
    })?;
    if found.complete {
        found.value.sort_unstable();
    }
    Ok(found)
}

fn count(file: &Dimacs, shown: &[u32], budget: &Budget) -> Result<Found<BigUint>, Halt> {
    let used = file.used();
    let bound: Vec<u32> =
        shown.iter().copied().filter(|number| used.binary_search(number).is_ok()).collect();
    // Each variable that is in no clause doubles the count.
    let (cnf, free) = (file.cnf(&bound, budget)?.0, shown.len() - bound.len());
    let is_whole = bound.len() == used.len();
    let found = solver::count(&cnf, bound.len(), is_whole, budget, |model| {
        Ok(solver::check_model(&cnf, model)?)
    })?;
    Ok(Found { value: found.value << free, ..found })
}
