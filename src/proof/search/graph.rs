//! The steps that a proof could take, each from some formulas to another.
//!
//! A rule of inference is of use only on a part of the argument, so its forms are fitted to each part.
//! [`unfolding`](super::unfolding) adds the laws, and [`joins`](super::joins) the rules that no one part determines.

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use tollens_encodings::descend;

use super::witnesses::Witnesses;
use crate::{
    Budget, Reason,
    formula::{
        Connective, Formula, Head,
        pool::{FormulaId, Lens, Pool, subformulas},
    },
    proof::{
        Toolkit, matching,
        system::{
            Cites, Form, Kind, Purpose, RuleId,
            form::{Pattern, fill},
        },
        toolkit::Job,
    },
};

/// The cost of a line. Costs differ a little, so that of two equally long proofs the plainer wins.
pub(super) const LINE: u64 = 10;

fn cost(toolkit: &Toolkit<'_>, rule: RuleId) -> u64 {
    let (is, definition) = (|job| toolkit.get(job) == Some(rule), &toolkit.system[rule]);
    match definition.purpose() {
        _ if rule == RuleId::PREMISE => 0,
        // A book that has laws would rather argue directly.
        _ if is(Job::DenyByPair) => LINE * 2,
        _ if is(Job::Chain) || is(Job::AffirmByFalse) => LINE + 1,
        None => LINE,
        Some(Purpose::DoubleNegation) => LINE + 1,
        Some(Purpose::Inward | Purpose::Definition) if !definition.writes_out_counts => LINE + 2,
        Some(_) => LINE + 4,
    }
}

/// Each form, with the first of its formulas for each connective that has all its letters.
fn determined<'s>(forms: &[(RuleId, &'s Form)]) -> Vec<(RuleId, &'s Form, &'s Pattern)> {
    let mut determined = Vec::new();
    for &(rule, form) in forms {
        let mut heads = FxHashSet::default();
        for part in form.parts().filter(|part| form.is_covered_by(part)) {
            if heads.insert(Head::of(part)) {
                determined.push((rule, form, part));
            }
        }
    }
    determined
}

/// Operands are eliminated in any order from a chain of up to this many, and otherwise from the left.
pub(super) const NARROW: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Way {
    Rule(RuleId),
    /// From a long disjunction and the negations of all operands but one, a step for each.
    Eliminations(RuleId),
    /// From the operands of a long conjunction, a step for each but the first.
    Conjunctions(RuleId),
    /// A rule whose subproofs each end at once: in what is cited, or in what follows from a contradiction.
    Subproofs(RuleId),
    /// Assume what the one cited formula contradicts, and refute it.
    Refutation,
    /// Assume this premise of this edge, whose result is denied at its place, and refute it.
    Contraposition {
        edge: u32,
        place: usize,
    },
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub way: Way,
    pub from: Box<[FormulaId]>,
    pub to: FormulaId,
    pub cost: u64,
}

impl Edge {
    /// A conjunction takes any number of lines, but each elimination is a use of the rule.
    pub fn is_one_move(&self) -> bool {
        !matches!(self.way, Way::Eliminations(_))
    }

    pub fn rule(&self) -> Option<RuleId> {
        match self.way {
            Way::Rule(rule) | Way::Eliminations(rule) | Way::Conjunctions(rule) => Some(rule),
            _ => None,
        }
    }

    /// For an edge that has no subproof.
    pub fn lines(&self) -> usize {
        if matches!(self.way, Way::Rule(_)) { 1 } else { self.from.len() - 1 }
    }
}

/// An edge, as one of its premises lists it: with enough of it that most need not be fetched.
#[derive(Clone, Copy)]
pub(super) struct Use {
    pub edge: u32,
    /// Another of its premises, or the same if it has no other.
    pub partner: FormulaId,
    pub to: FormulaId,
    /// No more than its cost.
    pub cost: u32,
}

/// Whether a part of the argument may come to be known, and whether it may have to be shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Polarity {
    pub given: bool,
    pub wanted: bool,
}

impl Polarity {
    pub const GIVEN: Self = Self { given: true, wanted: false };
    pub const WANTED: Self = Self { given: false, wanted: true };
}

