//! Gives one name to a quantified formula that is both affirmed and denied, whatever its variables are called.
//!
//! The clash between the two is then plain to a SAT solver, which would otherwise need a chain of
//! Skolem terms to see it. Gilmore's ninth problem is made of such formulas.

use rustc_hash::{FxHashMap, FxHashSet};
use tollens_encodings::descend;

use super::definitions::{Normaliser, named};
use crate::formula::{Formula, Quantifier, Role, Symbol, Term, normal};

/// Formulas with more symbols than this are not compared.
const LONGEST: usize = 100;

pub(super) struct Sharing {
    /// How many symbols the vocabulary has. Later ones are defined for one group alone.
    own_symbols: usize,
    seen: FxHashSet<(Formula, bool)>,
    names: FxHashMap<Formula, Symbol>,
}

impl Sharing {
    pub fn new(own_symbols: usize) -> Self {
        Self { own_symbols, seen: FxHashSet::default(), names: FxHashMap::default() }
    }

    pub fn look_at(&mut self, formula: &Formula) {
        self.seen.extend(self.key(formula));
        for part in formula.operands() {
            descend(|| self.look_at(part));
        }
    }

    /// Puts names for the shared parts. `defined` holds those that the formula's group has a definition of.
    pub fn name(
        &mut self,
        formula: &Formula,
        normaliser: &mut Normaliser<'_>,
        defined: &mut FxHashSet<(Symbol, bool)>,
    ) -> Formula {
        let shared = self
            .key(formula)
            .filter(|(key, polarity)| self.seen.contains(&(key.clone(), !polarity)));
        let meaning = formula.map_operands(|part| self.name(part, normaliser, defined));
        let Some((key, polarity)) = shared else { return meaning };
        let arguments = formula.free_variables();
        let symbol = *self
            .names
            .entry(key)
            .or_insert_with(|| normaliser.new_symbol(Role::Predicate(arguments.len())));
        let name = named(symbol, &arguments);
        if defined.insert((symbol, polarity)) {
            normaliser.require(name.signed(!polarity), meaning);
        }
        name.signed(polarity)
    }

    /// What a quantified formula has in common with its negation and their variants, and whether it starts
    /// with "all". The free variables are bound, so that their names do not count either.
    fn key(&self, formula: &Formula) -> Option<(Formula, bool)> {
        let Formula::Quantified(quantifier, ..) = formula else { return None };
        self.room_after(formula, LONGEST)?;
        let polarity = *quantifier == Quantifier::All;
        let mut key = if polarity { formula.clone() } else { normal::negation(formula) };
        for variable in formula.free_variables() {
            key = Formula::quantified(Quantifier::Some, variable, key);
        }
        Some((key, polarity))
    }

    /// What is left of `room` after the formula's symbols, if they fit and are all the vocabulary's.
    fn room_after(&self, formula: &Formula, room: usize) -> Option<usize> {
        let mut room = room.checked_sub(match formula {
            Formula::Atom(symbol) | Formula::Predicate(symbol, _)
                if symbol.index() >= self.own_symbols =>
            {
                return None;
            }
            Formula::Not(_) => 0,
            Formula::Constant(_) | Formula::Compound(..) => 1,
            _ => 2,
        })?;
        room = room_after_terms(formula.terms(), room)?;
        for operand in formula.operands() {
            room = self.room_after(operand, room)?;
        }
        Some(room)
    }
}

fn room_after_terms(terms: &[Term], mut room: usize) -> Option<usize> {
    for term in terms {
        room = room_after_terms(term.arguments(), room.checked_sub(1)?)?;
    }
    Some(room)
}
