//! Formulas that are to be true together. Every question in logic is put to a solver as these.

use tollens_encodings::{Cnf, Comment, Expr, Var, descend, smt::Script};

use super::smt;
use crate::{
    Budget,
    error::Halt,
    formula::{Argument, Connective, Formula, Head, Vocabulary},
    problem::{EncodeError, Named, Plan, Problem},
    solver::{self, GroupStatus, Refuted},
};

/// Each premise is the group with its index, and the denied conclusion is the group after them.
/// Each atom is the variable with its index. First-order formulas must be made a `Question`.
#[derive(Clone, Copy)]
pub(crate) struct Constraints<'a> {
    pub vocabulary: &'a Vocabulary,
    pub premises: &'a [Formula],
    /// A formula that is to be false.
    pub denied: Option<&'a Formula>,
}

impl Argument {
    /// The premises alone.
    pub fn premises(&self) -> Constraints<'_> {
        Constraints { vocabulary: &self.vocabulary, premises: &self.premises, denied: None }
    }

    /// The premises and the negated conclusion, whose models are the counterexamples.
    pub fn refutation(&self) -> Constraints<'_> {
        Constraints { denied: self.conclusion.as_ref(), ..self.premises() }
    }
}

impl<'a> Constraints<'a> {
    /// Each group's formula, and the value that it must have.
    pub fn groups(self) -> impl Iterator<Item = (&'a Formula, bool)> + Clone {
        let premises = self.premises.iter().map(|premise| (premise, true));
        premises.chain(self.denied.map(|denied| (denied, false)))
    }

    /// Where a search for the needed premises starts: any premise may go, but the denied conclusion stays.
    pub fn statuses(self) -> Vec<GroupStatus> {
        let mut statuses = vec![GroupStatus::Undecided; self.premises.len()];
        statuses.extend(self.denied.map(|_| GroupStatus::Needed));
        statuses
    }

    /// The groups that are premises.
    pub fn premises_among(self, mut groups: Vec<usize>) -> Vec<usize> {
        groups.retain(|&group| group < self.premises.len());
        groups
    }

    pub fn hold(self, values: &[bool]) -> bool {
        self.groups().all(|(formula, value)| formula.holds(values) == value)
    }

    /// Values for the atoms that meet the constraints, if there are any.
    pub fn solve(self, budget: &Budget) -> Result<Option<Vec<bool>>, Halt> {
        Ok(self.solve_cnf(&self.cnf(budget)?, budget)?.ok())
    }

    /// The same, given the constraints' own clauses.
    pub fn solve_cnf(self, cnf: &Cnf, budget: &Budget) -> Result<Result<Vec<bool>, Refuted>, Halt> {
        match solver::propagate_then_solve(cnf, budget)? {
            Ok(model) => self.decode(&model).map(Ok),
            Err(refuted) => Ok(Err(refuted)),
        }
    }

    /// The atoms' values in a model of the clauses, once they have been checked.
    pub fn decode(self, model: &[bool]) -> Result<Vec<bool>, Halt> {
        let values = &model[..self.vocabulary.len()];
        let fault = Halt::Fault("a solver's model does not satisfy the formulas");
        self.hold(values).then(|| values.to_vec()).ok_or(fault)
    }
}

impl Problem for Constraints<'_> {
    fn encode(&self, cnf: &mut Cnf, plan: &Plan, budget: &Budget) -> Result<(), EncodeError> {
        for name in self.vocabulary.names() {
            cnf.new_var(name);
        }
        let in_time =
            self.groups().enumerate().take_while(|(group, _)| budget.check_at(*group).is_ok());
        let formulas =
            in_time.map(|(_, (formula, value))| if value { expr(formula) } else { !expr(formula) });
        plan.choice.formulas(cnf, formulas)?;
        Ok(budget.check()?)
    }

    fn script(&self, _: &Plan) -> Script {
        smt::script(self.vocabulary, self.groups())
    }

    fn read(&self, model: &Named) -> Option<Vec<usize>> {
        let values: Vec<bool> = self.vocabulary.names().map(|name| model.holds(name)).collect();
        self.hold(&values).then(|| values.into_iter().map(usize::from).collect())
    }

    fn meaning(&self) -> &'static str {
        match self.denied {
            Some(_) => "unsatisfiable exactly when the argument is valid",
            None => "satisfiable exactly when the formulas can all be true",
        }
    }

    fn describe(&self) -> Vec<Comment> {
        let key = self.vocabulary.key.iter();
        let key = key.map(|(name, sentence)| Comment::new("key", format!("{name}: {sentence}")));
        let formulas = self.groups().map(|(formula, value)| {
            Comment::new(
                if value { "premise" } else { "conclusion" },
                self.vocabulary.ascii(formula),
            )
        });
        key.chain(formulas).collect()
    }
}

fn expr(formula: &Formula) -> Expr {
    let inputs = formula.operands().iter().map(|operand| descend(|| expr(operand)));
    gate(Head::of(formula).expect("only a propositional formula has clauses"), inputs.collect())
}

/// The expression for a connective, given those for its operands.
pub(crate) fn gate(head: Head, mut inputs: Vec<Expr>) -> Expr {
    let mut next = || inputs.pop().unwrap_or(Expr::constant(true));
    match head {
        Head::Constant(value) => Expr::constant(value),
        Head::Atom(atom) => Expr::Lit(Var::from_index(atom.index()).positive()),
        Head::Prime(_) => unreachable!("a prime formula is an input, and no gate"),
        Head::Not => !next(),
        Head::Join(Connective::And) => Expr::And(inputs),
        Head::Join(Connective::Or) => Expr::Or(inputs),
        Head::Join(connective) => {
            let (right, left) = (next(), next());
            match connective {
                Connective::Implies => Expr::Or(vec![!left, right]),
                Connective::Xor => Expr::Xor(Box::new([left, right])),
                _ => !Expr::Xor(Box::new([left, right])),
            }
        }
        Head::Count(bound, number) => Expr::Count(bound.range(number), inputs),
    }
}
