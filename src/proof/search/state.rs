//! A proof in the making: its open assumptions, the lines that it has, and what follows from them.

use rustc_hash::FxHashSet;

use super::{
    closure::{self, Closure, Label, Source},
    derivation::{By, Derivations, Node, Step},
    graph::{Graph, LINE},
    oracle::Oracle,
    witnesses::Set,
};
use crate::{
    Budget, Reason,
    formula::{
        Head,
        pool::{FormulaId, Lens, Pool},
    },
    proof::{
        Toolkit,
        system::{Purpose, RuleId},
    },
};

pub(super) struct State<'a> {
    pub pool: &'a mut Pool,
    pub derivations: &'a mut Derivations,
    pub graph: Graph<'a>,
    pub toolkit: Toolkit<'a>,
    pub closure: Closure,
    pub budget: &'a Budget,
    pub premises: &'a [Node],
    /// The steps that open the blocks in which the search stands, the innermost last.
    pub assumptions: Vec<Node>,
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
        mut graph: Graph<'a>,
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
        graph.witnesses.update(pool);
        for (index, _) in (0..).zip(&graph.edges).filter(|(_, edge)| edge.from.is_empty()) {
            closure.follow(&graph, index);
        }
        closure.spread(&graph, pool, true);
        let written = premises.iter().copied().collect();
        Self {
            pool,
            derivations,
            toolkit: graph.toolkit,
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

    pub fn has(&self, formula: FormulaId) -> bool {
        self.closure.cost(formula).is_some()
    }

    /// Whether its negation is at hand.
    pub fn is_denied(&self, formula: FormulaId) -> bool {
        self.pool.negation(formula).is_some_and(|denial| self.has(denial))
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

    /// The steps that introduce the witnesses of a formula.
    fn introducers(&mut self, formula: FormulaId) -> Vec<Node> {
        self.graph.witnesses.update(self.pool);
        let witnesses = self.graph.witnesses.of(formula);
        let introduces = |opener: &Node| {
            self.derivations[*opener].witness.is_some_and(|place| witnesses >> place & 1 == 1)
        };
        if witnesses == 0 {
            Vec::new()
        } else {
            self.assumptions.iter().copied().filter(introduces).collect()
        }
    }

    pub fn step(&mut self, rule: RuleId, from: &[Node], formula: FormulaId) -> Node {
        let within = self.introducers(formula);
        self.derivations.step(By::Rule(rule), from, formula, &within)
    }

    /// A step that opens a block, which the search does not yet enter.
    pub fn opener(
        &mut self,
        by: By,
        from: &[Node],
        formula: FormulaId,
        witness: Option<usize>,
    ) -> Node {
        let within = self.introducers(formula);
        self.derivations.opener(by, from, formula, &within, witness)
    }

    pub fn assumption(&mut self, formula: FormulaId) -> Node {
        self.opener(By::Rule(RuleId::ASSUMPTION), &[], formula, None)
    }

    pub fn enter(&mut self, opener: Node) {
        self.assumptions.push(opener);
        if let Some(place) = self.derivations[opener].witness {
            self.closure.named |= 1 << place;
            self.closure.work += self.graph.edges.len() / 8;
            for (index, edge) in (0..).zip(&self.graph.edges) {
                if self.graph.witnesses.of(edge.to) >> place & 1 == 1 {
                    self.closure.follow(&self.graph, index);
                }
            }
        }
        self.write(opener);
    }

    /// Takes a derivation into the proof. Returns what that adds to the cost.
    pub fn write(&mut self, proof: Node) -> u64 {
        let steps = self.unwritten(proof);
        for &node in &steps {
            let step = &self.derivations[node];
            let is_in_reach = step
                .open
                .last()
                .is_none_or(|innermost| self.assumptions.binary_search(innermost).is_ok());
            if is_in_reach
                && matches!(step.by, By::Rule(_) | By::Outcome)
                && self.closure.may_name(&self.graph, step.formula)
            {
                self.closure.offer(step.formula, Label { cost: 0, source: Source::Known(node) });
            }
        }
        self.closure.spread(&self.graph, self.pool, false);
        self.written.extend(&steps);
        self.trail.extend(&steps);
        self.cost_of(&steps)
    }

    pub fn is_written(&self, node: Node) -> bool {
        self.written.contains(&node)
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
        let conditional_law = self.toolkit.law(Purpose::Conditional);
        let cost = |step: &Step| match step.by {
            By::Rule(rule) => {
                // Going from `~p -> q` through `~~p | q` is a trick, where cases would be plain.
                let first = self.pool.split(step.formula, Head::OR).first();
                let is_trick = Some(rule) == conditional_law
                    && first.is_some_and(|&first| self.pool.bare(first, Lens::FORGIVING) != first);
                self.graph.cost(rule) + if is_trick { 2 * LINE } else { 0 }
            }
            By::Block if self.must_repeat(step.from[0], step.from[1]) => {
                LINE * self.toolkit.repetition().unwrap_or(1) as u64
            }
            _ => 0,
        };
        steps.iter().map(|&node| cost(&self.derivations[node])).sum()
    }

    /// Whether a subproof would have no line of its own to end in.
    pub fn must_repeat(&self, opener: Node, last: Node) -> bool {
        self.derivations[opener].rule() == Some(RuleId::ASSUMPTION)
            && (last == opener || !self.derivations.rests_on(last, opener))
    }

    /// Whether the formula is true wherever the premises and the open assumptions are.
    pub fn follows(&mut self, formula: FormulaId) -> Result<bool, Reason> {
        self.follows_without(Some(formula), 0)
    }

    /// The same for a formula or else a contradiction, if some witnesses are only names.
    pub fn follows_without(
        &mut self,
        formula: Option<FormulaId>,
        witnesses: Set,
    ) -> Result<bool, Reason> {
        let formula_of = |&node: &Node| self.derivations[node].formula;
        let oracle = self.oracle.get_or_insert_with(|| {
            let premises: Vec<FormulaId> = self.premises.iter().map(formula_of).collect();
            Oracle::new(self.pool, &premises, &self.graph.witnesses, self.budget)
        });
        self.closure.work += self.graph.edges.len();
        let assumed =
            self.assumptions.iter().filter(|&&opener| self.derivations[opener].by != By::Naming);
        oracle.follows(self.pool, assumed.map(formula_of), self.closure.named | witnesses, formula)
    }
}
