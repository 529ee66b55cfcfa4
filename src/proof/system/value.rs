//! A system of rules, and what may be asked of it.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::{
    form::Form,
    names::gist,
    rule::{CHAINS, Definition, Kind, RuleId, RuleSet},
    style::Style,
};
use crate::{
    Diagnostic,
    formula::pool::Lens,
    input::{Mention, advice, prose::quoted},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct System {
    pub name: String,
    pub(super) rules: Vec<Definition>,
    pub is_built_in: bool,
    pub style: Style,
    /// What its book does without a step.
    pub forgives: Lens,
    /// Whether `a & b & c` has no grouping. Otherwise it is `(a & b) & c`.
    pub has_chains: bool,
    /// The names of the rules that the clue game always offers.
    pub(super) game: Vec<String>,
    /// By the gist of a name, the rules that have it.
    pub(super) meanings: FxHashMap<String, RuleSet>,
    pub(super) ids: Vec<RuleId>,
    /// In a mixture, each rule whose name an earlier book has for another, and that one.
    pub(super) namesakes: Vec<(RuleId, RuleId)>,
    /// In a mixture, the rules of each system that went into it.
    pub(super) members: Vec<RuleSet>,
}

impl Index<RuleId> for System {
    type Output = Definition;

    fn index(&self, rule: RuleId) -> &Definition {
        &self.rules[rule.index()]
    }
}

impl System {
    pub(super) fn indexed(mut self) -> Self {
        self.ids = (0..)
            .zip(&self.rules)
            .map(|(index, rule)| RuleId { index, kind: rule.kind() })
            .collect();
        for (&id, rule) in self.ids.iter().zip(&self.rules) {
            for name in &rule.names {
                self.meanings.entry(gist(name)).or_default().insert(id);
            }
        }
        self
    }

    /// It with the rules of another system. A rule that it has already only gains that one's names.
    pub(super) fn merged(mut self, other: &Self) -> Self {
        if self.members.is_empty() {
            self.members.push(self.all().collect());
        }
        let mut member = RuleSet::default();
        for (theirs, rule) in other.ids.iter().zip(&other.rules) {
            let has_all = |own: &RuleId| {
                rule.forms.iter().all(|form| {
                    self[*own].forms.iter().any(|own| {
                        own.covers(form) && own.conditions.len() <= form.conditions.len()
                    })
                })
            };
            let known =
                if theirs.kind == Kind::Given { Some(*theirs) } else { self.all().find(has_all) };
            let id = known.unwrap_or_else(|| {
                let id = RuleId { index: self.rules.len() as u8, ..*theirs };
                let namesake = self.among(self.named(rule.name())).next();
                self.namesakes.extend(namesake.map(|earlier| (id, earlier)));
                self.rules.push(Definition { group: String::new(), ..rule.clone() });
                self.ids.push(id);
                id
            });
            for name in &rule.names {
                self.meanings.entry(gist(name)).or_default().insert(id);
            }
            member.insert(id);
        }
        self.members.push(member);
        self
    }

    /// Whether its book is followed to the letter: a citation for each premise of a form, a subproof just as it is
    /// drawn, and one use of a law at each place.
    pub fn is_literal(&self) -> bool {
        self.forgives == Lens::STRICT && !self.has_chains
    }

    pub fn all(&self) -> impl Iterator<Item = RuleId> {
        self.ids.iter().copied()
    }

    /// The law that writes counts out, if there is one.
    pub fn counting(&self) -> Option<RuleId> {
        self.all().find(|&rule| self[rule].writes_out_counts)
    }

    /// Of rules that share a name, the one that takes as much as is cited was most likely meant.
    pub fn likeliest(
        &self,
        meanings: impl Iterator<Item = RuleId>,
        cited: usize,
    ) -> Option<RuleId> {
        meanings.min_by_key(|&rule| self[rule].takes() != cited)
    }

    pub fn among(&self, rules: RuleSet) -> impl Iterator<Item = RuleId> {
        self.all().filter(move |&rule| rules.contains(rule))
    }

    /// The rules that a proof or a chain can use. Some books keep their laws for chains.
    pub fn usable(&self, is_chain: bool) -> RuleSet {
        self.all().filter(|&rule| is_chain || self[rule].group != CHAINS).collect()
    }

    /// Every rule that goes by these words.
    pub fn named(&self, words: &str) -> RuleSet {
        self.with_gist(&gist(words))
    }

    pub fn with_gist(&self, gist: &str) -> RuleSet {
        self.meanings.get(gist).copied().unwrap_or_default()
    }

    /// The rule whose name the words are a slip for.
    pub fn nearest(&self, words: &str) -> Option<RuleId> {
        const LONGEST: usize = 40;
        let written = Some(gist(words)).filter(|written| written.len() < LONGEST)?;
        let slips = |(name, &rules): (&String, &RuleSet)| {
            Some((strsim::osa_distance(name, &written), self.among(rules).next()?))
        };
        let nearest = self
            .meanings
            .iter()
            .filter_map(slips)
            .min_by_key(|&(slips, rule)| (slips, rule.index))?;
        (nearest.0 * 4 <= written.len()).then_some(nearest.1)
    }

    /// The rules of a name or of a group.
    pub fn select(&self, name: &str) -> Result<RuleSet, Diagnostic> {
        let group = name.trim().to_lowercase();
        let is_in = |rule: &RuleId| match &*group {
            "laws" => rule.is_law(),
            "inference" => rule.kind == Kind::Inference,
            _ => self[*rule].group == group,
        };
        let rules =
            Some(self.all().filter(is_in).collect::<RuleSet>()).filter(|rules| !rules.is_empty());
        let rules = rules.unwrap_or_else(|| self.named(name));
        if !rules.is_empty() || ["laws", "inference"].contains(&&*group) {
            return Ok(rules);
        }
        let hint = self.nearest(name).map_or_else(
            || advice![Mention::Command("rules"), " lists them"],
            |rule| format!("did you mean {}?", self[rule].name()).into(),
        );
        Err(Diagnostic::new(format!("no rule is called {}", quoted(name.trim()))).hint(hint))
    }

    /// What is left by some rules that are named and some that are excluded. Premises, assumptions and
    /// reiteration go without saying.
    pub fn allowed(&self, only: Option<RuleSet>, without: RuleSet) -> RuleSet {
        let is_named = |rule: &RuleId| {
            only.is_none_or(|only| only.contains(*rule))
                || rule.kind == Kind::Given
                || self[*rule].forms.iter().any(Form::repeats)
        };
        let mut allowed = self.all().filter(is_named).collect::<RuleSet>().without(without);
        // Another book's rule of the same name is no way round.
        for &(rule, earlier) in &self.namesakes {
            if !allowed.contains(earlier) {
                allowed = allowed.without([rule].into_iter().collect());
            }
        }
        allowed.insert(RuleId::PREMISE);
        allowed
    }

    /// The first of some rules that has a form.
    pub fn having(&self, rules: RuleSet, form: &Form) -> Option<RuleId> {
        self.among(rules).find(|&rule| self[rule].forms.iter().any(|own| own.covers(form)))
    }

    /// The rules that the clue game always offers, in the order of their numbers.
    pub fn game(&self) -> impl Iterator<Item = RuleId> {
        self.game.iter().filter_map(|name| self.among(self.named(name)).next())
    }
}
