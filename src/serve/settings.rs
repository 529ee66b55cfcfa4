//! What the service offers, and to whom.

use std::time::Duration;

use axum::http::StatusCode;

use super::{http_error::HttpError, origin::Origin};

#[derive(Clone)]
pub(crate) struct Settings {
    pub disabled: Vec<Command>,
    /// Other sites whose pages may call it, and frame its page.
    pub origins: Vec<Origin>,
    pub body_bytes: usize,
    /// For one request.
    pub time: Duration,
    /// For the whole process.
    pub memory_bytes: usize,
    /// Long solves at once.
    pub solves: usize,
}

impl Settings {
    pub(super) fn offers(&self, route: &str) -> bool {
        !self.disabled.iter().any(|command| command.covers(route))
    }

    /// Refuses `what` if the route is turned off.
    pub(super) fn require(&self, route: &str, what: &str) -> Result<(), HttpError> {
        if self.offers(route) {
            return Ok(());
        }
        Err(HttpError::new(
            StatusCode::FORBIDDEN,
            format!("{what} is turned off on this server"),
            "/health lists the commands that are on",
        ))
    }
}

/// The name of a route, or the first word of several.
#[derive(Clone)]
pub(crate) struct Command(pub(super) String);

impl Command {
    pub(super) fn covers(&self, route: &str) -> bool {
        route.strip_prefix(&self.0).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }
}
