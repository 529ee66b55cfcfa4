//! Turns: setting the goal, moving cubes, and going out.

use super::{
    Area, Move, Position, Solution,
    analysis::{Analyst, why_illegal},
    read::Entry,
    referee::{self, Claim},
    step::Step,
};
use crate::{error::Halt, input::prose::listed};

#[derive(Clone)]
pub(crate) struct Game {
    pub position: Position,
    /// The faces of the number cubes.
    pub numbers: Vec<usize>,
    /// The turns that have ended.
    pub turns: usize,
    /// Whether a bonus was taken, and its cube move is still due.
    pub is_in_bonus: bool,
    /// The solution with which the player whose turn it is went out.
    pub end: Option<Solution>,
}

impl Game {
    pub fn new(entry: Entry) -> Self {
        let Entry { position, numbers, .. } = entry;
        let is_in_bonus =
            entry.is_in_bonus && position.goal.is_some() && !position.resources.is_empty();
        Self { position, numbers, turns: entry.is_seconds_turn.into(), is_in_bonus, end: None }
    }

    /// The game after a step, whether or not that is allowed.
    pub fn after(&self, step: &Step, bonus: Area) -> Self {
        let mut next = Self { turns: self.turns + 1, is_in_bonus: false, ..self.clone() };
        match *step {
            Step::Goal(value) => next.position.goal = Some(value),
            Step::Move(played) => next.position = self.position.after(played),
            Step::Bonus(cube) => {
                next.position = self.position.after(Move(cube, bonus));
                (next.turns, next.is_in_bonus) = (self.turns, true);
            }
            Step::Out(ref solution) => {
                (next.turns, next.end) = (self.turns, Some(solution.clone()))
            }
        }
        next
    }

    /// Whether the rules, the turn and the number of cubes allow a bonus.
    pub fn allows_bonus(&self) -> bool {
        !self.is_in_bonus && self.position.resources.len() > 1
    }

    /// A bonus must be followed by a cube move.
    pub fn allows_going_out(&self) -> bool {
        !self.is_in_bonus
    }

    /// Why a step is not allowed, if it is not.
    pub fn objection(
        &self,
        step: &Step,
        analyst: &mut Analyst<'_>,
    ) -> Result<Option<String>, Halt> {
        let (position, rules) = (&self.position, analyst.rules);
        Ok(Some(match (step, position.goal) {
            _ if self.end.is_some() => "the game is over".into(),
            (Step::Goal(_), Some(goal)) => format!("the goal is {goal} for the whole game"),
            (Step::Goal(value), None) => {
                let goals = analyst.goals(position, &self.numbers)?;
                let mut values: Vec<usize> = goals.iter().map(|goal| goal.value).collect();
                values.dedup();
                if values.contains(value) {
                    return Ok(None);
                }
                format!("the legal goals of these number cubes are {}", listed(values))
            }
            (_, None) => "the goal must be set first".into(),
            (Step::Out(_) | Step::Bonus(_), _) if self.is_in_bonus => {
                "a bonus must be followed by a cube move".into()
            }
            (Step::Out(solution), _) => {
                let verdict = referee::judge(rules, position, solution, Claim::GoingOut);
                return Ok(verdict
                    .err()
                    .map(|foul| format!("that does not go out: {}", foul.reason)));
            }
            (Step::Bonus(cube) | Step::Move(Move(cube, _)), _)
                if position.resources[*cube] == 0 =>
            {
                format!("there is no `{cube}` in Resources")
            }
            (Step::Bonus(_), _) if !self.allows_bonus() => {
                "a bonus needs a second cube in Resources, to move after it".into()
            }
            (Step::Move(Move(_, area)), _) if !rules.areas.contains(area) => {
                format!("no cube can be moved to {area}")
            }
            (Step::Bonus(_) | Step::Move(_), _) => {
                let next = self.after(step, rules.bonus).position;
                if analyst.is_legal(&next)? {
                    return Ok(None);
                }
                let cause = why_illegal(&next, &analyst.reachable(&next)?);
                format!("nobody could ever go out after that, because {cause}")
            }
        }))
    }
}
