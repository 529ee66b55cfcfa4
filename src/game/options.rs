//! How to solve, and how far that has got.

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

/// How to solve a game. No option changes a score.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How many threads to use. The default is one for each core.
    pub threads: Option<NonZeroUsize>,
    /// The bytes that the solver may take. The default is two thirds of those that are free.
    pub memory: Option<usize>,
    /// Whether mirror images count as one position.
    pub symmetry: Symmetry,
    /// Where the solver reports how far it has got.
    pub progress: Progress,
    /// The stack of each thread, if the usual one will not do.
    pub(crate) stack_bytes: Option<usize>,
    /// Whether the game is a built-in one, whose symmetry the tests prove. It is here and not in `Game`, so
    /// that nobody else's game can say so.
    pub(crate) is_built_in: bool,
}

impl Options {
    /// Those that spare asking the system what it has.
    pub(super) fn for_one_lookup() -> Self {
        Self { threads: Some(NonZeroUsize::MIN), memory: Some(usize::MAX), ..Self::default() }
    }

    /// Whether a symmetry must be checked before it is relied on.
    pub(super) fn checks_symmetry(&self) -> bool {
        self.symmetry == Symmetry::Proved || !self.is_built_in
    }
}

/// What to do with [`Game::canonical`](super::Game::canonical).
///
/// It is correct for a position if that and its image have ended alike, or have moves to the same images.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing.
    #[default]
    Off,
    /// Use it, after checking it on every position that can be reached. The check goes through the game
    /// without symmetry, so it is the solution that gets smaller, and not the time or the memory for finding
    /// it. Only the built-in games of [`commands::game`](crate::commands::game) are spared the check.
    On,
    /// Use it, and check it even in a built-in game, or in a saved one that has been checked before.
    Proved,
}

/// Counters that another thread can watch. Clones share them, so each of several solves that run at once needs its own.
#[derive(Clone, Debug, Default)]
pub struct Progress(pub(super) Arc<Counters>);

#[derive(Debug, Default)]
pub(super) struct Counters {
    pub found: AtomicUsize,
    pub solved: AtomicUsize,
    pub bytes: AtomicUsize,
    pub most_bytes: AtomicUsize,
    pub tier: AtomicU64,
    pub resumed: AtomicUsize,
    pub sent: AtomicUsize,
    pub swept: AtomicUsize,
}

impl Progress {
    /// The positions that have been found.
    #[must_use]
    pub fn found(&self) -> usize {
        self.0.found.load(Relaxed)
    }

    /// Those of them that have been solved. That starts once all have been found.
    #[must_use]
    pub fn solved(&self) -> usize {
        self.0.solved.load(Relaxed)
    }

    /// The tier that the solver is at.
    #[must_use]
    pub fn tier(&self) -> u64 {
        self.0.tier.load(Relaxed)
    }

    /// The positions that this run has found and solved, each counted for either.
    pub(crate) fn steps(&self) -> usize {
        (self.found() + self.solved()).saturating_sub(self.0.resumed.load(Relaxed))
    }

    /// The bytes of the messages to other processes.
    pub(crate) fn sent(&self) -> usize {
        self.0.sent.load(Relaxed)
    }

    /// The most memory that the solver has held.
    #[must_use]
    pub fn most_bytes(&self) -> usize {
        self.0.most_bytes.load(Relaxed)
    }
}
