//! What every reader shares: bytes to text, tidying that text, limits, and errors with a place.

mod advice;
mod alternative;
pub(crate) mod brackets;
pub(crate) mod choice;
mod clean;
pub(crate) mod comment;
mod decode;
mod diagnostic;
mod flattened;
pub(crate) mod format;
mod id;
pub(crate) mod json;
pub(crate) mod limits;
mod naming;
mod natural;
pub(crate) mod number;
pub(crate) mod prose;
mod reader;
mod words;

pub(crate) use self::words::{Words, no_flag, text_or_json, text_or_list};
pub use advice::Advice;
pub(crate) use advice::{Mention, advice};
#[cfg(feature = "serve")]
pub(crate) use advice::{Worded, Wording};
pub use alternative::Alternative;
pub(crate) use clean::{
    clean, clean_line, is_bullet, is_dash, is_quote, is_rule, is_stroke, unify_line_endings,
};
pub(crate) use decode::transcoded;
pub use diagnostic::{Diagnostic, Place};
pub(crate) use diagnostic::{Source, Span, offset_in};
pub(crate) use flattened::flattened;
pub use id::Id;
pub(crate) use naming::{is_just_name, is_same_name};
pub(crate) use natural::Natural;
pub(crate) use reader::{Block, TextReader};

/// The one item of an input that must have just one. `line` says where an item starts.
pub(crate) fn only<T>(
    items: impl IntoIterator<Item = Result<T, Diagnostic>>,
    noun: &str,
    line: impl Fn(&T) -> usize,
) -> Result<T, Diagnostic> {
    let mut items = items.into_iter().collect::<Result<Vec<T>, _>>()?;
    let error = Diagnostic::new(format!("expected one {noun}, found {}", items.len()));
    match items.get(1) {
        Some(second) => Err(error.hint("put each in a file of its own").on_line(line(second))),
        None => items.pop().ok_or(error),
    }
}
