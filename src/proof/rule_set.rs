//! Sets of rules, as `--rules` and `--without` name them.

use std::str::FromStr;

use serde::Deserialize;

use super::{Rule, rules::Kind};
use crate::input::{Diagnostic, Words};

/// A set of rules. It is parsed from names with commas between; `laws` and `inference` name groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Words")]
pub struct Rules(u64);

impl Rules {
    pub(crate) const ALL: Self = Self(u64::MAX);

    /// Whether the rule is in the set.
    #[must_use]
    pub fn contains(self, rule: Rule) -> bool {
        self.0 >> rule as u32 & 1 == 1
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |&rule| self.contains(rule))
    }

    /// What `--rules` and `--without` leave. Premises, assumptions and reiteration go without saying.
    pub(crate) fn allowed(only: Option<Self>, without: Option<Self>) -> Self {
        let basics = Self::from_iter([Rule::Assumption, Rule::Reiteration]);
        let allowed =
            (only.unwrap_or(Self::ALL).0 | basics.0) & !without.map_or(0, |rules| rules.0);
        Self(allowed | Self::from_iter([Rule::Premise]).0)
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |bits, rule| bits | 1 << rule as u32))
    }
}

impl FromStr for Rules {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let mut rules = Vec::new();
        for name in text.split([',', ';']).filter(|name| !name.trim().is_empty()) {
            let of_kind = |kind| Self::ALL.iter().filter(move |rule| rule.kind() == kind);
            match &*name.trim().to_lowercase() {
                "laws" => rules.extend(of_kind(Kind::Law)),
                "inference" => rules.extend(of_kind(Kind::Inference)),
                _ => rules.push(name.parse()?),
            }
        }
        let empty = || Diagnostic::new("expected names of rules").hint("for example, MP,MT,laws");
        (!rules.is_empty()).then(|| rules.into_iter().collect()).ok_or_else(empty)
    }
}

impl TryFrom<Words> for Rules {
    type Error = Diagnostic;

    fn try_from(names: Words) -> Result<Self, Diagnostic> {
        match names {
            Words::Joined(text) => text.parse(),
            Words::Each(names) => names.join(",").parse(),
        }
    }
}
