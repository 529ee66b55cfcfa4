//! Finding the proof that a teacher would write.
//!
//! The [`graph`] holds every step that could be of use, and its [`closure`] says what follows by such
//! steps alone. If the conclusion follows by rules of inference, the [`shortest`] way is the proof.
//! Otherwise [`tactics`] add laws and subproofs.

mod closure;
mod derivation;
mod graph;
mod layout;
mod likeness;
mod oracle;
mod outlook;
pub(crate) mod routes;
mod shortest;
mod state;
mod tactics;
mod unfolding;

use self::{
    derivation::{Derivations, Node},
    graph::{Graph, LINE},
    state::State,
};
use super::{Line, Rule, Rules, Unproved, counting};
use crate::{
    Budget, Diagnostic,
    formula::{
        Argument, Formula,
        pool::{FormulaId, Pool, subformulas},
    },
    input::{
        Mention, advice,
        limits::{PROOF_CHAIN, PROOF_LINES},
        prose::grouped,
    },
};

/// Premises that are not needed are searched too while all of them have no more parts than this: for a
/// direct proof, and for any other.
const SPARE_PARTS: [usize; 2] = [20_000, 100];

/// A proof of a valid argument. `needed` are the indices of premises that suffice.
pub(super) fn prove(
    argument: &Argument,
    needed: &[usize],
    rules: Rules,
    budget: &Budget,
) -> Result<Vec<Line>, Unproved> {
    let mut task = Task::new(argument, rules, budget)?;
    let all = task.premises.clone();
    let needed: Vec<Node> = needed.iter().map(|&index| all[index]).collect();
    task.check_widths(&needed).map_err(Unproved::Refused)?;
    let [for_direct, for_any] = SPARE_PARTS.map(|most| {
        task.parts(&all).len() <= most
            && needed.len() < all.len()
            && task.check_widths(&all).is_ok()
    });

    let mut best = task.direct(if for_direct { &all } else { &needed })?;
    if best.is_none() {
        let parts = task.parts(&needed);
        counting::check_size(&mut task.pool, &parts, &argument.vocabulary)
            .map_err(Unproved::Refused)?;
        best = task.indirect(&needed, None, tactics::EFFORT)?;
        // With fewer rules, a premise may be needed that otherwise is not.
        if for_any || (best.is_none() && for_direct && rules != Rules::ALL) {
            best = task.indirect(&all, best, tactics::EFFORT / 2)?;
        }
    }
    let failure = if rules == Rules::ALL { Unproved::TooLong } else { Unproved::NeedsOtherRules };
    best.and_then(|proof| task.lines(proof)).ok_or(failure)
}

/// The rules of a proof without subproofs, if one is quickly found.
pub(super) fn short_route(argument: &Argument, rules: Rules, budget: &Budget) -> Option<Vec<Rule>> {
    let mut task = Task::new(argument, rules, budget).ok()?;
    let premises = task.premises.clone();
    let is_small = task.parts(&premises).len() <= SPARE_PARTS[1];
    let proof = match is_small.then(|| task.direct(&premises))?.ok()? {
        Some(direct) => direct,
        None => task.with_graph(&premises, true, |state, goal| Ok(state.at_hand(goal))).ok()??,
    };
    task.lines(proof)?.drain(premises.len()..).map(|line| line.rule.ok()).collect()
}

struct Task<'a> {
    pool: Pool,
    derivations: Derivations,
    premises: Vec<Node>,
    conclusion: FormulaId,
    rules: Rules,
    budget: &'a Budget,
}

impl<'a> Task<'a> {
    fn new(argument: &Argument, rules: Rules, budget: &'a Budget) -> Result<Self, Unproved> {
        let (mut pool, mut derivations) = (Pool::default(), Derivations::default());
        let mut premises = Vec::new();
        for (index, premise) in argument.premises.iter().enumerate() {
            budget.check_at(index)?;
            premises.push(derivations.premise(pool.of(premise)));
        }
        let conclusion = pool.of(argument.conclusion.as_ref().unwrap_or(&Formula::Constant(true)));
        Ok(Self { pool, derivations, premises, conclusion, rules, budget })
    }

    fn given(&self, premises: &[Node]) -> Vec<FormulaId> {
        premises.iter().map(|&premise| self.derivations[premise].formula).collect()
    }

    fn parts(&self, premises: &[Node]) -> Vec<FormulaId> {
        subformulas(&self.pool, &[self.given(premises), vec![self.conclusion]].concat())
    }

    fn check_widths(&self, premises: &[Node]) -> Result<(), Diagnostic> {
        if self
            .parts(premises)
            .into_iter()
            .all(|part| self.pool.operands(part).len() <= PROOF_CHAIN)
        {
            return Ok(());
        }
        let message = format!(
            "a chain of `&` or `|` has more operands than a proof's limit of {}",
            grouped(PROOF_CHAIN)
        );
        Err(Diagnostic::new(message)
            .hint(advice![Mention::Command("check"), " takes chains of any length"]))
    }

    /// Runs a search in which the premises are known, with or without the steps that laws give.
    fn with_graph<T>(
        &mut self,
        premises: &[Node],
        has_laws: bool,
        search: impl FnOnce(&mut State<'_>, FormulaId) -> Result<T, Unproved>,
    ) -> Result<T, Unproved> {
        let given = self.given(premises);
        let mut graph =
            Graph::new(&mut self.pool, &given, self.conclusion, self.rules, self.budget)?;
        if has_laws {
            graph.unfold(&mut self.pool, self.budget)?;
            graph.link_equivalents(&mut self.pool, self.budget);
        }
        graph.chain_conditionals(&mut self.pool);
        let mut state =
            State::new(&mut self.pool, &mut self.derivations, graph, premises, self.budget);
        search(&mut state, self.conclusion)
    }

    /// The shortest proof by rules of inference alone.
    fn direct(&mut self, premises: &[Node]) -> Result<Option<Node>, Unproved> {
        self.with_graph(premises, false, |state, goal| Ok(state.shortest(goal)))
    }

    /// Any proof that is better than `known`, or else that one.
    fn indirect(
        &mut self,
        premises: &[Node],
        known: Option<Node>,
        effort: usize,
    ) -> Result<Option<Node>, Unproved> {
        self.with_graph(premises, true, |state, goal| {
            let limit = known.map_or(PROOF_LINES as u64 * LINE, |known| state.cost(known));
            Ok(state.best_proof(goal, limit, effort)?.or(known))
        })
    }

    fn lines(&mut self, proof: Node) -> Option<Vec<Line>> {
        let lines = layout::lines(&mut self.pool, &self.derivations, &self.premises, proof);
        lines
            .iter()
            .all(|line| line.rule.as_ref().is_ok_and(|&rule| self.rules.contains(rule)))
            .then_some(lines)
    }
}
