//! Where sentences end, and which part of one is a conclusion.

use crate::{
    english,
    input::{Source, Span, is_quote, prose::after_phrase},
    notation::symbols::{THEREFORE_SIGNS, after_conclusion_mark},
};

/// What opens a conclusion in English, besides what does among formulas.
const CONCLUDING: [&str; 14] = [
    "consequently",
    "it follows that",
    "we can conclude that",
    "we may conclude that",
    "we conclude that",
    "we can infer that",
    "we may infer that",
    "this shows that",
    "this proves that",
    "for this reason",
    "accordingly",
    "it must follow that",
    "in conclusion",
    "as a result",
];

/// What follows the words or the sign with which a conclusion opens.
pub(super) fn after_opening(text: &str) -> Option<&str> {
    after_conclusion_mark(text)
        .or_else(|| CONCLUDING.iter().find_map(|words| after_phrase(text, words)))
}

pub(in crate::document) fn sentences(source: &Source<'_>, text: Span) -> Vec<Span> {
    let whole = source.slice(text);
    let (mut sentences, mut start) = (Vec::new(), 0);
    for (at, _) in whole.match_indices(['.', '!', '?']) {
        let after = whole[at + 1..].trim_start_matches(|c| is_quote(c) || c == '’');
        if !after.starts_with(char::is_whitespace) {
            continue;
        }
        let word = whole[start..at].rsplit(char::is_whitespace).next().unwrap_or_default();
        let next = after.trim_start();
        // The full stop of "Mr." or of an initial ends nothing, but that of "plan A." does.
        let is_initial = word.len() == 1
            && word.starts_with(char::is_uppercase)
            && next.starts_with(char::is_uppercase)
            && whole[start..at].split_whitespace().rev().nth(1).is_none_or(|before| {
                before.starts_with(char::is_uppercase) && before.len() > 2 || before.ends_with('.')
            })
            && !english::has_verb(&whole[start..at])
            && at - start > 1;
        let is_short =
            whole[at..].starts_with('.') && (english::is_abbreviation(word, next) || is_initial);
        if !is_short {
            let end = whole.len() - after.len();
            sentences.push(&whole[start..end]);
            start = end;
        }
    }
    sentences.push(&whole[start..]);
    sentences
        .into_iter()
        .map(str::trim)
        .filter(|sentence| {
            sentence.contains(|c: char| c.is_alphanumeric() || THEREFORE_SIGNS.contains(&c))
        })
        .map(|sentence| source.span_of(sentence))
        .collect()
}

/// The premise and the conclusion of an argument in one sentence: "Since A, B" or "B, for A".
pub(super) fn with_reason(source: &Source<'_>, sentence: Span) -> Option<(Span, Span)> {
    let text = source.slice(sentence);
    let leading =
        ["Since ", "Because "].iter().find_map(|word| text.strip_prefix(word)?.rsplit_once(", "));
    let trailing = || {
        [", since ", ", for ", ", because "]
            .iter()
            .find_map(|word| text.split_once(word))
            .map(|(claim, reason)| (reason, claim))
    };
    let (reason, claim) = leading
        .or_else(trailing)
        .filter(|&(reason, claim)| english::has_verb(reason) && english::has_verb(claim))?;
    Some((source.span_of(reason), source.span_of(claim)))
}

/// The part of a sentence that is a premise, and the part that is the conclusion.
pub(super) fn concluded(source: &Source<'_>, sentence: Span) -> (Option<Span>, Option<Span>) {
    let text = source.slice(sentence);
    let after_mark = |text: &'_ str| -> Option<Span> {
        let text = text.trim_start_matches(is_quote);
        let rest = after_opening(text)?;
        let next = rest.split_whitespace().next().unwrap_or_default();
        // In "so had Ann sung, Bob would have left", the verb starts a condition.
        let is_condition = ["had", "should", "were"].contains(&next) && rest.contains(", ");
        let is_other = text[..text.len() - rest.len()].eq_ignore_ascii_case("so")
            && (["that", "long"].contains(&next) || (english::is_auxiliary(next) && !is_condition));
        (!is_other)
            .then(|| source.span_of(rest.trim_start_matches([',', ':', '.', ' ', '\t', '\n'])))
    };
    if let Some(mut rest) = after_mark(text) {
        // "So it follows that".
        rest = after_mark(source.slice(rest)).unwrap_or(rest);
        return (None, Some(rest));
    }
    let mut breaks =
        text.match_indices([',', ';']).map(|(at, _)| at).chain(text.find(" therefore "));
    let inside = breaks.find_map(|at| {
        let rest = text[at + 1..].trim_start();
        Some((
            source.span_of(&text[..at]),
            after_mark(rest.strip_prefix("and ").unwrap_or(rest))
                .filter(|_| !text[..at].contains(" therefore"))?,
        ))
    });
    // In "Ann, therefore, is in", nothing comes before the mark that could be a premise.
    match inside.filter(|&(premise, conclusion)| {
        [premise, conclusion].iter().all(|&part| english::has_verb(source.slice(part)))
    }) {
        Some((premise, conclusion)) => (Some(premise), Some(conclusion)),
        None if text.contains(" therefore") => (None, Some(sentence)),
        None => (Some(sentence), None),
    }
}
