//! Whether a position is legal, as a problem for other solvers.

use tollens_encodings::{Cnf, Comment, smt::Script};

use super::{Position, Rules, Solution, sat::Encoding};
use crate::{
    Budget,
    problem::{EncodeError, Named, Plan, Problem},
};

pub(crate) struct Legality<'a> {
    position: &'a Position,
    encoding: Encoding<'a>,
}

impl<'a> Legality<'a> {
    pub fn new(rules: &Rules, position: &'a Position) -> Self {
        Self { position, encoding: Encoding::new(rules.legality(position)) }
    }

    /// The solution that the values from [`Problem::read`] stand for.
    pub fn solution(&self, values: &[usize]) -> Option<Solution> {
        self.encoding.decode(&values.iter().map(|&value| value == 1).collect::<Vec<_>>()).ok()
    }
}

impl Problem for Legality<'_> {
    fn encode(&self, cnf: &mut Cnf, plan: &Plan, budget: &Budget) -> Result<(), EncodeError> {
        self.encoding.add_to(cnf, &plan.choice)?;
        Ok(budget.check()?)
    }

    fn script(&self, _: &Plan) -> Script {
        self.encoding.script()
    }

    fn read(&self, model: &Named) -> Option<Vec<usize>> {
        let values: Vec<usize> =
            self.encoding.names().iter().map(|name| model.holds(name).into()).collect();
        self.solution(&values).map(|_| values)
    }

    fn meaning(&self) -> &'static str {
        "satisfiable exactly when the position is legal"
    }

    fn describe(&self) -> Vec<Comment> {
        vec![Comment::new("position", serde_json::to_string(self.position).unwrap_or_default())]
    }
}
