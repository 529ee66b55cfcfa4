//! The rows of a collection, boiled down.

use indexmap::IndexMap;
use serde::Serialize;

use super::{
    answer::{Answer, Row, Verdict},
    metric::Metric,
};

/// One encoding on one solver, over all the problems. A run that was stopped counts with the time that it
/// had had, so the times are then too low.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Summary {
    /// The encoding.
    pub encoding: String,
    /// The solver.
    pub solver: String,
    /// The problems that were found satisfiable.
    pub sat: usize,
    /// Those that were found unsatisfiable.
    pub unsat: usize,
    /// Those that ran out of time.
    pub timeouts: usize,
    /// Those that got no verdict for another reason.
    pub failures: usize,
    /// The median of the variables.
    pub variables: Option<f64>,
    /// The median of the clauses.
    pub clauses: Option<f64>,
    /// The median of the conflicts.
    pub conflicts: Option<f64>,
    /// The median time for solving.
    pub median_seconds: Option<f64>,
    /// The mean.
    pub mean_seconds: Option<f64>,
    /// The worst.
    pub worst_seconds: Option<f64>,
}

pub(super) fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    Some(f64::midpoint(*values.get(values.len() / 2)?, values[(values.len() - 1) / 2]))
}

impl Answer {
    /// A summary for each encoding and solver.
    #[must_use]
    pub(crate) fn summary(&self) -> Vec<Summary> {
        let summary = |((encoding, solver), rows): ((&str, &str), Vec<&Row>)| {
            let all =
                |metric: Metric| rows.iter().filter_map(|row| metric.of(row)).collect::<Vec<_>>();
            let count = |verdict| rows.iter().filter(|row| row.verdict == verdict).count();
            let timeouts =
                rows.iter().filter(|row| row.reason == Some(crate::Reason::Timeout)).count();
            let times: Vec<f64> = rows.iter().filter_map(|row| row.solve_seconds).collect();
            Summary {
                encoding: encoding.into(),
                solver: solver.into(),
                sat: count(Verdict::Sat),
                unsat: count(Verdict::Unsat),
                timeouts,
                failures: count(Verdict::Unknown) - timeouts,
                variables: median(all(Metric::Variables)),
                clauses: median(all(Metric::Clauses)),
                conflicts: median(all(Metric::Conflicts)),
                mean_seconds: (!times.is_empty())
                    .then(|| times.iter().sum::<f64>() / f64::from(times.len() as u32)),
                worst_seconds: times.iter().copied().reduce(f64::max),
                median_seconds: median(times),
            }
        };
        self.pairs().into_iter().map(summary).collect()
    }

    /// The rows of each encoding and solver.
    pub(super) fn pairs(&self) -> IndexMap<(&str, &str), Vec<&Row>> {
        let mut pairs: IndexMap<_, Vec<&Row>> = IndexMap::new();
        for row in &self.rows {
            pairs.entry((row.encoding.as_str(), row.solver.as_str())).or_default().push(row);
        }
        pairs
    }
}
