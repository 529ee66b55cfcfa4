//! batsat for as long as the questions are easy, and `CaDiCaL` from the first that is not.

use tollens_encodings::{Cnf, Lit};

use super::{
    batsat::Batsat,
    cadical::Cadical,
    interface::{Branching, EASY_CONFLICTS, Outcome, Solver},
    monitor::Monitor,
};
use crate::solver::effort::Effort;

pub(super) struct Escalating {
    solver: Box<dyn Solver>,
    /// All that batsat has been given, until `CaDiCaL` takes over.
    record: Option<Record>,
    monitor: Monitor,
}

struct Record {
    variables: Vec<Branching>,
    cnf: Cnf,
}

impl Escalating {
    pub fn new(monitor: Monitor) -> Self {
        let solver = Box::new(Batsat::new(monitor.clone()));
        Self {
            solver,
            record: Some(Record { variables: Vec::new(), cnf: Cnf::unnamed() }),
            monitor,
        }
    }

    fn hand_over(&mut self) {
        let Some(record) = self.record.take() else { return };
        self.solver = Box::new(Cadical::new(self.monitor.clone()));
        for branching in record.variables {
            self.solver.new_var(branching);
        }
        for clause in record.cnf.clauses() {
            self.solver.add(clause.lits);
        }
    }
}

impl Solver for Escalating {
    fn new_var(&mut self, branching: Branching) {
        self.solver.new_var(branching);
        if let Some(record) = &mut self.record {
            record.variables.push(branching);
            record.cnf.new_var("");
        }
    }

    fn add(&mut self, clause: &[Lit]) {
        self.solver.add(clause);
        if let Some(record) = &mut self.record {
            record.cnf.add(clause.iter().copied());
        }
    }

    fn solve(&mut self, assumptions: &[Lit], conflicts: Option<u64>) -> Option<Outcome> {
        if self.record.is_some() && conflicts.is_none() {
            let outcome = self.solver.solve(assumptions, Some(EASY_CONFLICTS));
            if outcome.is_some() || self.monitor.must_stop() {
                return outcome;
            }
            self.hand_over();
        }
        self.solver.solve(assumptions, conflicts)
    }

    fn effort(&self) -> Effort {
        self.solver.effort()
    }
}
