//! Proofs in a textbook's own system of rules: finding and grading them.
//!
//! A [`system`] says what each rule allows. The searches ask it for the rules that they need, through a
//! [`toolkit`], and [`find`] puts whatever they find through [`grade`] before anyone sees it.

mod application;
mod chain;
mod counting;
mod division;
pub(crate) mod find;
pub(crate) mod grade;
pub(crate) mod headline;
mod language;
mod laws;
mod line;
mod matching;
mod normal_form;
pub(crate) mod read;
mod schema;
pub(crate) mod search;
pub(crate) mod system;
pub(crate) mod toolkit;

pub use self::{
    normal_form::NormalForm,
    system::{Rule, Rules},
};

pub(crate) use self::{
    line::{Cite, Line, Unproved},
    system::System,
    toolkit::Toolkit,
};
