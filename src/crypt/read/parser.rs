//! Tokens to equations. `^` binds the tightest and groups to the right, as in mathematics.

use num_bigint::BigInt;
use rustc_hash::FxHashMap;
use unicode_normalization::char::is_combining_mark;

use super::lexer::{Kind, SUPERSCRIPTS, Token};
use crate::{
    crypt::{Cryptarithm, Equation, Expr, Piece, Place},
    input::{
        Diagnostic, Mention, Source, Span, advice,
        limits::{CRYPT_NESTING, MOST_LETTERS, WORD_LETTERS},
        prose::{grouped, quoted},
    },
};

type Parse = Result<Expr, Diagnostic>;

/// Reads tokens into a puzzle that so far has only its options.
pub(super) struct Parser<'a> {
    pub source: &'a Source<'a>,
    pub tokens: &'a [Token],
    pub puzzle: &'a mut Cryptarithm,
    pub folds_case: bool,
    pub at: usize,
    pub depth: usize,
    pub letters: FxHashMap<String, usize>,
}

impl Parser<'_> {
    pub fn equations(&mut self) -> Result<(), Diagnostic> {
        loop {
            let mut left = self.sum()?;
            if self.symbol() != Some('=') {
                return Err(self.expected("an operator or `=`"));
            }
            // `A = B = C` is two equations.
            while self.eat('=', " = ") {
                let right = self.sum()?;
                self.puzzle.equations.push(Equation([left, right.clone()]));
                left = right;
            }
            if self.at == self.tokens.len() {
                return Ok(());
            } else if !self.eat(';', "; ") {
                return Err(self.expected("an operator"));
            }
        }
    }

    fn symbol(&self) -> Option<char> {
        if let Kind::Symbol(symbol) = self.tokens.get(self.at)?.kind { Some(symbol) } else { None }
    }

    fn eat(&mut self, symbol: char, printed: &str) -> bool {
        let found = self.symbol() == Some(symbol);
        if found {
            self.at += 1;
            self.puzzle.text.push(Piece::Text(printed.to_owned()));
        }
        found
    }

    /// Operands with `plain` or `inverse` operators between them.
    fn chain(
        &mut self,
        [plain, inverse]: [char; 2],
        operand: fn(&mut Self) -> Parse,
        join: fn(Vec<(Expr, bool)>) -> Expr,
    ) -> Parse {
        let mut parts = vec![(operand(self)?, false)];
        while let Some(operator) = [plain, inverse]
            .into_iter()
            .find(|&operator| self.eat(operator, &format!(" {operator} ")))
        {
            parts.push((operand(self)?, operator == inverse));
        }
        Ok(if parts.len() == 1 { parts.remove(0).0 } else { join(parts) })
    }

    fn sum(&mut self) -> Parse {
        self.chain(
            ['+', '-'],
            |parser| parser.chain(['*', '/'], Self::factor, Expr::Product),
            Expr::Sum,
        )
    }

    fn factor(&mut self) -> Parse {
        self.depth += 1;
        if self.depth > CRYPT_NESTING + 1 {
            let error = self.source.error(
                self.tokens[self.at - 1].span,
                format!("the puzzle is nested deeper than the limit of {CRYPT_NESTING} levels"),
            );
            return Err(error.hint("a chain of `+` or `*` needs no brackets"));
        }
        let factor = if self.eat('-', "-") {
            Expr::Sum(vec![(self.factor()?, true)])
        } else if self.eat('+', "") {
            self.factor()?
        } else {
            let raised = self.operand()?;
            match self.exponent()? {
                Some(exponent) => Expr::Power(Box::new([raised, exponent])),
                None => raised,
            }
        };
        self.depth -= 1;
        Ok(factor)
    }

    fn exponent(&mut self) -> Result<Option<Expr>, Diagnostic> {
        let Some(&Token { kind: Kind::Superscript, span }) = self.tokens.get(self.at) else {
            return self.eat('^', "^").then(|| self.factor()).transpose();
        };
        self.at += 1;
        let digit = |c| SUPERSCRIPTS.chars().zip('0'..).find(|pair| pair.0 == c).map(|pair| pair.1);
        self.puzzle.text.push(Piece::Text("^".into()));
        self.word(&self.source.slice(span).chars().filter_map(digit).collect::<String>(), span)
            .map(Some)
    }

    fn operand(&mut self) -> Parse {
        if let Some(&Token { kind: Kind::Word, span }) = self.tokens.get(self.at) {
            self.at += 1;
            return self.word(&self.source.slice(span).replace([' ', '\t'], ""), span);
        }
        let Some((_, closer)) =
            [('(', ')'), ('[', ']')].into_iter().find(|&(opener, _)| self.eat(opener, "("))
        else {
            return Err(self.expected("a word or a number"));
        };
        let inside = self.sum()?;
        if self.eat(closer, ")") {
            Ok(inside)
        } else {
            Err(self.expected(&format!("an operator or `{closer}`")))
        }
    }

    fn word(&mut self, text: &str, span: Span) -> Parse {
        let base = self.puzzle.base;
        if text.chars().count() > WORD_LETTERS {
            let error = self.source.error(
                span,
                format!("this word is longer than the limit of {} letters", grouped(WORD_LETTERS)),
            );
            return Err(error.hint("is an operator missing?"));
        }
        if let Ok(number) = text.parse::<BigInt>() {
            const NOTE: &str =
                "whole numbers were read in base ten; only words are in the puzzle's base";
            if base != 10 && text.len() > 1 {
                self.puzzle.notes.insert(NOTE.into());
            }
            self.puzzle.text.push(Piece::Text(number.to_string()));
            return Ok(Expr::Number(number));
        }
        let mut places = Vec::new();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            // A letter takes its accents and vowel signs with it.
            let after = rest[first.len_utf8()..].trim_start_matches(is_combining_mark);
            places.push(match first.to_digit(10) {
                Some(digit) if digit < base.into() => Place::Digit(digit as u8),
                Some(digit) => {
                    let error =
                        self.source.error(span, format!("base {base} has no digit {digit}"));
                    return Err(
                        error.hint(advice!["choose the base with ", Mention::Option("base")])
                    );
                }
                None if self.letters.len() > MOST_LETTERS => {
                    let error = self.source.error(
                        span,
                        format!(
                            "the puzzle has more than the limit of {MOST_LETTERS} different letters"
                        ),
                    );
                    return Err(error.hint("no base has more than 36 digits"));
                }
                None => Place::Letter(self.letter(&rest[..rest.len() - after.len()])),
            });
            rest = after;
        }
        if let [Place::Letter(first), _, ..] = places[..] {
            self.puzzle.leads[first] = true;
        }
        self.puzzle.text.push(Piece::Word(places.clone()));
        Ok(Expr::Word(places))
    }

    fn letter(&mut self, written: &str) -> usize {
        // `ß` has no capital of one letter.
        let capital = Some(written.to_uppercase()).filter(|capital| {
            self.folds_case && capital.chars().count() == written.chars().count()
        });
        *self.letters.entry(capital.unwrap_or_else(|| written.to_owned())).or_insert_with_key(
            |name| {
                self.puzzle.letters.push(name.clone());
                self.puzzle.leads.push(false);
                self.puzzle.letters.len() - 1
            },
        )
    }

    fn expected(&self, what: &str) -> Diagnostic {
        const EXAMPLE: &str = "a puzzle is an equation, such as `SEND + MORE = MONEY`";
        let Some(token) = self.tokens.get(self.at) else {
            return self
                .source
                .error(self.tokens[self.at - 1].span.after(), format!("expected {what}"))
                .hint(EXAMPLE);
        };
        let hint = match token.kind {
            Kind::Word | Kind::Symbol('(' | '[') => "put an operator such as `+` or `*` before it",
            Kind::Symbol(')' | ']') => {
                "each bracket needs a partner of its own kind, with something between them"
            }
            _ => EXAMPLE,
        };
        self.source
            .error(
                token.span,
                format!("expected {what}, found {}", quoted(self.source.slice(token.span))),
            )
            .hint(hint)
    }
}
