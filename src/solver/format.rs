//! The languages that problems are exported in.

use crate::input::choice::deserialize_by_name;
use std::fmt;

use clap::ValueEnum;
use serde::Serialize;

/// The language of an export.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// DIMACS CNF, for SAT solvers.
    #[default]
    #[value(alias = Self::Dimacs.ending(), help = None)]
    Dimacs,
    /// SMT-LIB 2.6, for SMT solvers.
    #[value(aliases = [Self::Smtlib.ending(), "smt-lib", "smt"], help = None)]
    Smtlib,
    /// TPTP's first-order form, for theorem provers. Only arguments and formulas have it.
    #[value(alias = Self::Tptp.ending(), help = None)]
    Tptp,
}

deserialize_by_name!(Format);

impl Format {
    /// What starts a comment.
    pub(crate) fn marker(self) -> char {
        ['c', ';', '%'][self as usize]
    }

    /// What its files' names end in.
    pub(crate) fn ending(self) -> &'static str {
        ["cnf", "smt2", "p"][self as usize]
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["DIMACS", "SMT-LIB", "TPTP"][*self as usize])
    }
}
