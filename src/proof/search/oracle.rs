//! The SAT solver, which tells the search whether a subgoal follows before any work goes into it.

use tollens_encodings::{Cnf, Expr, Lit, formula::tseitin::Tseitin};

use crate::{
    Budget, Reason,
    formula::{
        Head,
        pool::{FormulaId, Pool},
    },
    solver::Session,
    validity::constraints::gate,
};

pub(super) struct Oracle {
    session: Session,
    /// For each formula that there was at the start, a literal with its value.
    literals: Vec<Lit>,
}

impl Oracle {
    pub fn new(pool: &Pool, premises: &[FormulaId], budget: &Budget) -> Result<Self, Reason> {
        let mut cnf = Cnf::unnamed();
        let is_atom =
            |&formula: &FormulaId| matches!(pool.head(formula), Head::Atom(_) | Head::Prime(_));
        let atoms: Vec<Option<Lit>> = pool
            .all()
            .map(|formula| is_atom(&formula).then(|| cnf.new_var("").positive()))
            .collect();
        let (mut encoder, mut literals) = (Tseitin::new(&mut cnf), Vec::<Lit>::new());
        for (formula, atom) in pool.all().zip(atoms) {
            let inputs = pool
                .operands(formula)
                .iter()
                .map(|operand| Expr::Lit(literals[operand.index()]))
                .collect();
            literals
                .push(atom.unwrap_or_else(|| encoder.literal(&gate(pool.head(formula), inputs))));
        }
        for premise in premises {
            cnf.add([literals[premise.index()]]);
        }
        Ok(Self { session: Session::of(&cnf, budget)?, literals })
    }

    /// Whether the goal follows from the premises and the assumptions.
    pub fn follows(
        &mut self,
        assumptions: impl Iterator<Item = FormulaId>,
        goal: FormulaId,
    ) -> Result<bool, Reason> {
        let literal = |formula: FormulaId| self.literals.get(formula.index()).copied();
        let question: Vec<Lit> =
            assumptions.filter_map(literal).chain(literal(goal).map(|goal| !goal)).collect();
        Ok(self.session.solve(&question)?.model().is_none())
    }
}
