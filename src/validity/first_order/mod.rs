//! Arguments with quantifiers, predicates and identity. `docs/quantifiers.md` is their manual.
//!
//! ```text
//!                                          /-> ground: sizes 1, 2, 3, ... -> structure -> invalid
//! formula -> definitions, sharing -> clause --> instances: terms of growing depth ------> valid
//!        \-> smt: z3 -----------------------------------------------------------------> valid
//! ```
//!
//! No method decides every argument, so [`race`] runs the three side by side.

mod clause;
mod definitions;
mod expansion;
mod export;
pub(crate) mod fallacy;
mod ground;
mod instances;
pub(crate) mod minimal;
mod named;
mod race;
mod sharing;

pub(crate) use self::{
    export::Export,
    race::{Decision, Example, Question},
};
