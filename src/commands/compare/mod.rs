//! Run encodings against solvers, and measure both.

mod figure;
mod lineup;
mod measure;
mod metric;
mod request;
mod summary;

use serde::Serialize;

use self::lineup::Lineup;
use crate::{
    Budget, Diagnostic, Error, Reason,
    input::{Advice, prose::listed},
};

pub use self::request::{File, Own, Request, Shape};
pub(crate) use self::{metric::Metric, summary::Summary};
pub use crate::solver::Effort;

/// What a solver said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = compare::Verdict))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// There is a model, which has been checked.
    Sat,
    /// There is none.
    Unsat,
    /// Nothing.
    Unknown,
}

/// One encoding of one problem on one solver.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = compare::Row))]
#[non_exhaustive]
pub struct Row {
    /// The problem's name.
    pub instance: String,
    /// In a family, the size that a sweep varies. For the user's own files, the last number in the name.
    pub n: Option<usize>,
    /// The encoding.
    pub encoding: String,
    /// The solver.
    pub solver: String,
    /// What it said.
    pub verdict: Verdict,
    /// The variables, or an SMT script's constants.
    pub variables: Option<usize>,
    /// The clauses.
    pub clauses: Option<usize>,
    /// The literals in them.
    pub literals: Option<usize>,
    /// The time for encoding.
    pub encode_seconds: Option<f64>,
    /// The time for loading and solving, or until the solver was stopped.
    pub solve_seconds: Option<f64>,
    /// What the solver did.
    #[serde(flatten)]
    pub effort: Effort,
    /// Why the verdict is unknown. `memory` is also for an encoding that would be too large.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

impl Row {
    /// The verdict in a word or two, or why there is none.
    pub(crate) fn outcome(&self) -> &'static str {
        match (self.verdict, self.reason) {
            (Verdict::Sat, _) => "sat",
            (Verdict::Unsat, _) => "unsat",
            (_, Some(Reason::Timeout)) => "time-out",
            (_, Some(Reason::Memory)) => "too large",
            _ => "unknown",
        }
    }
}

/// The measurements.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = compare::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// What was compared.
    pub title: String,
    /// What kind of comparison it is.
    pub shape: Shape,
    /// A row for each problem, encoding and solver, in that order.
    pub rows: Vec<Row>,
    /// Each problem on which verdicts differ, in a sentence. An encoding or a solver is then wrong.
    pub disagreements: Vec<String>,
    /// The problems that could not be read, and each solver's first failure.
    #[serde(skip)]
    pub errors: Vec<Diagnostic>,
    /// How doubtful text was read, and which encodings were too large.
    pub notes: Vec<Advice>,
}

impl Answer {
    /// The disagreements, as errors.
    pub(crate) fn objections(&self) -> impl Iterator<Item = Diagnostic> {
        let hint = "an encoding or a solver is wrong, or the files are not of the same problem";
        self.disagreements.iter().map(move |disagreement| Diagnostic::new(disagreement).hint(hint))
    }
}

/// Runs every encoding of every problem on every solver, one at a time.
///
/// # Errors
///
/// If no problem can be read, or an encoding or a solver is unknown.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    run_watched(request, budget, &mut |_, _| {})
}

/// The same, and tells `watch` before each run how many have been made, and how many there are.
///
/// # Errors
///
/// Those of [`run`].
pub(crate) fn run_watched(
    request: &Request,
    budget: &Budget,
    watch: &mut dyn FnMut(usize, usize),
) -> Result<Answer, Error> {
    let lineup = Lineup::new(request)?;
    let (title, shape, notes) = (lineup.title.clone(), lineup.shape, lineup.notes.clone());
    let mut answer = Answer {
        title,
        shape,
        rows: Vec::new(),
        disagreements: Vec::new(),
        errors: lineup.errors.clone(),
        notes,
    };
    let total = lineup.cases.len()
        * lineup.entrants.iter().map(|entrant| lineup.solvers_for(entrant).count()).sum::<usize>();
    let mut failed = std::collections::BTreeSet::new();
    for (index, case) in lineup.cases.iter().enumerate() {
        let first = answer.rows.len();
        for entrant in &lineup.entrants {
            let encoded = measure::encode(request, case, index, entrant, budget)?;
            answer.notes.extend(
                encoded.too_large.iter().map(|too_large| {
                    format!("{}: {too_large}, so it was not run", case.name).into()
                }),
            );
            for (name, engine) in lineup.solvers_for(entrant) {
                watch(answer.rows.len(), total);
                let solve = || measure::solve(request, case, &encoded, name, engine, budget);
                let mut solved = solve();
                // A solver's first run pays for cold caches.
                let is_first = answer.rows.iter().all(|row| row.solver != name);
                if is_first
                    && solved
                        .as_ref()
                        .is_ok_and(|row| row.solve_seconds.is_some_and(|seconds| seconds < 0.05))
                {
                    solved = solve();
                }
                answer.rows.push(match solved {
                    Err(Error::Input(error)) => {
                        answer.errors.extend(failed.insert(name).then_some(error));
                        encoded.failed(name)
                    }
                    solved => solved?,
                });
            }
        }
        let saying = |verdict| {
            let rows = answer.rows[first..].iter().filter(|row| row.verdict == verdict);
            listed(rows.map(|row| format!("{} on {}", row.encoding, row.solver)))
        };
        let (sat, unsat) = (saying(Verdict::Sat), saying(Verdict::Unsat));
        if !sat.is_empty() && !unsat.is_empty() {
            answer.disagreements.push(format!(
                "the verdicts disagree on {}: satisfiable by {sat}, but unsatisfiable by {unsat}",
                case.name
            ));
        }
    }
    Ok(answer)
}
