//! Problems whose solutions are lists of small numbers, and the back ends that search for them.

use std::{fmt, time::Duration};

use clap::ValueEnum;
use serde::Serialize;

use crate::{
    Budget, Diagnostic, Error, Reason,
    error::Halt,
    input::{Mention, advice, choice, choice::deserialize_by_name},
    problem::Problem,
    solver::Models,
};

/// How long z3 gets when another back end is waiting to take over.
const Z3_PATIENCE: Duration = Duration::from_secs(1);

/// A way to solve a puzzle. All give the same verdicts and counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Backend {
    /// z3 to solve one puzzle, and the fastest for all else.
    ///
    /// No answer names it.
    #[default]
    Auto,
    /// Integer constraints on z3.
    ///
    /// It needs the feature `z3`.
    Z3,
    /// Clauses on a SAT solver.
    Sat,
    /// A search that is written for the puzzle.
    Native,
}

deserialize_by_name!(Backend);

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&choice::name(self))
    }
}

impl Backend {
    pub(crate) fn check_built_in(self) -> Result<(), Diagnostic> {
        if self != Self::Z3 || cfg!(feature = "z3") {
            return Ok(());
        }
        Err(Diagnostic::new("this build of tollens has no z3").hint(
            advice!["install the z3 library (on Debian, `apt install libz3-dev pkg-config`) and build again, or use ", Mention::setting("backend", "sat"), " or ", Mention::setting("backend", "native")],
        ))
    }

    /// The back ends to try in turn: `automatic`, unless this is one in particular.
    pub(crate) fn plan(self, automatic: &'static [Self]) -> &'static [Self] {
        match self {
            Self::Auto if cfg!(feature = "z3") => automatic,
            Self::Auto => automatic.strip_prefix(&[Self::Z3]).unwrap_or(automatic),
            Self::Z3 => &[Self::Z3],
            Self::Sat => &[Self::Sat],
            Self::Native => &[Self::Native],
        }
    }
}

/// Takes a solution, and says whether to look for more.
pub(crate) type Visit<'a> = &'a mut (dyn FnMut(&[u8]) -> bool + Send);

/// The script's first constants are the unknowns, and all its constants have small bounds. The CNF's first variables say, for each unknown
/// in turn, whether it has each of the values.
pub(crate) trait Puzzle: Problem + Sync {
    fn unknowns(&self) -> usize;

    /// The values that an unknown can take.
    fn values(&self) -> std::ops::RangeInclusive<u8>;

    /// Evaluates a solution against the puzzle as it was written, with no solver's help.
    fn is_solution(&self, values: &[u8]) -> bool;

    /// With `may_give_up`, a search that makes no headway ends as [`Reason::Incomplete`].
    fn search_natively(
        &self,
        may_give_up: bool,
        budget: &Budget,
        visit: Visit<'_>,
    ) -> Result<(), Halt>;

    /// The unknowns' values in a model of the CNF, unchecked.
    fn read_model(&self, model: &[bool]) -> Vec<u8> {
        let choices = model.chunks(self.values().len()).take(self.unknowns());
        choices
            .map(|choice| {
                self.values().zip(choice).find(|pair| *pair.1).map_or(u8::MAX, |pair| pair.0)
            })
            .collect()
    }

    /// [`Problem::read`], given each unknown's value.
    fn accept(&self, values: impl Iterator<Item = Option<usize>>) -> Option<Vec<usize>> {
        let values: Vec<u8> = values.map(|value| value?.try_into().ok()).collect::<Option<_>>()?;
        self.is_solution(&values).then(|| values.into_iter().map(usize::from).collect())
    }

    fn checked(&self, values: Vec<u8>) -> Result<Vec<u8>, Halt> {
        if self.is_solution(&values) {
            Ok(values)
        } else {
            Err(Halt::Fault("a solution does not solve the puzzle"))
        }
    }
}

/// What a back end found.
pub(crate) struct Search<T> {
    pub found: T,
    pub backend: Backend,
    /// Why it ended before it had found all that was asked for.
    pub reason: Option<Reason>,
}

/// Up to `limit` solutions, each checked.
pub(crate) fn solutions(
    puzzle: &impl Puzzle,
    plan: &[Backend],
    limit: usize,
    budget: &Budget,
) -> Result<Search<Vec<Vec<u8>>>, Error> {
    let collect = |found: &mut Vec<Vec<u8>>, values: &[u8]| {
        found.push(values.to_vec());
        found.len() < limit
    };
    let search = follow(puzzle, plan, budget, collect)?;
    // Whether z3 answers in time varies, so it must not be the one to choose among solutions.
    if search.backend == Backend::Z3 && search.found.len() > 1 && plan.len() > 1 {
        return solutions(puzzle, &plan[1..], limit, budget);
    }
    if search.found.iter().all(|values| puzzle.is_solution(values)) {
        Ok(search)
    } else {
        Err(Error::Internal("a solution does not solve the puzzle"))
    }
}

/// The number of solutions, or `limit` if there are as many.
pub(crate) fn count(
    puzzle: &impl Puzzle,
    plan: &[Backend],
    limit: u64,
    budget: &Budget,
) -> Result<Search<u64>, Error> {
    follow(puzzle, plan, budget, |count: &mut u64, _| {
        *count += 1;
        *count < limit
    })
}

/// Tries the back ends in turn. Each but the last gives way if it is slow.
fn follow<T: Default + Send>(
    puzzle: &impl Puzzle,
    plan: &[Backend],
    budget: &Budget,
    take: impl Fn(&mut T, &[u8]) -> bool + Sync,
) -> Result<Search<T>, Error> {
    let (backend, has_successor) = (plan[0], plan.len() > 1);
    let mut found = T::default();
    let visit: Visit<'_> = &mut |values| take(&mut found, values);
    let ended = match backend {
        Backend::Z3 if has_successor => by_z3(puzzle, &budget.half().within(Z3_PATIENCE), visit),
        Backend::Z3 => by_z3(puzzle, budget, visit),
        Backend::Sat => by_sat(puzzle, budget, visit),
        Backend::Native | Backend::Auto => puzzle.search_natively(has_successor, budget, visit),
    };
    let reason = Halt::settle(ended)?.err();
    if reason.is_some() && has_successor && budget.check().is_ok() {
        return follow(puzzle, &plan[1..], budget, take);
    }
    Ok(Search { found, backend, reason })
}

fn by_sat(puzzle: &impl Puzzle, budget: &Budget, visit: Visit<'_>) -> Result<(), Halt> {
    let cnf = puzzle.cnf(budget)?;
    let mut models = Models::new(&cnf, puzzle.unknowns() * puzzle.values().len(), budget)?;
    while let Some(model) = models.next()? {
        if !visit(&puzzle.checked(puzzle.read_model(&model))?) {
            break;
        }
    }
    Ok(())
}

#[cfg(feature = "z3")]
fn by_z3(puzzle: &impl Puzzle, budget: &Budget, visit: Visit<'_>) -> Result<(), Halt> {
    crate::solver::z3::solutions(
        &puzzle.script(&crate::problem::Plan::default()),
        puzzle.unknowns(),
        budget,
        visit,
    )
}

#[cfg(not(feature = "z3"))]
fn by_z3(_: &impl Puzzle, _: &Budget, _: Visit<'_>) -> Result<(), Halt> {
    Err(Halt::Fault("z3 was chosen but is not built in"))
}
