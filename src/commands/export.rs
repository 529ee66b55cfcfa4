//! Problems as files for other solvers.

use serde::{Deserialize, Serialize};

pub use crate::lab::{
    export::Format,
    instance::{Kind, Problems},
};
use crate::{
    Budget, Diagnostic, Error, Reason, input,
    lab::{catalogue::Recipe, export, instance::Instance},
};

/// What to export, and how.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The problems.
    #[serde(flatten)]
    pub problems: Problems,
    /// The language to write. The default is that of the encoding, or else DIMACS.
    pub format: Option<Format>,
    /// One of the kind's [encodings](super::encodings). The default is the one that tollens itself solves.
    pub encoding: Option<String>,
    /// The encoding of at most one to use inside.
    pub amo: Option<String>,
    /// The encoding of other counts to use inside.
    pub card: Option<String>,
    /// Seconds for each encoding.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no further options.
    pub fn new(kind: Kind, input: impl Into<String>, format: Format) -> Self {
        Self { problems: Problems::new(kind, input), format: Some(format), ..Self::default() }
    }

    fn recipe(&self) -> Result<Recipe, Diagnostic> {
        let (kind, mut names) =
            (self.problems.kind, [&self.encoding, &self.amo, &self.card].map(Option::as_deref));
        // A family's encoding is that of its counts.
        if kind.is_family() && names[0].is_none() {
            names = [names[1].or(names[2]), None, names[2].filter(|_| names[1].is_some())];
        }
        Recipe::new(kind, names[0], self.format)?.around(names[1], names[2])
    }

    fn answer(
        &self,
        recipe: &Recipe,
        instance: Instance,
        budget: &Budget,
    ) -> Result<Answer, Error> {
        let text = export::write(&instance, recipe, &budget.within_seconds(self.timeout))?;
        Ok(Answer {
            format: recipe.format,
            encoding: recipe.label.clone(),
            n: instance.n,
            reason: text.as_ref().err().copied(),
            text: text.ok(),
            notes: instance.notes,
        })
    }
}

/// An export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// Its language.
    pub format: Format,
    /// Its encoding, and after a `+` any that was chosen for the inside.
    pub encoding: String,
    /// In a family, the size that a sweep varies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub n: Option<usize>,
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
/// If the input cannot be read or holds more than one problem, or the encoding is unknown or too large.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    let recipe = request.recipe()?;
    request.answer(
        &recipe,
        input::only(request.problems.read(), "problem", |instance| instance.line)?,
        budget,
    )
}

/// Encodes each problem of the input, in order. One that cannot be read does not stop the rest.
///
/// # Errors
///
/// If the encoding is unknown.
pub fn run_each<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> Result<impl ExactSizeIterator<Item = Result<Answer, Error>> + 'a, Error> {
    let recipe = request.recipe()?;
    Ok(request
        .problems
        .read()
        .into_iter()
        .map(move |instance| request.answer(&recipe, instance?, budget)))
}
