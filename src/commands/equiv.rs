//! Do two formulas have the same value in every case?

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::{Assignment, Step, steps};
use crate::{
    Budget, Constants, Error, Reason,
    error::Halt,
    logic::{
        Argument, Connective, Constraints, Formula, Vocabulary,
        proof::chain,
        read::{self, Expect, Options},
        validity,
    },
};

/// The part of the input that an error in `left` names.
pub(crate) const FIRST: &str = "the first formula";

/// Two formulas to compare. Several formulas on one side stand for their conjunction.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The first formula.
    pub left: String,
    /// The second formula.
    pub right: String,
    /// Whether to find a chain of equivalences from the first to the second.
    #[serde(default)]
    pub steps: bool,
    /// Names to read as true and false.
    pub constants: Option<Constants>,
    /// Seconds for the comparison.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(left: impl Into<String>, right: impl Into<String>) -> Self {
        Self { left: left.into(), right: right.into(), ..Self::default() }
    }
}

/// How two formulas compare.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// Whether they are equivalent, if that is known.
    pub equivalent: Option<bool>,
    /// Values that make one true and the other false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Assignment>,
    /// The values of the two formulas under the counterexample.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub values: Option<[bool; 2]>,
    /// The formula that implies the other, if just one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stronger: Option<Side>,
    /// The chain, if one was asked for: the first formula as a premise, and then one law a step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    /// Why the search ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The first formula as it was read, in ASCII.
    pub left: String,
    /// The second formula as it was read, in ASCII.
    pub right: String,
    /// Atom to sentence.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub key: IndexMap<String, String>,
    /// How doubtful text was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// One of the two formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The first.
    Left,
    /// The second.
    Right,
}

/// Compares the two formulas.
///
/// # Errors
///
/// If either cannot be read, or `steps` would have to write out too large a count.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    let budget = budget.within_seconds(request.timeout);
    let options = Options { expect: Expect::Formulas, constants: request.constants.clone() };
    let first = read::single(&request.left, &options, &Vocabulary::default());
    let first = first.map_err(|error| error.within(FIRST))?;
    let second = read::single(&request.right, &options, &first.vocabulary);
    let second = second.map_err(|error| error.within("the second formula"))?;

    let sides = [Formula::all(&first.premises), Formula::all(&second.premises)];
    let claim = Argument {
        conclusion: Some(Formula::binary(Connective::Iff, sides[0].clone(), sides[1].clone())),
        vocabulary: second.vocabulary,
        ..Argument::default()
    };
    let vocabulary = &claim.vocabulary;
    let mut notes = first.notes;
    notes.retain(|note| !second.notes.contains(note));
    notes.extend(second.notes);

    let difference = Halt::settle(claim.refutation().solve(&budget))?;
    let mut answer = Answer {
        equivalent: difference.as_ref().ok().map(Option::is_none),
        counterexample: None,
        values: None,
        stronger: None,
        steps: None,
        reason: difference.as_ref().err().copied(),
        left: vocabulary.ascii(&sides[0]),
        right: vocabulary.ascii(&sides[1]),
        key: vocabulary.key.clone(),
        notes,
    };
    if request.steps && answer.equivalent == Some(true) {
        let found = chain::between(&sides[0], &sides[1], vocabulary, &budget);
        let steps = steps::settle(found, vocabulary, true, &mut answer.notes)?;
        (answer.reason, answer.steps) = (steps.as_ref().err().copied(), steps.ok());
    }
    if let Ok(Some(values)) = difference {
        let left_holds = sides[0].holds(&values);
        answer.values = Some([left_holds, !left_holds]);
        answer.counterexample = Some(vocabulary.assignment(&vocabulary.sorted(), &values));
        // Only the side that is false here can imply the other.
        let (side, index) = if left_holds { (Side::Right, 1) } else { (Side::Left, 0) };
        let converse = Constraints {
            vocabulary,
            premises: &sides[index..=index],
            denied: Some(&sides[1 - index]),
        };
        answer.stronger = (Halt::settle(converse.solve(&budget))? == Ok(None)).then_some(side);
        answer.notes.extend(validity::note_on_constants(&claim, "equivalent", &budget));
    }
    Ok(answer)
}
