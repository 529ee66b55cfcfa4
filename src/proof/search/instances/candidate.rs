//! The partial structure that a solver's model describes, and the instances that fail in it.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use tollens_encodings::{descend, formula::distribution::count_bounds};

use super::identities::{Conflict, Identities};
use crate::{
    Budget, Reason,
    budget::Pace,
    formula::{
        Connective, Formula, Head, Quantifier, Symbol, Term,
        ground::Id,
        pool::{FormulaId, Pool},
    },
};

pub(super) struct Candidate<'a> {
    identities: &'a Identities,
    /// The oldest term of each class, and that class.
    elements: IndexMap<usize, Id, FxBuildHasher>,
    predications: FxHashMap<(Symbol, Vec<Id>), (FormulaId, bool)>,
    unequal: FxHashSet<[Id; 2]>,
    variables: FxHashMap<Symbol, Id>,
    /// Whether what the model leaves open may have either value, or else neither.
    is_lenient: bool,
    pace: Pace<'a>,
}

/// Why a term has no class.
enum Gap {
    /// It has a variable that has no element yet.
    Unbound,
    Unknown,
}

impl<'a> Candidate<'a> {
    pub fn new(
        pool: &Pool,
        identities: &'a Identities,
        literals: &[(FormulaId, bool)],
        budget: &'a Budget,
    ) -> Result<Self, Conflict> {
        let (mut predications, mut unequal) = (FxHashMap::default(), FxHashSet::default());
        for &(formula, value) in literals {
            let key = match (pool.head(formula), pool.prime(formula)) {
                (Head::Atom(atom), _) => (atom, Vec::new()),
                (_, Some(Formula::Predicate(predicate, terms))) => {
                    (*predicate, terms.iter().map(|term| identities.class(term)).collect())
                }
                (_, Some(Formula::Equal(sides))) if !value => {
                    let [left, right] = sides.each_ref().map(|side| identities.class(side));
                    if left == right {
                        return Err(Conflict::Unequal(formula));
                    }
                    unequal.extend([[left, right], [right, left]]);
                    continue;
                }
                _ => continue,
            };
            match (*predications.entry(key).or_insert((formula, value)), value) {
                ((other, true), false) => return Err(Conflict::Differ(other, formula)),
                ((other, false), true) => return Err(Conflict::Differ(formula, other)),
                _ => {}
            }
        }
        let (elements, variables) = (identities.elements(), FxHashMap::default());
        Ok(Self {
            identities,
            elements,
            predications,
            unequal,
            variables,
            is_lenient: false,
            pace: Pace::new(budget),
        })
    }

    /// A term for each element, the oldest first.
    pub fn elements(&self) -> Vec<usize> {
        self.elements.keys().copied().collect()
    }

    /// Whether this term speaks against a true "all" or a false "some"; or if it `is_lenient`, whether it might.
    pub fn fails(
        &mut self,
        quantified: &Formula,
        term: usize,
        is_lenient: bool,
    ) -> Result<bool, Reason> {
        let Formula::Quantified(kind, variable, body) = quantified else { return Ok(false) };
        self.is_lenient = is_lenient;
        self.variables.clear();
        self.variables.insert(*variable, self.elements[&term]);
        self.can_be(body, *kind == Quantifier::Some, true)
    }

    fn class(&self, term: &Term) -> Result<Id, Gap> {
        match term {
            Term::Variable(variable) => self.variables.get(variable).copied().ok_or(Gap::Unbound),
            Term::Apply(function, arguments) => {
                self.identities.value(*function, &self.classes(arguments)?).ok_or(Gap::Unknown)
            }
        }
    }

    fn classes(&self, terms: &[Term]) -> Result<Vec<Id>, Gap> {
        terms.iter().map(|term| descend(|| self.class(term))).collect()
    }

    /// Unless it `enumerates` the elements, a quantifier's variable may be anything. That look ahead prunes the search.
    fn can_be(&mut self, formula: &Formula, value: bool, enumerates: bool) -> Result<bool, Reason> {
        self.pace.step(1)?;
        let mut operand =
            |operand: &Formula, value: bool| descend(|| self.can_be(operand, value, enumerates));
        match formula {
            Formula::Constant(own) => Ok(*own == value),
            Formula::Not(inner) => operand(inner, !value),
            Formula::Compound(connective @ (Connective::Iff | Connective::Xor), sides) => {
                let agree = (*connective == Connective::Iff) == value;
                Ok((operand(&sides[0], true)? && operand(&sides[1], agree)?)
                    || (operand(&sides[0], false)? && operand(&sides[1], !agree)?))
            }
            Formula::Compound(connective, operands) => {
                let needs_all = (*connective == Connective::And) == value;
                for (place, own) in operands.iter().enumerate() {
                    if operand(own, value != (*connective == Connective::Implies && place == 0))?
                        != needs_all
                    {
                        return Ok(!needs_all);
                    }
                }
                Ok(needs_all)
            }
            Formula::Count(bound, number, operands) => {
                let mut met = 0;
                for (side, group) in count_bounds(&bound.range(*number), operands.len(), value) {
                    let mut others = 0;
                    for own in operands.iter() {
                        others += usize::from(!operand(own, side)?);
                    }
                    met += usize::from(others < group);
                }
                Ok(if value { met == 2 } else { met > 0 })
            }
            Formula::Quantified(quantifier, variable, body) => {
                let outer = self.variables.remove(variable);
                let result = descend(|| {
                    self.for_elements(
                        *variable,
                        body,
                        value,
                        (*quantifier == Quantifier::All) == value,
                        enumerates,
                    )
                });
                self.variables.remove(variable);
                self.variables.extend(outer.map(|element| (*variable, element)));
                result
            }
            Formula::Atom(_) | Formula::Predicate(..) | Formula::Equal(_) => {
                Ok(match self.classes(formula.terms()) {
                    Ok(classes) => {
                        self.value(formula, classes).map_or(self.is_lenient, |own| own == value)
                    }
                    Err(Gap::Unbound) => true,
                    Err(Gap::Unknown) => self.is_lenient,
                })
            }
        }
    }

    fn for_elements(
        &mut self,
        variable: Symbol,
        body: &Formula,
        value: bool,
        needs_all: bool,
        enumerates: bool,
    ) -> Result<bool, Reason> {
        let might = self.can_be(body, value, false)?;
        if !might || !enumerates {
            return Ok(might);
        }
        for place in 0..self.elements.len() {
            self.variables.insert(variable, self.elements[place]);
            if self.can_be(body, value, true)? != needs_all {
                return Ok(!needs_all);
            }
        }
        Ok(needs_all)
    }

    fn value(&self, atomic: &Formula, classes: Vec<Id>) -> Option<bool> {
        match (atomic, &classes[..]) {
            (Formula::Atom(predicate) | Formula::Predicate(predicate, _), _) => {
                Some(self.predications.get(&(*predicate, classes))?.1)
            }
            (_, &[left, right]) if left == right || self.unequal.contains(&[left, right]) => {
                Some(left == right)
            }
            _ => None,
        }
    }
}
