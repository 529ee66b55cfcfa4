//! Problems of any kind, and reading them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{family::Family, sweep};
use crate::{
    Backend, Constants, Diagnostic,
    crypt::{self, Cryptarithm},
    document::{self, Expect, Options},
    formula::Argument,
    input::{clean, limits},
    onsets::{self, export::Legality, read::Parts},
    problem::Problem,
    sudoku::{self, Shape},
    validity::first_order::Export,
};

/// What a problem is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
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
    /// `N`: one more pigeon than N holes.
    Pigeonhole,
    /// `N`: N queens on a board of N by N.
    Queens,
    /// `N,K`: at most K of N variables are true.
    AtMost,
}

impl Kind {
    pub(crate) const NAMES: [(Self, &str); 8] = [
        (Self::Argument, "argument"),
        (Self::Formula, "formula"),
        (Self::Sudoku, "sudoku"),
        (Self::Crypt, "crypt"),
        (Self::Onsets, "onsets"),
        (Self::Pigeonhole, "pigeonhole"),
        (Self::Queens, "queens"),
        (Self::AtMost, "at-most"),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, own)| *own == name).map(|(kind, _)| *kind)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    pub(crate) fn is_family(self) -> bool {
        matches!(self, Self::Pigeonhole | Self::Queens | Self::AtMost)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One problem or many, and how to read them.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Problems {
    /// What they are.
    pub kind: Kind,
    /// Their text. For a family it is a size, or a sweep such as `4..10`, `10..100:10` or `8..1024x2`.
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub input: String,
    /// Names to read as true and false.
    pub constants: Option<Constants>,
    /// The shape of a Sudoku's boxes, if it is not the usual one.
    #[serde(rename = "box")]
    pub boxes: Option<Shape>,
    /// A cryptarithm's base. The default is 10.
    pub base: Option<u8>,
    /// Whether a cryptarithm's words may start with 0.
    pub leading_zeros: bool,
    /// Whether a cryptarithm's `a` and `A` are different letters.
    pub case_sensitive: bool,
    /// What to change in an On-Sets position.
    pub position: Parts,
    /// Whether `at-most` is to be unsatisfiable.
    pub unsat: bool,
}

pub(crate) enum Subject {
    Logic(Argument),
    Sudoku(sudoku::Entry),
    Crypt(Cryptarithm),
    Onsets(onsets::read::Entry),
    Family(Family),
}

pub(crate) struct Instance {
    pub kind: Kind,
    pub subject: Subject,
    pub title: Option<String>,
    pub line: usize,
    /// In a family, the size that a sweep varies.
    pub n: Option<usize>,
    /// The size of the domain, for a first-order argument as CNF.
    pub size: Option<usize>,
    pub notes: Vec<String>,
}

impl Instance {
    pub fn with_problem<T>(&self, job: impl FnOnce(&dyn Problem) -> T) -> Result<T, Diagnostic> {
        Ok(match &self.subject {
            Subject::Logic(argument) => match self.first_order() {
                Some(export) => job(&export),
                None => job(&argument.refutation()),
            },
            Subject::Sudoku(entry) => job(&entry.grid),
            Subject::Crypt(puzzle) => job(&puzzle.prepare(&[Backend::Sat])?),
            Subject::Onsets(entry) => job(&Legality::new(entry.rules(), &entry.position)),
            Subject::Family(family) => job(family),
        })
    }

    pub fn first_order(&self) -> Option<Export<'_>> {
        let Subject::Logic(argument) = &self.subject else { return None };
        Some(Export { question: argument.refutation().question()?, size: self.size })
    }

    pub fn new(kind: Kind, subject: Subject) -> Self {
        let (title, line, notes) = match &subject {
            Subject::Logic(argument) => {
                (argument.title.clone(), argument.line, argument.notes.clone())
            }
            Subject::Sudoku(entry) => (
                entry.title.clone(),
                entry.line,
                entry.note.iter().map(ToString::to_string).collect(),
            ),
            Subject::Crypt(puzzle) => (puzzle.title.clone(), puzzle.line, puzzle.notes.clone()),
            Subject::Onsets(entry) => (None, entry.line, entry.notes.clone()),
            Subject::Family(_) => (None, 1, Vec::new()),
        };
        Self { kind, subject, title, line, n: None, size: None, notes }
    }

    /// What to call it, given its number among the input's problems.
    pub fn name(&self, number: usize) -> String {
        match (&self.subject, &self.title) {
            (Subject::Family(family), _) => format!("{} {}", self.kind, family.size()),
            (_, Some(title)) => title.clone(),
            _ => format!("{} {number}", self.kind),
        }
    }
}

