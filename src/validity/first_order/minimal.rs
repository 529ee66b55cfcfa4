//! What there is to say about a first-order argument once its verdict is known.
//!
//! Each of these is a question of its own, which may never be settled.

use super::{Decision, Question, expansion::Expansion};
use crate::{
    Budget, Reason,
    error::{Fault, Halt},
    formula::{Argument, Formula, Quantifier, Role, Structure, Symbol, Term},
    input::prose::{listed, quoted},
    solver::{self, Core, GroupStatus, Oracle, Trial},
    validity::{Constraints, rotation::Rotation},
};

/// Among more predicates than this, none is tried for whether it need only be non-empty.
const TERMS: usize = 12;

/// With fewer premises left than this, asking about each costs less than expanding them all.
const WORTH_ROTATING: usize = 3;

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

/// Drops each premise of a refuted question that can be dropped, the last first.
pub(crate) fn minimal_premises(
    question: Question<'_>,
    core: Option<Vec<usize>>,
    budget: &Budget,
) -> Result<Core, Fault> {
    let constraints = question.0;
    let statuses = constraints.statuses();
    let mut prover = Prover { constraints, budget };
    let core =
        solver::delete_groups(&mut prover, statuses, core, |premise, structure, statuses| {
            rotate(constraints, structure, premise, statuses, budget)
        })?;
    Ok(Core { groups: constraints.premises_among(core.groups), ..core })
}

struct Prover<'a> {
    constraints: Constraints<'a>,
    budget: &'a Budget,
}

impl Oracle for Prover<'_> {
    type Model = Structure;
    type Error = Fault;

    fn solve_without(
        &mut self,
        _: usize,
        statuses: &mut [GroupStatus],
    ) -> Result<Trial<Structure>, Fault> {
        if let Err(reason) = self.budget.check() {
            return Ok(Trial::Unknown(reason));
        }
        let all = self.constraints.premises;
        let others = solver::remaining(&statuses[..all.len()]);
        let premises: Vec<Formula> = others.iter().map(|&index| all[index].clone()).collect();
        let question = Question(Constraints { premises: &premises, ..self.constraints });
        Ok(match question.decide(&self.budget.half())? {
            Decision::Refuted(groups) => Trial::Unsatisfiable(groups.map(|groups| {
                groups.iter().filter_map(|&group| others.get(group).copied()).collect()
            })),
            Decision::Unknown { reason, .. } => Trial::Unknown(reason),
            Decision::Model(structure) => Trial::Satisfiable(structure),
        })
    }
}

/// Finds more needed premises in small changes to a structure in which just `premise` is false.
fn rotate(
    constraints: Constraints<'_>,
    structure: &Structure,
    premise: usize,
    statuses: &mut [GroupStatus],
    budget: &Budget,
) -> Result<(), Fault> {
    if statuses.iter().filter(|&&status| status == GroupStatus::Undecided).count() < WORTH_ROTATING
    {
        return Ok(());
    }
    let mut expansion = Expansion::new(structure, constraints.vocabulary);
    let mut groups = Vec::new();
    for ((formula, value), status) in constraints.groups().zip(&*statuses) {
        let expanded = if *status == GroupStatus::Dropped {
            Some(Formula::Constant(value))
        } else {
            expansion.of(formula)
        };
        let Some(expanded) = expanded else { return Ok(()) };
        groups.push((expanded, value));
    }
    let mut rotation = Rotation::new(
        expansion.values.clone(),
        groups.iter().map(|(formula, value)| (formula, *value)),
    );
    match rotation.walk(premise, &expansion.values, statuses, budget) {
        Err(Halt::Fault(what)) => Err(Fault(what)),
        // What was marked before time ran out still holds.
        Ok(()) | Err(Halt::Unknown(_)) => Ok(()),
    }
}

/// For an invalid argument, a note if it would be valid were none of its terms empty, as Aristotle assumed.
pub(crate) fn note_on_empty_terms(
    argument: &Argument,
    countermodel: &Structure,
    budget: &Budget,
) -> Result<Option<String>, Fault> {
    let vocabulary = &argument.vocabulary;
    let terms: Vec<Symbol> = vocabulary
        .symbols()
        .filter(|(.., role)| *role == Role::Predicate(1))
        .map(|(symbol, ..)| symbol)
        .collect();
    let is_monadic = vocabulary
        .symbols()
        .all(|(.., role)| matches!(role, Role::Predicate(1) | Role::Function(0) | Role::Variable));
    let is_empty = |term: &Symbol| !countermodel.tables[term.index()].contains(&1);
    let variable = vocabulary.symbols().find(|(.., role)| *role == Role::Variable);
    let Some((variable, ..)) =
        variable.filter(|_| is_monadic && terms.len() <= TERMS && terms.iter().any(is_empty))
    else {
        return Ok(None);
    };
    let (mut premises, own) = (argument.premises.clone(), argument.premises.len());
    for &term in &terms {
        let holds = Formula::predication(term, vec![Term::Variable(variable)]);
        premises.push(Formula::quantified(Quantifier::Some, variable, holds));
    }
    let question = Question(Constraints { premises: &premises, ..argument.refutation() });
    let Decision::Refuted(core) = question.decide(budget)? else { return Ok(None) };
    let enough = minimal_premises(question, core, budget)?.groups;
    let used: Vec<Formula> = enough.iter().map(|&index| premises[index].clone()).collect();
    let without_conclusion = Constraints { vocabulary, premises: &used, denied: None };
    // Neither a contradiction nor an assumption that is the conclusion itself says anything.
    if enough.first().is_none_or(|&first| first >= own)
        || Question(without_conclusion).decide(budget)?.is_satisfiable() != Ok(true)
    {
        return Ok(None);
    }
    let needed = enough.iter().filter_map(|index| index.checked_sub(own)).map(|index| terms[index]);
    let names = listed(needed.map(|term| quoted(vocabulary.name(term))));
    Ok(Some(format!(
        "the argument would be valid if {names} were not empty; traditional logic assumes that every term has \
         members, but \"all\" does not say so"
    )))
}
