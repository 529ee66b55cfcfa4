//! The log, or binary, encoding.
//!
//! K. Iwama and S. Miyazaki, "SAT-variable complexity of hard combinatorial problems", 1994.

use super::{Integer, Lookup, Method, Representation};
use crate::{Cnf, Lit, adder, encoding::bits_for};

/// This encoding.
pub const ENCODING: Representation = Representation {
    name: "log",
    summary: "A variable for each binary digit",
    size_in_words: "L variables, up to L-1 clauses",
    propagates: Some(false),
    method: Method { declare, read },
};

fn declare(cnf: &mut Cnf, name: &str, n: usize) -> Integer {
    let bits: Vec<Lit> = (0..bits_for(n)).map(|place| cnf.new_var(format_args!("{name} bit {place}")).positive()).collect();
    adder::at_most(cnf, &bits, n as u64 - 1);
    let case = |value: usize| bits.iter().zip(0..).map(|(bit, place)| bit.var().is(value >> place & 1 == 1)).collect();
    let cases = (0..n).map(case).collect();
    Integer { bits: Some(bits), ..Integer::new(cases) }
}

fn read(name: &str, n: usize, holds: Lookup<'_>) -> Option<usize> {
    let digit = |place| holds(&format!("{name} bit {place}")).map(|bit| usize::from(bit) << place);
    (0..bits_for(n)).map(digit).sum::<Option<usize>>().filter(|&value| value < n)
}
