//! Predications and identities.

use std::borrow::Cow;

use super::{
    Parse, Parsed, Parser,
    term::{Application, Written},
};
use crate::{
    formula::{Formula, Role, Symbol},
    input::{Advice, Diagnostic, Mention, Span, advice, prose::quoted},
    notation::{
        compact::Compact,
        key_head::KeyHead,
        naming,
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
            || self.context.findings.doubtful_bare.contains(name)
    }

    pub(super) fn has_arguments(&self) -> bool {
        token::has_arguments(self.source, self.tokens, self.at - 1)
    }

    /// The rest of a predication or an identity, after the name at its start.
    pub(super) fn predication(&mut self, name: Cow<'a, str>, span: Span) -> Parse {
        let written = match self.written(name, span)? {
            Written::Identity(sides, sign) => return self.identity(&sides, sign),
            Written::Predication(head, tails) if self.is_compact(&head, &tails)? => {
                self.note_compact(&head);
                head.spelled_out(tails)
            }
            Written::Predication(head, _) => {
                self.refuse_call(&head)?;
                head
            }
        };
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

    fn identity(&mut self, [left, right]: &[Application<'_>; 2], sign: Span) -> Parse {
        self.count_operand(right.span)?;
        let (left, right) = (self.term(left)?, self.term(right)?);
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

    /// Whether the survey, or the terms after its bracket, say that a name such as `Lmg` is several run together.
    fn is_compact(
        &self,
        written: &Application<'_>,
        tails: &[Application<'_>],
    ) -> Result<bool, Diagnostic> {
        let (name, span, findings) = (&*written.name, written.span, &self.context.findings);
        if written.arguments.is_empty() && findings.doubtful_bare.contains(name) {
            let message =
                format!("{} could be a sentence, or a predicate and its terms", quoted(name));
            return Err(self.source.error(span, message).hint(
                "write a predicate's terms in brackets, as in `P(x, a)`; a sentence needs a line in the key",
            ));
        } else if written.arguments.is_empty() {
            return Ok(true);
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
        Ok(findings.applied.contains(name) || !tails.is_empty())
    }

    fn note_compact(&mut self, written: &Application<'_>) {
        let name = &written.name;
        let Some(Compact { predicate, terms }) = Compact::of(name) else { return };
        if !written.arguments.is_empty() {
            let (whole, function) = (quoted(&format!("{name}(...)")), terms[terms.len() - 1]);
            self.context.notes.add(Topic::Predication, format!("in {whole}, `{function}` was read as a function, and `{predicate}` as the predicate"));
        } else if !self.context.findings.has_quantifiers {
            self.context.notes.add(
                Topic::Predication,
                format!("{} was read as `{predicate}({})`", quoted(name), terms.join(", ")),
            );
        }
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
