//! Holding another solver's bare verdict against our own solver's.

use super::{
    decode::Found,
    instance::{Instance, Subject},
};
use crate::{
    Budget, Diagnostic, Error,
    error::Halt,
    problem::Problem,
    solver::{self, reply::MISMATCH},
    validity::first_order::Decision,
};

/// What our solver finds, if it agrees. If it does not finish, the claim stays a claim.
pub(crate) fn confirm(claim: bool, instance: &Instance, budget: &Budget) -> Result<Found, Error> {
    let Some(found) = solve(instance, budget)? else { return Ok(Found::Claim(claim)) };
    if found.is_satisfiable() == Some(claim) {
        return Ok(found);
    }
    let message = if claim {
        "the verdict is false: it says that the export is satisfiable, and tollens has refuted that"
    } else {
        "the verdict is false: it says that the export is unsatisfiable, and tollens has found a model"
    };
    Err(Diagnostic::new(message).hint(MISMATCH).within("the answer").into())
}

fn solve(instance: &Instance, budget: &Budget) -> Result<Option<Found>, Error> {
    if let Some(export) = instance.first_order().filter(|export| export.size.is_none()) {
        return Ok(match export.question.decide(budget)? {
            Decision::Refuted(_) => Some(Found::Refuted),
            Decision::Model(structure) => Some(Found::Structure(structure)),
            Decision::Unknown { .. } => None,
        });
    }
    let solve_clauses = |problem: &dyn Problem| solver::solve(&problem.cnf(budget)?, budget);
    let Ok(model) = Halt::settle(instance.with_problem(solve_clauses)?)? else { return Ok(None) };
    Ok(Some(match (model, &instance.subject) {
        (None, _) => Found::Refuted,
        (Some(model), Subject::Logic(argument)) if instance.size.is_none() => {
            let values = Halt::settle(argument.refutation().decode(&model))?;
            values.map_or_else(Found::Unknown, |values| {
                Found::Values(values.into_iter().map(usize::from).collect())
            })
        }
        // Only a prover says "satisfiable" without a model, and it is given no puzzles.
        (Some(_), _) => Found::Claim(true),
    }))
}
