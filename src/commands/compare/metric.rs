//! What is measured of a run.

use clap::ValueEnum;

use super::answer::{Row, Verdict};

/// What a figure or a summary shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Metric {
    Variables,
    Clauses,
    Literals,
    // For solving, without encoding.
    Time,
    Conflicts,
    Decisions,
    Propagations,
}

impl Metric {
    #[allow(clippy::cast_precision_loss, reason = "a figure needs few digits")]
    pub(super) fn of(self, row: &Row) -> Option<f64> {
        match self {
            Self::Variables => row.variables.map(|count| count as f64),
            Self::Clauses => row.clauses.map(|count| count as f64),
            Self::Literals => row.literals.map(|count| count as f64),
            _ if row.verdict == Verdict::Unknown => None,
            Self::Time => row.solve_seconds.map(|seconds| seconds * 1e3),
            Self::Conflicts => row.effort.conflicts.map(|count| count as f64),
            Self::Decisions => row.effort.decisions.map(|count| count as f64),
            Self::Propagations => row.effort.propagations.map(|count| count as f64),
        }
    }

    pub(super) fn is_size(self) -> bool {
        matches!(self, Self::Variables | Self::Clauses | Self::Literals)
    }

    pub(super) fn name(self) -> &'static str {
        [
            "variables",
            "clauses",
            "literals",
            "solving time in ms",
            "conflicts",
            "decisions",
            "propagations",
        ][self as usize]
    }
}
