//! Errors in input: what is wrong, where, and what to do about it.

use std::{cell::OnceCell, fmt, ops::Range};

use super::{Advice, Alternative, Id};

/// Characters of a long line that are shown on each side of an error.
const CONTEXT: usize = 36;

/// A range of bytes in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of a later one.
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// The empty span just after this one.
    pub fn after(self) -> Self {
        Self { start: self.end, end: self.end }
    }
}

/// The byte at which a slice of this very text starts.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Text that is being read, with `\n` for its line endings.
pub(crate) struct Source<'a> {
    pub text: &'a str,
    /// Only messages need these, so they are found for the first one.
    line_starts: OnceCell<Vec<usize>>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, line_starts: OnceCell::new() }
    }

    pub fn slice(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    /// The first line that is not blank, without the spaces around it.
    pub fn first_line(&self) -> Option<Span> {
        self.lines().map(|line| self.trim(line)).find(|line| line.start < line.end)
    }

    /// An error at a slice of this very text.
    pub fn error_at(&self, part: &str, message: impl Into<String>) -> Diagnostic {
        self.error(self.span_of(part), message)
    }

    /// Where a slice of this very text stands.
    pub fn span_of(&self, part: &str) -> Span {
        let start = offset_in(self.text, part);
        Span::new(start, start + part.len())
    }

    /// Each line without its ending.
    pub fn lines(&self) -> impl Iterator<Item = Span> + use<'a> {
        let mut next = 0;
        self.text.split('\n').map(move |line| {
            let start = next;
            next += line.len() + 1;
            Span::new(start, start + line.len())
        })
    }

    /// The part of a span that is not white space at either end.
    pub fn trim(&self, span: Span) -> Span {
        let text = self.slice(span);
        let start = span.end as usize - text.trim_start().len();
        Span::new(start, start + text.trim().len())
    }

    /// The number, from 1, of the line on which a span starts.
    pub fn line(&self, span: Span) -> usize {
        self.line_starts().partition_point(|&start| start <= span.start as usize)
    }

    pub fn error(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        let line = self.line(span);
        let before = &self.text[self.line_starts()[line - 1]..span.start as usize];
        let rest = self.text[span.start as usize..].split('\n').next().unwrap_or_default();
        let head = |text: &str| text.char_indices().nth(CONTEXT).map_or(text.len(), |(end, _)| end);

        let kept = before.char_indices().rev().nth(CONTEXT).map_or(0, |(start, _)| start);
        let (marked, after) = rest.split_at(head(rest).min(span.range().len()));
        let (after, dropped) = after.split_at(head(after));
        let lead = format!("{}{}", if kept > 0 { "..." } else { "" }, &before[kept..]);
        let place = Place {
            line,
            column: before.chars().count() + 1,
            marked: lead.len()..lead.len() + marked.len(),
            excerpt: format!(
                "{lead}{marked}{after}{}",
                if dropped.is_empty() { "" } else { "..." }
            ),
        };
        let mut error = Diagnostic::new(message);
        error.0.place = Some(place);
        error
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| self.lines().map(|line| line.start as usize).collect())
    }
}

/// Something wrong with the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    hint: Option<Advice>,
    part: Option<String>,
    id: Option<Id>,
    place: Option<Place>,
    names_its_file: bool,
    readings: Vec<Alternative>,
}

/// Where in the input something is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The line, or the part around the column if the line is long.
    pub excerpt: String,
    /// The offending bytes of `excerpt`.
    pub marked: Range<usize>,
}

impl Diagnostic {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            message: message.into(),
            hint: None,
            part: None,
            id: None,
            place: None,
            names_its_file: false,
            readings: Vec::new(),
        }))
    }

    #[must_use]
    pub(crate) fn hint(mut self, hint: impl Into<Advice>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// Moves an error to the line of a larger input that the text was taken from.
    #[must_use]
    pub(crate) fn on_line(mut self, line: usize) -> Self {
        let nowhere = Place { line, column: 1, excerpt: String::new(), marked: 0..0 };
        self.0.place.get_or_insert(nowhere).line = line;
        self
    }

    /// For an error in a text that was made from the user's, and whose lines would mean nothing to them.
    #[must_use]
    pub(crate) fn without_place(mut self) -> Self {
        self.0.place = None;
        self
    }

    /// Says which part of the input the error is in, such as `premise 2`.
    #[must_use]
    pub(crate) fn within(mut self, part: &str) -> Self {
        self.0.message = format!("in {part}: {}", self.0.message);
        self.about(part)
    }

    /// Says which part of the input the error is about, where the message already does.
    #[must_use]
    pub(crate) fn about(mut self, part: &str) -> Self {
        self.0.part = Some(part.to_owned());
        self
    }

    /// For a message that has the file's name in it, and so needs none before it.
    #[must_use]
    pub(crate) fn naming_its_file(mut self) -> Self {
        self.0.names_its_file = true;
        self
    }

    pub(crate) fn names_its_file(&self) -> bool {
        self.0.names_its_file
    }

    /// Which text [the place](Self::place) is in, such as `premise 2`, if that is not simply the input.
    #[must_use]
    pub fn part(&self) -> Option<&str> {
        self.0.part.as_deref()
    }

    #[must_use]
    pub(crate) fn for_item(mut self, id: Option<Id>) -> Self {
        self.0.id = id;
        self
    }

    /// The `id` of the batch's item that is wrong.
    #[must_use]
    pub fn id(&self) -> Option<&Id> {
        self.0.id.as_ref()
    }

    #[must_use]
    pub(crate) fn with_readings(mut self, readings: Vec<Alternative>) -> Self {
        self.0.readings = readings;
        self
    }

    /// The ways to read a text in English that give different answers.
    #[must_use]
    pub fn readings(&self) -> &[Alternative] {
        &self.0.readings
    }

    /// What is wrong.
    #[must_use]
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// A likely fix.
    #[must_use]
    pub fn help(&self) -> Option<&Advice> {
        self.0.hint.as_ref()
    }

    /// Where it is wrong, unless that is the input as a whole.
    #[must_use]
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.message())?;
        if let Some(hint) = self.help() {
            write!(f, " ({hint})")?;
        }
        Ok(())
    }
}
