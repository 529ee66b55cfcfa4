//! Sentences as formulas, and formulas as sentences. `docs/english.md` states the grammar.
//!
//! ```text
//! text -> words -> grammar -> parses -> meaning -> candidates -> argument -> readings -> formulas
//! formula -> writer -> sentence
//! ```
//!
//! Nothing here chooses between readings that a person could not choose between. They are all handed on, each
//! with its doubts, and `interpretation` asks a solver whether they matter.

mod argument;
mod grammar;
mod meaning;
mod unread;
mod words;
mod writer;

pub(crate) use self::{
    argument::{
        doubt::{Doubt, Strength},
        reading::{Quantifiers, Reading},
        readings::Readings,
        symbolise::{Style, Symbolised},
    },
    grammar::has_verb,
    unread::Unread,
    words::classes::{is_abbreviation, is_auxiliary},
    writer::Writer,
};

pub(crate) use self::words::entry::{Entry as KeyLine, key_head};
