//! The steps that a proof could take, each from some formulas to another.
//!
//! A rule of inference is of use only on a part of the argument, so its row in the table is fitted to
//! each part. [`unfolding`](super::unfolding) adds the laws.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::{
    Budget, Reason,
    formula::{
        Connective, Head,
        pool::{FormulaId, Lens, Pool, subformulas},
    },
    proof::{
        Rule, Rules, matching,
        pattern::{self, Pattern},
        rules::Kind,
    },
};

/// The cost of a line. Costs differ a little, so that of two equally long proofs the plainer wins.
pub(super) const LINE: u64 = 10;

pub(super) fn cost(rule: Rule) -> u64 {
    match rule {
        Rule::Premise => 0,
        Rule::Transitivity | Rule::DoubleNegative => LINE + 1,
        Rule::DeMorgan | Rule::Biconditional | Rule::ExclusiveOr => LINE + 2,
        Rule::Contradiction => LINE * 2,
        _ if rule.is_law() => LINE + 4,
        _ => LINE,
    }
}

/// Operands are eliminated in any order from a chain of up to this many, and otherwise from the left.
pub(super) const NARROW: usize = 4;

/// Steps of transitivity and of cases in one graph.
const CHAINED: usize = 50_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Way {
    Rule(Rule),
    /// From a long disjunction and the negations of all operands but one, a step for each.
    Eliminations,
    /// From the operands of a long conjunction, a step for each but the first.
    Conjunctions,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub way: Way,
    pub from: Box<[FormulaId]>,
    pub to: FormulaId,
}

impl Edge {
    pub fn rule(&self) -> Rule {
        match self.way {
            Way::Rule(rule) => rule,
            Way::Eliminations => Rule::Elimination,
            Way::Conjunctions => Rule::Conjunction,
        }
    }

    pub fn lines(&self) -> usize {
        if matches!(self.way, Way::Rule(_)) { 1 } else { self.from.len() - 1 }
    }

    pub fn cost(&self) -> u64 {
        cost(self.rule()) * self.lines() as u64
    }
}

/// Whether a part of the argument may come to be known, and whether it may have to be shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Polarity {
    pub given: bool,
    pub wanted: bool,
}

pub(super) struct Graph {
    pub edges: IndexSet<Edge, FxBuildHasher>,
    /// For each formula, the edges that need it.
    uses: Vec<Vec<u32>>,
    pub rules: Rules,
    /// The parts of the argument, and of the definitions of its connectives.
    pub parts: IndexMap<FormulaId, Polarity, FxBuildHasher>,
    /// For a goal, equivalent forms that are easier to show.
    pub easier: FxHashMap<FormulaId, Vec<FormulaId>>,
    fitted: FxHashSet<FormulaId>,
}

impl Graph {
    pub fn new(
        pool: &mut Pool,
        premises: &[FormulaId],
        conclusion: FormulaId,
        rules: Rules,
        budget: &Budget,
    ) -> Result<Self, Reason> {
        let parts = subformulas(pool, &[premises, &[conclusion]].concat());
        let mut graph = Self::empty(rules);
        graph.parts.extend(parts.iter().map(|&part| (part, Polarity::default())));
        for &premise in premises {
            graph.mark(pool, premise, Polarity { given: true, wanted: false });
        }
        graph.mark(pool, conclusion, Polarity { given: false, wanted: true });
        for (step, part) in parts.into_iter().enumerate() {
            budget.check_at(step)?;
            graph.fit_rules(pool, part);
        }
        Ok(graph)
    }

    /// Just the edges, between other formulas. Those that then lead nowhere are left out.
    pub fn mapped(&self, mut other: impl FnMut(FormulaId) -> FormulaId) -> Self {
        let mut graph = Self::empty(self.rules);
        for edge in &self.edges {
            graph.add(
                edge.way,
                &edge.from.iter().map(|&from| other(from)).collect::<Vec<_>>(),
                other(edge.to),
            );
        }
        graph
    }

    fn empty(rules: Rules) -> Self {
        let (edges, uses, parts, easier, fitted) = Default::default();
        Self { edges, uses, rules, parts, easier, fitted }
    }

