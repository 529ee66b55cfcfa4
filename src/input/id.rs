//! The name that a script gives to an item of a batch.

use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

/// An item's `id`: any JSON value, kept exactly as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Id(String);

impl Id {
    pub(crate) fn new(json: &str) -> Self {
        Self(json.to_owned())
    }

    /// The value's JSON text.
    #[must_use]
    pub(crate) fn as_json(&self) -> &str {
        &self.0
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.clone()).map_err(S::Error::custom)?.serialize(serializer)
    }
}
