//! Formulas, as they were written.

use std::{ops::RangeInclusive, sync::Arc};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use tollens_encodings::descend;

use super::term::{Atom, Symbol, Term};

/// A formula. Clones share their subformulas. Two are equal if they differ at most in the names of their
/// bound variables.
#[derive(Clone, Debug)]
pub(crate) enum Formula {
    Constant(bool),
    Atom(Atom),
    /// It has at least one argument.
    Predicate(Symbol, Arc<[Term]>),
    Equal(Arc<[Term; 2]>),
    Not(Arc<Formula>),
    /// `&` and `|` have two or more operands, and the others exactly two.
    Compound(Connective, Arc<[Formula]>),
    Count(Bound, u32, Arc<[Formula]>),
    Quantified(Quantifier, Symbol, Arc<Formula>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Quantifier {
    All,
    Some,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Connective {
    And,
    Or,
    Xor,
    Implies,
    Iff,
}

impl Connective {
    /// `|` for `&`, and `&` for `|`.
    pub fn dual(self) -> Self {
        if self == Self::And { Self::Or } else { Self::And }
    }
}

/// How a counting constraint compares the number of its true operands with its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

impl Bound {
    pub fn range(self, number: u32) -> RangeInclusive<usize> {
        let number = number as usize;
        match self {
            Self::Exactly => number..=number,
            Self::AtLeast => number..=usize::MAX,
            Self::AtMost => 0..=number,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Exactly => "exactly",
            Self::AtLeast => "atleast",
            Self::AtMost => "atmost",
        }
    }
}

impl Formula {
    pub fn binary(connective: Connective, left: Self, right: Self) -> Self {
        Self::Compound(connective, Arc::new([left, right]))
    }

    /// A predicate of its arguments, or an atom if there are none.
    pub fn predication(predicate: Symbol, arguments: Vec<Term>) -> Self {
        if arguments.is_empty() {
            Self::Atom(predicate)
        } else {
            Self::Predicate(predicate, arguments.into())
        }
    }

    pub fn equal(left: Term, right: Term) -> Self {
        Self::Equal(Arc::new([left, right]))
    }

    pub fn quantified(quantifier: Quantifier, variable: Symbol, body: Self) -> Self {
        Self::Quantified(quantifier, variable, Arc::new(body))
    }

    /// The formula if `value` is true, and otherwise its negation.
    pub fn signed(&self, value: bool) -> Self {
        if value { self.clone() } else { self.negated() }
    }

    /// The formula under a negation, if there is one, and whether there is none.
    pub fn unsigned(&self) -> (&Self, bool) {
        if let Self::Not(operand) = self { (operand, false) } else { (self, true) }
    }

    /// Any number of formulas, joined by `&` or `|`. A chain of one operand is that operand.
    pub fn chain(connective: Connective, mut operands: Vec<Self>) -> Self {
        match operands.len() {
            0 => Self::Constant(connective == Connective::And),
            1 => operands.remove(0),
            _ => Self::Compound(connective, operands.into()),
        }
    }

    pub fn all(formulas: &[Self]) -> Self {
        Self::chain(Connective::And, formulas.to_vec())
    }

    pub fn any(formulas: &[Self]) -> Self {
        Self::chain(Connective::Or, formulas.to_vec())
    }

    pub fn negated(&self) -> Self {
        Self::Not(Arc::new(self.clone()))
    }

    /// `p` for `~p`, and `~p` for `p`.
    pub fn opposite(&self) -> Self {
        if let Self::Not(operand) = self { (**operand).clone() } else { self.negated() }
    }

    /// The formulas directly inside it. That of a quantifier is its body.
    pub fn operands(&self) -> &[Self] {
        match self {
            Self::Constant(_) | Self::Atom(_) | Self::Predicate(..) | Self::Equal(_) => &[],
            Self::Not(operand) | Self::Quantified(_, _, operand) => std::slice::from_ref(operand),
            Self::Compound(_, operands) | Self::Count(_, _, operands) => operands,
        }
    }

    /// The arguments of a predicate, or the sides of an identity.
    pub fn terms(&self) -> &[Term] {
        match self {
            Self::Predicate(_, arguments) => arguments,
            Self::Equal(sides) => &sides[..],
            _ => &[],
        }
    }

    /// Whether the two differ at most in their operands, their terms and the variable that they bind.
    pub fn has_head_of(&self, other: &Self) -> bool {
        let is_alike = match (self, other) {
            (Self::Constant(own), Self::Constant(other)) => own == other,
            (Self::Atom(own), Self::Atom(other))
            | (Self::Predicate(own, _), Self::Predicate(other, _)) => own == other,
            (Self::Equal(_), Self::Equal(_)) | (Self::Not(_), Self::Not(_)) => true,
            (Self::Compound(own, _), Self::Compound(other, _)) => own == other,
            (Self::Count(bound, number, _), Self::Count(other, other_number, _)) => {
                (bound, number) == (other, other_number)
            }
            (Self::Quantified(own, ..), Self::Quantified(other, ..)) => own == other,
            _ => false,
        };
        is_alike && self.operands().len() == other.operands().len()
    }

    /// The formula with what `change` makes of each operand.
    pub fn map_operands(&self, mut change: impl FnMut(&Self) -> Self) -> Self {
        let mut change = |operand: &Self| descend(|| change(operand));
        match self {
            Self::Constant(_) | Self::Atom(_) | Self::Predicate(..) | Self::Equal(_) => {
                self.clone()
            }
            Self::Not(operand) => Self::Not(Arc::new(change(operand))),
            Self::Compound(connective, operands) => {
                Self::Compound(*connective, operands.iter().map(change).collect())
            }
            Self::Count(bound, number, operands) => {
                Self::Count(*bound, *number, operands.iter().map(change).collect())
            }
            Self::Quantified(quantifier, variable, body) => {
                Self::quantified(*quantifier, *variable, change(body))
            }
        }
    }

    /// A predication or an identity with other terms. Any other formula has none of its own.
    pub fn with_terms(&self, terms: Vec<Term>) -> Self {
        match (self, &terms[..]) {
            (Self::Predicate(predicate, _), _) => Self::Predicate(*predicate, terms.into()),
            (Self::Equal(_), [left, right]) => Self::equal(left.clone(), right.clone()),
            _ => self.clone(),
        }
    }

    /// Visits every term and subterm.
    pub fn walk_terms<'a>(&'a self, visit: &mut impl FnMut(&'a Term)) {
        self.walk(&mut |part| part.terms().iter().for_each(|term| term.walk(visit)));
    }

    /// The formula with another in place of each atom.
    pub fn map_atoms(&self, meaning: &mut impl FnMut(Atom) -> Self) -> Self {
        match self {
            Self::Atom(atom) => meaning(*atom),
            _ => self.map_operands(|operand| operand.map_atoms(meaning)),
        }
    }

    /// Whether the formula or one of its subformulas is so.
    pub fn contains(&self, is_wanted: &impl Fn(&Self) -> bool) -> bool {
        is_wanted(self)
            || self.operands().iter().any(|operand| descend(|| operand.contains(is_wanted)))
    }

    pub fn has_identity(&self) -> bool {
        self.contains(&|part| matches!(part, Self::Equal(_)))
    }

    /// The operands, if this is the formula's main connective.
    pub fn split(&self, connective: Connective) -> Option<&[Self]> {
        match self {
            Self::Compound(main, operands) if *main == connective => Some(operands),
            _ => None,
        }
    }

    /// The operands of a run of one connective, whatever its brackets; or else the formula itself.
    pub fn leaves(&self, connective: Connective) -> Vec<&Self> {
        let (mut leaves, mut pending) = (Vec::new(), vec![self]);
        while let Some(next) = pending.pop() {
            match next.split(connective) {
                Some(inner) => pending.extend(inner.iter().rev()),
                None => leaves.push(next),
            }
        }
        leaves
    }

    /// Visits every subformula, each after its operands.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        for operand in self.operands() {
            descend(|| operand.walk(visit));
        }
        visit(self);
    }

    /// Its atoms, in the order in which they first stand.
    pub fn atoms(&self) -> IndexSet<Atom, FxBuildHasher> {
        let mut atoms = IndexSet::default();
        self.walk(&mut |part| {
            if let Self::Atom(atom) = part {
                atoms.insert(*atom);
            }
        });
        atoms
    }
}
