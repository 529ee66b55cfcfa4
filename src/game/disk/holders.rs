//! Which process holds which positions of a tier.
//!
//! Each holds one range of keys. Where moves keep positions in order, most of a range's children are then with the same
//! process, and the others can be handed over in whole blocks.

use std::collections::BTreeMap;

use super::{folder::Share, job::Job, run::StoredRun};
use crate::game::{Failure, Position};

/// The positions that each process shows of a tier, for the ranges to be chosen by.
const SAMPLES: usize = 512;

/// The first key of each range with its process, in ascending order. The first range also has all that comes before it.
pub(super) struct Holders<P>(Vec<(P, usize)>);

/// A position, and how many it stands for.
type Sample<P> = (P, usize);

impl<P: Position> Holders<P> {
    /// Ranges that are about equally full, given each process's runs of the tier.
    pub fn agreed(runs: &[StoredRun<P>], job: &Job<'_>) -> Result<Self, Failure> {
        let Job { work, team, .. } = job;
        let all = team.gather(quantiles(samples(runs)?, SAMPLES), work)?.concat();
        let firsts = quantiles(all, team.processes).into_iter().map(|(first, _)| first);
        Ok(Self(firsts.zip(0..).collect()))
    }

    /// Those of each tier that has been found. A process that is alone needs none.
    pub fn by_tier(share: &Share, job: &Job<'_>) -> Result<BTreeMap<u64, Self>, Failure> {
        let Job { work, team, .. } = job;
        let mut own = Vec::new();
        for found in share.found.iter().filter(|_| team.processes > 1) {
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
    pub fn split<'k>(&self, mut keys: &'k [P]) -> Vec<(usize, &'k [P])> {
        let mut parts = Vec::new();
        while let Some(process) = keys.first().map(|first| self.of(first)) {
            let part;
            (part, keys) = keys.split_at(keys.partition_point(|key| self.of(key) == process));
            parts.push((process, part));
        }
        parts
    }
}

/// Of many blocks the index tells enough. Few are read.
fn samples<P: Position>(runs: &[StoredRun<P>]) -> Result<Vec<Sample<P>>, Failure> {
    let blocks: usize = runs.iter().map(|run| run.index.len()).sum();
    let (each, mut samples) = (SAMPLES.div_ceil(blocks.max(1)), Vec::new());
    for run in runs {
        for (number, (first, count, _)) in run.index.iter().enumerate() {
            if each == 1 {
                samples.push((first.clone(), *count as usize));
            } else {
                let positions = run.block(number)?;
                let parts = positions.chunks(positions.len().div_ceil(each));
                samples.extend(parts.map(|part| (part[0].clone(), part.len())));
            }
        }
    }
    Ok(samples)
}

/// At most so many samples, which each stand for about as many positions.
fn quantiles<P: Position>(mut samples: Vec<Sample<P>>, most: usize) -> Vec<Sample<P>> {
    samples.sort_unstable();
    let total: u128 = samples.iter().map(|sample| sample.1 as u128).sum();
    let (mut kept, mut before) = (Vec::<Sample<P>>::new(), 0);
    for (key, weight) in samples {
        let is_due = before * most as u128 >= total * kept.len() as u128;
        match kept.last_mut() {
            Some(last) if !is_due || last.0 == key => last.1 += weight,
            _ => kept.push((key, weight)),
        }
        before += weight as u128;
    }
    kept
}
