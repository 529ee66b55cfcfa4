//! The encodings that there are.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::export::{Format, Kind};
use crate::{
    Diagnostic, Error,
    input::prose::{listed, quoted},
    lab::catalogue::{self, Entry},
};

/// Which encodings to list.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = encodings::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// A kind of problem, or `amo`, `card` or `pb` for those that go inside. The default is every kind of problem.
    pub kind: Option<String>,
}

/// An encoding for a kind of problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = encodings::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// The kind.
    pub kind: &'static str,
    /// The encoding's name.
    pub name: &'static str,
    /// The languages that it can be written in.
    pub formats: Vec<Format>,
    /// Its idea.
    pub summary: &'static str,
    /// Its size, in words. L is log₂ n, rounded up.
    pub size: &'static str,
    /// Whether unit propagation alone enforces it, unless that depends on the problem.
    pub propagates: Option<bool>,
}

/// Lists the encodings.
///
/// # Errors
///
/// If there is no such kind.
pub fn run(request: &Request) -> Result<Vec<Answer>, Error> {
    let problems: Vec<_> =
        Kind::value_variants().iter().map(|&kind| (kind.name(), catalogue::of(kind))).collect();
    let inside = catalogue::INSIDE.map(|inside| (inside.option, (inside.entries)()));
    let kinds = match request.kind.as_deref() {
        None => problems.iter().collect(),
        Some(name) => {
            let name = Kind::named(name).map_or(name, |kind| kind.name());
            vec![problems.iter().chain(&inside).find(|(own, _)| *own == name).ok_or_else(|| {
                let all = listed(problems.iter().chain(&inside).map(|(name, _)| name));
                Diagnostic::new(format!("there is no kind {}", quoted(name)))
                    .hint(format!("the kinds are {all}"))
            })?]
        }
    };
    let answers = kinds.into_iter().flat_map(|(kind, entries)| {
        entries.iter().map(|&Entry { name, summary, size, propagates, format, .. }| Answer {
            kind,
            name,
            formats: vec![format],
            summary,
            size,
            propagates,
        })
    });
    Ok(answers.collect())
}
