//! Run encodings against solvers, and measure both.

mod answer;
mod figure;
mod lineup;
mod measure;
mod metric;
mod request;
mod summary;

use indexmap::IndexSet;

use self::lineup::Lineup;
use crate::{Budget, Error, input::prose::listed};

pub use self::{
    answer::{Answer, Row, Verdict},
    request::{File, Own, Request, Shape},
};
pub(crate) use self::{metric::Metric, summary::Summary};
pub use crate::{lab::encodings::EncodingLists, solver::Effort};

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
    // For each encoding that has given clauses, the kinds of constraint in any of them.
    let mut parts = vec![None; lineup.entrants.len()];
    for (index, case) in lineup.cases.iter().enumerate() {
        let first = answer.rows.len();
        for (entrant, parts) in lineup.entrants.iter().zip(&mut parts) {
            let encoded = measure::encode(request, case, index, entrant, budget)?;
            if let Some(more) = encoded.parts() {
                parts.get_or_insert_with(IndexSet::new).extend(more.iter().copied());
            }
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
    answer.notes.extend(lineup.idle_choices(&parts));
    Ok(answer)
}
