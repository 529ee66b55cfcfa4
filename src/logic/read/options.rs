//! What a reader is to expect.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{context::Context, name};
use crate::{
    input::{Diagnostic, clean},
    logic::Vocabulary,
};

#[derive(Clone)]
pub(crate) struct Options {
    pub expect: Expect,
    pub(super) constants: Option<Constants>,
    pub(super) takes_quantifiers: bool,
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

/// The names that stand for true and false. It is parsed from text such as `t,c`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Constants([String; 2]);

impl Constants {
    pub(super) fn value(&self, name: &str) -> Option<bool> {
        self.0.iter().position(|constant| constant == name).map(|index| index == 0)
    }
}

impl FromStr for Constants {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let is_name = |text: &str| !text.is_empty() && name::length(text) == text.len();
        match clean(text).split(',').map(str::trim).collect::<Vec<_>>()[..] {
            [truth, falsity] if is_name(truth) && is_name(falsity) && truth != falsity => {
                Ok(Self([truth, falsity].map(|text| name::canonical(text).into_owned())))
            }
            _ => Err(Diagnostic::new("expected a name for true and another for false")
                .hint("for example, t,c or T,F")),
        }
    }
}

impl From<Constants> for String {
    fn from(constants: Constants) -> Self {
        constants.0.join(",")
    }
}

impl TryFrom<String> for Constants {
    type Error = Diagnostic;

    fn try_from(text: String) -> Result<Self, Diagnostic> {
        text.parse()
    }
}
