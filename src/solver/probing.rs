//! What unit propagation settles with no search: failed literals, and the models of easy formulas.
//!
//! A CDCL solver starts over at each unit that it learns, so thousands of small case splits take it quadratic time.

use tollens_encodings::{Cnf, Lit, Var};

use super::{model::Model, propagator::Propagator, sat};
use crate::{Budget, Reason, error::Halt};

/// With fewer variables than this, a solver is quick anyway.
const MANY_VARIABLES: usize = 1_000;

/// Probing stops once it has visited each literal of the formula so many times.
const VISITS: usize = 10;

/// A formula has no model.
pub(crate) struct Refuted {
    /// For each clause, whether it is in a minimal unsatisfiable set, if propagation has shown one.
    core: Option<Vec<bool>>,
}

impl Refuted {
    /// The groups of a minimal unsatisfiable set, if the core is made of whole groups, and has all the clauses that
    /// cannot be dropped: those of no group, and those of the groups from `optional` on.
    pub fn minimal_groups(&self, cnf: &Cnf, optional: usize) -> Option<Vec<usize>> {
        let mut are_used: Vec<Option<bool>> = vec![None; optional];
        for (clause, &is_used) in cnf.clauses().zip(self.core.as_ref()?) {
            let wanted = match clause.group.and_then(|group| are_used.get_mut(group)) {
                Some(known) => *known.get_or_insert(is_used),
                None => true,
            };
            if is_used != wanted {
                return None;
            }
        }
        Some((0..optional).filter(|&group| are_used[group] == Some(true)).collect())
    }
}

/// A model, if there is one. A large formula is first tried with propagation alone.
pub(crate) fn propagate_then_solve(
    cnf: &Cnf,
    budget: &Budget,
) -> Result<Result<Model, Refuted>, Halt> {
    if cnf.var_count() >= MANY_VARIABLES {
        let propagator = match Propagator::new(cnf) {
            Ok(propagator) => propagator,
            Err(conflict) => return Ok(Err(Refuted { core: Some(conflict.core()) })),
        };
        if let Some(model) = greedy_model(cnf, propagator, budget)? {
            return Ok(Ok(model));
        }
    }
    Ok(sat::solve(cnf, budget)?.ok_or(Refuted { core: None }))
}

/// A model that is found by deciding each variable in turn, without ever going back on an earlier one.
fn greedy_model(
    cnf: &Cnf,
    mut propagator: Propagator,
    budget: &Budget,
) -> Result<Option<Model>, Reason> {
    for var in (0..cnf.var_count()).map(Var::from_index) {
        budget.check_at(var.index())?;
        if !propagator.is_open(var) {
            continue;
        }
        let mark = propagator.mark();
        if !propagator.assign(var.is(false)) {
            propagator.undo(mark);
            if !propagator.assign(var.is(true))
                || propagator.visits() > VISITS * cnf.literal_count()
            {
                return Ok(None);
            }
        }
    }
    let mut model = vec![false; cnf.var_count()];
    for lit in propagator.trail() {
        model[lit.var().index()] = lit.is_positive();
    }
    Ok(Some(model))
}

/// For each of some literals that one model has, whether propagation shows that every model has it.
pub(super) fn implied(cnf: &Cnf, lits: &[Lit], budget: &Budget) -> Result<Vec<bool>, Reason> {
    let Ok(mut propagator) = Propagator::new(cnf) else { return Ok(vec![false; lits.len()]) };
    for (step, &lit) in lits.iter().enumerate() {
        budget.check_at(step)?;
        if propagator.visits() > VISITS * cnf.literal_count() {
            break;
        }
        if propagator.is_open(lit.var()) {
            let mark = propagator.mark();
            let has_failed = !propagator.assign(!lit);
            propagator.undo(mark);
            if has_failed {
                propagator.assign(lit);
            }
        }
    }
    Ok(lits.iter().map(|lit| !propagator.is_open(lit.var())).collect())
}
