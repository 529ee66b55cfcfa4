//! Is an argument valid, and why?

use serde::{Deserialize, Serialize};

use super::{Assignment, Reading};
pub use crate::logic::fallacy::Fallacy;
use crate::{
    Budget, Constants, Error, Id, Reason,
    error::Halt,
    logic::{
        Argument, Constraints,
        english::doubt,
        fallacy, read,
        validity::{self, Validity},
    },
};

/// Arguments to check.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// One argument, a sheet of them, or a lone formula.
    pub input: String,
    /// Whether the input is JSON Lines, with `premises`, `conclusion` and an optional `id`.
    #[serde(default)]
    pub batch: bool,
    /// Names to read as true and false.
    pub constants: Option<Constants>,
    /// Seconds for each argument.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// The answer for one argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The `id` of a batch's item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// The verdict, with its grounds.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// What kind of formula the conclusion is, if there are no premises.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classification: Option<Classification>,
    /// For a contingent formula, values that make it true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<Assignment>,
    /// The line on which the argument's formulas start.
    pub line: usize,
    /// The argument as it was read.
    #[serde(flatten)]
    pub reading: Reading,
}

/// Whether the conclusion follows from the premises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It does. A field is `None` only if time ran out after the verdict, or another solver gave that.
    #[non_exhaustive]
    Valid {
        /// Premises, numbered from 1, that suffice and of which none can be dropped.
        needed: Option<Vec<usize>>,
        /// Whether the premises can all be true.
        consistent: Option<bool>,
    },
    /// It does not.
    #[non_exhaustive]
    Invalid {
        /// Values that make every premise true and the conclusion false.
        counterexample: Assignment,
        /// The fallacy, if it has a name.
        #[serde(skip_serializing_if = "Option::is_none")]
        fallacy: Option<Fallacy>,
        /// The conditional or disjunction that the fallacy misuses, in ASCII.
        #[serde(skip_serializing_if = "Option::is_none")]
        misused: Option<String>,
    },
    /// The search ended first.
    #[non_exhaustive]
    Unknown {
        /// Why it ended.
        reason: Reason,
    },
}

impl Verdict {
    /// The verdict that these values for the atoms show.
    pub(super) fn invalid(argument: &Argument, values: &[bool]) -> Self {
        let Argument { vocabulary, premises, conclusion, .. } = argument;
        let named = conclusion.as_ref().and_then(|conclusion| fallacy::name(premises, conclusion));
        Self::Invalid {
            counterexample: vocabulary.assignment(&vocabulary.sorted(), values),
            fallacy: named.map(|(fallacy, _)| fallacy),
            misused: named.map(|(_, formula)| vocabulary.ascii(formula)),
        }
    }
}

/// The three kinds of formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Classification {
    /// True in every case.
    Tautology,
    /// False in every case.
    Contradiction,
    /// True in some cases and false in others.
    Contingent,
}

/// Checks each argument of the input, in order. One that cannot be read does not stop the rest.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    let items = read::items(&request.input, request.batch, request.constants.as_ref());
    items.map(move |read| item(read?, request, budget))
}

pub(crate) fn item(
    (id, argument): read::Item,
    request: &Request,
    budget: &Budget,
) -> Result<Answer, Error> {
    Ok(Answer { id, ..answer(&argument, &budget.within_seconds(request.timeout))? })
}

pub(super) fn answer(argument: &Argument, budget: &Budget) -> Result<Answer, Error> {
    let validity = Halt::settle(validity::check(argument, budget))?;
    let mut reading = Reading::of(argument);
    let (mut classification, mut example) = (None, None);
    let vocabulary = &argument.vocabulary;
    let is_lone = argument.premises.is_empty();

    let verdict = match validity {
        Err(reason) => Verdict::Unknown { reason },
        Ok(Validity::Valid { needed, consistent }) => {
            classification = is_lone.then_some(Classification::Tautology);
            let needed = reading.premise_numbers(needed);
            if !is_lone && needed.as_ref().is_some_and(Vec::is_empty) {
                reading
                    .notes
                    .push("the conclusion is a tautology, so it follows from anything".into());
            }
            reading.notes.extend(match consistent {
                Ok(true) => None,
                Ok(false) => {
                    Some("the premises contradict each other, so anything follows from them".into())
                }
                Err(reason) => Some(format!(
                    "{reason} before it was known whether the premises are consistent"
                )),
            });
            Verdict::Valid { needed, consistent: consistent.ok() }
        }
        Ok(Validity::Invalid(values)) => {
            if is_lone {
                let affirmed =
                    Constraints { premises: argument.conclusion.as_slice(), ..argument.premises() };
                match Halt::settle(affirmed.solve(budget))? {
                    Ok(None) => classification = Some(Classification::Contradiction),
                    Ok(Some(values)) => {
                        classification = Some(Classification::Contingent);
                        example = Some(vocabulary.assignment(&vocabulary.sorted(), &values));
                    }
                    Err(reason) => reading.notes.push(format!(
                        "{reason} before it was known whether the formula can be true"
                    )),
                }
            }
            if let Some(english) = &argument.english {
                english.quantifier.clone().map_or(Ok(()), Err)?;
                reading.notes.extend(doubt::of_verdict(argument, budget));
            }
            reading.notes.extend(validity::note_on_constants(argument, "valid", budget));
            Verdict::invalid(argument, &values)
        }
    };
    Ok(Answer { id: None, verdict, classification, example, line: argument.line, reading })
}
