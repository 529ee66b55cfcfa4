//! A tier in batches that fit into memory with their moves.

use super::{job::Job, run::StoredRun};
use crate::game::{Failure, Position, solver::bytes};

/// Nothing is known of how many moves a position has, so a batch grows by steps, which start small.
const FIRST_STEP: usize = 16;

/// Takes some more positions into a batch, and returns by how many bytes that has grown. Of more than one, it may take
/// none, and is then given fewer.
pub(super) type Add<'a, P> = dyn FnMut(&[P]) -> Result<Option<usize>, Failure> + 'a;

pub(super) struct Batches<'a, P> {
    run: &'a StoredRun<P>,
    next_block: usize,
    unread: Vec<P>,
    step: usize,
}

impl<'a, P: Position> Batches<'a, P> {
    pub fn new(run: &'a StoredRun<P>) -> Self {
        Self { run, next_block: 0, unread: Vec::new(), step: FIRST_STEP }
    }

    pub fn has_more(&self) -> bool {
        !self.unread.is_empty() || self.next_block < self.run.index.len()
    }

    /// Fills a batch with the next positions, until it passes a `limit` of bytes. Past the end there are none.
    pub fn fill(
        &mut self,
        limit: usize,
        job: &Job<'_>,
        add: &mut Add<'_, P>,
    ) -> Result<(), Failure> {
        let mut size = 0;
        while self.has_more() && size <= limit {
            self.read_ahead(job)?;
            let positions = &self.unread[..self.step.min(self.unread.len())];
            let Some(grown) = add(positions)?.map(|grown| grown + bytes(positions)) else {
                self.step = positions.len() / 2;
                continue;
            };
            self.unread.drain(..positions.len());
            size += grown;
            if grown < limit / 16 && self.step < job.longest_step() {
                self.step *= 2;
            } else if grown > limit / 4 {
                self.step = self.step.div_ceil(2);
            }
        }
        Ok(())
    }

    fn read_ahead(&mut self, job: &Job<'_>) -> Result<(), Failure> {
        let (first, mut available) = (self.next_block, self.unread.len());
        while let Some(block) =
            self.run.index.get(self.next_block).filter(|_| available < self.step)
        {
            available += block.1 as usize;
            self.next_block += 1;
        }
        let read = |number| self.run.block(first + number);
        job.work.each(self.next_block - first, &read, &mut |block| {
            self.unread.extend(block);
            Ok(())
        })
    }
}
