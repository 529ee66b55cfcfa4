//! Proofs as graphs of steps that share what they have in common, before the steps are put in lines.

use std::{ops::Index, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    formula::pool::FormulaId,
    proof::{Rule, rules::Kind},
};

/// A step, and with it the proof that ends in it. What it cites has smaller numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node(u32);

impl Node {
    /// Stands for a line that is only supposed, and will never be cited.
    pub const SUPPOSED: Self = Self(u32::MAX);
}

pub(super) struct Step {
    pub formula: FormulaId,
    pub rule: Rule,
    /// For a rule that closes a subproof, its assumption and its last step.
    pub from: Rc<[Node]>,
    /// The assumptions that it rests on, the innermost last.
    pub open: Rc<[Node]>,
}

#[derive(Default)]
pub(super) struct Derivations {
    steps: Vec<Step>,
    known: FxHashMap<(FormulaId, Rule, Rc<[Node]>), Node>,
}

impl Index<Node> for Derivations {
    type Output = Step;

    fn index(&self, node: Node) -> &Step {
        &self.steps[node.0 as usize]
    }
}

impl Derivations {
    fn push(&mut self, formula: FormulaId, rule: Rule, from: Rc<[Node]>, open: &[Node]) -> Node {
        self.steps.push(Step { formula, rule, from, open: open.into() });
        Node(self.steps.len() as u32 - 1)
    }

    pub fn premise(&mut self, formula: FormulaId) -> Node {
        self.push(formula, Rule::Premise, [].into(), &[])
    }

    pub fn assumption(&mut self, formula: FormulaId) -> Node {
        self.push(formula, Rule::Assumption, [].into(), &[Node(self.steps.len() as u32)])
    }

    /// Repeats a step inside the subproof of an assumption.
    pub fn reiteration(&mut self, node: Node, formula: FormulaId, assumption: Node) -> Node {
        let outer = self[node].open.iter().copied().filter(|&outer| outer != assumption);
        let open: Vec<Node> = outer.chain([assumption]).collect();
        self.push(formula, Rule::Reiteration, [node].into(), &open)
    }

    pub fn step(&mut self, rule: Rule, from: &[Node], formula: FormulaId) -> Node {
        let key = (formula, rule, Rc::from(from));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut open: Vec<Node> =
            from.iter().flat_map(|&cited| self[cited].open.iter().copied()).collect();
        open.sort_unstable();
        open.dedup();
        open.retain(|&assumption| rule.kind() != Kind::Discharge || assumption != from[0]);
        let node = self.push(formula, rule, key.2.clone(), &open);
        self.known.insert(key, node);
        node
    }

    /// The steps of a proof, each after those that it cites, but for those that `skip` picks.
    pub fn walk(&self, root: Node, skip: impl Fn(Node) -> bool) -> Vec<Node> {
        let (mut order, mut seen, mut pending) =
            (Vec::new(), FxHashSet::default(), vec![(root, false)]);
        while let Some((node, is_finished)) = pending.pop() {
            if is_finished {
                order.push(node);
            } else if !skip(node) && seen.insert(node) {
                pending.push((node, true));
                pending.extend(self[node].from.iter().rev().map(|&cited| (cited, false)));
            }
        }
        order
    }
}
