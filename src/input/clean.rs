//! Undoes what word processors, web pages and phones do to typed text.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, char::decompose_compatible};

/// The text as it looks: one kind of line ending and of space, nothing invisible, full-width and
/// mathematical letters as plain ones, and accents composed. Every line keeps its number.
///
/// Control characters become their pictures (`␛`), so that no reader passes one to a terminal.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    // A fold, unlike `all`, has no early exit and so is vectorised.
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
    if text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return text.into();
    }
    // DOS ended a file with Ctrl-Z.
    let text = unify_line_endings(text.trim_end_matches('\x1a'));
    let mut cleaned = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            // A colour code, from text that was copied out of a terminal.
            '\x1b' if after_colour_code(chars.as_str()).is_some() => {
                chars = after_colour_code(chars.as_str()).unwrap_or_default().chars();
            }
            // This joiner shows in an emoji.
            '\u{200d}' if cleaned.ends_with(|c| ('\u{1f300}'..='\u{1faff}').contains(&c)) => {
                cleaned.push(c)
            }
            '\n' | '\t' | ' '..='~' => cleaned.push(c),
            '\x0b' | '\u{85}' | '\u{2028}' | '\u{2029}' => cleaned.push('\n'),
            _ if c.is_whitespace() => cleaned.push(' '),
            _ if is_invisible(c) => {}
            _ if c.is_control() => {
                let picture = char::from_u32(0x2400 + u32::from(c)).filter(|_| c < ' ');
                cleaned.push(picture.unwrap_or(char::REPLACEMENT_CHARACTER));
            }
            '\u{ff01}'..='\u{ff5e}' | '\u{ffe2}' | '\u{1d400}'..='\u{1d7ff}' | 'ℎ' => {
                decompose_compatible(c, |plain| cleaned.push(plain));
            }
            _ => cleaned.push(c),
        }
    }
    if cleaned.is_ascii() { cleaned.into() } else { cleaned.nfc().collect() }
}

/// The same, with spaces for its line endings.
pub(crate) fn clean_line(text: &str) -> String {
    clean(text).replace('\n', " ")
}

/// Whether it is a bullet, and could be nothing else.
pub(crate) fn is_bullet(c: char) -> bool {
    "•◦‣⁃▪●○■·\u{f0b7}".contains(c)
}

/// Whether a horizontal rule can be drawn with it.
pub(crate) fn is_stroke(c: char) -> bool {
    is_dash(c) || "_=─━═‾¯*".contains(c)
}

/// Whether a line is a horizontal rule, such as `-----`.
pub(crate) fn is_rule(line: &str) -> bool {
    line.starts_with(is_stroke) && line.chars().all(|c| is_stroke(c) || c == ' ')
}

/// Double quotation marks, which open or close according to the language.
pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

/// Hyphens, dashes and minus signs, which editors swap for one another.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}')
}

pub(crate) fn unify_line_endings(text: &str) -> Cow<'_, str> {
    if !text.contains('\r') {
        return text.into();
    }
    // A Windows file that is converted a second time gets two carriage returns.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into()
}

fn after_colour_code(text: &str) -> Option<&str> {
    text.strip_prefix('[')?
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
        .strip_prefix(['m', 'K'])
}

fn is_invisible(c: char) -> bool {
    matches!(c,
        '\0' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{feff}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}')
}

#[cfg(test)]
mod tests {
    use super::clean;

    #[test]
    fn text_becomes_what_it_looks_like() {
        assert_eq!(clean("a\r\nb\rc\r\r\nd\u{2028}e\x1a"), "a\nb\nc\nd\ne");
        assert_eq!(clean("\u{feff}（𝑝\u{a0}-\u{200b}>\u{2009}ℎ）"), "(p -> h)");
        assert_eq!(clean("fri\u{301}a p₁"), "fría p₁");
        assert_eq!(clean("\x1b[1;31mp\x1b[m\0 \x1b[2J"), "p ␛[2J");
    }
}
