//! The names of atoms: where one ends, and which spellings are the same name.

use std::borrow::Cow;

use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::char::decompose_compatible;

use crate::formula::greek;

/// The length in bytes of the name that `text` starts with, or 0.
pub(crate) fn length(text: &str) -> usize {
    let mut rest = match (text.chars().next(), greek_command(text)) {
        (_, Some((_, rest))) => rest,
        (Some(first), _) if is_xid_start(first) => &text[first.len_utf8()..],
        _ => return 0,
    };
    loop {
        let before = rest.len();
        // Unicode allows a middle dot inside a name, but here it is "and".
        rest = rest.trim_start_matches(|c| (is_xid_continue(c) && c != '·') || is_subscript(c));
        if text[..text.len() - rest.len()].ends_with('_') {
            let index = rest
                .strip_prefix('{')
                .map(|inside| inside.trim_start_matches(|c: char| c.is_alphanumeric() || c == ','));
            rest = index.and_then(|after| after.strip_prefix('}')).unwrap_or(rest);
        }
        rest = rest.strip_prefix("\\_").unwrap_or(rest);
        if rest.len() == before || !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_') {
            return text.len() - rest.len();
        }
    }
}

/// The length of the indices that `text` starts with, such as `[1][2]` or `[1, red]`.
pub(crate) fn indices_length(text: &str) -> usize {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut rest = text;
    while let Some(inside) = rest.strip_prefix('[') {
        let after = inside.trim_start_matches(|c| is_plain(c) || c == ',' || c == ' ');
        let mut indices = inside[..inside.len() - after.len()].split(',').map(str::trim);
        match after.strip_prefix(']') {
            Some(after) if indices.all(|index| !index.is_empty() && !index.contains(' ')) => {
                rest = after
            }
            _ => break,
        }
    }
    text.len() - rest.len()
}

/// One spelling for each name: `p_{1}` and `p₁` are `p_1`, and `\phi` is `φ`.
pub(crate) fn canonical(written: &str) -> Cow<'_, str> {
    if written.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return written.into();
    }
    if let Some((stem, indices)) = written.split_once('[') {
        return format!("{}[{}", canonical(stem), indices.replace(' ', "")).into();
    }
    let (mut name, rest) =
        greek_command(written).map_or((String::new(), written), |(c, rest)| (c.into(), rest));
    let mut in_subscript = false;
    for c in rest.chars() {
        match c {
            '{' | '}' | '\\' => {}
            ',' => name.push('_'),
            'ϕ' => name.push('φ'),
            _ if is_subscript(c) => {
                name.extend((!in_subscript).then_some('_'));
                decompose_compatible(c, |plain| name.push(plain));
            }
            _ => name.push(c),
        }
        in_subscript = is_subscript(c);
    }
    name.into()
}

/// What is left of a name when the differences that are easily overlooked are taken away: case,
/// underscores, and Greek or Cyrillic letters that look like Latin ones.
pub(crate) fn skeleton(name: &str) -> Cow<'_, str> {
    const LOOKALIKES: &str = "АВСЕНКМОРТХаеорсхуΑΒΕΖΗΙΚΜΝΟΡΤΥΧο";
    const LATIN: &str = "abcehkmoptxaeopcxyabezhikmnoptyxo";
    if name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        return name.into();
    }
    let latin =
        |c| LOOKALIKES.chars().zip(LATIN.chars()).find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    // Later underscores keep indices apart, as in `x_1_10` and `x_11_0`.
    let stem = name.find(|c: char| c.is_ascii_digit()).unwrap_or(name.len());
    let letters = name
        .char_indices()
        .filter(|&(at, c)| c != '_' || at > stem)
        .map(|(_, c)| c)
        .map(|c| if c.is_ascii() { c } else { latin(c) });
    letters.flat_map(char::to_lowercase).collect()
}

/// Whether a name is a word, and not a letter or two with perhaps a number.
pub(crate) fn is_word(name: &str) -> bool {
    name.chars().filter(|c| c.is_alphabetic()).count() >= 3
}

/// The name of a LaTeX command and what follows it, given the text after its backslash.
pub(crate) fn split_command(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count())
}

fn greek_command(text: &str) -> Option<(char, &str)> {
    let (command, rest) = split_command(text.strip_prefix('\\')?);
    Some((greek::letter(command)?, rest))
}

fn is_subscript(c: char) -> bool {
    matches!(c, '₀'..='₉' | 'ₐ'..='ₜ' | 'ᵢ' | 'ⱼ')
}
