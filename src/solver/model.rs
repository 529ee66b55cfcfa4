//! What a SAT solver finds.

use tollens_encodings::Cnf;

use crate::error::Fault;

/// Each variable's value, by index.
pub(crate) type Model = Vec<bool>;

pub(crate) fn check_model(cnf: &Cnf, model: &[bool]) -> Result<(), Fault> {
    if cnf.holds(model) {
        Ok(())
    } else {
        Err(Fault("a solver's model does not satisfy the clauses"))
    }
}
