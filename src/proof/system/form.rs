//! One form of a rule, such as `p -> q, p |- q`.
//!
//! An atom stands for any formula, and `x1` and `x2` for the operands of a chain of any length. `A(x)` stands for
//! any formula about `x`, and a constant for any term.

use std::fmt::Write;

use super::purpose::Purpose;
use crate::formula::{
    Formula, Head, Symbol, Term,
    pool::{FormulaId, Pool},
};
use itertools::Itertools;

/// A formula whose atoms are letters, each of which stands for any formula.
pub(crate) type Pattern = Formula;

/// What may be cited for a premise of a form. A subproof counts as the conditional from its first line to its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cites {
    Line,
    Subproof,
    Either,
}

impl Cites {
    pub fn takes(self, is_subproof: bool) -> bool {
        self != if is_subproof { Self::Line } else { Self::Subproof }
    }
}

/// What must hold of the term that a letter stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Condition {
    /// It has no variable.
    Name,
    Variable,
    /// Nothing is assumed about it, so what holds of it holds of anything.
    Arbitrary,
    /// Nothing has been said of it, so it can name a thing that is known to exist.
    New,
}

#[derive(Clone, Debug)]
pub(crate) struct Form {
    /// A law's only premise is its left side, which has all its letters.
    pub premises: Vec<Pattern>,
    pub cites: Vec<Cites>,
    pub conclusion: Pattern,
    /// Only a law has one.
    pub purpose: Option<Purpose>,
    pub conditions: Vec<(Symbol, Condition)>,
    /// Whether its subproofs end in two lines, which count as their conjunction.
    pub has_two_ends: bool,
    /// Whether it also holds for longer chains.
    pub widens: bool,
    pub is_first_order: bool,
    /// As it is shown.
    pub text: String,
    /// The same for all forms that differ only in their letters, in the order of their premises, and in whether
    /// they take names or variables.
    pub shape: String,
}

impl Form {
    pub fn parts(&self) -> impl Iterator<Item = &Pattern> {
        self.premises.iter().chain([&self.conclusion])
    }

    /// Whether it has the shape of another form, and takes all that can be cited for that.
    pub fn covers(&self, other: &Self) -> bool {
        let lacks = |cites| !self.cites.contains(&cites) || other.cites.contains(&cites);
        self.shape == other.shape
            && lacks(Cites::Subproof)
            && (other.cites.iter().all(|&own| own == Cites::Line)
                || self.cites.iter().any(|&own| own != Cites::Line))
    }

    /// Whether it only repeats a line.
    pub fn repeats(&self) -> bool {
        matches!(self.conclusion, Formula::Atom(_)) && self.premises == [self.conclusion.clone()]
    }

    pub fn has_condition(&self, condition: Condition) -> bool {
        self.conditions.iter().any(|own| own.1 == condition)
    }

    /// The law from right to left, unless that leaves a letter open or fits every formula.
    pub fn reversed(&self) -> Option<Self> {
        let (left, right) = (&self.premises[0], &self.conclusion);
        (self.is_covered_by(right) && !right.operands().is_empty()).then(|| Self {
            premises: vec![right.clone()],
            conclusion: left.clone(),
            ..self.clone()
        })
    }

    /// Whether a part has every letter of the form.
    pub fn is_covered_by(&self, part: &Pattern) -> bool {
        let has_all = |other: &Pattern| {
            !other.contains(
                &|inner| matches!(inner, Formula::Atom(atom) if !has_letter(part, atom.index())),
            )
        };
        self.parts().all(has_all)
    }

    pub(super) fn find_shape(&self) -> String {
        /// The premises of a longer form are taken in the order written.
        const PERMUTED: usize = 4;
        let count = self.premises.len();
        let orders = if count <= PERMUTED { orders(count) } else { vec![(0..count).collect()] };
        let written = |order: Vec<usize>| {
            let (mut text, mut letters) =
                (format!("{}{}", self.purpose.is_some(), self.has_two_ends), Vec::new());
            for part in order.iter().map(|&place| &self.premises[place]).chain([&self.conclusion]) {
                write_shape(part, &mut letters, &mut text);
            }
            for (letter, condition) in
                self.conditions.iter().filter(|own| own.1 >= Condition::Arbitrary)
            {
                _ = write!(text, "{:?}{condition:?}", letters.iter().position(|own| own == letter));
            }
            text
        };
        orders.into_iter().map(written).min().unwrap_or_default()
    }
}

/// Every order of so many places.
pub(crate) fn orders(count: usize) -> Vec<Vec<usize>> {
    (0..count).permutations(count).collect()
}

fn write_shape(pattern: &Pattern, letters: &mut Vec<Symbol>, text: &mut String) {
    let (mark, symbol) = match *pattern {
        Formula::Constant(value) => (usize::from(value), None),
        Formula::Atom(letter) | Formula::Predicate(letter, _) => (2, Some(letter)),
        Formula::Equal(_) => (3, None),
        Formula::Not(_) => (4, None),
        Formula::Quantified(quantifier, variable, _) => (5 + quantifier as usize, Some(variable)),
        Formula::Compound(connective, _) => (7 + connective as usize, None),
        Formula::Count(bound, number, _) => (12 + bound as usize + 3 * number as usize, None),
    };
    _ = write!(text, "({mark}");
    for symbol in symbol.into_iter().chain(pattern.terms().iter().map(Term::symbol)) {
        if !letters.contains(&symbol) {
            letters.push(symbol);
        }
        _ = write!(text, " {}", letters.iter().take_while(|&&own| own != symbol).count());
    }
    pattern.operands().iter().for_each(|operand| write_shape(operand, letters, text));
    text.push(')');
}

/// The pattern with its letters filled in, if they all have values.
pub(crate) fn fill(
    pattern: &Pattern,
    letters: &[Option<FormulaId>],
    pool: &mut Pool,
) -> Option<FormulaId> {
    match Head::of(pattern)? {
        Head::Atom(letter) => *letters.get(letter.index())?,
        head => {
            let operands = pattern.operands().iter().map(|operand| fill(operand, letters, pool));
            let operands = operands.collect::<Option<Vec<FormulaId>>>()?;
            Some(pool.node(head, &operands))
        }
    }
}

pub(super) fn has_letter(pattern: &Pattern, number: usize) -> bool {
    pattern.contains(&|part| matches!(part, Formula::Atom(atom) if atom.index() == number))
}
