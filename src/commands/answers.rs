//! The answers of a command that takes many items.

use crate::Error;

/// Each answer, or else the one error that kept the command from starting.
pub(crate) fn or_failure<A>(
    started: Result<impl Iterator<Item = Result<A, Error>>, Error>,
) -> impl Iterator<Item = Result<A, Error>> {
    let (answers, failure) = match started {
        Ok(answers) => (Some(answers), None),
        Err(error) => (None, Some(Err(error))),
    };
    answers.into_iter().flatten().chain(failure)
}
