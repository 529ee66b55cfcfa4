//! The order encoding.
//!
//! N. Tamura, A. Taga, S. Kitagawa and M. Banbara, "Compiling finite linear CSP into SAT", 2009.

use super::{Integer, Lookup, Method, Representation};
use crate::{Cnf, Lit};

/// This encoding.
pub const ENCODING: Representation = Representation {
    name: "order",
    summary: "A variable for each value says that the integer is at least that",
    size_in_words: "n-1 variables, n-2 clauses",
    propagates: Some(true),
    method: Method { declare, read },
};

fn declare(cnf: &mut Cnf, name: &str, n: usize) -> Integer {
    let at_least: Vec<Lit> = (1..n).map(|value| cnf.new_var(format_args!("{name}>={value}")).positive()).collect();
    for pair in at_least.windows(2) {
        cnf.add([!pair[1], pair[0]]);
    }
    let case = |value: usize| {
        let (reaches, passes) = (value.checked_sub(1).map(|index| at_least[index]), at_least.get(value));
        reaches.into_iter().chain(passes.map(|&lit| !lit)).collect()
    };
    Integer::new((0..n).map(case).collect())
}

fn read(name: &str, n: usize, holds: Lookup<'_>) -> Option<usize> {
    (1..n).map(|value| holds(&format!("{name}>={value}")).map(usize::from)).sum()
}
