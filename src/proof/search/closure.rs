//! What follows from the known lines by the steps of the graph, and at what cost. It can be undone.
//!
//! D. E. Knuth, "A generalization of Dijkstra's algorithm", 1977. A line that serves twice is counted
//! twice, so the costs are upper bounds.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    derivation::Node,
    graph::{Graph, LINE},
};
use crate::formula::pool::{Term, Terms, is_absurd};

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// The term is already a line of the proof.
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
pub(super) struct Clashes {
    /// A term that follows together with its negation.
    pub pair: Option<(u64, Term)>,
    /// A term that is a contradiction by itself.
    pub whole: Option<(u64, Term)>,
}

impl Clashes {
    /// What it costs to have a contradiction on one line.
    pub fn cost(self) -> Option<u64> {
        let joined = self.pair.map(|(cost, _)| cost.saturating_add(LINE));
        joined.into_iter().chain(self.whole.map(|whole| whole.0)).min()
    }
}

#[derive(Default)]
pub(super) struct Closure {
    labels: Vec<Option<Label>>,
    pub clashes: Clashes,
    trail: Vec<(Term, Option<Label>)>,
    queue: BinaryHeap<Reverse<(u64, Term)>>,
    /// Edges that have been looked at: a measure of time that is the same on every machine.
    pub work: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Mark(usize, Clashes);

impl Closure {
    pub fn label(&self, term: Term) -> Option<Label> {
        *self.labels.get(term.index())?
    }

    pub fn cost(&self, term: Term) -> Option<u64> {
        Some(self.label(term)?.cost)
    }

    pub fn mark(&self) -> Mark {
        Mark(self.trail.len(), self.clashes)
    }

    /// How many labels have changed since the mark.
    pub fn changes(&self, mark: Mark) -> usize {
        self.trail.len() - mark.0
    }

    pub fn undo(&mut self, Mark(length, clashes): Mark) {
        for (term, label) in self.trail.drain(length..).rev() {
            self.labels[term.index()] = label;
        }
        self.clashes = clashes;
    }

    pub fn set(&mut self, term: Term, label: Label) {
        self.labels.resize(self.labels.len().max(term.index() + 1), None);
        self.trail.push((term, self.labels[term.index()].replace(label)));
    }

    /// Takes the label if it is better. [`Closure::spread`] draws the consequences.
    pub fn offer(&mut self, term: Term, label: Label) {
        if self.cost(term).is_none_or(|known| label.cost < known) {
            self.set(term, label);
            self.queue.push(Reverse((label.cost, term)));
        }
    }

    /// Has the next spreading look at the term's edges again.
    pub fn revisit(&mut self, term: Term) {
        self.queue.extend(self.cost(term).map(|cost| Reverse((cost, term))));
    }

    /// Follows the edges from what has changed. Unless `in_full`, it stops soon after a contradiction.
    pub fn spread(&mut self, graph: &Graph, terms: &Terms, in_full: bool) {
        while let Some(Reverse((cost, term))) = self.queue.pop() {
            if !in_full
                && self.clashes.cost().is_some_and(|clash| cost > clash.saturating_add(2 * LINE))
            {
                return self.queue.clear();
            } else if self.cost(term) != Some(cost) {
                continue;
            }
            self.note_clashes(terms, term, cost);
            self.work += graph.uses(term).len() + 1;
            for &index in graph.uses(term) {
                let edge = &graph.edges[index as usize];
                let sum = edge
                    .from
                    .iter()
                    .try_fold(edge.cost(), |sum, &from| Some(sum.saturating_add(self.cost(from)?)));
                if let Some(cost) = sum {
                    self.offer(edge.to, Label { cost, source: Source::Edge(index) });
                }
            }
        }
    }

    fn note_clashes(&mut self, terms: &Terms, term: Term, cost: u64) {
        let least = |best: Option<(u64, Term)>, other| best.into_iter().chain(other).min();
        let with =
            |other: Term, affirmed: Term| Some((cost.saturating_add(self.cost(other)?), affirmed));
        let denied = terms.negation(term).and_then(|negation| with(negation, term));
        let affirmed = terms.negated(term).and_then(|inner| with(inner, inner));
        self.clashes.pair = least(least(self.clashes.pair, denied), affirmed);
        self.clashes.whole =
            least(self.clashes.whole, is_absurd(terms, term).then_some((cost, term)));
    }
}
