//! The SAT solver, which tells the search whether a subgoal follows before any work goes into it.

use tollens_encodings::{Cnf, Expr, Lit, descend, formula::tseitin::Tseitin};

use super::witnesses::{Set, Witnesses};
use crate::{
    Budget, Reason,
    formula::{
        Head,
        pool::{FormulaId, Pool},
    },
    solver::{Outcome, Session},
    validity::constraints::gate,
};

/// The formulas of a pool in a solver, which takes prime formulas for atoms.
pub(super) struct Circuit {
    cnf: Cnf,
    session: Session,
    /// How many clauses the solver has been given.
    loaded: usize,
    /// For each formula that has been encoded, a literal with its value.
    literals: Vec<Option<Lit>>,
    /// All before this one have been.
    encoded: usize,
}

impl Circuit {
    pub fn new(budget: &Budget) -> Self {
        Self {
            cnf: Cnf::unnamed(),
            session: Session::new(budget),
            loaded: 0,
            literals: Vec::new(),
            encoded: 0,
        }
    }

    /// Encodes the formulas that have been made since the last time.
    pub fn encode(&mut self, pool: &Pool) {
        for formula in pool.all().skip(self.encoded) {
            self.encode_one(pool, formula);
        }
        self.encoded = pool.len();
    }

    /// Encodes just one formula, with its parts.
    fn encode_one(&mut self, pool: &Pool, formula: FormulaId) -> Lit {
        if let Some(&Some(literal)) = self.literals.get(formula.index()) {
            return literal;
        }
        let literal = if let Head::Atom(_) | Head::Prime(_) = pool.head(formula) {
            self.cnf.new_var("").positive()
        } else {
            let input =
                |&operand: &FormulaId| Expr::Lit(descend(|| self.encode_one(pool, operand)));
            let inputs = pool.operands(formula).iter().map(input).collect();
            Tseitin::new(&mut self.cnf).literal(&gate(pool.head(formula), inputs))
        };
        self.literals.resize(pool.len(), None);
        self.literals[formula.index()] = Some(literal);
        literal
    }

    pub fn literal(&self, formula: FormulaId) -> Lit {
        self.literals[formula.index()].expect("the formula has been encoded")
    }

    /// Demands that some formulas imply another.
    pub fn require(&mut self, from: &[FormulaId], to: FormulaId) {
        self.cnf.add(self.implication(from, to));
    }

    /// The same, but only where the literal that it returns is assumed.
    pub fn select(&mut self, from: &[FormulaId], to: FormulaId) -> Lit {
        let selector = self.cnf.new_var("").positive();
        self.cnf.add(self.implication(from, to).into_iter().chain([!selector]));
        selector
    }

    fn implication(&self, from: &[FormulaId], to: FormulaId) -> Vec<Lit> {
        from.iter().map(|&own| !self.literal(own)).chain([self.literal(to)]).collect()
    }

    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<Outcome, Reason> {
        self.session.extend(&self.cnf, self.cnf.clauses_from(self.loaded))?;
        self.loaded = self.cnf.clauses().len();
        self.session.solve(assumptions)
    }

    /// The solver, as the last question left it.
    pub fn session(&mut self) -> &mut Session {
        &mut self.session
    }
}

/// It encodes a formula only when asked about it, since most of the pool's never are, and a model must value them all.
pub(super) struct Oracle {
    circuit: Circuit,
    /// For each witness, that it is one. Once it is named, the proof's assumptions say what is known of it.
    selectors: Vec<Lit>,
}

impl Oracle {
    pub fn new(
        pool: &Pool,
        premises: &[FormulaId],
        witnesses: &Witnesses,
        budget: &Budget,
    ) -> Self {
        let mut circuit = Circuit::new(budget);
        for &premise in premises {
            circuit.encode_one(pool, premise);
            circuit.require(&[], premise);
        }
        for (from, to) in &witnesses.implications {
            for &formula in from.iter().chain([to]) {
                circuit.encode_one(pool, formula);
            }
            circuit.require(from, *to);
        }
        let selectors = witnesses.all.iter().map(|witness| {
            let [from, to] = witness.implication();
            circuit.encode_one(pool, from);
            circuit.encode_one(pool, to);
            circuit.select(&[from], to)
        });
        let selectors = selectors.collect();
        Self { circuit, selectors }
    }

    /// Whether the goal, or else a contradiction, follows from the premises and the assumptions.
    pub fn follows(
        &mut self,
        pool: &Pool,
        assumptions: impl Iterator<Item = FormulaId>,
        named: Set,
        goal: Option<FormulaId>,
    ) -> Result<bool, Reason> {
        let mut literal = |formula: FormulaId| self.circuit.encode_one(pool, formula);
        let mut question: Vec<Lit> = assumptions.map(&mut literal).collect();
        question.extend(goal.map(|goal| !literal(goal)));
        question.extend(
            (0..)
                .zip(&self.selectors)
                .filter(|(place, _)| named >> place & 1 == 0)
                .map(|own| *own.1),
        );
        Ok(self.circuit.solve(&question)?.model().is_none())
    }
}
