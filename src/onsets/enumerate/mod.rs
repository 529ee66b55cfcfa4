//! Bounded enumeration: solutions from the sets of cards that the cubes can name.
//!
//! A solution names the cards that are both in its equation's set and in its restriction's. So the
//! sets of each are found apart, and joined by their sizes. Fewer cubes are tried first.

mod bags;
mod seen;
mod table;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use self::{seen::Seen, table::Table};
use super::{
    Card, Solution,
    bag::Bag,
    card::{self, Mask},
    question::{Bounds, Engine, Question},
};
use crate::{Budget, error::Halt};

/// An engine that remembers, from one question to the next, what each multiset of cubes can name.
pub(crate) struct Enumeration {
    dealt: Mask,
    table: Table,
    equations: FxHashMap<Bounds, Rc<Equations>>,
}

impl Enumeration {
    pub fn new(cards: &[Card]) -> Self {
        let dealt = card::mask(cards.iter().copied());
        Self { dealt, table: Table::new(dealt), equations: FxHashMap::default() }
    }

    fn equations(&mut self, bounds: Bounds) -> Rc<Equations> {
        let gather = || {
            let (mut equations, mut seen) = (Equations::default(), Seen::new());
            for bag in shortest_first(bounds, 0) {
                for &set in self.table.sets(bag).iter().filter(|&&set| seen.insert(set)) {
                    let of_size = &mut equations.by_size[size(set)];
                    of_size.sets.push(set);
                    of_size.bags.push(bag);
                }
            }
            Rc::new(equations)
        };
        self.equations.entry(bounds).or_insert_with(gather).clone()
    }
}

impl Engine for Enumeration {
    fn solutions(
        &mut self,
        question: &Question<'_>,
        limit: usize,
        budget: &Budget,
    ) -> Result<Vec<Solution>, Halt> {
        let (goal, dealt) = (question.goal, self.dealt);
        let equations = self.equations(question.equation);
        let unrestricted = (!question.must_restrict).then_some(None);
        let restrictions = shortest_first(question.restriction, 1).into_iter().map(Some);
        let (mut tried, mut named) = (Seen::new(), Seen::new());
        let mut solutions = Vec::new();
        for restriction in unrestricted.into_iter().chain(restrictions) {
            budget.check()?;
            let sets = restriction.map_or_else(|| [dealt].into(), |bag| self.table.sets(bag));
            for &kept in sets.iter().filter(|&&kept| size(kept) >= goal && tried.insert(kept)) {
                let mut matches = equations.matching(kept, size(dealt & !kept), goal);
                matches.sort_by_key(|(bag, _)| bag.len());
                for (bag, set) in matches.into_iter().filter(|(_, set)| named.insert(set & kept)) {
                    let mut formula = |bag, set| {
                        self.table.formula(bag, set).ok_or(Halt::Fault("a set has no formula"))
                    };
                    let restriction = restriction.map(|bag| formula(bag, kept)).transpose()?;
                    solutions.push(Solution { restriction, equation: formula(bag, set)? });
                    if solutions.len() == limit {
                        return Ok(solutions);
                    }
                }
            }
        }
        Ok(solutions)
    }
}

/// Every set that an equation can name, with the fewest cubes that name it.
#[derive(Default)]
struct Equations {
    by_size: [OfSize; Mask::BITS as usize],
}

#[derive(Default)]
struct OfSize {
    sets: Vec<Mask>,
    bags: Vec<Bag>,
}

impl Equations {
    /// Those that name `goal` of the cards that are `kept`, when so many others are `discarded`.
    fn matching(&self, kept: Mask, discarded: usize, goal: usize) -> Vec<(Bag, Mask)> {
        let is_match = |set: Mask| (set & kept).count_ones() as u16 == goal as u16;
        let sizes = self.by_size.iter().skip(goal).take(discarded + 1);
        // Most sizes have no match. A fold, unlike `any`, has no early exit and so is vectorised.
        let sizes = sizes.filter(|of| of.sets.iter().fold(false, |any, &set| any | is_match(set)));
        let pairs = sizes.flat_map(|of| of.bags.iter().copied().zip(of.sets.iter().copied()));
        pairs.filter(|&(_, set)| is_match(set)).collect()
    }
}

fn shortest_first(bounds: Bounds, relations: usize) -> Vec<Bag> {
    let mut bags = bags::between(bounds.least, bounds.most, relations);
    bags.retain(|bag| bag.len() >= bounds.shortest);
    bags.sort_by_cached_key(|bag| bag.len());
    bags
}

fn size(set: Mask) -> usize {
    set.count_ones() as usize
}
