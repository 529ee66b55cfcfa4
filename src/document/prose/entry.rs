//! What a line of English is: a title, a key, or sentences.

use super::sentence::{CONCLUDING, concluded, sentences};
use crate::{
    document::{
        label,
        line::{self, Classifier, Line, TitleKind},
    },
    english,
    input::{Source, Span},
    notation::name,
};

pub(super) enum Entry {
    Blank,
    Rule,
    Title(Span),
    Key(Vec<(String, String)>),
    Sentences { text: Span, is_labelled: bool, is_conclusion: bool },
}

pub(super) fn classify(classifier: &mut Classifier<'_>, line: Span) -> Entry {
    let source = classifier.source;
    let opening = label::opening(source, line);
    let text = source.slice(opening.rest);
    let text = source.span_of(text.split(" #").next().unwrap_or(text).trim_end());
    let (heading, rest) = source.slice(text).split_once(':').unwrap_or_default();
    let word = heading
        .split(|c: char| !c.is_alphabetic())
        .find(|word| !word.is_empty())
        .unwrap_or_default();
    let is_goal = ["C", "Conclusion", "Prove", "Show"].contains(&heading.trim_matches(['*', '_']))
        && (heading != "C" || source.text.contains("P1"));
    let after_heading = source.trim(Span { start: text.end - rest.len() as u32, ..text });
    let is_label = is_goal
        || label::numbers_a_premise(heading)
        || (line::is_heading(word) && heading.split(' ').count() <= 2);
    let is_equation = source.slice(text).split_once(" = ").is_some_and(|(_, value)| {
        value.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
            && !value.split(". ").next().is_some_and(english::has_verb)
    });
    match classifier.classify(line) {
        Line::Blank | Line::Comment(_)
            if text.start == text.end
                || rest.trim().is_empty() && !heading.is_empty() && !is_goal
                || source.slice(line).starts_with(['#', '%', '/', '`']) =>
        {
            Entry::Blank
        }
        Line::Rule(_) => Entry::Rule,
        Line::Key(entries) if !is_goal && !is_equation && !label::numbers_a_premise(heading) => {
            Entry::Key(entries.iter().map(|entry| entry.read(source)).collect())
        }
        Line::Title(title) if title.kind == TitleKind::Numbered && !is_statement(source, text) => {
            Entry::Title(title.span)
        }
        _ if is_label || (line::is_title_word(word) && !rest.is_empty()) => Entry::Sentences {
            text: after_heading,
            is_labelled: line::is_title_word(word),
            is_conclusion: is_goal,
        },
        _ if !heading.is_empty()
            && rest.trim().is_empty()
            && concluded(source, text).1.is_none() =>
        {
            Entry::Title(text)
        }
        _ if name::length(heading) == heading.len()
            && heading.starts_with(char::is_lowercase)
            && !CONCLUDING.contains(&heading) =>
        {
            Entry::Key(vec![(heading.to_owned(), source.slice(after_heading).to_owned())])
        }
        _ => {
            let is_conclusion =
                opening.label.is_some_and(|label| label.text == "C") && source.text.contains("P1");
            Entry::Sentences { text, is_labelled: opening.label.is_some(), is_conclusion }
        }
    }
}

/// Whether a line that starts like a title says something, as "Problem 2 is hard." does.
fn is_statement(source: &Source<'_>, line: Span) -> bool {
    let text = source.slice(line);
    let (heading, rest) = text.split_once(':').unwrap_or((text, ""));
    english::has_verb(heading) || (english::has_verb(rest) && text.ends_with('.'))
}

/// Whether the next line goes on with a sentence that an editor wrapped.
pub(super) fn goes_on(source: &Source<'_>, text: Span, next: Span) -> bool {
    let (before, after) = (source.slice(text), source.slice(next));
    let last = before.rsplit(' ').next().unwrap_or_default();
    let is_open = last.ends_with(',')
        || ["if", "then", "and", "or", "nor", "but", "the", "unless", "is", "not", "that"]
            .contains(&last);
    let is_paragraph = before.contains('\n')
        || sentences(source, text).len() > 1
        || (after.starts_with(char::is_lowercase)
            && before.starts_with(char::is_uppercase)
            && concluded(source, next).0.is_some());
    !after.is_empty()
        && !before.ends_with(['.', '!', '?'])
        && (is_open || is_paragraph)
        && label::opening(source, next).rest == next
        && !after.contains(':')
        && !after.starts_with(['#', '-', '_'])
}
