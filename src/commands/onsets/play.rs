//! Play a game. Nothing is kept between requests: each has the opening position and the moves so far.

use serde::{Deserialize, Serialize};

use super::{Cube, Goal, Move, Parts, Position, Solution, Way, analyze::Analysis};
use crate::{
    Budget, Diagnostic, Error, Reason,
    error::Halt,
    input::{Advice, Mention, advice},
    onsets::{
        analysis::{Analyst, why_illegal},
        game::Game,
        opponent, read,
    },
};

/// A game so far.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::play::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The opening position, in JSON. It needs a goal, or `numbers` for the first move to make one of.
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub input: String,
    /// What to change in that position. Its `seed` also decides between equally good advice.
    #[serde(flatten)]
    pub parts: Parts,
    /// The moves, such as `goal 3`, `R required`, `bonus O`, `out R n O` or `out R c O; R`.
    pub moves: Vec<String>,
    /// Whether to list a way of going out for every set of cards, and not just one for each cube.
    pub all: bool,
    /// Whether to say what the computer would do next.
    pub advise: bool,
    /// Seconds for the search.
    pub timeout: Option<f64>,
}

impl Request {
    /// A game in which nobody has moved.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// The game after the moves. If the search ended early, it is after those that had been checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::play::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// The position.
    #[serde(flatten)]
    pub position: Position,
    /// The faces of the number cubes, if they are known.
    pub numbers: Vec<usize>,
    /// Whether they can only be added.
    pub simple: bool,
    /// The player whose turn it is, or who went out: 1 or 2. Setting the goal is a turn.
    pub player: usize,
    /// The moves so far, one step each, as they were read.
    pub played: Vec<String>,
    /// Whether the player has taken a bonus, and must now move a cube.
    pub after_bonus: bool,
    /// The goals to choose from, while there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<Goal>,
    /// The values among those with which the other player can go out at once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub losing_goals: Vec<usize>,
    /// What can be done, once there is a goal and until someone goes out.
    #[serde(flatten)]
    pub analysis: Option<Analysis>,
    /// The cubes that can be taken as a bonus.
    pub bonuses: Vec<Cube>,
    /// How the player went out.
    pub out: Option<Way>,
    /// With `advise`: the computer's next move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<String>,
    /// Why the search ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// How doubtful text was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

/// Checks and makes the moves, and says what can be done next.
///
/// # Errors
///
/// If the position cannot be read or is not legal, or a move cannot be read or is not allowed.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    let mut entry = super::single(&request.input, &request.parts)?;
    if entry.numbers.is_empty() {
        entry = entry.with_goal()?;
    }
    let budget = budget.within_seconds(request.timeout);
    let mut analyst = Analyst::enumerating(entry.rules(), &entry.position.cards, &budget);
    let mut answer =
        Answer { simple: entry.is_simple, notes: entry.notes.clone(), ..Answer::default() };
    let mut game = Game::new(entry);

    let replayed = replay(&mut game, &request.moves, &mut answer.played, &mut analyst);
    answer.reason = match Halt::settle(replayed)? {
        Ok(replayed) => {
            replayed?;
            Halt::settle(answer.look_ahead(&game, request, &mut analyst))?.err()
        }
        Err(reason) => Some(reason),
    };
    let Game { position, numbers, turns, is_in_bonus, end } = game;
    let out = end.map(|solution| Way {
        cube: position.needed_from_resources(solution.cubes()).faces().next(),
        solution: Solution::new(&solution, position.among(solution.named())),
    });
    Ok(Answer { position, numbers, player: turns % 2 + 1, after_bonus: is_in_bonus, out, ..answer })
}

fn replay(
    game: &mut Game,
    moves: &[String],
    played: &mut Vec<String>,
    analyst: &mut Analyst<'_>,
) -> Result<Result<(), Diagnostic>, Halt> {
    let position = &game.position;
    let obstacle = match position.goal {
        Some(_) if analyst.is_legal(position)? => None,
        Some(_) => Some(why_illegal(position, &analyst.reachable(position)?)),
        None if analyst.goals(position, &game.numbers)?.is_empty() => {
            Some("its number cubes make no legal goal".into())
        }
        None => None,
    };
    if let Some(obstacle) = obstacle {
        let error = Diagnostic::new(format!("this position cannot be played: {obstacle}"));
        return Ok(Err(error.hint(advice![
            Mention::Command("onsets analyze"),
            " lists the goals that would be legal"
        ])));
    }
    for text in moves {
        let steps = match read::steps(text) {
            Ok(steps) => steps,
            Err(error) => return Ok(Err(error)),
        };
        for step in steps {
            if let Some(objection) = game.objection(&step, analyst)? {
                return Ok(Err(Diagnostic::new(objection).within(&format!("`{step}`"))));
            }
            *game = game.after(&step, analyst.rules.bonus);
            played.push(step.to_string());
        }
    }
    Ok(Ok(()))
}

impl Answer {
    fn look_ahead(
        &mut self,
        game: &Game,
        request: &Request,
        analyst: &mut Analyst<'_>,
    ) -> Result<(), Halt> {
        if game.position.goal.is_none() {
            self.goals = analyst.goals(&game.position, &game.numbers)?;
            for same in self.goals.chunk_by(|a, b| a.value == b.value) {
                let position = Position { goal: Some(same[0].value), ..game.position.clone() };
                self.losing_goals.extend(analyst.can_go_out(&position)?.then_some(same[0].value));
            }
        } else if game.end.is_none() {
            let analysis = self.analysis.insert(Analysis::default());
            analysis.fill(&game.position, request.all, analyst)?;
            if !game.allows_going_out() {
                (analysis.going_out, analysis.ways) = (Some(Vec::new()), Vec::new());
            }
            let area = game.allows_bonus().then_some(analyst.rules.bonus);
            let bonuses = analysis.moves.iter().flatten().filter(|Move(_, to)| Some(*to) == area);
            self.bonuses = bonuses.map(|&Move(cube, _)| cube).collect();
        }
        if request.advise {
            let step = opponent::choose(game, analyst, request.parts.seed)?;
            self.advice = step.map(|step| step.to_string());
        }
        Ok(())
    }
}
