//! The sequential counter, counting to one.
//!
//! C. Sinz, "Towards an optimal CNF encoding of Boolean cardinality constraints", 2005.

use super::{AtMostOne, Method};
use crate::{Cnf, Lit, Size, cardinality};

/// This encoding.
pub const ENCODING: AtMostOne = AtMostOne {
    name: "sequential",
    summary: "A variable for each prefix says that one in it is true",
    size_in_words: "n-1 variables, 3n-4 clauses",
    propagates: Some(true),
    method: Method { encode, size: |n| Size::new(n - 1, 3 * n - 4) },
};

fn encode(cnf: &mut Cnf, lits: &[Lit]) {
    cardinality::sequential::at_most(cnf, lits, 1);
}
