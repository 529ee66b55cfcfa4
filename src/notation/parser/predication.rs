//! Predications, identities and their terms.

use tollens_encodings::descend;

use super::{Parse, Parsed, Parser};
use crate::{
    formula::{Formula, Role, Symbol, Term},
    input::{Advice, Diagnostic, Mention, Span, advice, prose::quoted},
    notation::{
        arithmetic,
        compact::{self, Compact},
        key_head::KeyHead,
        name,
        naming::{self, FOR_IFF},
        notes::Topic,
        token::{self, Bracket, Kind, Token},
    },
};

/// What libraries such as `SymPy` and `Z3Py` call connectives and identity, and how those are written here.
#[rustfmt::skip]
const CALLS: [(&str, &str); 11] = [
    ("Equivalent", "p <-> q"), ("Equiv", "p <-> q"), ("Xnor", "p <-> q"), ("Imp", "p -> q"),
    ("Imply", "p -> q"), ("ITE", "(p -> q) & (~p -> r)"), ("Eq", "a = b"), ("Ne", "a != b"),
    ("Distinct", "a != b"), ("ForAll", "forall x. P(x)"), ("Exists", "exists x. P(x)"),
];

/// For a hint: the commands that take first-order logic.
pub(crate) fn first_order_commands() -> Advice {
    advice![
        Mention::Command("check"),
        ", ",
        Mention::Command("prove"),
        ", ",
        Mention::Command("deduce"),
        ", ",
        Mention::Command("export"),
        " and, without ",
        Mention::Switch("steps"),
        ", ",
        Mention::Command("equiv")
    ]
}

impl Parser<'_, '_> {
    /// Whether the name or number just read starts a predication or an identity.
    pub(super) fn starts_term(&self, name: &str) -> bool {
        self.peek() == Some(Kind::Equals)
            || self.has_arguments()
            || self.context.findings.bare.contains(name)
    }

    pub(super) fn has_arguments(&self) -> bool {
        token::has_arguments(self.source, self.tokens, self.at - 1)
    }

    /// The rest of `P(a, f(x))`, of `Raf(x)` or of `f(a) = b`, after the name at its start.
    pub(super) fn predication(&mut self, name: &str, span: Span) -> Parse {
        if !self.context.takes_quantifiers
            && let Some(atom) = self.ground_atom(name, span)?
        {
            return Ok(Parsed::leaf(atom));
        }
        match self.tokens.get(self.at) {
            Some(next) if next.kind == Kind::Equals => {
                self.allow(next.span, "identity", FOR_IFF)?
            }
            next => {
                let start = next.map_or(span, |next| span.to(next.span));
                self.allow(
                    start,
                    "predicates",
                    "if these are two formulas, put a connective between them",
                )?;
            }
        }
        let end = self.look_over_arguments();
        if self.tokens.get(end).is_some_and(|next| next.kind == Kind::Equals) {
            return self.identity(name, span);
        }
        if let Some(compact) = self.as_compact(name, span, end)? {
            return self.compact_predication(name, &compact, span).map(Parsed::leaf);
        }
        let arity = self.next_arity();
        self.refuse_call(name, span, arity)?;
        let predicate = self.declare(name, span, Role::Predicate(arity))?;
        Ok(Parsed::leaf(Formula::predication(predicate, self.arguments(span)?)))
    }

    /// With no quantifier or identity, `colour(1, red)` is just an atom with a long name.
    fn ground_atom(&mut self, name: &str, span: Span) -> Result<Option<Formula>, Diagnostic> {
        let end = self.look_over_arguments();
        let arity = self.next_arity();
        let (mut whole, mut previous, mut depth) = (name.to_owned(), Kind::Name, 0);
        for token in &self.tokens[self.at..end] {
            let follows_term = matches!(previous, Kind::Name | Kind::Number | Kind::Close(_));
            let written = self.source.slice(token.span);
            match token.kind {
                Kind::Name | Kind::Number if !follows_term => whole += &name::canonical(written),
                Kind::Comma if follows_term => whole += ", ",
                Kind::Open(Bracket::Round) if previous == Kind::Name => {
                    (whole, depth) = (whole + "(", depth + 1)
                }
                Kind::Close(Bracket::Round) if follows_term => {
                    (whole, depth) = (whole + ")", depth - 1)
                }
                _ => return Err(self.not_an_argument(span, token.span)),
            }
            previous = token.kind;
        }
        if let Some(sign) = self.tokens.get(end).filter(|next| next.kind == Kind::Equals) {
            self.allow(sign.span, "identity", FOR_IFF)?;
        }
        if arity == 0 || depth > 0 {
            return Ok(None);
        }
        self.refuse_call(name, span, arity)?;
        self.at = end;
        self.context.atom(&whole).map(Some).map_err(|clash| clash.at(self.source, span))
    }

