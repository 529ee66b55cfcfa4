//! The kinds of problem.

use crate::input::choice::deserialize_by_name;
use std::{fmt, sync::LazyLock};

use clap::{ValueEnum, builder::PossibleValue};
use serde::Serialize;

/// What a problem is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// An argument. Its export is unsatisfiable exactly when it is valid.
    #[default]
    Argument,
    /// Formulas with no conclusion. The export is satisfiable exactly when they are.
    Formula,
    /// A Sudoku. The export is satisfiable exactly when it has a solution.
    Sudoku,
    /// A cryptarithm. The export is satisfiable exactly when it has a solution.
    Crypt,
    /// An On-Sets position. The export is satisfiable exactly when it is legal.
    Onsets,
    /// `N`: one more pigeon than N holes.
    Pigeonhole,
    /// `N`: N queens on a board of N by N.
    Queens,
    /// `N,K`: at most K of N variables are true.
    AtMost,
    /// A constraint model in FlatZinc. The export is satisfiable exactly when it has a solution.
    Model,
    /// A graph in the DIMACS format, whose vertices are to get colours.
    #[value(alias = "coloring")]
    Colouring,
    /// `N,R`: random k-SAT with N variables, and R times as many clauses.
    Random,
}

deserialize_by_name!(Kind);

impl Kind {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::from_str(name, true).ok()
    }

    pub(crate) fn name(self) -> &'static str {
        static VALUES: LazyLock<Vec<PossibleValue>> = LazyLock::new(|| {
            Kind::value_variants().iter().filter_map(Kind::to_possible_value).collect()
        });
        VALUES[self as usize].get_name()
    }

    pub(crate) fn is_family(self) -> bool {
        matches!(self, Self::Pigeonhole | Self::Queens | Self::AtMost | Self::Random)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
