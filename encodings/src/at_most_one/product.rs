//! The 2-product encoding.
//!
//! J. Chen, "A new SAT encoding of the at-most-one constraint", 2010.

use super::{AtMostOne, Method, pairwise};
use crate::{Cnf, Lit, Size};

/// This encoding.
pub const ENCODING: AtMostOne = AtMostOne {
    name: "product",
    summary: "The literals form a grid, with at most one row and at most one column",
    size_in_words: "about 2 sqrt(n) variables, 2n + 4 sqrt(n) clauses",
    propagates: Some(true),
    method: Method { encode, size },
};

/// Up to this many literals, pairwise takes fewer clauses.
const FEW: usize = 6;

fn encode(cnf: &mut Cnf, lits: &[Lit]) {
    if lits.len() <= FEW {
        return pairwise::encode(cnf, lits);
    }
    let (height, width) = grid(lits.len());
    let [rows, columns] = [("row", height), ("column", width)].map(|(kind, count)| {
        (1..=count).map(|number| cnf.new_var(format_args!("product: {kind} {number}")).positive()).collect::<Vec<_>>()
    });
    for (index, &lit) in lits.iter().enumerate() {
        cnf.add([!lit, rows[index / width]]);
        cnf.add([!lit, columns[index % width]]);
    }
    encode(cnf, &rows);
    encode(cnf, &columns);
}

fn grid(n: usize) -> (usize, usize) {
    let width = (n - 1).isqrt() + 1;
    (n.div_ceil(width), width)
}

fn size(n: usize) -> Size {
    if n <= FEW {
        return (pairwise::ENCODING.method.size)(n);
    }
    let (height, width) = grid(n);
    let (rows, columns) = (size(height), size(width));
    Size::new(height + width + rows.variables + columns.variables, 2 * n + rows.clauses + columns.clauses)
}