    /// Records that a formula occurs with this polarity, and its parts with theirs.
    pub fn mark(&mut self, pool: &Pool, formula: FormulaId, polarity: Polarity) {
        let mut pending = vec![(formula, polarity)];
        while let Some((formula, polarity)) = pending.pop() {
            let old = *self.parts.entry(formula).or_default();
            let new = Polarity {
                given: old.given || polarity.given,
                wanted: old.wanted || polarity.wanted,
            };
            if new == old {
                continue;
            }
            self.parts[&formula] = new;
            let of_operand = |place| match pool.head(formula) {
                Head::Not | Head::Join(Connective::Implies) if place == 0 => {
                    Polarity { given: polarity.wanted, wanted: polarity.given }
                }
                Head::Join(Connective::Iff | Connective::Xor) | Head::Count(..) => {
                    Polarity { given: true, wanted: true }
                }
                _ => polarity,
            };
            pending.extend(
                pool.operands(formula)
                    .iter()
                    .enumerate()
                    .map(|(place, &operand)| (operand, of_operand(place))),
            );
        }
    }

    pub fn uses(&self, formula: FormulaId) -> &[u32] {
        self.uses.get(formula.index()).map_or(&[], Vec::as_slice)
    }

    pub fn add(&mut self, way: Way, from: &[FormulaId], to: FormulaId) {
        let edge = Edge { way, from: from.into(), to };
        if !self.rules.contains(edge.rule()) || from.contains(&to) {
            return;
        }
        if let (index, true) = self.edges.insert_full(edge) {
            for formula in from {
                self.uses.resize_with(self.uses.len().max(formula.index() + 1), Vec::new);
                self.uses[formula.index()].push(index as u32);
            }
        }
    }

    /// Adds each step of inference that is about the formula's main connective.
    pub fn fit_rules(&mut self, pool: &mut Pool, formula: FormulaId) {
        let (head, operands) = (pool.head(formula), pool.operands(formula));
        if operands.len() < 2 || !self.fitted.insert(formula) {
            return;
        } else if operands.len() == 2 {
            return self.fit_forms(pool, formula, formula);
        }
        if head == Head::AND {
            operands.iter().for_each(|&operand| {
                self.add(Way::Rule(Rule::Specialization), &[formula], operand)
            });
            self.add(Way::Conjunctions, &operands, formula);
        } else if head == Head::OR {
            self.fit_long_disjunction(pool, formula, &operands);
        }
        // A run at either end may be a part of the argument in its own right.
        for cut in (1..operands.len()).filter(|_| head.chains() && operands.len() <= 4 * NARROW) {
            let (left, right) = operands.split_at(cut);
            let is_part = |run: &[FormulaId]| {
                run.len() > 1
                    && pool.find(head, run).is_some_and(|run| self.parts.contains_key(&run))
            };
            if is_part(left) || is_part(right) {
                let sides = [pool.node(head, left), pool.node(head, right)];
                let divided = pool.node(head, &sides);
                self.fit_forms(pool, divided, formula);
                for side in sides {
                    self.fit_rules(pool, side);
                }
            }
        }
    }

    /// Fits each form that one of its formulas determines to `shape`, which stands for `formula`.
    fn fit_forms(&mut self, pool: &mut Pool, shape: FormulaId, formula: FormulaId) {
        let head = pool.head(shape);
        for rule in self.rules.iter().filter(|rule| rule.kind() == Kind::Inference) {
            for form in rule.patterns().iter().filter(|form| !form.widens) {
                let is_main = |part: &&Pattern| {
                    Head::of(part) == Some(head)
                        && !matches!(head, Head::Atom(_))
                        && form.is_covered_by(part)
                };
                let Some(main) = form.parts().find(is_main) else { continue };
                matching::fit(pool, Lens::STRICT, main, shape, &mut |pool, letters| {
                    let filled = form.parts().map(|part| {
                        if part == main {
                            Some(formula)
                        } else {
                            pattern::fill(part, letters, pool)
                        }
                    });
                    if let Some([from @ .., to]) =
                        filled.collect::<Option<Vec<FormulaId>>>().as_deref()
                    {
                        self.add(Way::Rule(rule), from, *to);
                    }
                    false
                });
            }
        }
    }

