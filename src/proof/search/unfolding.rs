//! The laws that take a formula or its negation apart, as steps in the graph.
//!
//! With them, the value of any formula follows from those of its operands, so a proof by cases on the
//! atoms always ends. That makes the search complete.

use rustc_hash::FxHashSet;

use super::graph::{Graph, NARROW, Polarity, Way};
use crate::{
    Budget, Reason,
    formula::{
        Head,
        pool::{FormulaId, Lens, Pool},
    },
    input::limits::PROOF_CHAIN,
    proof::{Rule, laws::first_result},
};

const DEFINITIONS: [Rule; 3] = [Rule::Biconditional, Rule::ExclusiveOr, Rule::Counting];
const SHORTENING: [Rule; 5] =
    [Rule::Identity, Rule::Negation, Rule::Idempotent, Rule::UniversalBound, Rule::Absorption];

impl Graph {
    pub fn unfold(&mut self, pool: &mut Pool, budget: &Budget) -> Result<(), Reason> {
        self.flatten(pool);
        // Definitions add parts as this goes.
        let mut next = 0;
        while let Some((&part, &polarity)) = self.parts.get_index(next) {
            budget.check()?;
            self.fit_rules(pool, part);
            self.unfold_part(pool, part, polarity);
            next += 1;
        }
        for formula in pool.all() {
            if let Some(inner) = pool.negated(formula).and_then(|once| pool.negated(once)) {
                self.equate(Rule::DoubleNegative, formula, inner);
                self.ease(Rule::DoubleNegative, formula, inner);
            }
        }
        Ok(())
    }

    pub fn equate(&mut self, law: Rule, a: FormulaId, b: FormulaId) {
        self.add(Way::Rule(law), &[a], b);
        self.add(Way::Rule(law), &[b], a);
    }

    fn ease(&mut self, law: Rule, goal: FormulaId, easier: FormulaId) {
        self.easier.entry(goal).or_default().extend(self.rules.contains(law).then_some(easier));
    }

    fn unfold_part(&mut self, pool: &mut Pool, part: FormulaId, polarity: Polarity) {
        let negation = pool.not(part);
        for law in DEFINITIONS {
            if let Some(meaning) = first_result(pool, law, part) {
                let denial = pool.not(meaning);
                self.equate(law, part, meaning);
                self.equate(law, negation, denial);
                self.ease(law, part, meaning);
                self.mark(pool, meaning, polarity);
            }
        }
        let mut uses = vec![
            (Rule::DeMorgan, negation),
            (Rule::Conditional, negation),
            (Rule::Conditional, part),
            (Rule::Negation, negation),
        ];
        uses.extend(
            (!self.rules.contains(Rule::ModusTollens)).then_some((Rule::Contrapositive, part)),
        );
        uses.extend(
            SHORTENING
                .map(|law| (law, part))
                .into_iter()
                .filter(|_| pool.operands(part).len() == 2),
        );
        for (law, formula) in uses {
            if let Some(result) = first_result(pool, law, formula) {
                self.equate(law, formula, result);
                self.fit_rules(pool, result);
                if pool.head(result) == Head::AND {
                    self.ease(law, formula, result);
                } else {
                    self.without_double_negations(pool, result);
                }
            }
        }
        if polarity.wanted || !self.rules.contains(Rule::Elimination) {
            self.as_conditionals(pool, part);
        }
    }

    /// `~~p | q` is better used as `p | q`.
    fn without_double_negations(&mut self, pool: &mut Pool, disjunction: FormulaId) {
        let cases = pool.split(disjunction, Head::OR).iter();
        let cases: Vec<FormulaId> = cases.map(|&case| pool.bare(case, Lens::FORGIVING)).collect();
        if !cases.is_empty() {
            let plain = pool.node(Head::OR, &cases);
            self.equate(Rule::DoubleNegative, disjunction, plain);
            self.fit_rules(pool, plain);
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
                self.equate(Rule::Associative, part, flat);
                self.equate(Rule::Associative, pool.not(part), pool.not(flat));
                self.mark(pool, flat, polarity);
            }
        }
    }

    /// `p | q` is `~p -> q`, and `q | ~p` is `p -> q`.
    fn as_conditionals(&mut self, pool: &mut Pool, disjunction: FormulaId) {
        let operands = pool.split(disjunction, Head::OR).to_vec();
        if !(2..=NARROW).contains(&operands.len()) {
            return;
        }
        let (first, rest) = (operands[0], pool.node(Head::OR, &operands[1..]));
        let mut ways = vec![(first, rest, Rule::Associative)];
        if operands.len() == 2
            && (pool.negated(rest).is_some() || !self.rules.contains(Rule::Elimination))
        {
            ways.push((rest, first, Rule::Commutative));
        }
        for (denied, consequent, law) in ways {
            let antecedent = pool.opposite(denied);
            let (conditional, denial) =
                (pool.implies(antecedent, consequent), pool.not(antecedent));
            let [by_law, plain] =
                [denial, denied].map(|left| pool.node(Head::OR, &[left, consequent]));
            self.equate(Rule::Conditional, conditional, by_law);
            self.equate(Rule::DoubleNegative, by_law, plain);
            self.equate(law, plain, disjunction);
            self.ease(Rule::Conditional, disjunction, conditional);
            self.fit_rules(pool, conditional);
        }
        if operands.len() > 2 {
            self.as_conditionals(pool, rest);
        }
    }
}
