//! Arguments as JSON Lines.

use serde::{Deserialize, de::IgnoredAny};

use super::{
    Options,
    parts::{BACKSLASH, parts},
};
use crate::{
    formula::Argument,
    input::{Diagnostic, Id, comment::is_filler, json},
};

const SHAPE: &str =
    r#"each line is one object, such as {"premises": ["p -> q", "p"], "conclusion": "q"}"#;

#[derive(Deserialize)]
struct Item {
    premises: Vec<String>,
    conclusion: String,
    /// Named, so that a second one is refused.
    #[serde(default, rename = "id")]
    _id: IgnoredAny,
}

/// The `id` and the argument of each line that is not blank or a comment.
pub(crate) fn items(
    lines: &str,
    first_line: usize,
    options: Options,
) -> impl Iterator<Item = Result<(Option<Id>, super::Text), Diagnostic>> {
    let lines = (first_line..).zip(lines.lines());
    // Files that were joined end to end each bring their byte-order mark.
    let lines = lines.map(|(number, line)| {
        (number, line.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\x1a".contains(c)))
    });
    lines.filter(|(_, line)| !is_filler(line)).map(move |(number, line)| {
        let id = serde_json::from_str(line).ok().and_then(|fields: json::Fields<'_>| fields.id());
        match parse(line).and_then(|item| parts(&item.premises, &item.conclusion, &options)) {
            Ok(argument) => Ok((id, Argument { line: number, ..argument }.into())),
            Err(error) => Err(error.on_line(number).for_item(id)),
        }
    })
}

pub(crate) fn empty() -> Diagnostic {
    Diagnostic::new("the input is empty").hint(SHAPE).on_line(1)
}

fn parse(line: &str) -> Result<Item, Diagnostic> {
    // serde would also take an array for a struct.
    let parsed =
        if line.starts_with('{') { serde_json::from_str(line).map_err(Some) } else { Err(None) };
    parsed.map_err(|error| {
        let (problem, byte) =
            error.map_or(("expected a JSON object".into(), 0), |error| json::explain(line, &error));
        let hint = if line[..byte].ends_with('\\') {
            BACKSLASH
        } else if line.starts_with('[') {
            "put each object of an array on a line of its own, as `jq -c '.[]'` does"
        } else {
            SHAPE
        };
        json::error_in_line(line, byte, &problem).hint(hint)
    })
}
