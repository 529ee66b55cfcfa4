//! varisat, for one question about a formula.
//!
//! It is not used under assumptions, because its `failed_core` can be wrong once clauses have
//! been added between solves.

use std::io;

use tollens_encodings::Cnf;
use varisat::{ExtendFormula, ProofFormat, Solver};

use super::model::Model;
use crate::{Budget, error::Halt};

/// A model of all the clauses, if there is one.
pub(crate) fn solve(cnf: &Cnf, budget: &Budget) -> Result<Option<Model>, Halt> {
    run(cnf, None, budget)
}

/// The same, with a DRAT proof in text if there is no model.
pub(crate) fn prove(
    cnf: &Cnf,
    proof: &mut dyn io::Write,
    budget: &Budget,
) -> Result<Option<Model>, Halt> {
    let model = run(cnf, Some(proof), budget)?;
    // DRAT must end in the empty clause, which varisat leaves out if loading alone refutes the formula.
    if model.is_none() {
        proof.write_all(b"0\n").map_err(|_| Halt::Fault("varisat failed"))?;
    }
    Ok(model)
}

fn run(
    cnf: &Cnf,
    proof: Option<&mut dyn io::Write>,
    budget: &Budget,
) -> Result<Option<Model>, Halt> {
    let (mut solver, is_kept) = (Solver::new(), proof.is_some());
    // varisat has no time limit, but it stops as soon as writing its proof fails.
    match proof {
        Some(proof) => solver.write_proof(budget.interruptible(proof), ProofFormat::Drat),
        None => solver.write_proof(budget.interruptible(io::sink()), ProofFormat::BinaryDrat),
    }
    let mut lits = Vec::new();
    for (step, clause) in cnf.clauses().enumerate() {
        budget.check_at(step)?;
        let convert = |lit: &tollens_encodings::Lit| {
            varisat::Lit::from_index(lit.var().index(), lit.is_positive())
        };
        lits.clear();
        lits.extend(clause.lits.iter().map(convert));
        solver.add_clause(&lits);
    }
    match solver.solve() {
        Ok(false) if !is_kept || solver.close_proof().is_ok() => Ok(None),
        Ok(true) => {
            let mut model = vec![false; cnf.var_count()];
            for lit in solver.model().unwrap_or_default() {
                model[lit.index()] = lit.is_positive();
            }
            Ok(Some(model))
        }
        Ok(false) | Err(_) => {
            Err(budget.check().map_or_else(Halt::Unknown, |()| Halt::Fault("varisat failed")))
        }
    }
}
