//! Terms. They are read as names with arguments first, since what a name is depends on what follows its bracket.

use std::{borrow::Cow, fmt};

use tollens_encodings::descend;

use super::Parser;
use crate::{
    formula::{Role, Term},
    input::{Diagnostic, Span, prose::quoted},
    notation::{
        arithmetic,
        compact::{self, Compact},
        name,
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

/// What starts with a name, before it is known what the names in it are.
pub(super) enum Written<'a> {
    /// The two sides, and the sign between them.
    Identity([Application<'a>; 2], Span),
    /// With any terms that follow its bracket, as the `m` of `Lg(x)m` does.
    Predication(Application<'a>, Vec<Application<'a>>),
}

impl Application<'_> {
    /// Reads a name such as `Lmg`, and its `tails`, as a predicate and a term for each other letter.
    pub fn spelled_out(self, tails: Vec<Self>) -> Self {
        let Some(Compact { predicate, terms }) = Compact::of(&self.name) else { return self };
        let mut arguments = Self::of_letters(&terms, self.span, self.arguments);
        for Self { name, span, arguments: own } in tails {
            arguments.extend(Self::of_letters(&compact::letters(&name), span, own));
        }
        Self { name: predicate.to_owned().into(), span: self.span, arguments }
    }

    /// The `arguments` in any bracket go to the last letter.
    fn of_letters(letters: &[&str], span: Span, arguments: Vec<Self>) -> Vec<Self> {
        let term =
            |&letter: &&str| Self { name: letter.to_owned().into(), span, arguments: Vec::new() };
        let mut terms: Vec<Self> = letters.iter().map(term).collect();
        if let Some(last) = terms.last_mut() {
            last.arguments = arguments;
        }
        terms
    }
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
    /// The rest of `P(a, f(x))`, of `Lg(x)m` or of `f(a) = b`, after the name at its start.
    pub(super) fn written(
        &mut self,
        name: Cow<'a, str>,
        span: Span,
    ) -> Result<Written<'a>, Diagnostic> {
        let first = self.application(name, span)?;
        if self.peek() == Some(Kind::Equals) {
            let sign = self.advance();
            self.allow(sign, "identity", FOR_IFF)?;
            return Ok(Written::Identity([first, self.expect_application()?], sign));
        }
        let mut tails = Vec::new();
        while self.context.takes_quantifiers
            && compact::is_tail(self.source, self.tokens, self.at)
            && Compact::of(&first.name).is_some()
        {
            tails.push(self.expect_application()?);
        }
        Ok(Written::Predication(first, tails))
    }

    /// The name just read, with any arguments that follow it.
    fn application(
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
    fn expect_application(&mut self) -> Result<Application<'a>, Diagnostic> {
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
    pub(super) fn term(&mut self, written: &Application<'_>) -> Result<Term, Diagnostic> {
        let Application { ref name, span, ref arguments } = *written;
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
        for argument in arguments {
            self.count_operand(argument.span)?;
            terms.push(descend(|| self.term(argument))?);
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
