//! Terms. Their constructors never build an application that the standard forbids, such as an
//! `and` of one operand.

use std::{
    fmt,
    ops::{Not, RangeInclusive},
    sync::Arc,
};

use crate::{Expr, descend};

pub(super) const ELEMENT: &str = "U";

/// A Boolean, an integer or an element. It prints as SMT-LIB.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term(Node);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node {
    Bool(bool),
    Int(i128),
    Symbol(Arc<str>),
    Apply(&'static str, Vec<Term>),
    /// A declared function, and then its arguments.
    Call(Vec<Term>),
    /// A quantifier, its variable and its body.
    Bind(&'static str, Box<[Term; 2]>),
}

/// How much arithmetic a term needs, which decides a script's logic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Arithmetic {
    #[default]
    None,
    Linear,
    Nonlinear,
}

impl Term {
    /// `true` or `false`.
    #[must_use]
    pub fn bool(value: bool) -> Self {
        Self(Node::Bool(value))
    }

    /// An integer.
    pub fn int(value: impl Into<i128>) -> Self {
        Self(Node::Int(value.into()))
    }

    /// All of the operands hold.
    pub fn and(operands: impl IntoIterator<Item = Self>) -> Self {
        Self::chain("and", operands, Self::bool(true))
    }

    /// Some of the operands hold.
    pub fn or(operands: impl IntoIterator<Item = Self>) -> Self {
        Self::chain("or", operands, Self::bool(false))
    }

    /// One of the two holds, and not both.
    #[must_use]
    pub fn xor(left: Self, right: Self) -> Self {
        Self::apply("xor", [left, right])
    }

    /// If the first holds, so does the second.
    #[must_use]
    pub fn implies(left: Self, right: Self) -> Self {
        Self::apply("=>", [left, right])
    }

    /// Two terms of one sort are equal.
    #[must_use]
    pub fn equal(left: Self, right: Self) -> Self {
        Self::apply("=", [left, right])
    }

    /// The first integer is at most the second.
    #[must_use]
    pub fn at_most(left: Self, right: Self) -> Self {
        Self::apply("<=", [left, right])
    }

    /// `then` if the condition holds, and `otherwise` if not.
    #[must_use]
    pub fn if_then_else(condition: Self, then: Self, otherwise: Self) -> Self {
        Self::apply("ite", [condition, then, otherwise])
    }

    /// The sum of integers.
    pub fn sum(operands: impl IntoIterator<Item = Self>) -> Self {
        Self::chain("+", operands, Self::int(0))
    }

    /// How many of the operands hold.
    pub fn count(operands: impl IntoIterator<Item = Self>) -> Self {
        let one_if = |operand| Self::if_then_else(operand, Self::int(1), Self::int(0));
        Self::sum(operands.into_iter().map(one_if))
    }

    /// The product of integers.
    pub fn product(operands: impl IntoIterator<Item = Self>) -> Self {
        Self::chain("*", operands, Self::int(1))
    }

    /// No two of the operands are equal.
    pub fn distinct(operands: impl IntoIterator<Item = Self>) -> Self {
        let operands: Vec<Self> = operands.into_iter().collect();
        if operands.len() < 2 { Self::bool(true) } else { Self::apply("distinct", operands) }
    }

    /// This declared function, applied. With no arguments it is a constant.
    #[must_use]
    pub fn of_arguments(self, arguments: impl IntoIterator<Item = Self>) -> Self {
        let mut all: Vec<Self> = [self].into_iter().chain(arguments).collect();
        if all.len() == 1 { all.remove(0) } else { Self(Node::Call(all)) }
    }

    /// The body holds whichever element the [variable](super::Script::variable) is.
    #[must_use]
    pub fn for_all(variable: Self, body: Self) -> Self {
        Self(Node::Bind("forall", Box::new([variable, body])))
    }

    /// The body holds for some element as the [variable](super::Script::variable).
    #[must_use]
    pub fn exists(variable: Self, body: Self) -> Self {
        Self(Node::Bind("exists", Box::new([variable, body])))
    }

