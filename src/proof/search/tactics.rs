//! Subproofs: which to open, and in what order.
//!
//! The first pass takes the most promising tactic at each goal, and at worst splits on atoms as DPLL
//! does, so it ends in a proof. Each later pass tries the alternatives one level deeper, and keeps a
//! cheaper proof. Work is counted and not timed, so the result is the same on every machine.

use super::{
    derivation::Node,
    graph::{LINE, NARROW},
    outlook::Lemma,
    state::State,
};
use crate::{
    Reason,
    formula::{Head, pool::FormulaId},
    proof::{Rule, Rules},
};

/// The work that goes into finding a better proof than the first.
pub(super) const EFFORT: usize = 250_000;

/// Levels of choices that the last pass looks through.
const DEEPEST: u8 = 4;

/// Lemmas, and disjunctions to divide, that are tried at one goal.
const CHOICES: usize = 4;

/// No proof with a subproof costs less.
const SMALLEST_SUBPROOF: u64 = 3 * LINE;

/// A proof that costs less than the limit, if one is found.
type Found = Result<Option<Node>, Reason>;

#[derive(Clone, Copy)]
enum Tactic {
    /// Assume a conditional's antecedent.
    Conditional,
    /// Show each part of a conjunction.
    Parts,
    /// Show something from which the goal follows at once.
    Through(FormulaId),
    Contradiction,
    Cases(FormulaId),
    /// Show this first, and go on.
    Lemma(Lemma),
}

/// What is to be shown, and how hard to look.
#[derive(Clone, Copy)]
struct Goal {
    /// None for any contradiction.
    formula: Option<FormulaId>,
    /// Levels at which alternatives are tried.
    depth: u8,
    limit: u64,
    /// A lemma's own lemmas could as well come before it.
    is_lemma: bool,
}

impl Goal {
    fn of(self, formula: FormulaId) -> Self {
        Self { formula: Some(formula), ..self }
    }

    fn after(self, spent: u64) -> Self {
        Self { limit: self.limit.saturating_sub(spent), ..self }
    }

    fn shallower(self) -> Self {
        Self { depth: self.depth.saturating_sub(1), ..self }
    }
}

impl State<'_> {
    pub fn best_proof(&mut self, goal: FormulaId, mut limit: u64, effort: usize) -> Found {
        let mut search =
            Search { state: self, pending: Vec::new(), allowance: 0, could_go_deeper: true };
        let mut best = None;
        for depth in 0..=DEEPEST {
            if depth <= 1 {
                search.allowance = search.state.closure.work + effort;
            } else if search.is_spent() {
                break;
            }
            if !std::mem::take(&mut search.could_go_deeper) && depth > 1 {
                break;
            }
            if let Some(proof) =
                search.solve(Goal { formula: Some(goal), depth, limit, is_lemma: false })?
            {
                (best, limit) = (Some(proof), search.state.cost(proof));
            } else if depth == 0 && search.is_spent() {
                break;
            }
        }
        Ok(best)
    }
}

struct Search<'s, 'a> {
    state: &'s mut State<'a>,
    /// The lemmas that are being shown, none of which may be set again.
    pending: Vec<FormulaId>,
    /// The work after which no more alternatives are tried.
    allowance: usize,
    could_go_deeper: bool,
}

impl Search<'_, '_> {
    fn is_spent(&self) -> bool {
        self.state.closure.work > self.allowance
    }

    fn tentatively<T>(&mut self, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.state.mark();
        let result = tollens_encodings::descend(|| attempt(self));
        self.state.undo(mark);
        result
    }

    fn solve(&mut self, mut goal: Goal) -> Found {
        self.state.budget.check()?;
        let at_hand = match goal.formula {
            Some(formula) => self.state.at_hand(formula),
            None => self.state.absurdity(),
        };
        let mut best = None;
        self.keep(at_hand, &mut best, &mut goal);
        if self.is_spent() {
            goal.depth = 0;
        }
        if goal.limit <= SMALLEST_SUBPROOF {
            return Ok(best);
        }
        self.could_go_deeper |= goal.depth == 0;
        if goal.depth == 0 && at_hand.is_some() {
            return Ok(best);
        }
        for list in [Self::by_form, Self::by_outlook] {
            for tactic in list(self, goal)? {
                let found = self.tentatively(|search| search.apply(tactic, goal))?;
                self.keep(found, &mut best, &mut goal);
                // With every rule, a tactic fails only by being too long. With fewer, another may work.
                let may_fail = best.is_none() && self.state.graph.rules != Rules::ALL;
                if self.is_spent() || (goal.depth == 0 && !may_fail) {
                    return Ok(best);
                }
            }
        }
        Ok(best)
    }

    fn keep(&mut self, found: Option<Node>, best: &mut Option<Node>, goal: &mut Goal) {
        if let Some(cost) =
            found.map(|proof| self.state.cost(proof)).filter(|&cost| cost < goal.limit)
        {
            (*best, goal.limit) = (found, cost);
        }
    }

