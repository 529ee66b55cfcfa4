//! The search for the best solution. Its *cost* is the objective, or the negation of one that is to be great.

use tollens_encodings::Lit;

use super::state::{Break, End, Search, State};
use crate::{
    flatzinc::{
        csp::{Csp, Relaxation},
        domain::Domain,
        program::Goal,
    },
    solver::{Outcome, Session},
};

/// The first band of costs above a relaxation's floor is this part of the way to the best solution so far.
const FIRST_BAND: i128 = 256;

/// A descent has stalled if one step takes more. They are few, since each runs through the diagram of a long sum.
const STALL_CONFLICTS: u64 = 200;

enum Descent {
    Over(End),
    /// A better solution is hard to find, and there is a good bound to work up from.
    Stalled(Relaxation),
}

impl Search<'_> {
    /// The problem must be [ready](Csp::ready_for_clauses).
    pub(super) fn best(&self, csp: &Csp, state: &mut State<'_>) -> Result<End, Break> {
        match self.descend(csp, true, state)? {
            Descent::Over(end) => Ok(end),
            Descent::Stalled(relaxation) => self.ascend(csp, &relaxation, state),
        }
    }

    fn sign(&self) -> i128 {
        if self.program.goal == Goal::Maximize { -1 } else { 1 }
    }

    /// The costs of the objective's values from `low` to `high`; or just as well, the values of such costs.
    fn signed(&self, low: i128, high: i128) -> (i128, i128) {
        if self.sign() == 1 { (low, high) } else { (-high, -low) }
    }

    fn best_cost(&self, state: &State<'_>) -> i128 {
        self.sign() * i128::from(state.best.unwrap_or(0))
    }

    /// Asks one solver for ever better solutions. While they come easily it doubles its stride, and only a stride of
    /// one may take long, so that there is soon a good solution to show.
    fn descend(
        &self,
        csp: &Csp,
        mut may_stall: bool,
        state: &mut State<'_>,
    ) -> Result<Descent, Break> {
        let (cnf, encoded) = self.encode(csp, state)?;
        let Some(objective) = csp.objective.and_then(|id| encoded.integers.get(id)) else {
            return Ok(Descent::Over(End::Exhausted));
        };
        let (least, most) = self.signed(objective.low.into(), objective.high.into());
        let cost_at_most = |cost: i128| -> Vec<Vec<Lit>> {
            let (from, to) = self.signed(cost + 1, most);
            objective.excluding(from, to)
        };
        let mut session = Session::of(&cnf, self.budget)?;
        // No solution costs less than `floor`, and none is wanted that costs more than `ceiling`.
        let (mut floor, mut ceiling) = (least, most);
        let (mut stride, mut has_found) = (1, false);
        while floor <= ceiling {
            let target = (ceiling + 1 - stride).max(i128::midpoint(floor, ceiling));
            let selector = (target < ceiling).then(|| session.new_var(Some(false)).positive());
            if let Some(selector) = selector {
                cost_at_most(target)
                    .into_iter()
                    .for_each(|clause| session.add(clause.into_iter().chain([!selector])));
            }
            let outcome = match selector {
                _ if may_stall && has_found => {
                    session.solve_within(selector.as_slice(), STALL_CONFLICTS)?
                }
                Some(selector) => session.solve_if_easy(&[selector])?,
                None => Some(session.solve(&[])?),
            };
            match outcome {
                Some(Outcome::Satisfiable(model)) => {
                    if self.take(csp, &encoded, &model, state)?.is_break() {
                        return Ok(Descent::Over(End::Enough));
                    }
                    (stride, ceiling, has_found) = (2 * stride, self.best_cost(state) - 1, true);
                    cost_at_most(ceiling).into_iter().for_each(|clause| session.add(clause));
                }
                Some(Outcome::Unsatisfiable(_)) => floor = target + 1,
                None if may_stall && has_found => {
                    match Relaxation::of(csp, self.sign(), ceiling + 1) {
                        Some(relaxation) => return Ok(Descent::Stalled(relaxation)),
                        None => may_stall = false,
                    }
                }
                None => stride = ((ceiling + 1 - target) / 4).max(1),
            }
            stride = stride.min(ceiling - floor + 1).max(1);
        }
        Ok(Descent::Over(End::Exhausted))
    }

    /// Searches ever wider bands of costs, from the floor up. Near the floor the cut leaves few variables free.
    fn ascend(
        &self,
        csp: &Csp,
        relaxation: &Relaxation,
        state: &mut State<'_>,
    ) -> Result<End, Break> {
        let known = self.best_cost(state);
        let mut floor = relaxation.floor();
        let mut width = ((known - floor) / FIRST_BAND).max(1);
        while floor < known && self.best_cost(state) == known {
            let ceiling = (floor + width).min(known) - 1;
            let (low, high) = self.signed(floor, ceiling);
            let mut band = csp.clone();
            if let Some(objective) = csp.objective {
                band.restrict(objective, &Domain::between(Some(low), Some(high)));
            }
            band.constraints.push(relaxation.cut(ceiling));
            band.narrow(self.budget)?;
            if let Descent::Over(End::Enough) = self.descend(&band, false, state)? {
                return Ok(End::Enough);
            }
            (floor, width) = (ceiling + 1, width + width.div_euclid(2) + 1);
        }
        Ok(End::Exhausted)
    }
}
