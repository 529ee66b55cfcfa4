//! One of several ways to read a text, as an error shows it.

use serde::Serialize;

use crate::ByName;

/// A way to read a text in English, and the answer that it gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Alternative {
    /// What sets it apart from the others.
    pub words: String,
    /// Name to sentence.
    #[cfg_attr(feature = "serve", schema(value_type = HashMap<String, String>))]
    pub key: ByName<String>,
    /// The premises in ASCII, and after them whatever the reading supposes.
    pub premises: Vec<String>,
    /// The conclusion, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conclusion: Option<String>,
    /// The key and those formulas, as the text of a file.
    pub text: String,
    /// Such as `valid`, `invalid`, `consistent` or `not equivalent`.
    pub verdict: String,
    /// Lines that choose this reading, if they are put in the text's key.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub key_lines: Vec<String>,
}
