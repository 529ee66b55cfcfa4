//! Named variables and what must hold of them, for either language of export.

use std::fmt::Display;

use tollens_encodings::{Expr, Lit, Var};

#[derive(Default)]
pub(super) struct Constraints {
    pub names: Vec<String>,
    pub all: Vec<Expr>,
}

impl Constraints {
    pub fn var(&mut self, name: impl Display) -> Lit {
        self.names.push(name.to_string());
        Var::from_index(self.names.len() - 1).positive()
    }

    pub fn clause(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.all.push(Expr::Or(exprs(lits)));
    }

    /// One of the `choices` holds if `condition` does, and none if not.
    pub fn one_if(&mut self, condition: Lit, choices: &[Lit]) {
        self.clause(choices.iter().copied().chain([!condition]));
        for &choice in choices {
            self.clause([!choice, condition]);
        }
        self.all.push(Expr::Count(0..=1, exprs(choices.iter().copied())));
    }
}

pub(super) fn exprs(lits: impl IntoIterator<Item = Lit>) -> Vec<Expr> {
    lits.into_iter().map(Expr::Lit).collect()
}
