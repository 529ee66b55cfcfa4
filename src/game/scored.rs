//! A solved game, wherever its scores are.

use super::{
    Failure, Game, Options, Score, Solution, Stored, Workplace, disk::Folder, file::Saved,
    identity::Identity, solve::solve_from, solver::Graph,
};
use crate::Budget;

/// Where the scores are to come from.
pub(crate) enum Origin<'a> {
    Memory,
    File(Saved<'a>),
    Folders(Vec<Folder>),
    /// With what says which game it is, but for its moves.
    Work(&'a Workplace, Identity),
}

pub(super) enum Scored<G: Game> {
    Memory(Solution<G>),
    Disk(Box<Stored<G>>),
}

impl<G: Game> Scored<G> {
    /// One that is to be asked about `position`, which `moves` lead to.
    pub fn new(
        game: G,
        (position, moves): (&G::Position, &[String]),
        origin: Origin<'_>,
        options: &Options,
        budget: &Budget,
    ) -> Result<Self, Failure> {
        let on_disk = |stored| Self::Disk(Box::new(stored));
        match origin {
            Origin::Memory => solve_from(game, position.clone(), options, budget).map(Self::Memory),
            Origin::File(saved) => {
                saved.read(game, Some(position), options, budget).map(Self::Memory)
            }
            Origin::Folders(folders) => Stored::of_folders(game, folders)?
                .checked_from(position, options, budget)
                .map(on_disk),
            Origin::Work(place, mut identity) => {
                identity.moves = moves.into();
                Stored::solve_from(game, identity, position, place, options, budget).map(on_disk)
            }
        }
    }

    pub fn graph(&self) -> &Graph<G> {
        match self {
            Self::Memory(solution) => &solution.graph,
            Self::Disk(stored) => &stored.graph,
        }
    }

    /// Whether play can go on from a position. Only process 0 plays.
    pub fn holds(&self, position: &G::Position) -> Result<bool, Failure> {
        match self {
            Self::Memory(solution) => Ok(solution.score(position).is_some()),
            Self::Disk(stored) => Ok(stored.is_helper() || stored.score(position)?.is_some()),
        }
    }

    pub fn score(&self, position: &G::Position) -> Result<Score, Failure> {
        let score = match self {
            Self::Memory(solution) => solution.score(position),
            Self::Disk(stored) => stored.score(position)?,
        };
        score.ok_or(Failure::Inconsistent)
    }

    /// Each move, with its score for the player who makes it.
    pub fn moves(&self, position: &G::Position) -> Result<Vec<(G::Move, Score)>, Failure> {
        self.graph().scored_moves(position, |next| self.score(next))
    }
}
