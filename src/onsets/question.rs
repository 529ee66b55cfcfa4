//! What an engine is asked.

use super::{Card, Cube, Solution, bag::Bag, card};
use crate::{Budget, error::Halt};

/// The cubes that a formula must hold, and those that it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bounds {
    pub least: Bag,
    pub most: Bag,
    /// The least number of cubes.
    pub shortest: usize,
}

impl Bounds {
    pub fn admit(self, cubes: Bag) -> bool {
        cubes.contains(self.least) && self.most.contains(cubes) && cubes.len() >= self.shortest
    }
}

/// Is there a solution within these bounds that names `goal` of the cards?
#[derive(Clone, Copy, Debug)]
pub(crate) struct Question<'a> {
    pub cards: &'a [Card],
    pub goal: usize,
    pub restriction: Bounds,
    pub must_restrict: bool,
    pub equation: Bounds,
}

impl Question<'_> {
    pub fn is_answered_by(&self, solution: &Solution) -> bool {
        let named = solution.named() & card::mask(self.cards.iter().copied());
        let is_restricted_rightly = match &solution.restriction {
            Some(restriction) => self.restriction.admit(restriction.cubes()),
            None => !self.must_restrict,
        };
        named.count_ones() as usize == self.goal
            && is_restricted_rightly
            && self.equation.admit(solution.equation.cubes())
    }

    /// This question, where the equation must hold one more such cube; and where the restriction must.
    pub fn using(self, cube: Cube) -> [Self; 2] {
        let more = |bounds: Bounds| Bounds { least: bounds.least + cube, ..bounds };
        [
            Self { equation: more(self.equation), ..self },
            Self { restriction: more(self.restriction), must_restrict: true, ..self },
        ]
    }
}

/// A way of finding solutions for one deal of cards.
pub(crate) trait Engine {
    /// Up to `limit` solutions, of which no two name the same cards.
    fn solutions(
        &mut self,
        question: &Question<'_>,
        limit: usize,
        budget: &Budget,
    ) -> Result<Vec<Solution>, Halt>;
}