    /// The tactics that the goal's main connective suggests.
    fn by_form(&mut self, goal: Goal) -> Result<Vec<Tactic>, Reason> {
        let (Some(formula), state) = (goal.formula, &mut *self.state) else {
            return Ok(Vec::new());
        };
        let mut tactics = match state.pool.head(formula) {
            Head::IMPLIES if state.may_use(&[Rule::Assumption, Rule::ConditionalProof]) => {
                vec![Tactic::Conditional]
            }
            Head::AND if state.may_use(&[Rule::Conjunction]) => vec![Tactic::Parts],
            _ => Vec::new(),
        };
        for case in state.pool.split(formula, Head::OR).to_vec() {
            if tactics.len() < CHOICES
                && state.may_use(&[Rule::Generalization])
                && state.follows(case)?
            {
                tactics.push(Tactic::Through(case));
            }
        }
        let easier = state.graph.easier.get(&formula).into_iter().flatten();
        let is_open = |easier: &&FormulaId| {
            state.pool.head(**easier) != Head::IMPLIES || state.may_use(&[Rule::ConditionalProof])
        };
        tactics.extend(easier.filter(is_open).copied().map(Tactic::Through));
        Ok(tactics)
    }

    /// The tactics that trying out assumptions suggests, the most promising first.
    fn by_outlook(&mut self, goal: Goal) -> Result<Vec<Tactic>, Reason> {
        let state = &mut *self.state;
        let denial = goal.formula.map(|formula| state.pool.opposite(formula));
        let contradiction =
            denial.filter(|&denial| !state.has(denial) || state.closure.conflicts.cost().is_some());
        let mut tactics: Vec<Tactic> =
            contradiction.iter().map(|_| Tactic::Contradiction).collect();
        let closes = contradiction.is_some_and(|denial| state.probe(denial, None).clash.is_some());
        if (goal.is_lemma || closes) && goal.depth == 0 {
            return Ok(tactics);
        }
        let lemmas = if goal.is_lemma {
            Vec::new()
        } else {
            state.lemmas(goal.formula, &self.pending, CHOICES)?
        };
        tactics.extend(lemmas.iter().copied().map(Tactic::Lemma));
        if !closes
            && tactics.len() > lemmas.len()
            && lemmas.first().is_some_and(|lemma| lemma.is_quick)
        {
            tactics.swap(0, 1);
        }
        if goal.formula.is_some()
            && state.may_use(&[Rule::Assumption, Rule::ConditionalProof, Rule::Cases])
        {
            let is_undecided = |part: &FormulaId| {
                let cases = state.pool.split(*part, Head::OR);
                (2..=NARROW).contains(&cases.len())
                    && state.has(*part)
                    && !cases.iter().any(|&case| state.has(case))
            };
            let mut disjunctions: Vec<FormulaId> =
                state.graph.parts.keys().copied().filter(is_undecided).collect();
            disjunctions.sort_by_key(|&disjunction| state.closure.cost(disjunction));
            let place = if goal.depth > 0 { 0 } else { tactics.len() };
            tactics.splice(place..place, disjunctions.into_iter().take(CHOICES).map(Tactic::Cases));
        }
        Ok(tactics)
    }

    fn apply(&mut self, tactic: Tactic, goal: Goal) -> Found {
        match (tactic, goal.formula) {
            (Tactic::Lemma(lemma), _) => self.by_lemma(lemma.formula, goal.shallower()),
            (Tactic::Conditional, Some(formula)) => self.conditional(formula, goal),
            (Tactic::Parts, Some(formula)) => {
                let parts = self.state.pool.leaves(formula, |inner| !self.state.has(inner));
                self.by_parts(formula, parts, goal)
            }
            (Tactic::Through(easier), Some(formula)) => self.by_parts(formula, vec![easier], goal),
            (Tactic::Contradiction, Some(formula)) => self.by_contradiction(formula, goal),
            (Tactic::Cases(disjunction), Some(formula)) => {
                self.by_cases(formula, disjunction, goal.shallower())
            }
            (_, None) => Ok(None),
        }
    }

    /// The assumption and the last step of a subproof.
    fn subproof(&mut self, assumed: FormulaId, goal: Goal) -> Result<Option<[Node; 2]>, Reason> {
        self.tentatively(|search| {
            let assumption = search.state.assume(assumed);
            let last = search.solve(Goal { is_lemma: false, ..goal.after(2 * LINE) })?;
            Ok(last.map(|last| [assumption, last]))
        })
    }

    fn conditional(&mut self, formula: FormulaId, goal: Goal) -> Found {
        let sides = self.state.pool.operands(formula);
        let subproof = self.subproof(sides[0], goal.of(sides[1]))?;
        Ok(subproof
            .and_then(|subproof| self.state.discharge(Rule::ConditionalProof, subproof, formula)))
    }

