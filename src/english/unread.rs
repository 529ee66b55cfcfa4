//! Words that the grammar cannot read, or can read in two ways.

use super::word::Word;
use crate::input::{Advice, Span};

/// Why a sentence is refused.
#[derive(Debug)]
pub(crate) struct Unread {
    pub span: Span,
    pub message: String,
    pub hint: Advice,
}

impl Unread {
    pub(super) fn new(words: &[Word], message: impl Into<String>, hint: impl Into<Advice>) -> Self {
        let mut spans = words.iter().map(|word| word.span).filter(|span| span.start < span.end);
        let first = spans.next().unwrap_or_default();
        let span = spans.fold(first, |all, span| Span {
            start: all.start.min(span.start),
            end: all.end.max(span.end),
        });
        Self { span, message: message.into(), hint: hint.into() }
    }

    pub(super) fn ambiguous(words: &[Word], why: &str, hint: &'static str) -> Self {
        Self::new(words, format!("this has two readings: {why}"), hint)
    }
}
