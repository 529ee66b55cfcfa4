//! The sets of cards that each multiset of cubes can name.
//!
//! Only sets are kept, never formulas: thousands of formulas name the same few hundred sets. A formula
//! for a set is worked out again when it is wanted.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{bags, seen::Seen};
use crate::onsets::{Cube, bag::Bag, card::Mask, formula::Formula};

pub(super) struct Table {
    dealt: Mask,
    sets: FxHashMap<Bag, Rc<[Mask]>>,
    seen: Seen,
}

/// A formula's outermost cube, and the cubes of each operand. A missing operand has none.
type Split = (Cube, Bag, Bag);

impl Table {
    pub fn new(dealt: Mask) -> Self {
        let no_operand = (Bag::default(), Rc::from([0]));
        Self { dealt, sets: [no_operand].into_iter().collect(), seen: Seen::new() }
    }

    /// What formulas of exactly these cubes name, or keep if they are restrictions.
    pub fn sets(&mut self, bag: Bag) -> Rc<[Mask]> {
        if let Some(sets) = self.sets.get(&bag) {
            return sets.clone();
        }
        let operands = |(cube, left, right)| (cube, self.sets(left), self.sets(right));
        let splits: Vec<_> = splits(bag).into_iter().map(operands).collect();
        let mut sets = Vec::new();
        for (cube, lefts, rights) in splits {
            for &left in &*lefts {
                let named = rights.iter().map(|&right| cube.apply(left, right) & self.dealt);
                sets.extend(named.filter(|&set| self.seen.insert(set)));
            }
        }
        self.seen.forget(&sets);
        self.sets.entry(bag).or_insert(sets.into()).clone()
    }

    /// A formula of exactly these cubes for one of their [`sets`](Self::sets).
    pub fn formula(&mut self, bag: Bag, set: Mask) -> Option<Formula> {
        splits(bag).into_iter().find_map(|(cube, left_bag, right_bag)| {
            let (lefts, rights) = (self.sets(left_bag), self.sets(right_bag));
            let (left, right) = lefts
                .iter()
                .flat_map(|&left| rights.iter().map(move |&right| (left, right)))
                .find(|&(left, right)| cube.apply(left, right) & self.dealt == set)?;
            let operands = [(left_bag, left), (right_bag, right)].into_iter().take(cube.arity());
            let operands = operands.map(|(bag, set)| self.formula(bag, set));
            Some(Formula::new(cube, operands.collect::<Option<Vec<_>>>()?))
        })
    }
}

/// Each way to take a formula of these cubes apart at its outermost cube.
fn splits(bag: Bag) -> Vec<Split> {
    let relation = bag.only(Cube::is_relation);
    let outermost = if relation.is_empty() { bag } else { relation };
    let mut splits = Vec::new();
    for cube in outermost.faces() {
        let (rest, none) = (bag - cube, Bag::default());
        match cube.arity() {
            0 if !rest.is_empty() => {}
            0 | 1 => splits.push((cube, rest, none)),
            _ => {
                let lefts = bags::between(none, rest, 0).into_iter();
                let all = lefts.map(|left| (cube, left, rest - left));
                splits
                    .extend(all.filter(|(_, left, right)| !cube.is_commutative() || left >= right));
            }
        }
    }
    splits
}
