//! A game's parameters, and reading `KEY=VALUE`.

use std::{borrow::Cow, fmt, ops::RangeInclusive};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::input::{
    Diagnostic, Mention, advice, number,
    prose::{grouped, listed, quoted},
};

/// The value of a game's parameter. It prints as it is typed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = game::Setting))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Setting {
    /// `true` or `false`.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// Whole numbers with commas between them.
    List(Vec<i64>),
    /// A word.
    Text(String),
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::List(list) => {
                list.iter().map(i64::to_string).collect::<Vec<_>>().join(",").fmt(f)
            }
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// Each parameter of a game, with its value.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = game::Settings))]
#[serde(transparent)]
pub struct Settings(IndexMap<String, Setting>);

impl Settings {
    /// The parameters, in the game's own order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Setting)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// A parameter's value.
    #[must_use]
    pub fn get(&self, name: &str) -> Option<&Setting> {
        self.0.get(name)
    }

    pub(super) fn number(&self, name: &str) -> u32 {
        if let Some(&Setting::Number(number)) = self.get(name) {
            number.unsigned_abs() as u32
        } else {
            0
        }
    }

    pub(super) fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Setting::Flag(true))
    }

    pub(super) fn list(&self, name: &str) -> Vec<u32> {
        let Some(Setting::List(list)) = self.get(name) else { return Vec::new() };
        list.iter().map(|number| number.unsigned_abs() as u32).collect()
    }
}

/// `width=5 height=4`.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .map(|(name, value)| format!("{name}={value}"))
            .collect::<Vec<_>>()
            .join(" ")
            .fmt(f)
    }
}

pub(crate) struct Parameter {
    pub name: Cow<'static, str>,
    /// As it would be typed.
    pub default: Cow<'static, str>,
    pub kind: Kind,
}

pub(crate) enum Kind {
    Flag,
    Number(RangeInclusive<i64>),
    List {
        length: RangeInclusive<usize>,
        each: RangeInclusive<i64>,
    },
    #[cfg(feature = "scripts")]
    Text,
}

impl Parameter {
    pub const MISERE: Self = Self::new("misere", "false", Kind::Flag);

    pub const fn new(name: &'static str, default: &'static str, kind: Kind) -> Self {
        Self { name: Cow::Borrowed(name), default: Cow::Borrowed(default), kind }
    }

    pub const fn number(
        name: &'static str,
        default: &'static str,
        range: RangeInclusive<i64>,
    ) -> Self {
        Self::new(name, default, Kind::Number(range))
    }

    /// The values that it can have, in words.
    pub fn allowed(&self) -> String {
        let bounds = |range: &RangeInclusive<i64>| match *range.end() {
            i64::MAX => String::new(),
            end => format!(" from {} to {}", range.start(), grouped(end)),
        };
        match &self.kind {
            Kind::Flag => "true or false".into(),
            Kind::Number(range) => format!("a whole number{}", bounds(range)),
            Kind::List { length, each } => {
                let most = if length.start() == length.end() { "" } else { "up to " };
                format!(
                    "{most}{} whole numbers{}, with commas",
                    grouped(length.end()),
                    bounds(each)
                )
            }
            #[cfg(feature = "scripts")]
            Kind::Text => "a word".into(),
        }
    }

    fn read(&self, text: &str) -> Result<Setting, Diagnostic> {
        let setting = match &self.kind {
            Kind::Flag => match &*text.to_lowercase() {
                "true" | "yes" | "on" | "1" => Some(Setting::Flag(true)),
                "false" | "no" | "off" | "0" => Some(Setting::Flag(false)),
                _ => None,
            },
            Kind::Number(range) => {
                number::whole(text).filter(|number| range.contains(number)).map(Setting::Number)
            }
            Kind::List { length, each } => {
                let items = text.trim_matches(['[', ']', '(', ')', '{', '}']).split_terminator(',');
                let read = |item| number::in_list(item).filter(|number| each.contains(number));
                let list: Option<Vec<i64>> = items.map(read).collect();
                list.filter(|list| length.contains(&list.len())).map(Setting::List)
            }
            #[cfg(feature = "scripts")]
            Kind::Text => Some(Setting::Text(text.into())),
        };
        let Self { name, default, .. } = self;
        let error = || {
            Diagnostic::new(format!(
                "`{name}` cannot be {}",
                if text.is_empty() { "empty".into() } else { quoted(text) }
            ))
        };
        setting.ok_or_else(|| {
            error().hint(format!("it is {}, as in {name}={default}", self.allowed()))
        })
    }
}

/// The words of `width = 5, piles=[3, 4]`: `width=5` and `piles=[3,4]`.
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for piece in text.split_whitespace() {
        let goes_on = |last: &&mut String| {
            last.ends_with(['=', ',', '[']) || piece.starts_with(['=', ',', ']'])
        };
        match words.last_mut().filter(goes_on) {
            Some(last) => last.push_str(piece),
            None => words.push(piece.into()),
        }
    }
    let mut split: Vec<String> = Vec::new();
    for word in words {
        for (index, part) in word.split(',').enumerate() {
            match split.last_mut().filter(|_| index > 0 && !part.starts_with(char::is_alphabetic)) {
                Some(last) => last.extend([",", part]),
                None => split.push(part.into()),
            }
        }
    }
    split
}

/// Every parameter's value: from `words`, or else from `others`, or else its default.
pub(crate) fn settle(
    game: &str,
    parameters: &[Parameter],
    words: &[String],
    others: &Settings,
) -> Result<Settings, Diagnostic> {
    let mut given = IndexMap::new();
    for word in words {
        let (key, value) =
            word.split_once('=').map_or((&**word, None), |(key, value)| (key, Some(value)));
        let exact = parameters.iter().find(|parameter| parameter.name == key);
        let is_meant =
            |parameter: &&Parameter| parameter.name.eq_ignore_ascii_case(&key.replace('è', "e"));
        let Some(parameter) = exact.or_else(|| parameters.iter().find(is_meant)) else {
            let all = listed(
                parameters
                    .iter()
                    .map(|Parameter { name, default, .. }| format!("{name}={default}")),
            );
            let hint =
                if parameters.is_empty() { "it has none".into() } else { format!("it has {all}") };
            let hint = if value.is_none() {
                advice![
                    hint,
                    "; moves go in ",
                    Mention::Option("moves"),
                    ", with commas between them"
                ]
            } else {
                hint.into()
            };
            return Err(
                Diagnostic::new(format!("{game} has no parameter {}", quoted(key))).hint(hint)
            );
        };
        let value = value.unwrap_or(if matches!(parameter.kind, Kind::Flag) { "true" } else { "" });
        if given.insert(&parameter.name, parameter.read(value)?).is_some() {
            return Err(
                Diagnostic::new(format!("`{key}` is given twice")).hint("keep one of the two")
            );
        }
    }
    let value = |parameter: &Parameter| {
        let other = others.get(&parameter.name).map(ToString::to_string);
        let usual = || parameter.read(other.as_deref().unwrap_or(&parameter.default));
        Ok((parameter.name.to_string(), given.swap_remove(&parameter.name).map_or_else(usual, Ok)?))
    };
    parameters.iter().map(value).collect::<Result<_, _>>().map(Settings)
}
