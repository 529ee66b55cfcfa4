//! Markdown's emphasis around a heading or its whole line, as in `**Goal:** q`.

use std::borrow::Cow;

const MARKS: [&str; 6] = ["***", "___", "**", "__", "*", "_"];

/// The text with spaces for those marks. What follows a heading stays in its place.
pub(crate) fn without_emphasis(text: &str) -> Cow<'_, str> {
    if !text.contains(':') {
        return text.into();
    }
    let plain = |line| without_marks(line).map_or(Cow::from(line), Cow::from);
    text.split('\n').map(plain).collect::<Vec<_>>().join("\n").into()
}

fn without_marks(line: &str) -> Option<String> {
    let (heading, rest) = line.split_once(':')?;
    MARKS.into_iter().find_map(|mark| {
        let (before, words) = split_at_opening(heading, mark)?;
        let gap = " ".repeat(mark.len());
        if let Some(words) = words.strip_suffix(mark) {
            Some(format!("{before}{gap}{words}:{gap}{rest}"))
        } else if let Some(rest) = rest.strip_prefix(mark) {
            Some(format!("{before}{gap}{words}:{gap}{rest}"))
        } else {
            let rest = rest.trim_end().strip_suffix(mark).filter(|_| !words.contains(mark))?;
            Some(format!("{before}{gap}{words}:{rest}{gap}"))
        }
    })
}

/// What stands before and after a mark that opens emphasis. In `x_1_` and `_x_` the marks are part of a name.
fn split_at_opening<'a>(heading: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let starts_words = |c: char| c.is_uppercase() || (mark.starts_with('*') && c.is_alphanumeric());
    let mut sides =
        heading.match_indices(mark).map(|(at, _)| (&heading[..at], &heading[at + mark.len()..]));
    sides.find(|(before, words)| {
        !before.ends_with(|c: char| !c.is_whitespace()) && words.starts_with(starts_words)
    })
}
