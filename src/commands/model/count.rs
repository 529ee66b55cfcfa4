//! Count a model's solutions.

use std::{num::NonZeroU64, ops::ControlFlow};

use serde::{Deserialize, Serialize};

use super::{Encodings, searching::search};
use crate::{
    Budget, Error, Reason,
    commands::cutoff::Counted,
    flatzinc::{self, Goal, search::Aim},
    input::Advice,
};

/// A model whose solutions are to be counted.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = model::count::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The model, in FlatZinc.
    #[cfg_attr(feature = "serve", schema(required = true))]
    pub input: String,
    /// How to encode it.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub encodings: Encodings,
    /// Where to stop counting. The default is a hundred million.
    #[cfg_attr(feature = "serve", schema(value_type = Option<u64>, minimum = 1))]
    pub limit: Option<NonZeroU64>,
    /// Seconds for the search.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// The number of solutions that differ in the output variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = model::count::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// How many were found.
    pub count: u64,
    /// Whether there are no more than that.
    pub complete: bool,
    /// Why the search ended early, unless that was the limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// What bears on the count.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

/// Counts the solutions one by one, and checks each.
///
/// # Errors
///
/// If the model cannot be read, or an encoding is unknown or too large.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    let program = flatzinc::read(&request.input)?;
    let (wanted, mut found) = (Counted::wanted(request.limit), 0);
    let mut visit = |_: &[i64]| {
        found += 1;
        if found == wanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let mut searched = search(
        &program,
        Aim::Each,
        &request.encodings,
        &budget.within_seconds(request.timeout),
        &mut visit,
    )?;
    let Counted { count, complete, reason, note } =
        Counted::new(found, searched.reason, request.limit);
    searched.notes.extend(note);
    if program.goal != Goal::Satisfy {
        searched.notes.push("every solution is counted, and not only the best".into());
    }
    Ok(Answer { count, complete, reason, notes: searched.notes })
}
