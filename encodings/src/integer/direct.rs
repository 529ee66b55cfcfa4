//! The direct, or one-hot, encoding.
//!
//! T. Walsh, "SAT v CSP", 2000.

use std::fmt::Display;

use super::{Form, Method, Name, Representation};
use crate::{Cnf, Lit};

/// This encoding.
pub const ENCODING: Representation = Representation {
    name: "direct",
    summary: "A variable for each value, of which exactly one is true",
    size_in_words: "n variables, 1 clause and an at-most-one",
    propagates: Some(true),
    method: Method { form: Form::Direct },
};

/// Adds a variable for each value, and no clauses.
pub(super) fn variables(cnf: &mut Cnf, name: &str, values: impl IntoIterator<Item: Display>) -> Vec<Lit> {
    values.into_iter().map(|value| cnf.new_var(Name::Equals(name, value)).positive()).collect()
}
