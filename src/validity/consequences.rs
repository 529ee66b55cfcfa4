//! What a set of formulas allows: a model or a conflict, the forced atoms, and all the models.

use num_bigint::BigUint;
use tollens_encodings::Cnf;

use super::{Constraints, neighbours::free_atoms, propositional::minimal_conflict};
use crate::{
    Budget, Reason,
    error::Halt,
    problem::Problem,
    solver::{self, Found, Model},
};

pub(crate) enum Consistency<'a> {
    Consistent(Satisfied<'a>),
    /// Indices of formulas that cannot all be true, and of which none can be dropped.
    Conflict(Result<Vec<usize>, Reason>),
}

/// Constraints with one of their models.
pub(crate) struct Satisfied<'a> {
    constraints: Constraints<'a>,
    cnf: Cnf,
    pub model: Vec<bool>,
}

pub(crate) fn consistency<'a>(
    constraints: Constraints<'a>,
    budget: &Budget,
) -> Result<Consistency<'a>, Halt> {
    let cnf = constraints.cnf(budget)?;
    Ok(match constraints.solve_cnf(&cnf, budget)? {
        Ok(model) => Consistency::Consistent(Satisfied { constraints, cnf, model }),
        Err(refuted) => Consistency::Conflict(Halt::settle(minimal_conflict(
            constraints,
            &cnf,
            &refuted,
            None,
            budget,
        ))?),
    })
}

impl Satisfied<'_> {
    /// Each atom's value, if every model gives it the same one.
    pub fn forced(&self, budget: &Budget) -> Result<Vec<Option<bool>>, Halt> {
        let check = |model: &[bool]| self.constraints.decode(model).map(drop);
        let is_free = free_atoms(self.constraints, &self.model, budget)?;
        let candidates =
            self.model.iter().zip(is_free).map(|(&value, is_free)| (!is_free).then_some(value));
        solver::forced_values(&self.cnf, candidates.collect(), budget, check)
    }

    /// The models, but no more than `limit`.
    pub fn models(&self, limit: usize, budget: &Budget) -> Result<Found<Vec<Vec<bool>>>, Halt> {
        solver::list(&self.cnf, self.model.len(), limit, budget, |model| {
            self.constraints.decode(model)
        })
    }

    /// The number of models, or a lower bound if the count is not complete.
    pub fn count(&self, budget: &Budget) -> Result<Found<BigUint>, Halt> {
        let check = |model: &Model| self.constraints.decode(model).map(drop);
        // The encoding's own variables are functions of the atoms, so they add no models.
        solver::count(&self.cnf, self.model.len(), true, budget, check)
    }
}
