//! The verdict on an argument, with its grounds, as `check`, `prove` and `decode` give it.

use serde::Serialize;

use super::{Assignment, Model, Reading};
use crate::{
    Budget, Error, Id, Reason,
    error::Halt,
    formula::Argument,
    validity::{Constraints, fallacy::Fallacy, first_order, first_order::Example},
};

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
        /// The premise that the fallacy misuses, in ASCII.
        #[serde(skip_serializing_if = "Option::is_none")]
        misused: Option<String>,
        /// What is wrong with that, in a sentence.
        #[serde(skip_serializing_if = "Option::is_none")]
        explanation: Option<String>,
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

    /// For a lone formula that can be false: finds whether it can be true as well, and how.
    pub(super) fn classify(&mut self, lone: &Argument, budget: &Budget) -> Result<(), Error> {
        let affirmed = Constraints { premises: lone.conclusion.as_slice(), ..lone.premises() };
        match Halt::settle(affirmed.example(budget))? {
            Ok(Some(example)) => {
                self.classification = Some(Classification::Contingent);
                match example {
                    Example::Values(values) => {
                        self.example = Some(lone.vocabulary.sorted_assignment(&values))
                    }
                    Example::Structure(structure) => {
                        self.example_model = Some(Model::of(&structure, &lone.vocabulary).into());
                    }
                }
            }
            Ok(None) => self.classification = Some(Classification::Contradiction),
            Err(reason) => self.reading.notes.push(
                format!("{reason} before it was known whether the formula can be true").into(),
            ),
        }
        Ok(())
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
            reading
                .notes
                .push(format!("the conclusion is a {truth}, so it follows from anything").into());
        }
        reading.notes.extend(match consistent {
            Ok(true) => None,
            Ok(false) => {
                Some("the premises contradict each other, so anything follows from them".into())
            }
            Err(reason) => Some(
                format!("{reason} before it was known whether the premises are consistent").into(),
            ),
        });
        Self::Valid { needed, consistent: consistent.ok() }
    }

    pub(super) fn countermodel(argument: &Argument, model: Option<Model>) -> Self {
        Self::refuted(argument, None, model)
    }

    pub(super) fn unknown(reason: Reason) -> Self {
        Self::Unknown { reason, ruled_out: None }
    }

    /// The verdict that these values for the atoms show.
    pub(super) fn invalid(argument: &Argument, values: &[bool]) -> Self {
        Self::refuted(argument, Some(argument.vocabulary.sorted_assignment(values)), None)
    }

    fn refuted(
        argument: &Argument,
        counterexample: Option<Assignment>,
        model: Option<Model>,
    ) -> Self {
        let Argument { vocabulary, premises, conclusion, .. } = argument;
        let named = conclusion
            .as_ref()
            .and_then(|conclusion| first_order::fallacy::name(vocabulary, premises, conclusion));
        Self::Invalid {
            counterexample,
            model: model.map(Box::new),
            fallacy: named.map(|(fallacy, _)| fallacy),
            misused: named.map(|(_, formula)| vocabulary.ascii(formula)),
            explanation: named
                .map(|(fallacy, formula)| fallacy.explained(&vocabulary.ascii(formula), " ")),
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
