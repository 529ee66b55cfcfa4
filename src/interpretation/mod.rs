//! From a text to the one argument that a command answers for.
//!
//! A text in symbols has one reading. One in English may have several, and each may rest on words that were not
//! wholly understood. The command's question is put to them all. If they give one answer, the likeliest reading
//! is handed on, and otherwise the text is refused with the readings that differ.

mod question;
mod refusal;
mod trial;
mod tried;

pub(crate) use self::question::Question;
use self::trial::Trial;
use crate::{
    Budget, Error, Reason,
    document::{self, Options, Text},
    formula::{Argument, Vocabulary},
    input::limits::FIRST_ORDER_SECONDS,
};

/// Why there is no one argument.
pub(crate) enum Unsettled {
    Failed(Error),
    /// Time ran out. The argument is the likeliest reading, or has no formulas if not even that is known.
    Stopped(Reason, Box<Argument>),
}

impl<E: Into<Error>> From<E> for Unsettled {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// The argument that a text is, as far as a question can tell. With no time limit of its own, each search with
/// quantifiers gets the usual one.
pub(crate) fn settle(
    text: Text,
    question: &Question<'_>,
    options: &Options,
    budget: &Budget,
) -> Result<Argument, Unsettled> {
    let Text { argument, passages } = text;
    if passages.is_empty() {
        return Ok(argument);
    }
    let budget = budget.or_seconds(FIRST_ORDER_SECONDS);
    Trial::run(argument, &passages, question, options.takes_quantifiers, &budget)
}

/// The same, for a command that has no answer without it.
pub(crate) fn argument(
    text: Text,
    question: &Question<'_>,
    options: &Options,
    budget: &Budget,
) -> Result<Argument, Error> {
    settle(text, question, options, budget).map_err(|unsettled| match unsettled {
        Unsettled::Failed(error) => error,
        Unsettled::Stopped(reason, _) => Error::Stopped(reason),
    })
}

/// A text's only argument. Its atoms go on from those in `vocabulary`.
pub(crate) fn single(
    text: &str,
    question: &Question<'_>,
    options: &Options,
    vocabulary: &Vocabulary,
    budget: &Budget,
) -> Result<Argument, Error> {
    argument(document::single(text, options, vocabulary)?, question, options, budget)
}
