//! Make Sudoku that have exactly one solution.

use std::num::{NonZeroU64, NonZeroUsize};

use serde::{Deserialize, Serialize};

use super::{Options, Shape, collection::Workers};
pub use crate::sudoku::generate::Symmetry;
use crate::{
    Backend, Budget, Diagnostic, Error, Reason,
    commands::answers::or_failure,
    error::Halt,
    input::{limits::GENERATING_SECONDS, prose::listed},
    sudoku::{
        SIDES, Symbols,
        generate::{Clues, Recipe, generate},
    },
};

/// Puzzles to make. The same request gives the same puzzles in every release.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = sudoku::generate::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The seed for the random choices. The service draws one if there is none.
    #[cfg_attr(feature = "serve", schema(value_type = Option<u64>, default = json!(null)))]
    pub seed: u64,
    /// The cells in a row. The default is 9, or what the boxes make it.
    pub size: Option<usize>,
    /// What kind of Sudoku.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub options: Options,
    /// The exact number of clues. The default is as few as come easily.
    pub clues: Option<usize>,
    /// How the places of the clues repeat.
    pub symmetry: Symmetry,
    /// How many puzzles. The default is one.
    #[cfg_attr(feature = "serve", schema(value_type = Option<u64>, minimum = 1))]
    #[serde(alias = "count")]
    pub number: Option<NonZeroU64>,
    /// What proves uniqueness. The puzzles do not depend on it.
    pub backend: Backend,
    /// How many threads to use. The default is one for each core.
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub threads: Option<NonZeroUsize>,
    /// Seconds for each puzzle. The default is 60.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request for one 9x9 puzzle.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

/// One new puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = sudoku::generate::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// The puzzle, unless the search ended first.
    pub puzzle: Option<String>,
    /// Its only solution.
    pub solution: Option<String>,
    /// Its number of clues.
    pub clues: Option<usize>,
    /// The shape of its boxes.
    #[serde(rename = "box")]
    pub boxes: Shape,
    /// The request's seed.
    pub seed: u64,
    /// Why the search ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// Makes the puzzles. They do not depend on the number of threads.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    or_failure(
        settings(request)
            .map_err(Error::from)
            .map(|(boxes, clues)| puzzles(request, boxes, clues, budget)),
    )
}

fn puzzles<'a>(
    request: &'a Request,
    boxes: Shape,
    clues: Clues,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    let recipe = Recipe {
        shape: boxes,
        symmetry: request.symmetry,
        clues,
        seed: request.seed,
        backend: request.backend,
    };
    let mut indices = 0..request.number.map_or(1, u64::from);
    let mut workers = Workers::new(request.threads);
    let batches = std::iter::from_fn(move || {
        if indices.is_empty() {
            return None;
        }
        Some(workers.map(indices.by_ref().take(workers.batch).collect(), |index| {
            let budget = budget.within_seconds(request.timeout).or_seconds(GENERATING_SECONDS);
            let made = Halt::settle(generate(recipe, index, &budget))?;
            let (reason, made) = (made.as_ref().err().copied(), made.ok());
            Ok(Answer {
                puzzle: made.as_ref().map(|made| Symbols::USUAL.line(&made.puzzle.cells)),
                solution: made.as_ref().map(|made| Symbols::USUAL.line(&made.solution)),
                clues: made.map(|made| made.puzzle.givens().count()),
                boxes,
                seed: request.seed,
                reason,
            })
        }))
    });
    batches.flatten()
}

fn settings(request: &Request) -> Result<(Shape, Clues), Diagnostic> {
    request.backend.check_built_in()?;
    let side = request.size.or(request.options.boxes.map(Shape::side)).unwrap_or(9);
    let shape = request
        .options
        .boxes
        .or(Shape::usual(side))
        .filter(|shape| shape.side() == side)
        .ok_or_else(|| {
        Diagnostic::new(format!("there is no {side}x{side} grid with such boxes"))
            .hint(format!("the sizes are {}", listed(SIDES)))
    })?;
    // The least numbers of clues are proved up to 9x9. Beyond that, all values but one must appear.
    // Below the defaults for the two largest sizes, proving uniqueness takes far longer.
    let (least, default) = match side {
        4 => (4, 0),
        6 => (8, 0),
        9 => (17, 0),
        12 => (11, 0),
        16 => (15, 104),
        _ => (24, 310),
    };
    let Some(clues) = request.clues else { return Ok((shape, Clues::DownTo(default))) };
    if !(least..=shape.cells()).contains(&clues) {
        let error =
            Diagnostic::new(format!("no {side}x{side} puzzle with one solution has {clues} clues"));
        return Err(error.hint(format!("ask for {least} to {}", shape.cells())));
    }
    let mut possible = vec![true];
    for orbit in request.symmetry.orbits(side) {
        let with_orbit =
            |count: usize| count.checked_sub(orbit.len()).is_some_and(|rest| possible[rest]);
        possible = (0..possible.len() + orbit.len())
            .map(|count| possible.get(count) == Some(&true) || with_orbit(count))
            .collect();
    }
    if let Some(next) =
        (clues..possible.len()).find(|&count| possible[count]).filter(|&next| next != clues)
    {
        return Err(Diagnostic::new(format!("{clues} clues cannot have that symmetry"))
            .hint(format!("ask for {next}")));
    }
    Ok((shape, Clues::Exactly(clues)))
}
