//! Finding the JSON objects of an input: one to a line, spread over lines, or in a list.

use crate::input::{
    Advice, Diagnostic, Mention, Source, Span, advice,
    comment::is_filler,
    json::{self, Fields},
    limits,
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

pub(super) struct Object<'a> {
    pub span: Span,
    pub fields: Fields<'a>,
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
            Some(Ok(fields)) => {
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
