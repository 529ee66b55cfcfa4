//! What both passes work with.

use super::{
    block::Life,
    run::{Packed, StoredRun, pack, unpack},
    team::Team,
};
use crate::{
    Reason,
    game::{
        Failure, Position,
        solver::{Run, Work},
    },
};

pub(super) struct Job<'a> {
    pub work: &'a Work<'a>,
    pub team: &'a Team,
    /// The least that any process has, since each must cope with what the others send.
    memory: usize,
}

impl<'a> Job<'a> {
    pub fn new(work: &'a Work<'a>, team: &'a Team) -> Result<Self, Failure> {
        let memory = team.gather(work.memory, work)?.into_iter().fold(work.memory, usize::min);
        Ok(Self { work, team, memory })
    }

    /// What a block takes once it is unpacked.
    pub fn block_bytes(&self) -> usize {
        (self.memory / 512).clamp(64, 128 << 10)
    }

    /// What a batch takes with its children. Merging, sending and scoring them takes some times as much.
    pub fn batch_bytes(&self) -> usize {
        (self.memory / 6).min(256 << 20)
    }

    /// What a batch takes unless there is a reason for more. It then stays in the cache, or nearly.
    pub fn small_batch_bytes(&self) -> usize {
        self.batch_bytes().min(self.work.wave() << 20)
    }

    /// The positions by which a batch grows at a time, at most. So many keep every thread busy, and stay in the cache.
    pub fn longest_step(&self) -> usize {
        self.work.wave() << 12
    }

    /// The most runs that are merged at once. Each has a block in memory.
    pub fn fan_in(&self) -> usize {
        (self.memory / 8 / self.block_bytes()).clamp(4, 512)
    }

    pub fn pack<P: Position>(
        &self,
        positions: &[P],
        life: Life,
    ) -> Result<Vec<Packed<P>>, Failure> {
        pack(positions, self.block_bytes(), life, self.work)
    }

    /// Packs runs of which each comes wholly before the next. That spares putting them into one long vector.
    pub fn pack_ranges<P: Position>(
        &self,
        ranges: &[Run<'_, P>],
        life: Life,
    ) -> Result<Vec<Packed<P>>, Failure> {
        let packed = self.work.collect(ranges.len(), &|index| self.pack(&ranges[index], life))?;
        Ok(packed.into_iter().flatten().collect())
    }

    /// All processes' shares of a tier, in the memory of each.
    pub fn whole<P: Position>(&self, share: &StoredRun<P>) -> Result<Run<'a, P>, Failure> {
        let length: usize = self.team.gather(share.len(), self.work)?.into_iter().sum();
        self.work.charge(length.saturating_mul(2 * size_of::<P>()))?;
        let blocks = (0..share.index.len()).map(|number| share.packed(number));
        let blocks = blocks.collect::<Result<Vec<_>, Failure>>()?;
        let run = |blocks: Vec<Packed<P>>| Run::new(unpack(&blocks, self.work)?, self.work);
        let runs = self.team.gather(blocks, self.work)?.into_iter().map(run);
        Run::union(runs.collect::<Result<_, _>>()?, self.work)
    }
}

/// For work on a tier with moves within itself, which cannot be done in batches.
pub(super) fn must_fit(tier: u64) -> impl Fn(Failure) -> Failure {
    move |failure| match failure {
        Failure::Stopped(Reason::Memory) => Failure::refused(
            format!(
                "tier {tier} has moves within itself, which may form cycles, so it must fit into memory; it does not"
            ),
            "allow more memory, or give the game a `tier` that every move raises",
        ),
        other => other,
    }
}
