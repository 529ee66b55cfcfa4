//! Premises, then a mark, and then one conclusion: the shape of an argument in symbols, in English or above a proof.

use crate::{
    formula::Formula,
    input::{Diagnostic, Source, Span, prose::quoted},
    notation::statement::Piece,
};

pub(crate) struct Body<T> {
    pub premises: Vec<T>,
    pub conclusion: Option<T>,
    /// Where the last premise or the conclusion stands.
    pub last: Span,
    mark: Option<Mark>,
}

/// What says that the conclusion comes next.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// A horizontal line, which may as well be an ornament.
    Rule,
    /// "Therefore", a sign or a label.
    Word(Span),
}

/// Nothing may follow the conclusion.
pub(super) struct Concluded;

impl<T> Default for Body<T> {
    fn default() -> Self {
        Self { premises: Vec::new(), conclusion: None, last: Span::default(), mark: None }
    }
}

impl<T> Body<T> {
    pub(super) fn mark(&mut self, mark: Mark) -> Result<(), Concluded> {
        if self.conclusion.is_some() {
            return Err(Concluded);
        }
        if matches!(mark, Mark::Word(_)) || self.mark.is_none() {
            self.mark = Some(mark);
        }
        Ok(())
    }

    pub(super) fn add(&mut self, statement: T, span: Span) -> Result<(), Concluded> {
        match (&self.conclusion, self.mark) {
            (Some(_), _) => return Err(Concluded),
            (None, Some(_)) => self.conclusion = Some(statement),
            (None, None) => self.premises.push(statement),
        }
        self.last = span;
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.premises.is_empty() && self.conclusion.is_none()
    }

    pub fn is_marked(&self) -> bool {
        self.mark.is_some()
    }

    /// Refuses a "therefore" that has nothing after it.
    pub fn check_mark(&self, source: &Source<'_>, hint: &str) -> Result<(), Diagnostic> {
        let (Some(Mark::Word(mark)), None) = (self.mark, &self.conclusion) else { return Ok(()) };
        let message = format!("expected a conclusion after {}", quoted(source.slice(mark).trim()));
        Err(source.error(mark.after(), message).hint(hint))
    }
}

impl Body<Formula> {
    pub fn take(&mut self, source: &Source<'_>, piece: Piece) -> Result<(), Diagnostic> {
        match piece {
            Piece::Therefore(span) => self.mark(Mark::Word(span)).map_err(|Concluded| {
                let error = source.error(span, "this argument already has a conclusion");
                error.hint("join the conclusions with `&`, or start a new argument with a title such as `Exercise 2:`")
            }),
            Piece::Formula(formula, span) => {
                self.add(formula, span).map_err(|Concluded| after_conclusion(source, span))
            }
        }
    }
}

pub(super) fn after_conclusion(source: &Source<'_>, span: Span) -> Diagnostic {
    source.error(span, "this formula comes after the conclusion").hint(
        "put premises before the conclusion, join conclusions with `&`, or start a new argument with a title such as `Exercise 2:`",
    )
}
