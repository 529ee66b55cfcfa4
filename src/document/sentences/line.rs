//! What a line is, if the text is in English.

use super::split::{after_opening, concluded, sentences};
use crate::{
    document::{
        comment, key, label,
        line::{self, Headed, Line, Role, Row, Statement, Title, TitleKind},
    },
    english,
    input::{
        Source, Span,
        comment::{is_comment, is_filler},
        is_rule,
    },
    notation::name,
};

/// What a line is in English, where that is not what it is among formulas.
pub(in crate::document) enum Reading {
    Same,
    Other(Line),
    Sentences(Statement, Span),
}

pub(in crate::document) fn read(source: &Source<'_>, row: &Row) -> Reading {
    let (line, as_symbols) = (row.span, &row.line);
    let title = |span| Reading::Other(Line::Title(Title { span, kind: TitleKind::Numbered }));
    let sentences = |text, labelled, is_conclusion: bool| {
        let statement =
            Statement { labelled, goal: is_conclusion.then_some(line), ..Statement::default() };
        Reading::Sentences(statement, text)
    };
    let opening = label::opening(source, line);
    let text = source.slice(opening.rest);
    let text = source.span_of(comment::cut_from_sentence(text));
    let whole = source.slice(text);
    // Without its stop or bracket, "Premise 1" may be the subject of a sentence.
    let numbered = line::split_numbered_heading(whole)
        .filter(|(heading, rest)| heading.ends_with(['.', ')']) && !rest.is_empty());
    let (written, rest) = whole.split_once(':').or(numbered).unwrap_or((&whole[..0], &whole[..0]));
    let headed = Headed::new(written, rest);
    let Headed { heading, word, rest } = headed;
    let role = headed.role(row.c_concludes);
    // In small letters, `goal` and `show` may be atoms of the key.
    let is_goal =
        role == Role::Goal && (heading.starts_with(char::is_uppercase) || heading == "prove");
    let after_heading = source.span_of(rest);
    let is_label = is_goal || matches!(role, Role::Numbered | Role::Announcing { is_brief: true });
    let is_equation = source.slice(text).split_once(" = ").is_some_and(|(_, value)| {
        value.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
            && !value.split(". ").next().is_some_and(english::has_verb)
    });
    match as_symbols {
        Line::Blank | Line::Comment(_)
            if text.start == text.end
                || line::is_lone_heading(whole)
                || rest.trim().is_empty() && !heading.is_empty() && !is_goal
                || is_filler(source.slice(line)) =>
        {
            Reading::Other(Line::Blank)
        }
        Line::Rule => Reading::Same,
        Line::Key(_) if !is_goal && !is_equation && role != Role::Numbered => Reading::Same,
        Line::Title(title) if title.kind == TitleKind::Numbered && !is_statement(source, text) => {
            Reading::Same
        }
        // It starts no new argument among premises, where `Part 2:` may label one.
        _ if line::is_numbered_title(heading) && !rest.is_empty() => {
            let title = Some(Title { span: source.span_of(heading), kind: TitleKind::Announced });
            Reading::Sentences(
                Statement { title, labelled: true, ..Statement::default() },
                after_heading,
            )
        }
        _ if is_label || (role == Role::Title && !rest.is_empty()) => {
            sentences(after_heading, line::is_title_word(word), is_goal)
        }
        _ if !heading.is_empty()
            && rest.trim().is_empty()
            && concluded(source, text).1.is_none() =>
        {
            title(text)
        }
        _ if name::length(written) == written.len()
            && heading.starts_with(char::is_lowercase)
            && after_opening(heading) != Some("") =>
        {
            Reading::Other(Line::Key(key::entries(
                source,
                source.span_of(written),
                after_heading,
                false,
            )))
        }
        _ => {
            let is_conclusion =
                opening.label.is_some_and(|label| label.text == "C") && row.c_concludes;
            sentences(text, opening.label.is_some(), is_conclusion)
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
    // Only words that no sentence can end in. "Lunch is provided" is whole, though that word can join clauses.
    let is_open = last.ends_with(',')
        || [
            "if", "then", "and", "or", "nor", "but", "the", "unless", "is", "not", "that",
            "whenever", "iff",
        ]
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
        && !after.starts_with(['-', '_'])
        && !is_comment(after)
        && !is_rule(after)
}
