//! Negation normal form of linear size: parts that would be written out again and again get names.

use std::ptr;

use rustc_hash::FxHashMap;
use tollens_encodings::{cardinality::sequential::Counter, descend};

use crate::{
    Budget, Reason,
    budget::Pace,
    formula::{
        Connective, Formula, Quantifier, Role, Symbol, Term, Vocabulary,
        normal::{join, miniscoped},
    },
    input::limits::DEFINITIONS,
};

/// The normal forms of a formula's negation, and of the formula.
type Polarities = [Formula; 2];

pub(super) struct Normaliser<'a> {
    budget: &'a Budget,
    pace: Pace<'a>,
    /// The vocabulary's symbols, and then the new ones.
    pub roles: Vec<Role>,
    /// Closed formulas that say what the new predicates mean.
    definitions: Vec<Formula>,
    defined: FxHashMap<*const Formula, Polarities>,
}

fn and(operands: [Formula; 2]) -> Formula {
    join(Connective::And, operands)
}

fn or(operands: [Formula; 2]) -> Formula {
    join(Connective::Or, operands)
}

/// What `&` becomes under this polarity.
fn conjunction(polarity: bool) -> Connective {
    if polarity { Connective::And } else { Connective::Or }
}

/// A new predicate of some variables.
pub(super) fn named(predicate: Symbol, variables: &[Symbol]) -> Formula {
    Formula::predication(predicate, variables.iter().copied().map(Term::Variable).collect())
}

impl<'a> Normaliser<'a> {
    pub fn new(vocabulary: &Vocabulary, budget: &'a Budget) -> Self {
        Self {
            budget,
            pace: Pace::new(budget),
            roles: vocabulary.symbols().map(|(.., role)| role).collect(),
            definitions: Vec::new(),
            defined: FxHashMap::default(),
        }
    }

    pub fn new_symbol(&mut self, role: Role) -> Symbol {
        self.roles.push(role);
        Symbol(self.roles.len() as u32 - 1)
    }

    /// The definitions so far. No later formula relies on them, so each premise can be left out with its own.
    pub fn finish_group(&mut self) -> Vec<Formula> {
        self.defined.clear();
        std::mem::take(&mut self.definitions)
    }

    /// The normal form of the formula, or with a negative `polarity` of its negation.
    pub fn normal(&mut self, formula: &Formula, polarity: bool) -> Result<Formula, Reason> {
        self.pace.step(1)?;
        let mut inner = |operand: &Formula, polarity| descend(|| self.normal(operand, polarity));
        Ok(match formula {
            Formula::Constant(value) => Formula::Constant(*value == polarity),
            Formula::Atom(_) | Formula::Predicate(..) | Formula::Equal(_) => {
                formula.signed(polarity)
            }
            Formula::Not(operand) => inner(operand, !polarity)?,
            Formula::Quantified(quantifier, variable, body) => {
                let body = inner(body, polarity)?;
                self.budget.check()?;
                miniscoped(if polarity { *quantifier } else { quantifier.dual() }, *variable, &body)
            }
            Formula::Compound(connective @ (Connective::And | Connective::Or), operands) => {
                let parts = operands.iter().map(|operand| inner(operand, polarity));
                let connective = conjunction((*connective == Connective::And) == polarity);
                join(connective, parts.collect::<Result<Vec<_>, _>>()?)
            }
            Formula::Compound(Connective::Implies, sides) => join(
                conjunction(!polarity),
                [inner(&sides[0], !polarity)?, inner(&sides[1], polarity)?],
            ),
            Formula::Compound(connective, sides) => {
                let [not_left, left] = self.polarities(&sides[0])?;
                let mut right = self.polarities(&sides[1])?;
                if (*connective == Connective::Iff) != polarity {
                    right.reverse();
                }
                let [not_right, right] = right;
                and([or([not_left, right]), or([left, not_right])])
            }
            Formula::Count(bound, number, operands) => {
                match Counter::new(operands.len(), bound.range(*number)) {
                    Some(counter) => self.count(counter, operands, polarity)?,
                    None => Formula::Constant(!polarity),
                }
            }
        })
    }

    /// Writing a formula out twice at every level would be exponential, so one that itself has
    /// parts that are needed twice gets a name.
    fn polarities(&mut self, formula: &Formula) -> Result<Polarities, Reason> {
        if let Some(known) = self.defined.get(&ptr::from_ref(formula)) {
            return Ok(known.clone());
        }
        let both = descend(|| Ok([self.normal(formula, false)?, self.normal(formula, true)?]))?;
        let doubles = |part: &Formula| {
            matches!(
                part,
                Formula::Compound(Connective::Iff | Connective::Xor, _) | Formula::Count(..)
            )
        };
        if !formula.contains(&doubles) {
            return Ok(both);
        }
        let named = self.define(both);
        self.defined.insert(formula, named.clone());
        Ok(named)
    }

    fn define(&mut self, [denied, affirmed]: Polarities) -> Polarities {
        let mut free = affirmed.free_variables();
        free.sort_unstable();
        let name = named(self.new_symbol(Role::Predicate(free.len())), &free);
        self.require(name.negated(), affirmed);
        self.require(name.clone(), denied);
        [name.negated(), name]
    }

    /// Adds half of a definition: for all values of the variables, the meaning holds unless the literal does.
    pub fn require(&mut self, literal: Formula, meaning: Formula) {
        let mut free = literal.free_variables();
        free.sort_unstable();
        let mut definition = or([literal, meaning]);
        for variable in free {
            definition = miniscoped(Quantifier::All, variable, &definition);
        }
        self.definitions.push(definition);
    }

    /// A count, by a sequential counter whose registers are predicates.
    fn count(
        &mut self,
        counter: Counter,
        operands: &[Formula],
        polarity: bool,
    ) -> Result<Formula, Reason> {
        let mut inputs = Vec::new();
        for operand in operands {
            let both = self.polarities(operand)?;
            let [fails, holds] = self.define(both);
            inputs.push(if counter.is_negated { [holds, fails] } else { [fails, holds] });
        }
        let constant = |value: bool| [Formula::Constant(!value), Formula::Constant(value)];
        let [enough, too_many] = counter.count(&inputs, |step| {
            self.budget.check()?;
            if self.definitions.len() > DEFINITIONS {
                return Err(Reason::Memory);
            }
            let [fails, holds] = step.input.clone();
            let [not_yet, already] = step.already.cloned().unwrap_or(constant(false));
            let [not_nearly, nearly] = step.one_short.cloned().unwrap_or(constant(true));
            Ok(self.define([
                and([not_yet, or([not_nearly, fails])]),
                or([already, and([nearly, holds])]),
            ]))
        })?;
        let (enough, too_many) =
            (enough.unwrap_or(constant(true)), too_many.unwrap_or(constant(false)));
        let parts = [&enough[usize::from(polarity)], &too_many[usize::from(!polarity)]];
        Ok(join(conjunction(polarity), parts.map(Clone::clone)))
    }
}
