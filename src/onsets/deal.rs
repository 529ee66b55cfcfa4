//! Dealing the cards and rolling the cubes.

use std::{iter, ops::RangeInclusive};

use super::{Card, Goal, Position, Rules, analysis::Analyst, goal, rules::Kind};
use crate::{Budget, Diagnostic, dice::Dice, error::Halt};

/// Shakes for a goal that was asked for. The least likely, 15 from three 5s, takes about 216.
const SHAKES: usize = 20_000;

/// The cards to play with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cards {
    Count(usize),
    These(Vec<Card>),
}

impl Cards {
    /// The cards of a seed are the same whatever else is dealt or rolled.
    pub fn deal(self, seed: u64) -> Vec<Card> {
        match self {
            Self::These(cards) => cards,
            Self::Count(count) => {
                let mut deck: Vec<Card> = Card::deck().collect();
                Dice::new(seed, 0).shuffle(&mut deck);
                deck.truncate(count);
                deck
            }
        }
    }
}

/// How many cubes to roll.
#[derive(Clone, Copy)]
pub(crate) struct Shake {
    pub operators: usize,
    pub relations: usize,
}

pub(crate) struct Deal {
    pub position: Position,
    pub numbers: Vec<usize>,
    pub goals: Vec<Goal>,
}

pub(crate) fn check_count(
    count: usize,
    allowed: &RangeInclusive<usize>,
    things: &str,
) -> Result<usize, Diagnostic> {
    let (least, most) = (allowed.start(), allowed.end());
    let word = if least + 1 == *most { "or" } else { "to" };
    let error =
        || Diagnostic::new(format!("a game has {least} {word} {most} {things}, not {count}"));
    allowed.contains(&count).then_some(count).ok_or_else(error)
}

impl Shake {
    pub fn check(self, rules: &Rules) -> Result<Self, Diagnostic> {
        for (count, kind) in
            [(self.operators, &rules.operators), (self.relations, &rules.relations)]
        {
            check_count(count, &kind.count, &format!("{} cubes", kind.name))?;
        }
        Ok(self)
    }

    /// Shakes until there is a legal goal, and `goal` is among them. `None` if that does not happen.
    pub fn roll(
        self,
        rules: &Rules,
        cards: &[Card],
        goal: Option<usize>,
        seed: u64,
        budget: &Budget,
    ) -> Result<Option<Deal>, Halt> {
        let mut dice = Dice::new(seed, 1);
        let mut analyst = Analyst::enumerating(rules, cards, budget);
        let is_wanted = |offered: &Goal| goal.is_none_or(|value| value == offered.value);
        for _ in 0..SHAKES {
            let counts = [self.operators + self.relations + 1, self.operators, self.relations];
            let kinds = rules.kinds().into_iter().zip(counts);
            let resources = kinds
                .flat_map(|(kind, count)| iter::repeat_n(kind, count))
                .map(|kind: &Kind| roll_one(&kind.faces, &mut dice))
                .collect();
            let mut numbers: Vec<usize> =
                (0..rules.number_cubes).map(|_| roll_one(&rules.number_faces, &mut dice)).collect();
            numbers.sort_unstable();
            let position = Position { cards: cards.into(), goal, resources, ..Position::default() };
            let is_possible = goal::groupings(&numbers, rules.goal_forms).iter().any(is_wanted);
            if is_possible && (goal.is_none() || analyst.is_legal(&position)?) {
                let goals = analyst.goals(&position, &numbers)?;
                if !goals.is_empty() {
                    return Ok(Some(Deal { position, numbers, goals }));
                }
            }
        }
        Ok(None)
    }
}

fn roll_one<T: Copy>(faces: &[T], dice: &mut Dice) -> T {
    faces[dice.below(faces.len())]
}
