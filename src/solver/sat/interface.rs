//! What every SAT solver offers.

use tollens_encodings::{Clause, Lit};

use crate::{
    Budget, Reason,
    solver::{effort::Effort, model::Model},
};

/// An incremental solver. It is made with a [`Monitor`](super::monitor::Monitor), which stops it and takes its proof.
pub(super) trait Solver {
    /// Adds the next variable. They are numbered from 0.
    fn new_var(&mut self, branching: Branching);

    fn add(&mut self, clause: &[Lit]);

    /// `None` if it was stopped, or met more than so many `conflicts`. A solver that cannot go on after that
    /// ignores the limit.
    fn solve(&mut self, assumptions: &[Lit], conflicts: Option<u64>) -> Option<Outcome>;

    fn effort(&self) -> Effort;
}

impl dyn Solver + '_ {
    /// Adds so many variables, and then some clauses.
    pub fn load<'c>(
        &mut self,
        variables: usize,
        clauses: impl Iterator<Item = Clause<'c>>,
        budget: &Budget,
    ) -> Result<(), Reason> {
        for _ in 0..variables {
            self.new_var(Branching::Free);
        }
        for (step, clause) in clauses.enumerate() {
            budget.check_at(step)?;
            self.add(clause.lits);
        }
        Ok(())
    }
}

/// Advice on how to decide a variable, which a solver may ignore.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Branching {
    Free,
    /// This value is to be tried first.
    Prefer(bool),
    /// Its value follows from the others'.
    Never,
}

pub(crate) enum Outcome {
    Satisfiable(Model),
    /// Some of the assumptions that cannot hold together. They need not be minimal.
    Unsatisfiable(Vec<Lit>),
}

impl Outcome {
    pub fn model(self) -> Option<Model> {
        match self {
            Self::Satisfiable(model) => Some(model),
            Self::Unsatisfiable(_) => None,
        }
    }
}

/// A formula that takes more conflicts than this is hard: it is worth the start of a stronger solver.
pub(super) const EASY_CONFLICTS: u64 = 5_000;
