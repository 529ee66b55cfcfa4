//! A proof in the making: its open assumptions, the lines that it has, and what follows from them.

use rustc_hash::{FxHashMap, FxHashSet};
use tollens_encodings::descend;

use super::{
    closure::{self, Closure, Label, Source},
    derivation::{Derivations, Node, Step},
    graph::{self, Graph, Way},
    oracle::Oracle,
};
use crate::{
    Budget, Reason,
    formula::{
        Head,
        pool::{FormulaId, Lens, Pool},
    },
    proof::Rule,
};

pub(super) struct State<'a> {
    pub pool: &'a mut Pool,
    pub derivations: &'a mut Derivations,
    pub graph: Graph,
    pub closure: Closure,
    pub budget: &'a Budget,
    pub premises: &'a [Node],
    assumptions: Vec<Node>,
    /// The steps that the proof has, which cost nothing to cite again, and their order.
    written: FxHashSet<Node>,
    trail: Vec<Node>,
    oracle: Option<Oracle>,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    closure: closure::Mark,
    assumed: usize,
    written: usize,
}

impl<'a> State<'a> {
    pub fn new(
        pool: &'a mut Pool,
        derivations: &'a mut Derivations,
        graph: Graph,
        premises: &'a [Node],
        budget: &'a Budget,
    ) -> Self {
        let mut closure = Closure::default();
        for &premise in premises {
            closure.offer(
                derivations[premise].formula,
                Label { cost: 0, source: Source::Known(premise) },
            );
        }
        closure.spread(&graph, pool, true);
        let written = premises.iter().copied().collect();
        Self {
            pool,
            derivations,
            graph,
            closure,
            budget,
            premises,
            assumptions: Vec::new(),
            written,
            trail: Vec::new(),
            oracle: None,
        }
    }

    pub fn may_use(&self, rules: &[Rule]) -> bool {
        rules.iter().all(|&rule| self.graph.rules.contains(rule))
    }

    pub fn has(&self, formula: FormulaId) -> bool {
        self.closure.label(formula).is_some()
    }

    pub fn mark(&self) -> Mark {
        Mark {
            closure: self.closure.mark(),
            assumed: self.assumptions.len(),
            written: self.trail.len(),
        }
    }

    /// Forgets what was assumed and written since the mark.
    pub fn undo(&mut self, mark: Mark) {
        self.closure.undo(mark.closure);
        self.assumptions.truncate(mark.assumed);
        for node in self.trail.drain(mark.written..) {
            self.written.remove(&node);
        }
    }

    pub fn assume(&mut self, formula: FormulaId) -> Node {
        let assumption = self.derivations.assumption(formula);
        self.reopen(assumption);
        assumption
    }

    pub fn reopen(&mut self, assumption: Node) {
        self.assumptions.push(assumption);
        self.write(assumption);
    }

    /// Takes a derivation into the proof. Returns what that adds to the cost.
    pub fn write(&mut self, proof: Node) -> u64 {
        let steps = self.unwritten(proof);
        for &node in &steps {
            let step = &self.derivations[node];
            if step
                .open
                .last()
                .is_none_or(|innermost| self.assumptions.binary_search(innermost).is_ok())
            {
                self.closure.offer(step.formula, Label { cost: 0, source: Source::Known(node) });
            }
        }
        self.closure.spread(&self.graph, self.pool, false);
        self.written.extend(&steps);
        self.trail.extend(&steps);
        self.cost_of(&steps)
    }

    /// What a derivation would add to the cost of the proof.
    pub fn cost(&mut self, proof: Node) -> u64 {
        let steps = self.unwritten(proof);
        self.cost_of(&steps)
    }

    fn unwritten(&mut self, proof: Node) -> Vec<Node> {
        let steps = self.derivations.walk(proof, |node| self.written.contains(&node));
        self.closure.work += 8 * steps.len();
        steps
    }

    fn cost_of(&self, steps: &[Node]) -> u64 {
        let cost = |step: &Step| {
            // Going from `~p -> q` through `~~p | q` is a trick, where cases would be plain.
            let first = self.pool.split(step.formula, Head::OR).first();
            let is_trick = step.rule == Rule::Conditional
                && first.is_some_and(|&first| self.pool.bare(first, Lens::FORGIVING) != first);
            graph::cost(step.rule) + if is_trick { 2 * graph::LINE } else { 0 }
        };
        steps.iter().map(|&node| cost(&self.derivations[node])).sum()
    }