    fn fit_long_disjunction(
        &mut self,
        pool: &mut Pool,
        formula: FormulaId,
        operands: &[FormulaId],
    ) {
        for (place, &operand) in operands.iter().enumerate() {
            self.add(Way::Rule(Rule::Generalization), &[operand], formula);
            let others = [&operands[..place], &operands[place + 1..]].concat();
            if operands.len() <= NARROW {
                let (denial, rest) = (pool.not(operand), pool.node(Head::OR, &others));
                self.add(Way::Rule(Rule::Elimination), &[formula, denial], rest);
                self.fit_rules(pool, rest);
            } else {
                let from: Vec<FormulaId> = [formula]
                    .into_iter()
                    .chain(others.into_iter().map(|other| pool.not(other)))
                    .collect();
                self.add(Way::Eliminations, &from, operand);
            }
        }
    }

    /// Adds transitivity and division into cases. A chain of conditionals is worth making only from the
    /// antecedent of one that is wanted, or from a case.
    pub fn chain_conditionals(&mut self, pool: &mut Pool) {
        let (mut onward, mut starts, mut divisions) =
            (FxHashMap::<FormulaId, Vec<FormulaId>>::default(), Vec::new(), Vec::new());
        for (&part, polarity) in &self.parts {
            if let &[antecedent, _] = pool.split(part, Head::IMPLIES) {
                onward.entry(antecedent).or_default().extend(polarity.given.then_some(part));
                starts.extend(polarity.wanted.then_some(antecedent));
            }
            let cases = pool.split(part, Head::OR);
            divisions.extend(
                (polarity.given && (2..=NARROW).contains(&cases.len()))
                    .then(|| (part, cases.to_vec())),
            );
        }
        let divisions: Vec<(FormulaId, [FormulaId; 2])> = (divisions.into_iter())
            .flat_map(|(part, cases)| (1..cases.len()).map(move |cut| (part, cases.clone(), cut)))
            .filter_map(|(part, cases, cut)| {
                Some((
                    part,
                    [pool.find(Head::OR, &cases[..cut])?, pool.find(Head::OR, &cases[cut..])?],
                ))
            })
            .filter(|(_, cases)| cases.iter().all(|case| onward.contains_key(case)))
            .collect();

        let most = self.edges.len() + CHAINED;
        let mut reached: FxHashMap<FormulaId, IndexSet<FormulaId, FxBuildHasher>> =
            FxHashMap::default();
        for start in starts.into_iter().chain(divisions.iter().flat_map(|division| division.1)) {
            reached.entry(start).or_insert_with(|| self.follow(pool, start, &onward, most));
        }
        for (disjunction, [left, right]) in divisions {
            for &end in reached[&left]
                .intersection(&reached[&right])
                .take(most.saturating_sub(self.edges.len()))
            {
                let from = [disjunction, pool.implies(left, end), pool.implies(right, end)];
                self.add(Way::Rule(Rule::Cases), &from, end);
            }
        }
    }

    /// Adds the steps of transitivity from `start`, and returns the consequents that they reach.
    fn follow(
        &mut self,
        pool: &mut Pool,
        start: FormulaId,
        onward: &FxHashMap<FormulaId, Vec<FormulaId>>,
        most: usize,
    ) -> IndexSet<FormulaId, FxBuildHasher> {
        let links = |from: FormulaId| onward.get(&from).into_iter().flatten().copied();
        let mut reached: IndexSet<FormulaId, FxBuildHasher> =
            links(start).map(|link| pool.operands(link)[1]).collect();
        let mut next = 0;
        while let Some(&middle) = reached.get_index(next).filter(|_| self.edges.len() < most) {
            for link in links(middle) {
                let end = pool.operands(link)[1];
                if end == start && pool.find(Head::IMPLIES, &[start, start]).is_none() {
                    continue;
                }
                let (first, whole) = (pool.implies(start, middle), pool.implies(start, end));
                self.add(Way::Rule(Rule::Transitivity), &[first, link], whole);
                reached.insert(end);
            }
            next += 1;
        }
        reached
    }
}
