//! What there is to say about a first-order argument once its verdict is known.
//!
//! Each of these is a question of its own, which may never be settled.

use super::{Decision, Question, Structure};
use crate::{
    Budget, Reason,
    error::Fault,
    formula::{Argument, Formula, Prime, Quantifier, Role, Symbol, Term},
    input::prose::{listed, quoted},
    validity::Constraints,
};

/// Among more predicates than this, none is tried for whether it need only be non-empty.
const TERMS: usize = 12;

impl Decision {
    /// Whether there is a model.
    pub fn is_satisfiable(&self) -> Result<bool, Reason> {
        match self {
            Self::Refuted(_) => Ok(false),
            Self::Model(_) => Ok(true),
            Self::Unknown { reason, .. } => Err(*reason),
        }
    }
}

/// Premises that suffice for a conclusion, by index.
pub(crate) struct Grounds {
    pub enough: Vec<usize>,
    /// Those of them that could perhaps be dropped, and why that is not known.
    pub doubtful: Option<(Vec<usize>, Reason)>,
}

/// Drops each premise of a refuted question that can be dropped, the last first.
///
/// `core` and those after it only save questions, so the result does not depend on which search won.
pub(crate) fn grounds(
    question: Question<'_>,
    mut core: Option<Vec<usize>>,
    budget: &Budget,
) -> Result<Grounds, Fault> {
    let all = question.constraints.premises;
    let mut grounds = Grounds { enough: (0..all.len()).collect(), doubtful: None };
    for premise in (0..all.len()).rev() {
        // The premises before this one are all still there.
        grounds.enough.remove(premise);
        if core.as_ref().is_some_and(|core| core.binary_search(&premise).is_err()) {
            continue;
        }
        let decision = if let Err(reason) = budget.check() {
            Decision::Unknown { reason, ruled_out: 0 }
        } else {
            let premises: Vec<Formula> =
                grounds.enough.iter().map(|&index| all[index].clone()).collect();
            let constraints = Constraints { premises: &premises, ..question.constraints };
            Question { constraints, ..question }.decide(&budget.half())?
        };
        match decision {
            Decision::Refuted(groups) => {
                let indices = |groups: Vec<usize>| {
                    groups.iter().filter_map(|&group| grounds.enough.get(group).copied()).collect()
                };
                core = groups.map(indices);
                continue;
            }
            Decision::Unknown { reason, .. } => {
                grounds.doubtful.get_or_insert((Vec::new(), reason)).0.insert(0, premise);
            }
            Decision::Model(_) => {}
        }
        grounds.enough.insert(premise, premise);
    }
    Ok(grounds)
}

/// For an invalid argument, a note if it would be valid were none of its terms empty, as Aristotle assumed.
pub(crate) fn note_on_empty_terms(
    argument: &Argument,
    countermodel: &Structure,
    budget: &Budget,
) -> Result<Option<String>, Fault> {
    let Some(language) = argument.vocabulary.language() else { return Ok(None) };
    let terms: Vec<Symbol> = language
        .symbols()
        .filter(|(.., role)| *role == Role::Predicate(1))
        .map(|(symbol, ..)| symbol)
        .collect();
    let is_monadic = language
        .symbols()
        .all(|(.., role)| matches!(role, Role::Predicate(1) | Role::Function(0) | Role::Variable));
    let is_empty = |term: &Symbol| !countermodel.tables[term.index()].contains(&1);
    let variable = language.symbols().find(|(.., role)| *role == Role::Variable);
    let Some((variable, ..)) =
        variable.filter(|_| is_monadic && terms.len() <= TERMS && terms.iter().any(is_empty))
    else {
        return Ok(None);
    };
    let mut vocabulary = argument.vocabulary.clone();
    let mut premises = argument.premises.clone();
    for &symbol in &terms {
        let holds =
            vocabulary.prime(Prime::Holds(Term { symbol, arguments: vec![Term::of(variable)] }));
        premises.push(vocabulary.prime(Prime::Quantified(Quantifier::Some, variable, holds)));
    }
    let (vocabulary, own) = (&vocabulary, argument.premises.len());
    let Some(question) =
        (Constraints { vocabulary, premises: &premises, ..argument.refutation() }).question()
    else {
        return Ok(None);
    };
    let Decision::Refuted(core) = question.decide(budget)? else { return Ok(None) };
    let enough = grounds(question, core, budget)?.enough;
    let used: Vec<Formula> = enough.iter().map(|&index| premises[index].clone()).collect();
    let without_conclusion = Constraints { vocabulary, premises: &used, denied: None };
    // Neither a contradiction nor an assumption that is the conclusion itself says anything.
    if enough.first().is_none_or(|&first| first >= own)
        || (Question { constraints: without_conclusion, ..question })
            .decide(budget)?
            .is_satisfiable()
            != Ok(true)
    {
        return Ok(None);
    }
    let needed = enough.iter().filter_map(|index| index.checked_sub(own)).map(|index| terms[index]);
    let names = listed(needed.map(|term| quoted(language.name(term))));
    Ok(Some(format!(
        "the argument would be valid if {names} were not empty; traditional logic assumes that every term has \
         members, but \"all\" does not say so"
    )))
}
