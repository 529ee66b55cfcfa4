//! Quantified formulas.

use super::{Parse, Parser};
use crate::{
    formula::{Connective, Formula, Quantifier, Role, Symbol, Term},
    input::{Span, prose::quoted},
    notation::{
        name,
        notes::Topic,
        token::{Binder, Kind},
    },
};

impl Parser<'_, '_> {
    /// The rest of `∀x F` or `forall x y. F`.
    pub(super) fn quantified(&mut self, binder: Binder, start: Span) -> Parse {
        self.allow(start, "quantifiers", "for a few individuals, write out each case")?;
        let (outer, mut variables) = (self.context.bound.len(), Vec::new());
        while self.peek() == Some(Kind::Variable) {
            let span = self.advance();
            self.check_depth(outer + variables.len(), span)?;
            let name = name::canonical(self.source.slice(span));
            variables.push(self.declare(&name, span, Role::Variable)?);
            if let Some(survey) = &mut self.context.survey {
                survey.add_variable(&name);
            }
            self.context.bound.push(name.into());
        }
        let Some(&last) =
            variables.last().filter(|_| binder != Binder::Unique || variables.len() == 1)
        else {
            let error = if variables.is_empty() {
                "expected a variable after"
            } else {
                "expected just one variable after"
            };
            let error =
                self.source.error(start, format!("{error} {}", quoted(self.source.slice(start))));
            return Err(error.hint("write `∀x P(x)`, `exists x. P(x)` or `∃!x P(x)`"));
        };

        let reaches_far = self.eat(Kind::Reach);
        let body =
            self.nested(
                start,
                |parser| if reaches_far { parser.formula(0) } else { parser.operand() },
            )?;
        self.context.bound.truncate(outer);
        if self.context.survey.is_some() {
            return Ok(body);
        }
        let is_used_in =
            |formula: &Formula| variables.iter().any(|&variable| formula.has_free(variable));
        // Another book would stop before the last operand, or go on to the next.
        self.relies_on_convention |= if reaches_far {
            body.bare.is_some() && !body.formula.operands().last().is_some_and(is_used_in)
        } else {
            self.operator().is_some() && !self.is_closed_off()
        };
        for &variable in &variables {
            if !body.formula.has_free(variable) {
                let name = quoted(self.context.vocabulary.name(variable));
                self.context.notes.add(
                    Topic::Quantifier,
                    format!("a quantifier binds {name}, which its formula does not have"),
                );
            }
        }

        let formula = match binder {
            Binder::Unique => self.unique(last, body.formula),
            _ => variables.iter().rev().fold(body.formula, |body, &variable| {
                let quantifier =
                    if binder == Binder::All { Quantifier::All } else { Quantifier::Some };
                Formula::quantified(quantifier, variable, body)
            }),
        };
        self.node(
            formula,
            body.depth + variables.len() + 2 * usize::from(binder == Binder::Unique),
            start,
        )
    }

    /// Whether the operand just read leaves no doubt that its quantifier ends with it: it is in brackets,
    /// or another quantifier comes next.
    fn is_closed_off(&self) -> bool {
        let mut depth = 0;
        let opener = self.tokens[..self.at].iter().rposition(|token| {
            depth += i32::from(matches!(token.kind, Kind::Close(_)))
                - i32::from(matches!(token.kind, Kind::Open(_)));
            depth == 0
        });
        let is_bracketed = opener.is_some_and(|at| {
            matches!(self.tokens[at].kind, Kind::Open(_)) && self.tokens[at - 1].kind != Kind::Name
        });
        let next = self.tokens[self.at + 1..].iter().find(|token| token.kind != Kind::Not);
        is_bracketed || next.is_some_and(|next| matches!(next.kind, Kind::Quantifier(_)))
    }

    /// `∃!x F` is `∃y ∀x (F <-> x = y)`.
    fn unique(&mut self, variable: Symbol, body: Formula) -> Formula {
        self.context.notes.add(Topic::Quantifier, "`∃!x F` was read as `exists the_x. forall x. (F <-> x = the_x)`: just one thing makes F true");
        let vocabulary = &mut self.context.vocabulary;
        let mut name = format!("the_{}", vocabulary.name(variable));
        let only = loop {
            match vocabulary.declare(&name, Role::Variable) {
                Ok(only) if !body.has_free(only) => break only,
                _ => name.push('_'),
            }
        };
        let is_it = Formula::equal(Term::Variable(variable), Term::Variable(only));
        let just_it = Formula::quantified(
            Quantifier::All,
            variable,
            Formula::binary(Connective::Iff, body, is_it),
        );
        Formula::quantified(Quantifier::Some, only, just_it)
    }
}
