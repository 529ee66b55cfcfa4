//! The name that a script gives to an item of a batch.

use std::fmt::{self, Display};

use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use super::clean_line;

/// An item's `id`: any JSON value, kept exactly as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Id(String);

impl Id {
    pub(crate) fn new(json: &str) -> Self {
        Self(json.to_owned())
    }
}

/// As plain text on one line. A string loses its quotation marks and escapes.
impl Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text: String = serde_json::from_str(&self.0).unwrap_or_else(|_| self.0.clone());
        out.pad(&clean_line(&text))
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.clone()).map_err(S::Error::custom)?.serialize(serializer)
    }
}
