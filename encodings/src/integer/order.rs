//! The order encoding.
//!
//! N. Tamura, A. Taga, S. Kitagawa and M. Banbara, "Compiling finite linear CSP into SAT", 2009.

use std::fmt::Display;

use super::{Form, Method, Name, Representation};
use crate::{Cnf, Lit};

/// This encoding.
pub const ENCODING: Representation = Representation {
    name: "order",
    summary: "A variable for each value says that the integer is at least that",
    size_in_words: "n-1 variables, n-2 clauses",
    propagates: Some(true),
    method: Method { form: Form::Order },
};

/// Adds a variable for each of some ascending values but the least, and no clauses.
pub(super) fn variables(cnf: &mut Cnf, name: &str, values: impl IntoIterator<Item: Display>) -> Vec<Lit> {
    let new = |value| cnf.new_var(Name::AtLeast(name, value)).positive();
    values.into_iter().skip(1).map(new).collect()
}

/// Requires that what is at least a value is at least the one before.
pub(super) fn ladder(cnf: &mut Cnf, at_least: &[Lit]) {
    for pair in at_least.windows(2) {
        cnf.add([!pair[1], pair[0]]);
    }
}

/// Literals that are all true exactly when the integer has the value at this place.
pub(super) fn case(at_least: &[Lit], place: usize) -> Vec<Lit> {
    let reaches = place.checked_sub(1).map(|index| at_least[index]);
    reaches.into_iter().chain(at_least.get(place).map(|&passes| !passes)).collect()
}
