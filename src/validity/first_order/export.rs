//! A first-order argument for other solvers.

use tollens_encodings::{Cnf, Comment, smt::Script};

use super::{
    Question,
    clause::Clauses,
    ground::{self, Entry},
};
use crate::{
    Budget,
    formula::{Role, Structure},
    problem::{EncodeError, Named, Plan, Problem},
};

pub(crate) struct Export<'a> {
    pub question: Question<'a>,
    /// The size of the domain. CNF needs one, and no other format has one.
    pub size: Option<usize>,
}

impl Export<'_> {
    /// The countermodel that a model of the CNF describes. It is yet to be checked.
    pub fn structure(&self, model: &Named) -> Option<Structure> {
        let (vocabulary, size) = (self.question.0.vocabulary, self.size?);
        Structure::new(vocabulary, size, |symbol, tuple| {
            let holds =
                |value| model.holds(&Entry(vocabulary.name(symbol), tuple, value).to_string());
            match vocabulary.role(symbol) {
                Role::Function(_) => (0..size).find(|&element| holds(Some(element))),
                _ => Some(holds(None).into()),
            }
        })
    }
}

impl Problem for Export<'_> {
    fn encode(&self, cnf: &mut Cnf, plan: &Plan, budget: &Budget) -> Result<(), EncodeError> {
        let clauses = Clauses::new(self.question.0, budget)?;
        ground::encode(
            &clauses,
            &self.question.names(),
            self.size.unwrap_or(1),
            (cnf, plan.choice),
            budget,
        )
    }

    fn script(&self, plan: &Plan) -> Script {
        self.question.0.script(plan)
    }

    fn read(&self, model: &Named) -> Option<Vec<usize>> {
        self.structure(model).map(|structure| structure.tables.concat())
    }

    fn meaning(&self) -> &'static str {
        match self.size {
            Some(_) => "satisfiable exactly when the argument has a countermodel of the size below",
            None => self.question.0.meaning(),
        }
    }

    fn describe(&self) -> Vec<Comment> {
        let size = self.size.map(|size| Comment::new("size", size.to_string()));
        size.into_iter().chain(self.question.0.describe()).collect()
    }
}
