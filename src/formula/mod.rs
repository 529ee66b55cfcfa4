//! Formulas of propositional and first-order logic, which every reader makes and every search takes.
//!
//! | File | Job |
//! |---|---|
//! | `tree`, `term` | The one representation |
//! | `vocabulary`, `names` | What each symbol is called, and what it is |
//! | `binding` | Free variables, substitution, and equality up to the names of bound variables |
//! | `pool` | Sharing: one number for all equal formulas |
//! | `ground`, `congruence` | Terms without variables, and which of them some equations make equal |
//! | `truth`, `structure` | The value of a connective, and of a first-order formula |
//! | `normal` | Negation normal form, and moving quantifiers inward |
//! | `print` | ASCII, LaTeX and TPTP |

mod argument;
mod binding;
pub(crate) mod congruence;
pub(crate) mod greek;
pub(crate) mod ground;
mod names;
pub(crate) mod normal;
pub(crate) mod pool;
mod print;
pub(crate) mod structure;
mod term;
mod tree;
mod truth;
mod vocabulary;

pub(crate) use self::{
    argument::{Argument, English},
    pool::Head,
    print::Syntax,
    structure::Structure,
    term::{Atom, Role, Symbol, Term},
    tree::{Bound, Connective, Formula, Quantifier},
    vocabulary::{Vocabulary, first_free, numbered, wordings},
};
