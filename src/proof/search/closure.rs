//! What follows from the known lines by the steps of the graph, and at what cost. It can be undone.
//!
//! D. E. Knuth, "A generalization of Dijkstra's algorithm", 1977. A line that serves twice is counted
//! twice, so the costs are upper bounds.

use std::{cmp::Reverse, collections::BinaryHeap, mem::replace};

use super::{
    derivation::Node,
    graph::{Graph, LINE},
    witnesses::Set,
};
use crate::{
    formula::pool::{FormulaId, Pool},
    proof::toolkit::Absurdity,
};

/// The cost of a formula that has no label.
const UNREACHED: u64 = u64::MAX;

/// Costs can double with each step. They stop growing here, so that no sum of a few is taken for [`UNREACHED`].
const DEAREST: u64 = u64::MAX / 4;

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// The formula is already a line of the proof.
    Known(Node),
    Edge(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub cost: u64,
    pub source: Source,
}

/// The cheapest contradictions, each with its cost.
#[derive(Clone, Copy, Default)]
pub(super) struct Conflicts {
    /// A formula that follows together with its negation.
    pub pair: Option<(u64, FormulaId)>,
    /// A formula that is a contradiction by itself.
    pub whole: Option<(u64, FormulaId)>,
}

impl Conflicts {
    /// What it costs to have a contradiction on one line.
    pub fn cost(self) -> Option<u64> {
        let joined = self.pair.map(|(cost, _)| cost.saturating_add(LINE));
        joined.into_iter().chain(self.whole.map(|whole| whole.0)).min()
    }
}

#[derive(Default)]
pub(super) struct Closure {
    /// By formula. The search spends half its time comparing these, so they are kept apart from their sources.
    costs: Vec<u64>,
    sources: Vec<Source>,
    pub conflicts: Conflicts,
    /// The witnesses that may be named. No formula that has another gets a label.
    pub named: Set,
    trail: Vec<(FormulaId, Label)>,
    queue: BinaryHeap<Reverse<(u64, FormulaId)>>,
    /// Edges that have been looked at: a measure of time that is the same on every machine.
    pub work: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Mark(usize, Conflicts, Set);

impl Closure {
    pub fn label(&self, formula: FormulaId) -> Option<Label> {
        Some(Label { cost: self.cost(formula)?, source: self.sources[formula.index()] })
    }

    pub fn cost(&self, formula: FormulaId) -> Option<u64> {
        self.costs.get(formula.index()).copied().filter(|&cost| cost != UNREACHED)
    }

    pub fn mark(&self) -> Mark {
        Mark(self.trail.len(), self.conflicts, self.named)
    }

    /// How many labels have changed since the mark.
    pub fn changes(&self, mark: Mark) -> usize {
        self.trail.len() - mark.0
    }

    pub fn undo(&mut self, Mark(length, conflicts, named): Mark) {
        for (formula, label) in self.trail.drain(length..).rev() {
            self.costs[formula.index()] = label.cost;
            self.sources[formula.index()] = label.source;
        }
        (self.conflicts, self.named) = (conflicts, named);
    }

    #[inline]
    pub fn set(&mut self, formula: FormulaId, label: Label) {
        self.make_room(formula.index() + 1);
        let cost = replace(&mut self.costs[formula.index()], label.cost);
        let source = replace(&mut self.sources[formula.index()], label.source);
        self.trail.push((formula, Label { cost, source }));
    }

    fn make_room(&mut self, formulas: usize) {
        if self.costs.len() < formulas {
            self.costs.resize(formulas, UNREACHED);
            self.sources.resize(formulas, Source::Edge(0));
        }
    }

    /// Takes the label if it is better. [`Closure::spread`] draws the consequences.
    pub fn offer(&mut self, formula: FormulaId, label: Label) {
        if self.cost(formula).is_none_or(|known| label.cost < known) {
            self.set(formula, label);
            self.queue.push(Reverse((label.cost, formula)));
        }
    }

    /// Has the next spreading look at the formula's edges again.
    pub fn revisit(&mut self, formula: FormulaId) {
        self.queue.extend(self.cost(formula).map(|cost| Reverse((cost, formula))));
    }

    /// Follows the edges from what has changed. Unless `in_full`, it stops soon after a contradiction.
    pub fn spread(&mut self, graph: &Graph<'_>, pool: &Pool, in_full: bool) {
        self.make_room(pool.len());
        while let Some(Reverse((cost, formula))) = self.queue.pop() {
            if !in_full
                && self.conflicts.cost().is_some_and(|clash| cost > clash.saturating_add(2 * LINE))
            {
                return self.queue.clear();
            } else if self.cost(formula) != Some(cost) {
                continue;
            }
            self.note_clashes(graph, pool, formula, cost);
            self.work += graph.uses(formula).len() + 1;
            for step in graph.uses(formula) {
                // Most edges lack a premise or lead to what is known, and one comparison shows either.
                let own = if step.partner == formula { 0 } else { cost };
                let least =
                    self.costs[step.partner.index()].saturating_add(own + u64::from(step.cost));
                if least < self.costs[step.to.index()] {
                    self.follow(graph, step.edge);
                }
            }
        }
    }

    /// Offers the result of an edge, if its premises have labels.
    pub fn follow(&mut self, graph: &Graph<'_>, index: u32) {
        let edge = &graph.edges[index as usize];
        let sum = edge
            .from
            .iter()
            .try_fold(edge.cost, |sum, &from| Some(sum.saturating_add(self.cost(from)?)));
        if let Some(cost) = sum.filter(|_| self.may_name(graph, edge.to)) {
            self.offer(edge.to, Label { cost: cost.min(DEAREST), source: Source::Edge(index) });
        }
    }

    pub fn may_name(&self, graph: &Graph<'_>, formula: FormulaId) -> bool {
        graph.witnesses.of(formula) & !self.named == 0
    }

    fn note_clashes(&mut self, graph: &Graph<'_>, pool: &Pool, formula: FormulaId, cost: u64) {
        if let Some(other) = pool.negation(formula).and_then(|negation| self.cost(negation)) {
            keep_least(&mut self.conflicts.pair, (cost.saturating_add(other), formula));
        }
        if let Some(inner) = pool.negated(formula) {
            if let Some(other) = self.cost(inner) {
                keep_least(&mut self.conflicts.pair, (cost.saturating_add(other), inner));
            }
        } else if Absurdity::of(pool, formula).is_some_and(|end| graph.toolkit.ends_refutation(end))
        {
            keep_least(&mut self.conflicts.whole, (cost, formula));
        }
    }
}

fn keep_least(best: &mut Option<(u64, FormulaId)>, other: (u64, FormulaId)) {
    if best.is_none_or(|best| other < best) {
        *best = Some(other);
    }
}
