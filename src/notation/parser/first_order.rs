//! Quantifiers, predications and identities.

use tollens_encodings::descend;

use super::{Parse, Parsed, Parser};
use crate::{
    formula::{Connective, Formula, Prime, Quantifier, Role, Symbol, Term},
    input::{Diagnostic, Span, prose::quoted},
    notation::{
        arithmetic,
        compact::{self, Compact},
        name,
        naming::{self, FOR_IFF},
        token::{self, Binder, Bracket, Kind, Token},
    },
};

/// What libraries such as SymPy and Z3Py call connectives and identity, and how those are written here.
#[rustfmt::skip]
const CALLS: [(&str, &str); 11] = [
    ("Equivalent", "p <-> q"), ("Equiv", "p <-> q"), ("Xnor", "p <-> q"), ("Imp", "p -> q"),
    ("Imply", "p -> q"), ("ITE", "(p -> q) & (~p -> r)"), ("Eq", "a = b"), ("Ne", "a != b"),
    ("Distinct", "a != b"), ("ForAll", "forall x. P(x)"), ("Exists", "exists x. P(x)"),
];

/// A term or a predication, before it is known which.
struct Written {
    name: String,
    span: Span,
    arguments: Vec<Written>,
}

impl Parser<'_, '_> {
    /// Whether the name or number just read starts a predication or an identity.
    pub(super) fn starts_term(&self, name: &str) -> bool {
        self.peek() == Some(Kind::Equals)
            || self.has_arguments()
            || self.context.findings.bare.contains(name)
    }

    fn has_arguments(&self) -> bool {
        token::has_arguments(self.source, self.tokens, self.at - 1)
    }

    /// The rest of `P(a, f(x))` or of `f(a) = b`.
    pub(super) fn predication(&mut self) -> Parse {
        let first = self.tokens[self.at - 1].span;
        match self.tokens.get(self.at) {
            Some(next) if next.kind == Kind::Equals => {
                self.allow(next.span, "identity", FOR_IFF)?
            }
            next => {
                let span = next.map_or(first, |next| first.to(next.span));
                self.allow(
                    span,
                    "predicates",
                    "if these are two formulas, put a connective between them",
                )?;
            }
        }
        let left = self.arguments()?;
        if self.peek() != Some(Kind::Equals) {
            let predication = self.taken_apart(left)?;
            self.refuse_call(&predication)?;
            let term = self.declared(&predication, Role::Predicate)?;
            return Ok(self.leaf(Prime::Holds(term)));
        }
        let sign = self.advance();
        let right = self.written().map_err(|error| error.hint(FOR_IFF))?;
        let sides = [self.term(&left)?, self.term(&right)?];
        if self.peek() == Some(Kind::Equals) {
            let error =
                self.source.error(self.tokens[self.at].span, "an identity has just two sides");
            return Err(error.hint("write `a = b & b = c`"));
        }
        let equal = self.leaf(Prime::Equal(sides));
        let is_denied = self.source.slice(sign) != "=";
        let parsed = if is_denied { self.node(equal.formula.negated(), 1, sign)? } else { equal };
        Ok(Parsed { is_identity: true, ..parsed })
    }

    /// `L(m, g(n))` for `Lmg(n)`, if the survey or the terms that follow say so.
    fn taken_apart(&mut self, written: Written) -> Result<Written, Diagnostic> {
        let findings = &self.context.findings;
        if findings.doubtful.contains(&written.name) && !written.arguments.is_empty() {
            let name = quoted(&written.name);
            let error = self.source.error(
                written.span,
                format!("{name} could be one predicate, or end in a function"),
            );
            return Err(error.hint(
                "with a function, write the brackets in full, as in `P(a, f(x))`; a predicate needs a line in the key, such as `Man(x): x is a man`",
            ));
        }
        let is_compact = if written.arguments.is_empty() {
            findings.bare.contains(&written.name)
        } else {
            findings.applied.contains(&written.name)
                || compact::is_tail(self.source, self.tokens, self.at)
        };
        let whole = written.name.clone();
        let Some(Compact { predicate, terms }) = Compact::of(&whole).filter(|_| is_compact) else {
            return Ok(written);
        };
        if !written.arguments.is_empty() {
            let function = terms[terms.len() - 1];
            self.context.note(&format!(
                "in {}, `{function}` was read as a function, and `{predicate}` as the predicate",
                quoted(&format!("{whole}(...)"))
            ));
        } else if !findings.has_quantifiers {
            self.context.note(&format!(
                "{} was read as `{predicate}({})`",
                quoted(&whole),
                terms.join(", ")
            ));
        }
        let span = written.span;
        let mut arguments = as_terms(&terms, written);
        while compact::is_tail(self.source, self.tokens, self.at) {
            let tail = self.written()?;
            arguments.extend(as_terms(&compact::letters(&tail.name.clone()), tail));
        }
        Ok(Written { name: predicate.into(), span, arguments })
    }

