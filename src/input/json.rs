//! serde's errors in JSON, as ours.

use std::borrow::Cow;

use super::{Diagnostic, Source, Span, clean, clean_line, is_quote, prose::shortened};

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
