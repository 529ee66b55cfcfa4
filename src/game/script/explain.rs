//! Rhai's errors, with their place in the script.

use std::io::Write;

use rhai::EvalAltResult;

use super::sandbox::{CALL_LEVELS, CALL_TIME, ELEMENTS, Limit, MEMORY, OPERATIONS, STRING_BYTES};
use crate::input::{
    Diagnostic, Source, Span, clean,
    prose::{grouped, shortened, uncapitalised},
};

pub(super) const FUNCTIONS: &str = "a game has the functions initial_position(), generate_moves(position), \
    do_move(position, move) and primitive(position)";

/// Where a place that Rhai names is in the text.
pub(super) fn offset(text: &str, place: rhai::Position) -> Option<usize> {
    let source = Source::new(text);
    let line = source.lines().nth(place.line()? - 1)?;
    let column = source.slice(line).char_indices().nth(place.position().unwrap_or(1) - 1);
    Some(column.map_or(line.end as usize, |(offset, _)| line.start as usize + offset))
}

/// An error at a place that Rhai names, or else at the definition of `function`.
pub(super) fn at(text: &str, place: rhai::Position, function: &str, message: &str) -> Diagnostic {
    let source = Source::new(text);
    let message = shortened(&clean(message), 400).replace('\n', " ");
    let named = offset(text, place);
    let is_definition = |&(at, _): &(usize, &str)| text[..at].trim_end().ends_with("fn");
    let defined = || text.match_indices(function).find(is_definition).map(|(at, _)| at);
    match named.or_else(|| defined().filter(|_| !function.is_empty())) {
        Some(start) => {
            let word = text[start..].split(|c: char| !c.is_alphanumeric() && c != '_').next();
            source.error(Span::new(start, start + word.unwrap_or_default().len()), message)
        }
        None => Diagnostic::new(message),
    }
}

/// The error of a call of `function`, or of the script's top level if that is empty.
pub(super) fn failure(text: &str, function: &str, mut error: EvalAltResult) -> Diagnostic {
    let mut place = error.take_position();
    while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
        error = *inner;
        place = error.take_position().or_else(place);
    }
    let problem = match &error {
        EvalAltResult::ErrorStackOverflow(_) => {
            format!("calls are nested past the limit of {CALL_LEVELS} levels")
        }
        EvalAltResult::ErrorDataTooLarge(..) => passed(Limit::Size),
        EvalAltResult::ErrorTerminated(limit, _) => {
            passed(limit.clone().try_cast().unwrap_or(Limit::Stop))
        }
        EvalAltResult::ErrorVariableNotFound(name, _) => {
            format!(
                "`{name}` is not known here; a function sees only its arguments, its own variables and the script's constants"
            )
        }
        other => {
            // What a script throws can be of any size. Writing stops when this is full.
            let mut start = [0; 2000];
            let _ = write!(&mut start[..], "{other}");
            uncapitalised(String::from_utf8_lossy(&start).trim_end_matches('\0'))
        }
    };
    let error = at(text, place, function, &problem);
    if function.is_empty() { error } else { error.within(&format!("`{function}`")) }
}

fn passed(limit: Limit) -> String {
    match limit {
        Limit::Steps => {
            format!("it has not returned after the limit of {} steps", grouped(OPERATIONS))
        }
        Limit::Time => {
            format!("it runs for longer than the limit of {} seconds", CALL_TIME.as_secs())
        }
        Limit::Memory => format!("it takes more than the limit of {} MiB", MEMORY >> 20),
        Limit::Size => format!(
            "a value is past the limit of {} elements or {} KiB of text",
            grouped(ELEMENTS),
            STRING_BYTES >> 10
        ),
        Limit::Stop => "solving has ended".into(),
    }
}
