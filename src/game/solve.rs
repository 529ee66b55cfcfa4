//! From a game to its solution.

use super::{
    Failure, Game, Options, Solution, Symmetry,
    solver::{Graph, Work, check_symmetry, scored_tiers},
};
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
pub(super) fn solve_from<G: Game>(
    game: G,
    start: G::Position,
    options: &Options,
    budget: &Budget,
) -> Result<Solution<G>, Failure> {
    let work = Work::new(options, budget);
    let graph = graph_from(game, &start, options, &work)?;
    let tiers = work.run(|| scored_tiers(&graph, &start, &work))?;
    Ok(Solution { graph, start, tiers })
}

/// The game with the symmetry that was asked for, which is checked from `start` if it must be.
pub(super) fn graph_from<G: Game>(
    mut game: G,
    start: &G::Position,
    options: &Options,
    work: &Work<'_>,
) -> Result<Graph<G>, Failure> {
    let is_symmetric = options.symmetry != Symmetry::Off;
    if is_symmetric && game.canonical(start).is_none() {
        return Err(Failure::NoSymmetry);
    }
    if is_symmetric && options.checks_symmetry() {
        game = check_symmetry(game, start, work)?;
    }
    Ok(Graph { game, is_symmetric })
}

/// Checks the symmetry of a game that was solved from `start` and stored, as far as that is still needed.
pub(super) fn rechecked<G: Game>(
    mut game: G,
    start: &G::Position,
    position: Option<&G::Position>,
    was_proved: bool,
    options: &Options,
    work: &Work<'_>,
) -> Result<G, Failure> {
    if !options.checks_symmetry() {
        return Ok(game);
    }
    if !was_proved || options.symmetry == Symmetry::Proved {
        game = check_symmetry(game, start, work)?;
    }
    // What is stored can hold the image of a position that cannot be reached from its start.
    match position.filter(|&position| position != start) {
        Some(position) => check_symmetry(game, position, work),
        None => Ok(game),
    }
}
