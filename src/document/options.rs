//! What a reader is to expect.

use crate::{
    formula::Vocabulary,
    input::{Diagnostic, Mention, Source, Span, advice},
    notation::{Constants, context::Context},
};

#[derive(Clone)]
pub(crate) struct Options {
    pub expect: Expect,
    pub(super) constants: Option<Constants>,
    pub takes_quantifiers: bool,
    is_printed: bool,
}

impl Options {
    /// For a command that refuses quantifiers, predicates and identity.
    pub fn propositional(expect: Expect, constants: Option<&Constants>) -> Self {
        Self { expect, constants: constants.cloned(), takes_quantifiers: false, is_printed: false }
    }

    pub fn first_order(expect: Expect, constants: Option<&Constants>) -> Self {
        Self { takes_quantifiers: true, ..Self::propositional(expect, constants) }
    }

    /// For formulas that tollens itself has printed, as in the comments of an export.
    pub fn printed(self) -> Self {
        Self { is_printed: true, ..self }
    }

    pub(super) fn context(&self, vocabulary: Vocabulary) -> Context<'_> {
        let mut context = Context::new(vocabulary, self.constants.as_ref());
        (context.takes_quantifiers, context.is_printed) = (self.takes_quantifiers, self.is_printed);
        context
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Expect {
    /// There must be a conclusion. A lone formula is one.
    Argument,
    /// There must be no conclusion.
    Formulas,
    Either,
}

impl Expect {
    /// Refuses a conclusion that is missing or unwanted. `last` is the last of the `statements`, as they are called.
    pub(super) fn check(
        self,
        source: &Source<'_>,
        last: Span,
        has_conclusion: bool,
        statements: &str,
    ) -> Result<(), Diagnostic> {
        match (self, has_conclusion) {
            (Self::Formulas, true) => {
                let error = source.error(last, format!("expected {statements} with no conclusion"));
                Err(error.hint(advice![
                    "remove the conclusion, or ask whether it follows with ",
                    Mention::Command("check")
                ]))
            }
            (Self::Argument, false) => {
                let error =
                    source.error(last, format!("there are several {statements} but no conclusion"));
                Err(error.hint(advice![
                    format!("put `therefore` before the conclusion; to see what the {statements} force, use "),
                    Mention::Command("deduce")
                ]))
            }
            _ => Ok(()),
        }
    }
}
