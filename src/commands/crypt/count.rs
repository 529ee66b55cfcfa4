//! Count the solutions of cryptarithms.

use std::num::NonZeroU64;

use serde::Deserialize;

use super::Options;
use crate::{
    Backend, Budget, Error,
    commands::{Tally, cutoff::Counted},
    puzzle,
};

/// Puzzles whose solutions are to be counted.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = crypt::count::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// One puzzle, or several on separate lines.
    #[cfg_attr(feature = "serve", schema(required = true))]
    pub input: String,
    /// How to read them.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub options: Options,
    /// Where to stop counting. The default is a hundred million.
    #[cfg_attr(feature = "serve", schema(value_type = Option<u64>, minimum = 1))]
    pub limit: Option<NonZeroU64>,
    /// How to count.
    pub backend: Backend,
    /// Seconds for each puzzle.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// Counts for each puzzle of the input, in order. One that cannot be read does not stop the rest.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Tally, Error>> + 'a {
    super::puzzles(&request.input, request.options, request.backend).map(move |item| {
        let (puzzle, _) = item?;
        let plan = super::plan(&puzzle, request.backend, false);
        let search = puzzle::count(
            &puzzle.prepare(plan)?,
            plan,
            Counted::wanted(request.limit),
            &budget.within_seconds(request.timeout),
        )?;
        let mut tally = Tally::new(&search, request.limit, puzzle.written(), puzzle.line);
        tally.title = puzzle.title;
        tally.notes.extend(puzzle.notes);
        Ok(tally)
    })
}
