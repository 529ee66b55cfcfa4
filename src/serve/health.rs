//! The answer of `/health`.

use serde::Serialize;
use utoipa::ToSchema;

/// That the service is up, and what it offers.
#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    /// Always `ok`.
    pub status: &'static str,
    /// That of tollens.
    pub version: &'static str,
    /// The commands that are turned on, by their paths under `/api/`.
    pub commands: Vec<&'static str>,
    /// The long solves that are running.
    pub solving: usize,
}
