//! Formulas of propositional and first-order logic, which every reader makes and every search takes.

mod argument;
pub(crate) mod greek;
mod language;
pub(crate) mod pool;
mod print;
mod tree;
mod vocabulary;

pub(crate) use self::{
    argument::{Argument, English},
    language::{Language, Prime, Quantifier, Role, Symbol, Term},
    tree::{Atom, Bound, Connective, Formula, Head},
    vocabulary::Vocabulary,
};
