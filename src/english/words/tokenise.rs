//! Text to words.

use super::{
    classes::{self, Class},
    noun,
    verb::{self, Form},
    word::{Word, opening},
};
use crate::input::{Source, Span, is_dash, is_quote};

const HYPHENS: [char; 3] = ['-', '\u{2010}', '\u{2011}'];

/// A dash that parts clauses, and is no hyphen or minus.
fn is_long_dash(c: char) -> bool {
    is_dash(c) && !HYPHENS.contains(&c) && c != '−'
}

/// The words of a sentence. The first loses its capital unless it may be a name.
pub(in crate::english) fn words(source: &Source<'_>, span: Span) -> Vec<Word> {
    let mut words = Vec::new();
    let is_mark = |c: char| ",;:()[]".contains(c) || is_long_dash(c);
    for chunk in
        source.slice(span).trim_end_matches(|c| is_quote(c) || ".! ".contains(c)).split_whitespace()
    {
        // The marks in "1,000", "6:30" and "f(x)" belong to the word.
        let core = chunk.trim_end_matches([',', ';', ':']);
        let is_number = noun::is_in_figures(chunk.trim_end_matches(is_mark));
        let is_application = core.ends_with(')')
            && core.starts_with(char::is_alphanumeric)
            && core.matches('(').count() == core.matches(')').count();
        let mut rest = chunk;
        while let Some(first) = rest.chars().next() {
            let length = match first {
                _ if is_mark(first) => first.len_utf8(),
                _ if is_application => core.len(),
                _ if is_number => rest.trim_end_matches(is_mark).len(),
                _ => rest.find(is_mark).unwrap_or(rest.len()),
            };
            let (piece, after) = rest.split_at(length);
            push(&mut words, source, piece.trim_matches(|c| is_quote(c) || "`‘".contains(c)));
            rest = after;
        }
    }
    let start = words.iter().position(|word| !word.among(&["("]));
    if let Some(start) = start.filter(|&start| opens_with_common_word(&words[start..])) {
        words[start] = words[start].respelled(&words[start].lower);
    }
    words
}

pub(in crate::english) fn of(sentence: &str) -> Vec<Word> {
    let words = words(&Source::new(sentence), Span::new(0, sentence.len()));
    words.into_iter().map(|word| Word { span: Span::default(), ..word }).collect()
}

fn push(words: &mut Vec<Word>, source: &Source<'_>, piece: &str) {
    const ENDINGS: [(&str, &str); 7] = [
        ("n't", "not"),
        ("'re", "are"),
        ("'ll", "will"),
        ("'ve", "have"),
        ("'m", "am"),
        ("'d", "would"),
        ("'s", "'s"),
    ];
    // A star by itself multiplies, and one beside a word is Markdown.
    let piece = if piece == "*" { piece } else { piece.trim_matches('*') };
    let text = piece.replace('’', "'").replace(HYPHENS, "-");
    let lower = text.to_lowercase();
    let contracted = |&(short, long): &(&str, &'static str)| {
        Some(vec![text.strip_suffix(short).filter(|front| !front.is_empty())?, long])
    };
    let spelled: Vec<&str> = match &*lower {
        "" => Vec::new(),
        "won't" => vec!["will", "not"],
        "can't" | "cannot" => vec!["can", "not"],
        "shan't" => vec!["shall", "not"],
        "dont" | "doesnt" | "didnt" | "isnt" | "arent" | "wasnt" | "werent" | "hasnt"
        | "havent" => {
            vec![&text[..text.len() - 2], "not"]
        }
        "[" => vec!["("],
        "]" => vec![")"],
        dash if dash == "--" || dash.parse().is_ok_and(is_long_dash) => vec![","],
        _ if lower.ends_with("s'") => vec![&text[..text.len() - 1], "'s"],
        _ => ENDINGS.iter().find_map(contracted).unwrap_or(vec![&text]),
    };
    let span = source.span_of(piece);
    words.extend(spelled.into_iter().map(|text| Word { span, ..Word::new(text) }));
}

fn opens_with_common_word(words: &[Word]) -> bool {
    let (first, next) = (&words[0], words.get(1));
    let takes_plural = |next: &Word| {
        next.among(&["are", "were", "have", "do"])
            || (verb::listed(&next.lower, Form::Plain).is_some()
                && verb::listed(&next.lower, Form::Past).is_none())
    };
    match &*first.text {
        "I" | "Will" | "May" => false,
        // In "A is a knight", it is a name.
        "A" => next.is_some_and(|next| {
            !classes::is_auxiliary(&next.lower)
                && !next.among(&[
                    "and", "or", "nor", "says", "said", "lies", "if", "only", "implies", "unless",
                    ",", "'s",
                ])
                && words.len() > 2
        }),
        text if text.chars().skip(1).any(char::is_uppercase) => false,
        _ => {
            classes::is_closed(&first.lower)
                || Class::any_has(
                    &[Class::Discourse, Class::Opener, Class::Mass, Class::Frequency],
                    &first.lower,
                )
                || noun::is_numeral(&first.lower)
                || (noun::singular(&first.lower).is_some() && next.is_some_and(takes_plural))
        }
    }
}

/// The words that bear on what a sentence claims, with each sign of comparison spelled out.
pub(in crate::english) fn claimed(words: &[Word]) -> Vec<Word> {
    const OPENINGS: [&str; 5] = ["we know that", "suppose that", "assume that", "now ,", "well ,"];
    const ASIDES: [&str; 6] =
        ["it is the case that", "it is true that", "of course", "in fact", "after all", "not only"];
    let (mut kept, mut at): (Vec<Word>, usize) = (Vec::new(), 0);
    while let Some(word) = words.get(at) {
        let length = |phrase: &&str| opening(&words[at..], phrase).map(<[Word]>::len);
        let is_denied = kept.last().is_some_and(|last| last.among(&["not"]));
        let ends_clause = words
            .get(at + 1)
            .is_none_or(|next| next.among(&[",", ";", "and", "but", "if", "then"]));
        let is_idle = (word.is(Class::Discourse) && !is_denied)
            || (kept.is_empty() && word.is(Class::Opener))
            || (ends_clause && word.among(&["too", "either", "instead"]) && !kept.is_empty());
        let opening = OPENINGS.iter().find_map(length).filter(|_| kept.is_empty());
        let Some(skipped) = opening.or(ASIDES.iter().find_map(length)).or(is_idle.then_some(1))
        else {
            kept.extend(spelled(word));
            at += 1;
            continue;
        };
        at += skipped;
        // The commas around an aside go with it.
        let has_comma = words.get(at).is_some_and(|next| next.among(&[","]));
        let follows_comma = kept.last().is_some_and(|last| last.among(&[","]));
        if follows_comma && (has_comma || at == words.len()) {
            kept.pop();
        }
        let follows_joint = kept.last().is_none_or(|last| last.among(&[";", "and", "but", "then"]));
        at += usize::from(has_comma && (follows_comma || follows_joint));
    }
    kept
}

/// "Is greater than" for `>`.
fn spelled(word: &Word) -> Vec<Word> {
    let phrase = match &*word.text {
        "=" => "is equal to",
        "≠" | "!=" => "is not equal to",
        ">" => "is greater than",
        "<" => "is less than",
        "≥" | ">=" => "is not less than",
        "≤" | "<=" => "is not greater than",
        _ => return vec![word.clone()],
    };
    phrase.split(' ').map(|text| word.respelled(text)).collect()
}
