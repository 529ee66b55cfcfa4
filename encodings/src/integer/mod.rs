//! Integers with the values 0 to n − 1.

mod name;

pub use name::{Name, Values};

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
    /// What its variables say, if constraints can be written on those. Otherwise they can only speak of whole values.
    pub form: Option<Form>,
}

/// What an integer's variables say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One for each value says that it is that.
    Direct,
    /// One for each value but the least says that it is at least that.
    Order,
    /// They are the binary digits of how far it is above its least value, lowest first.
    Log,
}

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
