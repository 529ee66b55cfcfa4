//! The bimander encoding, with groups of two.
//!
//! V.-H. Nguyen and S. T. Mai, "A new method to encode the at-most-one constraint into SAT", 2015.

use super::{AtMostOne, Method, binary, pairwise};
use crate::{Cnf, Lit, Size, encoding::bits_for};

/// This encoding.
pub const ENCODING: AtMostOne = AtMostOne {
    name: "bimander",
    summary: "Pairwise within groups of two, and binary between the groups",
    size_in_words: "L-1 variables, n/2 + n(L-1) clauses",
    propagates: Some(true),
    method: Method { encode, size: |n| Size::new(bits_for(n) - 1, n / 2 + n * (bits_for(n) - 1)) },
};

fn encode(cnf: &mut Cnf, lits: &[Lit]) {
    for group in lits.chunks(2) {
        pairwise::encode(cnf, group);
    }
    binary::one_group(cnf, lits, 2);
}
