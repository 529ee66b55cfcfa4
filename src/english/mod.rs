//! Formulas as English sentences, and sentences as formulas. `docs/english.md` states the grammar.
//!
//! ```text
//! text -> word, connective -> sentence -> tree -> reference, key, atoms -> formula
//!                             (leading, condition, coordination, phrase, subjects)
//! formula -> write
//! ```
//!
//! Both directions rest on [`clause`], which finds a clause's verb and its negation. There is no
//! guessing: what has two readings is refused, and what may have been misread gets a [`doubt`].

mod atoms;
pub(crate) mod categorical;
mod clause;
mod condition;
mod connective;
mod coordination;
pub(crate) mod doubt;
mod key;
mod leading;
mod lexicon;
mod negation;
mod phrase;
mod reference;
mod sense;
mod sentence;
mod subjects;
mod tree;
mod verb;
mod word;
mod write;

pub(crate) use self::{connective::has_verb, lexicon::is_abbreviation};
use crate::input::Span;

/// Why a sentence is refused.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub span: Span,
    pub message: String,
    pub hint: &'static str,
}

impl Refusal {
    fn new(words: &[word::Word], message: impl Into<String>, hint: &'static str) -> Self {
        let mut spans = words.iter().map(|word| word.span).filter(|span| span.start < span.end);
        let first = spans.next().unwrap_or_default();
        let span = spans.fold(first, |all, span| Span {
            start: all.start.min(span.start),
            end: all.end.max(span.end),
        });
        Self { span, message: message.into(), hint }
    }

    fn ambiguous(words: &[word::Word], why: &str, hint: &'static str) -> Self {
        Self::new(words, format!("this has two readings: {why}"), hint)
    }
}