    /// Refuses `Equivalent(p, q)`, unless the key or a variable shows that it is a predicate.
    fn refuse_call(&self, Written { name, span, arguments }: &Written) -> Result<(), Diagnostic> {
        let Some((_, notation)) = CALLS.iter().find(|(call, _)| call.eq_ignore_ascii_case(name))
        else {
            return Ok(());
        };
        let is_keyed =
            self.context.vocabulary.key.keys().any(|entry| entry.split('(').next() == Some(name));
        // In Z3Py's `Exists(x, P(x))` no quantifier of ours binds the variable.
        let is_predicate = is_keyed || self.context.findings.over_variables.contains(name);
        if is_predicate || arguments.len() < 2 || self.context.is_printed {
            return Ok(());
        }
        let error = self.source.error(
            *span,
            format!(
                "{} could be a predicate, or a connective that is written as a call",
                quoted(name)
            ),
        );
        Err(error.hint(format!("write the connective as in `{notation}`; a predicate needs another name, or a line in the key")))
    }

    fn leaf(&mut self, prime: Prime) -> Parsed {
        Parsed {
            formula: self.context.vocabulary.prime(prime),
            depth: 0,
            bare: None,
            is_identity: false,
        }
    }

    /// Refuses first-order logic to a command that is not for it.
    fn allow(&self, span: Span, what: &str, otherwise: &str) -> Result<(), Diagnostic> {
        if self.context.takes_quantifiers {
            return Ok(());
        }
        let error = self.source.error(
            span,
            format!("this works only for propositional logic, and cannot take {what}"),
        );
        Err(error.hint(format!("`check`, `equiv` without `--steps`, and `export argument` take quantifiers, predicates and identity; {otherwise}")))
    }

    fn written(&mut self) -> Result<Written, Diagnostic> {
        let before = self.tokens[self.at - 1].span;
        match self.tokens.get(self.at) {
            Some(&Token { kind: Kind::Name | Kind::Number, span }) => {
                self.at += 1;
                self.count_operand(span)?;
                self.arguments()
            }
            other => {
                let found = other.map_or(String::new(), |token| {
                    format!(", found {}", quoted(self.source.slice(token.span)))
                });
                let message =
                    format!("expected a term after {}{found}", quoted(self.source.slice(before)));
                let error =
                    self.source.error(other.map_or(before.after(), |token| token.span), message);
                Err(error.hint("a term names a thing, as `a`, `x` and `f(x)` do; between two formulas, put a connective"))
            }
        }
    }

    /// The name just read, with any arguments that follow it.
    fn arguments(&mut self) -> Result<Written, Diagnostic> {
        let span = self.tokens[self.at - 1].span;
        let name = name::canonical(self.source.slice(span)).into_owned();
        if !self.has_arguments() {
            return Ok(Written { name, span, arguments: Vec::new() });
        }
        let open = self.advance();
        let arguments = self.bracketed(Bracket::Round, open, |parser| {
            let mut arguments = vec![descend(|| parser.written())?];
            while parser.eat(Kind::Comma) {
                arguments.push(descend(|| parser.written())?);
            }
            match parser.tokens.get(parser.at).filter(|next| {
                matches!(next.kind, Kind::Binary(_) | Kind::Equals) || next.kind.starts_formula()
            }) {
                Some(next) => Err(parser.not_an_argument(span, next.span)),
                None => Ok(arguments),
            }
        })?;
        Ok(Written { name, span, arguments })
    }