    fn by_contradiction(&mut self, formula: FormulaId, goal: Goal) -> Found {
        let assumed = self.state.pool.opposite(formula);
        let is_allowed = self.state.may_use(&[Rule::Contradiction]);
        if !self.state.may_use(&[Rule::Assumption])
            || (!is_allowed && !self.state.may_use(&SELF_REFUTATION))
        {
            return Ok(None);
        }
        let Some([assumption, absurdity]) =
            self.subproof(assumed, Goal { formula: None, ..goal })?
        else {
            return Ok(None);
        };
        let state = &mut *self.state;
        if !state.derivations[absurdity].open.contains(&assumption) {
            // The assumption played no part, so the contradiction holds out here.
            state.write(absurdity);
            if let Some(proof) = state.at_hand(formula) {
                return Ok(Some(proof));
            }
        }
        Ok(if is_allowed {
            state.discharge(Rule::Contradiction, [assumption, absurdity], formula)
        } else {
            state.by_self_refutation(assumption, absurdity, formula)
        })
    }

    /// Shows the parts, the easiest first, and then the formula from them.
    fn by_parts(&mut self, formula: FormulaId, mut parts: Vec<FormulaId>, mut goal: Goal) -> Found {
        while !parts.is_empty() {
            let part = parts.remove(self.state.easiest(&parts));
            let Some(proof) = self.solve(goal.of(part))? else { return Ok(None) };
            goal = goal.after(self.state.write(proof));
        }
        Ok(self.state.at_hand(formula))
    }

    fn by_cases(&mut self, formula: FormulaId, disjunction: FormulaId, mut goal: Goal) -> Found {
        let cases = self.state.pool.operands(disjunction);
        let mut cited: Vec<Node> = self.state.derive(disjunction).into_iter().collect();
        for case in [cases[0], self.state.pool.node(Head::OR, &cases[1..])] {
            goal = goal.after(cited.last().map_or(0, |&proof| self.state.write(proof)));
            let conditional = self.state.pool.implies(case, formula);
            let known = self
                .state
                .derive(conditional)
                .filter(|&proof| self.state.cost(proof) <= SMALLEST_SUBPROOF);
            let Some(proof) = known
                .map_or_else(|| self.conditional(conditional, goal), |known| Ok(Some(known)))?
            else {
                return Ok(None);
            };
            cited.push(proof);
        }
        Ok(Some(self.state.derivations.step(Rule::Cases, &cited, formula)))
    }

    fn by_lemma(&mut self, lemma: FormulaId, goal: Goal) -> Found {
        self.pending.push(lemma);
        let subgoal = Goal { is_lemma: true, ..goal.of(lemma) };
        let is_conditional = self.state.pool.head(lemma) == Head::IMPLIES;
        let found = match goal.depth {
            0 if !is_conditional => {
                self.tentatively(|search| search.by_contradiction(lemma, subgoal))
            }
            _ => self.solve(subgoal),
        };
        self.pending.pop();
        let Some(proof) = found? else { return Ok(None) };
        let spent = self.state.write(proof);
        self.solve(goal.after(spent))
    }
}

/// What stands in for the contradiction rule: `p -> ~p` is `~p | ~p`, which is `~p`.
const SELF_REFUTATION: [Rule; 4] =
    [Rule::ConditionalProof, Rule::Conditional, Rule::Idempotent, Rule::DoubleNegative];

impl State<'_> {
    /// Closes a subproof, unless it would have to end in a reiteration that is not allowed.
    fn discharge(
        &mut self,
        rule: Rule,
        [assumption, mut last]: [Node; 2],
        formula: FormulaId,
    ) -> Option<Node> {
        let step = &self.derivations[last];
        if last == assumption || !step.open.contains(&assumption) {
            let repeated = self.may_use(&[Rule::Reiteration]).then_some(step.formula)?;
            last = self.derivations.reiteration(last, repeated, assumption);
        }
        Some(self.derivations.step(rule, &[assumption, last], formula))
    }

    fn by_self_refutation(
        &mut self,
        assumption: Node,
        absurdity: Node,
        formula: FormulaId,
    ) -> Option<Node> {
        let assumed = self.derivations[assumption].formula;
        let denial = self.pool.not(assumed);
        let mark = self.mark();
        self.reopen(assumption);
        self.write(absurdity);
        let last = self.at_hand(denial);
        self.undo(mark);
        let (conditional, twice) =
            (self.pool.implies(assumed, denial), self.pool.node(Head::OR, &[denial, denial]));
        let mut proof = self.discharge(Rule::ConditionalProof, [assumption, last?], conditional)?;
        for (law, result) in [
            (Rule::Conditional, twice),
            (Rule::Idempotent, denial),
            (Rule::DoubleNegative, formula),
        ] {
            if self.derivations[proof].formula != formula {
                proof = self.derivations.step(law, &[proof], result);
            }
        }
        Some(proof)
    }
}
