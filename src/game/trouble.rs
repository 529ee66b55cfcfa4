//! What stops a game that was named by a user: their input, or the solver.

use super::Failure;
use crate::input::Diagnostic;

/// Why there is no table.
#[derive(Clone)]
pub(crate) enum Trouble {
    Input(Diagnostic),
    Failure(Failure),
}

impl From<Diagnostic> for Trouble {
    fn from(error: Diagnostic) -> Self {
        Self::Input(error)
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}
