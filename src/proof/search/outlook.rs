//! Looking ahead: what would follow if a part of the argument were assumed, or its negation.

use super::{
    closure::{Label, Source},
    derivation::Node,
    graph::LINE,
    state::State,
};
use crate::{
    Reason,
    formula::{Connective, Head, pool::FormulaId},
    proof::toolkit::Job,
};

/// Parts of the argument that are tried for one choice of a lemma, atoms first.
const PROBES: usize = 150;

/// The parts of a conjunction among which the easiest is looked for.
const COMPARED: usize = 10;

/// More than any contradiction or goal that is in sight costs.
const FAR: u64 = 1000 * LINE;

/// What an assumption leads to.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    /// The cost of a contradiction.
    pub clash: Option<u64>,
    /// The cost of the goal.
    goal: Option<u64>,
    /// How many formulas it gives, or makes cheaper.
    gain: usize,
}

impl Probe {
    /// A guess at the cost of finishing.
    fn estimate(self) -> u64 {
        let near = self.clash.into_iter().chain(self.goal).min();
        near.map_or(FAR + 100 * FAR / (self.gain as u64 + 10), |cost| cost.min(FAR))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lemma {
    pub formula: FormulaId,
    /// Whether denying it leads straight to a contradiction.
    pub is_quick: bool,
}

impl State<'_> {
    pub fn probe(&mut self, assumed: FormulaId, goal: Option<FormulaId>) -> Probe {
        let mark = self.closure.mark();
        self.closure.offer(assumed, Label { cost: 0, source: Source::Known(Node::SUPPOSED) });
        self.closure.spread(&self.graph, self.pool, false);
        let goal = goal.and_then(|goal| self.closure.cost(goal));
        let probe =
            Probe { clash: self.closure.conflicts.cost(), goal, gain: self.closure.changes(mark) };
        self.closure.undo(mark);
        probe
    }

    /// The place of the part that is likely to be shown in the fewest steps.
    pub fn easiest(&mut self, parts: &[FormulaId]) -> usize {
        let is_compound = |part: &FormulaId| self.pool.size(*part) > 2;
        if parts.len() == 1 || parts.iter().all(is_compound) {
            return 0;
        }
        let mut estimate = |part: FormulaId| {
            let denial = self.pool.opposite(part);
            self.closure
                .cost(part)
                .unwrap_or_else(|| 3 * LINE + self.probe(denial, None).estimate())
        };
        (0..parts.len().min(COMPARED)).min_by_key(|&place| estimate(parts[place])).unwrap_or(0)
    }

    /// The most promising formulas that follow but are not at hand, for a goal or for a contradiction.
    pub fn lemmas(
        &mut self,
        goal: Option<FormulaId>,
        pending: &[FormulaId],
        count: usize,
    ) -> Result<Vec<Lemma>, Reason> {
        let is_open = |&part: &FormulaId| {
            self.pool.head(part) != Head::Not
                && self.closure.may_name(&self.graph, part)
                && !self.has(part)
                && !self.is_denied(part)
        };
        let (atoms, compounds): (Vec<FormulaId>, Vec<FormulaId>) = self
            .graph
            .parts
            .keys()
            .copied()
            .filter(is_open)
            .partition(|&part| self.pool.size(part) == 1);
        self.closure.work += self.graph.parts.len();
        let awaited: Vec<FormulaId> =
            self.nameable().map(|place| self.graph.witnesses.all[place].quantified).collect();
        let mut ranked = Vec::new();
        for part in atoms.into_iter().chain(compounds).take(PROBES) {
            self.budget.check()?;
            let sides = [part, self.pool.not(part)].map(|side| (side, self.probe(side, goal)));
            for [(formula, with), (_, against)] in [sides, [sides[1], sides[0]]] {
                let mut estimate = with.estimate() + Probe { goal: None, ..against }.estimate();
                // A probe does not see what naming a witness would bring.
                if awaited.contains(&part) {
                    estimate = estimate.min(2 * FAR);
                }
                ranked.push((
                    estimate,
                    with.clash.is_some(),
                    Lemma { formula, is_quick: against.clash.is_some() },
                ));
            }
        }
        // Of a formula and its negation, the one that is sooner refuted goes first.
        ranked.sort_by_key(|&(estimate, is_refuted, lemma)| {
            (estimate, is_refuted && !lemma.is_quick)
        });
        // Without the laws, a conditional that is denied can be contradicted only by proving it.
        let is_denied = |&part: &FormulaId| {
            let head = self.pool.head(part);
            (head == Head::IMPLIES
                || (head == Head::Join(Connective::Iff) && self.toolkit.has(Job::Biconditional)))
                && !self.has(part)
                && self.is_denied(part)
        };
        let denied: Vec<FormulaId> =
            self.graph.parts.keys().copied().filter(is_denied).take(count).collect();

        let mut lemmas = Vec::new();
        let denied = denied.into_iter().map(|formula| Lemma { formula, is_quick: false });
        for lemma in ranked.into_iter().map(|entry| entry.2).chain(denied).take(4 * count) {
            if lemmas.len() < count
                && Some(lemma.formula) != goal
                && !pending.contains(&lemma.formula)
                && (lemma.is_quick || goal.is_none() || self.follows(lemma.formula)?)
            {
                lemmas.push(lemma);
            }
        }
        Ok(lemmas)
    }
}
