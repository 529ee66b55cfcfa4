//! The conversion of the textbooks: push negations inwards, and distribute `or` over `and`.
//!
//! See J. Harrison, "Handbook of Practical Logic and Automated Reasoning", 2009, section 2.6.
//!
//! It adds no variables, so the clauses are equivalent to the formula. But an `or` multiplies the clauses
//! of its operands, so the size is worked out first.

use std::ops::RangeInclusive;

use super::{Method, Transformation};
use crate::{
    Expr, Lit, Size,
    cardinality::binomial::{choose, for_each_subset},
    descend,
};

/// This encoding.
pub const ENCODING: Transformation = Transformation {
    name: "distribution",
    summary: "An equivalent formula, by distributing or over and",
    size_in_words: "no variables; an and adds its operands' clauses, and an or multiplies them",
    propagates: None,
    method: Method { encode: |cnf, formulas| {
        for (group, formula) in formulas.enumerate() {
            sizes(&formula)[1].check(cnf, ENCODING.name)?;
            for mut clause in clauses(&formula, true) {
                if Lit::normalise(&mut clause) {
                    cnf.add_in(Some(group), clause);
                }
            }
        }
        Ok(())
    } },
};

type Clauses = Vec<Vec<Lit>>;

/// Clauses that hold exactly when `expr` has this value.
fn clauses(expr: &Expr, value: bool) -> Clauses {
    let of = |expr: &Expr, value| descend(|| clauses(expr, value));
    match (expr, value) {
        (Expr::Lit(lit), _) => vec![vec![if value { *lit } else { !*lit }]],
        (Expr::Not(inner), _) => of(inner, !value),
        (Expr::And(all), true) | (Expr::Or(all), false) => all.iter().flat_map(|one| of(one, value)).collect(),
        (Expr::And(all) | Expr::Or(all), _) => either(all.iter().map(|one| of(one, value))),
        (Expr::Xor(pair), _) => {
            let case = |first| either([of(&pair[0], first), of(&pair[1], first == value)]);
            [case(true), case(false)].concat()
        }
        (Expr::Count(range, operands), _) => {
            let bounds = count_bounds(range, operands.len(), value).map(|(is, size)| {
                let mut all = Vec::new();
                for_each_subset(operands.len(), size, |subset| {
                    all.extend(either(subset.iter().map(|&index| of(&operands[index], is))));
                });
                all
            });
            if value { bounds.concat() } else { either(bounds) }
        }
    }
}

fn either(operands: impl IntoIterator<Item = Clauses>) -> Clauses {
    operands.into_iter().fold(vec![Vec::new()], |so_far, next| distribute(so_far, &next))
}

/// The clauses for the `or` of two sets of clauses, whatever their literals are.
#[must_use]
pub fn distribute<L: Clone>(mut first: Vec<Vec<L>>, second: &[Vec<L>]) -> Vec<Vec<L>> {
    // Copying every clause for each literal of a long `or` would be quadratic.
    if let [only] = second {
        for clause in &mut first { clause.extend_from_slice(only); }
        return first;
    }
    first.iter().flat_map(|left| second.iter().map(move |right| [&left[..], right].concat())).collect()
}

/// A count's two bounds, which must both hold; or for its negation, two of which one must. Each says that
/// in every set of so many operands, some operand has the value.
#[must_use]
pub fn count_bounds(range: &RangeInclusive<usize>, n: usize, value: bool) -> [(bool, usize); 2] {
    let (min, max) = ((*range.start()).min(n + 1), (*range.end()).min(n));
    if value { [(true, n + 1 - min), (false, max + 1)] } else { [(false, min), (true, n - max)] }
}

/// Bounds on the clauses for `expr` being false, and being true. None is 0, so that they bound the work too.
fn sizes(expr: &Expr) -> [Size; 2] {
    const ONE: Size = Size { variables: 0, clauses: 1, longest: 0 };
    let and = |a: Size, b: Size| Size { clauses: a.clauses.saturating_add(b.clauses), longest: a.longest.max(b.longest), ..a };
    let or = |a: Size, b: Size| Size { clauses: a.clauses.saturating_mul(b.clauses), longest: a.longest.saturating_add(b.longest), ..a };
    let each = |operands: &[Expr]| operands.iter().map(|one| descend(|| sizes(one))).collect::<Vec<_>>();
    let join = |operands: &[[Size; 2]], value: usize, by: &dyn Fn(Size, Size) -> Size| {
        operands.iter().map(|sizes| sizes[value]).reduce(by).unwrap_or(ONE)
    };
    match expr {
        Expr::Lit(_) => [Size { longest: 1, ..ONE }; 2],
        Expr::Not(inner) => {
            let [no, yes] = descend(|| sizes(inner));
            [yes, no]
        }
        Expr::And(operands) => {
            let operands = each(operands);
            [join(&operands, 0, &or), join(&operands, 1, &and)]
        }
        Expr::Or(operands) => {
            let operands = each(operands);
            [join(&operands, 0, &and), join(&operands, 1, &or)]
        }
        Expr::Xor(pair) => {
            let pair = each(&pair[..]);
            [0, 1].map(|value| and(or(pair[0][1], pair[1][value]), or(pair[0][0], pair[1][1 - value])))
        }
        Expr::Count(range, operands) => {
            let operands = each(operands);
            let larger = |a: Size, b: Size| Size { clauses: a.clauses.max(b.clauses), ..and(a, b) };
            let bound = |(is, size): (bool, usize)| {
                let largest = join(&operands, is.into(), &larger);
                let one_set = (0..size).fold(ONE, |so_far, _| or(so_far, largest));
                Size { clauses: one_set.clauses.saturating_mul(choose(operands.len(), size)).max(1), ..one_set }
            };
            let [[fewer, more], [enough, not_too_many]] = [false, true].map(|value| count_bounds(range, operands.len(), value).map(bound));
            [or(fewer, more), and(enough, not_too_many)]
        }
    }
}
