//! Negation normal form, with each quantifier moved as far inward as it goes.
//!
//! A. Nonnengart and C. Weidenbach, "Computing small clause normal forms", 2001.
//!
//! Such *miniscoping* gives Skolem functions fewer arguments and clauses fewer variables, and both
//! searches take time that is exponential in those.

use std::ptr;

use rustc_hash::FxHashMap;
use tollens_encodings::descend;

use crate::{
    Budget, Reason,
    formula::{Connective, Formula, Language, Prime, Quantifier, Role, Symbol, Term},
    input::limits::DEFINITIONS,
};

#[derive(Clone)]
pub(super) struct Normal<'a> {
    pub shape: Shape<'a>,
    /// Its free variables, in order.
    pub free: Vec<Symbol>,
}

#[derive(Clone)]
pub(super) enum Shape<'a> {
    Holds(bool, &'a Term),
    Equal(bool, &'a [Term; 2]),
    /// A new predicate of the free variables, which stands for a formula.
    Defined(bool, Symbol, Vec<Symbol>),
    /// "And" for [`Quantifier::All`], and "or" for the other.
    Join(Quantifier, Vec<Normal<'a>>),
    Bound(Quantifier, Symbol, Box<Normal<'a>>),
}

impl Quantifier {
    /// What it becomes under a negation, unless `is_kept`.
    pub(super) fn kept_if(self, is_kept: bool) -> Self {
        if (self == Self::All) == is_kept { Self::All } else { Self::Some }
    }
}

impl Normal<'_> {
    pub fn defined(value: bool, symbol: Symbol, arguments: Vec<Symbol>) -> Self {
        Self { free: sorted(arguments.clone()), shape: Shape::Defined(value, symbol, arguments) }
    }

    pub fn parts(&self) -> &[Self] {
        match &self.shape {
            Shape::Join(_, parts) => parts,
            Shape::Bound(.., body) => std::slice::from_ref(body),
            _ => &[],
        }
    }

    pub fn parts_mut(&mut self) -> &mut [Self] {
        match &mut self.shape {
            Shape::Join(_, parts) => parts,
            Shape::Bound(.., body) => std::slice::from_mut(body),
            _ => &mut [],
        }
    }

    fn join(kind: Quantifier, operands: impl IntoIterator<Item = Self>) -> Self {
        let mut parts = Vec::new();
        for operand in operands {
            match operand.shape {
                Shape::Join(inner, more) if inner == kind => parts.extend(more),
                _ => parts.push(operand),
            }
        }
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let free = sorted(parts.iter().flat_map(|part| &part.free).copied().collect());
        Self { shape: Shape::Join(kind, parts), free }
    }

    fn and(operands: [Self; 2]) -> Self {
        Self::join(Quantifier::All, operands)
    }

    fn or(operands: [Self; 2]) -> Self {
        Self::join(Quantifier::Some, operands)
    }

    fn constant(value: bool) -> Self {
        Self::join(Quantifier::All.kept_if(value), [])
    }

    fn bound(self, quantifier: Quantifier, variable: Symbol) -> Self {
        if !self.free.contains(&variable) {
            return self;
        }
        let inward = |part: Self| descend(|| part.bound(quantifier, variable));
        let around = |body: Self, variable: Symbol| Self {
            free: body.free.iter().copied().filter(|&other| other != variable).collect(),
            shape: Shape::Bound(quantifier, variable, Box::new(body)),
        };
        // To share out "some" in a closed formula would only make more Skolem constants.
        let shares = quantifier == Quantifier::All || self.free.len() > 1;
        match self.shape {
            Shape::Join(kind, parts) if kind == quantifier && shares => {
                Self::join(kind, parts.into_iter().map(inward))
            }
            Shape::Join(kind, parts) => {
                let (with, without): (Vec<Self>, _) =
                    parts.into_iter().partition(|part| part.free.contains(&variable));
                let bind = if with.len() == 1 {
                    &inward as &dyn Fn(_) -> _
                } else {
                    &|all| around(all, variable)
                };
                Self::join(kind, without.into_iter().chain([bind(Self::join(kind, with))]))
            }
            Shape::Bound(inner, other, body) if inner == quantifier => around(inward(*body), other),
            _ => around(self, variable),
        }
    }
}

fn sorted(mut symbols: Vec<Symbol>) -> Vec<Symbol> {
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}

/// A formula's negation, and the formula.
type Both<'a> = [Normal<'a>; 2];

pub(super) struct Normaliser<'a> {
    language: &'a Language,
    budget: &'a Budget,
    steps: usize,
    /// The language's symbols, and then the new ones.
    pub roles: Vec<Role>,
    /// Closed formulas that say what the new predicates mean.
    definitions: Vec<Normal<'a>>,
    defined: FxHashMap<*const Formula, Both<'a>>,
}

impl<'a> Normaliser<'a> {
    pub fn new(language: &'a Language, budget: &'a Budget) -> Self {
        Self {
            language,
            budget,
            steps: 0,
            roles: language.symbols().map(|(.., role)| role).collect(),
            definitions: Vec::new(),
            defined: FxHashMap::default(),
        }
    }

    pub fn new_symbol(&mut self, role: Role) -> Symbol {
        self.roles.push(role);
        Symbol(self.roles.len() as u32 - 1)
    }

