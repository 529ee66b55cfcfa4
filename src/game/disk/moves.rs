//! The moves of a batch of positions, in the order of their targets.
//!
//! Scoring a batch is then a sort-merge join: one sweep over the later tiers gives each move's target its score, and the
//! move takes that to the position that it is made in.

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{fetch::List, job::Job};
use crate::{
    Reason,
    game::{
        Failure, Game, Position, Score,
        solver::{Charge, Exits, Graph, LANES, Scores},
    },
};

/// A lane that is in order is kept as it is if it has so many moves. Others are sorted together.
const LONG_LANE: usize = 256;

/// What a thread may take before it says so.
const UNCHARGED_BYTES: usize = 64 << 10;

#[derive(Clone)]
struct Lane<P> {
    targets: Vec<P>,
    /// The index in the batch of the position that each move is made in.
    sources: Vec<u32>,
}

pub(super) struct Moves<'a, P> {
    /// That of each position which has ended, and the worst for the others.
    scores: Vec<Score>,
    /// Lanes whose targets are in ascending order, each with the tier of those.
    sorted: Vec<(u64, Lane<P>)>,
    /// By tier, the targets and the sources of the other moves.
    unsorted: BTreeMap<u64, Vec<(P, u32)>>,
    charges: Vec<Charge<'a>>,
}

impl<P> Default for Moves<'_, P> {
    fn default() -> Self {
        let (scores, sorted, unsorted, charges) = Default::default();
        Self { scores, sorted, unsorted, charges }
    }
}

impl<'a, P: Position> Moves<'a, P> {
    /// An empty batch that uses the last one's vector of scores again. A new one would be a page fault after another.
    pub fn reusing(mut scores: Vec<Score>) -> Self {
        scores.clear();
        Self { scores, ..Self::default() }
    }

    /// Adds the moves of some positions, and returns the bytes that they take. If those are too many, it adds none.
    pub fn add<G: Game<Position = P>>(
        &mut self,
        graph: &Graph<G>,
        positions: &[P],
        exits: Exits,
        job: &Job<'a>,
    ) -> Result<Option<usize>, Failure> {
        let (known, taken) = (self.scores.len(), AtomicUsize::new(0));
        // One position cannot be divided, and so may take all the memory that there is.
        let most = if positions.len() > 1 { job.batch_bytes() } else { usize::MAX };
        let take = |bytes| match taken.fetch_add(bytes, Relaxed) + bytes {
            total if total > most => Err(Reason::Memory),
            _ => job.work.charge(bytes),
        };
        let mut parts = Vec::new();
        let made = job.work.blocks(
            positions.len(),
            &|block| Self::of(graph, (known + block.start, &positions[block]), exits, &take, job),
            &mut |part| {
                parts.push(part);
                Ok(())
            },
        );
        let taken = taken.into_inner();
        if taken > most {
            return Ok(None);
        }
        made?;
        for part in parts {
            self.scores.extend(part.scores);
            self.sorted.extend(part.sorted);
            self.charges.extend(part.charges);
            for (tier, moves) in part.unsorted {
                self.unsorted.entry(tier).or_default().extend(moves);
            }
        }
        Ok(Some(taken))
    }

    /// The moves of some positions, given the index of the `first`.
    fn of<G: Game<Position = P>>(
        graph: &Graph<G>,
        (first, positions): (usize, &[P]),
        exits: Exits,
        take: &dyn Fn(usize) -> Result<Charge<'a>, Reason>,
        job: &Job<'_>,
    ) -> Result<Self, Failure> {
        let mut own = Self { scores: vec![Score::WORST; positions.len()], ..Self::default() };
        let mut lanes = vec![Lane { targets: Vec::new(), sources: Vec::new() }; LANES];
        let (mut pace, mut uncharged) = (job.work.pace(), size_of_val(&own.scores[..]));
        for ((source, position), score) in (first as u32..).zip(positions).zip(&mut own.scores) {
            if let Some(outcome) = graph.game.primitive(position) {
                *score = outcome.into();
                continue;
            }
            let mut moves = 0;
            for step in graph.game.generate_moves(position) {
                let (lane, target) = graph.child(position, &step);
                uncharged += size_of::<(P, u32)>() + target.heap_bytes();
                lanes[lane].targets.push(target);
                lanes[lane].sources.push(source);
                moves += 1;
            }
            pace.step(moves)?;
            if uncharged > UNCHARGED_BYTES {
                own.charges.push(take(std::mem::take(&mut uncharged))?);
            }
        }
        own.charges.push(take(uncharged)?);
        for lane in lanes {
            match exits.only() {
                Some(tier) if lane.targets.len() >= LONG_LANE && lane.targets.is_sorted() => {
                    own.sorted.push((tier, lane))
                }
                only => {
                    for (target, source) in lane.targets.into_iter().zip(lane.sources) {
                        let tier = only.unwrap_or_else(|| graph.game.tier(&target));
                        own.unsorted.entry(tier).or_default().push((target, source));
                    }
                }
            }
        }
        Ok(own)
    }

    pub fn len(&self) -> usize {
        let sorted = self.sorted.iter().map(|(_, lane)| lane.targets.len());
        sorted.chain(self.unsorted.values().map(Vec::len)).sum()
    }

    /// The positions' scores, given a way to `fetch` those of their moves' targets.
    pub fn score(
        mut self,
        job: &Job<'_>,
        fetch: impl FnOnce(&[List<'_, P>]) -> Result<Vec<Scores>, Failure>,
    ) -> Result<Vec<Score>, Failure> {
        for (tier, mut moves) in std::mem::take(&mut self.unsorted) {
            job.work.sort(&mut moves);
            let (targets, sources) = moves.into_iter().unzip();
            self.sorted.push((tier, Lane { targets, sources }));
        }
        let lists: Vec<List<'_, P>> =
            self.sorted.iter().map(|(tier, lane)| (*tier, &lane.targets[..])).collect();
        for ((_, lane), scores) in self.sorted.iter().zip(fetch(&lists)?) {
            for (index, &source) in lane.sources.iter().enumerate() {
                let best = &mut self.scores[source as usize];
                *best = scores.of_move_to(index).max(*best);
            }
        }
        Ok(self.scores)
    }
}
