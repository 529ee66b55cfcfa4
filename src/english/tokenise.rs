//! Text to words.

use super::{
    clause, connective,
    lexicon::{self, Class},
    verb::{Form, Verbs},
    word::{Role, Word},
};
use crate::input::{Source, Span, is_dash, limits::SENTENCE_WORDS};

/// The words of a sentence. The first loses its capital unless it seems to be a name.
pub(super) fn words(source: &Source<'_>, span: Span) -> Vec<Word> {
    let mut words = Vec::new();
    let is_mark = |c: char| ",;:()[]".contains(c) || (is_dash(c) && c != '-');
    for chunk in source.slice(span).trim_end_matches(['.', '!', ' ', '"', '”']).split_whitespace()
    {
        // The marks in "1,000" and "6:30" belong to the number.
        let is_number = chunk
            .trim_end_matches(is_mark)
            .chars()
            .all(|c| c.is_ascii_digit() || ",:.$".contains(c));
        let mut rest = chunk;
        while let Some(first) = rest.chars().next() {
            let whole = if is_number {
                rest.trim_end_matches(is_mark).len()
            } else {
                rest.find(is_mark).unwrap_or(rest.len())
            };
            let (piece, after) =
                rest.split_at(if is_mark(first) { first.len_utf8() } else { whole });
            push(&mut words, source, piece.trim_matches(['"', '“', '”', '„', '*', '`', '‘']));
            rest = after;
        }
    }
    // "Had Ann won, ..." is "if had Ann won, ...", which is put in order later.
    if words.first().is_some_and(|first| first.among(&["had", "were", "should"]))
        && words.iter().any(|word| word.among(&[","]))
    {
        words[0] =
            words[0].respelled(if words[0].among(&["should"]) { "does" } else { &words[0].lower });
        words.insert(0, Word::new("if"));
    }
    words = with_signs_spelled(&words);
    if let Some(start) = words
        .iter()
        .position(|word| !word.among(&["("]))
        .filter(|&start| opens_with_common_word(&words[start..]))
    {
        words[start] = words[start].respelled(&words[start].lower);
    }
    words
}

/// "x is greater than 2" for `x > 2`.
fn with_signs_spelled(words: &[Word]) -> Vec<Word> {
    let spelled = |(at, word): (usize, &Word)| {
        let has_number = words[at.saturating_sub(1)..]
            .iter()
            .take(3)
            .any(|near| near.text.contains(|c: char| c.is_ascii_digit()));
        let phrase = match &*word.text {
            "=" if has_number => "is equal to",
            "≠" if has_number => "is not equal to",
            ">" if has_number => "is greater than",
            "<" if has_number => "is less than",
            "≥" | ">=" if has_number => "is not less than",
            "≤" | "<=" if has_number => "is not greater than",
            _ => return vec![word.clone()],
        };
        phrase.split(' ').map(|text| word.respelled(text)).collect()
    };
    words.iter().enumerate().flat_map(spelled).collect()
}

fn push(words: &mut Vec<Word>, source: &Source<'_>, piece: &str) {
    let text = piece.replace('’', "'");
    let lower = text.to_lowercase();
    let ending = |ending: &str| {
        text.split_at_checked(text.len().checked_sub(ending.len())?)
            .filter(|parts| parts.1 == ending && !parts.0.is_empty())
            .map(|parts| parts.0)
    };
    let endings = [
        ("n't", "not"),
        ("'re", "are"),
        ("'ll", "will"),
        ("'ve", "have"),
        ("'m", "am"),
        ("'d", "would"),
    ];
    let spelled: Vec<&str> = match &*lower {
        "" => Vec::new(),
        "won't" => vec!["will", "not"],
        "can't" | "cannot" => vec!["can", "not"],
        "shan't" => vec!["shall", "not"],
        "dont" | "doesnt" | "didnt" | "isnt" | "arent" | "wasnt" | "werent" | "hasnt"
        | "havent" => vec![&text[..text.len() - 2], "not"],
        "it's" | "he's" | "she's" | "there's" | "that's" => vec![&text[..text.len() - 2], "is"],
        "[" => vec!["("],
        "]" => vec![")"],
        "-" | "--" => vec![","],
        _ if lower.chars().all(is_dash) => vec![","],
        _ => endings
            .iter()
            .find_map(|&(short, long)| Some(vec![ending(short)?, long]))
            .unwrap_or(vec![&text]),
    };
    words.extend(
        spelled.into_iter().map(|text| Word { span: source.span_of(piece), ..Word::new(text) }),
    );
}

fn opens_with_common_word(words: &[Word]) -> bool {
    let (first, next) = (&words[0], words.get(1));
    let is_connective = connective::may_start(&first.lower);
    let is_small = lexicon::is_small(&first.lower) && !lexicon::is(&first.lower, Class::Modal);
    let is_plural = lexicon::singular(&first.lower).is_some()
        && next.is_some_and(|next| {
            next.among(&["are", "were", "have", "do"])
                || Verbs::default().known(&next.lower, Form::Plain).is_some()
                    && !next.is_auxiliary()
                    && !next.among(&[
                        "put", "hit", "cut", "let", "set", "read", "quit", "shut", "hurt", "beat",
                    ])
        });
    match &*first.text {
        "I" => false,
        // In "A is a knight", it is a name.
        "A" => next.is_some_and(|next| {
            !next.is_auxiliary()
                && !next.among(&["and", "or", "nor", "says", "said", "lies", "if", "only", ","])
                && words.len() > 2
        }),
        text => {
            text.chars().skip(1).all(|c| !c.is_uppercase())
                && (is_connective
                    || is_small
                    || is_plural
                    || first.is(Class::Filler)
                    || first.is(Class::CommonNoun))
        }
    }
}

pub(super) fn of(sentence: &str) -> Vec<Word> {
    let words = words(&Source::new(sentence), Span::new(0, sentence.len()));
    words.into_iter().map(|word| Word { span: Span::default(), ..word }).collect()
}

/// Whether the text has a subject and a verb, as no formula in words has.
pub(crate) fn has_verb(text: &str) -> bool {
    // Longer sentences are refused in any case.
    let end = text
        .match_indices(char::is_whitespace)
        .nth(SENTENCE_WORDS)
        .map_or(text.len(), |space| space.0);
    let mut words = of(&text[..end]);
    words.truncate(SENTENCE_WORDS);
    let marked = connective::with_roles(&words, &vec![false; words.len()]);
    let marked: Vec<Word> = marked
        .into_iter()
        .filter(|word| !word.has(&[Role::Both, Role::Either, Role::Neither]))
        .collect();
    // "Ann and Bob sing".
    let is_plural_verb = |three: &[Word]| {
        three[0].role == Some(Role::And)
            && Verbs::default().known(&three[2].lower, Form::Plain).is_some()
    };
    // "All A are B".
    let is_categorical = words.first().is_some_and(|first| first.is(Class::Quantifier))
        && words.iter().skip(2).any(|word| word.among(&["is", "are"]));
    is_categorical
        || marked.windows(3).any(is_plural_verb)
        || marked
            .split(|word| word.role.is_some())
            .any(|piece| clause::verb(piece, &Verbs::default()).is_some())
}
