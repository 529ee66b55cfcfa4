//! Arguments with quantifiers, predicates and identity. `docs/quantifiers.md` is their manual.
//!
//! ```text
//!                              /-> ground: sizes 1, 2, 3, ... -> structure -> invalid
//! language -> normal -> clause --> instances: terms of growing depth ------> valid
//!         \-> smt: z3 -----------------------------------------------------> valid
//! ```
//!
//! No method decides every argument, so [`race`] runs the three side by side.

mod clause;
mod export;
mod ground;
pub(crate) mod grounds;
mod instances;
mod normal;
mod race;
mod sharing;
pub(crate) mod smt;
mod structure;

pub(crate) use self::{
    export::Export,
    race::{Decision, Question},
    structure::Structure,
};
