//! Do two formulas have the same value in every case?

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use super::{Assignment, Model, Step, steps::Rulebook, time::Time};
use crate::{
    Budget, ByName, Diagnostic, Error, Notation, Reason,
    document::{self, Expect, Options, Text},
    error::Halt,
    formula::{Argument, Connective, Formula, Vocabulary},
    input::Advice,
    interpretation,
    proof::{Toolkit, find},
    validity::{
        Constraints,
        first_order::{Decision, Question},
        propositional,
    },
};

/// The part of the input that an error in `left` names.
pub(crate) const FIRST: &str = "the first formula";
const SECOND: &str = "the second formula";

/// Two formulas to compare. Several formulas on one side stand for their conjunction.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = equiv::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The first formula.
    #[serde(alias = "input")]
    pub left: String,
    /// The second formula.
    pub right: String,
    /// Whether to find a chain of equivalences from the first to the second.
    #[serde(default)]
    pub steps: bool,
    /// `epp`, `forallx`, `hurley` or `rosen`, or the text of a system's file. The chain has its laws.
    pub system: Option<String>,
    /// How to read the formulas.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub notation: Notation,
    /// Seconds for the comparison. With quantifiers, the default is 10.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(left: impl Into<String>, right: impl Into<String>) -> Self {
        Self { left: left.into(), right: right.into(), ..Self::default() }
    }
}

/// How two formulas compare.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = equiv::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// Whether they are equivalent, if that is known.
    pub equivalent: Option<bool>,
    /// Values that make one true and the other false.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "serve", schema(value_type = Option<HashMap<String, bool>>))]
    pub counterexample: Option<Assignment>,
    /// The same for first-order formulas: a smallest structure in which they differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model: Option<Model>,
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
    /// If it did for first-order formulas, a number of elements up to which they never differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruled_out: Option<usize>,
    /// The first formula as it was read, in ASCII.
    pub left: String,
    /// The second formula as it was read, in ASCII.
    pub right: String,
    /// Atom to sentence.
    #[serde(skip_serializing_if = "ByName::is_empty")]
    #[cfg_attr(feature = "serve", schema(value_type = HashMap<String, String>))]
    pub key: ByName<String>,
    /// How doubtful text was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

/// One of the two formulas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = equiv::Side))]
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
/// If either cannot be read, or `steps` meets a quantifier or too large a count.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    let book =
        Rulebook::chosen(request.system.as_deref(), &budget.within_seconds(request.timeout))?;
    let Sides { formulas: sides, vocabulary, notes } =
        Sides::read(request, &budget.within_seconds(request.timeout))?;
    let claim = Argument {
        conclusion: Some(Formula::binary(Connective::Iff, sides[0].clone(), sides[1].clone())),
        vocabulary,
        ..Argument::default()
    };
    let vocabulary = &claim.vocabulary;
    let [left, right] = sides.each_ref().map(|side| vocabulary.ascii(side));
    let mut answer = Answer {
        left,
        right,
        key: vocabulary.key.clone().into_iter().collect(),
        notes,
        ..Answer::default()
    };

    if let Some(question) = claim.refutation().question() {
        answer.compare_first_order(question, &sides, &Time::new(budget, request.timeout))?;
        return Ok(answer);
    }
    let budget = budget.within_seconds(request.timeout);
    let difference = Halt::settle(claim.refutation().solve(&budget))?;
    answer.equivalent = difference.as_ref().ok().map(Option::is_none);
    answer.reason = difference.as_ref().err().copied();
    if request.steps && answer.equivalent == Some(true) {
        let pair = Argument { premises: sides.to_vec(), ..Argument::default() };
        let Argument { premises: ends, mut notes, .. } = book.system.translated(&pair);
        answer.notes.append(&mut notes);
        let toolkit = Toolkit::new(&book.system, book.system.usable(true));
        let found = find::chain(&ends[0], &ends[1], vocabulary, toolkit, &budget);
        let steps = book.settle(found, vocabulary, true, &mut answer.notes)?;
        (answer.reason, answer.steps) = (steps.as_ref().err().copied(), steps.ok());
    }
    if let Ok(Some(values)) = difference {
        answer.counterexample = Some(vocabulary.sorted_assignment(&values));
        answer.differ(&sides, sides[0].holds(&values), vocabulary, |converse| {
            Ok(Halt::settle(converse.solve(&budget))? == Ok(None))
        })?;
        answer.notes.extend(propositional::note_on_constants(&claim, "equivalent", &budget));
    }
    Ok(answer)
}

