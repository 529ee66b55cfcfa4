//! The phrases that join and deny clauses. The grammar reads them, and the writer brackets a sentence that has one.
//!
//! A set has `|` between its phrases, and a phrase has `_` between its words.

use std::sync::LazyLock;

use super::{
    classes,
    word::{self, Word},
};

/// Each set, with its name in the grammar.
pub(in crate::english) const JOINING: [(&str, &str); 8] = [
    ("@and", "and | as_well_as"),
    ("@or", "or | or_else | and/or"),
    ("@nor", "nor"),
    ("@but", "but | yet | and_yet | whereas | although | though | even_though"),
    (
        "@if",
        "if | when | whenever | provided | provided_that | providing_that | as_long_as | so_long_as | assuming_that \
        | on_condition_that | on_the_condition_that | given_that | in_the_event_that | supposing_that | every_time",
    ),
    ("@unless", "unless"),
    ("@only-if", "only_if | only_when | only_provided_that"),
    (
        "@iff",
        "if_and_only_if | if_,_and_only_if_, | if_,_and_only_if | iff | just_in_case | exactly_when | precisely_when \
        | when_and_only_when | if_but_only_if",
    ),
];

pub(in crate::english) const DENYING: &str = "it_is_not_the_case_that | it_is_not_true_that | it_is_false_that | it_is_untrue_that | it_can_not_be_that \
    | it_can_not_be_the_case_that | it_can_not_be_true_that";

/// The verbs that stand between two clauses.
pub(in crate::english) const IMPLYING: &str = "implies | entails";

/// Those that have productions of their own, and the marks that part clauses.
const OTHERS: [&str; 13] = [
    "then",
    "otherwise",
    "else",
    "since",
    "because",
    "both",
    "either",
    "neither",
    ",",
    ";",
    ":",
    "(",
    ")",
];

pub(in crate::english) fn phrases(set: &str) -> impl Iterator<Item = &str> {
    set.split('|').map(str::trim)
}

/// The longest joining phrase that starts at a place: the name of its set, and its length.
fn joint_at(words: &[Word], at: usize) -> Option<(&'static str, usize)> {
    static PHRASES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
        JOINING
            .iter()
            .flat_map(|&(name, set)| phrases(set).map(move |phrase| (name, phrase)))
            .collect()
    });
    let first = &*words.get(at)?.lower;
    let mut longest = None;
    for &(name, phrase) in PHRASES.iter().filter(|(_, phrase)| phrase.starts_with(first)) {
        if let Some(phrase) = word::opening(&words[at..], phrase)
            && !has_other_sense(words, at, phrase.len())
            && longest.is_none_or(|(_, length)| phrase.len() > length)
        {
            longest = Some((name, phrase.len()));
        }
    }
    longest
}

/// How many joining phrases some words have.
pub(in crate::english) fn count(words: &[Word]) -> usize {
    let (mut count, mut at) = (0, 0);
    while at < words.len() {
        let joint = joint_at(words, at);
        count += usize::from(joint.is_some());
        at += joint.map_or(1, |(_, length)| length);
    }
    count
}

pub(in crate::english) fn opens_condition(words: &[Word]) -> bool {
    !words.is_empty() && matches!(joint_at(words, 0), Some(("@if" | "@only-if" | "@unless", _)))
}

/// Whether some words could be taken for several clauses, or for the denial of one.
pub(in crate::english) fn has_connective(words: &[Word]) -> bool {
    words
        .iter()
        .any(|word| word.among(&OTHERS) || phrases(IMPLYING).any(|verb| word.among(&[verb])))
        || phrases(DENYING).any(|phrase| word::opening(words, phrase).is_some())
        || count(words) > 0
}

/// Whether a phrase joins nothing here, as in "it has not yet rained", "she wins every time" and "x is as long as y".
fn has_other_sense(words: &[Word], at: usize, length: usize) -> bool {
    let has_no_clause_after = words.len() - at - length < 2;
    if words[at].among(&["yet"]) {
        let before = words[..at].last();
        has_no_clause_after
            || before.is_some_and(|word| word.among(&["not"]) || classes::is_auxiliary(&word.lower))
    } else {
        length > 1 && has_no_clause_after && !words[at].among(&["if", "only", "when"])
    }
}
