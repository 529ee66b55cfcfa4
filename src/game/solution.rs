//! A solved game.

use super::{
    Counts, Failure, Game, Score,
    solver::{Finder, Graph, Tier, Work},
};

/// The score of every position that can be reached from a game's start.
pub struct Solution<G: Game> {
    pub(super) graph: Graph<G>,
    pub(super) start: G::Position,
    pub(super) tiers: Vec<Tier<G::Position>>,
}

impl<G: Game> Solution<G> {
    /// The game.
    pub(crate) fn game(&self) -> &G {
        &self.graph.game
    }

    /// The position from which it was solved.
    pub fn start(&self) -> &G::Position {
        &self.start
    }

    /// A position's score for the player to move, if it can be reached.
    ///
    /// With symmetry, a mirror image of such a position has its score too. [`Game::canonical`] is taken at its word for
    /// an image that play from the start never reaches.
    pub fn score(&self, position: &G::Position) -> Option<Score> {
        let (tier, index) = self.finder().find(&self.graph.key(position.clone()), 0).ok()?;
        Some(self.tiers[tier].scores.get(index))
    }

    /// Each move from a position, with its score for the player who makes it, that move included. A
    /// position that is over has none, and the result is `None` if it cannot be reached.
    pub fn moves(&self, position: &G::Position) -> Option<Vec<(G::Move, Score)>> {
        self.score(position)?;
        self.graph.scored_moves(position, |next| self.score(next).ok_or(())).ok()
    }

    /// How many positions have each value.
    pub fn counts(&self) -> Counts {
        let mut counts = Counts::default();
        for tier in &self.tiers {
            tier.scores.count(&mut counts);
        }
        counts
    }

    /// How many of the positions that can be reached from this one have each value.
    pub(super) fn counts_from(
        &self,
        position: &G::Position,
        work: &Work<'_>,
    ) -> Result<Counts, Failure> {
        if *position == self.start {
            return Ok(self.counts());
        }
        let _charge = work.charge(self.tiers.iter().map(|tier| 32 + tier.len()).sum())?;
        let mut is_seen: Vec<_> = self.tiers.iter().map(|tier| vec![false; tier.len()]).collect();
        let (mut finder, mut counts, mut pace) = (self.finder(), Counts::default(), work.pace());
        let mut waiting = vec![finder.find(&self.graph.key(position.clone()), 0)?];
        while let Some((tier, index)) = waiting.pop() {
            pace.step(1)?;
            if !std::mem::replace(&mut is_seen[tier][index], true) {
                counts.add(self.tiers[tier].scores.get(index).value(), 1);
                self.children((tier, index), &mut finder, &mut waiting)?;
            }
        }
        Ok(counts)
    }

    /// Every position with its score, by tier and then in order.
    pub fn positions(&self) -> impl Iterator<Item = (&G::Position, Score)> {
        self.tiers.iter().flat_map(|tier| {
            (0..).zip(&tier.positions).map(|(index, position)| (position, tier.scores.get(index)))
        })
    }

    pub(super) fn finder(&self) -> Finder<'_, G> {
        Finder::new(&self.graph.game, &self.tiers, None)
    }

    /// The tier and the index in it of what each move from a position leads to.
    pub(super) fn children(
        &self,
        (tier, index): (usize, usize),
        finder: &mut Finder<'_, G>,
        children: &mut Vec<(usize, usize)>,
    ) -> Result<(), Failure> {
        let position = &self.tiers[tier].positions[index];
        for step in self.graph.moves(position) {
            let (lane, child) = self.graph.child(position, &step);
            children.push(finder.find(&child, lane)?);
        }
        Ok(())
    }
}
