//! The log, or binary, encoding.
//!
//! K. Iwama and S. Miyazaki, "SAT-variable complexity of hard combinatorial problems", 1994.

use super::{Form, Method, Name, Representation};
use crate::{Cnf, Lit, adder};

/// This encoding.
pub const ENCODING: Representation = Representation {
    name: "log",
    summary: "A variable for each binary digit",
    size_in_words: "L variables, up to L-1 clauses",
    propagates: Some(false),
    method: Method { form: Form::Log },
};

/// Adds the digits that a number up to `most` needs, lowest first, and no clauses.
pub fn variables(cnf: &mut Cnf, name: &str, most: u64) -> Vec<Lit> {
    let new = |place| cnf.new_var(Name::Bit(name, place)).positive();
    (0..adder::length(most)).map(new).collect()
}

/// The same, with the clauses that rule greater numbers out.
pub fn up_to(cnf: &mut Cnf, name: &str, most: u64) -> Vec<Lit> {
    let bits = variables(cnf, name, most);
    adder::at_most(cnf, &bits, most);
    bits
}

/// Literals that are all true exactly when the digits are those of a number.
pub fn case(bits: &[Lit], number: u128) -> impl Iterator<Item = Lit> {
    bits.iter().zip(0..).map(move |(&bit, place)| if number >> place & 1 == 1 { bit } else { !bit })
}

/// Requires the digits to be those of a number wherever all of some `conditions` are true. This ties them to an
/// integer in another encoding.
pub fn channel(cnf: &mut Cnf, conditions: &[Lit], bits: &[Lit], number: u128) {
    for bit in case(bits, number) {
        cnf.add(conditions.iter().map(|&lit| !lit).chain([bit]));
    }
}
