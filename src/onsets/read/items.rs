//! Finding the JSON objects of an input: one to a line, spread over lines, or in a list.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::input::{
    Advice, Diagnostic, Mention, Source, Span, advice, comment::is_filler, json, limits,
};

/// The hint for a text that is not a position.
pub(super) fn shape() -> Advice {
    const EXAMPLE: &str = r#"{"cards": ["BR", "G"], "goal": 1, "resources": ["R", "u"]}"#;
    advice![
        "a position is JSON, such as ",
        EXAMPLE,
        "; the JSON of ",
        Mention::Command("onsets deal"),
        " is one"
    ]
}

/// An object's fields in their order, each with the place of its name and of its value.
pub(super) struct Object<'a> {
    pub span: Span,
    pub fields: Vec<(&'a RawValue, &'a RawValue)>,
}

/// Each object. After a mistake, the search goes on at the next line that starts one.
pub(super) fn objects<'a>(source: &Source<'a>) -> Vec<Result<Object<'a>, Diagnostic>> {
    let mut objects = Vec::new();
    let mut rest = source.text;
    loop {
        // What joins the objects of a list means nothing here.
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "[,]".contains(c));
        if rest.is_empty() {
            return objects;
        }
        if let Err(error) = limits::check_items(objects.len()) {
            return vec![Err(error)];
        }
        if is_filler(rest) {
            rest = rest.split_once('\n').unwrap_or_default().1;
            continue;
        }
        let start = source.text.len() - rest.len();
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<Fields<'a>>();
        match rest.starts_with('{').then(|| values.next()).flatten() {
            Some(Ok(Fields(fields))) => {
                let span = Span::new(start, start + values.byte_offset());
                objects.push(Ok(Object { span, fields }));
                rest = &rest[values.byte_offset()..];
            }
            failure => {
                let (broken, next) = rest.split_at(end_of_broken(rest));
                let (message, byte) = match failure {
                    Some(Err(error)) => json::explain(rest, &error),
                    _ => ("expected a position, which starts with `{`".into(), 0),
                };
                let at = start + byte.min(broken.trim_end().len());
                objects.push(Err(source.error(Span::new(at, at), message).hint(shape())));
                rest = next;
            }
        }
    }
}

fn end_of_broken(text: &str) -> usize {
    let mut starts = text.match_indices('\n').map(|(at, _)| at + 1);
    let starts_object = |at: &usize| text[*at..].trim_start_matches([' ', '\t']).starts_with('{');
    starts.find(starts_object).unwrap_or(text.len())
}

/// A map would hide a name that stands twice.
struct Fields<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Fields<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a position")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
