//! Another solver's answer to an export, in the problem's own terms.

use serde::{Deserialize, Serialize};

use super::{
    Model, Reading,
    check::{self, Verdict},
    export::Kind,
    onsets::{self, analyze::Analysis},
    satisfy,
    sudoku::Shape,
};
use crate::{
    Budget, ByName, Error, Reason,
    formula::Argument,
    input::{
        limits::{CONFIRMING_SECONDS, FIRST_ORDER_SECONDS},
        prose::counted,
    },
    lab::{
        confirm::confirm,
        decode::{Found, decode},
        family::Family,
        heading::Heading,
        instance::{Instance, Subject},
    },
    onsets::export::Legality,
};

/// An export, and what a solver made of it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = decode::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The export, with its comments.
    pub input: String,
    /// The solver's output.
    pub answer: String,
    /// Seconds for checking the answer. The default is 10 for a model, and 2 for a bare verdict.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request.
    pub fn new(export: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { input: export.into(), answer: answer.into(), timeout: None }
    }
}

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = decode::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// That, in the problem's terms.
    #[serde(flatten)]
    pub finding: Finding,
    /// What the problem is.
    pub kind: Kind,
    /// Whether the verdict is only the other solver's word: it came with no model, and tollens could not
    /// confirm it in time.
    pub trusted: bool,
}

/// The answer of the problem's own command. What a solver's verdict cannot tell is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = decode::Finding))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Finding {
    /// For an argument.
    Argument(check::Answer),
    /// For formulas.
    Formula(satisfy::Answer),
    /// For a puzzle or a family.
    Puzzle(Puzzle),
    /// For an On-Sets position.
    Onsets(Legal),
    /// For a constraint model.
    Model(super::model::solve::Answer),
}

/// Whether a puzzle has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = decode::Status))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// It has this one, and perhaps more.
    Solved,
    /// It has none.
    None,
    /// The solver gave up.
    Unknown,
}

/// A puzzle and its solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = decode::Puzzle))]
#[non_exhaustive]
pub struct Puzzle {
    /// Whether there is one.
    pub status: Status,
    /// The solution.
    pub solution: Option<Solution>,
    /// The puzzle on one line, or the family's size.
    pub puzzle: String,
    /// A cryptarithm with digits for its letters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub solved: Vec<String>,
    /// A Sudoku's boxes.
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    pub boxes: Option<Shape>,
    /// Its title, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

/// The solution of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = decode::Solution))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Solution {
    /// A Sudoku's cells, on one line.
    Cells(String),
    /// Each letter's digit.
    #[cfg_attr(feature = "serve", schema(value_type = HashMap<String, u8>))]
    Digits(ByName<u8>),
    /// Each queen's column, each vertex's colour, or the variables that are true. All count from 1.
    Numbers(Vec<usize>),
}

/// Whether an On-Sets position is legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = decode::Legal))]
#[non_exhaustive]
pub struct Legal {
    /// Just `legal` and `witness` are known.
    #[serde(flatten)]
    pub analysis: Analysis,
    /// The position.
    #[serde(flatten)]
    pub position: onsets::Position,
}

/// Reads the answer, and checks any model against the export and against the problem. A bare verdict is put
/// to our own solver.
///
/// # Errors
///
/// If either text cannot be read, or the answer is false, truncated or of another problem. An error in the
/// answer has `the answer` for its [`part`](crate::Diagnostic::part).
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    let budget = budget.within_seconds(request.timeout).or_seconds(FIRST_ORDER_SECONDS);
    let heading = Heading::read(&request.input)?;
    let instance = heading.instance()?;
    let mut found = decode(&request.input, &heading, &instance, &request.answer, &budget)?;
    if let Found::Claim(claim) = found {
        let briefly = budget.within_seconds(request.timeout.or(Some(CONFIRMING_SECONDS)));
        found = confirm(claim, &instance, &briefly)?;
    }
    let (kind, trusted) = (instance.kind, matches!(found, Found::Claim(_)));
    Ok(Answer { finding: finding(instance, &found), kind, trusted })
}

