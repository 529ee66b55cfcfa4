//! The threads, the time and the memory that solving may take.

use std::{
    ops::Range,
    sync::{Mutex, PoisonError, atomic::Ordering::Relaxed},
};

use rayon::{ThreadPoolBuilder, prelude::*};

use super::machine;
use crate::{
    Budget, Reason,
    budget::Pace,
    game::{Failure, Options, options::Counters},
    input::limits,
};

/// The fewest and the most positions that a thread takes at once.
const BLOCK: Range<usize> = 64..16 << 10;

pub(in crate::game) struct Work<'a> {
    pub budget: &'a Budget,
    counters: &'a Counters,
    threads: usize,
    pub memory: usize,
    stack_bytes: Option<usize>,
}

impl<'a> Work<'a> {
    pub fn new(options: &'a Options, budget: &'a Budget) -> Self {
        Self {
            budget,
            counters: &options.progress.0,
            threads: limits::threads(options.threads),
            memory: options.memory.unwrap_or_else(machine::default_limit),
            stack_bytes: options.stack_bytes,
        }
    }

    /// Runs a job that may call [`Work::blocks`].
    pub fn run<T: Send>(
        &self,
        job: impl FnOnce() -> Result<T, Failure> + Send,
    ) -> Result<T, Failure> {
        let (mut job, mut result) = (Some(job), None);
        self.on_threads(&mut || result = job.take().map(|job| job()))?;
        result.expect("the job has been run")
    }

    /// This and [`in_parallel`] are not generic, so that rayon is compiled once and not for every game.
    fn on_threads(&self, job: &mut (dyn FnMut() + Send)) -> Result<(), Reason> {
        match (self.threads, self.stack_bytes) {
            (1, None) => job(),
            (1, Some(bytes)) => stacker::grow(bytes, job),
            (threads, bytes) => {
                let pool = ThreadPoolBuilder::new().num_threads(threads);
                let pool = pool.stack_size(bytes.unwrap_or(2 << 20)).build();
                pool.map_err(|_| Reason::Memory)?.install(job);
            }
        }
        Ok(())
    }

    /// Runs `job` on blocks of `0..length`, and hands the results to `take` in order. Only a few blocks
    /// are under way at a time.
    pub fn blocks<T: Send>(
        &self,
        length: usize,
        job: &(dyn Fn(Range<usize>) -> Result<T, Failure> + Sync),
        take: &mut dyn FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let size = self.block_size(length);
        let block = |index: usize| job(index * size..length.min((index + 1) * size));
        self.each(length.div_ceil(size), &block, take)
    }

    /// Those blocks of some items.
    pub fn cut<'i, T>(&self, items: &'i [T]) -> std::slice::Chunks<'i, T> {
        items.chunks(self.block_size(items.len()))
    }

    fn block_size(&self, length: usize) -> usize {
        let shares = if self.threads == 1 { 1 } else { 8 * self.threads };
        length.div_ceil(shares).clamp(BLOCK.start, BLOCK.end)
    }

    /// Like [`Work::blocks`], for jobs with the numbers `0..count`.
    pub fn each<T: Send>(
        &self,
        count: usize,
        job: &(dyn Fn(usize) -> Result<T, Failure> + Sync),
        take: &mut dyn FnMut(T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let checked = |index| self.budget.check().map_err(Failure::from).and_then(|()| job(index));
        if self.threads == 1 || count == 1 {
            return (0..count).try_for_each(|index| take(checked(index)?));
        }
        let wave = self.wave();
        for first in (0..count).step_by(wave) {
            let mut slots = Vec::new();
            slots.resize_with(wave.min(count - first), || Mutex::new(None));
            in_parallel(slots.len(), &|place| {
                let result = checked(first + place);
                *slots[place].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
            });
            for slot in slots {
                let result = slot.into_inner().unwrap_or_else(PoisonError::into_inner);
                take(result.expect("every job has been run")?)?;
            }
        }
        Ok(())
    }

    /// The results of jobs with the numbers `0..count`.
    pub fn collect<T: Send>(
        &self,
        count: usize,
        job: &(dyn Fn(usize) -> Result<T, Failure> + Sync),
    ) -> Result<Vec<T>, Failure> {
        let mut results = Vec::with_capacity(count);
        self.each(count, job, &mut |result| {
            results.push(result);
            Ok(())
        })?;
        Ok(results)
    }

    pub fn sort<T: Ord + Send>(&self, items: &mut [T]) {
        if self.threads == 1 { items.sort_unstable() } else { items.par_sort_unstable() }
    }

    /// How many jobs are under way at a time.
    pub fn wave(&self) -> usize {
        16 * self.threads
    }

    /// Claims memory that is about to be taken.
    pub fn charge(&self, bytes: usize) -> Result<Charge<'_>, Reason> {
        let mut charge = Charge { work: self, bytes: 0 };
        charge.resize(bytes).map(|()| charge)
    }

    pub fn pace(&self) -> Pace<'_> {
        Pace::new(self.budget)
    }

    pub fn restart(&self) {
        let Counters { found, solved, bytes, .. } = self.counters;
        for counter in [found, solved, bytes] {
            counter.store(0, Relaxed);
        }
    }

    /// Counts what an earlier run has done.
    pub fn resume(&self, found: usize, solved: usize) {
        self.found(found);
        self.solved(solved);
        self.counters.resumed.store(found + solved, Relaxed);
    }

    pub fn enter(&self, tier: u64) {
        self.counters.tier.store(tier, Relaxed);
    }

    pub fn sent(&self, bytes: usize) {
        self.counters.sent.fetch_add(bytes, Relaxed);
    }

    /// Counts positions that were read from the disk to look others up.
    pub fn sweep(&self, positions: usize) {
        self.counters.swept.fetch_add(positions, Relaxed);
    }

    pub fn swept(&self) -> usize {
        self.counters.swept.load(Relaxed)
    }

    /// For a pass that may have counted some positions twice.
    pub fn correct_found(&self, positions: usize) {
        self.counters.found.store(positions, Relaxed);
    }

    pub fn found(&self, positions: usize) {
        self.counters.found.fetch_add(positions, Relaxed);
    }

    pub fn solved(&self, positions: usize) {
        self.counters.solved.fetch_add(positions, Relaxed);
    }
}

fn in_parallel(count: usize, job: &(dyn Fn(usize) + Sync)) {
    (0..count).into_par_iter().for_each(job);
}

/// Memory that counts against the limit until this is dropped.
pub(in crate::game) struct Charge<'a> {
    work: &'a Work<'a>,
    bytes: usize,
}

impl Charge<'_> {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn resize(&mut self, bytes: usize) -> Result<(), Reason> {
        if bytes > self.work.memory {
            return Err(Reason::Memory);
        }
        let change = bytes.wrapping_sub(std::mem::replace(&mut self.bytes, bytes));
        let total = self.work.counters.bytes.fetch_add(change, Relaxed).wrapping_add(change);
        if total > self.work.memory {
            return Err(Reason::Memory);
        }
        self.work.counters.most_bytes.fetch_max(total, Relaxed);
        Ok(())
    }

    /// For memory that stays with the solution.
    pub fn keep(mut self) {
        self.bytes = 0;
    }
}

impl Drop for Charge<'_> {
    fn drop(&mut self) {
        self.work.counters.bytes.fetch_sub(self.bytes, Relaxed);
    }
}
