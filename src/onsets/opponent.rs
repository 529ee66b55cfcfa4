//! The computer's choice of move.
//!
//! It goes out if it can. Otherwise it looks further and further ahead for a forced win, and keeps to the
//! moves that put off a forced loss the longest. Its effort is counted in positions, not in seconds,
//! so that a seed repeats a game on any machine.

use rustc_hash::FxHashMap;

use super::{Position, analysis::Analyst, game::Game, step::Step};
use crate::{dice::Dice, error::Halt};

/// Positions after which no deeper search is finished.
const EFFORT: usize = 4_000;

/// What the player to move can force within the turns that were searched.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outlook {
    Win,
    Loss,
    Open,
}

/// The way of going out that has the fewest cubes, if there is any.
pub(crate) fn way_out(
    position: &Position,
    analyst: &mut Analyst<'_>,
) -> Result<Option<Step>, Halt> {
    let mut ways = Vec::from_iter(analyst.solved(position)?);
    for cube in position.resources.faces() {
        ways.extend(analyst.ways(position, cube, 1)?);
    }
    Ok(ways
        .into_iter()
        .min_by_key(|way| way.solution.cubes().len())
        .map(|way| Step::Out(way.solution)))
}

/// The next step, unless the game is over or its position is not legal.
pub(crate) fn choose(
    game: &Game,
    analyst: &mut Analyst<'_>,
    seed: u64,
) -> Result<Option<Step>, Halt> {
    if game.end.is_some() {
        return Ok(None);
    }
    if game.allows_going_out()
        && let Some(step) = way_out(&game.position, analyst)?
    {
        return Ok(Some(step));
    }

    let mut search = Search { analyst, known: FxHashMap::default(), effort: 0 };
    let mut steps = Vec::new();
    for step in search.candidates(game)? {
        steps.extend(game.objection(&step, search.analyst)?.is_none().then_some(step));
    }
    let moved = 2 * game.turns + usize::from(game.is_in_bonus);
    Dice::new(seed, 2 + moved as u64).shuffle(&mut steps);
    // A bonus is for when it is needed.
    steps.sort_by_key(|step| matches!(step, Step::Bonus(_)));

    for turns in 0..=game.position.resources.len() {
        let mut open = Vec::new();
        for step in &steps {
            match search.after(game, step, turns)? {
                Outlook::Win => return Ok(Some(step.clone())),
                Outlook::Open => open.push(step.clone()),
                Outlook::Loss => {}
            }
        }
        if open.is_empty() {
            break;
        }
        steps = open;
    }
    Ok(steps.into_iter().next())
}

struct Search<'a, 'b> {
    analyst: &'a mut Analyst<'b>,
    /// For a position and whether a bonus was just taken: its outlook, and the turns searched.
    known: FxHashMap<(Position, bool), (Outlook, usize)>,
    effort: usize,
}

impl Search<'_, '_> {
    /// Every step but going out. Moves and bonuses may not be legal.
    fn candidates(&mut self, game: &Game) -> Result<Vec<Step>, Halt> {
        let position = &game.position;
        if position.goal.is_none() {
            let goals = self.analyst.goals(position, &game.numbers)?;
            return Ok(goals.iter().map(|goal| Step::Goal(goal.value)).collect());
        }
        let bonuses = position.resources.faces().filter(|_| game.allows_bonus());
        let moves = self.analyst.candidates(position).map(Step::Move);
        Ok(moves.chain(bonuses.map(Step::Bonus)).collect())
    }

    /// The outlook for the player who takes a step, with so many more turns of moving cubes.
    fn after(&mut self, game: &Game, step: &Step, turns: usize) -> Result<Outlook, Halt> {
        let next = game.after(step, self.analyst.rules.bonus);
        Ok(match (next.is_in_bonus, self.outlook(&next, turns + usize::from(next.is_in_bonus))?) {
            (false, Outlook::Win) => Outlook::Loss,
            (false, Outlook::Loss) => Outlook::Win,
            (_, outlook) => outlook,
        })
    }

    fn outlook(&mut self, game: &Game, turns: usize) -> Result<Outlook, Halt> {
        let key = (game.position.clone(), game.is_in_bonus);
        let outlook = match self.known.get(&key) {
            Some(&(outlook, searched)) if outlook != Outlook::Open || searched >= turns => {
                return Ok(outlook);
            }
            Some(_) => self.best(game, turns)?,
            None => {
                self.effort += 1;
                if game.allows_going_out() && self.analyst.can_go_out(&game.position)? {
                    Outlook::Win
                } else if !self.analyst.is_legal(&game.position)? {
                    // Whoever made it so has lost, which keeps the search from such moves.
                    if game.is_in_bonus { Outlook::Loss } else { Outlook::Win }
                } else {
                    self.best(game, turns)?
                }
            }
        };
        self.known.insert(key, (outlook, turns));
        Ok(outlook)
    }

    fn best(&mut self, game: &Game, turns: usize) -> Result<Outlook, Halt> {
        // The turn in hand is always seen to its end.
        if turns == 0 || self.effort > EFFORT && !(game.is_in_bonus && turns == 1) {
            return Ok(Outlook::Open);
        }
        let mut best = Outlook::Loss;
        for step in self.candidates(game)? {
            match self.after(game, &step, turns - 1)? {
                Outlook::Win => return Ok(Outlook::Win),
                // In the last turn, nothing better than staying in the game can be seen.
                Outlook::Open if turns == 1 => return Ok(Outlook::Open),
                Outlook::Open => best = Outlook::Open,
                Outlook::Loss => {}
            }
        }
        Ok(best)
    }
}
