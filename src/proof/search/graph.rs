//! The steps that a proof could take, each from some formulas to another.
//!
//! A rule of inference is of use only on a part of the argument, so its row in the table is fitted to
//! each part. [`unfolding`](super::unfolding) adds the laws.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::subterms;
use crate::{
    Budget, Reason,
    formula::{
        Connective, Head,
        pool::{Lens, Term, Terms},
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
    pub from: Box<[Term]>,
    pub to: Term,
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
pub(super) struct Role {
    pub given: bool,
    pub wanted: bool,
}

pub(super) struct Graph {
    pub edges: IndexSet<Edge, FxBuildHasher>,
    /// For each term, the edges that need it.
    uses: Vec<Vec<u32>>,
    pub rules: Rules,
    /// The parts of the argument, and of the definitions of its connectives.
    pub parts: IndexMap<Term, Role, FxBuildHasher>,
    /// For a goal, equivalent forms that are easier to show.
    pub easier: FxHashMap<Term, Vec<Term>>,
    fitted: FxHashSet<Term>,
}

impl Graph {
    pub fn new(
        terms: &mut Terms,
        premises: &[Term],
        conclusion: Term,
        rules: Rules,
        budget: &Budget,
    ) -> Result<Self, Reason> {
        let parts = subterms(terms, &[premises, &[conclusion]].concat());
        let mut graph = Self::empty(rules);
        graph.parts.extend(parts.iter().map(|&part| (part, Role::default())));
        for &premise in premises {
            graph.cast(terms, premise, Role { given: true, wanted: false });
        }
        graph.cast(terms, conclusion, Role { given: false, wanted: true });
        for (step, part) in parts.into_iter().enumerate() {
            budget.check_at(step)?;
            graph.fit_rules(terms, part);
        }
        Ok(graph)
    }

    /// Just the edges, between other terms. Those that then lead nowhere are left out.
    pub fn mapped(&self, mut other: impl FnMut(Term) -> Term) -> Self {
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

    /// Gives a term a role, and its parts theirs.
    pub fn cast(&mut self, terms: &Terms, term: Term, role: Role) {
        let mut pending = vec![(term, role)];
        while let Some((term, role)) = pending.pop() {
            let old = *self.parts.entry(term).or_default();
            let new = Role { given: old.given || role.given, wanted: old.wanted || role.wanted };
            if new == old {
                continue;
            }
            self.parts[&term] = new;
            let of_operand = |place| match terms.head(term) {
                Head::Not | Head::Join(Connective::Implies) if place == 0 => {
                    Role { given: role.wanted, wanted: role.given }
                }
                Head::Join(Connective::Iff | Connective::Xor) | Head::Count(..) => {
                    Role { given: true, wanted: true }
                }
                _ => role,
            };
            pending.extend(
                terms
                    .operands(term)
                    .iter()
                    .enumerate()
                    .map(|(place, &operand)| (operand, of_operand(place))),
            );
        }
    }

    pub fn uses(&self, term: Term) -> &[u32] {
        self.uses.get(term.index()).map_or(&[], Vec::as_slice)
    }

    pub fn add(&mut self, way: Way, from: &[Term], to: Term) {
        let edge = Edge { way, from: from.into(), to };
        if !self.rules.contains(edge.rule()) || from.contains(&to) {
            return;
        }
        if let (index, true) = self.edges.insert_full(edge) {
            for term in from {
                self.uses.resize_with(self.uses.len().max(term.index() + 1), Vec::new);
                self.uses[term.index()].push(index as u32);
            }
        }
    }

    /// Adds each step of inference that is about the term's main connective.
    pub fn fit_rules(&mut self, terms: &mut Terms, term: Term) {
        let (head, operands) = (terms.head(term), terms.operands(term));
        if operands.len() < 2 || !self.fitted.insert(term) {
            return;
        } else if operands.len() == 2 {
            return self.fit_forms(terms, term, term);
        }
        if head == Head::AND {
            operands
                .iter()
                .for_each(|&operand| self.add(Way::Rule(Rule::Specialization), &[term], operand));
            self.add(Way::Conjunctions, &operands, term);
        } else if head == Head::OR {
            self.fit_long_disjunction(terms, term, &operands);
        }
        // A run at either end may be a part of the argument in its own right.
        for cut in (1..operands.len()).filter(|_| head.chains() && operands.len() <= 4 * NARROW) {
            let (left, right) = operands.split_at(cut);
            let is_part = |run: &[Term]| {
                run.len() > 1
                    && terms.find(head, run).is_some_and(|run| self.parts.contains_key(&run))
            };
            if is_part(left) || is_part(right) {
                let sides = [terms.node(head, left), terms.node(head, right)];
                let divided = terms.node(head, &sides);
                self.fit_forms(terms, divided, term);
                sides.into_iter().for_each(|side| self.fit_rules(terms, side));
            }
        }
    }

    /// Fits each form that one of its formulas determines to `shape`, which stands for `term`.
    fn fit_forms(&mut self, terms: &mut Terms, shape: Term, term: Term) {
        let head = terms.head(shape);
        for rule in self.rules.iter().filter(|rule| rule.kind() == Kind::Inference) {
            for form in rule.patterns().iter().filter(|form| !form.widens) {
                let is_main = |part: &&Pattern| {
                    Head::of(part) == Some(head)
                        && !matches!(head, Head::Atom(_))
                        && form.is_covered_by(part)
                };
                let Some(main) = form.parts().find(is_main) else { continue };
                matching::fit(terms, Lens::STRICT, main, shape, &mut |terms, letters| {
                    let filled = form.parts().map(|part| {
                        if part == main { Some(term) } else { pattern::fill(part, letters, terms) }
                    });
                    if let Some([from @ .., to]) = filled.collect::<Option<Vec<Term>>>().as_deref()
                    {
                        self.add(Way::Rule(rule), from, *to);
                    }
                    false
                });
            }
        }
    }

    fn fit_long_disjunction(&mut self, terms: &mut Terms, term: Term, operands: &[Term]) {
        for (place, &operand) in operands.iter().enumerate() {
            self.add(Way::Rule(Rule::Generalization), &[operand], term);
            let others = [&operands[..place], &operands[place + 1..]].concat();
            if operands.len() <= NARROW {
                let (denial, rest) = (terms.not(operand), terms.node(Head::OR, &others));
                self.add(Way::Rule(Rule::Elimination), &[term, denial], rest);
                self.fit_rules(terms, rest);
            } else {
                let from: Vec<Term> = [term]
                    .into_iter()
                    .chain(others.into_iter().map(|other| terms.not(other)))
                    .collect();
                self.add(Way::Eliminations, &from, operand);
            }
        }
    }

    /// Adds transitivity and division into cases. A chain of conditionals is worth making only from the
    /// antecedent of one that is wanted, or from a case.
    pub fn chain_conditionals(&mut self, terms: &mut Terms) {
        let (mut onward, mut starts, mut divisions) =
            (FxHashMap::<Term, Vec<Term>>::default(), Vec::new(), Vec::new());
        for (&part, role) in &self.parts {
            if let &[antecedent, _] = terms.split(part, Head::IMPLIES) {
                onward.entry(antecedent).or_default().extend(role.given.then_some(part));
                starts.extend(role.wanted.then_some(antecedent));
            }
            let cases = terms.split(part, Head::OR);
            divisions.extend(
                (role.given && (2..=NARROW).contains(&cases.len())).then(|| (part, cases.to_vec())),
            );
        }
        let divisions: Vec<(Term, [Term; 2])> = (divisions.into_iter())
            .flat_map(|(part, cases)| (1..cases.len()).map(move |cut| (part, cases.clone(), cut)))
            .filter_map(|(part, cases, cut)| {
                Some((
                    part,
                    [terms.find(Head::OR, &cases[..cut])?, terms.find(Head::OR, &cases[cut..])?],
                ))
            })
            .filter(|(_, cases)| cases.iter().all(|case| onward.contains_key(case)))
            .collect();

        let most = self.edges.len() + CHAINED;
        let mut reached: FxHashMap<Term, IndexSet<Term, FxBuildHasher>> = FxHashMap::default();
        for start in starts.into_iter().chain(divisions.iter().flat_map(|division| division.1)) {
            reached.entry(start).or_insert_with(|| self.follow(terms, start, &onward, most));
        }
        for (disjunction, [left, right]) in divisions {
            for &end in reached[&left]
                .intersection(&reached[&right])
                .take(most.saturating_sub(self.edges.len()))
            {
                let from = [disjunction, terms.implies(left, end), terms.implies(right, end)];
                self.add(Way::Rule(Rule::Cases), &from, end);
            }
        }
    }

    /// Adds the steps of transitivity from `start`, and returns the consequents that they reach.
    fn follow(
        &mut self,
        terms: &mut Terms,
        start: Term,
        onward: &FxHashMap<Term, Vec<Term>>,
        most: usize,
    ) -> IndexSet<Term, FxBuildHasher> {
        let links = |from: Term| onward.get(&from).into_iter().flatten().copied();
        let mut reached: IndexSet<Term, FxBuildHasher> =
            links(start).map(|link| terms.operands(link)[1]).collect();
        let mut next = 0;
        while let Some(&middle) = reached.get_index(next).filter(|_| self.edges.len() < most) {
            for link in links(middle) {
                let end = terms.operands(link)[1];
                if end == start && terms.find(Head::IMPLIES, &[start, start]).is_none() {
                    continue;
                }
                let (first, whole) = (terms.implies(start, middle), terms.implies(start, end));
                self.add(Way::Rule(Rule::Transitivity), &[first, link], whole);
                reached.insert(end);
            }
            next += 1;
        }
        reached
    }
}
