//! A game as the solver sees it: positions, and the positions that they lead to.

use std::hash::{Hash, Hasher};

use crate::game::{
    Score,
    rules::{Game, legal_moves},
};

/// Moves are sorted into this many lanes.
///
/// Making the same move in each position of a sorted run often gives a sorted run again. So each lane
/// has its own run to add to, and its own place from which to search. Nothing but speed depends on it.
pub(in crate::game) const LANES: usize = 64;

pub(in crate::game) struct Graph<G> {
    pub game: G,
    pub is_symmetric: bool,
}

impl<G: Game> Graph<G> {
    /// The position under which this one is stored.
    #[inline]
    pub fn key(&self, position: G::Position) -> G::Position {
        if self.is_symmetric {
            self.game.canonical(&position).unwrap_or(position)
        } else {
            position
        }
    }

    /// A move's lane, and the key of the position after it.
    #[inline]
    pub fn child(&self, position: &G::Position, step: &G::Move) -> (usize, G::Position) {
        let mut lane = Lane(0);
        step.hash(&mut lane);
        (lane.0 % LANES, self.key(self.game.do_move(position, step)))
    }

    pub fn moves(&self, position: &G::Position) -> impl Iterator<Item = G::Move> {
        legal_moves(&self.game, position)
    }

    /// Each move, with its score for the player who makes it, given the `score` of each position.
    pub fn scored_moves<E>(
        &self,
        position: &G::Position,
        score: impl Fn(&G::Position) -> Result<Score, E>,
    ) -> Result<Vec<(G::Move, Score)>, E> {
        let mut scored = Vec::new();
        for step in self.moves(position) {
            let next = score(&self.game.do_move(position, &step))?;
            scored.push((step, next.of_move()));
        }
        Ok(scored)
    }
}

/// A hash under which small numbers, and pairs of them, all differ.
struct Lane(usize);

impl Hasher for Lane {
    fn finish(&self) -> u64 {
        self.0 as u64
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let sum: usize = bytes.iter().map(|&byte| usize::from(byte)).sum();
        self.0 = self.0.wrapping_mul(7).wrapping_add(sum);
    }
}
