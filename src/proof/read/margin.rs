//! What stands before a line's formula: its number, and the bars or spaces of its subproofs.

use crate::{
    document::after_bullet,
    input::{Diagnostic, Source, Span, comment::is_filler, is_stroke, number::split_digits},
    notation::{lexer, symbols, token::Kind},
};

/// `P1` and `L1` are line 1.
pub(super) const LINE_LETTERS: [char; 2] = ['P', 'L'];

const BARS: &str = "|│┃║¦├┌└∣";

#[derive(Clone, Copy)]
pub(super) struct Margin {
    pub number: Option<usize>,
    pub bars: usize,
    /// Where the formula starts, with a tab stop every four characters.
    pub column: usize,
    pub rest: Span,
}

pub(super) fn margin(source: &Source<'_>, line: Span) -> Margin {
    let whole = source.slice(line);
    let (mut rest, mut number, mut bars) = (whole.trim_start(), None, 0);
    loop {
        let is_turnstile = starts_with_turnstile(source, rest, number.is_some());
        if let Some(after) = rest.strip_prefix(|c| BARS.contains(c)).filter(|_| !is_turnstile) {
            (rest, bars) = (after.trim_start_matches(['─', '_']), bars + 1);
        } else if let Some((found, after)) = label(rest).filter(|_| number.is_none()) {
            (rest, number) = (after, Some(found));
        } else {
            break;
        }
        rest = rest.trim_start();
    }
    let advance = |column: usize, c: char| if c == '\t' { column / 4 * 4 + 4 } else { column + 1 };
    let column = whole[..whole.len() - rest.len()].chars().fold(0, advance);
    Margin { number, bars, column, rest: source.span_of(rest.trim_end()) }
}

/// After a number, or among other lines that have bars, `|−q` with a typeset dash is a bar and a negation.
fn starts_with_turnstile(source: &Source<'_>, text: &str, is_numbered: bool) -> bool {
    let Some((Kind::Therefore, length)) =
        text.starts_with('|').then(|| symbols::symbol(text)).flatten()
    else {
        return false;
    };
    let mut barred = source.text.lines().filter(|line| line.trim_start().starts_with('|'));
    text[..length].is_ascii()
        || (!is_numbered && text[length..].starts_with(' ') && barred.nth(1).is_none())
}

/// `3.`, `(3)`, `Step 3:`, `P3.`, `- 3.`, or `3` and a gap. Unlike the label of a premise, it is a number that
/// other lines cite, and cannot be taken for an atom. `P1)` is left to the argument, which may be restated above its proof.
fn label(text: &str) -> Option<(usize, &str)> {
    let text = after_bullet(text).map_or(text, str::trim_start);
    let word = text
        .split_at_checked(4)
        .filter(|(word, _)| ["step", "line"].iter().any(|known| word.eq_ignore_ascii_case(known)));
    let text = word.map_or(text, |(_, rest)| rest.trim_start()).trim_start_matches('"');
    let is_lettered = |rest: &&str| split_digits(rest).1.starts_with(". ");
    let text = text.strip_prefix(LINE_LETTERS).filter(is_lettered).unwrap_or(text);
    let inside = text.strip_prefix(['(', '[']);
    let (digits, after) = split_digits(inside.unwrap_or(text));
    let number = digits.parse().ok()?;
    let rest = after.trim_start_matches(['.', ')', ']', ':', '"']).trim_start_matches([',', ';']);
    let is_label = match inside {
        Some(_) => after.starts_with([')', ']']),
        None => {
            rest.len() < after.len()
                || rest.is_empty()
                || rest.starts_with(|c: char| c.is_whitespace() || BARS.contains(c))
        }
    };
    is_label.then_some((number, rest))
}

/// Whether the line is only strokes, such as the one under an assumption.
pub(super) fn is_ornament(text: &str) -> bool {
    text.trim() != "_|_"
        && text
            .chars()
            .all(|c| c.is_whitespace() || is_stroke(c) || BARS.contains(c) || "+:∎□■,;".contains(c))
}

/// The text with the borders of a Markdown table blanked, and any words after the rule. Every
/// character stays in its place.
pub(super) fn without_table(text: &str) -> String {
    let unframed = |line: &str| {
        let framed = line.trim();
        if !framed.starts_with('|') || !framed.ends_with('|') || framed.matches('|').count() < 4 {
            return line.to_owned();
        }
        let last_cell = framed.trim_end_matches('|').rsplit('|').next().unwrap_or_default();
        let has_citations = !last_cell.contains(char::is_alphabetic);
        let (mut borders, mut is_code, mut plain) = (0, false, String::new());
        for c in line.chars() {
            is_code ^= c == '`';
            match c {
                '|' if plain.ends_with('\\') => plain.replace_range(plain.len() - 1.., " |"),
                '|' if !is_code => {
                    borders += 1;
                    plain.push(' ');
                }
                _ if borders > 3 && !has_citations => plain.push(' '),
                _ => plain.push(c),
            }
        }
        plain
    };
    text.split('\n').map(unframed).collect::<Vec<_>>().join("\n")
}

/// Refuses a proof whose every line starts with a dash that could be a bullet. Where only some lines do, or other dashes
/// stand before formulas too, they are "not".
pub(super) fn refuse_dashed_list(source: &Source<'_>) -> Result<(), Diagnostic> {
    let lines = source.text.lines().map(str::trim);
    let items: Vec<&str> = lines.filter(|line| !is_filler(line) && !line.ends_with(':')).collect();
    let is_bulleted = |line: &&str| {
        line.strip_prefix("- ").is_some_and(|rest| {
            let tokens = lexer::tokens(source, source.span_of(rest));
            // Between numbers, a dash makes a range.
            !tokens
                .windows(2)
                .any(|pair| source.slice(pair[0].span) == "-" && pair[1].kind != Kind::Number)
                && margin(source, source.span_of(line)).number.is_none()
        })
    };
    if items.len() < 2 || !items.iter().all(is_bulleted) {
        return Ok(());
    }
    let error = source.error_at(&items[0][..1], "this `-` could be a bullet or a connective");
    Err(error.hint("write `~` for \"not\", and number the lines of a proof"))
}
