//! Arithmetic is not read. Its signs are connectives in some books, so it must be told from those.

use super::token::{Kind, Token};
use crate::input::{Diagnostic, Source, Span, is_dash};

/// Whether `tokens[at]` is the `>` of `x > 1` or of `x >= y`, and no arrow.
pub(crate) fn is_comparison(source: &Source<'_>, tokens: &[Token], at: usize) -> bool {
    if source.slice(tokens[at].span) != ">" {
        return false;
    }
    let is_minus = |token: &&Token| source.slice(token.span).starts_with(is_dash);
    let next = tokens[at + 1..].iter().take(2).find(|token| !is_minus(token)).map(|next| next.kind);
    tokens[at - 1].kind == Kind::Number || matches!(next, Some(Kind::Number | Kind::Equals))
}

/// Whether `tokens[at]` would be an operation on numbers if it stood between terms.
pub(crate) fn is_operation(source: &Source<'_>, tokens: &[Token], at: usize) -> bool {
    match source.slice(tokens[at].span) {
        "+" | "*" => true,
        "^" | "·" => tokens.get(at + 1).is_some_and(|next| next.kind == Kind::Number),
        _ => false,
    }
}

/// The error for a syntax error at `tokens[at]`, if that is a sign of arithmetic or a number beside one.
pub(crate) fn near(source: &Source<'_>, tokens: &[Token], at: usize) -> Option<Diagnostic> {
    let token = tokens.get(at)?;
    let is_sign = |token: &Token| {
        let text = source.slice(token.span);
        is_operator(text) || ["<", ">"].contains(&text)
    };
    let is_number = |token: &Token| token.kind == Kind::Number;
    let mut neighbours = tokens[..at].last().into_iter().chain(tokens.get(at + 1));
    let is_arithmetic = ["≤", "≥", "\\le", "\\leq", "\\ge", "\\geq"]
        .contains(&source.slice(token.span))
        || (is_sign(token) && neighbours.any(is_number))
        || (is_number(token) && neighbours.any(is_sign));
    is_arithmetic.then(|| refusal(source, token.span))
}

pub(super) fn is_operator(sign: &str) -> bool {
    sign.parse().is_ok_and(|c: char| "+*^/·×÷".contains(c) || is_dash(c))
}

pub(crate) fn refusal(source: &Source<'_>, span: Span) -> Diagnostic {
    source.error(span, "arithmetic is not read").hint(
        "give each comparison an atom, or use names, as in `Greater(x, plus(y, z))`; for the connectives write `->`, `|` and `&`",
    )
}
