//! A struct of options whose fields stand among a request's own.

use serde::{Deserialize, Deserializer, de::Error};

use super::prose::quoted;

/// For `#[serde(flatten)]`, which by itself forgets in which field an error was.
pub(crate) fn flattened<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    fields: D,
) -> Result<T, D::Error> {
    serde_path_to_error::deserialize(fields).map_err(|error| {
        D::Error::custom(format!("in {}: {}", quoted(&error.path().to_string()), error.inner()))
    })
}