    /// Whether the formula is true wherever the premises and the open assumptions are.
    pub fn follows(&mut self, formula: FormulaId) -> Result<bool, Reason> {
        let formula_of = |&node: &Node| self.derivations[node].formula;
        let oracle = match &mut self.oracle {
            Some(oracle) => oracle,
            none => none.insert(Oracle::new(
                self.pool,
                &self.premises.iter().map(formula_of).collect::<Vec<_>>(),
                self.budget,
            )?),
        };
        self.closure.work += self.graph.edges.len();
        oracle.follows(self.assumptions.iter().map(formula_of), formula)
    }

    /// The cheaper of the goal's derivation in the graph and one from a contradiction, if there is either.
    pub fn at_hand(&mut self, goal: FormulaId) -> Option<Node> {
        let ways = [self.derive(goal), self.by_explosion(goal)];
        ways.into_iter().flatten().min_by_key(|&proof| self.cost(proof))
    }

    /// A line that is a contradiction, if one follows in the graph.
    pub fn absurdity(&mut self) -> Option<Node> {
        let conflicts = self.closure.conflicts;
        let whole = conflicts.whole.and_then(|(_, formula)| self.derive(formula));
        let joined = if self.may_use(&[Rule::Conjunction]) {
            self.opposites().map(|pair| {
                let both =
                    self.pool.node(Head::AND, &pair.map(|node| self.derivations[node].formula));
                self.derivations.step(Rule::Conjunction, &pair, both)
            })
        } else {
            let falsity = self.pool.constant(false);
            self.by_explosion(falsity)
        };
        whole.into_iter().chain(joined).min_by_key(|&proof| self.cost(proof))
    }

    fn opposites(&mut self) -> Option<[Node; 2]> {
        let (_, formula) = self.closure.conflicts.pair?;
        Some([self.derive(formula)?, self.derive(self.pool.negation(formula)?)?])
    }

    /// From `p` and `~p`, any goal follows through `p | goal`; and from `false`, through `goal | false`.
    fn by_explosion(&mut self, goal: FormulaId) -> Option<Node> {
        let widen = |state: &mut Self, from: Node, sides: [FormulaId; 2]| {
            let either = state.pool.node(Head::OR, &sides);
            state.derivations.step(Rule::Generalization, &[from], either)
        };
        if self.may_use(&[Rule::Generalization, Rule::Elimination])
            && let Some([affirmed, denied]) = self.opposites()
        {
            let either = widen(self, affirmed, [self.derivations[affirmed].formula, goal]);
            return Some(self.derivations.step(Rule::Elimination, &[either, denied], goal));
        }
        let falsity = self.pool.find(Head::Constant(false), &[])?;
        let proof = self
            .may_use(&[Rule::Generalization, Rule::Identity])
            .then(|| self.derive(falsity))??;
        let either = widen(self, proof, [goal, falsity]);
        Some(self.derivations.step(Rule::Identity, &[either], goal))
    }

    /// The derivation that the closure's labels describe.
    pub fn derive(&mut self, formula: FormulaId) -> Option<Node> {
        self.derive_once(formula, &mut FxHashMap::default())
    }

    fn derive_once(
        &mut self,
        formula: FormulaId,
        done: &mut FxHashMap<FormulaId, Node>,
    ) -> Option<Node> {
        let edge = match self.closure.label(formula)?.source {
            Source::Known(node) => return Some(node),
            Source::Edge(_) if done.contains_key(&formula) => return Some(done[&formula]),
            Source::Edge(index) => &self.graph.edges[index as usize],
        };
        let (way, from) = (edge.way, edge.from.clone());
        let cited = from
            .iter()
            .map(|&from| descend(|| self.derive_once(from, done)))
            .collect::<Option<Vec<Node>>>()?;
        let mut node = cited[0];
        match way {
            Way::Rule(rule) => node = self.derivations.step(rule, &cited, formula),
            Way::Conjunctions => {
                for (count, &next) in (2..).zip(&cited[1..]) {
                    let joined = self.pool.node(Head::AND, &from[..count]);
                    node = self.derivations.step(Rule::Conjunction, &[node, next], joined);
                }
            }
            Way::Eliminations => {
                let mut cases = self.pool.operands(from[0]).to_vec();
                for (&denial, &next) in from[1..].iter().zip(&cited[1..]) {
                    cases.remove(cases.iter().position(|&case| {
                        self.pool.negation(case) == Some(denial)
                            || self.pool.negation(denial) == Some(case)
                    })?);
                    let rest = self.pool.node(Head::OR, &cases);
                    node = self.derivations.step(Rule::Elimination, &[node, next], rest);
                }
            }
        }
        done.insert(formula, node);
        Some(node)
    }
}
