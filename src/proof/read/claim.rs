//! An answer that gives a counterexample in place of a proof: `Invalid: p = T, q = F`.

use super::{
    letters::{Letters, truth_value},
    step::split_comment,
};
use crate::{
    document::{after_bullet, line::is_among},
    formula::{Atom, Vocabulary},
    input::{Diagnostic, Mention, Source, Span, advice, comment::is_comment, is_dash},
    notation::{key_head::KeyHead, lexer},
};

const CLAIMS: [&str; 7] = [
    "invalid",
    "not valid",
    "counterexample",
    "counter-example",
    "countermodel",
    "counter-model",
    "not equivalent",
];

pub(super) fn says_invalid(line: &str) -> bool {
    let text = line.to_lowercase();
    !is_comment(text.trim_start())
        && (CLAIMS.iter().any(|claim| text.contains(claim)) || denies_validity(&text))
}

const DENIALS: &str = "not no isn't isn’t isnt";

fn words(clause: &str) -> Vec<&str> {
    let words = clause.split(|c: char| !c.is_alphanumeric() && !"'’_-".contains(c));
    words.map(|word| word.trim_matches('_')).filter(|word| !word.is_empty()).collect()
}

/// Each clause that has the word "valid", with any "yes" or "no" that answers it. Sets and equations have none.
fn about_validity(line: &str) -> impl Iterator<Item = (&str, Option<bool>)> {
    let clauses = || line.split_inclusive([',', ';', ':', '.', '!', '?']);
    let answers = clauses().skip(1).chain([""]).map(|next| match words(next)[..] {
        ["yes"] => Some(true),
        ["no" | "false"] => Some(false),
        _ => None,
    });
    let has_set = line.contains('{');
    clauses().zip(answers).filter(move |(clause, _)| {
        !has_set && !clause.contains('=') && words(clause).contains(&"valid")
    })
}

/// Whether a line in small letters has a clause such as "this is not a valid argument". Any other words could be those
/// of a key, so they make it none.
fn denies_validity(line: &str) -> bool {
    const PLAIN: &str = "valid so therefore thus hence that this the it it's it’s is a an argument inference reasoning \
        sequent syllogism form logically deductively";
    about_validity(line).any(|(clause, answer)| {
        let words = words(clause);
        words.iter().all(|word| is_among(PLAIN, word) || is_among(DENIALS, word))
            && (answer == Some(false) || words.iter().any(|word| is_among(DENIALS, word)))
    })
}

/// Whether it calls something valid, in whatever words, and neither asks, supposes nor denies that.
fn claims_validity(line: &str) -> bool {
    const DOUBTS: &str =
        "don't don’t cannot can't can’t cant non never fails false whether if were";
    about_validity(line).any(|(clause, answer)| {
        let words = words(clause);
        let at = words.iter().position(|word| *word == "valid").unwrap_or(0);
        // In "not sound but valid" and "no doubt it is valid", the denial is of something else.
        let start = words[..at].iter().rposition(|word| is_among("but doubt", word)).unwrap_or(0);
        let is_doubted =
            words[start..at].iter().any(|word| is_among(DENIALS, word) || is_among(DOUBTS, word));
        let is_asked =
            clause.ends_with('?') || matches!(words[..], ["is" | "to", ..] | [.., "or", "not"]);
        let is_of_model =
            words.get(at + 1).is_some_and(|noun| is_among("model interpretation assignment", noun));
        answer.unwrap_or(!is_doubted && !is_asked && !is_of_model)
    })
}

/// Each line without its bullet and its comment.
pub(super) fn answer_lines<'a>(source: &'a Source<'_>) -> impl Iterator<Item = Span> + 'a {
    let lines = source.lines().map(|line| source.slice(line));
    let uncommented = lines.map(|line| {
        if is_comment(line.trim_start()) { &line[..0] } else { split_comment(line, false).0 }
    });
    uncommented.map(|line| without_bullet(source, source.span_of(line)))
}

/// A dash is "not" in `- p, q`, and a bullet in a line that gives a value or a meaning.
fn without_bullet(source: &Source<'_>, line: Span) -> Span {
    let text = source.slice(line).trim_start();
    let Some(rest) = after_bullet(text) else { return line };
    let gives_value = || {
        let tokens = lexer::tokens(source, source.span_of(rest));
        rest.contains(['=', ':'])
            || tokens.into_iter().skip(1).any(|token| truth_value(source, token).is_some())
    };
    if text.starts_with(is_dash) && !gives_value() { line } else { source.span_of(rest) }
}

/// For an answer that has values or a model.
pub(super) fn refuse_claim_of_validity(
    source: &Source<'_>,
    vocabulary: &Vocabulary,
) -> Result<(), Diagnostic> {
    let is_entry = |line: &str| {
        line.split_once(':')
            .is_some_and(|(head, _)| vocabulary.find(KeyHead::of(head.trim()).name).is_some())
    };
    let says_valid = |&line: &Span| {
        let line = source.slice(line);
        !is_entry(line) && claims_validity(&line.to_lowercase())
    };
    match answer_lines(source).find(says_valid) {
        Some(line) if !source.lines().any(|line| says_invalid(source.slice(line))) => {
            let message =
                "this answer says that the argument is valid, but gives values and no proof";
            Err(source
                .error(source.trim(line), message)
                .hint("values can show only that it is invalid"))
        }
        _ => Ok(()),
    }
}

/// The values that the text gives, if it is such an answer.
pub(super) fn read(
    source: &Source<'_>,
    set: Option<&Vocabulary>,
) -> Option<Result<Vec<(Atom, bool)>, Diagnostic>> {
    let claim = source.lines().find(|&line| says_invalid(source.slice(line)));
    let Some(vocabulary) = set else {
        let error = source.error(
            source.trim(claim?),
            "this answer claims a counterexample, but to which argument?",
        );
        return Some(Err(
            error.hint(advice!["name the argument with ", Mention::Option("against")])
        ));
    };
    let mut reader = Letters::new(source, vocabulary);
    let read = answer_lines(source)
        .try_for_each(|line| reader.line(line, &lexer::tokens(source, line), claim.is_some()));
    if !reader.values.is_empty()
        && let Err(error) = refuse_claim_of_validity(source, vocabulary)
    {
        return Some(Err(error));
    }
    let has_values =
        !reader.values.is_empty() || (read.is_err() && !source.text.contains(['≡', '~', '>']));
    (claim.is_some() || has_values).then(|| read.map(|()| reader.values.into_iter().collect()))
}
