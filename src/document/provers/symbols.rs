//! A prover's symbols, under names that the notation can write and read again.

use rustc_hash::FxHashMap;

use crate::{
    formula::{Formula, Quantifier, Role, Symbol, Term, Vocabulary},
    input::{
        Diagnostic, Source, Span,
        limits::{OPERANDS, PROVER_NESTING},
        prose::quoted,
    },
    notation::{
        binder::is_quantifier_word, naming::two_roles, parser::too_many_parts, symbols::is_reserved,
    },
};

/// Each name that it is given is a slice of `source`, and so has a place.
pub(super) struct Symbols<'a> {
    source: &'a Source<'a>,
    pub vocabulary: Vocabulary,
    named: FxHashMap<(&'a str, bool), Symbol>,
    uses: usize,
    /// The variables of the quantifiers that are open.
    bound: Vec<&'a str>,
    /// Those that no quantifier of this formula has bound.
    free: Vec<Symbol>,
}

/// Words for the signs that Prover9 takes as symbols.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 13] = [
    ("+", "plus"), ("*", "times"), ("@", "at"), ("/", "over"), ("\\", "under"), ("^", "meet"), ("-", "minus"),
    ("'", "prime"), ("<", "less"), ("<=", "less_eq"), (">", "greater"), (">=", "greater_eq"), ("==", "same"),
];

impl<'a> Symbols<'a> {
    pub fn new(source: &'a Source<'a>, vocabulary: Vocabulary) -> Self {
        Self {
            source,
            vocabulary,
            named: FxHashMap::default(),
            uses: 0,
            bound: Vec::new(),
            free: Vec::new(),
        }
    }

    pub fn error(&self, place: &str, message: impl Into<String>) -> Diagnostic {
        self.source.error_at(place, message)
    }

    pub fn declare(&mut self, written: &'a str, role: Role) -> Result<Symbol, Diagnostic> {
        self.uses += 1;
        if self.uses > OPERANDS {
            return Err(too_many_parts(self.source, self.source.span_of(written)));
        }
        let key = (written, role == Role::Variable);
        let Some(&symbol) = self.named.get(&key) else {
            let symbol = self.vocabulary.fresh(&spelling(written, role), role);
            self.named.insert(key, symbol);
            return Ok(symbol);
        };
        let known = self.vocabulary.role(symbol);
        if known == role {
            return Ok(symbol);
        }
        let message = two_roles(&quoted(written), role, known);
        Err(self.error(written, message).hint("give each of them a name of its own"))
    }

    pub fn variable(&mut self, written: &'a str) -> Result<Term, Diagnostic> {
        let symbol = self.declare(written, Role::Variable)?;
        if !self.is_bound(written) && !self.free.contains(&symbol) {
            self.free.push(symbol);
        }
        // Each variable makes a level of the formula, though no bracket shows it.
        if self.free.len() > PROVER_NESTING {
            return Err(too_deep(self.source, self.source.span_of(written)));
        }
        Ok(Term::Variable(symbol))
    }

    pub fn function(&mut self, written: &'a str, arguments: Vec<Term>) -> Result<Term, Diagnostic> {
        Ok(Term::Apply(self.declare(written, Role::Function(arguments.len()))?, arguments.into()))
    }

    pub fn predication(
        &mut self,
        written: &'a str,
        arguments: Vec<Term>,
    ) -> Result<Formula, Diagnostic> {
        Ok(Formula::predication(
            self.declare(written, Role::Predicate(arguments.len()))?,
            arguments,
        ))
    }

    pub fn is_bound(&self, written: &str) -> bool {
        self.bound.contains(&written)
    }

    /// Starts the scope of a variable.
    pub fn open(&mut self, written: &'a str) -> Result<(), Diagnostic> {
        self.bound.push(written);
        if self.bound.len() > PROVER_NESTING {
            return Err(too_deep(self.source, self.source.span_of(written)));
        }
        Ok(())
    }

    /// Ends the innermost scope, with this quantifier.
    pub fn bind(&mut self, quantifier: Quantifier, body: Formula) -> Result<Formula, Diagnostic> {
        let Some(written) = self.bound.pop() else { return Ok(body) };
        Ok(Formula::quantified(quantifier, self.declare(written, Role::Variable)?, body))
    }

    /// The formula just read, for all values of its free variables.
    pub fn close(&mut self, formula: Formula) -> Formula {
        let free = self.free.drain(..).rev();
        free.fold(formula, |body, variable| Formula::quantified(Quantifier::All, variable, body))
    }
}

pub(super) fn too_deep(source: &Source<'_>, span: Span) -> Diagnostic {
    source
        .error(
            span,
            format!("the formula is nested deeper than the limit of {PROVER_NESTING} levels"),
        )
        .hint("a chain of `&` or `|` needs no brackets; or name a part with a predicate")
}

fn spelling(written: &str, role: Role) -> String {
    if let Some((_, word)) = SIGNS.iter().find(|(sign, _)| *sign == written) {
        return (*word).into();
    }
    let name: String =
        written.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
    let is_numeral = role == Role::CONSTANT && name.parse::<u64>().is_ok();
    if is_reserved(&name) || is_quantifier_word(&name) {
        name + "_"
    } else if is_numeral || name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        name
    } else {
        format!("s_{name}")
    }
}
