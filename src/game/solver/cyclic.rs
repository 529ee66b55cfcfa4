//! Scoring a tier that has moves within itself.
//!
//! Scores spread backwards along those moves, nearest to the end first (as in K. Thompson, "Retrograde
//! analysis of certain endgames", 1986). A position is won as soon as one move wins, and lost once all
//! have lost. Ties then spread through what is left, and whatever they do not reach is a draw.

use std::{mem, ops::Range};

use super::{Finder, Graph, Tier, Work, work::Charge};
use crate::{
    Reason,
    game::{Failure, Game, Score, Value},
    grouped::{Grouped, Sizes},
};

/// What is known of a position before any score in its tier is.
#[derive(Clone, Copy)]
struct Node {
    /// Its moves within the tier.
    inner: u32,
    /// The best of its other moves, or its own score if it has no moves.
    outer: Option<Score>,
}

/// The nodes of some positions, and the targets of all their inner moves in a row.
struct Block<'a> {
    nodes: Vec<Node>,
    targets: Vec<u32>,
    charge: Charge<'a>,
}

/// The scores of the first of `tiers`. The others have theirs.
pub(super) fn score<G: Game>(
    graph: &Graph<G>,
    tiers: &[Tier<G::Position>],
    work: &Work<'_>,
) -> Result<Vec<Score>, Failure> {
    let length = tiers[0].len();
    if length >= u32::MAX as usize {
        return Err(Reason::Memory.into());
    }
    let mut blocks = Vec::new();
    work.blocks(length, &|block| survey(graph, tiers, block, work), &mut |block| {
        blocks.push(block);
        Ok(())
    })?;
    spread(blocks, length, work)
}

fn survey<'a, G: Game>(
    graph: &Graph<G>,
    tiers: &[Tier<G::Position>],
    range: Range<usize>,
    work: &'a Work<'a>,
) -> Result<Block<'a>, Failure> {
    let only = tiers[0].exits.later.is_none().then_some(tiers[0].number);
    let (mut finder, mut pace) = (Finder::new(&graph.game, tiers, only), work.pace());
    let mut block = Block {
        nodes: Vec::with_capacity(range.len()),
        targets: Vec::new(),
        charge: work.charge(0)?,
    };
    for position in &tiers[0].positions[range] {
        let mut node = Node { inner: 0, outer: graph.game.primitive(position).map(Score::from) };
        let mut moves = 0;
        if node.outer.is_none() {
            for step in graph.game.generate_moves(position) {
                let (lane, child) = graph.child(position, &step);
                match finder.find(&child, lane)? {
                    (0, index) => {
                        block.targets.push(index as u32);
                        node.inner += 1;
                    }
                    (tier, index) => {
                        node.outer = node.outer.max(Some(tiers[tier].scores.of_move_to(index)))
                    }
                }
                moves += 1;
            }
            node.outer = node.outer.or((moves == 0).then_some(Score::WORST));
        }
        block.nodes.push(node);
        if pace.step(moves)? {
            block.charge.resize(4 * block.targets.capacity())?;
        }
    }
    block.targets.shrink_to_fit();
    block.charge.resize(size_of_val(&block.nodes[..]) + 4 * block.targets.len())?;
    Ok(block)
}

fn spread(blocks: Vec<Block<'_>>, length: usize, work: &Work<'_>) -> Result<Vec<Score>, Failure> {
    let moves: usize = blocks.iter().map(|block| block.targets.len()).sum();
    // Per position: where its parents start, its open moves, its score, an arrival, and a place in a queue.
    let _charge = work.charge(4 * moves + (8 + 4 + 4 + 8 + 4) * length)?;
    let mut tide = Tide {
        parents: parents(&blocks, length, work)?,
        open_moves: Vec::with_capacity(length),
        scores: vec![Score::DRAW; length],
    };
    // An outer move counts as one more move, whose score arrives when its remoteness is due.
    let (mut decisive, mut ties) = (Vec::new(), Vec::new());
    for (index, Node { inner, outer }) in
        (0..).zip(blocks.into_iter().flat_map(|block| block.nodes))
    {
        tide.open_moves.push(inner + u32::from(outer.is_some()));
        match outer.map(|score| (score.value(), score)) {
            Some((Value::Win | Value::Lose, score)) => decisive.push((index, score)),
            Some((Value::Tie, score)) => ties.push((index, score)),
            Some((Value::Draw, _)) | None => {}
        }
    }
    tide.rise(decisive, work)?;
    tide.rise(ties, work)?;
    Ok(tide.scores)
}

/// The moves within the tier, by their targets.
fn parents(blocks: &[Block<'_>], length: usize, work: &Work<'_>) -> Result<Grouped<u32>, Reason> {
    let mut sizes = Sizes::new(length);
    for block in blocks {
        work.budget.check()?;
        block.targets.iter().for_each(|&target| sizes.count(target as usize));
    }
    let (mut parents, mut parent) = (sizes.into_lists(0), 0);
    for block in blocks {
        work.budget.check()?;
        let mut targets = block.targets.iter();
        for node in &block.nodes {
            for &target in targets.by_ref().take(node.inner as usize) {
                parents.push_front(target as usize, parent);
            }
            parent += 1;
        }
    }
    Ok(parents)
}

struct Tide {
    parents: Grouped<u32>,
    /// Each position's moves that are not known to lose, or 0 once it has its score.
    open_moves: Vec<u32>,
    scores: Vec<Score>,
}

impl Tide {
    /// Spreads scores from the `arrivals`, each a position and the score of one of its moves.
    fn rise(&mut self, mut arrivals: Vec<(u32, Score)>, work: &Work<'_>) -> Result<(), Reason> {
        arrivals.sort_unstable_by_key(|(_, score)| score.moves());
        let mut arrivals = arrivals.into_iter().peekable();
        let (mut settled, mut earlier, mut pace) = (Vec::new(), Vec::new(), work.pace());
        let Self { parents, open_moves, scores } = self;
        let mut remoteness = 0;
        while !earlier.is_empty() || arrivals.peek().is_some() {
            if earlier.is_empty() {
                remoteness = arrivals.peek().map_or(0, |(_, score)| score.moves());
            }
            if remoteness >= Score::FURTHEST {
                return Err(Reason::Memory);
            }
            let mut offer = |position: u32, score: Score| {
                let open = &mut open_moves[position as usize];
                if *open == 1 || *open > 1 && score.value() != Value::Lose {
                    (*open, scores[position as usize]) = (0, score);
                    settled.push((position, score));
                } else {
                    *open = open.saturating_sub(1);
                }
            };
            while let Some((position, score)) =
                arrivals.next_if(|(_, score)| score.moves() == remoteness)
            {
                offer(position, score);
            }
            for (child, score) in earlier.drain(..) {
                let (child, score) = (child as usize, Score::of_move(score));
                let parents = parents.of(child);
                for &parent in parents {
                    offer(parent, score);
                }
                pace.step(1 + parents.len())?;
            }
            mem::swap(&mut earlier, &mut settled);
            remoteness += 1;
        }
        Ok(())
    }
}