fn finding(instance: Instance, found: &Found) -> Finding {
    let is_satisfiable = found.is_satisfiable();
    let values = if let Found::Values(values) = found { Some(values.clone()) } else { None };
    let bytes: Option<Vec<u8>> =
        values.as_ref().map(|values| values.iter().map(|&value| value as u8).collect());
    let status =
        is_satisfiable.map_or(Status::Unknown, |is| if is { Status::Solved } else { Status::None });
    let puzzle = |puzzle, solution| Puzzle {
        status,
        solution,
        puzzle,
        solved: Vec::new(),
        boxes: None,
        title: instance.title.clone(),
    };
    match instance.subject {
        Subject::Logic(argument) => {
            logic(&Argument { title: instance.title, ..argument }, instance.size, found)
        }
        Subject::Sudoku(entry) => {
            let line = |cells: &[u8]| entry.symbols.line(cells);
            let solution = bytes.map(|cells| Solution::Cells(line(&cells)));
            Finding::Puzzle(Puzzle {
                boxes: Some(entry.grid.shape),
                ..puzzle(line(&entry.grid.cells), solution)
            })
        }
        Subject::Crypt(words) => {
            let solved = bytes.iter().map(|digits| words.solved(digits)).collect();
            let solution = bytes.map(|digits| {
                Solution::Digits(words.letters.iter().cloned().zip(digits).collect())
            });
            Finding::Puzzle(Puzzle { solved, ..puzzle(words.written(), solution) })
        }
        Subject::Family(family @ Family::AtMost { .. }) => {
            Finding::Puzzle(puzzle(family.size(), values.map(those_true)))
        }
        Subject::Random(random) => Finding::Puzzle(puzzle(random.size(), values.map(those_true))),
        Subject::Family(family) => Finding::Puzzle(puzzle(family.size(), values.map(from_one))),
        Subject::Colouring(colouring) => {
            Finding::Puzzle(puzzle(counted(colouring.colours, "colour"), values.map(from_one)))
        }
        Subject::Model(model) => Finding::Model(super::model::solve::Answer::decoded(
            is_satisfiable,
            values.map(|values| model.solution(&values)),
        )),
        Subject::Onsets(entry) => {
            let solution = values
                .and_then(|values| Legality::new(entry.rules(), &entry.position).solution(&values));
            let witness = solution.map(|solution| {
                onsets::Solution::new(&solution, entry.position.among(solution.named()))
            });
            let analysis = Analysis { legal: is_satisfiable, witness, ..Analysis::default() };
            Finding::Onsets(Legal { analysis, position: entry.position })
        }
    }
}

fn those_true(values: Vec<usize>) -> Solution {
    Solution::Numbers(
        (1..).zip(values).filter(|(_, value)| *value == 1).map(|(number, _)| number).collect(),
    )
}

fn from_one(values: Vec<usize>) -> Solution {
    Solution::Numbers(values.into_iter().map(|value| value + 1).collect())
}

fn logic(argument: &Argument, size: Option<usize>, found: &Found) -> Finding {
    let satisfiable = found.is_satisfiable();
    let values: Option<Vec<bool>> = if let Found::Values(values) = found {
        Some(values.iter().map(|&value| value == 1).collect())
    } else {
        None
    };
    if argument.conclusion.is_none() {
        let reading = Reading::of(argument);
        let model = values.map(|values| argument.vocabulary.sorted_assignment(&values));
        let reason = satisfiable.is_none().then_some(Reason::Incomplete);
        let (conflict, models, count, complete) = (None, None, None, None);
        return Finding::Formula(satisfy::Answer {
            satisfiable,
            model,
            conflict,
            models,
            count,
            complete,
            reason,
            reading,
        });
    }
    let verdict = match (found, values) {
        (_, Some(values)) => Verdict::invalid(argument, &values),
        (Found::Structure(structure), _) => {
            Verdict::countermodel(argument, Some(Model::of(structure, &argument.vocabulary)))
        }
        (Found::Claim(true), _) => Verdict::countermodel(argument, None),
        (Found::Refuted | Found::Claim(false), _) if size.is_none() => {
            Verdict::Valid { needed: None, consistent: None }
        }
        (Found::Unknown(reason), _) => Verdict::unknown(*reason),
        _ => Verdict::unknown(Reason::Incomplete),
    };
    let mut answer = check::Answer::new(argument, verdict);
    if let (Some(false), Some(size)) = (satisfiable, size) {
        let elements = counted(size, "element");
        answer.reading.notes.push(
            format!(
                "there is no countermodel with {elements}, but there may be one of another size"
            )
            .into(),
        );
    }
    Finding::Argument(answer)
}
