//! Solve cryptarithms, and prove whether the solution is the only one.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::Options;
use crate::{
    Backend, Budget, ByName, Error, Reason,
    commands::{Status, cutoff},
    crypt::{Cryptarithm, explain, stacked},
    input::{
        Advice,
        limits::{LISTED_MODELS, POWER_BITS},
        prose::grouped,
    },
    puzzle,
    solver::Listing,
};

/// Each letter's digit, in the order in which the letters first appear.
pub type Solution = ByName<u8>;

/// Puzzles to solve.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = crypt::solve::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// One puzzle, or several on separate lines.
    #[cfg_attr(feature = "serve", schema(required = true))]
    pub input: String,
    /// How to read them.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub options: Options,
    /// Whether to list the solutions.
    pub all: bool,
    /// The most solutions to list.
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub limit: Option<NonZeroUsize>,
    /// How to solve.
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

/// The answer for one puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = crypt::solve::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// How many solutions it has.
    pub status: Status,
    /// A solution, if one was found.
    #[cfg_attr(feature = "serve", schema(value_type = Option<HashMap<String, u8>>))]
    pub solution: Option<Solution>,
    /// With `all`: the solutions, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "serve", schema(value_type = Option<Vec<HashMap<String, u8>>>))]
    pub solutions: Option<Vec<Solution>>,
    /// With `all`: whether there are no more than those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// The puzzle with digits for its letters, for each solution that was found. Digits beyond 9 are
    /// small letters.
    pub solved: Vec<String>,
    /// Why there is no solution, if the cause is plain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Advice>,
    /// The back end that answered.
    pub backend: Backend,
    /// Why the search ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The puzzle as it was read, on one line.
    pub puzzle: String,
    /// If it can be set out in columns, the sign and the word of each row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<[String; 2]>>,
    /// Its base.
    pub base: u8,
    /// The line on which it starts.
    pub line: usize,
    /// Its title, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// How doubtful text was read, and whether the list was cut short.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

/// Solves each puzzle of the input, in order. One that cannot be read does not stop the rest.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    super::puzzles(&request.input, request.options, request.backend).map(move |item| {
        let (puzzle, is_alone) = item?;
        answer(&puzzle, is_alone, request, &budget.within_seconds(request.timeout))
    })
}

fn answer(
    puzzle: &Cryptarithm,
    is_alone: bool,
    request: &Request,
    budget: &Budget,
) -> Result<Answer, Error> {
    let written = puzzle.written();
    // Without `all`, two solutions show that there are several.
    let limit = if request.all { request.limit.map_or(LISTED_MODELS, usize::from) } else { 2 };
    let mut listing = Listing::new(limit, written.len());
    let plan = super::plan(puzzle, request.backend, is_alone && !request.all);
    let mut search = puzzle::solutions(
        &puzzle.prepare(plan)?,
        plan,
        if request.all { listing.wanted() } else { limit },
        budget,
    )?;
    let status = Status::of(&search);

    let mut notes: Vec<Advice> = puzzle.notes.iter().cloned().collect();
    _ = search.found.drain(..).try_for_each(|digits| listing.offer(digits));
    let Listing { items: mut found, is_cut, .. } = listing;
    notes.extend(is_cut.then(|| cutoff::of_list(found.len(), "solution")));
    if search.reason == Some(Reason::Memory) && search.backend == Backend::Native {
        notes.push(
            format!("its powers have more than the limit of {} bits", grouped(POWER_BITS)).into(),
        );
    }
    found.sort_unstable();
    let letters: Solution = puzzle.letters.iter().map(|letter| (letter, 0)).collect();
    let solution = |digits: &Vec<u8>| letters.with_values(digits.iter().copied());
    Ok(Answer {
        status,
        solution: found.first().map(solution),
        solutions: request.all.then(|| found.iter().map(solution).collect()),
        complete: request.all.then_some(!is_cut && search.reason.is_none()),
        solved: found.iter().map(|digits| puzzle.solved(digits)).collect(),
        cause: (status == Status::None).then(|| explain::why_unsolvable(puzzle, budget)).flatten(),
        backend: search.backend,
        reason: search.reason,
        rows: stacked::rows(&written)
            .map(|rows| rows.iter().map(|row| row.map(String::from)).collect()),
        puzzle: written,
        base: puzzle.base,
        line: puzzle.line,
        title: puzzle.title.clone(),
        notes,
    })
}
