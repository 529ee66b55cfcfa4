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
    game: G,
    start: G::Position,
    options: &Options,
    budget: &Budget,
) -> Result<Solution<G>, Failure> {
    let work = Work::new(options, budget);
    let mut graph = Graph { game, is_symmetric: false };
    let mut tiers = Vec::new();
    let is_proved = match options.symmetry {
        Symmetry::Off => true,
        symmetry => work.run(|| symmetry::check_from(&graph, &start, symmetry, &work))?,
    };
    graph.is_symmetric = options.symmetry != Symmetry::Off;
    work.run(|| {
        work.restart();
        tiers = forward::explore(&graph, graph.key(start.clone()), usize::MAX, &work)?;
        if !is_proved {
            symmetry::check_sample(&graph.game, &tiers, &work)?;
        }
        backward::score(&graph, &mut tiers, &work)
    })?;
    Ok(Solution { graph, start, tiers })
}
