//! Proves that a form never leads from truth to falsehood.

use super::{
    form::{Condition, Form},
    widening::X2,
};
use crate::{
    Budget,
    error::Halt,
    formula::{Connective, Formula, Quantifier, Role, Symbol, Term, Vocabulary},
    input::prose::with_values,
    validity::{Constraints, Model, first_order::Example},
};

/// A case in which the form fails, in words, if there is one. `letters` are the form's own.
pub(super) fn failure(
    form: &Form,
    letters: &Vocabulary,
    budget: &Budget,
) -> Result<Option<String>, Halt> {
    let mut vocabulary = letters.clone();
    if form.widens {
        // The two have numbers of their own, beyond those of the other letters.
        vocabulary = Vocabulary::default();
        for number in 0..=X2 {
            let own = letters.names().nth(number).filter(|name| !["x1", "x2"].contains(name));
            vocabulary.fresh(
                own.unwrap_or(["x1", "x2", "_"][number.checked_sub(X2 - 1).unwrap_or(2)]),
                Role::ATOM,
            );
        }
    }
    let (mut premises, mut conclusion) = (form.premises.clone(), form.conclusion.clone());
    if form.purpose.is_some() {
        conclusion = Formula::binary(Connective::Iff, premises.remove(0), conclusion);
    }
    // What is shown of an arbitrary thing holds of all, and a new name says only that there is some such thing.
    for &(letter, condition) in &form.conditions {
        let (parts, quantifier) = match condition {
            Condition::Arbitrary => (&mut premises[..], Quantifier::All),
            Condition::New => (std::slice::from_mut(&mut conclusion), Quantifier::Some),
            Condition::Name | Condition::Variable => continue,
        };
        let variable = vocabulary.fresh("v", Role::Variable);
        for part in parts {
            *part = closed(part, letter, quantifier, variable);
        }
    }
    let constraints =
        Constraints { vocabulary: &vocabulary, premises: &premises, denied: Some(&conclusion) };
    Ok(constraints.example(budget)?.map(|example| match example {
        Example::Values(values) => {
            let used = Formula::all(&[Formula::all(&premises), conclusion.clone()]).atoms();
            let atoms: Vec<Symbol> =
                vocabulary.sorted().into_iter().filter(|atom| used.contains(atom)).collect();
            with_values(&vocabulary.assignment(&atoms, &values))
        }
        Example::Structure(structure) => {
            format!(" where {}", Model::of(&structure, &vocabulary).in_brief())
        }
    }))
}

fn closed(
    formula: &Formula,
    constant: Symbol,
    quantifier: Quantifier,
    variable: Symbol,
) -> Formula {
    let body =
        formula.map_names(&mut |name| (name == constant).then_some(Term::Variable(variable)));
    Formula::quantified(quantifier, variable, body)
}
