//! Fields of a request that take the same values as their flags.

use serde::{Deserialize, Deserializer};

/// A list of names.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected names, in a string or in an array")]
pub(crate) enum Words {
    Joined(String),
    Each(Vec<String>),
}

impl Words {
    pub fn deserialize_list<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<String>, D::Error> {
        Ok(match Self::deserialize(deserializer)? {
            Self::Joined(text) => text.split(',').map(|word| word.trim().to_owned()).collect(),
            Self::Each(words) => words,
        })
    }
}

/// Reads text that may be given as the JSON that it holds: a number of pigeons, a position, or its cards.
pub(crate) fn text_or_json<'de, D: Deserializer<'de>, T: From<String>>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(T::from(match serde_json::Value::deserialize(deserializer)? {
        serde_json::Value::String(text) => text,
        other => other.to_string(),
    }))
}

/// Reads a number or a list as the words that a flag would have.
pub(crate) fn text_or_list<'de, D: Deserializer<'de>, T: From<String>>(
    deserializer: D,
) -> Result<T, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a string, an array of strings, or a number")]
    enum Given {
        Text(String),
        List(Vec<String>),
        Number(usize),
    }
    Ok(T::from(match Given::deserialize(deserializer)? {
        Given::Text(text) => text,
        Given::List(items) => items.join(" "),
        Given::Number(number) => number.to_string(),
    }))
}

/// For a flag whose value may start with a dash, as cubes and moves do, so that clap would take the next flag for it.
pub(crate) fn no_flag(text: &str) -> Result<String, &'static str> {
    let is_flag = text.strip_prefix("--").is_some_and(|name| {
        name.len() >= 3 && !name.contains(' ') && name.starts_with(|c: char| c.is_ascii_lowercase())
    });
    if is_flag { Err("that is a flag; give a value, or '' for none") } else { Ok(text.into()) }
}
