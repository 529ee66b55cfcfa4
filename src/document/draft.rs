//! One argument while its lines are being gathered, in either language.

use indexmap::IndexMap;

use super::{
    key::Defined,
    line::{Row, Statement},
    options::Options,
    shared_key::SharedKey,
    text::Text,
};
use crate::{
    formula::Vocabulary,
    input::{Diagnostic, Source, Span},
    notation::{notes::Notes, syntax::SYMBOLISE},
};

/// What a statement is to the argument above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Premises,
    Conclusion,
    /// Both, as in `p, q |- r`.
    Whole,
}

/// All that belongs to an argument beside its statements.
#[derive(Default)]
pub(super) struct Heading {
    pub title: Option<Span>,
    /// The comment above it, which serves if there is no title.
    pub comment: Option<Span>,
    pub key: IndexMap<String, String>,
    pub defined: Defined,
    pub notes: Notes,
}

/// What the sheet's reader needs to know of a language, and how it hands over an argument's statements.
pub(super) trait Draft<'a>: Sized {
    /// Whether the key of a first argument that has no title serves those after it too.
    const SHARES_FIRST_KEY: bool;

    fn new(source: &'a Source<'a>) -> Self;

    /// The line as this language sees it.
    fn interpret(source: &Source<'_>, row: Row) -> Row;

    /// Whether `next` goes on with the statement in `row`.
    fn continues(source: &Source<'_>, row: &Row, next: &Row) -> bool;

    fn part(source: &Source<'_>, statement: &Statement, row: &Row) -> Part;

    fn add(&mut self, statement: Statement, row: &Row, notes: &mut Notes);

    /// A horizontal line, which after premises marks the conclusion.
    fn add_rule(&mut self);

    /// Only the first error counts.
    fn fail(&mut self, error: Diagnostic);

    fn is_empty(&self) -> bool;

    fn is_concluded(&self) -> bool;

    /// Whether it is an argument of its own, although only a gap sets it apart from the one before.
    fn stands_alone(&self) -> bool;

    /// Reads the statements. Their symbols go on from those of `vocabulary`.
    fn finish(
        self,
        heading: Heading,
        shared: &SharedKey,
        vocabulary: Vocabulary,
        options: &Options,
    ) -> Result<Text, Diagnostic>;
}

/// A title without the punctuation around it.
pub(crate) fn title_text(source: &Source<'_>, title: Span) -> String {
    source
        .slice(title)
        .trim_matches([':', '*', '_', '"', '=', ' ', '\t', ',', ';'])
        .replace('\t', " ")
}

pub(super) fn no_formula(source: &Source<'_>) -> Diagnostic {
    match source.first_line() {
        Some(first) => source.error(first, "there is no formula in the input").hint(SYMBOLISE),
        None => source
            .error(Span::default(), "the input is empty")
            .hint("write an argument such as `p -> q, p |- q`"),
    }
}
