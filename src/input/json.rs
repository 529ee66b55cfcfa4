//! The fields of an object in JSON, and serde's errors as ours.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use super::{Diagnostic, Id, Source, Span, clean, clean_line, is_quote, prose::shortened};

/// A word processor curls every quotation mark. Beside straight ones, curly ones are text.
pub(crate) fn with_straight_quotes(text: &str) -> Cow<'_, str> {
    if text.contains('"') { text.into() } else { text.replace(is_quote, "\"").into() }
}

/// What is wrong, and the byte of `text` at which that was noticed.
pub(crate) fn explain(text: &str, error: &serde_json::Error) -> (String, usize) {
    let whole = error.to_string();
    // The place is shown apart from the message.
    let place = format!(" at line {} column {}", error.line(), error.column());
    let problem = if error.is_eof() {
        "the text ends inside the JSON"
    } else {
        whole.strip_suffix(&place).unwrap_or(&whole)
    };
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let byte = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let byte = (0..=byte).rfind(|&byte| text.is_char_boundary(byte)).unwrap_or(0);
    (shortened(&clean(problem), 120).into_owned(), byte)
}

/// An error at a byte of a line that has not been cleaned.
pub(crate) fn error_in_line(line: &str, byte: usize, message: &str) -> Diagnostic {
    let (shown, at) = (clean_line(line), clean(&line[..byte]).len());
    let at = if shown.is_char_boundary(at) { at } else { 0 };
    Source::new(&shown).error(Span::new(at, at), message)
}

/// An object's names and values, in their order and with their places. A map would hide a name that stands twice.
pub(crate) struct Fields<'a>(pub Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Fields<'a> {
    pub fn get(&self, name: &str) -> Option<&'a RawValue> {
        let named =
            self.0.iter().filter(|(written, _)| field_name(written).is_some_and(|own| own == name));
        // Of `id` and `ID`, the one that is spelled just so counts.
        named
            .min_by_key(|(written, _)| written.get().trim_matches('"') != name)
            .map(|&(_, value)| value)
    }

    /// It is read apart from the rest, so that an error can name its item.
    pub fn id(&self) -> Option<Id> {
        let value = self.get("id").map(RawValue::get).filter(|&value| value != "null")?;
        Some(Id::new(&value.replace('\n', " ")))
    }
}

/// In any case, and with any spaces around it.
pub(crate) fn field_name(written: &RawValue) -> Option<String> {
    Some(serde_json::from_str::<String>(written.get()).ok()?.trim().to_lowercase())
}

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
