//! Positions in ascending order, as blocks in a store.

use std::sync::Arc;

use super::{
    block::{Life, pack_positions, unpack_positions, unpack_scores},
    store::{Place, Store},
};
use crate::game::{
    Failure, Position,
    solver::{Scores, Work, bytes},
};

/// The most positions in a block.
const BLOCK_POSITIONS: usize = 16 << 10;

/// A block's first position, how many it has, and its bytes.
pub(super) type Packed<P> = (P, u32, Vec<u8>);

/// Runs, each with its tier, as one process sends them to another.
pub(super) type Parcel<P> = Vec<(u64, Vec<Packed<P>>)>;

pub(super) struct StoredRun<P> {
    pub store: Arc<Store>,
    /// Each block's first position, how many it has, and where it is.
    pub index: Vec<(P, u32, Place)>,
}

/// Cuts positions into blocks that take about `block_bytes` in memory.
pub(super) fn pack<P: Position>(
    positions: &[P],
    block_bytes: usize,
    life: Life,
    work: &Work<'_>,
) -> Result<Vec<Packed<P>>, Failure> {
    let count =
        positions.len().div_ceil(BLOCK_POSITIONS).max(bytes(positions).div_ceil(block_bytes));
    let chunks: Vec<&[P]> =
        positions.chunks(positions.len().div_ceil(count.max(1)).max(1)).collect();
    let job = |index: usize| {
        let chunk = chunks[index];
        Ok((chunk[0].clone(), chunk.len() as u32, pack_positions(chunk, life)))
    };
    work.collect(chunks.len(), &job)
}

/// The positions of blocks that came from another process.
pub(super) fn unpack<P: Position>(
    blocks: &[Packed<P>],
    work: &Work<'_>,
) -> Result<Vec<P>, Failure> {
    let mut positions = Vec::with_capacity(blocks.iter().map(|block| block.1 as usize).sum());
    let job = |index: usize| unpack_positions(&blocks[index].2).ok_or(Failure::Inconsistent);
    work.each(blocks.len(), &job, &mut |block| {
        positions.extend(block);
        Ok(())
    })?;
    Ok(positions)
}

impl<P: Position> StoredRun<P> {
    pub fn new(store: &Arc<Store>) -> Self {
        Self { store: store.clone(), index: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.index.iter().map(|block| block.1 as usize).sum()
    }

    /// The blocks must come after all that it has.
    pub fn append(&mut self, blocks: Vec<Packed<P>>) -> Result<(), Failure> {
        for (first, count, bytes) in blocks {
            self.index.push((first, count, self.store.append(&bytes)?));
        }
        Ok(())
    }

    pub fn packed(&self, number: usize) -> Result<Packed<P>, Failure> {
        let (first, count, place) = &self.index[number];
        Ok((first.clone(), *count, self.store.read(*place, |bytes| Some(bytes.to_vec()))?))
    }

    pub fn block(&self, number: usize) -> Result<Vec<P>, Failure> {
        let (_, count, place) = self.index[number];
        let fits = |positions: &Vec<P>| positions.len() == count as usize;
        self.store.read(place, |block| unpack_positions(block).filter(fits))
    }

    /// The scores of the keys in each of some sorted lists, or `None` if it lacks one. Each block is read once at most.
    pub fn look_up(
        &self,
        score_places: &[Place],
        lists: &[&[P]],
        work: &Work<'_>,
    ) -> Result<Option<Vec<Scores>>, Failure> {
        let Some(pieces) = self.by_block(lists) else { return Ok(None) };
        let blocks: Vec<&[Piece<'_, P>]> = pieces.chunk_by(|a, b| a.block == b.block).collect();
        let job = |index: usize| {
            let (pieces, number) = (blocks[index], blocks[index][0].block);
            let positions = self.block(number)?;
            work.sweep(positions.len());
            let fits = |scores: &Scores| scores.len() == positions.len();
            let scores =
                self.store.read(score_places[number], |block| unpack_scores(block).filter(fits))?;
            let found =
                |piece: &Piece<'_, P>| Some((piece.list, scores.of(piece.keys, &positions)?));
            Ok(pieces.iter().filter_map(found).collect::<Vec<_>>())
        };
        let mut scores: Vec<_> =
            lists.iter().map(|keys| Scores::with_capacity(keys.len())).collect();
        work.each(blocks.len(), &job, &mut |found| {
            found.iter().for_each(|(list, more)| scores[*list].append(more));
            Ok(())
        })?;
        let has_all = scores.iter().zip(lists).all(|(scores, keys)| scores.len() == keys.len());
        Ok(has_all.then_some(scores))
    }

    /// Cuts the lists where the blocks are cut. `None` if a key comes before them all.
    fn by_block<'k>(&self, lists: &[&'k [P]]) -> Option<Vec<Piece<'k, P>>> {
        let mut pieces = Vec::new();
        for (list, keys) in lists.iter().enumerate() {
            for (next, keys) in cut(keys, &self.index, |block| &block.0) {
                pieces.push(Piece { block: next.checked_sub(1)?, list, keys });
            }
        }
        pieces.sort_unstable_by_key(|piece| piece.block);
        Some(pieces)
    }
}

/// Cuts ascending keys where each of some `ranges` starts. Each part comes with the number of ranges that start by then.
pub(super) fn cut<'k, P: Ord, T>(
    mut rest: &'k [P],
    ranges: &[T],
    first: impl Fn(&T) -> &P,
) -> impl Iterator<Item = (usize, &'k [P])> {
    std::iter::from_fn(move || {
        let key = rest.first()?;
        let next = ranges.partition_point(|range| first(range) <= key);
        let is_within = |key: &P| ranges.get(next).is_none_or(|range| key < first(range));
        let part;
        (part, rest) = rest.split_at(rest.partition_point(is_within));
        Some((next, part))
    })
}

/// Those keys of a list that can only be in one block.
struct Piece<'k, P> {
    block: usize,
    list: usize,
    keys: &'k [P],
}
