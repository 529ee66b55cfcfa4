//! A sentence as words, with contractions written out.

use std::rc::Rc;

use super::{
    connective,
    lexicon::{self, Class},
    tree::Tree,
    verb::{Form, Verbs},
};
use crate::input::{Source, Span, is_dash};

/// What a word does for the logic of its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    If,
    Then,
    OnlyIf,
    Iff,
    Unless,
    Implies,
    Otherwise,
    And,
    But,
    Or,
    Nor,
    Both,
    Either,
    Neither,
    ButNotBoth,
    /// It makes a conditional hold both ways.
    NotOtherwise,
    /// It adds nothing to "or".
    OrBoth,
    /// "It is not the case that".
    Denial,
    /// "Although" and "since", which assert both of their clauses.
    Although,
    /// What no truth table can express.
    Unsupported,
    Comma,
    Semicolon,
    Colon,
    Open,
    Close,
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: Rc<str>,
    pub lower: Rc<str>,
    pub span: Span,
    pub role: Option<Role>,
    /// What it stands for, if it is a whole bracketed sentence.
    pub group: Option<Rc<Tree>>,
}

impl Word {
    /// A word that the text does not have.
    pub fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            lower: text.to_lowercase().into(),
            span: Span::default(),
            role: None,
            group: None,
        }
    }

    pub fn respelled(&self, text: &str) -> Self {
        Self { span: self.span, ..Self::new(text) }
    }

    pub fn is(&self, class: Class) -> bool {
        // The capital in "Will", "May" and "plan A" makes a name.
        let is_name =
            self.is_capitalised() && (lexicon::is(&self.lower, Class::Modal) || &*self.text == "A");
        !is_name && lexicon::is(&self.lower, class)
    }

    pub fn is_auxiliary(&self) -> bool {
        lexicon::is_auxiliary(&self.lower) && !self.is_capitalised()
    }

    pub fn among(&self, words: &[&str]) -> bool {
        words.contains(&&*self.lower)
    }

    pub fn is_capitalised(&self) -> bool {
        self.text.starts_with(char::is_uppercase)
    }

    pub fn is_name(&self) -> bool {
        self.is_capitalised() && &*self.text != "I"
    }

    pub fn has(&self, roles: &[Role]) -> bool {
        self.role.is_some_and(|role| roles.contains(&role))
    }
}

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

pub(super) fn text(words: &[Word]) -> String {
    let mut text = String::new();
    for (at, word) in words.iter().enumerate() {
        let joins = at == 0
            || word.among(&[",", ";", ":", ")"])
            || words[at - 1].among(&["("])
            || (&*word.text == "not" && &*words[at - 1].text == "can");
        text.extend([if joins { "" } else { " " }, &word.text]);
    }
    text
}

pub(super) fn of(sentence: &str) -> Vec<Word> {
    let words = words(&Source::new(sentence), Span::new(0, sentence.len()));
    words.into_iter().map(|word| Word { span: Span::default(), ..word }).collect()
}
