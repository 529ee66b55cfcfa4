//! Tokens, and what can be told from a run of them without parsing it.

use crate::{
    formula::Bound,
    input::{Source, Span, is_dash},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Name,
    Number,
    Constant(bool),
    Not,
    Prime,
    Binary(Operator),
    Count(Bound),
    /// The name of a connective before its operands, as in `And(p, q)`.
    Call(Operator),
    If,
    Then,
    Open(Bracket),
    Close(Bracket),
    Comma,
    Stop,
    Therefore,
    Slash,
    DoubleSlash,
    Colon,
    Equals,
    Quantifier(Binder),
    /// A name that a quantifier binds, where it does so.
    Variable,
    /// The dot after a quantifier's variables.
    Reach,
    /// A character or LaTeX command that means nothing in a formula.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binder {
    All,
    Some,
    /// `∃!`
    Unique,
}

/// A binary operator as it is written. The last four stand for other connectives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    And,
    Or,
    Xor,
    Implies,
    Iff,
    ImpliedBy,
    Nand,
    Nor,
    /// Python's `>>`, which means `->` but binds more tightly than `&`.
    Shift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bracket {
    Round,
    Square,
    Curly,
}

impl Bracket {
    pub fn closer(self) -> char {
        [')', ']', '}'][self as usize]
    }
}

impl Kind {
    pub fn starts_formula(self) -> bool {
        use Kind::{Call, Constant, Count, If, Name, Not, Number, Open, Quantifier};
        matches!(
            self,
            Name | Number | Constant(_) | Not | Count(_) | Call(_) | If | Open(_) | Quantifier(_)
        )
    }

    pub fn ends_formula(self) -> bool {
        matches!(self, Self::Name | Self::Number | Self::Constant(_) | Self::Close(_) | Self::Prime)
    }

    pub fn marks_conclusion(self) -> bool {
        matches!(self, Self::Therefore | Self::Slash | Self::DoubleSlash)
    }
}

/// Whether the tokens hold a symbol that belongs to logic and not to prose.
pub(crate) fn has_symbol(source: &Source<'_>, tokens: &[Token]) -> bool {
    tokens.iter().any(|token| {
        let text = source.slice(token.span);
        let is_prose = text.starts_with(char::is_alphabetic)
            || text.parse().is_ok_and(|c: char| "!*+>.^·•".contains(c) || is_dash(c));
        matches!(token.kind, Kind::Quantifier(_) | Kind::Call(_))
            || (!is_prose && matches!(token.kind, Kind::Not | Kind::Binary(_) | Kind::Therefore))
    })
}

/// Whether a bracket of arguments follows `tokens[at]`. Text that is copied from a PDF often has `P (x)`.
pub(crate) fn has_arguments(source: &Source<'_>, tokens: &[Token], at: usize) -> bool {
    let [name, open, rest @ ..] = &tokens[at..] else { return false };
    let is_letter = |token: &Token| token.kind == Kind::Name && source.slice(token.span).len() == 1;
    let is_spaced = || {
        source.slice(Span { start: name.span.end, end: open.span.start }) == " "
            && is_letter(name)
            && matches!(rest, [first, Token { kind: Kind::Comma | Kind::Close(_) | Kind::Open(_), .. }, ..] if is_letter(first))
    };
    (name.kind, open.kind) == (Kind::Name, Kind::Open(Bracket::Round))
        && (name.span.end == open.span.start || is_spaced())
}

/// The operator that the tokens start with, given that a formula has just ended. There the
/// letters that look like `∨` and `∧` are those connectives.
pub(crate) fn operator(source: &Source<'_>, token: Token) -> Option<Operator> {
    match token.kind {
        Kind::Binary(operator) => Some(operator),
        Kind::If => Some(Operator::ImpliedBy),
        Kind::Name => letter_operator(source.slice(token.span)),
        _ => None,
    }
}

pub(super) fn letter_operator(name: &str) -> Option<Operator> {
    match name {
        "v" | "V" | "ν" => Some(Operator::Or),
        "Λ" | "ʌ" => Some(Operator::And),
        _ => None,
    }
}

/// Each token, with the number of brackets that are open after it.
pub(crate) fn with_depths(tokens: &[Token]) -> impl Iterator<Item = (Token, isize)> {
    tokens.iter().scan(0, |depth, &token| {
        *depth += isize::from(matches!(token.kind, Kind::Open(_)))
            - isize::from(matches!(token.kind, Kind::Close(_)));
        Some((token, *depth))
    })
}

/// Whether the tokens go on from a formula before them, as `-> q` and `v q` do.
pub(crate) fn continues(source: &Source<'_>, tokens: &[Token]) -> bool {
    match tokens {
        [Token { kind: Kind::Binary(_) | Kind::Close(_) | Kind::Then, .. }, ..] => true,
        [first @ Token { kind: Kind::Name, .. }, second, rest @ ..] => {
            // In `v v w` the first `v` is an atom.
            let second_is_operator = operator(source, *second).is_some() && !rest.is_empty();
            operator(source, *first).is_some()
                && second.kind.starts_formula()
                && !second_is_operator
        }
        _ => false,
    }
}
