//! Count the solutions of Sudoku.

use std::num::{NonZeroU64, NonZeroUsize};

use serde::Deserialize;

use super::{
    Options,
    collection::{self, Job, Setup},
};
use crate::{
    Backend, Budget, Error,
    commands::{Tally, cutoff::Counted},
    input::Advice,
    sudoku::{Entry, automatic, count::count},
};

/// Puzzles whose solutions are to be counted.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = sudoku::count::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// One puzzle or many, in any layout.
    #[cfg_attr(feature = "serve", schema(required = true))]
    pub input: String,
    /// Where to stop counting. The default is a hundred million.
    #[cfg_attr(feature = "serve", schema(value_type = Option<u64>, minimum = 1))]
    pub limit: Option<NonZeroU64>,
    /// What kind of Sudoku.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub options: Options,
    /// How to count.
    pub backend: Backend,
    /// How many threads to use. The default is one for each core.
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub threads: Option<NonZeroUsize>,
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
    collection::run(request, &request.input, budget)
}

impl Job for Request {
    type Answer = Tally;

    fn setup(&self) -> Setup {
        Setup { options: self.options, backend: self.backend, threads: self.threads }
    }

    fn answer(&self, entry: Entry, _: bool, budget: &Budget) -> Result<Tally, Error> {
        let plan = self.backend.plan(automatic(entry.grid.shape, false));
        let search = count(
            &entry.grid,
            plan,
            Counted::wanted(self.limit),
            &budget.within_seconds(self.timeout),
        )?;
        let mut tally =
            Tally::new(&search, self.limit, entry.symbols.line(&entry.grid.cells), entry.line);
        tally.title = entry.title;
        tally.notes.extend(entry.note.map(Advice::from));
        Ok(tally)
    }
}
