//! The sequential counter.
//!
//! C. Sinz, "Towards an optimal CNF encoding of Boolean cardinality constraints", 2005.
//!
//! Register `s(i, j)` says that at least j of the first i inputs are true:
//!
//! ```text
//! s(i, j) <-> s(i-1, j) | (s(i-1, j-1) & x(i))
//! ```
//!
//! The paper needs only the direction from right to left, and `at_most` is just that. `in_range` has
//! both, so that a count can stand anywhere in a formula, under a negation too. It takes at most nk
//! variables and 4nk clauses.

use std::{convert::Infallible, ops::RangeInclusive};

use super::{Cardinality, Method};
use crate::{Cnf, Lit, Size};

/// This encoding.
pub const ENCODING: Cardinality = Cardinality {
    name: "sequential",
    summary: "Each prefix is counted in unary, up to k",
    size_in_words: "(n-1)k variables, 2nk + n - 3k - 1 clauses",
    propagates: Some(true),
    method: Method { encode: at_most, size: |n, k| Size::new((n - 1) * k, 2 * n * k + n - 3 * k - 1) },
};

/// Requires at most `k` of `lits` to be true, for a `k` from 1 to n − 1.
pub(crate) fn at_most(cnf: &mut Cnf, lits: &[Lit], k: usize) {
    let mut before: Vec<Lit> = Vec::new();
    for (i, &lit) in (1..).zip(lits) {
        if let Some(&full) = before.last() {
            cnf.add([!lit, !full]);
        }
        if i == lits.len() {
            break;
        }
        let registers: Vec<Lit> = (1..=k).map(|j| register(cnf, i, j)).collect();
        cnf.add([!lit, registers[0]]);
        if before.is_empty() {
            registers[1..].iter().for_each(|&register| cnf.add([!register]));
        }
        for (j, &already) in before.iter().enumerate() {
            cnf.add([!already, registers[j]]);
            if let Some(&one_more) = registers.get(j + 1) {
                cnf.add([!lit, !already, one_more]);
            }
        }
        before = registers;
    }
}

fn register(cnf: &mut Cnf, i: usize, j: usize) -> Lit {
    cnf.new_var(format_args!("counter: {j} of the first {i}")).positive()
}

/// What it takes to tell whether the number of true inputs lies in a range.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    /// Whether it counts the false inputs. "At least 999 of 1,000 are true" is cheaper as "at most 1 is false".
    pub is_negated: bool,
    /// The count that must be reached, and the one that must not.
    enough: Option<usize>,
    too_many: Option<usize>,
}

/// What `s(i, j)` is defined from. `s(i-1, i)` is false and `s(i-1, 0)` is true, so neither is a register.
#[derive(Debug)]
#[allow(missing_docs, reason = "they are the terms of the recurrence")]
pub struct Step<'a, T> {
    pub i: usize,
    pub j: usize,
    pub input: &'a T,
    pub already: Option<&'a T>,
    pub one_short: Option<&'a T>,
}

impl Counter {
    /// For `n` inputs, or `None` if their number can never lie in the range.
    #[must_use]
    pub fn new(n: usize, range: RangeInclusive<usize>) -> Option<Self> {
        let (min, max) = (*range.start(), n.min(*range.end()));
        let between = |min: usize, max: usize, is_negated| Self {
            is_negated,
            enough: (min > 0).then_some(min),
            too_many: (max < n).then_some(max + 1),
        };
        let both = (min <= max).then(|| [between(min, max, false), between(n - max, n - min, true)])?;
        both.into_iter().min_by_key(|counter| counter.height())
    }

    /// How far it must count to decide both bounds.
    fn height(self) -> usize {
        self.too_many.or(self.enough).unwrap_or(0)
    }

    /// Defines the registers, be they literals or formulas. Returns any that must be true, and any that must be false.
    ///
    /// # Errors
    ///
    /// The first of `define`.
    pub fn count<T: Clone, E>(
        self,
        inputs: &[T],
        mut define: impl FnMut(Step<'_, T>) -> Result<T, E>,
    ) -> Result<[Option<T>; 2], E> {
        let mut before: Vec<T> = Vec::new();
        for (i, input) in (1..).zip(inputs) {
            let registers = (1..=self.height().min(i)).map(|j| {
                let one_short = j.checked_sub(2).map(|index| &before[index]);
                define(Step { i, j, input, already: before.get(j - 1), one_short })
            });
            before = registers.collect::<Result<_, _>>()?;
        }
        Ok([self.enough, self.too_many].map(|count| Some(before[count? - 1].clone())))
    }
}

/// Literals that are all true exactly when the number of true inputs lies in `range`, or `None`
/// if it never can.
pub fn in_range(cnf: &mut Cnf, inputs: &[Lit], range: RangeInclusive<usize>) -> Option<Vec<Lit>> {
    let counter = Counter::new(inputs.len(), range)?;
    let inputs: Vec<Lit> = inputs.iter().map(|&input| if counter.is_negated { !input } else { input }).collect();
    let Ok([enough, too_many]) = counter.count::<_, Infallible>(&inputs, |step| {
        let (input, already, one_short) = (*step.input, step.already.copied(), step.one_short.copied());
        let register = register(cnf, step.i, step.j);
        if let Some(already) = already {
            cnf.add([!already, register]);
        }
        cnf.add([!input, register].into_iter().chain(one_short.map(|lit| !lit)));
        cnf.add([!register, input].into_iter().chain(already));
        if let Some(one_short) = one_short {
            cnf.add([!register, one_short]);
        }
        Ok(register)
    });
    Some(enough.into_iter().chain(too_many.map(|lit| !lit)).collect())
}

/// A bound on the variables that [`in_range`] adds for `n` inputs.
#[must_use]
pub fn size(n: usize, range: RangeInclusive<usize>) -> usize {
    Counter::new(n, range).map_or(0, |counter| n.saturating_mul(counter.height()))
}
