//! Integers with n values, which are known by their places from 0 to n − 1.

mod name;

use std::fmt::Display;

pub use name::{Name, Values};

use crate::{Cnf, Encoding, Lit, adder};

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
    /// What its variables say.
    pub form: Form,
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
#[non_exhaustive]
pub struct Integer {
    /// What its variables say.
    pub form: Form,
    /// Those variables.
    pub lits: Vec<Lit>,
}

impl Integer {
    /// Adds its variables, and no clauses. They are named after its `values`, in ascending order. The log encoding does
    /// not list those, and has room for the places up to `last`.
    pub fn new(
        cnf: &mut Cnf,
        name: &str,
        form: Form,
        values: impl IntoIterator<Item: Display>,
        last: u64,
    ) -> Self {
        let lits = match form {
            Form::Direct => direct::variables(cnf, name, values),
            Form::Order => order::variables(cnf, name, values),
            Form::Log => log::variables(cnf, name, last),
        };
        Self { form, lits }
    }

    /// An integer with two values, which is the greater where the literal is true.
    #[must_use]
    pub fn of_literal(lit: Lit) -> Self {
        Self { form: Form::Order, lits: vec![lit] }
    }

    /// Requires it to have a place up to `last`. In the direct encoding, the caller adds that it has at most one.
    pub fn require_value(&self, cnf: &mut Cnf, last: u64) {
        match self.form {
            Form::Direct => cnf.add(self.lits.iter().copied()),
            Form::Order => order::ladder(cnf, &self.lits),
            Form::Log => adder::at_most(cnf, &self.lits, last),
        }
    }

    /// Literals that are all true exactly when it has the value at this place.
    #[must_use]
    pub fn equals(&self, place: usize) -> Vec<Lit> {
        match self.form {
            Form::Direct => vec![self.lits[place]],
            Form::Order => order::case(&self.lits, place),
            Form::Log => log::case(&self.lits, place as u128).collect(),
        }
    }

    /// A clause that says that it does not.
    pub fn differs(&self, place: usize) -> impl Iterator<Item = Lit> {
        self.equals(place).into_iter().map(|lit| !lit)
    }

    /// Its binary digits, lowest first, if those are its variables.
    #[must_use]
    pub fn bits(&self) -> Option<&[Lit]> {
        (self.form == Form::Log).then_some(&self.lits)
    }
}
