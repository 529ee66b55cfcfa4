//! Whether an argument is valid, and on which premises that rests.

use tollens_encodings::Cnf;

use super::{Constraints, rotation::Rotation};
use crate::{
    Budget, Reason,
    error::Halt,
    formula::{Argument, Formula},
    input::{Advice, Mention, advice},
    problem::Problem,
    solver::{self, Refuted, Session},
};

pub(crate) enum Validity {
    /// The verdict stands even if there was no time left to explain it.
    Valid {
        /// Indices of premises that suffice, and of which none can be dropped.
        needed: Result<Vec<usize>, Reason>,
        /// Whether the premises can all be true.
        consistent: Result<bool, Reason>,
    },
    /// Values for the atoms that make every premise true and the conclusion false.
    Invalid(Vec<bool>),
}

/// Decides an argument that has a conclusion.
pub(crate) fn check(argument: &Argument, budget: &Budget) -> Result<Validity, Halt> {
    let refutation = argument.refutation();
    let cnf = refutation.cnf(budget)?;
    let refuted = match refutation.solve_cnf(&cnf, budget)? {
        Ok(counterexample) => return Ok(Validity::Invalid(counterexample)),
        Err(refuted) => refuted,
    };
    let model = Halt::settle(model_of_premises(argument, &cnf, &budget.half()))?;
    let start = model.as_ref().ok().and_then(Option::as_deref);
    let needed = Halt::settle(minimal_conflict(refutation, &cnf, &refuted, start, budget))?;
    Ok(Validity::Valid { needed, consistent: model.map(|model| model.is_some()) })
}

/// Indices of premises that make the constraints unsatisfiable, and of which none can be dropped.
/// `start` is a model of all the premises, if one is known.
pub(super) fn minimal_conflict(
    constraints: Constraints<'_>,
    cnf: &Cnf,
    refuted: &Refuted,
    start: Option<&[bool]>,
    budget: &Budget,
) -> Result<Vec<usize>, Halt> {
    if let Some(needed) = refuted.minimal_groups(cnf, constraints.premises.len()) {
        return Ok(needed);
    }
    let mut statuses = constraints.statuses();
    let atoms = constraints.vocabulary.len();
    let values = start.map_or_else(|| vec![false; atoms], |model| model[..atoms].to_vec());
    let mut rotation = Rotation::new(values, constraints.groups());
    if let Some(model) = start {
        // It breaks only the denied conclusion, and often settles every premise at no cost.
        rotation.walk(constraints.premises.len(), model, &mut statuses, budget)?;
    }
    let needed = solver::minimal_core(cnf, statuses, budget, |group, model, statuses| {
        rotation.walk(group, model, statuses, budget)
    })?;
    Ok(constraints.premises_among(needed))
}

fn model_of_premises(
    argument: &Argument,
    refutation: &Cnf,
    budget: &Budget,
) -> Result<Option<Vec<bool>>, Halt> {
    // These two guesses are nearly free, and can save a solver thousands of restarts.
    let uniform = [true, false].map(|value| vec![value; argument.vocabulary.len()]);
    if let Some(model) = uniform.into_iter().find(|values| argument.premises().hold(values)) {
        return Ok(Some(model));
    }
    let mut session = Session::new(budget);
    session.load(refutation, |group| group < argument.premises.len())?;
    match session.solve_if_easy(&[])? {
        Some(outcome) => {
            outcome.model().map(|model| argument.premises().decode(&model)).transpose()
        }
        None if is_conclusion_idle(argument, budget)? => Ok(None),
        None => argument.premises().solve(budget),
    }
}

/// Whether the conclusion can be false and shares no atom with the premises, which must then be inconsistent if the
/// argument is valid.
fn is_conclusion_idle(argument: &Argument, budget: &Budget) -> Result<bool, Halt> {
    let atoms = argument.conclusion.as_ref().map(Formula::atoms).unwrap_or_default();
    let is_shared = |part: &Formula| matches!(part, Formula::Atom(atom) if atoms.contains(atom));
    if argument.premises.iter().any(|premise| premise.contains(&is_shared)) {
        return Ok(false);
    }
    Ok(Constraints { premises: &[], ..argument.refutation() }.solve(budget)?.is_some())
}

/// For an invalid argument, a note if it would be valid with `t` and `c`, or the like, as true and
/// false. `outcome` is what to call that.
pub(crate) fn note_on_constants(
    argument: &Argument,
    outcome: &str,
    budget: &Budget,
) -> Option<Advice> {
    let Meant { names, meaning, setting } = constants_meant(argument, budget)?;
    let (was, atoms) = if names.len() == 1 { ("was", "an atom") } else { ("were", "atoms") };
    let it_means = if names.len() == 1 { "it means" } else { "they mean" };
    let names = names.join(" and ");
    Some(advice![
        format!(
            "{names} {was} read as {atoms}; if {it_means} {meaning}, the answer is \"{outcome}\": use "
        ),
        setting
    ])
}

/// Atoms that may be meant as constants.
pub(crate) struct Meant {
    /// One or two, in backticks.
    pub names: Vec<String>,
    /// "true", "false" or "true and false".
    pub meaning: String,
    pub setting: Mention,
}

/// The usual names for true and false under which an invalid argument is valid, if there are any.
pub(crate) fn constants_meant(argument: &Argument, budget: &Budget) -> Option<Meant> {
    let pair = [["t", "c"], ["T", "F"], ["t", "f"]].into_iter().find(|names| {
        let [truth, falsity] = names.map(|name| unkeyed(argument, name));
        let meant: Vec<Formula> =
            truth.into_iter().chain(falsity.as_ref().map(Formula::negated)).collect();
        let refutes = |premises: &[Formula]| {
            Constraints { premises, ..argument.refutation() }.solve(budget) == Ok(None)
        };
        !meant.is_empty() && refutes(&[&argument.premises[..], &meant].concat())
    })?;
    let used = pair
        .into_iter()
        .zip(["true", "false"])
        .filter(|(name, _)| unkeyed(argument, name).is_some());
    let (names, values): (Vec<String>, Vec<&str>) =
        used.map(|(name, value)| (format!("`{name}`"), value)).unzip();
    Some(Meant {
        names,
        meaning: values.join(" and "),
        setting: Mention::setting("constants", pair.join(",")),
    })
}

fn unkeyed(argument: &Argument, name: &str) -> Option<Formula> {
    let vocabulary = &argument.vocabulary;
    vocabulary.find(name).filter(|&atom| vocabulary.sentence(atom).is_none()).map(Formula::Atom)
}
