//! Problems as files for other solvers.

use serde::{Deserialize, Serialize};

pub use crate::lab::export::Format;
use crate::{
    Backend, Budget, Constants, Error, Reason, crypt,
    error::Halt,
    input::{self, clean, limits},
    lab::export::export,
    logic::{
        Vocabulary,
        read::{self, Expect, Options},
    },
    onsets::{export::Legality, read::Parts},
    sudoku::{self, Shape},
};

/// What the input is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// An argument. Its export is unsatisfiable exactly when it is valid.
    #[default]
    Argument,
    /// Formulas with no conclusion. The export is satisfiable exactly when they are.
    Formula,
    /// A Sudoku. The export is satisfiable exactly when it has a solution.
    Sudoku,
    /// A cryptarithm. The export is satisfiable exactly when it has a solution.
    Crypt,
    /// An On-Sets position. The export is satisfiable exactly when it is legal.
    Onsets,
}

/// A problem to export.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// What the input is.
    pub kind: Kind,
    /// One problem.
    pub input: String,
    /// The language to write.
    #[serde(default)]
    pub format: Format,
    /// Names to read as true and false.
    pub constants: Option<Constants>,
    /// The shape of a Sudoku's boxes, if it is not the usual one.
    #[serde(rename = "box")]
    pub boxes: Option<Shape>,
    /// A cryptarithm's base. The default is 10.
    pub base: Option<u8>,
    /// Whether a cryptarithm's words may start with 0.
    #[serde(default)]
    pub leading_zeros: bool,
    /// Whether a cryptarithm's `a` and `A` are different letters.
    #[serde(default)]
    pub case_sensitive: bool,
    /// What to change in an On-Sets position.
    #[serde(flatten)]
    pub parts: Parts,
    /// Seconds for the encoding.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no further options.
    pub fn new(kind: Kind, input: impl Into<String>, format: Format) -> Self {
        Self { kind, input: input.into(), format, ..Self::default() }
    }
}

/// An export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// Its language.
    pub format: Format,
    /// The file, unless the encoding ended early.
    pub text: Option<String>,
    /// Why the encoding ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// How doubtful text was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// Encodes the problem. The same request always gives the same text.
///
/// # Errors
///
/// If the input cannot be read, or holds more than one problem.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    let budget = budget.within_seconds(request.timeout);
    let (text, notes) = match request.kind {
        Kind::Argument | Kind::Formula => {
            let (kind, expect) = if request.kind == Kind::Argument {
                ("argument", Expect::Argument)
            } else {
                ("formula", Expect::Formulas)
            };
            let options = Options { expect, constants: request.constants.clone() };
            let argument = read::single(&request.input, &options, Vocabulary::default())?;
            (
                export(
                    &argument.refutation(),
                    kind,
                    argument.title.as_deref(),
                    request.format,
                    &budget,
                ),
                argument.notes,
            )
        }
        Kind::Sudoku => {
            limits::check_size(request.input.len())?;
            let mut reader = sudoku::read::Reader::new(request.boxes);
            reader.feed(&clean(&request.input), 1);
            reader.finish();
            let entry = input::only(reader.ready, "puzzle", |entry| entry.line)?;
            let text =
                export(&entry.grid, "sudoku", entry.title.as_deref(), request.format, &budget);
            (text, entry.note.map(String::from).into_iter().collect())
        }
        Kind::Crypt => {
            let options =
                super::crypt::options(request.base, request.leading_zeros, request.case_sensitive);
            let puzzle =
                input::only(crypt::read::puzzles(&request.input, options), "puzzle", |puzzle| {
                    puzzle.line
                })?;
            (
                export(
                    &puzzle.prepare(&[Backend::Sat])?,
                    "crypt",
                    puzzle.title.as_deref(),
                    request.format,
                    &budget,
                ),
                puzzle.notes,
            )
        }
        Kind::Onsets => {
            let entry = super::onsets::single(&request.input, &request.parts)?.with_goal()?;
            let legality = Legality::new(entry.rules(), &entry.position);
            (export(&legality, "onsets", None, request.format, &budget), entry.notes)
        }
    };
    let text = Halt::settle(text)?;
    Ok(Answer {
        format: request.format,
        reason: text.as_ref().err().copied(),
        text: text.ok(),
        notes,
    })
}
