//! What a set of formulas allows: a model or a conflict, the forced atoms, and all the models.

use num_bigint::BigUint;
use tollens_encodings::Cnf;

use super::{
    Constraints,
    neighbours::free_atoms,
    propositional::{minimal_conflict, unless_fault},
};
use crate::{
    Budget, Reason,
    error::Halt,
    problem::Problem,
    solver::{self, Models},
};

/// Up to this many models are counted by listing them, which copes with hard formulas.
const FEW_MODELS: usize = 256;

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

/// What a search found before it ended.
pub(crate) struct Found<T> {
    pub value: T,
    pub complete: bool,
    /// Why it ended early, unless that was a limit that the caller set.
    pub reason: Option<Reason>,
}

pub(crate) fn consistency<'a>(
    constraints: Constraints<'a>,
    budget: &Budget,
) -> Result<Consistency<'a>, Halt> {
    let cnf = constraints.cnf(budget)?;
    Ok(match constraints.solve_cnf(&cnf, budget)? {
        Some(model) => Consistency::Consistent(Satisfied { constraints, cnf, model }),
        None => {
            Consistency::Conflict(unless_fault(minimal_conflict(constraints, &cnf, None, budget))?)
        }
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
        let mut found = Vec::new();
        let mut list = || {
            Models::new(&self.cnf, self.model.len(), budget)?.list(limit, |model| {
                found.push(self.constraints.decode(&model)?);
                Ok(())
            })
        };
        let complete = unless_fault(list())?;
        Ok(Found { value: found, complete: complete == Ok(true), reason: complete.err() })
    }

    /// The number of models, or a lower bound if the count is not complete.
    pub fn count(&self, budget: &Budget) -> Result<Found<BigUint>, Halt> {
        // Listing costs a pass over the whole formula for each model.
        let few = FEW_MODELS.min(2_000_000 / self.cnf.var_count().max(1));
        let Found { value: listed, complete, reason } = self.models(few, budget)?;
        let at_least = BigUint::from(listed.len().max(1));
        if complete || reason.is_some() {
            return Ok(Found { value: at_least, complete, reason });
        }
        // The encoding's own variables are functions of the atoms, so they add no models.
        match solver::count_models(&self.cnf, self.model.len(), budget) {
            Ok(count) if count < at_least => {
                Err(Halt::Fault("fewer models were counted than listed"))
            }
            Ok(count) => Ok(Found { value: count, complete: true, reason: None }),
            Err(reason) => Ok(Found { value: at_least, complete: false, reason: Some(reason) }),
        }
    }
}
