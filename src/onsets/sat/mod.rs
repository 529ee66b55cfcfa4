//! Solutions from a SAT solver.
//!
//! Variables choose a [`Tree`] for the equation and one for the restriction. A card is named if it
//! reaches the root of both, and a cardinality constraint makes the named cards number the goal.

mod constraints;
mod tree;

use indexmap::IndexMap;
use tollens_encodings::{
    Choice, Cnf, Expr, Lit, TooLarge,
    smt::{Script, Sort, Term},
};

use self::{
    constraints::{Constraints, exprs},
    tree::Tree,
};
use super::{
    Card, Solution,
    bag::Bag,
    question::{Engine, Question},
};
use crate::{Budget, Reason, error::Halt, solver::Models};

pub(crate) struct Sat;

impl Engine for Sat {
    fn solutions(
        &mut self,
        question: &Question<'_>,
        limit: usize,
        budget: &Budget,
    ) -> Result<Vec<Solution>, Halt> {
        let (encoding, mut cnf) = (Encoding::new(*question), Cnf::unnamed());
        encoding.add_to(&mut cnf, &Choice::default()).map_err(|_| Reason::Memory)?;
        let mut models = Models::new(&cnf, question.cards.len(), budget)?;
        let mut solutions = Vec::new();
        while solutions.len() < limit
            && let Some(model) = models.next()?
        {
            solutions.push(encoding.decode(&model)?);
        }
        Ok(solutions)
    }
}

/// A question as constraints. The first variables say which cards are named.
pub(super) struct Encoding<'a> {
    question: Question<'a>,
    constraints: Constraints,
    restriction: Tree,
    equation: Tree,
}

impl<'a> Encoding<'a> {
    pub fn new(question: Question<'a>) -> Self {
        let Question { cards, goal, .. } = question;
        let mut constraints = Constraints::default();
        let named: Vec<Lit> =
            cards.iter().map(|card| constraints.var(format_args!("named_{card}"))).collect();
        let (classes, class_of) = classes(cards, question.restriction.most);
        let equation = Tree::equation(&mut constraints, question.equation, &classes);
        let restriction = Tree::restriction(&mut constraints, question.restriction, &classes);
        let restricted = restriction.exists();
        constraints.clause([equation.exists()]);
        if question.must_restrict {
            constraints.clause([restricted]);
        }
        for (card, &named) in class_of.into_iter().zip(&named) {
            let (is_in, is_kept) = (equation.has(card), restriction.has(card));
            constraints.clause([restricted, is_kept]);
            constraints.clause([!named, is_in]);
            constraints.clause([!named, is_kept]);
            constraints.clause([!is_in, !is_kept, named]);
        }
        constraints.all.push(Expr::Count(goal..=goal, exprs(named)));
        Self { question, constraints, restriction, equation }
    }

    pub fn add_to(&self, cnf: &mut Cnf, choice: &Choice) -> Result<(), TooLarge> {
        for name in &self.constraints.names {
            cnf.new_var(name);
        }
        choice.formulas(cnf, self.constraints.all.iter().cloned())
    }

    pub fn names(&self) -> &[String] {
        &self.constraints.names
    }

    pub fn script(&self) -> Script {
        let Constraints { names, all } = &self.constraints;
        let mut script = Script::new();
        let vars: Vec<Term> = names.iter().map(|name| script.declare(name, Sort::Bool)).collect();
        for constraint in all {
            script.assert(Term::of(constraint, &vars));
        }
        script
    }

    /// The solution of a model, once it has been checked against the question.
    pub fn decode(&self, model: &[bool]) -> Result<Solution, Halt> {
        let restriction = self.restriction.decode(model);
        (self.equation.decode(model).map(|equation| Solution { restriction, equation }))
            .filter(|solution| self.question.is_answered_by(solution))
            .ok_or(Halt::Fault("a solver's model is not a solution"))
    }
}

/// One of each class of cards that the cubes cannot tell apart, and the class of each card.
///
/// If no cube is green, `R` and `RG` are in the same sets, and goals of odd size may be out of reach.
/// A solver would have to find that out for each formula anew, unless the two share their variables.
fn classes(cards: &[Card], cubes: Bag) -> (Vec<Card>, Vec<usize>) {
    let mut classes = IndexMap::new();
    let class_of = |&card: &Card| {
        let class = classes.entry(Card::of(card.colours().filter(|&colour| cubes[colour] > 0)));
        let index = class.index();
        class.or_insert(card);
        index
    };
    let class_of = cards.iter().map(class_of).collect();
    (classes.into_values().collect(), class_of)
}
