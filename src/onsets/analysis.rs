//! What can be done in a position, from the answers of either engine.

use clap::ValueEnum;
use serde::Serialize;

use super::{
    Card, Cube, Goal, Move, Position, Rules, Solution,
    bag::Bag,
    confirm::confirm,
    enumerate::Enumeration,
    goal,
    question::{Engine, Question},
    referee::{self, Claim},
    sat::Sat,
};
use crate::{
    Budget,
    error::Halt,
    input::{choice::deserialize_by_name, prose::counted},
};

/// Solutions that are kept, in case they answer a later question.
const REMEMBERED: usize = 32;

/// How solutions are found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::Backend))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Backend {
    /// From the sets of cards that the cubes can name.
    #[value(aliases = ["auto", "native"])]
    #[default]
    Enumerate,
    /// By a SAT solver that chooses the formulas.
    Sat,
}

deserialize_by_name!(Backend);

/// A solution that the referee and a SAT check have accepted.
pub(crate) struct Confirmed {
    pub solution: Solution,
    pub cards: Vec<Card>,
}

/// Answers questions about positions that have the same cards.
pub(crate) struct Analyst<'a> {
    pub rules: &'a Rules,
    engine: Box<dyn Engine>,
    budget: &'a Budget,
    known: Vec<Solution>,
}

impl<'a> Analyst<'a> {
    pub fn new(rules: &'a Rules, cards: &[Card], backend: Backend, budget: &'a Budget) -> Self {
        let engine: Box<dyn Engine> = match backend {
            Backend::Enumerate => Box::new(Enumeration::new(cards)),
            Backend::Sat => Box::new(Sat),
        };
        Self { rules, engine, budget, known: Vec::new() }
    }

    pub fn enumerating(rules: &'a Rules, cards: &[Card], budget: &'a Budget) -> Self {
        Self::new(rules, cards, Backend::Enumerate, budget)
    }

    pub fn is_legal(&mut self, position: &Position) -> Result<bool, Halt> {
        self.exists(&self.rules.legality(position))
    }

    /// Whether the player to move can end the game.
    pub fn can_go_out(&mut self, position: &Position) -> Result<bool, Halt> {
        for offered in position.resources.faces().map(Bag::from).chain([Bag::default()]) {
            if self.exists(&self.rules.question(position, offered))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A solution that needs nothing from Resources.
    pub fn solved(&mut self, position: &Position) -> Result<Option<Confirmed>, Halt> {
        let found = self.find(&self.rules.question(position, Bag::default()), 1)?.pop();
        found.map(|solution| self.confirm(position, solution, Claim::GoingOut)).transpose()
    }

    /// A solution that shows the position to be legal.
    pub fn witness(&mut self, position: &Position) -> Result<Option<Confirmed>, Halt> {
        let found = self.find(&self.rules.legality(position), 1)?.pop();
        found.map(|solution| self.confirm(position, solution, Claim::Legal)).transpose()
    }

    /// Up to `limit` ways to go out that really use this cube, each of which names other cards.
    pub fn ways(
        &mut self,
        position: &Position,
        cube: Cube,
        limit: usize,
    ) -> Result<Vec<Confirmed>, Halt> {
        let mut found = Vec::new();
        for question in self.rules.question(position, cube.into()).using(cube) {
            if found.len() < limit {
                found.extend(self.find(&question, limit)?);
            }
        }
        let mut named = rustc_hash::FxHashSet::default();
        found.retain(|solution| named.insert(solution.named() & position.dealt()));
        found.truncate(limit);
        found
            .into_iter()
            .map(|solution| self.confirm(position, solution, Claim::GoingOut))
            .collect()
    }

    pub fn moves(&mut self, position: &Position) -> Result<Vec<Move>, Halt> {
        let mut moves = Vec::new();
        for candidate in self.candidates(position) {
            if self.is_legal(&position.after(candidate))? {
                moves.push(candidate);
            }
        }
        Ok(moves)
    }

    /// Every move, legal or not.
    pub fn candidates(&self, position: &Position) -> impl Iterator<Item = Move> + use<> {
        let areas = self.rules.areas;
        position.resources.faces().flat_map(move |cube| areas.iter().map(move |&to| Move(cube, to)))
    }

    /// The sizes that would be legal goals.
    pub fn reachable(&mut self, position: &Position) -> Result<Vec<usize>, Halt> {
        self.reachable_among(position, 0..=position.cards.len())
    }

    /// The groupings of the number cubes that would be legal goals.
    pub fn goals(&mut self, position: &Position, numbers: &[usize]) -> Result<Vec<Goal>, Halt> {
        let mut goals = goal::groupings(numbers, self.rules.goal_forms);
        let values = goals.chunk_by(|a, b| a.value == b.value).map(|same| same[0].value);
        let reachable = self.reachable_among(position, values)?;
        goals.retain(|goal| reachable.contains(&goal.value));
        Ok(goals)
    }

    fn reachable_among(
        &mut self,
        position: &Position,
        sizes: impl Iterator<Item = usize>,
    ) -> Result<Vec<usize>, Halt> {
        let mut reachable = Vec::new();
        for goal in sizes {
            if self.exists(&Question { goal, ..self.rules.legality(position) })? {
                reachable.push(goal);
            }
        }
        Ok(reachable)
    }

    fn exists(&mut self, question: &Question<'_>) -> Result<bool, Halt> {
        Ok(self.known.iter().any(|solution| question.is_answered_by(solution))
            || !self.find(question, 1)?.is_empty())
    }

    fn find(&mut self, question: &Question<'_>, limit: usize) -> Result<Vec<Solution>, Halt> {
        if question.goal > question.cards.len() {
            return Ok(Vec::new());
        }
        let found = self.engine.solutions(question, limit, self.budget)?;
        if !found.iter().all(|solution| question.is_answered_by(solution)) {
            return Err(Halt::Fault("an engine's formulas are not a solution"));
        }
        self.known.splice(..0, found.first().cloned());
        self.known.truncate(REMEMBERED);
        Ok(found)
    }

    fn confirm(
        &self,
        position: &Position,
        solution: Solution,
        claim: Claim,
    ) -> Result<Confirmed, Halt> {
        if referee::judge(self.rules, position, &solution, claim).is_err() {
            return Err(Halt::Fault("a solution breaks a rule"));
        }
        let goal = position.goal.unwrap_or_default();
        let cards = confirm(&solution, &position.cards, goal, self.budget)?;
        Ok(Confirmed { solution, cards })
    }
}

/// Why a position is not legal, given the sizes that would be legal goals.
pub(crate) fn why_illegal(position: &Position, reachable: &[usize]) -> String {
    let goal = counted(position.goal.unwrap_or_default(), "card");
    if position.required.only(Cube::is_relation).len() > 1 {
        "a restriction has just one `=` or `c`, and Required has more".into()
    } else if position.goal > Some(position.cards.len()) {
        format!("the goal is {goal}, which is more than the {} dealt", position.cards.len())
    } else if !reachable.is_empty() {
        format!("no solution names exactly {goal}")
    } else if position.required.is_empty() {
        "no equation can be made from the cubes that are left".into()
    } else {
        "the Required cubes cannot all be put into a solution".into()
    }
}
