//! The runs of the tiers whose turn has not come, and their unions.

use std::{cmp::Reverse, collections::BTreeMap, path::Path, sync::Arc};

use super::{
    block::Life,
    job::Job,
    run::{Packed, StoredRun},
    store::Store,
};
use crate::game::{Failure, Position, solver::Run};

/// A temporary file goes once all of its runs have been merged, so the next tier starts a new one past this size.
const FILE_BYTES: u64 = 16 << 20;

pub(super) struct Waiting<'a, P> {
    folder: &'a Path,
    store: Arc<Store>,
    runs: BTreeMap<u64, Vec<StoredRun<P>>>,
}

impl<'a, P: Position> Waiting<'a, P> {
    pub fn new(folder: &'a Path) -> Result<Self, Failure> {
        Ok(Self { folder, store: Arc::new(Store::temporary(folder)?), runs: BTreeMap::new() })
    }

    pub fn first_tier(&self) -> Option<u64> {
        self.runs.keys().next().copied()
    }

    pub fn push(
        &mut self,
        tier: u64,
        blocks: Vec<Packed<P>>,
        job: &Job<'_>,
    ) -> Result<(), Failure> {
        let mut run = StoredRun::new(&self.store);
        run.append(blocks)?;
        self.add(tier, run, job)
    }

    pub fn add(&mut self, tier: u64, run: StoredRun<P>, job: &Job<'_>) -> Result<(), Failure> {
        let runs = self.runs.entry(tier).or_default();
        runs.push(run);
        if runs.len() > job.fan_in() {
            runs.sort_by_cached_key(|run| Reverse(run.len()));
            let shorter = runs.split_off(runs.len() / 2);
            runs.push(union(&shorter, &self.store, Life::Brief, job)?);
        }
        Ok(())
    }

    pub fn remove(&mut self, tier: u64) -> Vec<StoredRun<P>> {
        self.runs.remove(&tier).unwrap_or_default()
    }

    /// Merges a tier's runs into a store.
    pub fn take(
        &mut self,
        tier: u64,
        store: &Arc<Store>,
        job: &Job<'_>,
    ) -> Result<StoredRun<P>, Failure> {
        if self.store.len() > FILE_BYTES {
            self.store = Arc::new(Store::temporary(self.folder)?);
        }
        union(&self.remove(tier), store, Life::Lasting, job)
    }
}

/// Reads the blocks in the order of their first positions, some at a time. All that lies before the next block's first
/// position is then in memory, and can be merged and written.
fn union<P: Position>(
    runs: &[StoredRun<P>],
    store: &Arc<Store>,
    life: Life,
    job: &Job<'_>,
) -> Result<StoredRun<P>, Failure> {
    let (work, mut merged) = (job.work, StoredRun::new(store));
    let mut blocks: Vec<(&StoredRun<P>, usize)> =
        runs.iter().flat_map(|run| (0..run.index.len()).map(move |number| (run, number))).collect();
    blocks.sort_by_key(|&(run, number)| &run.index[number].0);
    let (mut rest, mut loaded) = (&blocks[..], Vec::<Run<'_, P>>::new());
    while !rest.is_empty() {
        job.team.check()?;
        let (now, later) = rest.split_at(rest.len().min(job.fan_in()));
        let read = |place: usize| Run::new(now[place].0.block(now[place].1)?, work);
        loaded.extend(work.collect(now.len(), &read)?);
        let cut = later.first().map(|&(run, number)| &run.index[number].0);
        let mut ready = Vec::new();
        for mut block in std::mem::take(&mut loaded) {
            if let Some(cut) = cut.filter(|&cut| block.last() >= Some(cut)) {
                loaded.push(block.split_off(cut, work)?);
            }
            ready.extend(Some(block).filter(|block| !block.is_empty()));
        }
        merged.append(job.pack_ranges(&Run::union_in_ranges(ready, work)?, life)?)?;
        rest = later;
    }
    Ok(merged)
}
