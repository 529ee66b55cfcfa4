//! Grundy numbers.
//!
//! R. P. Sprague, 1935, and P. M. Grundy, 1939: a position's number is the least that none of its moves
//! leads to.

use super::{Failure, Game, Options, Outcome, Solution, solver::Work};
use crate::Budget;

const UNSEEN: u32 = u32::MAX;
/// The position is on the walk's stack, so a move to it closes a cycle.
const OPEN: u32 = u32::MAX - 1;

/// A number for each position, by tier and index.
pub(super) struct Numbers(Vec<Vec<u32>>);

impl Numbers {
    pub fn of<G: Game>(&self, solution: &Solution<G>, position: G::Position) -> Option<u32> {
        let (tier, index) = solution.finder().find(&solution.graph.key(position), 0).ok()?;
        Some(self.0[tier][index]).filter(|&number| number < OPEN)
    }
}

impl<G: Game> Solution<G> {
    /// A position's Grundy number. It is `None` unless the position can be reached, play from it always
    /// ends, and whoever moves last always wins.
    ///
    /// # Errors
    ///
    /// If a limit is reached.
    pub fn grundy(
        &self,
        position: &G::Position,
        options: &Options,
        budget: &Budget,
    ) -> Result<Option<u32>, Failure> {
        let numbers = self.grundy_numbers(position, &Work::new(options, budget))?;
        Ok(numbers.and_then(|numbers| numbers.of(self, position.clone())))
    }

    /// The numbers of all that can be reached from a position, by a depth-first walk.
    pub(super) fn grundy_numbers(
        &self,
        position: &G::Position,
        work: &Work<'_>,
    ) -> Result<Option<Numbers>, Failure> {
        let mut finder = self.finder();
        let Ok(start) = finder.find(&self.graph.key(position.clone()), 0) else { return Ok(None) };
        let mut charge = work.charge(self.tiers.iter().map(|tier| 32 + 4 * tier.len()).sum())?;
        let table = charge.bytes();
        let mut numbers: Vec<_> = self.tiers.iter().map(|tier| vec![UNSEEN; tier.len()]).collect();
        // Each open position, where its children start in `children`, and the next of them to look at.
        let (mut stack, mut children) = (Vec::new(), Vec::new());
        let (mut next, mut is_taken) = (Some(start), Vec::new());
        let mut pace = work.pace();
        loop {
            if let Some((tier, index)) = next.take() {
                let end = self.game().primitive(&self.tiers[tier].positions[index]);
                if end.is_some_and(|outcome| outcome != Outcome::Lose) {
                    return Ok(None);
                }
                let first = children.len();
                numbers[tier][index] = OPEN;
                stack.push(((tier, index), first, first));
                self.children((tier, index), &mut finder, &mut children)?;
                if pace.step(1 + children.len() - first)? {
                    charge.resize(table + 32 * stack.capacity() + 16 * children.capacity())?;
                }
            }
            let Some(((tier, index), first, unread)) = stack.last_mut() else {
                return Ok(Some(Numbers(numbers)));
            };
            let number = |&(tier, index): &(usize, usize)| numbers[tier][index];
            *unread += children[*unread..].iter().take_while(|child| number(child) < OPEN).count();
            match children.get(*unread) {
                Some(child) if number(child) == OPEN => return Ok(None),
                Some(&child) => next = Some(child),
                None => {
                    is_taken.clear();
                    is_taken.resize(children.len() - *first + 1, false);
                    for child in children.drain(*first..) {
                        if let Some(is_taken) = is_taken.get_mut(number(&child) as usize) {
                            *is_taken = true;
                        }
                    }
                    numbers[*tier][*index] = is_taken.iter().take_while(|&&is| is).count() as u32;
                    stack.pop();
                }
            }
        }
    }
}
