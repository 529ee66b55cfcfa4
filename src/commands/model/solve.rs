//! Find a model's solution, all of them, or the best.

use std::{num::NonZeroUsize, ops::ControlFlow};

use serde::{Deserialize, Serialize};

use super::{Encodings, searching::search};
use crate::{
    Budget, Error, Reason,
    commands::cutoff,
    flatzinc::{self, Goal, Solution, search::Aim},
    input::{Advice, limits::LISTED_MODELS},
    solver::Listing,
};

/// A model to solve.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = model::solve::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The model, in FlatZinc.
    #[cfg_attr(feature = "serve", schema(required = true))]
    pub input: String,
    /// How to encode it.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub encodings: Encodings,
    /// Whether to list every solution; or with an objective, each that is better than the one before.
    pub all: bool,
    /// The most solutions to list. The default is 100,000.
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub limit: Option<NonZeroUsize>,
    /// Seconds for the search.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// What is known of a model's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = model::solve::Status))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It has this one. If there is an objective, it may have a better one.
    Solved,
    /// It has this one, and none that is better.
    Optimal,
    /// It has none.
    None,
    /// The search ended before it found one.
    Unknown,
}

/// What the search found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = model::solve::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// What is known.
    pub status: Status,
    /// A solution, which has been checked. With an objective, it is the best that was found.
    pub solution: Option<Solution>,
    /// Its objective, if the model has one.
    pub objective: Option<i64>,
    /// Those that `all` asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<Solution>>,
    /// Whether that list has them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// Why the search ended early, unless that was the limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// What bears on the answer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

impl Answer {
    pub(crate) fn unknown(reason: Option<Reason>) -> Self {
        Self {
            status: Status::Unknown,
            solution: None,
            objective: None,
            solutions: None,
            complete: None,
            reason,
            notes: Vec::new(),
        }
    }

    /// What another solver found.
    pub(crate) fn decoded(
        is_satisfiable: Option<bool>,
        found: Option<(Solution, Option<i64>)>,
    ) -> Self {
        let status = is_satisfiable
            .map_or(Status::Unknown, |is| if is { Status::Solved } else { Status::None });
        let (solution, objective) = found.unzip();
        Self { status, solution, objective: objective.flatten(), ..Self::unknown(None) }
    }
}

/// Solves the model.
///
/// # Errors
///
/// If it cannot be read, or an encoding is unknown or too large.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    run_watched(request, budget, &mut |_| {})
}

/// The same, and tells `watch` the objective of each solution as soon as that is found.
pub(crate) fn run_watched(
    request: &Request,
    budget: &Budget,
    watch: &mut dyn FnMut(Option<i64>),
) -> Result<Answer, Error> {
    let limit = request.limit.map_or(LISTED_MODELS, usize::from);
    let mut listing = None;
    let mut answer = stream(request, budget, &mut |solution, objective| {
        watch(objective);
        if !request.all {
            return ControlFlow::Continue(());
        }
        let listing = listing.get_or_insert_with(|| Listing::new(limit, solution.width));
        listing.offer((solution.clone(), objective))
    })?;
    let (listed, is_cut) = listing.map_or((Vec::new(), false), |own| (own.items, own.is_cut));
    if is_cut {
        answer.notes.push(cutoff::of_list(listed.len(), "solution"));
        // The better solution that had no room is no part of the answer.
        if let Some((best, objective @ Some(_))) = listed.last() {
            (answer.solution, answer.objective) = (Some(best.clone()), *objective);
        }
    }
    let solutions = listed.into_iter().map(|(solution, _)| solution);
    Ok(Answer { solutions: request.all.then(|| solutions.collect()), ..answer })
}

/// Hands each solution with its objective to `take`, which can end the search, and keeps no list.
pub(crate) fn stream(
    request: &Request,
    budget: &Budget,
    take: &mut dyn FnMut(&Solution, Option<i64>) -> ControlFlow<()>,
) -> Result<Answer, Error> {
    let program = flatzinc::read(&request.input)?;
    let aim = match program.goal {
        Goal::Satisfy if request.all => Aim::Each,
        Goal::Satisfy => Aim::One,
        _ => Aim::Best,
    };
    let mut answer = Answer::unknown(None);
    let mut visit = |values: &[i64]| {
        let (solution, objective) = (program.solution(values), program.objective_value(values));
        let flow = take(&solution, objective);
        if aim == Aim::Best || answer.solution.is_none() {
            (answer.solution, answer.objective) = (Some(solution), objective);
        }
        flow
    };
    let searched = search(
        &program,
        aim,
        &request.encodings,
        &budget.within_seconds(request.timeout),
        &mut visit,
    )?;
    let status = match (&answer.solution, searched.is_exhausted) {
        (Some(_), true) if aim == Aim::Best => Status::Optimal,
        (Some(_), _) => Status::Solved,
        (None, true) => Status::None,
        (None, false) => Status::Unknown,
    };
    let complete = request.all.then_some(searched.is_exhausted);
    Ok(Answer { status, complete, reason: searched.reason, notes: searched.notes, ..answer })
}
