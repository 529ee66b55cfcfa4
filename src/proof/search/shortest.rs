//! The proof with the fewest lines in a graph, by branch and bound.
//!
//! The closure's own proof is not always the shortest, because it counts a line once for each use.

use rustc_hash::FxHashMap;

use super::{
    closure::{Label, Source},
    derivation::Node,
    graph::Graph,
    state::State,
};
use crate::{
    formula::{Head, pool::FormulaId},
    proof::toolkit::Job,
    reach::reachable,
};

/// A proof of more lines than this is taken as it is.
const LONGEST: usize = 60;

/// Choices that are tried before the best proof so far is taken.
const EFFORT: usize = 300_000;

impl State<'_> {
    pub fn shortest(&mut self, goal: FormulaId) -> Option<Node> {
        self.link_contradictions(goal);
        let first = self.derive(goal)?;
        let lines = self.derivations.walk(first, |node| self.derivations.is_premise(node)).len();
        if !(2..=LONGEST).contains(&lines) {
            return Some(first);
        }
        let mut search = BranchAndBound::new(self, goal, lines);
        search.go_on(0);
        for (formula, edge) in search.best {
            self.closure.set(formula, Label { cost: 0, source: Source::Edge(edge) });
        }
        self.derive(goal)
    }

    /// From `p` and `~p`, the goal follows through `false` or through `p | goal`.
    fn link_contradictions(&mut self, goal: FormulaId) {
        let falsity = self.pool.constant(false);
        self.graph.add(self.toolkit.get(Job::Explosion), &[falsity], goal);
        self.closure.revisit(falsity);
        let is_contradicted = |&formula: &FormulaId| self.has(formula) && self.is_denied(formula);
        for formula in self.pool.all().filter(is_contradicted).collect::<Vec<_>>() {
            let (either, denial) =
                (self.pool.node(Head::OR, &[formula, goal]), self.pool.not(formula));
            self.graph.add(self.toolkit.get(Job::Clash), &[denial, formula], falsity);
            self.graph.add(self.toolkit.get(Job::AddRight), &[formula], either);
            self.graph.add(self.toolkit.get(Job::DropLeft), &[either, denial], goal);
            self.closure.revisit(formula);
            self.closure.revisit(denial);
        }
        self.closure.spread(&self.graph, self.pool, true);
    }
}

struct BranchAndBound<'a> {
    graph: &'a Graph<'a>,
    /// For each formula that follows and is no premise, the edges that can give it.
    ways: FxHashMap<FormulaId, Vec<u32>>,
    /// The fewest lines on a path from the premises to each of those.
    heights: FxHashMap<FormulaId, usize>,
    /// Formulas that are cited and have no edge yet, each with the lines between it and the goal.
    open: Vec<(FormulaId, usize)>,
    chosen: FxHashMap<FormulaId, u32>,
    best: FxHashMap<FormulaId, u32>,
    fewest: usize,
    tried: usize,
}

impl<'a> BranchAndBound<'a> {
    fn new(state: &'a State<'a>, goal: FormulaId, fewest: usize) -> Self {
        let (graph, mut ways) = (&state.graph, FxHashMap::<FormulaId, Vec<u32>>::default());
        let usable = (0..).zip(&graph.edges).filter(|(_, edge)| {
            state.closure.cost(edge.to) > Some(0) && edge.from.iter().all(|&from| state.has(from))
        });
        let usable: Vec<_> = usable.collect();
        for (index, edge) in &usable {
            ways.entry(edge.to).or_default().push(*index);
        }
        let mut heights: FxHashMap<FormulaId, usize> =
            ways.keys().map(|&formula| (formula, fewest)).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (_, edge) in &usable {
                let below =
                    edge.from.iter().filter_map(|from| heights.get(from)).max().unwrap_or(&0);
                if below + edge.lines() < heights[&edge.to] {
                    has_changed = heights.insert(edge.to, below + edge.lines()).is_some();
                }
            }
        }
        let (chosen, best) = Default::default();
        Self { graph, ways, heights, open: vec![(goal, 0)], chosen, best, fewest, tried: 0 }
    }

    fn go_on(&mut self, lines: usize) {
        let Some((formula, depth)) = self.open.pop() else {
            (self.best, self.fewest) = (self.chosen.clone(), lines);
            return;
        };
        let others = self.open.len();
        for way in 0..self.ways[&formula].len() {
            self.tried += 1;
            if self.tried > EFFORT || depth + self.heights[&formula] >= self.fewest {
                break;
            }
            let index = self.ways[&formula][way];
            let edge = &self.graph.edges[index as usize];
            for &from in &edge.from {
                let is_new =
                    !self.chosen.contains_key(&from) && self.open.iter().all(|open| open.0 != from);
                self.open.extend(
                    (is_new && self.ways.contains_key(&from))
                        .then_some((from, depth + edge.lines())),
                );
            }
            if lines + edge.lines() + self.open.len() < self.fewest
                && !self.rests_on(&edge.from, formula)
            {
                self.chosen.insert(formula, index);
                self.go_on(lines + edge.lines());
                self.chosen.remove(&formula);
            }
            self.open.truncate(others);
        }
        self.open.push((formula, depth));
    }

    /// Whether the chosen edges lead from `formula` to any of `cited`, which would be circular.
    fn rests_on(&self, cited: &[FormulaId], formula: FormulaId) -> bool {
        let seen = reachable(cited, |next, pending| {
            if let Some(&edge) = self.chosen.get(&next) {
                pending.extend(&self.graph.edges[edge as usize].from);
            }
        });
        seen.contains(&formula)
    }
}
