//! Is this proof right, and if not, what is wrong with it?

use serde::{Deserialize, Serialize};

use super::{Assignment, Model, Reading, check::Fallacy};
use crate::{Budget, Error, Notation, Reason, Rule, Rules, input::Advice};

mod marking;

pub(crate) use self::marking::{AGAINST, Marking};
pub use crate::proof::grade::Mistake;

/// Proofs to grade.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = grade::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// A proof or a chain of equivalences, several of them, or a counterexample.
    pub input: String,
    /// The argument that was set, or a sheet of them.
    pub against: Option<String>,
    /// `epp`, `forallx`, `hurley` or `rosen`, or the text of a system's file. By default, any rule of those four will do.
    pub system: Option<String>,
    /// Whether reordering, regrouping and double negations need steps of their own.
    #[serde(default)]
    pub strict: bool,
    /// The only rules that may be used, beside premises, assumptions and reiteration.
    pub rules: Option<Rules>,
    /// Rules that may not be used.
    pub without: Option<Rules>,
    /// How to read the formulas.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub notation: Notation,
    /// Seconds for each proof.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// The grade of one answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = grade::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// Whether it has no error, if that is known.
    pub correct: Option<bool>,
    /// What kind of answer it is.
    pub kind: Kind,
    /// Every error, in the order of the lines.
    pub errors: Vec<Flaw>,
    /// Its lines that are not premises.
    pub length: usize,
    /// The values that it claims as a counterexample.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "serve", schema(value_type = Option<HashMap<String, bool>>))]
    pub counterexample: Option<Assignment>,
    /// The same for a first-order argument. Its elements are numbered from 0, in the order given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<Box<Model>>,
    /// For a correct proof, if no system was named: those in which it is correct as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fits: Option<Vec<String>>,
    /// The title or number of the exercise that it answers, if a sheet was set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exercise: Option<String>,
    /// Why grading ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The argument that it proves, or to which it claims a counterexample.
    #[serde(flatten)]
    pub reading: Reading,
}

/// The kinds of answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = grade::Kind))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// A proof of its last line from its premises.
    Proof,
    /// A chain of equivalences. Its first formula is the premise.
    Chain,
    /// Values that are to show the argument invalid.
    Counterexample,
    /// An exercise of the sheet has no answer.
    Missing,
}

/// An error in an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = grade::Flaw))]
#[non_exhaustive]
pub struct Flaw {
    /// The proof's own number for the line. For a counterexample it is 1.
    pub line: usize,
    /// The line of the input on which that stands, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text_line: Option<usize>,
    /// What is wrong, in words.
    pub message: Advice,
    /// What kind of error it is.
    pub kind: Mistake,
    /// Values under which a step that does not follow fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "serve", schema(value_type = Option<HashMap<String, bool>>))]
    pub counterexample: Option<Assignment>,
    /// The same for a step with quantifiers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<Model>,
    /// The fallacy that it commits, if that has a name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fallacy: Option<Fallacy>,
    /// The rule by which the line does follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Rule>,
}

/// Grades each answer of the input: in order, or in that of the sheet. One that cannot be read does not stop the rest.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    super::answers::or_failure(Marking::new(request, budget).map(|marking| {
        let tasks = marking.tasks(&request.input).into_iter();
        tasks.map(move |task| marking.grade(task, request, budget))
    }))
}
