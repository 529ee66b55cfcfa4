//! A model as clauses.
//!
//! | File | Job |
//! |---|---|
//! | `strategy` | Which encoding each integer gets, unless the user has chosen one |
//! | `encoder`, `integer` | The integers' variables, and literals for what can be said of one |
//! | `linear`, `sum` | Linear constraints: the short ones, and the way to the chosen encodings |
//! | `globals`, `function` | The other constraints |

mod encoder;
mod function;
mod globals;
mod integer;
mod linear;
mod strategy;
mod sum;

use tollens_encodings::{Choice, Cnf};

use self::{encoder::Encoder, integer::Integer};
use super::{
    csp::{Constraint, Csp},
    program::Program,
};
use crate::{Budget, problem::EncodeError};

/// Where the integers are among the variables of the clauses.
pub(super) struct Encoded {
    pub integers: Vec<Integer>,
    /// So many variables, from the first, are those of the integers that are shown.
    pub shown: usize,
}

/// The problem must be [ready](Csp::ready_for_clauses).
pub(super) fn encode(
    program: &Program,
    csp: &Csp,
    cnf: &mut Cnf,
    choice: Choice,
    budget: &Budget,
) -> Result<Encoded, EncodeError> {
    if csp.is_refuted {
        cnf.add([]);
        return Ok(Encoded { integers: Vec::new(), shown: 0 });
    }
    let (mut encoder, shown) = Encoder::new(program, csp, cnf, choice, budget)?;
    for constraint in &csp.constraints {
        encoder.check()?;
        match constraint {
            Constraint::Clause(literals) => {
                let lits: Vec<_> =
                    literals.iter().map(|&literal| encoder.literal(literal)).collect();
                encoder.add(lits);
            }
            Constraint::Odd(literals, condition) => {
                encoder.odd(literals, encoder.condition(*condition))
            }
            Constraint::Linear(linear, condition) => {
                encoder.linear(linear, encoder.condition(*condition))?
            }
            Constraint::Member(id, set, condition) => {
                encoder.member(*id, set, encoder.condition(*condition))
            }
            Constraint::Element { index, array, result } => {
                encoder.element(*index, array, *result)?
            }
            Constraint::Extreme { result, operands, sign } => {
                encoder.extreme(*result, operands, *sign)?
            }
            Constraint::Function(operation, ids) => encoder.function(*operation, *ids),
            Constraint::AllDifferent(ids) => encoder.all_different(ids)?,
            Constraint::Table(ids, cells) => encoder.table(ids, cells)?,
        }
    }
    encoder.check()?;
    Ok(Encoded { integers: encoder.integers, shown })
}
