//! The modulo totalizer.
//!
//! T. Ogawa, Y. Liu, R. Hasegawa, M. Koshimura and H. Fujita, "Modulo based CNF encoding of cardinality
//! constraints and its application to MaxSAT solvers", 2013.
//!
//! Each count is p × upper + lower, with both digits in unary, and p about the square root of k.

use super::{Cardinality, Method, below};
use crate::{Cnf, Lit, Size};

/// This encoding.
pub const ENCODING: Cardinality = Cardinality {
    name: "modulo-totalizer",
    summary: "A tree adds counts of two unary digits",
    size_in_words: "up to n(p+2) variables, n(4p+4) clauses, for p = 1 + sqrt(k)",
    propagates: Some(false),
    method: Method { encode: at_most, size: |n, k| Size::new(n * (modulus(k) + 2), n * (4 * modulus(k) + 4)) },
};

struct Count {
    upper: Vec<Lit>,
    lower: Vec<Lit>,
}

fn modulus(k: usize) -> usize {
    k.isqrt() + 1
}

fn at_most(cnf: &mut Cnf, lits: &[Lit], k: usize) {
    let p = modulus(k);
    let total = count(cnf, lits, p, k / p);
    for &too_many in total.lower.iter().skip(k % p) {
        cnf.add(below(&total.upper, k / p).into_iter().chain([!too_many]));
    }
}

/// The count of `lits`, whose upper digit may not pass `most`.
fn count(cnf: &mut Cnf, lits: &[Lit], p: usize, most: usize) -> Count {
    let n = lits.len();
    if n == 1 {
        return Count { upper: Vec::new(), lower: lits.to_vec() };
    }
    let (left, right) = lits.split_at(n / 2);
    let (left, right) = (count(cnf, left, p, most), count(cnf, right, p, most));
    let mut digit = |name: &str, length: usize| -> Vec<Lit> {
        (1..=length).map(|j| cnf.new_var(format_args!("modulo: {name} {j} of {n}")).positive()).collect()
    };
    let total = Count { upper: digit("upper", most.min(n / p)), lower: digit("lower", n.min(p - 1)) };
    let carry = digit("carry", usize::from(left.lower.len() + right.lower.len() >= p)).pop();
    let mut add = |clause: [Option<Lit>; 4]| cnf.add(clause.into_iter().flatten());

    for (i, j) in pairs(&left.lower, &right.lower).skip(1) {
        let (a, b) = (below(&left.lower, i), below(&right.lower, j));
        if i + j < p {
            add([a, b, carry, Some(total.lower[i + j - 1])]);
        } else {
            add([a, b, carry, None]);
            if i + j > p {
                add([a, b, None, Some(total.lower[i + j - p - 1])]);
            }
        }
    }
    // A digit that has no variable is too large, so its clause forbids what would lead to it.
    for (i, j) in pairs(&left.upper, &right.upper) {
        let (a, b) = (below(&left.upper, i), below(&right.upper, j));
        if i + j > 0 {
            add([a, b, None, total.upper.get(i + j - 1).copied()]);
        }
        if let Some(carry) = carry.filter(|_| i + j <= most) {
            add([a, b, Some(!carry), total.upper.get(i + j).copied()]);
        }
    }
    total
}

/// Each pair of values that two unary digits can have, from two zeros on.
fn pairs(left: &[Lit], right: &[Lit]) -> impl Iterator<Item = (usize, usize)> + use<> {
    let right = right.len();
    (0..=left.len()).flat_map(move |i| (0..=right).map(move |j| (i, j)))
}
