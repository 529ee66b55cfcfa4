//! Finding every position, tier by tier, and within a tier breadth first.

use std::{cmp::Ordering, collections::BTreeMap};

use super::{
    Graph, Scores, Tier, Work,
    graph::LANES,
    runs::{Pile, Run},
    tier::Exits,
};
use crate::game::{Failure, Game, Position};

/// The bytes that one thread's lanes hold before they become runs.
const LANE_BYTES: usize = 1 << 20;

/// The tiers that can be reached from `start`, in order.
pub(in crate::game) fn explore<G: Game>(
    graph: &Graph<G>,
    start: G::Position,
    work: &Work<'_>,
) -> Result<Vec<Tier<G::Position>>, Failure> {
    let mut waiting: BTreeMap<u64, Pile<'_, G::Position>> = BTreeMap::new();
    waiting.entry(graph.game.tier(&start)).or_default().push(Run::new(vec![start], work)?, work)?;
    let mut tiers = Vec::new();
    while let Some((number, pile)) = waiting.pop_first() {
        work.enter(number);
        let mut later = |tier, children| waiting.entry(tier).or_default().push(children, work);
        let (positions, exits) = close(graph, pile.merge(work)?, number, work, &mut later)?;
        let (positions, mut charge) = positions.into_parts();
        charge.resize(charge.bytes() + Tier::<G::Position>::OVERHEAD)?;
        charge.keep();
        tiers.push(Tier { number, positions, scores: Scores::with_capacity(0), exits });
    }
    Ok(tiers)
}

/// All of a tier that can be reached from `seeds`. Its children in `later` tiers are handed on.
pub(in crate::game) fn close<'a, G: Game>(
    graph: &Graph<G>,
    seeds: Run<'a, G::Position>,
    number: u64,
    work: &'a Work<'a>,
    later: &mut impl FnMut(u64, Run<'a, G::Position>) -> Result<(), Failure>,
) -> Result<(Run<'a, G::Position>, Exits), Failure> {
    let (mut seen, mut exits, mut next) = (Seen(Vec::new()), Exits::default(), Some(seeds));
    while let Some(frontier) = next.take().filter(|frontier| !frontier.is_empty()) {
        work.found(frontier.len());
        for (tier, children) in by_tier(&graph.game, children(graph, &frontier, work)?, work)? {
            match tier.cmp(&number) {
                Ordering::Less => return Err(lowered(graph, &frontier, number)),
                Ordering::Equal => next = Some(children),
                Ordering::Greater => later(tier, children)?,
            }
            exits.add(number, tier);
        }
        seen.add(frontier, work)?;
        if let Some(children) = &mut next {
            seen.0.iter().for_each(|run| children.remove_all(run));
        }
    }
    Ok((Run::union(seen.0, work)?, exits))
}

/// The positions of a tier so far, in runs that each are at least twice as long as the next.
struct Seen<'a, P>(Vec<Run<'a, P>>);

impl<'a, P: Position> Seen<'a, P> {
    fn add(&mut self, mut run: Run<'a, P>, work: &'a Work<'a>) -> Result<(), Failure> {
        while let Some(last) = self.0.pop_if(|last| last.len() < 2 * run.len()) {
            run = Run::union(vec![last, run], work)?;
        }
        self.0.push(run);
        Ok(())
    }
}

/// All that one move leads to.
pub(in crate::game) fn children<'a, G: Game>(
    graph: &Graph<G>,
    parents: &[G::Position],
    work: &'a Work<'a>,
) -> Result<Run<'a, G::Position>, Failure> {
    let mut pile = Pile::default();
    add_children(graph, parents, &mut pile, work)?;
    pile.merge(work)
}

/// Returns the bytes that they took before any were merged.
pub(in crate::game) fn add_children<'a, G: Game>(
    graph: &Graph<G>,
    parents: &[G::Position],
    pile: &mut Pile<'a, G::Position>,
    work: &'a Work<'a>,
) -> Result<usize, Failure> {
    let (expand, mut bytes) = (|block| expand(graph, &parents[block], work), 0);
    work.blocks(parents.len(), &expand, &mut |runs| {
        bytes += runs.bytes();
        pile.append(runs, work)
    })?;
    Ok(bytes)
}

