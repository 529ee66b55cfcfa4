//! Proofs without subproofs, in which order and double negations take no steps: the clue game's.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::{
    derivation::{Derivations, Node},
    graph::Graph,
    state::State,
};
use crate::{
    Budget, Reason,
    formula::{
        Formula,
        pool::{Lens, Term, Terms},
    },
    proof::{Rule, Rules, grade, laws, matching},
};

const PLAIN: Lens = Lens { negation: true, ..Lens::STRICT };

/// A move that can be made now.
pub(crate) struct Next {
    pub rule: Rule,
    /// The places of the clues that it takes.
    pub from: Vec<usize>,
    pub to: Formula,
}

/// What can be made of some clues on the way to a goal.
pub(crate) struct Map<'a> {
    terms: Terms,
    /// Its terms are canonical.
    graph: Graph,
    clues: Vec<Term>,
    goal: Term,
    /// For each canonical term, the way in which the puzzle puts it.
    wordings: FxHashMap<Term, Term>,
    budget: &'a Budget,
}

impl<'a> Map<'a> {
    pub fn new(clues: &[Formula], goal: &Formula, budget: &'a Budget) -> Result<Self, Reason> {
        let mut terms = Terms::default();
        let mut plain = |formula: &Formula| {
            let term = terms.of(formula);
            terms.canonical(term, PLAIN)
        };
        let (clues, goal): (Vec<Term>, Term) =
            (clues.iter().map(&mut plain).collect(), plain(goal));
        let mut graph = Graph::new(&mut terms, &clues, goal, Rules::ALL, budget)?;
        graph.unfold(&mut terms, budget)?;
        graph.chain_conditionals(&mut terms);

        let mut wordings = FxHashMap::default();
        for term in terms.all() {
            wordings.entry(terms.canonical(term, Lens::FORGIVING)).or_insert(term);
        }
        let graph = graph.mapped(|term| terms.canonical(term, Lens::FORGIVING));
        Ok(Self { terms, graph, clues, goal, wordings, budget })
    }

    fn gist(&mut self, formula: &Formula) -> Term {
        let term = self.terms.of(formula);
        self.terms.canonical(term, Lens::FORGIVING)
    }

    fn worded(&mut self, term: Term) -> Formula {
        let gist = self.terms.canonical(term, Lens::FORGIVING);
        let plain = self.terms.canonical(self.wordings.get(&gist).copied().unwrap_or(term), PLAIN);
        self.terms.formula(plain)
    }

    pub fn is_same(&mut self, a: &Formula, b: &Formula) -> bool {
        self.gist(a) == self.gist(b)
    }

    /// The fewest moves to the goal once `further` is a clue too, with the first of them, if it can be reached.
    pub fn route(&mut self, further: Option<&Formula>) -> Option<(usize, Option<Next>)> {
        let further = further.map(|formula| self.gist(formula));
        let mut gist = |&term: &Term| self.terms.canonical(term, Lens::FORGIVING);
        let (held, goal): (Vec<Term>, Term) =
            (self.clues.iter().map(&mut gist).chain(further).collect(), gist(&self.goal));
        let mut derivations = Derivations::default();
        let premises: Vec<Node> = held.iter().map(|&clue| derivations.premise(clue)).collect();
        let graph = self.graph.mapped(|term| term);
        let proof = State::new(&mut self.terms, &mut derivations, graph, &premises, self.budget)
            .shortest(goal)?;
        let steps = derivations.walk(proof, |node| derivations[node].rule == Rule::Premise);
        let next = steps.first().map(|&first| {
            let step = &derivations[first];
            let from =
                step.from.iter().filter_map(|cited| premises.binary_search(cited).ok()).collect();
            Next { rule: step.rule, from, to: self.worded(step.term) }
        });
        Some((steps.len(), next))
    }

    /// What the rule makes of the clues at these places.
    pub fn results(&mut self, rule: Rule, places: &[usize]) -> Vec<Formula> {
        let cited: Vec<Term> = places.iter().map(|&place| self.clues[place]).collect();
        let mut results = match cited[..] {
            [only] if rule.is_law() => laws::results(&mut self.terms, rule, only),
            _ if rule.is_law() => Vec::new(),
            _ => matching::results(&mut self.terms, Lens::FORGIVING, rule, &cited),
        };
        // Generalization could give anything, so it gives what the puzzle mentions.
        let mut gists: Vec<Term> =
            cited.iter().map(|&term| self.terms.canonical(term, Lens::FORGIVING)).collect();
        gists.sort_unstable();
        let edges = gists
            .first()
            .map_or(&[][..], |&first| self.graph.uses(first))
            .iter()
            .map(|&edge| &self.graph.edges[edge as usize]);
        let takes_them = |from: &[Term]| {
            from.iter().all(|term| gists.contains(term))
                && gists.iter().all(|term| from.contains(term))
        };
        results.extend(
            edges.filter(|edge| edge.rule() == rule && takes_them(&edge.from)).map(|edge| edge.to),
        );
        let distinct: IndexMap<Term, Term> = results
            .into_iter()
            .rev()
            .map(|term| (self.terms.canonical(term, Lens::FORGIVING), term))
            .collect();
        distinct.into_values().rev().map(|term| self.worded(term)).collect()
    }

    /// Whether the rule gives this formula from the clues at these places.
    pub fn allows(&mut self, rule: Rule, places: &[usize], formula: &Formula) -> bool {
        let (cited, to): (Vec<Term>, Term) =
            (places.iter().map(|&place| self.clues[place]).collect(), self.terms.of(formula));
        grade::allows(&mut self.terms, Lens::FORGIVING, rule, &cited, to)
            || self.results(rule, places).iter().any(|result| self.is_same(result, formula))
    }
}
