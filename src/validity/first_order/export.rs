//! A first-order argument for other solvers.

use tollens_encodings::{Cnf, Comment, smt::Script};

use super::{
    Question, Structure,
    clause::Clauses,
    ground::{self, Entry},
    smt,
};
use crate::{
    Budget,
    formula::Role,
    problem::{Named, Plan, Problem, Refusal},
};

pub(crate) struct Export<'a> {
    pub question: Question<'a>,
    /// The size of the domain. CNF needs one, and no other format has one.
    pub size: Option<usize>,
}

impl Export<'_> {
    /// The countermodel that a model of the CNF describes. It is yet to be checked.
    pub fn structure(&self, model: &Named) -> Option<Structure> {
        let (language, size) = (self.question.language, self.size?);
        Structure::new(language, size, |symbol, tuple| {
            let holds =
                |value| model.holds(&Entry(language.name(symbol), tuple, value).to_string());
            match language.role(symbol) {
                Role::Function(_) => (0..size).find(|&element| holds(Some(element))),
                _ => Some(holds(None).into()),
            }
        })
    }
}

impl Problem for Export<'_> {
    fn encode(&self, cnf: &mut Cnf, plan: &Plan, budget: &Budget) -> Result<(), Refusal> {
        let Question { constraints, language } = self.question;
        let clauses = Clauses::new(constraints, language, budget)?;
        ground::encode(
            &clauses,
            &self.question.names(),
            self.size.unwrap_or(1),
            (cnf, plan.choice),
            budget,
        )
    }

    fn script(&self, _: &Plan) -> Script {
        smt::script(self.question)
    }

    fn read(&self, model: &Named) -> Option<Vec<usize>> {
        self.structure(model).map(|structure| structure.tables.concat())
    }

    fn meaning(&self) -> &'static str {
        match self.size {
            Some(_) => "satisfiable exactly when the argument has a countermodel of the size below",
            None => self.question.constraints.meaning(),
        }
    }

    fn describe(&self) -> Vec<Comment> {
        let size = self.size.map(|size| Comment::new("size", size.to_string()));
        size.into_iter().chain(self.question.constraints.describe()).collect()
    }
}
