//! Many questions about the same clauses.

use tollens_encodings::{Clause, Cnf, Lit, Var};

use super::{
    choice,
    interface::{Branching, EASY_CONFLICTS, Outcome, Solver},
    monitor::Monitor,
};
use crate::{Budget, Reason};

/// A solver that keeps what it has learnt from one question to the next.
pub(crate) struct Session {
    solver: Box<dyn Solver>,
    budget: Budget,
    variables: usize,
    clause: Vec<Lit>,
}

impl Session {
    /// A session with no clauses.
    pub fn new(budget: &Budget) -> Self {
        let solver = choice::for_many_questions(budget.solver(), Monitor::new(budget, None));
        Self { solver, budget: budget.clone(), variables: 0, clause: Vec::new() }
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
        self.extend(cnf, cnf.clauses().filter(|clause| clause.group.is_none_or(&wanted)))
    }

    /// Adds the variables of `cnf` that are not here yet, and these of its clauses.
    pub fn extend<'c>(
        &mut self,
        cnf: &Cnf,
        clauses: impl Iterator<Item = Clause<'c>>,
    ) -> Result<(), Reason> {
        let new_variables = cnf.var_count().saturating_sub(self.variables);
        self.variables += new_variables;
        self.solver.load(new_variables, clauses, &self.budget)
    }

    /// Adds a variable. Whenever the search must guess its value, it should try `preferred` first.
    pub fn new_var(&mut self, preferred: Option<bool>) -> Var {
        self.solver.new_var(preferred.map_or(Branching::Free, Branching::Prefer));
        self.variables += 1;
        Var::from_index(self.variables - 1)
    }

    /// Adds a variable that the search need never guess.
    pub fn new_implied_var(&mut self) {
        self.solver.new_var(Branching::Never);
        self.variables += 1;
    }

    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(clause);
        self.solver.add(&self.clause);
    }

    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<Outcome, Reason> {
        let outcome = self.solver.solve(assumptions, None);
        outcome.ok_or_else(|| self.budget.why_stopped())
    }

    /// `None` if the question is hard.
    pub fn solve_if_easy(&mut self, assumptions: &[Lit]) -> Result<Option<Outcome>, Reason> {
        self.solve_within(assumptions, EASY_CONFLICTS)
    }

    /// `None` if the question takes more conflicts.
    pub fn solve_within(
        &mut self,
        assumptions: &[Lit],
        conflicts: u64,
    ) -> Result<Option<Outcome>, Reason> {
        match self.solver.solve(assumptions, Some(conflicts)) {
            None => self.budget.check().map(|()| None),
            outcome => Ok(outcome),
        }
    }
}
