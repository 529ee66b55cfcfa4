//! Sets of positions as sorted runs, and their unions.

use std::{borrow::Cow, hint::select_unpredictable, ops::Deref};

use super::{
    finder::seek,
    work::{Charge, Work},
};
use crate::game::{Failure, Position};

/// Runs are merged in ranges of keys that hold about this many positions, and so stay in the cache.
const RANGE: usize = 32 << 10;

/// A pile is not merged early unless it holds this many bytes.
const PILE_BYTES: usize = 32 << 20;

/// Positions in ascending order, each once.
pub(in crate::game) struct Run<'a, P> {
    positions: Vec<P>,
    charge: Charge<'a>,
}

pub(in crate::game) fn bytes<P: Position>(positions: &[P]) -> usize {
    size_of_val(positions) + positions.iter().map(P::heap_bytes).sum::<usize>()
}

impl<'a, P: Position> Run<'a, P> {
    /// Takes the positions, and leaves the vector to be filled again.
    pub fn sorting(positions: &mut Vec<P>, work: &'a Work<'a>) -> Result<Self, Failure> {
        if !positions.is_sorted_by(|a, b| a < b) {
            positions.sort_unstable();
            positions.dedup();
        }
        Self::new(exact(positions), work)
    }

    pub fn new(positions: Vec<P>, work: &'a Work<'a>) -> Result<Self, Failure> {
        let spare = (positions.capacity() - positions.len()) * size_of::<P>();
        let charge = work.charge(2 * size_of::<Self>() + bytes(&positions) + spare)?;
        Ok(Self { positions, charge })
    }

    pub fn into_parts(self) -> (Vec<P>, Charge<'a>) {
        (self.positions, self.charge)
    }

    /// Takes away the positions from `cut` on.
    pub fn split_off(&mut self, cut: &P, work: &'a Work<'a>) -> Result<Self, Failure> {
        let place = self.partition_point(|position| position < cut);
        Self::new(self.positions.split_off(place), work)
    }

    pub fn remove_all(&mut self, others: &[P]) {
        if self.first() <= others.last() && others.first() <= self.last() {
            let mut place = 0;
            self.positions.retain(|position| seek(others, position, &mut place).is_none());
        }
    }

    /// All the positions of some runs.
    pub fn union(runs: Vec<Self>, work: &'a Work<'a>) -> Result<Self, Failure> {
        Self::concat(Self::union_in_ranges(runs, work)?, work)
    }

    /// Joins runs of which each comes wholly before the next.
    pub fn concat(mut ranges: Vec<Self>, work: &'a Work<'a>) -> Result<Self, Failure> {
        if ranges.len() == 1 {
            return Ok(ranges.swap_remove(0));
        }
        let length = ranges.iter().map(|range| range.len()).sum();
        let charge = work.charge(length * size_of::<P>())?;
        let mut positions = Vec::with_capacity(length);
        for range in ranges {
            positions.extend(range.positions);
        }
        drop(charge);
        Self::new(positions, work)
    }

    /// The union, cut at some keys. Each range is a job of its own.
    pub fn union_in_ranges(mut runs: Vec<Self>, work: &'a Work<'a>) -> Result<Vec<Self>, Failure> {
        if runs.len() == 1 {
            return Ok(runs);
        }
        let total: usize = runs.iter().map(|run| run.len()).sum();
        if total <= RANGE {
            let runs: Vec<&[P]> = runs.iter().map(|run| &run[..]).collect();
            return Ok(vec![Self::new(merge_all(&runs).into_owned(), work)?]);
        }
        let mut samples: Vec<&P> =
            runs.iter().flat_map(|run| run.iter().step_by(RANGE / 32)).collect();
        samples.sort_unstable();
        let gap = (samples.len() * RANGE / total).max(1);
        let cuts: Vec<P> = samples.into_iter().step_by(gap).cloned().collect();

        let mut ranges = Vec::new();
        for first in (0..cuts.len()).step_by(work.wave()) {
            // What has been merged makes room for its result.
            runs.retain(|run| run.last() >= Some(&cuts[first]));
            let range = |index: usize| {
                let (low, high) = (&cuts[first + index], cuts.get(first + index + 1));
                let parts =
                    runs.iter().map(|run| between(run, low, high)).filter(|part| !part.is_empty());
                Self::new(exact(&mut merge_all(&parts.collect::<Vec<_>>()).into_owned()), work)
            };
            work.each(work.wave().min(cuts.len() - first), &range, &mut |range| {
                ranges.push(range);
                Ok(())
            })?;
        }
        Ok(ranges)
    }
}

