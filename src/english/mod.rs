//! Formulas as English sentences, and sentences as formulas. `docs/english.md` states the grammar.
//!
//! ```text
//! text -> tokenise, connective -> sentence -> tree -> reference, key, atoms -> formula
//!                             (leading, condition, coordination, phrase, subjects)
//! formula -> write
//! ```
//!
//! Both directions rest on [`clause`], which finds a clause's verb and its negation. There is no
//! guessing: what has two readings is refused, and what may have been misread gets a [`doubt`].

mod atoms;
mod categorical;
mod clause;
mod condition;
mod connective;
mod coordination;
mod doubt;
mod key;
mod leading;
mod lexicon;
mod negation;
mod phrase;
mod reference;
mod sense;
mod sentence;
mod subjects;
mod tokenise;
mod tree;
mod unread;
mod verb;
mod word;
mod write;

pub(crate) use self::{
    categorical::symbolise,
    lexicon::{is_abbreviation, is_small},
    tokenise::has_verb,
    unread::Unread,
};
