//! Holding an answer to the argument that was set. Both have the same atoms for the same names.

use rustc_hash::FxHashSet;

use super::{Fault, Mistake, Standard, refutation::PATIENCE};
use crate::{
    Budget,
    error::Halt,
    formula::{
        Argument, Atom, Connective, Formula, Structure, Vocabulary,
        pool::{Lens, Pool},
    },
    input::prose::{listed, quoted, with_values},
    proof::Line,
    validity::{
        Constraints,
        first_order::{Decision, Question},
    },
};

/// Where a proof departs from the argument. It need not use every premise.
pub(crate) fn departures(
    lines: &[Line],
    set: &Argument,
    vocabulary: &Vocabulary,
    standard: Standard<'_>,
) -> Vec<Fault> {
    // A book that lacks a connective of the argument has it in other terms.
    let translated = standard.system.translated(set);
    let as_set = departures_from(lines, set, vocabulary, standard);
    if as_set.is_empty() || translated.notes.is_empty() {
        return as_set;
    }
    departures_from(lines, &translated, vocabulary, standard)
}

fn departures_from(
    lines: &[Line],
    set: &Argument,
    vocabulary: &Vocabulary,
    standard: Standard<'_>,
) -> Vec<Fault> {
    let (Some(first), Some(last), Some(conclusion)) =
        (lines.first(), lines.last(), &set.conclusion)
    else {
        return Vec::new();
    };
    let mut pool = Pool::default();
    let mut gist = |formula: &Formula| {
        let formula = pool.of(&standard.bracketed(formula));
        pool.canonical(formula, standard.lens)
    };
    let shown = |formula: &Formula| quoted(&vocabulary.ascii(formula));
    let fault =
        |line: &Line, message: String| Fault::new(line.number, Mistake::NotAssigned, message);

    // A chain shows a tautology by leading it to `true`.
    let truth = [conclusion.clone(), Formula::Constant(true)];
    let shows_truth = [first, last].iter().any(|line| gist(&line.formula) == gist(conclusion));
    let sides = conclusion.split(Connective::Iff).filter(|_| !shows_truth).unwrap_or(&truth);
    if let (true, [], [left, right]) = (standard.is_chain, &set.premises[..], sides) {
        let is_backwards =
            gist(&first.formula) != gist(left) && gist(&first.formula) == gist(right);
        let ends = if is_backwards { [right, left] } else { [left, right] };
        let ends = [(first, "start"), (last, "end")].into_iter().zip(ends);
        let wrong = ends.filter(|((line, _), wanted)| gist(&line.formula) != gist(wanted));
        return wrong
            .map(|((line, verb), wanted)| {
                fault(line, format!("the chain was to {verb} with {}", shown(wanted)))
            })
            .collect();
    }
    let given: FxHashSet<_> = set.premises.iter().map(&mut gist).collect();
    let extra =
        lines.iter().filter(|line| line.is_premise() && !given.contains(&gist(&line.formula)));
    let mut faults: Vec<Fault> = extra
        .map(|line| {
            fault(
                line,
                format!("{} is not a premise of the argument that was set", shown(&line.formula)),
            )
        })
        .collect();
    if gist(&last.formula) != gist(conclusion) {
        let (reached, wanted) = (shown(&last.formula), shown(conclusion));
        faults.push(fault(
            last,
            format!("the proof ends in {reached}, but the conclusion to be proved is {wanted}"),
        ));
    }
    faults
}

/// Whether nothing would be left of the exercise if order and double negations were forgiven.
pub(crate) fn is_about_form(set: &Argument) -> bool {
    let mut pool = Pool::default();
    let Some(conclusion) = &set.conclusion else { return false };
    let pairs: Vec<[&Formula; 2]> = match (&set.premises[..], conclusion.split(Connective::Iff)) {
        ([], Some([left, right])) => vec![[left, right]],
        (premises, _) => premises.iter().map(|premise| [premise, conclusion]).collect(),
    };
    let is_forgiven = |pair: &[&Formula; 2]| {
        let [a, b] = pair.map(|formula| pool.of(formula));
        pool.same(a, b, Lens::FORGIVING)
    };
    pairs.iter().all(|[a, b]| a != b) && pairs.iter().any(is_forgiven)
}

