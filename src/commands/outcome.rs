//! What the answers for every kind of puzzle share.

use std::num::NonZeroU64;

use serde::Serialize;

use super::Count;
use crate::{Backend, Reason, commands::cutoff::Counted, input::Advice, puzzle::Search};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Exactly one.
    Unique,
    /// More than one.
    Multiple,
    /// None.
    None,
    /// The search ended first. It may have found one solution.
    Unknown,
}

impl Status {
    pub(super) fn of(search: &Search<Vec<Vec<u8>>>) -> Self {
        match (search.found.len(), search.reason) {
            (2.., _) => Self::Multiple,
            (_, Some(_)) => Self::Unknown,
            (1, None) => Self::Unique,
            (0, None) => Self::None,
        }
    }
}

/// The number of a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Tally {
    /// How many were found.
    pub count: Count,
    /// Whether there are no more than that.
    pub complete: bool,
    /// The back end that counted them.
    pub backend: Backend,
    /// Why the search ended early, unless that was the limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The puzzle as it was read, on one line.
    pub puzzle: String,
    /// The line on which the puzzle starts.
    pub line: usize,
    /// Its title, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// How doubtful text was read, and whether the count was cut short.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

impl Tally {
    pub(super) fn new(
        search: &Search<u64>,
        limit: Option<NonZeroU64>,
        puzzle: String,
        line: usize,
    ) -> Self {
        let Counted { count, complete, reason, note } =
            Counted::new(search.found, search.reason, limit);
        Self {
            count: Count(count.into()),
            complete,
            backend: search.backend,
            reason,
            puzzle,
            line,
            title: None,
            notes: note.into_iter().collect(),
        }
    }
}