/// Moves the positions to a vector with no room to spare. Shrinking in place may keep that room.
fn exact<P>(positions: &mut Vec<P>) -> Vec<P> {
    let mut moved = Vec::with_capacity(positions.len());
    moved.append(positions);
    moved
}

/// The part of a run from `low` up to just before `high`.
fn between<'a, P: Ord>(run: &'a [P], low: &P, high: Option<&P>) -> &'a [P] {
    let before = |cut: &P| match run {
        [first, ..] if first >= cut => 0,
        [.., last] if last < cut => run.len(),
        _ => run.partition_point(|key| key < cut),
    };
    &run[before(low)..high.map_or(run.len(), before)]
}

impl<P> Deref for Run<'_, P> {
    type Target = [P];

    fn deref(&self) -> &[P] {
        &self.positions
    }
}

/// Runs that wait to be merged. That is done early if they grow to twice what the last merge left, so
/// positions that many moves lead to do not fill the memory.
pub(in crate::game) struct Pile<'a, P> {
    runs: Vec<Run<'a, P>>,
    bytes: usize,
    merged_bytes: usize,
}

impl<P> Default for Pile<'_, P> {
    fn default() -> Self {
        Self { runs: Vec::new(), bytes: 0, merged_bytes: 0 }
    }
}

impl<'a, P: Position> Pile<'a, P> {
    pub fn push(&mut self, run: Run<'a, P>, work: &'a Work<'a>) -> Result<(), Failure> {
        self.bytes += run.charge.bytes();
        self.runs.push(run);
        let is_crowded = self.runs.len() > 64 + self.bytes / 4096;
        if self.bytes > 2 * self.merged_bytes && (is_crowded || self.bytes > PILE_BYTES) {
            let runs = Run::union_in_ranges(std::mem::take(&mut self.runs), work)?;
            let bytes = runs.iter().map(|run| run.charge.bytes()).sum();
            *self = Self { runs, bytes, merged_bytes: bytes };
        }
        Ok(())
    }

    pub fn merge_in_ranges(self, work: &'a Work<'a>) -> Result<Vec<Run<'a, P>>, Failure> {
        Run::union_in_ranges(self.runs, work)
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn append(&mut self, other: Self, work: &'a Work<'a>) -> Result<(), Failure> {
        other.runs.into_iter().try_for_each(|run| self.push(run, work))
    }

    pub fn merge(self, work: &'a Work<'a>) -> Result<Run<'a, P>, Failure> {
        Run::union(self.runs, work)
    }
}

fn merge_all<'a, P: Position>(runs: &[&'a [P]]) -> Cow<'a, [P]> {
    match runs {
        [] => Cow::default(),
        [only] => Cow::Borrowed(only),
        _ => {
            let (left, right) = runs.split_at(runs.len() / 2);
            merge(&merge_all(left), &merge_all(right)).into()
        }
    }
}

/// The union of two runs.
///
/// Which of them is next cannot be predicted, so no step branches on it. Each step then waits for the one
/// before, so the lower and the upper half take their steps in turn.
fn merge<P: Position>(left: &[P], right: &[P]) -> Vec<P> {
    let (left_low, left_high) =
        left.split_at(if left.len() < 64 { left.len() } else { left.len() / 2 });
    let cut = left_high.first().map_or(right.len(), |cut| right.partition_point(|key| key < cut));
    let (right_low, right_high) = right.split_at(cut);
    let mut low = Merger::new(left_low, right_low, left.len() + right.len());
    let mut high = Merger::new(left_high, right_high, left_high.len() + right_high.len());
    while low.step() && high.step() {}
    let mut merged = low.finish();
    merged.append(&mut high.finish());
    merged
}

struct Merger<'a, P> {
    left: &'a [P],
    right: &'a [P],
    taken: (usize, usize),
    merged: Vec<P>,
}

impl<'a, P: Position> Merger<'a, P> {
    fn new(left: &'a [P], right: &'a [P], capacity: usize) -> Self {
        Self { left, right, taken: (0, 0), merged: Vec::with_capacity(capacity) }
    }

    /// Takes the least position, unless a run has ended.
    #[inline]
    fn step(&mut self) -> bool {
        let (Some(a), Some(b)) = (self.left.get(self.taken.0), self.right.get(self.taken.1)) else {
            return false;
        };
        self.taken = (self.taken.0 + usize::from(a <= b), self.taken.1 + usize::from(b <= a));
        self.merged.push(select_unpredictable(a <= b, a, b).clone());
        true
    }

    #[inline]
    fn finish(mut self) -> Vec<P> {
        while self.step() {}
        self.merged.extend_from_slice(&self.left[self.taken.0..]);
        self.merged.extend_from_slice(&self.right[self.taken.1..]);
        self.merged
    }
}
