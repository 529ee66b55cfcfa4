//! Is a position legal, how can one go out, and which cubes can be moved?

use serde::{Deserialize, Serialize};

use super::{Backend, Cube, Move, Parts, Position, Solution, Way};
use crate::{
    Budget, Error, Id, Reason,
    error::Halt,
    input::Advice,
    onsets::{
        analysis::{Analyst, why_illegal},
        read::{self, Entry},
    },
};

/// Positions to analyse.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::analyze::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// One position or many, in JSON. It can be empty if `parts` has the cards.
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub input: String,
    /// What to change in each position.
    #[serde(flatten)]
    pub parts: Parts,
    /// Whether to list a way of going out for every set of cards, and not just one for each cube.
    pub all: bool,
    /// How to find solutions.
    pub backend: Backend,
    /// Seconds for each position.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// What can be done in a position. What the search did not get to is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::analyze::Analysis))]
#[non_exhaustive]
pub struct Analysis {
    /// Whether some solution is still possible.
    pub legal: Option<bool>,
    /// Whether Required and Permitted are enough for one.
    pub solved: Option<bool>,
    /// The cubes in Resources with which one can go out, in the order of their symbols.
    pub going_out: Option<Vec<Cube>>,
    /// The legal cube moves, in the order of their symbols.
    pub moves: Option<Vec<Move>>,
    /// The sizes that would be legal goals.
    pub reachable: Option<Vec<usize>>,
    /// How to go out with each cube of `going_out`.
    pub ways: Vec<Way>,
    /// A solution that shows the position to be legal. If it is `solved`, this takes nothing from
    /// Resources.
    pub witness: Option<Solution>,
    /// Why it is not legal, if it is not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
}

/// The answer for one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::analyze::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// The position's own `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    /// What can be done in it.
    #[serde(flatten)]
    pub analysis: Analysis,
    /// The engine that answered.
    pub backend: Backend,
    /// Why the search ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The position as it was read.
    #[serde(flatten)]
    pub position: Position,
    /// The line on which it starts.
    pub line: usize,
    /// How doubtful text was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

/// Analyses each position of the input, in order. One that cannot be read does not stop the rest.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    read::positions(&request.input, &request.parts).into_iter().map(move |entry| {
        let entry = entry?.with_goal()?;
        let (backend, budget) = (request.backend, budget.within_seconds(request.timeout));
        let mut analyst = Analyst::new(entry.rules(), &entry.position.cards, backend, &budget);
        let Entry { position, id, line, notes, .. } = entry;
        let mut analysis = Analysis::default();
        let reason = Halt::settle(analysis.fill(&position, request.all, &mut analyst))?.err();
        Ok(Answer { id, analysis, backend, reason, position, line, notes })
    })
}

impl Analysis {
    pub(super) fn fill(
        &mut self,
        position: &Position,
        all: bool,
        analyst: &mut Analyst<'_>,
    ) -> Result<(), Halt> {
        self.witness = analyst.solved(position)?.map(Solution::of);
        self.solved = Some(self.witness.is_some());
        if self.witness.is_none() {
            self.witness = analyst.witness(position)?.map(Solution::of);
        }
        let is_legal = self.witness.is_some();
        self.legal = Some(is_legal);

        let mut going_out = Vec::new();
        for cube in position.resources.faces().filter(|_| is_legal) {
            let ways = analyst.ways(position, cube, if all { usize::MAX } else { 1 })?;
            going_out.extend(ways.first().map(|_| cube));
            let way = |way| Way { cube: Some(cube), solution: Solution::of(way) };
            self.ways.extend(ways.into_iter().map(way));
        }
        going_out.sort_by_key(|cube| cube.symbol());
        self.going_out = Some(going_out);

        let mut moves = if is_legal { analyst.moves(position)? } else { Vec::new() };
        moves.sort_by_key(|&Move(cube, area)| (cube.symbol(), area));
        self.moves = Some(moves);

        let reachable = self.reachable.insert(analyst.reachable(position)?);
        self.cause = (!is_legal).then(|| why_illegal(position, reachable));
        Ok(())
    }
}
