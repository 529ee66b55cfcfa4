//! Everything in which one game of the On-Sets family differs from another.

use std::ops::RangeInclusive;

use super::{
    Area,
    Cube::{
        self, Blue, Complement, Difference, Empty, Equals, Green, Intersection, Orange, Red,
        Subset, Union, Universe,
    },
    Position,
    bag::Bag,
    goal::Form,
    question::{Bounds, Question},
};

/// One kind of cube.
#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub name: &'static str,
    pub faces: [Cube; 6],
    /// How many of them a shake can have.
    pub count: RangeInclusive<usize>,
}

/// A game of the family. Dealing, reading, analysis, judging and play all take their rules from here.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    /// How many cards can be dealt.
    pub cards: RangeInclusive<usize>,
    pub colours: Kind,
    pub operators: Kind,
    pub relations: Kind,
    pub number_faces: [usize; 6],
    pub number_cubes: usize,
    /// How number cubes can be joined into a goal.
    pub goal_forms: &'static [Form],
    /// Where a cube can be moved to.
    pub areas: &'static [Area],
    /// Where a cube goes as a bonus, before the turn's own move.
    pub bonus: Area,
    /// The least number of cubes in an equation.
    pub shortest_equation: usize,
    /// Whether a restriction, like the equation, must hold every Required cube. It must hold a Required
    /// relation in any case.
    pub restriction_holds_required: bool,
}

impl Rules {
    pub const FULL: Self = Self {
        cards: 6..=15,
        colours: Kind {
            name: "colour",
            faces: [Blue, Blue, Red, Red, Green, Orange],
            count: 4..=8,
        },
        operators: Kind {
            name: "operator",
            faces: [Union, Union, Intersection, Intersection, Difference, Complement],
            count: 3..=4,
        },
        relations: Kind {
            name: "relational",
            faces: [Equals, Equals, Subset, Subset, Universe, Empty],
            count: 0..=3,
        },
        number_faces: [1, 1, 2, 3, 4, 5],
        number_cubes: 3,
        goal_forms: Form::ALL,
        areas: &[Area::Forbidden, Area::Permitted, Area::Required],
        bonus: Area::Forbidden,
        shortest_equation: 1,
        restriction_holds_required: true,
    };

    pub const SIMPLE: Self = Self { goal_forms: Form::SUMS, ..Self::FULL };

    pub fn of(is_simple: bool) -> &'static Self {
        if is_simple { &Self::SIMPLE } else { &Self::FULL }
    }

    pub fn kinds(&self) -> [&Kind; 3] {
        [&self.colours, &self.operators, &self.relations]
    }

    /// What a solution must be like if it may take the `offered` cubes from Resources. A position
    /// that has no goal yet has no solution.
    pub fn question<'a>(&self, position: &'a Position, offered: Bag) -> Question<'a> {
        let Position { required, permitted, .. } = *position;
        let usable = required + permitted + offered;
        let required_relations = required.only(Cube::is_relation);
        Question {
            cards: &position.cards,
            goal: position.goal.unwrap_or(usize::MAX),
            restriction: Bounds {
                least: if self.restriction_holds_required { required } else { required_relations },
                most: usable,
                shortest: 0,
            },
            must_restrict: !required_relations.is_empty(),
            equation: Bounds {
                least: required - required_relations,
                most: usable - usable.only(Cube::is_relation),
                shortest: self.shortest_equation,
            },
        }
    }

    /// A position is legal if it can still be solved, with any of Resources.
    pub fn legality<'a>(&self, position: &'a Position) -> Question<'a> {
        self.question(position, position.resources)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Budget,
        onsets::{Backend, Parts, analysis::Analyst, read},
    };

    /// The sizes that both engines can name, with solutions that the referee accepts.
    fn reachable(rules: &Rules, required: &str, permitted: &str) -> Vec<usize> {
        let [cards, required, permitted] =
            ["15", required, permitted].map(|text| Some(text.into()));
        let parts = Parts { cards, required, permitted, ..Parts::default() };
        let position = read::positions("", &parts).remove(0).unwrap().position;
        let [enumerated, solved] = [Backend::Enumerate, Backend::Sat].map(|backend| {
            let budget = Budget::unlimited();
            let mut analyst = Analyst::new(rules, &position.cards, backend, &budget);
            let is_solved = |&goal: &usize| {
                let position = Position { goal: Some(goal), ..position.clone() };
                analyst.solved(&position).unwrap().is_some()
            };
            (0..=15).filter(is_solved).collect::<Vec<_>>()
        });
        assert_eq!(enumerated, solved);
        solved
    }

    #[test]
    fn another_game_of_the_family_is_another_value() {
        assert_eq!(reachable(&Rules::FULL, "", "R G n"), [4, 8]);
        assert_eq!(reachable(&Rules { shortest_equation: 2, ..Rules::FULL }, "", "R G n"), [4]);

        assert_eq!(reachable(&Rules::FULL, "R G u", "c"), [12]);
        let loose = Rules { restriction_holds_required: false, ..Rules::FULL };
        assert_eq!(reachable(&loose, "R G u", "c"), [8, 12]);
    }
}