    fn not_an_argument(&self, name: Span, found: Span) -> Diagnostic {
        let (name, text) = (quoted(self.source.slice(name)), self.source.slice(found));
        let hint = if "+-*^".contains(text) {
            return arithmetic::refusal(self.source, found);
        } else {
            format!(
                "put commas between arguments; if the brackets hold a formula, put a connective after {name}"
            )
        };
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

    fn term(&mut self, written: &Written) -> Result<Term, Diagnostic> {
        let is_variable = written.arguments.is_empty() && self.context.is_bound(&written.name);
        self.declared(written, if is_variable { |_| Role::Variable } else { Role::Function })
    }

    fn declared(&mut self, written: &Written, role: fn(usize) -> Role) -> Result<Term, Diagnostic> {
        let symbol = self.declare(&written.name, written.span, role(written.arguments.len()))?;
        let arguments = written.arguments.iter().map(|argument| descend(|| self.term(argument)));
        Ok(Term { symbol, arguments: arguments.collect::<Result<_, _>>()? })
    }

    fn declare(&mut self, name: &str, span: Span, role: Role) -> Result<Symbol, Diagnostic> {
        naming::declare(&mut self.context.vocabulary, name, role)
            .map_err(|clash| clash.at(self.source, span))
    }

    /// The rest of `∀x F` or `forall x y. F`.
    pub(super) fn quantified(&mut self, binder: Binder, start: Span) -> Parse {
        self.allow(start, "quantifiers", "for a few individuals, write out each case")?;
        let (outer, mut variables) = (self.context.bound.len(), Vec::new());
        while self.peek() == Some(Kind::Variable) {
            let span = self.advance();
            self.check_depth(outer + variables.len(), span)?;
            let name = name::canonical(self.source.slice(span));
            variables.push(self.declare(&name, span, Role::Variable)?);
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
        let vocabulary = &self.context.vocabulary;
        let is_used_in = |formula: &Formula| {
            variables.iter().any(|&variable| vocabulary.mentions(formula, variable))
        };
        // Another book would stop before the last operand, or go on to the next.
        self.relies_on_convention |= if reaches_far {
            body.bare.is_some() && !body.formula.operands().last().is_some_and(is_used_in)
        } else {
            self.operator().is_some() && !self.is_closed_off()
        };
        for &variable in &variables {
            if !self.context.vocabulary.mentions(&body.formula, variable) {
                let name = quoted(self.context.vocabulary.language_mut().name(variable));
                self.context
                    .note(&format!("a quantifier binds {name}, which its formula does not have"));
            }
        }

        let formula = match binder {
            Binder::Unique => self.unique(last, body.formula),
            _ => variables.iter().rev().fold(body.formula, |body, &variable| {
                let quantifier =
                    if binder == Binder::All { Quantifier::All } else { Quantifier::Some };
                self.context.vocabulary.prime(Prime::Quantified(quantifier, variable, body))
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
        self.context.note("`∃!x F` was read as `exists the_x. forall x. (F <-> x = the_x)`: just one thing makes F true");
        let vocabulary = &mut self.context.vocabulary;
        let mut name = format!("the_{}", vocabulary.language_mut().name(variable));
        let only = loop {
            match naming::declare(vocabulary, &name, Role::Variable) {
                Ok(only) if !vocabulary.mentions(&body, only) => break only,
                _ => name.push('_'),
            }
        };
        let is_it = vocabulary.prime(Prime::Equal([variable, only].map(Term::of)));
        let just_it = vocabulary.prime(Prime::Quantified(
            Quantifier::All,
            variable,
            Formula::binary(Connective::Iff, body, is_it),
        ));
        vocabulary.prime(Prime::Quantified(Quantifier::Some, only, just_it))
    }
}

/// A term for each letter of a name. Its arguments go to the last.
fn as_terms(letters: &[&str], written: Written) -> Vec<Written> {
    let term = |letter: &&str| Written {
        name: (*letter).into(),
        span: written.span,
        arguments: Vec::new(),
    };
    let mut terms: Vec<Written> = letters.iter().map(term).collect();
    if let Some(last) = terms.last_mut() {
        last.arguments = written.arguments;
    }
    terms
}
