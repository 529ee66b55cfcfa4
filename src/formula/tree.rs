//! Formulas, as they were written.

use std::{ops::RangeInclusive, rc::Rc};

use tollens_encodings::descend;

/// An atom, as its index in a [`Vocabulary`](super::Vocabulary).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Atom(pub u32);

impl Atom {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A formula. Clones share their subformulas.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Formula {
    Constant(bool),
    Atom(Atom),
    Not(Rc<Formula>),
    /// `&` and `|` have two or more operands, and the others exactly two.
    Compound(Connective, Rc<[Formula]>),
    Count(Bound, u32, Rc<[Formula]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Connective {
    And,
    Or,
    Xor,
    Implies,
    Iff,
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

/// A formula without its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Head {
    Constant(bool),
    Atom(Atom),
    Not,
    Join(Connective),
    Count(Bound, u32),
}

impl Head {
    pub const AND: Self = Self::Join(Connective::And);
    pub const OR: Self = Self::Join(Connective::Or);
    pub const IMPLIES: Self = Self::Join(Connective::Implies);

    pub fn of(formula: &Formula) -> Self {
        match *formula {
            Formula::Constant(value) => Self::Constant(value),
            Formula::Atom(atom) => Self::Atom(atom),
            Formula::Not(_) => Self::Not,
            Formula::Compound(connective, _) => Self::Join(connective),
            Formula::Count(bound, number, _) => Self::Count(bound, number),
        }
    }

    pub fn over(self, mut operands: Vec<Formula>) -> Formula {
        match self {
            Self::Constant(value) => Formula::Constant(value),
            Self::Atom(atom) => Formula::Atom(atom),
            Self::Not => Formula::Not(Rc::new(operands.swap_remove(0))),
            Self::Join(connective) => Formula::Compound(connective, operands.into()),
            Self::Count(bound, number) => Formula::Count(bound, number, operands.into()),
        }
    }

    /// Whether it is `&` or `|`, which take any number of operands.
    pub fn chains(self) -> bool {
        self == Self::AND || self == Self::OR
    }
}

impl Formula {
    pub fn binary(connective: Connective, left: Self, right: Self) -> Self {
        Self::Compound(connective, Rc::new([left, right]))
    }

    /// The conjunction of any number of formulas.
    pub fn all(formulas: &[Self]) -> Self {
        match formulas {
            [] => Self::Constant(true),
            [only] => only.clone(),
            _ => Self::Compound(Connective::And, formulas.into()),
        }
    }

    pub fn negated(&self) -> Self {
        Self::Not(Rc::new(self.clone()))
    }

    /// `p` for `~p`, and `~p` for `p`.
    pub fn opposite(&self) -> Self {
        if let Self::Not(operand) = self { (**operand).clone() } else { self.negated() }
    }

    pub fn operands(&self) -> &[Self] {
        match self {
            Self::Constant(_) | Self::Atom(_) => &[],
            Self::Not(operand) => std::slice::from_ref(operand),
            Self::Compound(_, operands) | Self::Count(_, _, operands) => operands,
        }
    }

    /// The operands, if this is the formula's main connective.
    pub fn split(&self, connective: Connective) -> Option<&[Self]> {
        match self {
            Self::Compound(main, operands) if *main == connective => Some(operands),
            _ => None,
        }
    }

    /// Visits every subformula, each after its operands.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        for operand in self.operands() {
            descend(|| operand.walk(visit));
        }
        visit(self);
    }

    /// The formula's value, given each atom's by index. Every answer is checked with this.
    pub fn holds(&self, values: &[bool]) -> bool {
        let holds = |operand: &Self| match operand {
            Self::Atom(atom) => values[atom.index()],
            _ => descend(|| operand.holds(values)),
        };
        match self {
            Self::Constant(value) => *value,
            Self::Atom(atom) => values[atom.index()],
            Self::Not(operand) => !holds(operand),
            Self::Compound(connective, operands) => match connective {
                Connective::And => operands.iter().all(holds),
                Connective::Or => operands.iter().any(holds),
                Connective::Xor => holds(&operands[0]) != holds(&operands[1]),
                Connective::Implies => !holds(&operands[0]) || holds(&operands[1]),
                Connective::Iff => holds(&operands[0]) == holds(&operands[1]),
            },
            Self::Count(bound, number, operands) => {
                bound.range(*number).contains(&operands.iter().filter(|f| holds(f)).count())
            }
        }
    }
}
