//! A request that gets no answer.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};

use super::wording::Audience;
use crate::{
    Diagnostic, Error,
    input::{Advice, Worded},
};

pub(super) const JSON: &str = "application/json";
pub(super) const LINES: &str = "application/x-ndjson";

pub(super) struct HttpError {
    status: StatusCode,
    diagnostic: Diagnostic,
}

impl HttpError {
    pub fn new(status: StatusCode, message: impl Into<String>, hint: impl Into<Advice>) -> Self {
        Self { status, diagnostic: Diagnostic::new(message).hint(hint) }
    }

    pub fn unavailable(message: &str, hint: &str) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message, hint)
    }
}

impl From<Error> for HttpError {
    fn from(error: Error) -> Self {
        Self { status: status(&error), diagnostic: error.diagnostic() }
    }
}

pub(super) fn status(error: &Error) -> StatusCode {
    match error {
        Error::Input(_) => StatusCode::BAD_REQUEST,
        Error::Stopped(_) => StatusCode::SERVICE_UNAVAILABLE,
        Error::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let body = serde_json::to_string(&Worded(&self.diagnostic, Audience::Api.wording()))
            .unwrap_or_default()
            + "\n";
        let mut response = (self.status, [(header::CONTENT_TYPE, JSON)], body).into_response();
        if self.status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