    fn identity(&mut self, name: &str, span: Span) -> Parse {
        let left = self.named_term(name, span)?;
        let sign = self.advance();
        let right = self.term()?;
        if self.peek() == Some(Kind::Equals) {
            let error =
                self.source.error(self.tokens[self.at].span, "an identity has just two sides");
            return Err(error.hint("write `a = b & b = c`"));
        }
        let is_affirmed = self.source.slice(sign) == "=";
        let parsed = self.node(
            Formula::equal(left, right).signed(is_affirmed),
            usize::from(!is_affirmed),
            sign,
        )?;
        Ok(Parsed { is_identity: true, ..parsed })
    }

    /// Counts the arguments in any bracket after the name just read, and in those inside it, so that each symbol
    /// can be declared where it stands. Returns the place after that bracket.
    fn look_over_arguments(&mut self) -> usize {
        if !self.has_arguments() {
            return self.at;
        }
        let (mut arities, mut open, mut end) = (Vec::new(), Vec::new(), self.at);
        for token in &self.tokens[self.at..] {
            end += 1;
            match (token.kind, open.last()) {
                (Kind::Open(_), _) => {
                    open.push(arities.len());
                    arities.push(1);
                }
                (Kind::Comma, Some(&bracket)) => arities[bracket] += 1,
                (Kind::Close(_), _) => _ = open.pop(),
                _ => {}
            }
            if open.is_empty() {
                break;
            }
        }
        arities.reverse();
        self.arities = arities;
        end
    }

    /// The number of arguments of the name just read.
    fn next_arity(&mut self) -> usize {
        if self.has_arguments() && self.arities.is_empty() {
            self.look_over_arguments();
        }
        if self.has_arguments() { self.arities.pop().unwrap_or(1) } else { 0 }
    }

