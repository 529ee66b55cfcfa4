//! Integers with the values 0 to n − 1.

mod name;

pub use name::Name;

use crate::{Cnf, Encoding, Lit};

registered! {
    Representation:
    direct
    order
    log
}

/// An encoding of integers. It propagates if ruling out all values but one leaves that one set.
pub type Representation = Encoding<Method>;

/// How it works.
#[derive(Debug)]
#[non_exhaustive]
pub struct Method {
    /// Adds an integer with a name and n values.
    pub declare: fn(&mut Cnf, &str, usize) -> Integer,
    /// The value of such an integer, from the values of variables by name. It is `None` if the variables
    /// are not this encoding's, or give no value.
    pub read: fn(&str, usize, Lookup<'_>) -> Option<usize>,
}

/// The value of the variable that has a name, if one has.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<bool>;

/// An integer in a formula.
#[derive(Clone, Debug)]
pub struct Integer {
    cases: Vec<Vec<Lit>>,
    bits: Option<Vec<Lit>>,
    /// Whether each value is a variable, of which [`Choice`](crate::Choice) must keep all but one false.
    pub(crate) is_one_hot: bool,
}

impl Integer {
    /// An integer that has each value exactly when all the literals of that case are true.
    fn new(cases: Vec<Vec<Lit>>) -> Self {
        Self { cases, bits: None, is_one_hot: false }
    }

    /// Literals that are all true exactly when it has this value.
    #[must_use]
    pub fn equals(&self, value: usize) -> &[Lit] {
        &self.cases[value]
    }

    /// A clause that says that it does not.
    pub fn differs(&self, value: usize) -> impl Iterator<Item = Lit> {
        self.cases[value].iter().map(|&lit| !lit)
    }

    /// Its binary digits, lowest first, if those are its variables.
    #[must_use]
    pub fn bits(&self) -> Option<&[Lit]> {
        self.bits.as_deref()
    }
}
