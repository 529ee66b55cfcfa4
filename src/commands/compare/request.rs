//! What is to be compared.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use crate::{
    commands::export::{Kind, Problems},
    input::Words,
    lab::encodings::EncodingLists,
};

/// What to compare.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = compare::Request))]
// `Problems` is handed every other field, and refuses those that are unknown.
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// The encodings. The default is all that apply and that one of the solvers reads.
    #[serde(flatten)]
    pub encodings: EncodingLists,
    /// The problems. With no input and some of the user's `own` encodings, just those are compared.
    #[serde(flatten)]
    pub problems: Problems,
    /// The solvers. The default is varisat and batsat, and z3 for an encoding into SMT-LIB.
    #[serde(deserialize_with = "Words::deserialize_list")]
    #[cfg_attr(feature = "serve", schema(value_type = Words))]
    pub solver: Vec<String>,
    /// Whether a solver can be a program, by its name or path.
    #[serde(skip)]
    pub allow_programs: bool,
    /// The user's own encodings.
    pub own: Vec<Own>,
    /// Whether to take those files as they stand, even if they seem to be cut short.
    pub force: bool,
    /// How often to run each. Times are the median.
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub repeat: Option<NonZeroUsize>,
    /// Seconds for each run. The default is 10.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request for every encoding on the built-in SAT solvers.
    pub fn new(kind: Kind, input: impl Into<String>) -> Self {
        Self { problems: Problems::new(kind, input), ..Self::default() }
    }
}

/// A user's own encoding.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = compare::Own))]
#[non_exhaustive]
pub struct Own {
    /// What to call it.
    pub name: String,
    /// One for each problem in turn.
    pub files: Vec<File>,
}

impl Own {
    /// An encoding with these files.
    pub fn new(name: impl Into<String>, files: Vec<File>) -> Self {
        Self { name: name.into(), files }
    }
}

/// One problem in a user's own encoding.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = compare::File))]
#[non_exhaustive]
pub struct File {
    /// What to call it.
    pub name: String,
    /// Its DIMACS.
    pub text: String,
}

impl File {
    /// A file.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// What kind of comparison it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = compare::Shape))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// Of one problem.
    Single,
    /// Of a family's sizes.
    Sweep,
    /// Of several problems.
    Collection,
    /// Of several random formulas, for one size or for each of a sweep.
    Sampled,
}
