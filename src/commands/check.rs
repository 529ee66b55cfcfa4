//! Is an argument valid, and why?

use serde::Deserialize;

use super::{export, first_order, sat, time::Time};
use crate::{
    Budget, Diagnostic, Error, Notation, Reason,
    document::{self, Expect, Options},
    error::Halt,
    formula::Argument,
    input::{Mention, advice},
    interpretation::{self, Question, Unsettled},
    validity::propositional::{self, Validity},
};

pub use super::verdict::{Answer, Classification, Verdict};
pub use crate::validity::fallacy::Fallacy;

/// Arguments to check.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = check::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// One argument, a sheet of them, or a lone formula.
    pub input: String,
    /// Whether the input is JSON Lines, with `premises`, `conclusion` and an optional `id`.
    #[serde(default)]
    pub batch: bool,
    /// How to read the formulas.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub notation: Notation,
    /// Seconds for each argument. With quantifiers, the default is 10.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }

    pub(crate) fn options(&self) -> Options {
        Options::first_order(Expect::Argument, self.notation.constants.as_ref())
    }
}

/// Checks each argument of the input, in order. One that cannot be read does not stop the rest.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    let items = document::items(&request.input, request.batch, request.options());
    items.map(move |read| item(read?, request, budget))
}

pub(crate) fn item(
    item: document::Item,
    request: &Request,
    budget: &Budget,
) -> Result<Answer, Error> {
    Ok(decide(item, &request.options(), request.timeout, budget)?.answer)
}

/// An argument with its verdict, and the time that is left of its own.
pub(super) struct Decided {
    pub answer: Answer,
    pub argument: Argument,
    pub budget: Budget,
}

pub(super) fn decide(
    (id, text): document::Item,
    options: &Options,
    timeout: Option<f64>,
    budget: &Budget,
) -> Result<Decided, Error> {
    let mut budget = budget.within_seconds(timeout);
    let (answer, argument) =
        match interpretation::settle(text, &Question::Verdict, options, &budget) {
            Err(Unsettled::Failed(error)) => return Err(error),
            Err(Unsettled::Stopped(reason, argument)) => {
                (Answer::new(&argument, Verdict::unknown(reason)), *argument)
            }
            Ok(argument) => match argument.refutation().question() {
                Some(question) => {
                    let time = Time::new(&budget, timeout);
                    budget = time.for_verdict().clone();
                    (first_order::answer(&argument, question, &time)?, argument)
                }
                None => (answer(&argument, &budget)?, argument),
            },
        };
    Ok(Decided { answer: Answer { id, ..answer }, argument, budget })
}

/// For a propositional argument.
pub(super) fn answer(argument: &Argument, budget: &Budget) -> Result<Answer, Error> {
    let validity = Halt::settle(propositional::check(argument, budget))?;
    let mut answer = Answer::new(argument, Verdict::unknown(Reason::Incomplete));
    let is_lone = argument.premises.is_empty();

    answer.verdict = match validity {
        Err(reason) => Verdict::unknown(reason),
        Ok(Validity::Valid { needed, consistent }) => {
            answer.classification = is_lone.then_some(Classification::Tautology);
            let needed = answer.reading.premise_numbers(needed);
            Verdict::valid(needed, consistent, "tautology", &mut answer.reading)
        }
        Ok(Validity::Invalid(values)) => {
            if is_lone {
                answer.classify(argument, budget)?;
            }
            let notes = &mut answer.reading.notes;
            notes.extend(propositional::note_on_constants(argument, "valid", budget));
            Verdict::invalid(argument, &values)
        }
    };
    Ok(answer)
}

/// Writes DRAT for the DIMACS export of the input's one argument. That is a proof just if the export turns out
/// unsatisfiable, and so the argument valid.
///
/// # Errors
///
/// If the input is not one propositional argument, or writing fails.
pub(crate) fn refute(
    request: &Request,
    proof: &mut dyn std::io::Write,
    budget: &Budget,
) -> Result<sat::Answer, Error> {
    if let Some(Ok((_, text))) = document::items(&request.input, false, request.options()).next()
        && let Ok(argument) = interpretation::settle(
            text,
            &Question::Verdict,
            &request.options(),
            &budget.within_seconds(request.timeout),
        )
        && argument.vocabulary.is_first_order()
        && argument.flattened().is_none()
    {
        let error =
            Diagnostic::new("a DRAT proof is for propositional logic, and cannot take quantifiers");
        return Err(error.hint(advice!["leave out ", Mention::Option("proof")]).into());
    }
    let budget = budget.within_seconds(request.timeout);
    let mut exporting =
        export::Request::new(export::Kind::Argument, &request.input, export::Format::Dimacs);
    exporting.problems.notation.clone_from(&request.notation);
    let export::Answer { text, reason, .. } = export::run(&exporting, &budget)?;
    match text {
        Some(text) => sat::run_with_proof(&sat::Request::new(text), proof, &budget),
        None => Ok(sat::Answer { reason, ..sat::Answer::default() }),
    }
}
