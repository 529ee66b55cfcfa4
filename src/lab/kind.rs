//! The kinds of problem.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a problem is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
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
    #[serde(alias = "coloring")]
    Colouring,
    /// `N,R`: random k-SAT with N variables, and R times as many clauses.
    Random,
}

impl Kind {
    pub(crate) const NAMES: [(Self, &str); 11] = [
        (Self::Argument, "argument"),
        (Self::Formula, "formula"),
        (Self::Sudoku, "sudoku"),
        (Self::Crypt, "crypt"),
        (Self::Onsets, "onsets"),
        (Self::Pigeonhole, "pigeonhole"),
        (Self::Queens, "queens"),
        (Self::AtMost, "at-most"),
        (Self::Model, "model"),
        (Self::Colouring, "colouring"),
        (Self::Random, "random"),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMES
            .into_iter()
            .map(|(kind, _)| kind)
            .find(|kind| kind.name() == name || kind.alias() == Some(name))
    }

    pub(crate) fn alias(self) -> Option<&'static str> {
        (self == Self::Colouring).then_some("coloring")
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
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
