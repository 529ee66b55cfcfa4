//! Nim, and Wythoff's game. Each pile is a field of bits.

use std::fmt;

use super::{Built, Entry, check_size};
use crate::game::{
    Game, Outcome,
    parameters::{Kind, Parameter, Settings},
};

pub(super) const NIM: Entry = Entry {
    name: "nim",
    rules: "Take any number from one pile. Whoever takes the last wins, or in misere play loses.",
    notation: "the pile and how many to take: b-2",
    parameters: &[
        Parameter::new("piles", "3,4,5", Kind::List { length: 1..=26, each: 0..=100_000 }),
        Parameter::MISERE,
    ],
    build: |settings| Nim::build(settings, false),
};

pub(super) const WYTHOFF: Entry = Entry {
    name: "wythoff",
    rules: "Take any number from one of two piles, or the same number from both. Whoever takes the last wins.",
    notation: "the piles and how many to take: b-2, ab-3",
    parameters: &[Parameter::new(
        "piles",
        "10,15",
        Kind::List { length: 2..=2, each: 0..=100_000 },
    )],
    build: |settings| Nim::build(settings, true),
};

#[derive(Clone, Copy)]
struct Pile {
    start: u32,
    shift: u32,
    mask: u32,
}

impl Pile {
    fn of(self, position: u64) -> u32 {
        (position >> self.shift) as u32 & self.mask
    }
}

struct Nim {
    piles: Vec<Pile>,
    /// The same, from the smallest at the start to the largest.
    ascending: Vec<Pile>,
    takes_from_both: bool,
    is_misere: bool,
}

/// So many from a pile, or from both if there is none.
#[derive(Hash)]
struct Take(Option<u8>, u32);

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(pile) => write!(f, "{}-{}", char::from(b'a' + pile), self.1),
            None => write!(f, "ab-{}", self.1),
        }
    }
}

impl Nim {
    fn build(settings: &Settings, takes_from_both: bool) -> Built {
        let mut bits = 0;
        let pile = |start: u32| {
            let width = start.max(1).ilog2() + 1;
            bits += width;
            Pile { start, shift: bits - width, mask: (1 << width) - 1 }
        };
        let piles: Vec<Pile> = settings.list("piles").into_iter().map(pile).collect();
        check_size("the number of binary digits in the piles", bits, 64)?;
        let mut ascending = piles.clone();
        ascending.sort_by_key(|pile| pile.start);
        Ok(Box::new(Self { piles, ascending, takes_from_both, is_misere: settings.flag("misere") }))
    }
}

impl Game for Nim {
    type Position = u64;
    type Move = Take;

    fn initial_position(&self) -> u64 {
        self.piles.iter().map(|pile| u64::from(pile.start) << pile.shift).sum()
    }

    fn generate_moves(&self, &position: &u64) -> impl IntoIterator<Item = Take> {
        let sizes = self.piles.iter().map(move |pile| pile.of(position));
        let both = sizes.clone().min().filter(|_| self.takes_from_both).map(|size| (None, size));
        let sources = (0..).map(Some).zip(sizes).chain(both);
        sources.flat_map(|(pile, size)| (0..size).map(move |less| Take(pile, less + 1)))
    }

    fn do_move(&self, position: &u64, &Take(pile, amount): &Take) -> u64 {
        let one = pile.map_or_else(
            || 1 | 1 << self.piles[1].shift,
            |pile| 1 << self.piles[usize::from(pile)].shift,
        );
        position - u64::from(amount) * one
    }

    fn primitive(&self, &position: &u64) -> Option<Outcome> {
        (position == 0).then_some(if self.is_misere { Outcome::Win } else { Outcome::Lose })
    }

    fn tier(&self, &position: &u64) -> u64 {
        self.piles.iter().map(|pile| u64::from(pile.start - pile.of(position))).sum()
    }

    /// The smallest pile goes where the smallest started, and so on, so each fits its field.
    fn canonical(&self, &position: &u64) -> Option<u64> {
        let mut sizes = [0; 26];
        let sizes = &mut sizes[..self.piles.len()];
        sizes.iter_mut().zip(&self.piles).for_each(|(size, pile)| *size = pile.of(position));
        sizes.sort_unstable();
        Some(
            self.ascending
                .iter()
                .zip(sizes)
                .map(|(pile, size)| u64::from(*size) << pile.shift)
                .sum(),
        )
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn draw(&self, &position: &u64) -> String {
        let sizes = ('a'..).zip(self.piles.iter().map(|pile| pile.of(position)));
        let width = self.ascending.last().map_or(0, |pile| pile.start.to_string().len());
        sizes.map(|(name, size)| format!("{name}: {size:width$}{}\n", counters(size))).collect()
    }
}

/// A picture of a pile that is small enough for one.
pub(super) fn counters(size: u32) -> String {
    if (1..=30).contains(&size) {
        format!(" {}", " o".repeat(size as usize))
    } else {
        String::new()
    }
}