/// What is compared.
struct Sides {
    formulas: [Formula; 2],
    vocabulary: Vocabulary,
    notes: Vec<Advice>,
}

impl Sides {
    fn read(request: &Request, budget: &Budget) -> Result<Self, Error> {
        let options = if request.steps { Options::propositional } else { Options::first_order };
        let options = options(Expect::Formulas, request.notation.constants.as_ref());
        let read = |side: usize, vocabulary: &Vocabulary| {
            let (text, part) = [(&request.left, FIRST), (&request.right, SECOND)][side];
            let mut text =
                document::single(text, &options, vocabulary).map_err(|error| error.within(part))?;
            text.passages.iter_mut().for_each(|passage| passage.part = Some(part));
            Ok::<_, Diagnostic>(text)
        };
        let left = read(0, &Vocabulary::default())?;
        let right =
            read(1, &Vocabulary::default()).or_else(|_| read(1, &left.argument.vocabulary))?;
        let has_quantifiers = |side: &Text| {
            (side.argument.vocabulary.is_first_order(), side.argument.vocabulary.has_variables())
        };
        // English comes first, since it chooses names. Otherwise a quantifier on either side makes `Fa` a
        // predication on both.
        let rank = |side: &Text| (!side.passages.is_empty(), has_quantifiers(side));
        let first = usize::from(rank(&right) > rank(&left));
        let (mut own, other) = if first == 0 { (left, right) } else { (right, left) };
        if !own.passages.is_empty() {
            let (key, others) = (&mut own.argument.vocabulary.key, &other.argument.vocabulary.key);
            key.extend(document::inherited(key, others, 0..others.len()));
        }
        if !other.passages.is_empty() {
            let length = own.passages[0].sentences.len();
            own.passages.extend(other.passages);
            own.argument.notes.extend(other.argument.notes);
            let Argument { vocabulary, premises, notes, .. } = interpretation::argument(
                own,
                &interpretation::Question::Equivalence,
                &options,
                budget,
            )?;
            return Ok(Self {
                formulas: [Formula::all(&premises[..length]), Formula::all(&premises[length..])],
                vocabulary,
                notes,
            });
        }
        let formulas = |vocabulary: &Vocabulary| {
            let second = read(1 - first, vocabulary)?.argument;
            Ok((Formula::all(&second.premises), second.vocabulary))
        };
        let question =
            interpretation::Question::EquivalenceTo(&formulas, has_quantifiers(&other).0);
        let own = interpretation::argument(own, &question, &options, budget)?;
        let other = read(1 - first, &own.vocabulary)?.argument;
        let mut sides = [&own, &other];
        sides.rotate_left(first);
        let notes: IndexSet<&Advice> = sides.iter().flat_map(|side| &side.notes).collect();
        let (formulas, notes) =
            (sides.map(|side| Formula::all(&side.premises)), notes.into_iter().cloned().collect());
        Ok(Self { formulas, vocabulary: other.vocabulary, notes })
    }
}

impl Answer {
    fn compare_first_order(
        &mut self,
        question: Question<'_>,
        sides: &[Formula; 2],
        time: &Time,
    ) -> Result<(), Error> {
        let decision = question.decide(time.for_verdict())?;
        self.equivalent = decision.is_satisfiable().ok().map(|can_differ| !can_differ);
        match decision {
            Decision::Refuted(_) => {}
            Decision::Unknown { reason, ruled_out } => {
                (self.reason, self.ruled_out) = (Some(reason), Some(ruled_out))
            }
            Decision::Model(structure) => {
                self.model = Some(Model::of(&structure, question.0.vocabulary));
                // No limit is needed, since checking the model evaluated this side too.
                let left_holds =
                    structure.meets([(&sides[0], true)], &Budget::unlimited()) == Ok(true);
                self.differ(sides, left_holds, question.0.vocabulary, |constraints| {
                    Ok(Question(constraints).decide(&time.for_details())?.is_satisfiable()
                        == Ok(false))
                })?;
            }
        }
        Ok(())
    }

    /// Only the side that is false in the counterexample can imply the other.
    fn differ(
        &mut self,
        sides: &[Formula; 2],
        left_holds: bool,
        vocabulary: &Vocabulary,
        is_refuted: impl FnOnce(Constraints<'_>) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let (side, index) = if left_holds { (Side::Right, 1) } else { (Side::Left, 0) };
        let converse = Constraints {
            vocabulary,
            premises: &sides[index..=index],
            denied: Some(&sides[1 - index]),
        };
        self.values = Some([left_holds, !left_holds]);
        self.stronger = is_refuted(converse)?.then_some(side);
        Ok(())
    }
}
