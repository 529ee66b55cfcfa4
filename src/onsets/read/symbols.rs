//! The ways in which cubes and cards are written.

use crate::{
    input::{Diagnostic, Mention, Source, Span, advice, clean, is_dash, prose::quoted},
    onsets::{Card, Cube},
};

/// Other ways to write each cube than its own symbol and its name.
const SPELLINGS: [(Cube, &[&str]); 12] = [
    (Cube::Blue, &["b"]),
    (Cube::Red, &["r"]),
    (Cube::Green, &["g"]),
    (Cube::Orange, &["o"]),
    (Cube::Universe, &["v", "∇", "▽", "all"]),
    (Cube::Empty, &["△", "∅", "∆", "Δ", "Λ", "Ø", "ø", "⌀", "ˆ", "{}", "null", "none"]),
    (Cube::Union, &["U", "∪", "⋃"]),
    (Cube::Intersection, &["N", "∩", "⋂", "intersect"]),
    (Cube::Difference, &["\\", "∖", "minus"]),
    (Cube::Complement, &["’", "‘", "′", "´", "`", "ʼ", "ᶜ", "prime"]),
    (Cube::Equals, &["equal"]),
    (Cube::Subset, &["C", "⊆", "⊂", "⫅"]),
];

const CUBES: &str = "the cubes are B R G O V ^ u n - ' = c";

fn cube_named(text: &str) -> Option<Cube> {
    let is_symbol = |cube: Cube| text.chars().eq([cube.symbol()]);
    let is_word = |word: &str| word.len() > 1 && word.eq_ignore_ascii_case(text);
    let found = SPELLINGS.iter().find(|(cube, others)| {
        is_symbol(*cube)
            || others.iter().any(|&other| other == text || is_word(other))
            || text.len() > 2 && is_word(&cube.name())
    });
    let dash =
        || text.strip_prefix(is_dash).filter(|rest| rest.is_empty()).map(|_| Cube::Difference);
    found.map(|(cube, _)| *cube).or_else(dash)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Cube(Cube),
    Open,
    Close,
    Other(char),
}

/// The tokens of a span. A word is a cube's name, or else cubes side by side.
pub(super) fn tokens(source: &Source<'_>, span: Span) -> impl Iterator<Item = (Token, Span)> {
    let (mut at, mut word_end) = (span.start as usize, 0);
    std::iter::from_fn(move || {
        let rest = source.text[at..span.end as usize].trim_start();
        let (start, first) = (span.end as usize - rest.len(), rest.chars().next()?);
        let mut whole = if rest.starts_with("{}") { "{}" } else { "" };
        if start >= word_end && first.is_ascii_alphabetic() {
            whole = rest.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
            word_end = start + whole.len();
        }
        let text = if cube_named(whole).is_some() { whole } else { &rest[..first.len_utf8()] };
        at = start + text.len();
        let other = match first {
            '(' | '[' | '{' => Token::Open,
            ')' | ']' | '}' => Token::Close,
            other => Token::Other(other),
        };
        Some((cube_named(text).map_or(other, Token::Cube), Span::new(start, at)))
    })
}

pub(super) fn unknown_cube(source: &Source<'_>, span: Span) -> Diagnostic {
    let span = word_around(source, span);
    let text = source.slice(span);
    let hint = match &*text.to_lowercase() {
        "y" | "yellow" => "the fourth colour here is O, for orange",
        "0" => "write the letter O for orange, or ^ for the empty set",
        "~" | "¬" | "!" | "not" => "write a complement after its set, as in R'",
        "\"" | "”" | "″" => "write two complements as two apostrophes",
        "&" | "∧" | "and" => "write n for an intersection",
        "|" | "∨" | "+" => "write u for a union",
        "⊇" | "⊃" => "swap the two sides, and write c",
        _ => CUBES,
    };
    source.error(span, format!("{} is not a cube", quoted(text))).hint(hint)
}

fn word_around(source: &Source<'_>, span: Span) -> Span {
    let is_letter = |c: char| c.is_alphanumeric();
    if !source.slice(span).starts_with(char::is_alphabetic) {
        return span;
    }
    let start = source.text[..span.start as usize].trim_end_matches(is_letter).len();
    let rest = source.text[span.end as usize..].trim_start_matches(is_letter);
    Span::new(start, source.text.len() - rest.len())
}

/// Cubes with spaces, commas or nothing between them, such as `R R O u`.
pub(super) fn cubes(source: &Source<'_>, span: Span) -> Result<Vec<(Cube, Span)>, Diagnostic> {
    let is_cube = |(token, _): &(Token, Span)| !matches!(token, Token::Other(',' | ';'));
    let whole = source.slice(span).trim();
    if ["no", "No", "none", "None", "NONE", "null"].contains(&whole) {
        let error =
            source.error(span, format!("{} could mean no cubes, or name some", quoted(whole)));
        return Err(error.hint("write nothing for no cubes, and ^ for the empty set"));
    }
    let cube = |(token, span): (Token, Span)| match token {
        Token::Cube(cube) => Ok((cube, span)),
        _ => Err(unknown_cube(source, span)),
    };
    tokens(source, span).filter(is_cube).map(cube).collect()
}

/// One card, such as `BR`.
pub(super) fn card(text: &str) -> Result<Card, Diagnostic> {
    let hint = "a card is one or more of the letters B, R, G and O, such as BR";
    let error =
        |what: String| Diagnostic::new(format!("the card {} {what}", quoted(text))).hint(hint);
    let mut colours = Vec::new();
    for (token, span) in tokens(&Source::new(text), Span::new(0, text.len())) {
        let written = quoted(&text[span.range()]);
        match token {
            Token::Cube(cube) if colours.contains(&cube) => {
                return Err(error(format!("has {written} twice")));
            }
            Token::Cube(cube) if Cube::COLOURS.contains(&cube) => colours.push(cube),
            _ => return Err(error(format!("has {written}, which is not a colour"))),
        }
    }
    if colours.is_empty() { Err(error("has no colours".into())) } else { Ok(Card::of(colours)) }
}

pub(super) fn add_card(cards: &mut Vec<Card>, text: &str) -> Result<(), Diagnostic> {
    let card = card(text)?;
    if cards.contains(&card) {
        let error = Diagnostic::new(format!("the card `{card}` is there twice"));
        return Err(error.hint("the deck has one card for each set of colours"));
    }
    cards.push(card);
    Ok(())
}

pub(super) fn card_count(text: &str) -> Option<usize> {
    clean(text).trim().parse().ok()
}

/// Cards with spaces or commas between them.
pub(super) fn cards(text: &str) -> Result<Vec<Card>, Diagnostic> {
    let words = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let mut cards = Vec::new();
    words.filter(|word| !word.is_empty()).try_for_each(|word| add_card(&mut cards, word))?;
    Ok(cards)
}

pub(super) fn no_cards() -> Diagnostic {
    Diagnostic::new("the position has no cards").hint(advice![
        "list them under \"cards\" in the position, or give them as in ",
        Mention::setting("cards", "BR,G,BRO")
    ])
}