/// Why the values are no counterexample to the argument. An atom may be left out if it makes no difference.
pub(crate) fn objections(
    values: &[(Atom, bool)],
    set: &Argument,
    budget: &Budget,
) -> Result<Vec<String>, Halt> {
    let vocabulary = &set.vocabulary;
    if set.refutation().solve(budget)?.is_none() {
        let mut objections = vec!["the argument is valid, so it has no counterexample".to_owned()];
        objections.extend(
            (!values.is_empty())
                .then(|| misses(values, set, budget))
                .transpose()?
                .into_iter()
                .flatten(),
        );
        return Ok(objections);
    }
    if values.is_empty() && vocabulary.len() > 0 {
        return Ok(vec![
            "the argument is invalid, but the answer gives no values that show it".into(),
        ]);
    }
    misses(values, set, budget)
}

fn misses(values: &[(Atom, bool)], set: &Argument, budget: &Budget) -> Result<Vec<String>, Halt> {
    let vocabulary = &set.vocabulary;
    let literal = |&(atom, value): &(Atom, bool)| Formula::Atom(atom).signed(value);
    let premises: Vec<Formula> = values.iter().map(literal).collect();
    let has_value: FxHashSet<Atom> = values.iter().map(|value| value.0).collect();
    let mut row = vec![false; vocabulary.len()];
    for &(atom, value) in values {
        row[atom.index()] = value;
    }

    let mut misses = Vec::new();
    for (number, (formula, wanted)) in (1..).zip(set.refutation().groups()) {
        let open: Vec<Atom> =
            formula.atoms().into_iter().filter(|atom| !has_value.contains(atom)).collect();
        let can_be = |value: bool| -> Result<Option<Vec<bool>>, Halt> {
            if open.is_empty() {
                return Ok((formula.holds(&row) == value).then(|| row.clone()));
            }
            let denied = formula.signed(!value);
            Constraints { vocabulary, premises: &premises, denied: Some(&denied) }.solve(budget)
        };
        let Some(case) = can_be(!wanted)? else { continue };
        let which = group_name(number, wanted);
        let miss = format!("{which}, {}, is {}", quoted(&vocabulary.ascii(formula)), !wanted);
        misses.push(if can_be(wanted)?.is_none() {
            format!("under these values {miss}, but a counterexample makes it {wanted}")
        } else {
            {
                let names = listed(open.iter().map(|&atom| vocabulary.name(atom)));
                format!(
                    "no value is given for {names}, and{} {miss}",
                    with_values(&vocabulary.assignment(&open, &case))
                )
            }
        });
    }
    Ok(misses)
}

/// Why an answer is no countermodel to a first-order argument, given what it lacks if it is no structure.
pub(crate) fn objections_to_model(
    model: Result<&Structure, &String>,
    set: &Argument,
    budget: &Budget,
) -> Result<Vec<String>, Halt> {
    let mut objections: Vec<String> = model.err().cloned().into_iter().collect();
    if let Ok(structure) = model {
        for (number, (formula, wanted)) in (1..).zip(set.refutation().groups()) {
            if !structure.meets([(formula, wanted)], budget)? {
                let which = group_name(number, wanted);
                let formula = quoted(&set.vocabulary.ascii(formula));
                objections.push(format!(
                    "in this model {which}, {formula}, is {}, but a countermodel makes it {wanted}",
                    !wanted
                ));
            }
        }
    }
    if !objections.is_empty()
        && let Decision::Refuted(_) =
            Question(set.refutation()).decide(&budget.within_seconds(Some(PATIENCE)))?
    {
        objections.insert(0, "the argument is valid, so it has no countermodel".into());
    }
    Ok(objections)
}

/// In a refutation, the premises are to be true and the conclusion is not.
fn group_name(number: usize, is_to_be_true: bool) -> String {
    if is_to_be_true { format!("premise {number}") } else { "the conclusion".into() }
}
