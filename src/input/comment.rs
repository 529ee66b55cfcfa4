//! Comments, in the formats that people type. Each reader says which marks mean something else to it.

const SIGNS: [&str; 3] = ["#", "%", "//"];

/// The words of a line that is a comment.
pub(crate) fn words(line: &str) -> Option<&str> {
    let sign = SIGNS.into_iter().find(|sign| line.starts_with(sign))?;
    Some(line.trim_start_matches(|c| sign.contains(c)))
}

pub(crate) fn is_comment(line: &str) -> bool {
    words(line).is_some()
}

/// Whether a line opens or closes a block of code in Markdown.
pub(crate) fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}

/// Whether a line is blank, a comment or a fence.
pub(crate) fn is_filler(line: &str) -> bool {
    line.is_empty() || is_comment(line) || is_fence(line)
}

/// A sign that may start a comment, and the text on either side of it.
#[derive(Clone, Copy)]
pub(crate) struct Mark<'a> {
    pub before: &'a str,
    pub sign: &'a str,
    pub after: &'a str,
}

impl Mark<'_> {
    pub fn stands_between_spaces(self) -> bool {
        self.before.ends_with([' ', '\t']) && self.after.starts_with([' ', '\t'])
    }

    /// As in `seat #4`.
    pub fn has_number(self) -> bool {
        self.after.starts_with(|c: char| c.is_ascii_digit())
    }
}

/// The text up to the first mark that `starts` a comment, and the comment with its mark.
pub(crate) fn split(text: &str, starts: impl Fn(Mark<'_>) -> bool) -> (&str, &str) {
    let first = |sign| {
        let mut places = text.match_indices(sign).map(|(at, _)| at);
        places
            .find(|&at| starts(Mark { before: &text[..at], sign, after: &text[at + sign.len()..] }))
    };
    text.split_at(SIGNS.into_iter().filter_map(first).min().unwrap_or(text.len()))
}
