//! Retrograde analysis over sorted runs.
//!
//! A pass forwards finds the positions, tier by tier. A pass backwards scores each tier from the later
//! ones. A tier is one sorted vector, so there are no hash tables and no pointers, both passes go through
//! memory nearly in order, and the work on a tier can be split at any key.

mod backward;
mod cyclic;
mod finder;
mod forward;
mod graph;
mod machine;
mod runs;
mod symmetry;
mod tier;
mod work;

pub(crate) use self::machine::default_limit;
pub(super) use self::{
    finder::Finder,
    graph::Graph,
    symmetry::check_symmetry,
    tier::{Scores, Tier},
    work::Work,
};
use super::{Failure, Game, Options, Solution, Symmetry};
use crate::Budget;

/// Solves a game from its initial position.
///
/// # Errors
///
/// If a limit is reached, or a hint is false.
pub fn solve<G: Game>(game: G, options: &Options, budget: &Budget) -> Result<Solution<G>, Failure> {
    let start = game.initial_position();
    solve_from(game, start, options, budget)
}

/// Solves as much of a game as can be reached from `start`.
///
/// # Errors
///
/// If a limit is reached, or a hint is false.
pub fn solve_from<G: Game>(
    mut game: G,
    start: G::Position,
    options: &Options,
    budget: &Budget,
) -> Result<Solution<G>, Failure> {
    let work = Work::new(options, budget);
    let is_symmetric = options.symmetry != Symmetry::Off;
    if is_symmetric && game.canonical(&start).is_none() {
        return Err(Failure::NoSymmetry);
    }
    if is_symmetric && options.checks_symmetry() {
        game = check_symmetry(game, &start, &work)?;
    }
    let graph = Graph { game, is_symmetric };
    let tiers = work.run(|| {
        work.restart();
        let mut tiers = forward::explore(&graph, graph.key(start.clone()), &work)?;
        backward::score(&graph, &mut tiers, &work)?;
        Ok(tiers)
    })?;
    Ok(Solution { graph, start, tiers })
}
