//! A minimal unsatisfiable set of a formula's clauses.

use tollens_encodings::{Cnf, Lit};

use super::rotation::Rotation;
use crate::{
    Budget,
    error::Halt,
    formula::{Formula, Symbol},
    solver::{self, GroupStatus},
};

/// Indices of clauses of an unsatisfiable `cnf` that conflict, and of which none can be dropped.
pub(crate) fn minimal_clauses(cnf: &Cnf, budget: &Budget) -> Result<Vec<usize>, Halt> {
    let mut grouped = Cnf::unnamed();
    for _ in 0..cnf.var_count() {
        grouped.new_var("");
    }
    let mut formulas = Vec::new();
    for (index, clause) in cnf.clauses().enumerate() {
        budget.check_at(index)?;
        grouped.add_in(Some(index), clause.lits.iter().copied());
        formulas.push(disjunction(clause.lits));
    }
    let mut rotation =
        Rotation::new(vec![false; cnf.var_count()], formulas.iter().map(|clause| (clause, true)));
    let statuses = vec![GroupStatus::Undecided; formulas.len()];
    solver::minimal_core(&grouped, statuses, budget, |clause, model, statuses| {
        rotation.walk(clause, model, statuses, budget)
    })
}

fn disjunction(clause: &[Lit]) -> Formula {
    let literal =
        |lit: &Lit| Formula::Atom(Symbol(lit.var().index() as u32)).signed(lit.is_positive());
    Formula::any(&clause.iter().map(literal).collect::<Vec<_>>())
}
