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
        pool::{FormulaId, Lens, Pool, subformulas},
    },
    proof::{System, Toolkit, application, laws, matching, system::RuleId},
};

const PLAIN: Lens = Lens::NEGATION;

/// A move that can be made now.
pub(crate) struct Next {
    pub rule: RuleId,
    /// The places of the clues that it takes.
    pub from: Vec<usize>,
    pub to: Formula,
}

/// What can be made of some clues on the way to a goal.
pub(crate) struct Map<'a> {
    pool: Pool,
    /// Its formulas are canonical.
    graph: Graph<'static>,
    clues: Vec<FormulaId>,
    goal: FormulaId,
    /// For each canonical formula, the way in which the puzzle puts it.
    wordings: FxHashMap<FormulaId, FormulaId>,
    budget: &'a Budget,
}

impl<'a> Map<'a> {
    /// It has the laws that take formulas apart, and if it `is_wide`, one use of any law on each formula that it has.
    pub fn new(
        clues: &[Formula],
        goal: &Formula,
        is_wide: bool,
        budget: &'a Budget,
    ) -> Result<Self, Reason> {
        let mut pool = Pool::default();
        let mut plain = |formula: &Formula| {
            let formula = pool.of(formula);
            pool.canonical(formula, PLAIN)
        };
        let (clues, goal): (Vec<FormulaId>, FormulaId) =
            (clues.iter().map(&mut plain).collect(), plain(goal));
        let mut graph = Graph::of(&pool, &clues, &[goal], Toolkit::usual());
        graph.fit_parts(&mut pool, budget)?;
        graph.unfold(&mut pool, budget)?;
        if is_wide {
            widen(&mut graph, &mut pool, budget)?;
        }
        graph.chain_conditionals(&mut pool);

        let mut wordings = FxHashMap::default();
        for formula in pool.all() {
            wordings.entry(pool.canonical(formula, Lens::FORGIVING)).or_insert(formula);
        }
        let graph = graph.mapped(|formula| pool.canonical(formula, Lens::FORGIVING));
        Ok(Self { pool, graph, clues, goal, wordings, budget })
    }

    fn gist(&mut self, formula: &Formula) -> FormulaId {
        let formula = self.pool.of(formula);
        self.pool.canonical(formula, Lens::FORGIVING)
    }

    fn worded(&mut self, formula: FormulaId) -> Formula {
        let gist = self.pool.canonical(formula, Lens::FORGIVING);
        let plain =
            self.pool.canonical(self.wordings.get(&gist).copied().unwrap_or(formula), PLAIN);
        self.pool.formula(plain)
    }

    pub fn is_same(&mut self, a: &Formula, b: &Formula) -> bool {
        self.gist(a) == self.gist(b)
    }

    /// The fewest moves to the goal once `further` is a clue too, with the first of them, if it can be reached.
    pub fn route(&mut self, further: Option<&Formula>) -> Option<(usize, Option<Next>)> {
        let (derivations, premises, steps) = self.steps(further)?;
        let next = steps.first().and_then(|&first| {
            let step = &derivations[first];
            let from =
                step.from.iter().filter_map(|cited| premises.binary_search(cited).ok()).collect();
            Some(Next { rule: step.rule()?, from, to: self.worded(step.formula) })
        });
        Some((steps.len(), next))
    }

    /// The clues, and the steps of a shortest way, among the derivations that they stand in.
    fn steps(&mut self, further: Option<&Formula>) -> Option<(Derivations, Vec<Node>, Vec<Node>)> {
        let further = further.map(|formula| self.gist(formula));
        let mut gist = |&formula: &FormulaId| self.pool.canonical(formula, Lens::FORGIVING);
        let (held, goal): (Vec<FormulaId>, FormulaId) =
            (self.clues.iter().map(&mut gist).chain(further).collect(), gist(&self.goal));
        let mut derivations = Derivations::default();
        let premises: Vec<Node> = held.iter().map(|&clue| derivations.premise(clue)).collect();
        let graph = self.graph.mapped(|formula| formula);
        let proof = State::new(&mut self.pool, &mut derivations, graph, &premises, self.budget)
            .shortest(goal)?;
        let steps = derivations.walk(proof, |node| derivations.is_premise(node));
        Some((derivations, premises, steps))
    }

    /// The rules on a shortest way to the goal.
    pub fn rules_on_route(&mut self) -> Vec<RuleId> {
        let Some((derivations, _, steps)) = self.steps(None) else { return Vec::new() };
        steps.into_iter().filter_map(|step| derivations[step].rule()).collect()
    }

    /// What the rule makes of the clues at these places.
    pub fn results(&mut self, rule: RuleId, places: &[usize]) -> Vec<Formula> {
        let cited: Vec<FormulaId> = places.iter().map(|&place| self.clues[place]).collect();
        let definition = &System::usual()[rule];
        let mut results = match cited[..] {
            [only] if rule.is_law() => laws::results(&mut self.pool, definition, only),
            _ if rule.is_law() => Vec::new(),
            _ => {
                let forms = definition.inferences();
                forms
                    .flat_map(|form| {
                        matching::results(&mut self.pool, Lens::FORGIVING, form, &cited)
                    })
                    .collect()
            }
        };
        // Generalization could give anything, so it gives what the puzzle mentions.
        let mut gists: Vec<FormulaId> =
            cited.iter().map(|&formula| self.pool.canonical(formula, Lens::FORGIVING)).collect();
        gists.sort_unstable();
        let edges = gists
            .first()
            .map_or(&[][..], |&first| self.graph.uses(first))
            .iter()
            .map(|step| &self.graph.edges[step.edge as usize]);
        let takes_them = |from: &[FormulaId]| {
            from.iter().all(|formula| gists.contains(formula))
                && gists.iter().all(|formula| from.contains(formula))
        };
        results.extend(
            edges
                .filter(|edge| {
                    edge.is_one_move() && edge.rule() == Some(rule) && takes_them(&edge.from)
                })
                .map(|edge| edge.to),
        );
        let distinct: IndexMap<FormulaId, FormulaId> = results
            .into_iter()
            .rev()
            .map(|formula| (self.pool.canonical(formula, Lens::FORGIVING), formula))
            .collect();
        distinct.into_values().rev().map(|formula| self.worded(formula)).collect()
    }

    /// Whether the rule gives this formula from the clues at these places.
    pub fn allows(&mut self, rule: RuleId, places: &[usize], formula: &Formula) -> bool {
        let (cited, to): (Vec<FormulaId>, FormulaId) =
            (places.iter().map(|&place| self.clues[place]).collect(), self.pool.of(formula));
        application::allows(&mut self.pool, Lens::FORGIVING, &System::usual()[rule], &cited, to)
            || self.results(rule, places).iter().any(|result| self.is_same(result, formula))
    }
}

fn widen(graph: &mut Graph<'_>, pool: &mut Pool, budget: &Budget) -> Result<(), Reason> {
    let system = System::usual();
    for formula in pool.all().collect::<Vec<_>>() {
        budget.check()?;
        for law in system.all().filter(|rule| rule.is_law()) {
            for result in laws::results(pool, &system[law], formula) {
                graph.add(Some(law), &[formula], result);
                // What a goal can be rewritten as may be rewritten as the goal.
                if laws::results(pool, &system[law], result).contains(&formula) {
                    graph.add(Some(law), &[result], formula);
                }
                for part in subformulas(pool, &[result]) {
                    graph.fit_rules(pool, part);
                }
            }
        }
    }
    Ok(())
}