    /// An expression, given the term for each of its variables by index.
    #[must_use]
    pub fn of(expr: &Expr, vars: &[Self]) -> Self {
        let lower = |operand| descend(|| Self::of(operand, vars));
        match expr {
            Expr::Lit(lit) if lit.is_positive() => vars[lit.var().index()].clone(),
            Expr::Lit(lit) => !vars[lit.var().index()].clone(),
            Expr::Not(operand) => !lower(operand),
            Expr::And(operands) => Self::and(operands.iter().map(lower)),
            Expr::Or(operands) => Self::or(operands.iter().map(lower)),
            Expr::Xor(pair) => Self::xor(lower(&pair[0]), lower(&pair[1])),
            Expr::Count(range, operands) => {
                Self::count_in(range.clone(), operands.iter().map(lower))
            }
        }
    }

    /// Whether the number of true operands is in a range. One that ends at `usize::MAX` has no upper bound.
    pub fn count_in(range: RangeInclusive<usize>, operands: impl Iterator<Item = Self>) -> Self {
        let (count, number) = (Self::count(operands), |bound: usize| Self::int(bound as u64));
        match range.into_inner() {
            (least, most) if least == most => Self::equal(count, number(least)),
            (least, usize::MAX) => Self::at_most(number(least), count),
            (0, most) => Self::at_most(count, number(most)),
            (least, most) => Self::and([
                Self::at_most(number(least), count.clone()),
                Self::at_most(count, number(most)),
            ]),
        }
    }

    pub(super) fn symbol(name: Arc<str>) -> Self {
        Self(Node::Symbol(name))
    }

    pub(super) fn arithmetic(&self) -> Arithmetic {
        match &self.0 {
            Node::Bool(_) | Node::Symbol(_) | Node::Call(_) => Arithmetic::None,
            Node::Bind(_, parts) => descend(|| parts[1].arithmetic()),
            Node::Int(_) => Arithmetic::Linear,
            // The linear logic allows a product only of a numeral and a declared constant.
            Node::Apply("*", operands)
                if !matches!(operands[..], [Self(Node::Int(_)), Self(Node::Symbol(_))]) =>
            {
                Arithmetic::Nonlinear
            }
            Node::Apply(_, operands) => {
                descend(|| operands.iter().map(Self::arithmetic).max().unwrap_or_default())
            }
        }
    }

    fn apply(function: &'static str, operands: impl Into<Vec<Self>>) -> Self {
        Self(Node::Apply(function, operands.into()))
    }

    fn chain(function: &'static str, operands: impl IntoIterator<Item = Self>, unit: Self) -> Self {
        let mut operands: Vec<Self> = operands.into_iter().collect();
        if operands.len() < 2 {
            operands.pop().unwrap_or(unit)
        } else {
            Self::apply(function, operands)
        }
    }
}

impl Not for Term {
    type Output = Self;

    fn not(self) -> Self {
        Self::apply("not", [self])
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Node::Bool(value) => write!(f, "{value}"),
            Node::Int(value) if *value < 0 => {
                write!(f, "(- {})", value.unsigned_abs())
            }
            Node::Int(value) => write!(f, "{value}"),
            Node::Symbol(name) => f.write_str(name),
            Node::Apply(function, operands) => write_list(f, function, operands),
            Node::Call(all) => write_list(f, &all[0], &all[1..]),
            Node::Bind(word, parts) => {
                write_list(f, &format_args!("{word} (({} {ELEMENT}))", parts[0]), &parts[1..])
            }
        }
    }
}

fn write_list(
    f: &mut fmt::Formatter<'_>,
    head: &dyn fmt::Display,
    operands: &[Term],
) -> fmt::Result {
    descend(|| {
        write!(f, "({head}")?;
        operands.iter().try_for_each(|operand| write!(f, " {operand}"))?;
        f.write_str(")")
    })
}