    /// The definitions so far. No later formula relies on them, so each premise can be left out with its own.
    pub fn finish_group(&mut self) -> Vec<Normal<'a>> {
        self.defined.clear();
        std::mem::take(&mut self.definitions)
    }

    /// What says that the formula has this value.
    pub fn normal(&mut self, formula: &Formula, value: bool) -> Result<Normal<'a>, Reason> {
        self.steps += 1;
        self.budget.check_at(self.steps)?;
        let mut inner = |operand: &Formula, value| descend(|| self.normal(operand, value));
        Ok(match formula {
            Formula::Constant(own) => Normal::constant(*own == value),
            Formula::Not(operand) => inner(operand, !value)?,
            Formula::Atom(atom) => self.prime(self.language.prime(*atom), value)?,
            Formula::Compound(connective @ (Connective::And | Connective::Or), operands) => {
                let parts = operands.iter().map(|operand| inner(operand, value));
                let kind = Quantifier::All.kept_if((*connective == Connective::And) == value);
                Normal::join(kind, parts.collect::<Result<Vec<_>, _>>()?)
            }
            Formula::Compound(Connective::Implies, sides) => Normal::join(
                Quantifier::Some.kept_if(value),
                [inner(&sides[0], !value)?, inner(&sides[1], value)?],
            ),
            Formula::Compound(connective, sides) => {
                let ([not_left, left], mut right) = (self.both(&sides[0])?, self.both(&sides[1])?);
                if (*connective == Connective::Iff) != value {
                    right.reverse();
                }
                let [not_right, right] = right;
                Normal::and([Normal::or([not_left, right]), Normal::or([left, not_right])])
            }
            Formula::Count(bound, number, operands) => {
                let range = bound.range(*number);
                let limits = [*range.start(), range.end().saturating_add(1)];
                let [enough, too_many] = self.at_least(limits, operands)?;
                let parts = [&enough[usize::from(value)], &too_many[usize::from(!value)]];
                Normal::join(Quantifier::All.kept_if(value), parts.map(Clone::clone))
            }
        })
    }

    fn prime(&mut self, prime: &'a Prime, value: bool) -> Result<Normal<'a>, Reason> {
        let (shape, terms) = match prime {
            Prime::Holds(term) => (Shape::Holds(value, term), std::slice::from_ref(term)),
            Prime::Equal(sides) => (Shape::Equal(value, sides), &sides[..]),
            Prime::Quantified(quantifier, variable, body) => {
                let body = descend(|| self.normal(body, value))?;
                self.budget.check()?;
                return Ok(body.bound(quantifier.kept_if(value), *variable));
            }
        };
        let mut free = Vec::new();
        terms.iter().for_each(|term| term.each_symbol(&mut |symbol| free.push(symbol)));
        free.retain(|&symbol| self.language.role(symbol) == Role::Variable);
        Ok(Normal { shape, free: sorted(free) })
    }

    /// Writing a formula out twice at every level would be exponential, so one that itself has
    /// parts that are needed twice gets a name.
    fn both(&mut self, formula: &Formula) -> Result<Both<'a>, Reason> {
        if let Some(known) = self.defined.get(&ptr::from_ref(formula)) {
            return Ok(known.clone());
        }
        let both = descend(|| Ok([self.normal(formula, false)?, self.normal(formula, true)?]))?;
        if !self.doubles(formula) {
            return Ok(both);
        }
        let named = self.define(both);
        self.defined.insert(formula, named.clone());
        Ok(named)
    }

    fn doubles(&self, formula: &Formula) -> bool {
        match formula {
            Formula::Compound(Connective::Iff | Connective::Xor, _) | Formula::Count(..) => true,
            Formula::Atom(atom) => matches!(
                self.language.prime(*atom),
                Prime::Quantified(.., body) if descend(|| self.doubles(body))
            ),
            _ => formula.operands().iter().any(|operand| descend(|| self.doubles(operand))),
        }
    }

    fn define(&mut self, [denied, affirmed]: Both<'a>) -> Both<'a> {
        let symbol = self.new_symbol(Role::Predicate(affirmed.free.len()));
        let named =
            [false, true].map(|value| Normal::defined(value, symbol, affirmed.free.clone()));
        self.require(named[0].clone(), affirmed);
        self.require(named[1].clone(), denied);
        named
    }

    /// Adds half of a definition: for all values of the variables, the meaning holds unless the literal does.
    pub fn require(&mut self, literal: Normal<'a>, meaning: Normal<'a>) {
        let free = literal.free.clone();
        let bind = |body: Normal<'a>, variable| body.bound(Quantifier::All, variable);
        self.definitions.push(free.into_iter().fold(Normal::or([literal, meaning]), bind));
    }

    /// For each number, that at least so many of the operands hold: a sequential counter.
    fn at_least(
        &mut self,
        numbers: [usize; 2],
        operands: &[Formula],
    ) -> Result<[Both<'a>; 2], Reason> {
        let constant = |value: bool| [Normal::constant(!value), Normal::constant(value)];
        let highest = numbers.into_iter().filter(|&number| number <= operands.len()).max();
        let mut counter: Vec<Both<'a>> =
            (0..=highest.unwrap_or(0)).map(|count| constant(count == 0)).collect();
        for operand in operands {
            self.budget.check()?;
            if self.definitions.len() > DEFINITIONS {
                return Err(Reason::Memory);
            }
            let both = self.both(operand)?;
            let [fails, holds] = self.define(both);
            for count in (1..counter.len()).rev() {
                let [[not_yet, already], [not_nearly, nearly]] =
                    [count, count - 1].map(|count| counter[count].clone());
                counter[count] = self.define([
                    Normal::and([not_yet, Normal::or([not_nearly, fails.clone()])]),
                    Normal::or([already, Normal::and([nearly, holds.clone()])]),
                ]);
            }
        }
        Ok(numbers.map(|number| counter.get(number).cloned().unwrap_or_else(|| constant(false))))
    }
}
