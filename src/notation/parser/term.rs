//! Terms. They are read as names with arguments first, since what a name is depends on what follows its bracket.

use std::{borrow::Cow, fmt};

use tollens_encodings::descend;

use super::Parser;
use crate::{
    formula::{Role, Term},
    input::{Diagnostic, Span, prose::quoted},
    notation::{
        arithmetic, name,
        naming::FOR_IFF,
        token::{Bracket, Kind, Token},
    },
};

/// A name, and any arguments in a bracket after it. It may turn out to be a term, a predication or one atom.
pub(super) struct Application<'a> {
    pub name: Cow<'a, str>,
    /// Where the name stands.
    pub span: Span,
    pub arguments: Vec<Self>,
}

impl fmt::Display for Application<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.name)?;
        for (place, argument) in self.arguments.iter().enumerate() {
            out.write_str(if place == 0 { "(" } else { ", " })?;
            descend(|| argument.fmt(out))?;
        }
        if self.arguments.is_empty() { Ok(()) } else { out.write_str(")") }
    }
}

impl<'a> Parser<'a, '_> {
    /// The name just read, with any arguments that follow it.
    pub(super) fn application(
        &mut self,
        name: Cow<'a, str>,
        span: Span,
    ) -> Result<Application<'a>, Diagnostic> {
        if !self.has_arguments() {
            return Ok(Application { name, span, arguments: Vec::new() });
        }
        let open = self.advance();
        let arguments = self.bracketed(Bracket::Round, open, |parser| {
            let mut arguments = vec![descend(|| parser.expect_application())?];
            while parser.eat(Kind::Comma) {
                arguments.push(descend(|| parser.expect_application())?);
            }
            match parser.tokens.get(parser.at) {
                Some(next)
                    if matches!(next.kind, Kind::Binary(_) | Kind::Equals)
                        || next.kind.starts_formula() =>
                {
                    Err(parser.not_an_argument(span, next.span))
                }
                _ => Ok(arguments),
            }
        })?;
        Ok(Application { name, span, arguments })
    }

    /// The next name, with any arguments that follow it.
    pub(super) fn expect_application(&mut self) -> Result<Application<'a>, Diagnostic> {
        let before = self.tokens[self.at - 1];
        let next = self.tokens.get(self.at);
        if let Some(&Token { kind: Kind::Name | Kind::Number, span }) = next {
            self.at += 1;
            return self.application(name::canonical(self.source.slice(span)), span);
        }
        if let Some(error) = arithmetic::near(self.source, self.tokens, self.at) {
            return Err(error);
        }
        let found = next.map_or(String::new(), |token| {
            format!(", found {}", quoted(self.source.slice(token.span)))
        });
        let message =
            format!("expected a term after {}{found}", quoted(self.source.slice(before.span)));
        let hint = if before.kind == Kind::Equals {
            FOR_IFF
        } else {
            "a term names a thing, as `a`, `x` and `f(x)` do; between two formulas, put a connective"
        };
        Err(self
            .source
            .error(next.map_or(before.span.after(), |token| token.span), message)
            .hint(hint))
    }

    /// Declares the name as a function, a variable or a constant, and then those of its arguments.
    pub(super) fn term(
        &mut self,
        name: &str,
        span: Span,
        arguments: &[Application<'_>],
    ) -> Result<Term, Diagnostic> {
        if !arguments.is_empty() {
            let function = self.declare(name, span, Role::Function(arguments.len()))?;
            Ok(Term::Apply(function, self.terms(arguments)?.into()))
        } else if self.context.is_variable(name) {
            self.declare(name, span, Role::Variable).map(Term::Variable)
        } else {
            self.declare(name, span, Role::CONSTANT).map(Term::constant)
        }
    }

    pub(super) fn terms(&mut self, arguments: &[Application<'_>]) -> Result<Vec<Term>, Diagnostic> {
        let mut terms = Vec::with_capacity(arguments.len());
        for Application { name, span, arguments } in arguments {
            self.count_operand(*span)?;
            terms.push(descend(|| self.term(name, *span, arguments))?);
        }
        Ok(terms)
    }

    fn not_an_argument(&self, name: Span, found: Span) -> Diagnostic {
        let (name, text) = (quoted(self.source.slice(name)), self.source.slice(found));
        if arithmetic::is_operator(text) {
            return arithmetic::refusal(self.source, found);
        }
        let hint = format!(
            "put commas between arguments; if the brackets hold a formula, put a connective after {name}"
        );
        self.source
            .error(
                found,
                format!(
                    "expected `,` or `)` among the arguments of {name}, found {}",
                    quoted(text)
                ),
            )
            .hint(hint)
    }
}
