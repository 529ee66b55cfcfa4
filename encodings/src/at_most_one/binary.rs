//! The binary, or bitwise, encoding.
//!
//! A. Frisch, T. Peugniez, A. Doggett and P. Nightingale, "Solving non-Boolean satisfiability problems
//! with stochastic local search", 2005.

use super::{AtMostOne, Method};
use crate::{Cnf, Lit, Size, encoding::bits_for};

/// This encoding.
pub const ENCODING: AtMostOne = AtMostOne {
    name: "binary",
    summary: "A true literal forces some bits to spell its index",
    size_in_words: "L variables, nL clauses",
    propagates: Some(true),
    method: Method { encode, size: |n| Size::new(bits_for(n), n * bits_for(n)) },
};

fn encode(cnf: &mut Cnf, lits: &[Lit]) {
    one_group(cnf, lits, 1);
}

/// Requires all the true literals to lie in the same group of `size`.
pub(super) fn one_group(cnf: &mut Cnf, lits: &[Lit], size: usize) {
    for place in 0..bits_for(lits.len().div_ceil(size)) {
        let bit = cnf.new_var(format_args!("index: bit {place}"));
        for (index, &lit) in lits.iter().enumerate() {
            cnf.add([!lit, bit.is((index / size) >> place & 1 == 1)]);
        }
    }
}
