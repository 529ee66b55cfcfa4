//! A line of a cryptarithm as tokens.

use unicode_normalization::char::is_combining_mark;

use crate::input::{Diagnostic, Source, Span, is_dash, is_quote, prose::quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Letters and digits.
    Word,
    /// `²` and the like.
    Superscript,
    /// One of `+ - * / ^ = ; ( ) [ ]`.
    Symbol(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Span,
}

impl Token {
    pub fn ends_operand(self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Superscript | Kind::Symbol(')' | ']'))
    }
}

pub(super) const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[rustfmt::skip]
const SPELLINGS: [(&str, char); 8] = [
    ("==", '='), ("**", '^'), ("&&", ';'), ("\\times", '*'), ("\\cdot", '*'), ("\\div", '/'), ("\\\\", ';'), ("=>", '?'),
];

pub(super) fn scan(source: &Source<'_>, line: Span) -> Result<Vec<Token>, Diagnostic> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = source.slice(line).trim_end_matches(['.', '?', ',', ' ', '\t']);
    let end = line.start as usize + rest.len();
    // The `x` of `ABxC`, where no other letter is small.
    let x_multiplies =
        rest.contains(char::is_uppercase) && rest.chars().all(|c| c == 'x' || !c.is_lowercase());
    let is_in_word = |c: char| is_letter_or_digit(c) && !(x_multiplies && c == 'x');
    while let Some(c) = rest.chars().next() {
        let run =
            |wanted: &dyn Fn(char) -> bool| rest.len() - rest.trim_start_matches(wanted).len();
        let spelling = SPELLINGS.iter().find(|(spelling, _)| rest.starts_with(spelling));
        let (kind, length) = match (c, spelling) {
            (_, Some(&(spelling, symbol))) => (Some(Kind::Symbol(symbol)), spelling.len()),
            (c, _) if is_quote(c) || " \t'‘’`$".contains(c) => (None, c.len_utf8()),
            _ if SUPERSCRIPTS.contains(c) => {
                (Some(Kind::Superscript), run(&|c| SUPERSCRIPTS.contains(c)))
            }
            _ if is_in_word(c) => (Some(Kind::Word), run(&is_in_word)),
            _ => (Some(Kind::Symbol(symbol(c))), c.len_utf8()),
        };
        let span = Span::new(end - rest.len(), end - rest.len() + length);
        if kind == Some(Kind::Symbol('?')) {
            let error =
                source.error(span, format!("unknown symbol {}", quoted(source.slice(span))));
            return Err(
                error.hint("the operators are `+ - * / ^` and `=`, and `;` joins equations")
            );
        }
        tokens.extend(kind.map(|kind| Token { kind, span }));
        rest = &rest[length..];
    }
    Ok(tokens)
}

/// Whether a word of a line is one operator of arithmetic, in any spelling.
pub(super) fn is_operator(word: &str) -> bool {
    let spelled =
        SPELLINGS.iter().find(|(spelling, _)| *spelling == word).map(|spelling| spelling.1);
    spelled.or_else(|| word.parse().ok().map(symbol)).is_some_and(|symbol| "+-*/^".contains(symbol))
}

fn is_letter_or_digit(c: char) -> bool {
    (c.is_alphabetic() && c != 'ˆ') || c.is_ascii_digit() || is_combining_mark(c)
}

/// The plain form of a symbol, or `?`.
pub(super) fn symbol(c: char) -> char {
    match c {
        '+' | '*' | '/' | '^' | '=' | ';' | '(' | ')' | '[' | ']' => c,
        '➕' => '+',
        ',' => ';',
        'x' | '×' | '·' | '⋅' | '∙' | '∗' | '✕' | '✖' | '⨯' => '*',
        '÷' | ':' | '∕' | '⁄' => '/',
        '↑' | 'ˆ' => '^',
        '{' => '(',
        '}' => ')',
        _ if is_dash(c) => '-',
        _ => '?',
    }
}
