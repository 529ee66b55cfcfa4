//! One pass over a file of arguments: its titles, keys, labels and conclusions. `docs/notation.md` describes them.
//!
//! ```text
//!                                              /-> formulas -> notation
//! text -> classifier -> rows -> language, sheet
//!         (label, named, key, usage)           \-> sentences -> english
//! ```
//!
//! Where text has two plausible readings, the reader either refuses it or leaves a note.

pub(crate) mod batch;
mod body;
pub(crate) mod classifier;
mod comment;
mod draft;
mod formulas;
pub(crate) mod key;
mod label;
mod language;
pub(crate) mod line;
mod named;
mod options;
mod parts;
pub(crate) mod provers;
mod puzzle;
mod sentences;
mod shared_key;
mod sheet;
mod text;
pub(crate) mod usage;
pub(crate) mod written;

use std::borrow::Cow;

use self::{classifier::Classifier, formulas::Formulas, language::Language, sentences::Sentences};
use crate::{
    formula::Vocabulary,
    input::{
        Diagnostic, Id, Source, clean,
        format::{self, Format},
        limits::check_size,
        only,
    },
};

pub(crate) use self::{
    body::Body,
    draft::title_text,
    label::{after_bullet, after_punctuated_label},
    line::{Numbered, is_title_word},
    options::{Expect, Options},
    parts::parts,
    shared_key::inherited,
    text::{Passage, Text},
};

/// Every argument of a text, or its first error. There is always at least one item.
pub(crate) fn sheet(text: &str, options: &Options) -> Vec<Result<Text, Diagnostic>> {
    read(text, options, &Vocabulary::default())
}

/// An argument, and the `id` that a batch gives it.
pub(crate) type Item = (Option<Id>, Text);

/// The arguments of a sheet or of a batch. There is always at least one item.
pub(crate) fn items(
    text: &str,
    is_batch: bool,
    options: Options,
) -> Box<dyn Iterator<Item = Result<Item, Diagnostic>> + '_> {
    if !is_batch {
        return Box::new(sheet(text, &options).into_iter().map(|argument| Ok((None, argument?))));
    }
    let mut items = batch::items(text, 1, options).peekable();
    let empty = items.peek().is_none().then(|| Err(batch::empty()));
    Box::new(items.chain(empty))
}

/// A text's only argument. Its atoms go on from those in `vocabulary`.
pub(crate) fn single(
    text: &str,
    options: &Options,
    vocabulary: &Vocabulary,
) -> Result<Text, Diagnostic> {
    only(read(text, options, vocabulary), "argument", |text| text.argument.line)
}

/// A text's only argument, which need have no conclusion, and the lines that make it a puzzle.
pub(crate) fn puzzle(text: &str) -> Result<(puzzle::Frame, Text), Diagnostic> {
    let options = Options::propositional(Expect::Either, None);
    let argument = single(text, &options, &Vocabulary::default())?;
    Ok((puzzle::split(&clean(text))?.0, argument))
}

fn read(text: &str, options: &Options, vocabulary: &Vocabulary) -> Vec<Result<Text, Diagnostic>> {
    if let Err(error) = check_size(text.len()) {
        return vec![Err(error)];
    }
    let text = clean(text);
    match provers::read(&Source::new(&text), options, vocabulary) {
        Some(Ok(arguments)) => return arguments.into_iter().map(Ok).collect(),
        Some(Err(error)) => return vec![Err(error)],
        None => {}
    }
    if let Err(error) = format::refuse_others(&Source::new(&text), Format::Logic) {
        return vec![Err(error)];
    }
    let text = match puzzle::split(&text) {
        Ok((_, text)) => text,
        Err(error) => return vec![Err(error)],
    };
    let text = without_alignment(&text);
    let source = Source::new(&text);
    let mut classifier = Classifier::new(&source);
    let mut rows = source.lines().map(|line| classifier.row(line));
    let (language, first_rows) = language::detect(&source, &mut rows);
    let (rows, vocabulary) = (first_rows.into_iter().chain(rows), vocabulary.clone());
    match language {
        Language::Symbols => sheet::read::<Formulas<'_>>(&source, rows, options, vocabulary),
        Language::English => sheet::read::<Sentences<'_>>(&source, rows, options, vocabulary),
    }
}

/// In a LaTeX table or alignment, a bare `&` ends a cell.
fn without_alignment(text: &str) -> Cow<'_, str> {
    let aligns = |(at, begin): (usize, &str)| {
        ["align", "array", "tabular", "eqnarray"]
            .iter()
            .any(|name| text[at + begin.len()..].starts_with(name))
    };
    if !text.match_indices("\\begin{").any(aligns) {
        return text.into();
    }
    text.split("\\&").map(|part| part.replace('&', "\t")).collect::<Vec<_>>().join("\\&").into()
}
