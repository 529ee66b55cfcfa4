//! Propositional logic: formulas, arguments, and the questions that are asked of them.

mod circuit;
pub(crate) mod consequences;
mod constraints;
pub(crate) mod fallacy;
mod formula;
mod greek;
mod print;
pub(crate) mod proof;
pub(crate) mod read;
mod rotation;
mod sentence;
pub(crate) mod table;
pub(crate) mod validity;
mod vocabulary;

pub(crate) use constraints::Constraints;
pub(crate) use formula::{Atom, Bound, Connective, Formula};
pub(crate) use vocabulary::Vocabulary;

/// Premises, and the conclusion that is drawn from them if there is one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Argument {
    pub title: Option<String>,
    /// The line of the input on which it starts.
    pub line: usize,
    pub vocabulary: Vocabulary,
    pub premises: Vec<Formula>,
    pub conclusion: Option<Formula>,
    /// How doubtful parts of the text were read.
    pub notes: Vec<String>,
}
