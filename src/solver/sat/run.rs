//! One solver on one formula.

use std::{cell::Cell, fs::File, io};

use tollens_encodings::Cnf;

use super::{choice, drat::Drat, interface::Outcome, monitor::Monitor};
use crate::{
    Budget, Reason, SolverChoice,
    solver::{effort::Effort, model::Model},
};

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub cnf: &'a Cnf,
    pub wants_proof: bool,
}

pub(super) struct Run {
    pub model: Result<Option<Model>, Reason>,
    pub effort: Effort,
    /// If a proof was wanted: the refutation, or why it could not be kept.
    pub proof: io::Result<Option<File>>,
}

impl Question<'_> {
    /// `on_hard` is called once `Auto` has worked so long that it should get help.
    pub fn run(self, choice: SolverChoice, budget: &Budget, on_hard: impl FnOnce()) -> Run {
        let proof = match self.wants_proof.then(Drat::new).transpose() {
            Ok(proof) => proof,
            Err(error) => {
                let effort = Effort::default();
                return Run { model: Err(Reason::Incomplete), effort, proof: Err(error) };
            }
        };
        let monitor = Monitor::new(budget, proof);
        // What a solver writes while it is loaded is no sign of a hard formula.
        let patience = Cell::new(usize::MAX);
        let mut on_hard = Some(on_hard);
        let mut solver = choice::for_one_question(choice, monitor.clone(), |bytes| {
            patience.set(patience.get().saturating_sub(bytes));
            if let Some(on_hard) = on_hard.take_if(|_| patience.get() == 0) {
                on_hard();
            }
        });
        let model = solver.load(self.cnf.var_count(), self.cnf.clauses(), budget).and_then(|()| {
            patience.set(self.easy_proof_bytes());
            let outcome = solver.solve(&[], None).map(Outcome::model);
            outcome.ok_or_else(|| budget.why_stopped())
        });
        // The last of varisat's proof is written only as it is dropped, and must not start a race.
        patience.set(usize::MAX);
        let effort = solver.effort();
        drop(solver);
        let is_refuted = model == Ok(None);
        let proof = monitor.take_proof().filter(|proof| is_refuted || proof.has_failed());
        Run { model, effort, proof: proof.map(Drat::finish).transpose() }
    }

    /// About a twentieth of a second's work. Each byte takes longer on a large formula.
    fn easy_proof_bytes(self) -> usize {
        (80_000 / (1 + self.cnf.literal_count() / 50_000)).max(32_000)
    }
}
