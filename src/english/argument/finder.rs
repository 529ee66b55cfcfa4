//! A doubt, and what every search for doubts works with.

use super::{doubt::Doubt, mentions::Mentions, reading::Reading};
use crate::{
    english::meaning::form::{Form, Term, holes},
    formula::Quantifier,
};

/// The most things or atoms that are compared each with each.
pub(super) const COMPARED: usize = 60;

pub(super) struct Finder<'a> {
    pub reading: &'a Reading,
    pub mentions: Mentions,
    /// Two names that the key does not have.
    pub names: Vec<String>,
    pub is_syllogism: bool,
    pub doubts: Vec<Doubt>,
}

pub(super) fn for_all(count: usize, body: Form) -> Form {
    holes(count).iter().rev().fold(body, |body, hole| match hole {
        Term::Variable(variable) => Form::quantified(Quantifier::All, *variable, Form::TRUE, body),
        Term::Apply(..) => body,
    })
}