pub(super) struct Graph<'s> {
    pub edges: IndexSet<Edge, FxBuildHasher>,
    /// For each formula, the edges that need it.
    uses: Vec<Vec<Use>>,
    pub toolkit: Toolkit<'s>,
    /// By rule.
    costs: Vec<u64>,
    /// The forms that take only lines and give more than a constant, which the search reaches by a conflict.
    pub inferences: Rc<[(RuleId, &'s Form)]>,
    /// Those of them that one of their formulas determines, with that formula.
    determined: Rc<[(RuleId, &'s Form, &'s Pattern)]>,
    pub laws: Rc<[(RuleId, &'s Form)]>,
    pub witnesses: Witnesses,
    /// The parts of the argument, and of the definitions of its connectives.
    pub parts: IndexMap<FormulaId, Polarity, FxBuildHasher>,
    /// For a goal, equivalent forms that are easier to show.
    pub easier: FxHashMap<FormulaId, Vec<FormulaId>>,
    fitted: FxHashSet<FormulaId>,
}

impl<'s> Graph<'s> {
    /// A graph with the parts of some formulas, and no edges yet.
    pub fn of(
        pool: &Pool,
        given: &[FormulaId],
        wanted: &[FormulaId],
        toolkit: Toolkit<'s>,
    ) -> Self {
        let (edges, uses, parts, easier, fitted, witnesses) = Default::default();
        let costs = toolkit.system.all().map(|rule| cost(&toolkit, rule)).collect();
        let (laws, others): (Vec<_>, Vec<_>) = toolkit
            .forms()
            .filter(|own| !own.1.is_first_order)
            .partition(|own| own.1.purpose.is_some());
        let is_plain = |(rule, form): &(RuleId, &Form)| {
            rule.kind == Kind::Inference
                && !form.cites.contains(&Cites::Subproof)
                && !matches!(form.conclusion, Formula::Constant(_))
        };
        let inferences: Rc<[_]> = others.into_iter().filter(is_plain).collect();
        let determined = determined(&inferences).into();
        let mut graph = Self {
            edges,
            uses,
            toolkit,
            costs,
            inferences,
            determined,
            laws: laws.into(),
            witnesses,
            parts,
            easier,
            fitted,
        };
        let parts = subformulas(pool, &[given, wanted].concat());
        graph.parts.extend(parts.iter().map(|&part| (part, Polarity::default())));
        for &formula in given {
            graph.mark(pool, formula, Polarity::GIVEN);
        }
        for &formula in wanted {
            graph.mark(pool, formula, Polarity::WANTED);
        }
        graph
    }

    /// Adds the steps of inference about each part.
    pub fn fit_parts(&mut self, pool: &mut Pool, budget: &Budget) -> Result<(), Reason> {
        for (step, part) in self.parts.keys().copied().collect::<Vec<_>>().into_iter().enumerate() {
            budget.check_at(step)?;
            self.fit_rules(pool, part);
        }
        Ok(())
    }

    /// Just the edges, between other formulas. Those that then lead nowhere are left out.
    pub fn mapped(&self, mut other: impl FnMut(FormulaId) -> FormulaId) -> Self {
        let mut graph = Self::of(&Pool::default(), &[], &[], self.toolkit);
        for edge in &self.edges {
            let from: Vec<FormulaId> = edge.from.iter().map(|&from| other(from)).collect();
            graph.insert(edge.way, &from, other(edge.to), edge.cost);
        }
        graph
    }

    pub fn cost(&self, rule: RuleId) -> u64 {
        self.costs[rule.index()]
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

    pub fn uses(&self, formula: FormulaId) -> &[Use] {
        self.uses.get(formula.index()).map_or(&[], Vec::as_slice)
    }

    /// Adds a step, if there is a rule for it.
    pub fn add(&mut self, rule: Option<RuleId>, from: &[FormulaId], to: FormulaId) {
        if let Some(rule) = rule {
            self.insert(Way::Rule(rule), from, to, self.cost(rule));
        }
    }

    pub fn equate(&mut self, law: Option<RuleId>, a: FormulaId, b: FormulaId) {
        self.add(law, &[a], b);
        self.add(law, &[b], a);
    }

    /// Adds a step for each formula but the first.
    fn add_run(&mut self, job: Job, way: fn(RuleId) -> Way, from: &[FormulaId], to: FormulaId) {
        if let Some(rule) = self.toolkit.get(job) {
            self.insert(way(rule), from, to, self.cost(rule) * (from.len() as u64 - 1));
        }
    }

    pub fn insert(&mut self, way: Way, from: &[FormulaId], to: FormulaId, cost: u64) {
        if from.contains(&to) {
            return;
        }
        let edge = Edge { way, from: from.into(), to, cost };
        if let (index, true) = self.edges.insert_full(edge) {
            let (edge, cost) = (index as u32, u32::try_from(cost).unwrap_or(u32::MAX));
            for (formula, &partner) in from.iter().zip(from.iter().cycle().skip(1)) {
                self.uses.resize_with(self.uses.len().max(formula.index() + 1), Vec::new);
                self.uses[formula.index()].push(Use { edge, partner, to, cost });
            }
        }
    }

    /// Adds each step of inference that is about the formula's main connective.
    pub fn fit_rules(&mut self, pool: &mut Pool, formula: FormulaId) {
        let (head, operands) = (pool.head(formula), pool.operands(formula));
        if operands.is_empty() || !self.fitted.insert(formula) {
            return;
        } else if head == Head::Not {
            // What a rule makes of a negation is no part of the argument, and must be taken apart in its turn.
            let known = self.edges.len();
            self.fit_forms(pool, formula, formula);
            let added = self
                .edges
                .iter()
                .skip(known)
                .flat_map(|edge| edge.from.iter().copied().chain([edge.to]));
            return added
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|other| descend(|| self.fit_rules(pool, other)));
        } else if operands.len() == 2 {
            self.fit_forms(pool, formula, formula);
            return self.fit_turned(pool, formula);
        }
        if head == Head::AND {
            let rule = self.toolkit.get(Job::TakeLeft);
            operands.iter().for_each(|&operand| self.add(rule, &[formula], operand));
            self.add_run(Job::Join, Way::Conjunctions, &operands, formula);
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

    /// Where the rules take only the left of `&` or `|`, the right is reached by turning it round.
    fn fit_turned(&mut self, pool: &mut Pool, formula: FormulaId) {
        let (head, sides) = (pool.head(formula), pool.operands(formula));
        let is_one_sided = |left, right| self.toolkit.has(left) && !self.toolkit.has(right);
        let is_needed = match head {
            Head::AND => is_one_sided(Job::TakeLeft, Job::TakeRight),
            Head::OR => {
                is_one_sided(Job::AddRight, Job::AddLeft)
                    || is_one_sided(Job::DropLeft, Job::DropRight)
            }
            _ => false,
        };
        if is_needed {
            let turned = pool.node(head, &[sides[1], sides[0]]);
            self.equate(self.toolkit.law(Purpose::Order), formula, turned);
            self.fit_rules(pool, turned);
        }
    }

    /// Fits each form that one of its formulas determines to `shape`, which stands for `formula`.
    fn fit_forms(&mut self, pool: &mut Pool, shape: FormulaId, formula: FormulaId) {
        let head = pool.head(shape);
        for &(rule, form, main) in &*Rc::clone(&self.determined) {
            if Head::of(main) != Some(head) {
                continue;
            }
            matching::fit(pool, Lens::STRICT, main, shape, &mut |pool, letters| {
                let filled = form.parts().map(|part| {
                    if part == main { Some(formula) } else { fill(part, letters, pool) }
                });
                if let Some([from @ .., to]) = filled.collect::<Option<Vec<FormulaId>>>().as_deref()
                {
                    self.add(Some(rule), from, *to);
                }
                false
            });
        }
    }

    fn fit_long_disjunction(
        &mut self,
        pool: &mut Pool,
        formula: FormulaId,
        operands: &[FormulaId],
    ) {
        for (place, &operand) in operands.iter().enumerate() {
            self.add(self.toolkit.get(Job::AddRight), &[operand], formula);
            let others = [&operands[..place], &operands[place + 1..]].concat();
            if operands.len() <= NARROW {
                let (denial, rest) = (pool.not(operand), pool.node(Head::OR, &others));
                self.add(self.toolkit.get(Job::DropLeft), &[formula, denial], rest);
                self.fit_rules(pool, rest);
            } else {
                let from: Vec<FormulaId> = [formula]
                    .into_iter()
                    .chain(others.into_iter().map(|other| pool.not(other)))
                    .collect();
                self.add_run(Job::DropLeft, Way::Eliminations, &from, operand);
            }
        }
    }
}
