//! Problems as files for other solvers.

use serde::{Deserialize, Serialize};

use crate::{
    Budget, Diagnostic, Error, Reason,
    input::{self, Advice, Mention, advice, limits::DOMAIN_SIZE, prose::grouped},
    lab::{export, instance::Instance, recipe::Recipe},
};

pub use crate::{
    lab::{
        colouring::ColouringOptions, encodings::Encodings, family::AtMostOptions,
        instance::Problems, kind::Kind, random::RandomOptions,
    },
    solver::Format,
};

/// What to export, and how.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = export::Request))]
// `Problems` is handed every other field, and refuses those that are unknown.
#[serde(default)]
#[non_exhaustive]
pub struct Request {
    /// Which of the kind's [encodings](super::encodings) to use, and which inside it.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub encodings: Encodings,
    /// The problems.
    #[serde(flatten)]
    pub problems: Problems,
    /// The language to write. The default is that of the encoding, or else DIMACS.
    pub format: Option<Format>,
    /// The number of elements in the domain, for a first-order argument in DIMACS.
    pub size: Option<usize>,
    /// Seconds for each encoding.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no further options.
    pub fn new(kind: Kind, input: impl Into<String>, format: Format) -> Self {
        Self { problems: Problems::new(kind, input), format: Some(format), ..Self::default() }
    }

    fn recipe(&self) -> Result<Recipe, Diagnostic> {
        let kind = self.problems.kind;
        let recipe = Recipe::one(kind, self.format, &self.encodings)?;
        match self.size {
            Some(_) if kind != Kind::Argument || recipe.format != Format::Dimacs => {
                Err(Diagnostic::new("a size is only for an argument in DIMACS")
                    .hint(advice!["leave out ", Mention::Option("size")]))
            }
            Some(size) if !(1..=DOMAIN_SIZE).contains(&size) => {
                Err(Diagnostic::new(format!("a domain has 1 to {} elements", grouped(DOMAIN_SIZE)))
                    .hint(advice!["give another value for ", Mention::Option("size")]))
            }
            _ => Ok(recipe),
        }
    }

    /// Clauses can only say what holds in a domain of one size, and there is one way to write them.
    fn grounded(&self, recipe: &Recipe) -> Result<Recipe, Diagnostic> {
        if self.size.is_none() {
            let error =
                Diagnostic::new("in DIMACS, a first-order argument needs the size of its domain");
            return Err(error.hint(advice![
                "give one, as in ",
                Mention::setting("size", 3),
                "; or choose ",
                Mention::setting("format", "smtlib"),
                " or ",
                Mention::setting("format", "tptp")
            ]));
        } else if self.encodings.encoding.is_some() {
            return Err(Diagnostic::new("a first-order argument has no encodings to choose from")
                .hint(advice!["leave out ", Mention::Option("encoding")]));
        }
        let inside = recipe.label.find('+').map_or("", |plus| &recipe.label[plus..]);
        let mut grounded = recipe.clone();
        grounded.label = format!("grounded{inside}");
        Ok(grounded)
    }

    fn answer(
        &self,
        recipe: &Recipe,
        mut instance: Instance,
        budget: &Budget,
    ) -> Result<Answer, Error> {
        let mut recipe = recipe.clone();
        if recipe.format == Format::Dimacs && self.size.is_none() {
            instance.flatten();
        }
        if instance.first_order().is_some() && recipe.format == Format::Dimacs {
            (recipe, instance.size) =
                (self.grounded(&recipe).map_err(|error| error.on_line(instance.line))?, self.size);
        } else if self.size.is_some() {
            instance
                .notes
                .push("the argument is propositional, so the size makes no difference".into());
        }
        let text = export::write(&instance, &recipe, &budget.within_seconds(self.timeout))?.map(
            |(text, notes)| {
                instance.notes.extend(notes);
                text
            },
        );
        Ok(Answer {
            format: recipe.format,
            encoding: recipe.label,
            n: instance.n.filter(|_| instance.kind != Kind::Random),
            reason: text.as_ref().err().copied(),
            text: text.ok(),
            notes: instance.notes,
        })
    }
}

/// An export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = export::Answer))]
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
    pub notes: Vec<Advice>,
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
        input::only(request.problems.read(true), "problem", |instance| instance.line)?,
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
        .read(true)
        .into_iter()
        .map(move |instance| request.answer(&recipe, instance?, budget)))
}
