//! Bullets and list labels at the start of a line.

use crate::{
    input::{Source, Span, is_bullet, is_dash},
    notation::binder,
};

/// What a line starts with, and the rest of it.
pub(super) struct Opening<'a> {
    /// A bullet that could also be a connective: a dash or a plus.
    pub doubtful_bullet: Option<Span>,
    pub label: Option<Label<'a>>,
    pub rest: Span,
}

#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    /// `3`, `b`, `iv` or `P2`, without its punctuation.
    pub text: &'a str,
    /// The label with its punctuation and all that follows, for when it turns out to be a formula.
    pub line: Span,
    /// Whether it could be an atom, as in `p. q.`
    pub could_be_premise: bool,
}

impl Label<'_> {
    /// Where `text` stands.
    pub fn span(self, source: &Source<'_>) -> Span {
        let start =
            self.line.start as usize + usize::from(!source.slice(self.line).starts_with(self.text));
        Span::new(start, start + self.text.len())
    }
}

pub(super) fn opening<'a>(source: &Source<'a>, line: Span) -> Opening<'a> {
    let (first_bullet, line) = bullet(source, line);
    let Some((label, rest)) = label(source, line) else {
        return Opening { doubtful_bullet: first_bullet, label: None, rest: line };
    };
    let (second_bullet, rest) = bullet(source, rest);
    // A dash that stands before a label cannot be a negation.
    Opening { doubtful_bullet: second_bullet, label: Some(label), rest }
}

pub(super) fn bullet(source: &Source<'_>, line: Span) -> (Option<Span>, Span) {
    let text = source.slice(line);
    let Some(rest) = after_bullet(text) else { return (None, line) };
    let end = line.end - rest.len() as u32;
    let is_doubtful = text.starts_with(|c| is_dash(c) || c == '+');
    (is_doubtful.then_some(Span { end, ..line }), source.trim(Span { start: end, ..line }))
}

/// What follows the bullet that a text starts with.
pub(crate) fn after_bullet(text: &str) -> Option<&str> {
    let c = text.chars().next()?;
    let rest = &text[c.len_utf8()..];
    let is_bullet = match c {
        // Word's second level of bullets.
        'o' => rest.starts_with('\t'),
        '−' => false,
        _ if c.is_ascii_alphanumeric() => false,
        _ if is_operator_or_bullet(c) => rest.starts_with([' ', '\t']),
        _ => is_bullet(c),
    };
    is_bullet.then_some(rest)
}

fn is_operator_or_bullet(c: char) -> bool {
    is_dash(c) || "+*>".contains(c)
}

/// What follows a label such as `3.`, `(b)` or `iv)` and a space. Unlike a bare number, that is no arithmetic.
pub(crate) fn after_punctuated_label(source: &Source<'_>, line: Span) -> Option<Span> {
    let (_, rest) = label(source, line)?;
    let written = source.slice(Span { end: rest.start, ..line });
    (written.trim_end().ends_with(['.', ')']) && written.ends_with([' ', '\t'])).then_some(rest)
}

fn label<'a>(source: &Source<'a>, line: Span) -> Option<(Label<'a>, Span)> {
    let whole = source.slice(line);
    let inside = whole.strip_prefix(['(', '[']);
    let start = inside.unwrap_or(whole);
    let is_number = start.starts_with(|c: char| c.is_ascii_digit());
    let mut rest = start.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    // `2.3.1`
    while is_number
        && let Some(more) =
            rest.strip_prefix('.').filter(|more| more.starts_with(|c: char| c.is_ascii_digit()))
    {
        rest = more.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    }
    let text = &start[..start.len() - rest.len()];

    // A cell of a table, such as `P1` before a tab.
    let is_cell = (numbers_a_premise(text) || text == "C")
        && (rest.trim_start_matches(' ').starts_with('\t') || rest.starts_with(" - "));
    let after = match (rest.chars().next()?, inside) {
        (')' | ']', Some(_)) | ('.' | ')', None) => rest[1..].trim_start_matches(['.', ')', ':']),
        (':' | '-', None) if is_number => &rest[1..],
        (' ' | '\t', None) if is_number || is_cell => rest,
        _ => return None,
    };
    let digits_end = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let shaped = match text.as_bytes() {
        [] => false,
        [b'0'..=b'9', ..] => text.bytes().filter(u8::is_ascii_alphabetic).count() <= 1,
        _ => {
            digits_end(&text[1..])
                || (text.len() <= 4 && text.chars().all(|c| "ivxIVX".contains(c)))
        }
    };
    let spaced = after.starts_with([' ', '\t'])
        || (is_number && !rest.starts_with('-'))
        || (rest.starts_with(')') && inside.is_none());
    let stands_alone =
        after.is_empty() && (!is_number || rest.starts_with(')')) && inside.is_some();
    let could_be_premise = is_cell || (!is_number && rest.starts_with('.'));
    let remainder = source.trim(Span { start: line.end - after.len() as u32, ..line });
    // `2 + 2 = 4` is no premise 2 with a bullet.
    let operand = rest.trim_start().strip_prefix(is_operator_or_bullet);
    let is_sum = is_number
        && operand.is_some_and(|operand| {
            !rest.trim_start().starts_with(is_dash)
                || operand.trim_start().starts_with(|c: char| c.is_ascii_digit())
        });
    let is_quantifier = whole.starts_with('(') && binder::binds(text, after.trim_start());
    (shaped && spaced && !stands_alone && !is_sum && !is_quantifier)
        .then_some((Label { text, line, could_be_premise }, remainder))
}

/// Whether `label` comes after `previous` in a lettered list.
pub(super) fn follows(previous: &str, label: &str) -> bool {
    match (previous.as_bytes(), label.as_bytes()) {
        (b"i", b"ii") | (b"I", b"II") | (b"iv", b"v") | (b"IV", b"V") => true,
        (&[before], &[letter]) => before + 1 == letter,
        _ => false,
    }
}

/// Whether one of the next lines has the label that comes after this one.
pub(super) fn is_continued(source: &Source<'_>, label: Label<'_>) -> bool {
    const NEARBY: usize = 20;
    let rest = Source::new(&source.text[label.line.end as usize..]);
    let mut labels =
        rest.lines().take(NEARBY).filter_map(|line| opening(&rest, rest.trim(line)).label);
    labels.next().is_some_and(|next| follows(label.text, next.text))
}

/// Whether a name is what people number their premises with: `P1`, `H2`.
pub(super) fn numbers_a_premise(name: &str) -> bool {
    let number = name.strip_prefix(['P', 'H']).map(|rest| rest.trim_start_matches('_'));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

/// The first letters and digits of a line, after any bullet, bracket or emphasis.
pub(super) fn first_word<'a>(source: &Source<'a>, line: Span) -> &'a str {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let text = source.slice(line).trim_start_matches(|c: char| !c.is_alphanumeric());
    text.split(|c| !is_in_word(c)).next().unwrap_or_default().trim_end_matches('_')
}
