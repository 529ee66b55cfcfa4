//! Predications and identities.

use std::borrow::Cow;

use super::{Parse, Parsed, Parser, term::Application};
use crate::{
    formula::{Formula, Role, Symbol, Term},
    input::{Advice, Diagnostic, Mention, Span, advice, prose::quoted},
    notation::{
        compact::{self, Compact},
        key_head::KeyHead,
        naming::{self, FOR_IFF},
        notes::Topic,
        token::{self, Kind},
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

impl<'a> Parser<'a, '_> {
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
    pub(super) fn predication(&mut self, name: Cow<'a, str>, span: Span) -> Parse {
        let written = self.application(name, span)?;
        if self.peek() == Some(Kind::Equals) {
            return self.identity(&written);
        }
        if let Some(compact) = self.as_compact(&written)? {
            return self.compact_predication(&written, &compact).map(Parsed::leaf);
        }
        self.refuse_call(&written)?;
        if !self.context.takes_quantifiers {
            // With no quantifier or identity, `colour(1, red)` is just an atom with a long name. Its parts get no roles,
            // as they would on the way to `Argument::flattened`, so `edge(a, b)` may stand beside the atom `a`.
            let atom = self.context.atom(&written.to_string());
            return atom.map(Parsed::leaf).map_err(|clash| clash.at(self.source, span));
        }
        let predicate =
            self.declare(&written.name, span, Role::Predicate(written.arguments.len()))?;
        Ok(Parsed::leaf(Formula::predication(predicate, self.terms(&written.arguments)?)))
    }

    fn identity(&mut self, left: &Application<'_>) -> Parse {
        let sign = self.advance();
        self.allow(sign, "identity", FOR_IFF)?;
        let left = self.term(&left.name, left.span, &left.arguments)?;
        let right = self.expect_application()?;
        self.count_operand(right.span)?;
        let right = self.term(&right.name, right.span, &right.arguments)?;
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

    /// The parts of a name such as `Lmg`, if the survey or the terms after its bracket say that it has any.
    fn as_compact<'n>(
        &self,
        written: &'n Application<'_>,
    ) -> Result<Option<Compact<'n>>, Diagnostic> {
        let (name, span, findings) = (&*written.name, written.span, &self.context.findings);
        if written.arguments.is_empty() {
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
        let is_compact = findings.applied.contains(name)
            || (self.context.takes_quantifiers
                && compact::is_tail(self.source, self.tokens, self.at));
        Ok(Compact::of(name).filter(|_| is_compact))
    }

    fn compact_predication(
        &mut self,
        written: &Application<'_>,
        compact: &Compact<'_>,
    ) -> Result<Formula, Diagnostic> {
        let (name, Compact { predicate, terms }) = (&written.name, compact);
        if !written.arguments.is_empty() {
            let (whole, function) = (quoted(&format!("{name}(...)")), terms[terms.len() - 1]);
            self.context.notes.add(Topic::Predication, format!("in {whole}, `{function}` was read as a function, and `{predicate}` as the predicate"));
        } else if !self.context.findings.has_quantifiers {
            self.context.notes.add(
                Topic::Predication,
                format!("{} was read as `{predicate}({})`", quoted(name), terms.join(", ")),
            );
        }
        let mut arguments = self.letter_terms(terms, written)?;
        while compact::is_tail(self.source, self.tokens, self.at) {
            let tail = self.expect_application()?;
            self.count_operand(tail.span)?;
            arguments.extend(self.letter_terms(&compact::letters(&tail.name), &tail)?);
        }
        let predicate = self.declare(predicate, written.span, Role::Predicate(arguments.len()))?;
        Ok(Formula::predication(predicate, arguments))
    }

    /// A term for each of some letters of a name. Any bracket after it goes to the last.
    fn letter_terms(
        &mut self,
        letters: &[&str],
        written: &Application<'_>,
    ) -> Result<Vec<Term>, Diagnostic> {
        let mut terms = Vec::with_capacity(letters.len());
        for (place, letter) in (1..).zip(letters) {
            let arguments = if place == letters.len() { &written.arguments[..] } else { &[] };
            terms.push(self.term(letter, written.span, arguments)?);
        }
        Ok(terms)
    }

    /// Whether the key or a variable shows that a name is no connective.
    pub(super) fn is_surely_predicate(&self, name: &str) -> bool {
        self.context.is_printed
            || self.context.findings.over_variables.contains(name)
            || self.context.vocabulary.key.keys().any(|entry| KeyHead::of(entry).name == name)
    }

    /// Refuses a call such as `Equiv(p, q)`, which could be a connective.
    fn refuse_call(&self, written: &Application<'_>) -> Result<(), Diagnostic> {
        let name = &*written.name;
        let Some((_, notation)) = CALLS.iter().find(|(call, _)| call.eq_ignore_ascii_case(name))
        else {
            return Ok(());
        };
        if written.arguments.len() < 2 || self.is_surely_predicate(name) {
            return Ok(());
        }
        let message = format!(
            "{} could be a predicate, or a connective that is written as a call",
            quoted(name)
        );
        let hint = format!(
            "write the connective as in `{notation}`; a predicate needs another name, or a line in the key"
        );
        Err(self.source.error(written.span, message).hint(hint))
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
