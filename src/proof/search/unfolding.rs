//! The laws that take a formula or its negation apart, as steps in the graph.
//!
//! With them, the value of any formula follows from those of its operands, so a proof by cases on the
//! atoms always ends. That makes the search complete.

use rustc_hash::FxHashSet;

use super::graph::{Graph, NARROW, Role, Way};
use crate::{
    Budget, Reason,
    formula::{
        Head,
        pool::{Lens, Term, Terms},
    },
    input::limits::PROOF_CHAIN,
    proof::{Rule, laws::first_result},
};

const DEFINITIONS: [Rule; 3] = [Rule::Biconditional, Rule::ExclusiveOr, Rule::Counting];
const SHORTENING: [Rule; 5] =
    [Rule::Identity, Rule::Negation, Rule::Idempotent, Rule::UniversalBound, Rule::Absorption];

impl Graph {
    pub fn unfold(&mut self, terms: &mut Terms, budget: &Budget) -> Result<(), Reason> {
        self.flatten(terms);
        // Definitions add parts as this goes.
        let mut next = 0;
        while let Some((&part, &role)) = self.parts.get_index(next) {
            budget.check()?;
            self.fit_rules(terms, part);
            self.unfold_part(terms, part, role);
            next += 1;
        }
        for term in terms.all() {
            if let Some(inner) = terms.negated(term).and_then(|once| terms.negated(once)) {
                self.equate(Rule::DoubleNegative, term, inner);
                self.ease(Rule::DoubleNegative, term, inner);
            }
        }
        Ok(())
    }

    pub fn equate(&mut self, law: Rule, a: Term, b: Term) {
        self.add(Way::Rule(law), &[a], b);
        self.add(Way::Rule(law), &[b], a);
    }

    fn ease(&mut self, law: Rule, goal: Term, easier: Term) {
        self.easier.entry(goal).or_default().extend(self.rules.contains(law).then_some(easier));
    }

    fn unfold_part(&mut self, terms: &mut Terms, part: Term, role: Role) {
        let negation = terms.not(part);
        for law in DEFINITIONS {
            if let Some(meaning) = first_result(terms, law, part) {
                let denial = terms.not(meaning);
                self.equate(law, part, meaning);
                self.equate(law, negation, denial);
                self.ease(law, part, meaning);
                self.cast(terms, meaning, role);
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
                .filter(|_| terms.operands(part).len() == 2),
        );
        for (law, term) in uses {
            if let Some(result) = first_result(terms, law, term) {
                self.equate(law, term, result);
                self.fit_rules(terms, result);
                if terms.head(result) == Head::AND {
                    self.ease(law, term, result);
                } else {
                    self.without_double_negations(terms, result);
                }
            }
        }
        if role.wanted || !self.rules.contains(Rule::Elimination) {
            self.as_conditionals(terms, part);
        }
    }

    /// `~~p | q` is better used as `p | q`.
    fn without_double_negations(&mut self, terms: &mut Terms, disjunction: Term) {
        let cases = terms.split(disjunction, Head::OR).iter();
        let cases: Vec<Term> = cases.map(|&case| terms.bare(case, Lens::FORGIVING)).collect();
        if !cases.is_empty() {
            let plain = terms.node(Head::OR, &cases);
            self.equate(Rule::DoubleNegative, disjunction, plain);
            self.fit_rules(terms, plain);
        }
    }

    /// In `((p & q) & r) & s`, each operand is one step from the flat chain.
    fn flatten(&mut self, terms: &mut Terms) {
        let inner =
            self.parts.keys().filter(|&&part| terms.head(part).chains()).flat_map(|&part| {
                terms
                    .operands(part)
                    .to_vec()
                    .into_iter()
                    .filter(|&operand| terms.head(operand) == terms.head(part))
                    .collect::<Vec<_>>()
            });
        let inner: FxHashSet<Term> = inner.collect();
        for (part, role) in self.parts.clone() {
            if !role.given || !terms.head(part).chains() || inner.contains(&part) {
                continue;
            }
            let operands = terms.leaves(part, |_| true);
            if (NARROW..=PROOF_CHAIN).contains(&operands.len()) && *terms.operands(part) != operands
            {
                let flat = terms.node(terms.head(part), &operands);
                self.equate(Rule::Associative, part, flat);
                self.equate(Rule::Associative, terms.not(part), terms.not(flat));
                self.cast(terms, flat, role);
            }
        }
    }

    /// `p | q` is `~p -> q`, and `q | ~p` is `p -> q`.
    fn as_conditionals(&mut self, terms: &mut Terms, disjunction: Term) {
        let operands = terms.split(disjunction, Head::OR).to_vec();
        if !(2..=NARROW).contains(&operands.len()) {
            return;
        }
        let (first, rest) = (operands[0], terms.node(Head::OR, &operands[1..]));
        let mut ways = vec![(first, rest, Rule::Associative)];
        if operands.len() == 2
            && (terms.negated(rest).is_some() || !self.rules.contains(Rule::Elimination))
        {
            ways.push((rest, first, Rule::Commutative));
        }
        for (denied, consequent, law) in ways {
            let antecedent = terms.opposite(denied);
            let (conditional, denial) =
                (terms.implies(antecedent, consequent), terms.not(antecedent));
            let [by_law, plain] =
                [denial, denied].map(|left| terms.node(Head::OR, &[left, consequent]));
            self.equate(Rule::Conditional, conditional, by_law);
            self.equate(Rule::DoubleNegative, by_law, plain);
            self.equate(law, plain, disjunction);
            self.ease(Rule::Conditional, disjunction, conditional);
            self.fit_rules(terms, conditional);
        }
        if operands.len() > 2 {
            self.as_conditionals(terms, rest);
        }
    }
}
