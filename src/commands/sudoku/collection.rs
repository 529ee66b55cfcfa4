//! Runs a job on each puzzle of an input: on several threads, in order, with few held at once.

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use super::Options;
use crate::{
    Backend, Budget, Error,
    commands::answers::or_failure,
    input::{TextReader, limits},
    sudoku::{Entry, read::Reader},
};

/// Batches grow while they take less than this, so that slow puzzles still appear one by one.
const BATCH_TIME: Duration = Duration::from_millis(100);
const LARGEST_BATCH: usize = 1 << 14;

/// A request that is answered puzzle by puzzle.
pub(crate) trait Job: Sync {
    type Answer: Send;

    fn setup(&self) -> Setup;

    fn answer(&self, entry: Entry, is_alone: bool, budget: &Budget) -> Result<Self::Answer, Error>;
}

/// What every job on a collection is told.
pub(crate) struct Setup {
    pub options: Options,
    pub backend: Backend,
    pub threads: Option<NonZeroUsize>,
}

/// Threads that are started when there is first enough to share.
pub(crate) struct Workers {
    wanted: Option<NonZeroUsize>,
    pool: Option<ThreadPool>,
    pub batch: usize,
}

impl Workers {
    pub fn new(wanted: Option<NonZeroUsize>) -> Self {
        Self { wanted, pool: None, batch: 2 }
    }

    pub fn map<T: Send, A: Send>(
        &mut self,
        items: Vec<T>,
        job: impl Fn(T) -> A + Send + Sync,
    ) -> Vec<A> {
        if items.len() > 1 && self.pool.is_none() && self.wanted != NonZeroUsize::new(1) {
            // If no threads can be had, this one does the work.
            self.pool =
                ThreadPoolBuilder::new().num_threads(limits::threads(self.wanted)).build().ok();
        }
        let start = Instant::now();
        let answers = match &self.pool {
            Some(pool) => {
                pool.install(|| items.into_par_iter().with_max_len(64).map(job).collect())
            }
            None => items.into_iter().map(job).collect(),
        };
        let fewest = self.pool.as_ref().map_or(1, |pool| 2 * pool.current_num_threads());
        self.batch = if start.elapsed() < BATCH_TIME { self.batch * 2 } else { self.batch / 2 }
            .min(LARGEST_BATCH)
            .max(fewest);
        answers
    }
}

pub(crate) struct Collection<'a, J> {
    job: &'a J,
    budget: &'a Budget,
    reader: Reader,
    workers: Workers,
    has_ended: bool,
    /// Whether the input is one puzzle. That is known before the first answer.
    pub is_alone: Option<bool>,
}

impl<'a, J: Job> Collection<'a, J> {
    pub fn new(job: &'a J, budget: &'a Budget) -> Result<Self, Error> {
        let Setup { options, backend, threads } = job.setup();
        backend.check_built_in()?;
        Ok(Self {
            job,
            budget,
            reader: Reader::new(options.boxes),
            workers: Workers::new(threads),
            has_ended: false,
            is_alone: None,
        })
    }

    pub fn feed(&mut self, lines: &str, first_line: usize) {
        self.reader.feed(lines, first_line);
    }

    pub fn finish(&mut self) {
        self.reader.finish();
        self.has_ended = true;
    }

    /// How many puzzles have been read and not yet answered.
    pub fn waiting(&self) -> usize {
        self.reader.ready.len()
    }

    /// The next answers, or `None` until more is fed.
    pub fn next_batch(&mut self) -> Option<Vec<Result<J::Answer, Error>>> {
        let waiting = self.waiting();
        if waiting == 0 || (waiting == 1 && self.is_alone.is_none() && !self.has_ended) {
            return None;
        }
        let is_alone = *self.is_alone.get_or_insert(waiting == 1);
        let entries = self.reader.ready.drain(..waiting.min(self.workers.batch)).collect();
        Some(self.workers.map(entries, |entry| self.job.answer(entry?, is_alone, self.budget)))
    }
}

/// The answers for a text that is already in memory.
pub(super) fn run<'a, J: Job>(
    job: &'a J,
    input: &'a str,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<J::Answer, Error>> + 'a {
    or_failure(Collection::new(job, budget).map(|collection| {
        let (mut collection, mut text) = (Some(collection), TextReader::new(input.as_bytes()));
        let batches = std::iter::from_fn(move || {
            loop {
                let open = collection.as_mut()?;
                if let Some(batch) = open.next_batch() {
                    return Some(batch);
                }
                match text.next_block() {
                    Ok(Some(block)) => open.feed(&block.text, block.first_line),
                    Ok(None) if !open.has_ended => open.finish(),
                    ended => {
                        collection = None;
                        return ended.err().map(|error| vec![Err(error.into())]);
                    }
                }
            }
        });
        batches.flatten()
    }))
}
