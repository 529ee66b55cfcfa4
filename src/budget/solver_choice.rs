//! Which SAT solver a search is to use.

use clap::ValueEnum;

/// A built-in SAT solver, or the choice among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "serve", schema(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum SolverChoice {
    /// One solver for an easy problem, and a race for a hard one
    #[default]
    Auto,
    /// varisat alone
    Varisat,
    /// batsat alone
    Batsat,
    /// `CaDiCaL` alone
    #[cfg(feature = "cadical")]
    #[value(help = "CaDiCaL alone")]
    Cadical,
}
