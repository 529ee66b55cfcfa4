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
pub(super) struct Run<'a, P> {
    positions: Vec<P>,
    charge: Charge<'a>,
}

pub(super) fn bytes<P: Position>(positions: &[P]) -> usize {
    size_of_val(positions) + positions.iter().map(P::heap_bytes).sum::<usize>()
}

impl<'a, P: Position> Run<'a, P> {
    pub fn sorting(mut positions: Vec<P>, work: &'a Work<'a>) -> Result<Self, Failure> {
        if !positions.is_sorted_by(|a, b| a < b) {
            positions.sort_unstable();
            positions.dedup();
        }
        Self::new(positions, work)
    }

    pub fn new(positions: Vec<P>, work: &'a Work<'a>) -> Result<Self, Failure> {
        let spare = (positions.capacity() - positions.len()) * size_of::<P>();
        let charge = work.charge(2 * size_of::<Self>() + bytes(&positions) + spare)?;
        Ok(Self { positions, charge })
    }

    pub fn into_parts(self) -> (Vec<P>, Charge<'a>) {
        (self.positions, self.charge)
    }

    pub fn remove_all(&mut self, others: &[P]) {
        if self.first() <= others.last() && others.first() <= self.last() {
            let mut place = 0;
            self.positions.retain(|position| seek(others, position, &mut place).is_none());
        }
    }

    /// All the positions of some runs. Each range of keys is a job of its own.
    pub fn union(mut runs: Vec<Self>, work: &'a Work<'a>) -> Result<Self, Failure> {
        if runs.len() == 1 {
            return Ok(runs.swap_remove(0));
        }
        let total: usize = runs.iter().map(|run| run.len()).sum();
        if total <= RANGE {
            let runs: Vec<&[P]> = runs.iter().map(|run| &run[..]).collect();
            return Self::new(merge_all(&runs).into_owned(), work);
        }
        let mut samples: Vec<&P> =
            runs.iter().flat_map(|run| run.iter().step_by(RANGE / 32)).collect();
        samples.sort_unstable();
        let cuts: Vec<&P> =
            samples.iter().copied().step_by(samples.len() * RANGE / total).collect();
        let range = |index: usize| {
            let (low, high) = (cuts[index], cuts.get(index + 1));
            let parts = runs.iter().filter(|run| run.last() >= Some(low)).map(|run| {
                let before = |cut: &&P| {
                    if run[0] < **cut { run.partition_point(|key| key < cut) } else { 0 }
                };
                &run[before(&low)..high.map_or(run.len(), before)]
            });
            let mut merged =
                merge_all(&parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()).into_owned();
            merged.shrink_to_fit();
            Self::new(merged, work)
        };
        let mut ranges = Vec::new();
        work.each(cuts.len(), &range, &mut |range| {
            ranges.push(range);
            Ok(())
        })?;
        drop(runs);

        let length = ranges.iter().map(|range| range.len()).sum();
        let charge = work.charge(length * size_of::<P>())?;
        let mut positions = Vec::with_capacity(length);
        for range in ranges {
            positions.extend(range.positions);
        }
        drop(charge);
        Self::new(positions, work)
    }
}

impl<P> Deref for Run<'_, P> {
    type Target = [P];

    fn deref(&self) -> &[P] {
        &self.positions
    }
}

/// Runs that wait to be merged. That is done early if they grow to twice what the last merge left, so
/// positions that many moves lead to do not fill the memory.
pub(super) struct Pile<'a, P> {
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
            let run = std::mem::take(self).merge(work)?;
            let bytes = run.charge.bytes();
            *self = Self { runs: vec![run], bytes, merged_bytes: bytes };
        }
        Ok(())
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

/// The union of two runs. Which of them is next cannot be predicted, so the loop does not branch on it.
fn merge<P: Position>(left: &[P], right: &[P]) -> Vec<P> {
    let mut merged = Vec::with_capacity(left.len() + right.len());
    let (mut i, mut j) = (0, 0);
    while let (Some(a), Some(b)) = (left.get(i), right.get(j)) {
        let order = a.cmp(b);
        merged.push(select_unpredictable(order.is_le(), a, b).clone());
        i += usize::from(order.is_le());
        j += usize::from(order.is_ge());
    }
    merged.extend_from_slice(&left[i..]);
    merged.extend_from_slice(&right[j..]);
    merged
}
