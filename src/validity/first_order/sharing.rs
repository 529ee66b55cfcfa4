//! Gives one name to a quantified formula that is both affirmed and denied, whatever its variables are called.
//!
//! The clash between the two is then plain to a SAT solver, which would otherwise need a chain of
//! Skolem terms to see it. Gilmore's ninth problem is made of such formulas.

use rustc_hash::{FxHashMap, FxHashSet};
use tollens_encodings::descend;

use super::normal::{Normal, Normaliser, Shape};
use crate::formula::{Quantifier, Role, Symbol, Term};

/// Longer formulas are not compared.
const LONGEST: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sign {
    Literal(bool),
    Equal,
    Name(Symbol),
    /// By the order in which the variables first stand.
    Variable(usize),
    Join(Quantifier, usize),
    Bound(Quantifier),
}

/// A quantified formula, or its negation if that starts with "all".
struct Spelling<'r> {
    roles: &'r [Role],
    is_affirmed: bool,
    signs: Vec<Sign>,
    variables: Vec<Symbol>,
}

impl<'r> Spelling<'r> {
    fn of(normal: &Normal<'_>, roles: &'r [Role]) -> Option<Self> {
        let Shape::Bound(quantifier, ..) = normal.shape else { return None };
        let mut spelling = Self {
            roles,
            is_affirmed: quantifier == Quantifier::All,
            signs: Vec::new(),
            variables: Vec::new(),
        };
        spelling.formula(normal).map(|()| spelling)
    }

    fn push(&mut self, sign: Sign) -> Option<()> {
        self.signs.push(sign);
        (self.signs.len() <= LONGEST).then_some(())
    }

    fn formula(&mut self, normal: &Normal<'_>) -> Option<()> {
        match &normal.shape {
            Shape::Holds(value, term) => {
                self.push(Sign::Literal(*value == self.is_affirmed))?;
                self.term(term)
            }
            Shape::Equal(value, sides) => {
                self.signs.extend([Sign::Literal(*value == self.is_affirmed), Sign::Equal]);
                sides.iter().try_for_each(|side| self.term(side))
            }
            Shape::Defined(..) => None,
            Shape::Join(kind, parts) => {
                self.push(Sign::Join(kind.kept_if(self.is_affirmed), parts.len()))?;
                parts.iter().try_for_each(|part| self.formula(part))
            }
            Shape::Bound(quantifier, variable, body) => {
                self.push(Sign::Bound(quantifier.kept_if(self.is_affirmed)))?;
                self.term(&Term::of(*variable))?;
                self.formula(body)
            }
        }
    }

    fn term(&mut self, term: &Term) -> Option<()> {
        if self.roles[term.symbol.index()] != Role::Variable {
            self.push(Sign::Name(term.symbol))?;
            return term.arguments.iter().try_for_each(|argument| self.term(argument));
        }
        let known = self.variables.iter().position(|&variable| variable == term.symbol);
        self.variables.extend(known.is_none().then_some(term.symbol));
        self.push(Sign::Variable(known.unwrap_or(self.variables.len() - 1)))
    }
}

#[derive(Default)]
pub(super) struct Sharing {
    seen: FxHashSet<(Vec<Sign>, bool)>,
    names: FxHashMap<Vec<Sign>, Symbol>,
}

impl Sharing {
    pub fn look_at(&mut self, normal: &Normal<'_>, roles: &[Role]) {
        self.seen.extend(
            Spelling::of(normal, roles).map(|spelling| (spelling.signs, spelling.is_affirmed)),
        );
        normal.parts().iter().for_each(|part| descend(|| self.look_at(part, roles)));
    }

    /// Puts names for the shared parts. `defined` holds those that the formula's group has a definition of.
    pub fn name<'a>(
        &mut self,
        normal: &mut Normal<'a>,
        normaliser: &mut Normaliser<'a>,
        defined: &mut FxHashSet<(Symbol, bool)>,
    ) {
        let spelling = Spelling::of(normal, &normaliser.roles)
            .filter(|spelling| self.seen.contains(&(spelling.signs.clone(), !spelling.is_affirmed)))
            .map(|spelling| (spelling.signs, spelling.is_affirmed, spelling.variables));
        normal
            .parts_mut()
            .iter_mut()
            .for_each(|part| descend(|| self.name(part, normaliser, defined)));
        let Some((signs, value, mut arguments)) = spelling else { return };
        arguments.retain(|variable| normal.free.contains(variable));
        let symbol = *self
            .names
            .entry(signs)
            .or_insert_with(|| normaliser.new_symbol(Role::Predicate(arguments.len())));
        let named = |value| Normal::defined(value, symbol, arguments.clone());
        let meaning = std::mem::replace(normal, named(value));
        if defined.insert((symbol, value)) {
            normaliser.require(named(!value), meaning);
        }
    }
}
