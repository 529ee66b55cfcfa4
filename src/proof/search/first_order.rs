//! The steps for quantifiers and identity, as edges of the graph.

use super::{
    graph::{Graph, Polarity},
    witnesses::{Fact, Witness},
};
use crate::{
    formula::{
        Formula, Head,
        pool::{FormulaId, Lens, Pool},
    },
    proof::application::schema_allows,
};

/// Among so many formulas at most, pairs are tried for whether one step leads from them.
const PAIRED: usize = 12;

impl Graph<'_> {
    /// Takes the facts' formulas for parts of the argument.
    pub fn add_facts(&mut self, pool: &mut Pool, facts: &[Fact]) {
        for fact in facts {
            match fact {
                &Fact::Instance { quantified, instance, is_universal: false } => {
                    self.witnesses.instances.entry(quantified).or_default().push(instance);
                    self.witnesses.implications.push(fact.implication());
                }
                Fact::Instance { .. } | Fact::Identity(..) => {
                    self.witnesses.implications.push(fact.implication())
                }
                &Fact::Witness(witness @ Witness { quantified, instance, is_universal, .. }) => {
                    let existential = match dual(pool, quantified).filter(|_| is_universal) {
                        Some(dual) => [dual, pool.not(instance)],
                        None => [quantified, instance],
                    };
                    self.witnesses.all.push(witness);
                    self.witnesses.existentials.push(existential);
                    self.mark(
                        pool,
                        instance,
                        if is_universal { Polarity::WANTED } else { Polarity::GIVEN },
                    );
                }
            }
        }
        for (from, to) in self.witnesses.implications.clone() {
            from.iter().for_each(|&formula| self.mark(pool, formula, Polarity::WANTED));
            self.mark(pool, to, Polarity::GIVEN);
        }
    }

    /// Adds the steps that the facts need, and those that are shorter where a book has a rule for them.
    pub fn fit_facts(&mut self, pool: &mut Pool, has_subproofs: bool) {
        let first = self.edges.len();
        let universal = self.witnesses.all.iter().filter(|witness| witness.is_universal);
        let mut steps: Vec<_> =
            universal.map(|witness| (vec![witness.quantified], witness.instance)).collect();
        steps.extend(self.witnesses.implications.clone());
        for (from, to) in &steps {
            if !self.add_if_allowed(pool, from, *to)
                && let [equation, formula] = from[..]
                && let Some(Formula::Equal(sides)) = pool.prime(equation).cloned()
            {
                let turned = pool.of(&Formula::equal(sides[1].clone(), sides[0].clone()));
                self.add_if_allowed(pool, &[equation], turned);
                self.add_if_allowed(pool, &[turned, formula], *to);
            }
        }
        if has_subproofs {
            self.contrapose(pool, first);
        }
        for (from, to) in steps {
            self.add_shortcuts(pool, &from, to);
        }
        self.replace_inside(pool);
        for part in self.parts.keys().copied().collect::<Vec<_>>() {
            if let Some(dual) = dual(pool, part) {
                let denial = pool.not(part);
                self.add_if_allowed(pool, &[denial], dual);
                self.add_if_allowed(pool, &[dual], denial);
            }
        }
    }

    /// The facts replace a term only in a predication, but a rule may do so under a quantifier.
    fn replace_inside(&mut self, pool: &mut Pool) {
        let parts = |is_wanted: fn(&Formula, Polarity) -> bool| {
            let parts = self.parts.iter().filter(|(part, polarity)| {
                pool.prime(**part).is_some_and(|own| is_wanted(own, **polarity))
            });
            parts.map(|part| *part.0).take(PAIRED).collect::<Vec<_>>()
        };
        let equations = parts(|part, polarity| matches!(part, Formula::Equal(_)) && polarity.given);
        let given =
            parts(|part, polarity| matches!(part, Formula::Quantified(..)) && polarity.given);
        let wanted =
            parts(|part, polarity| matches!(part, Formula::Quantified(..)) && polarity.wanted);
        for equation in equations {
            for (from, to) in
                given.iter().flat_map(|&from| wanted.iter().map(move |&to| (from, to)))
            {
                self.add_if_allowed(pool, &[equation, from], to);
            }
        }
    }

    fn add_shortcuts(&mut self, pool: &mut Pool, from: &[FormulaId], to: FormulaId) {
        let [only] = *from else { return };
        if let [antecedent, consequent] = *pool.split(to, Head::IMPLIES) {
            let [not_antecedent, not_consequent] =
                [antecedent, consequent].map(|side| pool.not(side));
            self.add_if_allowed(pool, &[only, antecedent], consequent);
            self.add_if_allowed(pool, &[only, not_consequent], not_antecedent);
        }
        // `~∃x A(x)` is used as `∀x ~A(x)`.
        if let Some(dual) = dual(pool, to) {
            let denial = pool.not(only);
            self.add_if_allowed(pool, &[dual], denial);
        }
    }

    /// Adds any one step from one or two premises to the conclusion.
    pub fn fit_whole(&mut self, pool: &mut Pool, premises: &[FormulaId], conclusion: FormulaId) {
        for (place, &first) in premises.iter().enumerate().filter(|_| premises.len() <= PAIRED) {
            self.add_if_allowed(pool, &[first], conclusion);
            for &second in &premises[place + 1..] {
                self.add_if_allowed(pool, &[first, second], conclusion);
            }
        }
    }

    fn add_if_allowed(&mut self, pool: &mut Pool, from: &[FormulaId], to: FormulaId) -> bool {
        let found = self
            .toolkit
            .forms()
            .find(|(_, form)| schema_allows(pool, Lens::STRICT, form, from, to));
        self.add(found.map(|own| own.0), from, to);
        found.is_some()
    }
}

/// What the negation of a quantified formula says, with the negation inside.
fn dual(pool: &mut Pool, formula: FormulaId) -> Option<FormulaId> {
    let dual = pool.prime(formula)?.quantifier_denied()?;
    Some(pool.of(&dual))
}
