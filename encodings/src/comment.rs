//! Comments in exported files.

use std::io::{self, Write};

/// Some solvers read a line into a buffer of 200 bytes.
const TEXT_BYTES: usize = 160;

/// A comment for a DIMACS, SMT-LIB or TPTP file.
///
/// It starts with a fixed word, because some solvers take orders from comments such as `c ind`.
/// Control characters become spaces, so that the text can never leave its comment. A long text
/// goes on in lines that start with `more`, and joining their texts gives it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    word: &'static str,
    text: String,
}

impl Comment {
    /// A comment that starts with `word`.
    pub fn new(word: &'static str, text: impl Into<String>) -> Self {
        Self { word, text: text.into() }
    }

    /// The word of each line that goes on from the one before.
    pub const MORE: &'static str = "more";

    /// The word and the text of a line, if it starts with `marker`.
    #[must_use]
    pub fn split(line: &str, marker: char) -> Option<(&str, &str)> {
        let comment = line.trim_start().strip_prefix(marker)?.trim_start();
        Some(comment.split_once(char::is_whitespace).unwrap_or((comment, "")))
    }

    /// Writes its lines, each after `marker`.
    ///
    /// # Errors
    ///
    /// Those of `out`.
    pub fn write(&self, out: &mut impl Write, marker: char) -> io::Result<()> {
        let text = self.text.replace(char::is_control, " ");
        let (mut word, mut rest) = (self.word, text.as_str());
        loop {
            let end = (0..=rest.len().min(TEXT_BYTES)).rfind(|&end| rest.is_char_boundary(end));
            let (line, more) = rest.split_at(end.unwrap_or(0));
            writeln!(out, "{marker} {word} {line}")?;
            if more.is_empty() {
                return Ok(());
            }
            (word, rest) = (Self::MORE, more);
        }
    }
}
