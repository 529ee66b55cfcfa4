//! Words: their classes and their forms, and how a text is divided into them.

pub(super) mod classes;
pub(super) mod connectives;
pub(super) mod dates;
pub(super) mod entry;
pub(super) mod gloss;
pub(super) mod noun;
pub(super) mod pronouns;
pub(super) mod spellings;
pub(super) mod tokenise;
pub(super) mod verb;
pub(super) mod word;
