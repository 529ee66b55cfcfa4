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
    backward::score_first,
    finder::Finder,
    forward::{add_children, by_tier, children, close, lowered, only_tier},
    graph::{Graph, LANES},
    runs::{Pile, Run, bytes},
    symmetry::check_symmetry,
    tier::{Exits, Scores, Tier},
    work::{Charge, Work},
};
use super::{Failure, Game};

/// Every position that can be reached from `start`, with its score.
pub(super) fn scored_tiers<G: Game>(
    graph: &Graph<G>,
    start: &G::Position,
    work: &Work,
) -> Result<Vec<Tier<G::Position>>, Failure> {
    work.restart();
    let mut tiers = forward::explore(graph, graph.key(start.clone()), work)?;
    backward::score(graph, &mut tiers, work)?;
    Ok(tiers)
}
