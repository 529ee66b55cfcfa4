//! A sum of weighted literals is at most k.
//!
//! A term of the sum may be an integer with several values. That generalises each encoding as in M. Bofill, J. Coll,
//! J. Suy and M. Villaret, "SAT encodings of pseudo-Boolean constraints with at-most-one relations", 2019.

use crate::{Cnf, Encoding, Lit, Size};

registered! {
    PseudoBoolean:
    bdd
    generalised_totalizer
    sequential_weight
    adder
}

/// An encoding of a weighted sum's upper bound.
pub type PseudoBoolean = Encoding<Method>;

/// How it works. [`Choice`](crate::Choice) asks it only about terms that have steps, and can together pass k.
#[derive(Debug)]
#[non_exhaustive]
pub struct Method {
    /// Adds the constraint for k. If a literal is given, the bound holds only where that does.
    pub encode: fn(&mut Cnf, &[Term], u128, Option<Lit>),
    /// A bound on what that adds.
    pub size: fn(&[Shape], u128) -> Size,
}

/// One term of a sum. Its value is the weight of its last step whose literal is true, or else 0.
///
/// Weights rise from step to step, and are above 0. The greatest of all terms together must be below 2¹²⁶.
#[derive(Clone, Debug)]
pub struct Term {
    steps: Vec<(u128, Lit)>,
    is_ladder: bool,
}

impl Term {
    /// One literal with its weight.
    #[must_use]
    pub fn single(weight: u128, lit: Lit) -> Self {
        Self::ladder(vec![(weight, lit)])
    }

    /// Steps of which each implies the one before, as in the order encoding.
    #[must_use]
    pub fn ladder(steps: Vec<(u128, Lit)>) -> Self {
        Self { steps, is_ladder: true }
    }

    /// Steps of which at most one holds, as in the direct encoding.
    #[must_use]
    pub fn exclusive(steps: Vec<(u128, Lit)>) -> Self {
        Self { is_ladder: steps.len() < 2, steps }
    }

    /// The same value as a plain sum of weighted literals.
    pub fn summands(&self) -> impl Iterator<Item = (u128, Lit)> {
        let mut below = 0;
        self.steps.iter().map(move |&(weight, lit)| {
            let rise = weight - below;
            below = if self.is_ladder { weight } else { 0 };
            (rise, lit)
        })
    }

    /// Its greatest value.
    #[must_use]
    pub fn most(&self) -> u128 {
        self.steps.last().map_or(0, |step| step.0)
    }

    /// What its cost depends on.
    #[must_use]
    pub fn shape(&self) -> Shape {
        let unit = self.steps.iter().fold(0, |unit, step| gcd(unit, step.0));
        Shape { steps: self.steps.len(), most: self.most(), unit, is_ladder: self.is_ladder }
    }
}

/// As much of a [`Term`] as it takes to tell an encoding's size beforehand.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// How many steps it has.
    pub steps: usize,
    /// The weight of the last.
    pub most: u128,
    /// A divisor of every weight.
    pub unit: u128,
    /// Whether each step implies the one before.
    pub is_ladder: bool,
}

/// The greatest common divisor.
#[must_use]
pub fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn capped(count: u128) -> usize {
    count.try_into().unwrap_or(usize::MAX)
}

/// Requires that `lits` are not all true, where the condition is.
fn forbid(cnf: &mut Cnf, lits: impl IntoIterator<Item = Lit>, condition: Option<Lit>) {
    cnf.add(lits.into_iter().chain(condition).map(|lit| !lit));
}
