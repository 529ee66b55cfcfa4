//! Backtracking over the letters, which every equation prunes as soon as it can.
//!
//! A linear equation takes its letters by falling weight, so that a wrong choice leaves a gap that
//! the rest cannot close. Any other is bounded by intervals, and tested in its lowest columns.

mod interval;
mod linear;
mod nonlinear;
mod residue;

use std::cmp::Ordering;

use super::{Cryptarithm, Equation};
use crate::{Budget, Reason, puzzle::Visit};

/// One equation, during a search that gives the letters digits in a fixed order.
trait Check {
    /// Whether the equation can still hold, now that the letter at `depth` has its digit. After its
    /// last letter the answer is exact.
    fn admits(&mut self, depth: usize, digits: &[u8]) -> Result<bool, Reason>;
}

pub(super) fn search(
    puzzle: &Cryptarithm,
    budget: &Budget,
    visit: Visit<'_>,
) -> Result<(), Reason> {
    if puzzle.is_overfull() {
        return Ok(());
    }
    let linear: Vec<_> = puzzle.equations.iter().map(|equation| puzzle.linear(equation)).collect();
    let wishes = puzzle.equations.iter().zip(&linear).map(|(equation, linear)| match linear {
        Some(linear) => linear::order(linear),
        None => nonlinear::order(equation, puzzle),
    });
    let wishes: Vec<Vec<usize>> = wishes.collect();
    let order = merge(wishes.clone(), puzzle.letters.len());

    let mut search = Search {
        puzzle,
        order: &order,
        checks: Vec::new(),
        woken: vec![Vec::new(); order.len()],
        digits: vec![0; order.len()],
        steps: 0,
        budget,
        visit,
    };
    for ((equation, linear), letters) in puzzle.equations.iter().zip(linear).zip(wishes) {
        budget.check()?;
        if letters.is_empty()
            && !equation.holds(puzzle.base, &search.digits).ok_or(Reason::Memory)?
        {
            return Ok(());
        }
        let depths: Vec<usize> =
            (0..order.len()).filter(|&depth| letters.contains(&order[depth])).collect();
        for &depth in &depths {
            search.woken[depth].push(search.checks.len());
        }
        search.checks.push(match linear {
            Some(linear) => linear::check(&linear, puzzle, &order, &depths),
            None => Box::new(nonlinear::Nonlinear::new(equation, puzzle, &order, budget)),
        });
    }
    search.descend(0, (1 << puzzle.base) - 1).map(drop)
}

/// Whether one side is the smaller whatever the digits are.
pub(super) fn compare_sides(puzzle: &Cryptarithm, equation: &Equation) -> Option<Ordering> {
    let ranges: Vec<_> =
        (0..puzzle.letters.len()).map(|letter| interval::of_letter(puzzle, letter)).collect();
    interval::compare(equation, puzzle.base, &ranges)
}

/// One order for all the letters. The equation that is nearest to being decided always goes next.
fn merge(mut wishes: Vec<Vec<usize>>, letters: usize) -> Vec<usize> {
    let mut order = Vec::new();
    while let Some(next) =
        wishes.iter().filter(|wish| !wish.is_empty()).min_by_key(|wish| wish.len())
    {
        order.extend_from_slice(next);
        for wish in &mut wishes {
            wish.retain(|letter| !order.contains(letter));
        }
    }
    // Letters that cancel out, as in `A + B = A`.
    let free: Vec<usize> = (0..letters).filter(|letter| !order.contains(letter)).collect();
    [order, free].concat()
}

struct Search<'a, 'v> {
    puzzle: &'a Cryptarithm,
    order: &'a [usize],
    checks: Vec<Box<dyn Check + 'a>>,
    /// For each depth, the checks that its letter matters to.
    woken: Vec<Vec<usize>>,
    digits: Vec<u8>,
    steps: usize,
    budget: &'a Budget,
    visit: Visit<'v>,
}

impl Search<'_, '_> {
    /// Tries the `unused` digits, a set of bits, for the letter at `depth`. Returns whether to go on.
    fn descend(&mut self, depth: usize, unused: u64) -> Result<bool, Reason> {
        let Some(&letter) = self.order.get(depth) else { return Ok((self.visit)(&self.digits)) };
        let mut candidates = unused & !u64::from(self.puzzle.lowest(letter));
        'digits: while candidates != 0 {
            self.steps += 16;
            self.budget.check_at(self.steps)?;
            let digit = candidates.trailing_zeros();
            candidates &= candidates - 1;
            self.digits[letter] = digit as u8;
            for &check in &self.woken[depth] {
                if !self.checks[check].admits(depth, &self.digits)? {
                    continue 'digits;
                }
            }
            if !self.descend(depth + 1, unused & !(1 << digit))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
