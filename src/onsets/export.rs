//! Whether a position is legal, as a problem for other solvers.

use tollens_encodings::{Cnf, Comment, smt::Script};

use super::{Position, Rules, Solution, sat::Encoding};
use crate::{Budget, Reason, error::Halt, problem::Problem};

pub(crate) struct Legality<'a> {
    position: &'a Position,
    encoding: Encoding<'a>,
}

impl<'a> Legality<'a> {
    pub fn new(rules: &Rules, position: &'a Position) -> Self {
        Self { position, encoding: Encoding::new(rules.legality(position)) }
    }
}

impl Problem for Legality<'_> {
    type Solution = Solution;

    fn encode(&self, cnf: &mut Cnf, budget: &Budget) -> Result<(), Reason> {
        self.encoding.add_to(cnf);
        budget.check()
    }

    fn script(&self) -> Script {
        self.encoding.script()
    }

    fn decode(&self, model: &[bool]) -> Result<Solution, Halt> {
        self.encoding.decode(model)
    }

    fn meaning(&self) -> &'static str {
        "satisfiable exactly when the position is legal"
    }

    fn describe(&self) -> Vec<Comment> {
        vec![Comment::new("position", serde_json::to_string(self.position).unwrap_or_default())]
    }
}
