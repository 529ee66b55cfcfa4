//! Statements in symbols, as people write them. `docs/notation.md` describes the notation.
//!
//! ```text
//! text -> lexer (binder, symbols, name) -> tokens -> statement -> parser -> survey, and then again -> formula
//! ```
//!
//! Where text has two plausible readings, the reader either refuses it or leaves a note.

pub(crate) mod arithmetic;
pub(crate) mod binder;
pub(crate) mod compact;
mod constants;
pub(crate) mod context;
mod doubts;
pub(crate) mod key_head;
pub(crate) mod lexer;
pub(crate) mod name;
pub(crate) mod naming;
pub(crate) mod notes;
mod options;
pub(crate) mod parser;
pub(crate) mod statement;
pub(crate) mod survey;
pub(crate) mod symbols;
pub(crate) mod syntax;
pub(crate) mod token;

pub(crate) use self::parser::first_order_commands;
pub use self::{constants::Constants, options::Notation};
