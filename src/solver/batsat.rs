//! batsat, for many questions about the same clauses.

use batsat::{Callbacks, Solver, SolverInterface, SolverOpts, lbool};
use tollens_encodings::{Cnf, Lit, Var};

use super::{Effort, model::Model};
use crate::{Budget, Reason};

/// A solver that keeps what it has learnt from one question to the next.
pub(crate) struct Session {
    solver: Solver<Interrupt>,
    clause: Vec<batsat::Lit>,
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

struct Interrupt(Budget);

impl Callbacks for Interrupt {
    fn stop(&self) -> bool {
        self.0.check().is_err()
    }
}

impl Session {
    /// A session with no clauses.
    pub fn new(budget: &Budget) -> Self {
        Self {
            solver: Solver::new(SolverOpts::default(), Interrupt(budget.clone())),
            clause: Vec::new(),
        }
    }

    /// A session with all of a formula.
    pub fn of(cnf: &Cnf, budget: &Budget) -> Result<Self, Reason> {
        let mut session = Self::new(budget);
        session.load(cnf, |_| true)?;
        Ok(session)
    }

    /// Adds the variables of `cnf` that are not here yet, its clauses that are in no group, and
    /// those of the groups that `wanted` picks.
    pub fn load(&mut self, cnf: &Cnf, wanted: impl Fn(usize) -> bool) -> Result<(), Reason> {
        for _ in self.solver.num_vars() as usize..cnf.var_count() {
            self.new_var(None);
        }
        for (step, clause) in cnf.clauses().enumerate() {
            self.solver.cb().0.check_at(step)?;
            if clause.group.is_none_or(&wanted) {
                self.add(clause.lits.iter().copied());
            }
        }
        Ok(())
    }

    /// Adds a variable. Whenever the search must guess its value, it tries `preferred` first.
    pub fn new_var(&mut self, preferred: Option<bool>) -> Var {
        let var = self.solver.new_var(preferred.map_or(lbool::UNDEF, lbool::new), true);
        Var::from_index(var.idx() as usize)
    }

    /// Adds a variable that the search never guesses.
    pub fn new_implied_var(&mut self) {
        self.solver.new_var(lbool::UNDEF, false);
    }

    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(clause.into_iter().map(to_batsat));
        self.solver.add_clause_reuse(&mut self.clause);
    }

    pub fn effort(&self) -> Effort {
        Effort {
            conflicts: Some(self.solver.num_conflicts()),
            decisions: Some(self.solver.num_decisions()),
            propagations: Some(self.solver.num_propagations()),
        }
    }

    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<Outcome, Reason> {
        let assumptions: Vec<_> = assumptions.iter().copied().map(to_batsat).collect();
        let result = self.solver.solve_limited(&assumptions);
        if result == lbool::TRUE {
            let values = self.solver.get_model().iter();
            Ok(Outcome::Satisfiable(values.map(|&value| value == lbool::TRUE).collect()))
        } else if result == lbool::FALSE {
            // batsat gives the core as a clause, so its literals are negated assumptions.
            let core = self.solver.unsat_core().iter();
            let assumption =
                |lit: &batsat::Lit| Var::from_index(lit.var().idx() as usize).is(!lit.sign());
            Ok(Outcome::Unsatisfiable(core.map(assumption).collect()))
        } else {
            Err(self.solver.cb().0.check().err().unwrap_or(Reason::Timeout))
        }
    }
}

fn to_batsat(lit: Lit) -> batsat::Lit {
    batsat::Lit::new(batsat::Var::unsafe_from_idx(lit.var().index() as u32), lit.is_positive())
}
