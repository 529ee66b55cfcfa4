//! The lines that make an argument a puzzle: `Story:`, `Question:` and `Answers:`.

use std::borrow::Cow;

use crate::input::{Source, Span};

#[derive(Default)]
pub(crate) struct Frame {
    pub story: String,
    pub question: Option<String>,
    /// The text of the possible answers, and its line.
    pub answers: Option<(String, usize)>,
}

/// The puzzle's own lines, and the text with those blanked.
pub(super) fn split(text: &str) -> (Frame, Cow<'_, str>) {
    let mut frame = Frame::default();
    if !["Story:", "Question:", "Answers:"].iter().any(|label| text.contains(label)) {
        return (frame, text.into());
    }
    let (source, mut in_story) = (Source::new(text), false);
    let kept = |line: Span| {
        let whole = source.slice(line);
        let (label, rest) = whole
            .trim()
            .split_once(':')
            .map_or(("", whole.trim()), |(label, rest)| (label, rest.trim()));
        // The story goes on in indented lines.
        in_story =
            label == "Story" || (in_story && whole.starts_with([' ', '\t']) && !rest.is_empty());
        match label {
            _ if in_story => frame.story.extend([
                if frame.story.is_empty() { "" } else { " " },
                if label == "Story" { rest } else { whole.trim() },
            ]),
            "Question"
                if rest.ends_with('?')
                    && rest.split(' ').count() > 1
                    && !rest.contains(['|', '>', '∴', '⊢']) =>
            {
                frame.question = Some(rest.to_owned())
            }
            "Answers" => frame.answers = Some((rest.to_owned(), source.line(line))),
            _ => return whole,
        }
        ""
    };
    let rest = source.lines().map(kept).collect::<Vec<_>>().join("\n");
    (frame, rest.into())
}
