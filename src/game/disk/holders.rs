//! Which process holds which positions of a tier.
//!
//! Each holds one range of keys. Where moves keep positions in order, most of a range's children are then with the same
//! process, and the others can be handed over in whole blocks.

use std::collections::BTreeMap;

use super::{
    folder::Share,
    job::Job,
    run::{StoredRun, cut},
};
use crate::game::{Failure, Position, solver::bytes};

/// The positions that each process shows of a tier, for the ranges to be chosen by, if they are small.
const SAMPLES: usize = 512;

/// In a run of so many blocks, the first position of each is near enough to stand for all of it.
const LONG_RUN: usize = 32;

/// The first key of each range with its process, in ascending order. The first range also has all that comes before it.
pub(super) struct Holders<P>(Vec<(P, usize)>);

/// A position, and how many it stands for.
type Sample<P> = (P, usize);

impl<P: Position> Holders<P> {
    /// Ranges that are about equally full, given each process's runs of the tier.
    pub fn agreed(runs: &[StoredRun<P>], job: &Job<'_>) -> Result<Self, Failure> {
        let Job { work, team, .. } = job;
        let all = team.gather(samples(runs, job)?, work)?.concat();
        let firsts = quantiles(all, team.processes).into_iter();
        Ok(Self(firsts.zip(0..).collect()))
    }

    /// Those of each tier that has been found. A process that is alone needs none.
    pub fn by_tier(share: &Share, job: &Job<'_>) -> Result<BTreeMap<u64, Self>, Failure> {
        let Job { work, team, .. } = job;
        if team.processes == 1 {
            return Ok(BTreeMap::new());
        }
        let mut own = Vec::new();
        for found in &share.found {
            let first = share.positions::<P>(found)?.index.into_iter().next();
            own.extend(first.map(|(first, ..)| (found.tier, first)));
        }
        let mut tiers = BTreeMap::new();
        for (process, firsts) in team.gather(own, work)?.into_iter().enumerate() {
            for (tier, first) in firsts {
                tiers.entry(tier).or_insert(Self(Vec::new())).0.push((first, process));
            }
        }
        Ok(tiers)
    }

    pub fn of(&self, key: &P) -> usize {
        let after = self.0.partition_point(|(first, _)| first <= key);
        self.0[after.saturating_sub(1)].1
    }

    /// Cuts some positions in ascending order into the parts that one process holds.
    pub fn split<'k>(&self, keys: &'k [P]) -> Vec<(usize, &'k [P])> {
        // The first process also gets any key that is below its own.
        cut(keys, &self.0[1..], |holder| &holder.0)
            .map(|(holder, part)| (self.0[holder].1, part))
            .collect()
    }
}

/// One position from each of some equal stretches of the runs, taken end to end.
fn samples<P: Position>(runs: &[StoredRun<P>], job: &Job<'_>) -> Result<Vec<Sample<P>>, Failure> {
    let blocks = || runs.iter().flat_map(|run| &run.index);
    let largest = blocks().map(|block| bytes(std::slice::from_ref(&block.0))).max().unwrap_or(1);
    let count = (job.batch_bytes() / job.team.processes / largest.max(1)).clamp(16, SAMPLES);
    let stride = runs.iter().map(StoredRun::len).sum::<usize>().div_ceil(count).max(1);
    // The same place in each stretch could be the same place in each run. The golden ratio scatters them.
    let offset =
        |index: usize| (u64::from((index as u32).wrapping_mul(0x9e37_79b9)) * stride as u64) >> 32;
    let mut places = (0..).map(|index| index * stride + offset(index) as usize).peekable();
    let (mut samples, mut start) = (Vec::new(), 0);
    for run in runs {
        for (number, (first, length, _)) in run.index.iter().enumerate() {
            let end = start + *length as usize;
            let is_read = run.index.len() < LONG_RUN && places.peek() < Some(&end);
            let positions = if is_read { run.block(number)? } else { Vec::new() };
            while let Some(place) = places.next_if(|&place| place < end) {
                samples.push((positions.get(place - start).unwrap_or(first).clone(), stride));
            }
            start = end;
        }
    }
    Ok(samples)
}

/// The first keys of so many ranges that are about equally full, or of fewer if the samples are too few.
fn quantiles<P: Position>(mut samples: Vec<Sample<P>>, count: usize) -> Vec<P> {
    samples.sort_unstable();
    let total: usize = samples.iter().map(|sample| sample.1).sum();
    let (mut firsts, mut before) = (Vec::new(), 0);
    for (key, weight) in samples {
        if before * count >= total * firsts.len() && firsts.last() != Some(&key) {
            firsts.push(key);
        }
        before += weight;
    }
    firsts
}
