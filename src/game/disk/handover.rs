//! Handing a tier's runs to the processes that are to hold it.

use std::collections::BTreeMap;

use super::{
    block::Life,
    holders::Holders,
    job::Job,
    run::{Packed, StoredRun},
    waiting::Waiting,
};
use crate::game::{Failure, Position};

/// Afterwards each process has all the runs' positions in its own range, and no others.
pub(super) fn hand_over<P: Position>(
    tier: u64,
    waiting: &mut Waiting<'_, P>,
    job: &Job<'_>,
) -> Result<(), Failure> {
    let Job { work, team, .. } = job;
    let runs = waiting.remove(tier);
    let holders = Holders::agreed(&runs, job)?;
    let mut leaving = Vec::new();
    for run in runs {
        for (process, part) in split(&run, &holders, job)? {
            if process == team.process {
                waiting.add(tier, part, job)?;
            } else {
                leaving.push((process, part));
            }
        }
    }

    // Even if all send to one, that gets no more than a batch at a time.
    let limit = job.batch_bytes() / team.processes;
    while team.any(!leaving.is_empty(), work)? {
        let (mut letters, mut size) = (vec![Vec::new(); team.processes], 0);
        while size <= limit
            && let Some((process, mut part)) = leaving.pop()
        {
            let mut blocks: Vec<Packed<P>> = Vec::new();
            while size <= limit && blocks.len() < part.index.len() {
                let block = part.packed(blocks.len())?;
                size += size_of_val(&block) + block.2.len();
                blocks.push(block);
            }
            part.index.drain(..blocks.len());
            leaving.extend((!part.index.is_empty()).then_some((process, part)));
            letters[process].push(blocks);
        }
        for blocks in team.exchange(letters, work)?.into_iter().flatten() {
            waiting.push(tier, blocks, job)?;
        }
    }
    Ok(())
}

/// Each process's part of a run. Only the blocks in which a range may end are read.
fn split<P: Position>(
    run: &StoredRun<P>,
    holders: &Holders<P>,
    job: &Job<'_>,
) -> Result<BTreeMap<usize, StoredRun<P>>, Failure> {
    let (mut parts, empty) = (BTreeMap::new(), || StoredRun::new(&run.store));
    for (number, block) in run.index.iter().enumerate() {
        let process = holders.of(&block.0);
        if run.index.get(number + 1).is_some_and(|next| holders.of(&next.0) == process) {
            parts.entry(process).or_insert_with(empty).index.push(block.clone());
        } else {
            for (process, positions) in holders.split(&run.block(number)?) {
                parts
                    .entry(process)
                    .or_insert_with(empty)
                    .append(job.pack(positions, Life::Brief)?)?;
            }
        }
    }
    Ok(parts)
}