fn expand<'a, G: Game>(
    graph: &Graph<G>,
    parents: &[G::Position],
    work: &'a Work<'a>,
) -> Result<Pile<'a, G::Position>, Failure> {
    // The children of a few parents are sooner sorted than merged.
    let mut lanes = vec![Vec::new(); if parents.len() < LANES { 1 } else { LANES }];
    let last_lane = lanes.len() - 1;
    let (mut pile, mut pace, mut bytes) = (Pile::default(), work.pace(), 0);
    let mut empty = |lanes: &mut [Vec<G::Position>]| {
        let mut lanes = lanes.iter_mut().filter(|lane| !lane.is_empty());
        lanes.try_for_each(|lane| pile.push(Run::sorting(lane, work)?, work))
    };
    for parent in parents.iter().filter(|parent| graph.game.primitive(parent).is_none()) {
        let mut moves = 0;
        for step in graph.game.generate_moves(parent) {
            let (lane, child) = graph.child(parent, &step);
            (moves, bytes) = (moves + 1, bytes + size_of_val(&child) + child.heap_bytes());
            lanes[lane & last_lane].push(child);
        }
        pace.step(moves)?;
        if bytes > LANE_BYTES {
            empty(&mut lanes)?;
            bytes = 0;
        }
    }
    empty(&mut lanes)?;
    Ok(pile)
}

/// A run's positions by tier. Asking only now asks once for each position, and not for each move.
pub(in crate::game) fn by_tier<'a, G: Game>(
    game: &G,
    run: Run<'a, G::Position>,
    work: &'a Work<'a>,
) -> Result<BTreeMap<u64, Run<'a, G::Position>>, Failure> {
    if let Some(tier) = only_tier(game, &[&run], work)? {
        return Ok([(tier, run)].into());
    }
    let (positions, mut charge) = run.into_parts();
    charge.resize(charge.bytes() + 2 * size_of_val(&positions[..]))?;
    let (mut tiers, mut pace) = (BTreeMap::<u64, Vec<_>>::new(), work.pace());
    for position in positions {
        pace.step(1)?;
        tiers.entry(game.tier(&position)).or_default().push(position);
    }
    drop(charge);
    tiers.into_iter().map(|(tier, positions)| Ok((tier, Run::new(positions, work)?))).collect()
}

/// The tier of all the positions of some runs, if they have just one.
pub(in crate::game) fn only_tier<G: Game>(
    game: &G,
    runs: &[&[G::Position]],
    work: &Work<'_>,
) -> Result<Option<u64>, Failure> {
    let blocks: Vec<&[G::Position]> = runs.iter().flat_map(|run| work.cut(run)).collect();
    let Some(tier) = blocks.first().map(|block| game.tier(&block[0])) else { return Ok(None) };
    let is_uniform = |index: usize| Ok(blocks[index].iter().all(|own| game.tier(own) == tier));
    let are_uniform = work.collect(blocks.len(), &is_uniform)?;
    Ok(are_uniform.into_iter().all(|is_uniform| is_uniform).then_some(tier))
}

/// The failure for a tier of which some move leads to a lower one.
pub(in crate::game) fn lowered<G: Game>(
    graph: &Graph<G>,
    parents: &[G::Position],
    tier: u64,
) -> Failure {
    let culprit = parents.iter().find_map(|parent| {
        graph.moves(parent).find_map(|step| {
            let lower = graph.game.tier(&graph.child(parent, &step).1);
            (lower < tier).then(|| {
                let parent = graph.game.draw(parent);
                format!("the hint `tier` does not hold: the move `{step}` lowers it from {tier} to {lower} in\n{parent}")
            })
        })
    });
    culprit.map_or(Failure::Inconsistent, Failure::Hint)
}
