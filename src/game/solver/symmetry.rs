//! Checking a game's symmetry.
//!
//! If every position that can be reached has ended as its image has, or else has moves to the same
//! images, then the two have the same score and the same Grundy number. One position for which that is
//! false can change the value of the start, so there is no check short of trying them all.

use super::{Graph, Work, forward};
use crate::game::{Failure, Game};

/// Checks every position that can be reached from `start`, and hands the game back.
pub(in crate::game) fn check_symmetry<G: Game>(
    game: G,
    start: &G::Position,
    work: &Work<'_>,
) -> Result<G, Failure> {
    let whole = Graph { game, is_symmetric: false };
    work.run(|| {
        work.restart();
        for tier in forward::explore(&whole, start.clone(), work)? {
            let job = |block| {
                <[_]>::iter(&tier.positions[block]).try_for_each(|position| {
                    work.budget.check()?;
                    check(&whole.game, position)
                })
            };
            work.blocks(tier.len(), &job, &mut Ok)?;
        }
        Ok(())
    })?;
    Ok(whole.game)
}

fn check<G: Game>(game: &G, position: &G::Position) -> Result<(), Failure> {
    let canonical = |position: G::Position| game.canonical(&position).unwrap_or(position);
    let images_after = |position: &G::Position| {
        let moves = game.generate_moves(position).into_iter();
        let mut images: Vec<_> =
            moves.map(|step| canonical(game.do_move(position, &step))).collect();
        images.sort_unstable();
        images.dedup();
        images
    };
    let image = canonical(position.clone());
    let end = game.primitive(position);
    let difference = if image == *position {
        return Ok(());
    } else if canonical(image.clone()) != image {
        "it does not give the second for itself"
    } else if end != game.primitive(&image) {
        "they have not ended alike"
    } else if end.is_none() && images_after(position) != images_after(&image) {
        "their moves lead to different positions"
    } else {
        return Ok(());
    };
    let (position, image) = (game.draw(position), game.draw(&image));
    Err(Failure::Hint(format!(
        "the hint `canonical` does not hold: it gives the second of these for the first, and {difference}\n{position}\n\n{image}"
    )))
}
