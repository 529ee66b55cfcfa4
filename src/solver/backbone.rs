//! The values that every model shares: a formula's backbone.
//!
//! M. Janota, I. Lynce and J. Marques-Silva, "Algorithms for computing backbones of propositional
//! formulae", 2015, with one test for each variable: every model that turns up frees all the
//! variables in which it differs from the first.

use tollens_encodings::{Cnf, Lit, Var};

use super::{Session, model::Model, probing};
use crate::{Budget, Reason, error::Halt};

/// A test frees about one variable, at the cost of a whole model. With this many candidates, it
/// pays to begin with solvers whose guesses aim at all of them.
const MANY_CANDIDATES: usize = 256;

/// Aiming stops when a round frees fewer than this.
const WORTH_AIMING: usize = 8;

/// `candidates` has a model's values for the first variables, except those that are known to have both. Returns
/// the values that every model of `cnf` has. Propagation must settle each later variable from those first ones.
/// `check` sees each further model that is relied on.
pub(crate) fn forced_values(
    cnf: &Cnf,
    mut candidates: Vec<Option<bool>>,
    budget: &Budget,
    mut check: impl FnMut(&[bool]) -> Result<(), Halt>,
) -> Result<Vec<Option<bool>>, Halt> {
    let lit = |index: usize, value: Option<bool>| Some(Var::from_index(index).is(value?));
    let lits: Vec<Lit> =
        candidates.iter().enumerate().filter_map(|(index, &value)| lit(index, value)).collect();
    let is_implied = probing::implied(cnf, &lits, budget)?;
    let mut open: Vec<Lit> = lits
        .iter()
        .zip(is_implied)
        .filter(|(_, is_implied)| !is_implied)
        .map(|(lit, _)| *lit)
        .collect();

    // Returns how many candidates the model rules out.
    let mut filter = |candidates: &mut [Option<bool>], model: Model| {
        check(&model)?;
        let ruled_out = candidates
            .iter_mut()
            .zip(model)
            .filter_map(|(value, other)| value.take_if(|value| *value != other));
        Ok::<_, Halt>(ruled_out.count())
    };
    while open.len() >= MANY_CANDIDATES {
        let model = aimed_at(cnf, &candidates, budget)?.solve(&[])?.model();
        let ruled_out = filter(&mut candidates, model.ok_or(Halt::Fault("two solvers disagree"))?)?;
        open.retain(|lit| candidates[lit.var().index()].is_some());
        if ruled_out < WORTH_AIMING {
            break;
        }
    }
    if open.is_empty() {
        return Ok(candidates);
    }
    let mut session = Session::of(cnf, budget)?;
    for lit in open {
        if candidates[lit.var().index()].is_none() {
            continue;
        }
        match session.solve(&[!lit])?.model() {
            Some(model) => _ = filter(&mut candidates, model)?,
            None => session.add([lit]),
        }
    }
    Ok(candidates)
}

/// A session that tries to change each variable that still looks forced.
fn aimed_at(cnf: &Cnf, forced: &[Option<bool>], budget: &Budget) -> Result<Session, Reason> {
    let mut session = Session::new(budget);
    for value in forced {
        session.new_var(value.map(|value| !value));
    }
    for _ in forced.len()..cnf.var_count() {
        session.new_implied_var();
    }
    session.load(cnf, |_| true)?;
    Ok(session)
}