impl Problems {
    /// Problems with no further options.
    pub fn new(kind: Kind, input: impl Into<String>) -> Self {
        Self { kind, input: input.into(), ..Self::default() }
    }

    /// Each problem, or its error. There is always at least one item.
    pub(crate) fn read(&self, takes_quantifiers: bool) -> Vec<Result<Instance, Diagnostic>> {
        fn all<T>(
            kind: Kind,
            items: impl IntoIterator<Item = Result<T, Diagnostic>>,
            subject: fn(T) -> Subject,
        ) -> Vec<Result<Instance, Diagnostic>> {
            items.into_iter().map(|item| Ok(Instance::new(kind, subject(item?)))).collect()
        }
        let Self { kind, ref input, leading_zeros, case_sensitive, .. } = *self;
        if let Err(error) = limits::check_size(input.len()).and_then(|()| self.check_options()) {
            return vec![Err(error)];
        }
        match kind {
            Kind::Argument | Kind::Formula => {
                let constants = self.constants.as_ref();
                let options = match kind {
                    Kind::Argument if takes_quantifiers => {
                        Options::first_order(Expect::Argument, constants)
                    }
                    Kind::Argument => Options::propositional(Expect::Argument, constants),
                    _ => Options::propositional(Expect::Formulas, constants),
                };
                // Another solver's model would be decoded as a verdict, with nothing to withhold it.
                let whole = |argument: Result<Argument, Diagnostic>| {
                    let argument = argument?;
                    argument.require_whole_reading().map(|()| argument)
                };
                all(kind, document::sheet(input, &options).into_iter().map(whole), Subject::Logic)
            }
            Kind::Sudoku => {
                let mut reader = sudoku::read::Reader::new(self.boxes);
                reader.feed(&clean(input), 1);
                reader.finish();
                all(kind, reader.ready, Subject::Sudoku)
            }
            Kind::Crypt => {
                let options = crypt::read::Options {
                    base: self.base.unwrap_or(10),
                    leading_zeros,
                    case_sensitive,
                };
                all(kind, crypt::read::puzzles(input, options), Subject::Crypt)
            }
            Kind::Onsets => {
                let entries = onsets::read::positions(input, &self.position).into_iter();
                all(kind, entries.map(|entry| entry?.with_goal()), Subject::Onsets)
            }
            Kind::Pigeonhole | Kind::Queens | Kind::AtMost => {
                match sweep::read(kind, input, self.unsat) {
                    Err(error) => vec![Err(error)],
                    Ok(sizes) => {
                        let instance = |(family, n)| {
                            Ok(Instance {
                                n: Some(n),
                                ..Instance::new(kind, Subject::Family(family))
                            })
                        };
                        sizes.into_iter().map(instance).collect()
                    }
                }
            }
        }
    }

    pub(crate) fn check_options(&self) -> Result<(), Diagnostic> {
        let groups: [(bool, &[Kind], _); 5] = [
            (self.constants.is_some(), &[Kind::Argument, Kind::Formula], "formulas"),
            (self.boxes.is_some(), &[Kind::Sudoku], "Sudoku"),
            (
                self.base.is_some() || self.leading_zeros || self.case_sensitive,
                &[Kind::Crypt],
                "cryptarithms",
            ),
            (
                Parts { seed: 0, ..self.position.clone() } != Parts::default(),
                &[Kind::Onsets],
                "On-Sets",
            ),
            (self.unsat, &[Kind::AtMost], "`at-most`"),
        ];
        let misplaced =
            groups.iter().find(|(is_given, kinds, _)| *is_given && !kinds.contains(&self.kind));
        misplaced.map_or(Ok(()), |(.., owner)| {
            Err(Diagnostic::new(format!("the flags for {owner} do not apply to `{}`", self.kind))
                .hint("leave them out"))
        })
    }
}
