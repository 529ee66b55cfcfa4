//! A solver's own counters.

use serde::Serialize;

/// What a solver says that it did. Not every solver says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Effort {
    /// The times that it found a clause false.
    pub conflicts: Option<u64>,
    /// The literals that it chose to branch on.
    pub decisions: Option<u64>,
    /// The literals that unit propagation implied.
    pub propagations: Option<u64>,
}
