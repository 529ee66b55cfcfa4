//! The SAT solver, which tells the search whether a subgoal follows before any work goes into it.

use tollens_encodings::{Cnf, Expr, Lit, formula::tseitin::Tseitin};

use crate::{
    Budget, Reason,
    formula::{
        Head,
        pool::{Term, Terms},
    },
    solver::Session,
    validity::constraints::gate,
};

pub(super) struct Oracle {
    session: Session,
    /// For each term that there was at the start, a literal with its value.
    literals: Vec<Lit>,
}

impl Oracle {
    pub fn new(terms: &Terms, premises: &[Term], budget: &Budget) -> Result<Self, Reason> {
        let mut cnf = Cnf::unnamed();
        let is_atom = |&term: &Term| matches!(terms.head(term), Head::Atom(_) | Head::Prime(_));
        let atoms: Vec<Option<Lit>> =
            terms.all().map(|term| is_atom(&term).then(|| cnf.new_var("").positive())).collect();
        let (mut encoder, mut literals) = (Tseitin::new(&mut cnf), Vec::<Lit>::new());
        for (term, atom) in terms.all().zip(atoms) {
            let inputs = terms
                .operands(term)
                .iter()
                .map(|operand| Expr::Lit(literals[operand.index()]))
                .collect();
            literals.push(atom.unwrap_or_else(|| encoder.literal(&gate(terms.head(term), inputs))));
        }
        premises.iter().for_each(|premise| cnf.add([literals[premise.index()]]));
        Ok(Self { session: Session::of(&cnf, budget)?, literals })
    }

    /// Whether the goal follows from the premises and the assumptions.
    pub fn follows(
        &mut self,
        assumptions: impl Iterator<Item = Term>,
        goal: Term,
    ) -> Result<bool, Reason> {
        let literal = |term: Term| self.literals.get(term.index()).copied();
        let question: Vec<Lit> =
            assumptions.filter_map(literal).chain(literal(goal).map(|goal| !goal)).collect();
        Ok(self.session.solve(&question)?.model().is_none())
    }
}
