//! The tokens of FlatZinc.

use crate::input::{Diagnostic, Source, Span, limits::MODEL_NUMBER, prose::quoted};

pub(super) const IS_IT_MINIZINC: &str = "this is read as FlatZinc; a model in MiniZinc must be in a file whose name ends in .mzn, or be compiled first";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Integer,
    Float,
    Text,
    Symbol,
    End,
}

/// Stands on one token.
pub(super) struct Lexer<'a> {
    pub source: &'a Source<'a>,
    pub kind: Kind,
    pub span: Span,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        let mut lexer = Self { source, kind: Kind::End, span: Span::default() };
        lexer.advance();
        lexer
    }

    pub fn text(&self) -> &'a str {
        self.source.slice(self.span)
    }

    /// Moves to the next token, and returns the place of the one that it leaves.
    pub fn advance(&mut self) -> Span {
        let mut rest = self.source.text[self.span.end as usize..].trim_start();
        while let Some(after) = after_comment(rest) {
            rest = after.trim_start();
        }
        let length;
        (self.kind, length) = token(rest);
        std::mem::replace(&mut self.span, self.source.span_of(&rest[..length]))
    }

    pub fn take(&mut self, text: &str) -> bool {
        let is_here = self.text() == text;
        if is_here {
            self.advance();
        }
        is_here
    }

    pub fn expect(&mut self, text: &str) -> Result<(), Diagnostic> {
        if self.take(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    pub fn word(&mut self) -> Result<(&'a str, Span), Diagnostic> {
        if self.kind == Kind::Word {
            Ok((self.text(), self.advance()))
        } else {
            Err(self.expected("a name"))
        }
    }

    pub fn integer(&mut self) -> Result<i64, Diagnostic> {
        match self.kind {
            Kind::Integer => {}
            Kind::Float => return Err(self.float(self.span)),
            _ => return Err(self.expected("a whole number")),
        }
        let (sign, digits) =
            self.text().strip_prefix('-').map_or((1, self.text()), |digits| (-1, digits));
        let (radix, digits) = match digits.split_at_checked(2) {
            Some(("0x", rest)) => (16, rest),
            Some(("0o", rest)) => (8, rest),
            _ => (10, digits),
        };
        if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
            return Err(self.expected("a whole number"));
        }
        let Some(size) =
            i64::from_str_radix(digits, radix).ok().filter(|&size| size <= MODEL_NUMBER)
        else {
            return Err(self
                .error("this number is past the limit of 2^62")
                .hint("use a coarser unit"));
        };
        self.advance();
        Ok(sign * size)
    }

    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.source.error(self.span, message)
    }

    pub fn expected(&self, what: &str) -> Diagnostic {
        if self.kind == Kind::End {
            let end = self.source.text.trim_end().len();
            let error = self
                .source
                .error(Span::new(end, end), format!("expected {what}, and the text ends"));
            return error.hint(
                "FlatZinc ends with a line such as `solve satisfy;`; check that the file is whole",
            );
        }
        self.error(format!("expected {what}, found {}", quoted(self.text()))).hint(IS_IT_MINIZINC)
    }

    pub fn float(&self, span: Span) -> Diagnostic {
        self.source
            .error(span, "floats are not supported")
            .hint("count in whole numbers of a small unit, such as cents")
    }
}

fn after_comment(text: &str) -> Option<&str> {
    match text.strip_prefix('%') {
        Some(comment) => Some(&comment[comment.find('\n').unwrap_or(comment.len())..]),
        None => Some(text.strip_prefix("/*")?.split_once("*/")?.1),
    }
}

/// The kind and the length of the token at the start.
fn token(text: &str) -> (Kind, usize) {
    let word_from = |start: usize| {
        text[start..]
            .find(|c: char| !c.is_alphanumeric() && c != '_')
            .map_or(text.len(), |length| start + length)
    };
    match text.as_bytes() {
        [] => (Kind::End, 0),
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
            let end = word_from(1);
            match text.as_bytes()[end..] {
                [b'.', b'0'..=b'9', ..] => (Kind::Float, word_from(end + 1)),
                _ if text[..end].contains(['e', 'E']) && !text[..end].contains('x') => {
                    (Kind::Float, end)
                }
                _ => (Kind::Integer, end),
            }
        }
        [b'"', rest @ ..] => {
            let mut is_escaped = false;
            let end = rest.iter().position(|&byte| {
                let is_end = byte == b'"' && !is_escaped;
                is_escaped = byte == b'\\' && !is_escaped;
                is_end
            });
            (Kind::Text, end.map_or(text.len(), |end| end + 2))
        }
        [b'.', b'.', ..] | [b':', b':', ..] => (Kind::Symbol, 2),
        _ if word_from(0) > 0 => (Kind::Word, word_from(0)),
        _ => (Kind::Symbol, text.chars().next().map_or(0, char::len_utf8)),
    }
}
