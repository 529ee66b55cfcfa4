//! Is an argument valid, and why?

use serde::{Deserialize, Serialize};

use super::{
    Assignment, Model, Reading, export,
    first_order::{self, Time},
    lost_links, sat,
};
use crate::{
    Budget, Diagnostic, Error, Id, Notation, Reason,
    document::{self, Expect, Options},
    error::Halt,
    formula::Argument,
    validity::{
        Constraints, fallacy,
        propositional::{self, Validity},
    },
};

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

/// The answer for one argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = check::Answer))]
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
    #[cfg_attr(feature = "serve", schema(value_type = Option<HashMap<String, bool>>))]
    pub example: Option<Assignment>,
    /// The same for a first-order formula: a smallest model.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example_model: Option<Box<Model>>,
    /// The line on which the argument's formulas start.
    pub line: usize,
    /// The argument as it was read.
    #[serde(flatten)]
    pub reading: Reading,
}

/// Whether the conclusion follows from the premises.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = check::Verdict))]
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
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "serve", schema(value_type = Option<HashMap<String, bool>>))]
        counterexample: Option<Assignment>,
        /// The same for a first-order argument. There is neither if another solver gave a bare verdict.
        #[serde(skip_serializing_if = "Option::is_none")]
        model: Option<Box<Model>>,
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
        /// For a first-order argument, a number of elements up to which it has no countermodel.
        #[serde(skip_serializing_if = "Option::is_none")]
        ruled_out: Option<usize>,
    },
}

impl Answer {
    pub(super) fn new(argument: &Argument, verdict: Verdict) -> Self {
        let (line, reading) = (argument.line, Reading::of(argument));
        Self {
            id: None,
            verdict,
            classification: None,
            example: None,
            example_model: None,
            line,
            reading,
        }
    }

    /// For a lone formula that can be false.
    pub(super) fn classify(&mut self, can_be_true: Result<bool, Reason>) {
        match can_be_true {
            Ok(true) => self.classification = Some(Classification::Contingent),
            Ok(false) => self.classification = Some(Classification::Contradiction),
            Err(reason) => self
                .reading
                .notes
                .push(format!("{reason} before it was known whether the formula can be true")),
        }
    }
}

impl Verdict {
    /// Notes what is odd about a valid argument. `truth` is the word for what needs no premise.
    pub(super) fn valid(
        needed: Option<Vec<usize>>,
        consistent: Result<bool, Reason>,
        truth: &str,
        reading: &mut Reading,
    ) -> Self {
        if !reading.premises.is_empty() && needed.as_ref().is_some_and(Vec::is_empty) {
            reading.notes.push(format!("the conclusion is a {truth}, so it follows from anything"));
        }
        reading.notes.extend(match consistent {
            Ok(true) => None,
            Ok(false) => {
                Some("the premises contradict each other, so anything follows from them".into())
            }
            Err(reason) => {
                Some(format!("{reason} before it was known whether the premises are consistent"))
            }
        });
        Self::Valid { needed, consistent: consistent.ok() }
    }

    pub(super) fn countermodel(model: Option<Model>) -> Self {
        Self::Invalid {
            counterexample: None,
            model: model.map(Box::new),
            fallacy: None,
            misused: None,
        }
    }

    pub(super) fn unknown(reason: Reason) -> Self {
        Self::Unknown { reason, ruled_out: None }
    }

    /// The verdict that these values for the atoms show.
    pub(super) fn invalid(argument: &Argument, values: &[bool]) -> Self {
        let Argument { vocabulary, premises, conclusion, .. } = argument;
        let named = conclusion.as_ref().and_then(|conclusion| fallacy::name(premises, conclusion));
        Self::Invalid {
            counterexample: Some(vocabulary.assignment(&vocabulary.sorted(), values)),
            model: None,
            fallacy: named.map(|(fallacy, _)| fallacy),
            misused: named.map(|(_, formula)| vocabulary.ascii(formula)),
        }
    }
}

/// The kinds of formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = check::Classification))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Classification {
    /// True in every case.
    Tautology,
    /// First-order, and true in every structure.
    #[serde(rename = "logical truth")]
    LogicalTruth,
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
    let items = document::items(&request.input, request.batch, request.options());
    items.map(move |read| item(read?, request, budget))
}

pub(crate) fn item(
    (id, argument): document::Item,
    request: &Request,
    budget: &Budget,
) -> Result<Answer, Error> {
    let answer = match argument.refutation().question() {
        Some(question) => {
            first_order::answer(&argument, question, &Time::new(budget, request.timeout))
        }
        None => answer(&argument, &budget.within_seconds(request.timeout)),
    };
    Ok(Answer { id, ..answer? })
}

/// For a propositional argument.
pub(super) fn answer(argument: &Argument, budget: &Budget) -> Result<Answer, Error> {
    let validity = Halt::settle(propositional::check(argument, budget))?;
    let mut answer = Answer::new(argument, Verdict::unknown(Reason::Incomplete));
    let vocabulary = &argument.vocabulary;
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
                let affirmed =
                    Constraints { premises: argument.conclusion.as_slice(), ..argument.premises() };
                let example = Halt::settle(affirmed.solve(budget))?;
                answer.classify(example.as_ref().map(Option::is_some).map_err(|reason| *reason));
                answer.example = example
                    .ok()
                    .flatten()
                    .map(|values| vocabulary.assignment(&vocabulary.sorted(), &values));
            }
            let notes = &mut answer.reading.notes;
            argument.require_whole_reading()?;
            if argument.english.is_some() {
                notes.extend(lost_links::notes(argument, budget));
            }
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
pub fn refute(
    request: &Request,
    proof: &mut dyn std::io::Write,
    budget: &Budget,
) -> Result<sat::Answer, Error> {
    if let Some(Ok((_, argument))) =
        document::items(&request.input, false, request.options()).next()
        && argument.vocabulary.is_first_order()
    {
        let error =
            Diagnostic::new("a DRAT proof is for propositional logic, and cannot take quantifiers");
        return Err(error.hint("leave out --proof").into());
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
