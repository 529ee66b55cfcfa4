//! The laws that take a formula or its negation apart, as steps in the graph.
//!
//! With them, the value of any formula follows from those of its operands, so a proof by cases on the
//! atoms always ends. That makes the search complete.

use rustc_hash::FxHashSet;

use super::graph::{Graph, NARROW, Polarity};
use crate::{
    Budget, Reason,
    formula::{
        Head,
        pool::{FormulaId, Lens, Pool},
    },
    input::limits::PROOF_CHAIN,
    proof::{
        counting, laws,
        system::{Purpose, RuleId},
        toolkit::Job,
    },
};

impl Graph<'_> {
    pub fn unfold(&mut self, pool: &mut Pool, budget: &Budget) -> Result<(), Reason> {
        if self.toolkit.system.has_chains {
            self.flatten(pool);
        }
        // Definitions add parts as this goes.
        let mut next = 0;
        while let Some((&part, &polarity)) = self.parts.get_index(next) {
            budget.check()?;
            self.fit_rules(pool, part);
            self.unfold_part(pool, part, polarity);
            next += 1;
        }
        if self.toolkit.law(Purpose::Inward).is_none() {
            self.argue_by_subproofs(pool, budget)?;
        }
        let law = self.toolkit.law(Purpose::DoubleNegation);
        for formula in pool.all() {
            if let Some(inner) = pool.doubly_negated(formula) {
                self.equate(law, formula, inner);
                self.ease(law, formula, inner);
                if law.is_none() {
                    self.refute_double_negation(formula, inner);
                }
            }
        }
        Ok(())
    }

    fn ease(&mut self, law: Option<RuleId>, goal: FormulaId, easier: FormulaId) {
        self.easier.entry(goal).or_default().extend(law.map(|_| easier));
    }

    /// What each law of this purpose makes of the formula, by the first of its forms that fits.
    fn results(
        &self,
        pool: &mut Pool,
        purpose: Purpose,
        formula: FormulaId,
    ) -> Vec<(Option<RuleId>, FormulaId)> {
        let mut results: Vec<(Option<RuleId>, FormulaId)> = Vec::new();
        for &(law, form) in self.laws.iter().filter(|own| own.1.purpose == Some(purpose)) {
            if results.last().is_none_or(|last| last.0 != Some(law)) {
                results.extend(laws::result(pool, form, formula).map(|result| (Some(law), result)));
            }
        }
        results
    }

    fn unfold_part(&mut self, pool: &mut Pool, part: FormulaId, polarity: Polarity) {
        let negation = pool.not(part);
        if pool.negated(part).is_none() {
            self.fit_rules(pool, negation);
        }
        // Where no law says that `~true` is false, it gives `~true | true`, which is true.
        if pool.head(part) == Head::Constant(true)
            && self.results(pool, Purpose::Shortening, negation).is_empty()
        {
            let either = pool.node(Head::OR, &[negation, part]);
            self.mark(pool, either, Polarity::WANTED);
        }
        let mut meanings = self.results(pool, Purpose::Definition, part);
        if let law @ Some(_) = self.toolkit.counting() {
            meanings.extend(counting::as_conditions(pool, part).map(|meaning| (law, meaning)));
        }
        for (law, meaning) in meanings {
            let denial = pool.not(meaning);
            self.equate(law, part, meaning);
            self.equate(law, negation, denial);
            self.ease(law, part, meaning);
            self.mark(pool, meaning, polarity);
        }
        let inward = self.results(pool, Purpose::Inward, negation);
        let as_disjunction = self.results(pool, Purpose::Conditional, part);
        // With no law for a denied conditional, it is denied as a disjunction.
        if let ([], &[(law, disjunction)]) = (&inward[..], &as_disjunction[..]) {
            let denial = pool.not(disjunction);
            self.equate(law, negation, denial);
            let inward = self.results(pool, Purpose::Inward, denial);
            self.add_results(pool, denial, inward);
        }
        self.add_results(pool, negation, inward);
        self.add_results(pool, part, as_disjunction);
        let uses = [
            (Purpose::Shortening, negation, true),
            (Purpose::Contraposition, part, !self.toolkit.has(Job::Tollens)),
            (Purpose::Shortening, part, pool.operands(part).len() == 2),
        ];
        for (purpose, formula, _) in uses.into_iter().filter(|own| own.2) {
            let results = self.results(pool, purpose, formula);
            self.add_results(pool, formula, results);
        }
        if polarity.wanted || !self.toolkit.has(Job::DropLeft) {
            self.as_conditionals(pool, part);
        }
    }

    fn add_results(
        &mut self,
        pool: &mut Pool,
        formula: FormulaId,
        results: Vec<(Option<RuleId>, FormulaId)>,
    ) {
        for (law, result) in results {
            self.equate(law, formula, result);
            self.fit_rules(pool, result);
            if pool.head(result) == Head::AND {
                self.ease(law, formula, result);
            } else {
                self.without_double_negations(pool, result);
            }
        }
    }

    /// `~~p | q` is better used as `p | q`.
    fn without_double_negations(&mut self, pool: &mut Pool, disjunction: FormulaId) {
        let cases = pool.split(disjunction, Head::OR).to_vec();
        let Some(law) = self.toolkit.law(Purpose::DoubleNegation).filter(|_| !cases.is_empty())
        else {
            return;
        };
        let (mut last, mut plain) = (disjunction, cases.clone());
        for (place, &case) in cases.iter().enumerate() {
            // A book that has no chains takes one pair of negations at a step.
            if self.toolkit.system.has_chains {
                plain[place] = pool.bare(case, Lens::FORGIVING);
            } else if let Some(inner) = pool.doubly_negated(case) {
                plain[place] = inner;
            }
            if place + 1 == cases.len() || !self.toolkit.system.has_chains {
                let next = pool.node(Head::OR, &plain);
                self.equate(Some(law), last, next);
                self.fit_rules(pool, next);
                last = next;
            }
        }
    }

    /// In `((p & q) & r) & s`, each operand is one step from the flat chain.
    fn flatten(&mut self, pool: &mut Pool) {
        let inner = self.parts.keys().filter(|&&part| pool.head(part).chains()).flat_map(|&part| {
            pool.operands(part)
                .to_vec()
                .into_iter()
                .filter(|&operand| pool.head(operand) == pool.head(part))
                .collect::<Vec<_>>()
        });
        let inner: FxHashSet<FormulaId> = inner.collect();
        for (part, polarity) in self.parts.clone() {
            if !polarity.given || !pool.head(part).chains() || inner.contains(&part) {
                continue;
            }
            let operands = pool.leaves(part, |_| true);
            if (NARROW..=PROOF_CHAIN).contains(&operands.len()) && *pool.operands(part) != operands
            {
                let flat = pool.node(pool.head(part), &operands);
                self.equate(self.toolkit.law(Purpose::Grouping), part, flat);
                self.equate(self.toolkit.law(Purpose::Grouping), pool.not(part), pool.not(flat));
                self.mark(pool, flat, polarity);
            }
        }
    }

    /// `p | q` is `~p -> q`, and `q | ~p` is `p -> q`.
    fn as_conditionals(&mut self, pool: &mut Pool, disjunction: FormulaId) {
        let operands = pool.split(disjunction, Head::OR).to_vec();
        let conditional_law = self.toolkit.law(Purpose::Conditional);
        if conditional_law.is_none() || !(2..=NARROW).contains(&operands.len()) {
            return;
        }
        let (first, rest) = (operands[0], pool.node(Head::OR, &operands[1..]));
        let mut ways = vec![(first, rest, Purpose::Grouping)];
        if operands.len() == 2 && (pool.negated(rest).is_some() || !self.toolkit.has(Job::DropLeft))
        {
            ways.push((rest, first, Purpose::Order));
        }
        for (denied, consequent, purpose) in ways {
            let antecedent = pool.opposite(denied);
            let (conditional, denial) =
                (pool.implies(antecedent, consequent), pool.not(antecedent));
            let [by_law, plain] =
                [denial, denied].map(|left| pool.node(Head::OR, &[left, consequent]));
            self.equate(conditional_law, conditional, by_law);
            self.equate(self.toolkit.law(Purpose::DoubleNegation), by_law, plain);
            self.equate(self.toolkit.law(purpose), plain, disjunction);
            self.ease(conditional_law, disjunction, conditional);
            self.fit_rules(pool, conditional);
        }
        if operands.len() > 2 {
            self.as_conditionals(pool, rest);
        }
    }
}