    /// The parts of a name such as `Lmg`, if the survey or the terms after its bracket say that it has any.
    fn as_compact<'n>(
        &self,
        name: &'n str,
        span: Span,
        end: usize,
    ) -> Result<Option<Compact<'n>>, Diagnostic> {
        let findings = &self.context.findings;
        if !self.has_arguments() {
            return Ok(Compact::of(name));
        }
        if findings.doubtful.contains(name) {
            let error = self.source.error(
                span,
                format!("{} could be one predicate, or end in a function", quoted(name)),
            );
            return Err(error.hint(
                "with a function, write the brackets in full, as in `P(a, f(x))`; a predicate needs a line in the key, such as `Man(x): x is a man`",
            ));
        }
        let is_compact =
            findings.applied.contains(name) || compact::is_tail(self.source, self.tokens, end);
        Ok(Compact::of(name).filter(|_| is_compact))
    }

    fn compact_predication(
        &mut self,
        name: &str,
        compact: &Compact<'_>,
        span: Span,
    ) -> Result<Formula, Diagnostic> {
        let Compact { predicate, terms } = compact;
        if self.has_arguments() {
            let (whole, function) = (quoted(&format!("{name}(...)")), terms[terms.len() - 1]);
            self.context.notes.add(Topic::Predication, format!("in {whole}, `{function}` was read as a function, and `{predicate}` as the predicate"));
        } else if !self.context.findings.has_quantifiers {
            self.context.notes.add(
                Topic::Predication,
                format!("{} was read as `{predicate}({})`", quoted(name), terms.join(", ")),
            );
        }
        let mut arguments = self.letter_terms(terms, span)?;
        while compact::is_tail(self.source, self.tokens, self.at) {
            let tail = self.advance();
            self.count_operand(tail)?;
            let name = name::canonical(self.source.slice(tail));
            arguments.extend(self.letter_terms(&compact::letters(&name), tail)?);
        }
        let predicate = self.declare(predicate, span, Role::Predicate(arguments.len()))?;
        Ok(Formula::predication(predicate, arguments))
    }

    /// A term for each letter of the name just read. Any bracket after it goes to the last.
    fn letter_terms(&mut self, letters: &[&str], span: Span) -> Result<Vec<Term>, Diagnostic> {
        let Some((last, others)) = letters.split_last() else { return Ok(Vec::new()) };
        let mut terms = others
            .iter()
            .map(|letter| self.simple_term(letter, span))
            .collect::<Result<Vec<_>, _>>()?;
        terms.push(self.named_term(last, span)?);
        Ok(terms)
    }

    /// Whether the key or a variable shows that a name is no connective.
    pub(super) fn is_surely_predicate(&self, name: &str) -> bool {
        self.context.is_printed
            || self.context.findings.over_variables.contains(name)
            || self.context.vocabulary.key.keys().any(|entry| KeyHead::of(entry).name == name)
    }

    /// Refuses a call such as `Equiv(p, q)`, which could be a connective.
    fn refuse_call(&self, name: &str, span: Span, arity: usize) -> Result<(), Diagnostic> {
        let Some((_, notation)) = CALLS.iter().find(|(call, _)| call.eq_ignore_ascii_case(name))
        else {
            return Ok(());
        };
        if arity < 2 || self.is_surely_predicate(name) {
            return Ok(());
        }
        let message = format!(
            "{} could be a predicate, or a connective that is written as a call",
            quoted(name)
        );
        let hint = format!(
            "write the connective as in `{notation}`; a predicate needs another name, or a line in the key"
        );
        Err(self.source.error(span, message).hint(hint))
    }

    /// Refuses first-order logic to a command that is not for it.
    pub(super) fn allow(&self, span: Span, what: &str, otherwise: &str) -> Result<(), Diagnostic> {
        if self.context.takes_quantifiers {
            return Ok(());
        }
        let error = self.source.error(
            span,
            format!("this works only for propositional logic, and cannot take {what}"),
        );
        Err(error.hint(advice![
            first_order_commands(),
            " take quantifiers, predicates and identity; ",
            otherwise
        ]))
    }

    fn term(&mut self) -> Result<Term, Diagnostic> {
        let before = self.tokens[self.at - 1];
        let next = self.tokens.get(self.at);
        if let Some(&Token { kind: Kind::Name | Kind::Number, span }) = next {
            self.at += 1;
            self.count_operand(span)?;
            return self.named_term(&name::canonical(self.source.slice(span)), span);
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

    /// The name just read, with any arguments that follow it.
    fn named_term(&mut self, name: &str, span: Span) -> Result<Term, Diagnostic> {
        if !self.has_arguments() {
            return self.simple_term(name, span);
        }
        let arity = self.next_arity();
        let function = self.declare(name, span, Role::Function(arity))?;
        Ok(Term::Apply(function, self.arguments(span)?.into()))
    }

    fn simple_term(&mut self, name: &str, span: Span) -> Result<Term, Diagnostic> {
        if self.context.is_variable(name) {
            self.declare(name, span, Role::Variable).map(Term::Variable)
        } else {
            self.declare(name, span, Role::CONSTANT).map(Term::constant)
        }
    }

    /// The bracket after the name just read, which stands at `name`.
    fn arguments(&mut self, name: Span) -> Result<Vec<Term>, Diagnostic> {
        let open = self.advance();
        self.bracketed(Bracket::Round, open, |parser| {
            let mut arguments = vec![descend(|| parser.term())?];
            while parser.eat(Kind::Comma) {
                arguments.push(descend(|| parser.term())?);
            }
            match parser.tokens.get(parser.at) {
                Some(next)
                    if matches!(next.kind, Kind::Binary(_) | Kind::Equals)
                        || next.kind.starts_formula() =>
                {
                    Err(parser.not_an_argument(name, next.span))
                }
                _ => Ok(arguments),
            }
        })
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

    pub(super) fn declare(
        &mut self,
        name: &str,
        span: Span,
        role: Role,
    ) -> Result<Symbol, Diagnostic> {
        naming::declare(&mut self.context.vocabulary, name, role)
            .map_err(|clash| clash.at(self.source, span))
    }
}
