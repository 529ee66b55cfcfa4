//! Scoring the tiers, from the last to the first.

use super::{Finder, Graph, Scores, Tier, Work, cyclic, work::Charge};
use crate::game::{Failure, Game, Score};

pub(in crate::game) fn score<G: Game>(
    graph: &Graph<G>,
    tiers: &mut [Tier<G::Position>],
    work: &Work<'_>,
) -> Result<(), Failure> {
    for index in (0..tiers.len()).rev() {
        work.enter(tiers[index].number);
        let (scores, charge) = score_first(graph, &tiers[index..], work)?;
        charge.keep();
        tiers[index].scores = scores;
    }
    Ok(())
}

/// The scores of the first of `tiers`. The others have theirs.
pub(in crate::game) fn score_first<'a, G: Game>(
    graph: &Graph<G>,
    tiers: &[Tier<G::Position>],
    work: &'a Work<'a>,
) -> Result<(Scores, Charge<'a>), Failure> {
    let Tier { positions, exits, .. } = &tiers[0];
    let mut charge = work.charge(positions.len())?;
    let mut scores = Scores::with_capacity(positions.len());
    let mut take = |block: Vec<Score>| {
        scores.extend(&block);
        work.solved(block.len());
        Ok(charge.resize(scores.bytes())?)
    };
    if exits.to_itself {
        take(cyclic::score(graph, tiers, work)?)?;
    } else {
        let job = |block| from_later(graph, &positions[block], tiers, work);
        work.blocks(positions.len(), &job, &mut take)?;
    }
    Ok((scores, charge))
}

/// The scores of some positions of the first of `tiers`, whose moves all lead to the others. Nearly all of a
/// solve's time is spent here, so it does without the nodes and the moves within a tier that `cyclic` keeps.
fn from_later<G: Game>(
    graph: &Graph<G>,
    positions: &[G::Position],
    tiers: &[Tier<G::Position>],
    work: &Work<'_>,
) -> Result<Vec<Score>, Failure> {
    let later = &tiers[1..];
    let mut finder = Finder::new(&graph.game, later, tiers[0].exits.only());
    let (mut scores, mut pace) = (Vec::with_capacity(positions.len()), work.pace());
    for position in positions {
        if let Some(outcome) = graph.game.primitive(position) {
            scores.push(outcome.into());
            continue;
        }
        let (mut best, mut moves) = (Score::WORST, 0);
        for step in graph.game.generate_moves(position) {
            let (lane, child) = graph.child(position, &step);
            let (tier, index) = finder.find(&child, lane)?;
            (best, moves) = (best.max(later[tier].scores.of_move_to(index)), moves + 1);
        }
        pace.step(moves)?;
        scores.push(best);
    }
    Ok(scores)
}
