//! The languages that problems are exported in.

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// The language of an export.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, ValueEnum)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// DIMACS CNF, for SAT solvers.
    #[default]
    #[value(alias = "cnf", help = None)]
    Dimacs,
    /// SMT-LIB 2.6, for SMT solvers.
    #[value(aliases = ["smt2", "smt-lib", "smt"], help = None)]
    Smtlib,
    /// TPTP's first-order form, for theorem provers. Only arguments and formulas have it.
    #[value(alias = "p", help = None)]
    Tptp,
}

impl Format {
    /// What starts a comment.
    pub(super) fn marker(self) -> char {
        ['c', ';', '%'][self as usize]
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["DIMACS", "SMT-LIB", "TPTP"][*self as usize])
    }
}
