//! Holding another solver's bare verdict against our own solver's.

use super::{
    decode::Found,
    instance::{Instance, Subject},
};
use crate::{
    Budget, Diagnostic, Error,
    error::Halt,
    problem::Problem,
    solver::{
        self,
        reply::{ANSWER, MISMATCH},
    },
    validity::first_order::Example,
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
    Err(Diagnostic::new(message).hint(MISMATCH).within(ANSWER).into())
}

fn solve(instance: &Instance, budget: &Budget) -> Result<Option<Found>, Error> {
    let found = match &instance.subject {
        Subject::Logic(argument) if instance.size.is_none() => {
            argument.refutation().example(budget).map(|example| match example {
                Some(Example::Values(values)) => {
                    Found::Values(values.into_iter().map(usize::from).collect())
                }
                Some(Example::Structure(structure)) => Found::Structure(structure),
                None => Found::Refuted,
            })
        }
        _ => {
            let solve_clauses =
                |problem: &dyn Problem| solver::solve(&problem.cnf(budget)?, budget);
            // Only a prover says "satisfiable" without a model, and it is given no puzzles.
            instance
                .with_problem(solve_clauses)?
                .map(|model| model.map_or(Found::Refuted, |_| Found::Claim(true)))
        }
    };
    Ok(Halt::settle(found)?.ok())
}
