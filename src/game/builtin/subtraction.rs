//! Subtraction games, of which four-to-one is the smallest worth playing.

use super::Entry;
use crate::game::{
    Game, Outcome,
    parameters::{Kind, Parameter},
};

pub(super) const FOUR_TO_ONE: Entry = Entry {
    name: "four-to-one",
    rules: "There are four balls. Take one or two. Whoever takes the last wins.",
    notation: "how many to take: 2",
    parameters: &[],
    build: |_| Ok(Box::new(Subtraction { pile: 4, amounts: vec![1, 2], is_misere: false })),
};

pub(super) const SUBTRACTION: Entry = Entry {
    name: "subtraction",
    rules: "There is a pile of n. Take one of the amounts in `take`. Whoever cannot move loses, or in \
        misere play wins.",
    notation: "how many to take: 2",
    parameters: &[
        Parameter::number("n", "21", 0..=1_000_000_000),
        Parameter::new("take", "1,2,3", Kind::List { length: 1..=1000, each: 1..=1_000_000_000 }),
        Parameter::MISERE,
    ],
    build: |settings| {
        let mut amounts = settings.list("take");
        amounts.sort_unstable();
        amounts.dedup();
        Ok(Box::new(Subtraction {
            pile: settings.number("n"),
            amounts,
            is_misere: settings.flag("misere"),
        }))
    },
};

struct Subtraction {
    pile: u32,
    /// In ascending order.
    amounts: Vec<u32>,
    is_misere: bool,
}

impl Game for Subtraction {
    type Position = u32;
    type Move = u32;

    fn initial_position(&self) -> u32 {
        self.pile
    }

    fn generate_moves(&self, &pile: &u32) -> impl IntoIterator<Item = u32> {
        self.amounts.iter().copied().take_while(move |&amount| amount <= pile)
    }

    fn do_move(&self, pile: &u32, amount: &u32) -> u32 {
        pile - amount
    }

    fn primitive(&self, &pile: &u32) -> Option<Outcome> {
        (pile < self.amounts[0]).then_some(if self.is_misere {
            Outcome::Win
        } else {
            Outcome::Lose
        })
    }

    /// A tier for each size would hold one position, so sizes go together.
    fn tier(&self, pile: &u32) -> u64 {
        u64::from(self.pile - pile) >> 12
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn draw(&self, &pile: &u32) -> String {
        format!("{pile} left{}", super::nim::counters(pile))
    }
}
