//! The laws that lead to a normal form, each used on a formula as a whole.
//!
//! The definition of a connective is used as it is written. The others are functions, since they take a chain
//! of any length in one pass, or choose a variable.

use crate::{
    formula::{Connective, Formula, Head, Role, Term, Vocabulary, pool::Pool},
    input::Natural,
    proof::{counting, system::Form},
};

use Connective::{And, Or};

/// The formula in the order that the law needs, and what the law makes of that; or none if it does not fit.
pub(super) type Rewritten = Option<[Formula; 2]>;

pub(super) fn as_chain(formula: &Formula) -> Option<(Connective, &[Formula])> {
    [And, Or].into_iter().find_map(|connective| Some((connective, formula.split(connective)?)))
}

fn pair(connective: Connective, left: &Formula, right: &Formula) -> Formula {
    Formula::binary(connective, left.clone(), right.clone())
}

fn denied(formula: &Formula) -> Option<&Formula> {
    if let Formula::Not(inner) = formula { Some(inner) } else { None }
}

pub(super) fn count(pool: &mut Pool, formula: &Formula) -> Rewritten {
    let count = matches!(formula, Formula::Count(..)).then(|| pool.of(formula))?;
    let written = counting::as_conditions(pool, count)?;
    Some([formula.clone(), pool.formula(written)])
}

/// For a law that defines a connective, and so has just that and two letters on its left.
pub(super) fn by_definition(law: &Form, formula: &Formula) -> Rewritten {
    let left = &law.premises[0];
    (Head::of(left) == Head::of(formula)).then(|| {
        let is_first = |letter| left.operands()[0] == Formula::Atom(letter);
        let mut value = |letter| formula.operands()[usize::from(!is_first(letter))].clone();
        [formula.clone(), law.conclusion.map_atoms(&mut value)]
    })
}

pub(super) fn double_negation(formula: &Formula) -> Rewritten {
    Some([formula.clone(), denied(denied(formula)?)?.clone()])
}

pub(super) fn de_morgan(formula: &Formula) -> Rewritten {
    let (connective, operands) = as_chain(denied(formula)?)?;
    Some([
        formula.clone(),
        Formula::chain(connective.dual(), operands.iter().map(Formula::negated).collect()),
    ])
}

pub(super) fn denied_quantifier(formula: &Formula) -> Rewritten {
    Some([formula.clone(), denied(formula)?.quantifier_denied()?])
}

pub(super) fn denied_constant(formula: &Formula) -> Rewritten {
    let Formula::Constant(value) = denied(formula)? else { return None };
    Some([formula.clone(), Formula::Constant(!value)])
}

/// Drops all brackets in a run of `&` or of `|`.
pub(super) fn flatten(formula: &Formula) -> Rewritten {
    let (connective, operands) = as_chain(formula)?;
    let leaves = formula.leaves(connective);
    (leaves.len() > operands.len()).then(|| {
        [formula.clone(), Formula::chain(connective, leaves.into_iter().cloned().collect())]
    })
}

/// Halves a long chain that has a quantifier in it, since the law of scope takes two operands.
pub(super) fn set_quantifier_apart(formula: &Formula) -> Rewritten {
    let (connective, operands) = as_chain(formula).filter(|chain| chain.1.len() > 2)?;
    formula.contains(&|part| matches!(part, Formula::Quantified(..))).then(|| {
        let (left, right) = operands.split_at(operands.len() / 2);
        [
            formula.clone(),
            Formula::binary(
                connective,
                Formula::chain(connective, left.into()),
                Formula::chain(connective, right.into()),
            ),
        ]
    })
}

/// Moves a quantifier out of a conjunction or a disjunction, with another variable if it would capture one.
pub(super) fn widen_scope(formula: &Formula, vocabulary: &mut Vocabulary) -> Rewritten {
    let (connective, operands) = as_chain(formula)?;
    let place = operands.iter().position(|operand| matches!(operand, Formula::Quantified(..)))?;
    let Formula::Quantified(quantifier, mut variable, body) = operands[place].clone() else {
        return None;
    };
    let mut operands = operands.to_vec();
    operands[place] = (*body).clone();
    if operands[1 - place].has_free(variable) {
        let letter =
            ["y", "z", "w", "u"].into_iter().find(|letter| vocabulary.find(letter).is_none());
        let renamed = vocabulary.fresh(letter.unwrap_or("x"), Role::Variable);
        (operands[place], variable) = (body.instance(variable, &Term::Variable(renamed))?, renamed);
    }
    Some([
        formula.clone(),
        Formula::quantified(quantifier, variable, Formula::chain(connective, operands)),
    ])
}

/// Multiplies out a chain of `inner` whose operands are in normal form already, which keeps the formulas short.
pub(super) fn distribute(formula: &Formula, inner: Connective) -> Rewritten {
    let (operands, outer) = (formula.split(inner)?, inner.dual());
    let is_normal = |operand: &Formula| {
        !operand.operands().iter().any(|part| part.contains(&|own| own.split(outer).is_some()))
    };
    let place = operands
        .iter()
        .position(|operand| operand.split(outer).is_some())
        .filter(|_| operands.iter().all(is_normal))?;
    let rest = Formula::chain(inner, [&operands[..place], &operands[place + 1..]].concat());
    let arranged =
        if operands.len() == 2 { pair(inner, &rest, &operands[place]) } else { formula.clone() };
    Some([
        arranged,
        Formula::chain(
            outer,
            operands[place].operands().iter().map(|part| pair(inner, &rest, part)).collect(),
        ),
    ])
}

/// Puts the literals of a clause in the order of their letters.
pub(super) fn sort(formula: &Formula, inner: Connective, vocabulary: &Vocabulary) -> Rewritten {
    let mut operands = formula.split(inner)?.to_vec();
    operands.sort_by_key(|literal| match denied(literal).unwrap_or(literal) {
        Formula::Atom(symbol) | Formula::Predicate(symbol, _) => {
            Some(Natural(vocabulary.name(*symbol)))
        }
        _ => None,
    });
    (operands != formula.operands()).then(|| [formula.clone(), Formula::chain(inner, operands)])
}
