//! Numbers, lists and quotations as they stand in messages.

use std::{
    borrow::{Borrow, Cow},
    fmt::Display,
};

use crate::ByName;

/// `1 premise`, `12,000 premises`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A whole number with commas between its thousands.
pub(crate) fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `a`, `a and b`, `a, b and c`. A long list ends in `and 7 more`.
pub(crate) fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    const SHOWN: usize = 20;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(SHOWN).map(|item| item.to_string()).collect();
    if let more @ 1.. = items.count() {
        shown.push(format!("{} more", grouped(more)));
    }
    match shown.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

/// `a or b`, `a, b, or c`: all of the items, with the serial comma that keeps clauses apart.
pub(crate) fn series<S: Borrow<str>>(items: &[S], joint: &str) -> String {
    match items {
        [] | [_] | [_, _] => items.join(&format!(" {joint} ")),
        [others @ .., last] => format!("{}, {joint} {}", others.join(", "), last.borrow()),
    }
}

/// `premise 2`, `premises 1, 3 and 5 to 9`. The numbers must ascend.
pub(crate) fn numbered(noun: &str, numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    });
    format!("{noun}{} {}", if numbers.len() == 1 { "" } else { "s" }, listed(runs))
}

/// ` with p true and q false`, or nothing if there are no values.
pub(crate) fn with_values(values: &ByName<bool>) -> String {
    let each = values.iter().map(|(name, value)| format!("{name} {value}"));
    if values.is_empty() { String::new() } else { format!(" with {}", listed(each)) }
}

/// The text, cut to `limit` characters.
pub(crate) fn shortened(text: &str, limit: usize) -> Cow<'_, str> {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}

/// The user's text between backticks, cut so that the message stays short.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", shortened(text, 60))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

pub(crate) fn uncapitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_lowercase).chain(chars).collect()
}

/// What follows some whole words, in any case, at the start of a text.
pub(crate) fn after_phrase<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(phrase.len())?;
    (start.eq_ignore_ascii_case(phrase) && !rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_well() {
        assert_eq!(counted(1, "row"), "1 row");
        assert_eq!(counted(1_234_567, "row"), "1,234,567 rows");
        assert_eq!(numbered("premise", &[2]), "premise 2");
        assert_eq!(numbered("premise", &[1, 2, 5, 6, 7, 8]), "premises 1, 2 and 5 to 8");
        assert!(listed(0..25).ends_with("18, 19 and 5 more"));
        assert_eq!(shortened("φψχ", 2), "φψ...");
    }
}
