//! Names that stand for true and false.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::name;
use crate::input::{Diagnostic, clean};

/// The names that stand for true and false. It is parsed from text such as `t,c`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Constants([String; 2]);

impl Constants {
    pub(crate) fn value(&self, name: &str) -> Option<bool> {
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
