//! Deal the cards, roll the cubes, and list the legal goals.

use serde::{Deserialize, Serialize};

use super::{Goal, Position};
use crate::{
    Budget, Diagnostic, Error, Reason,
    error::Halt,
    input::{clean, prose::counted},
    onsets::{
        Rules,
        deal::{Deal, Shake},
        read,
    },
};

/// What to deal and roll. A request gives the same game in every release.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::deal::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// A number of cards from 6 to 15, or the cards themselves, such as `BR G BRO`. The default is 10.
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub cards: String,
    /// The number of operator cubes: 3, the default, or 4.
    pub operators: usize,
    /// The number of relational cubes, from 0 to 3. The default is 2.
    pub relations: usize,
    /// Whether number cubes can only be added.
    pub simple: bool,
    /// A goal to shake for until the cubes allow it.
    pub goal: Option<usize>,
    /// The seed for the random choices. The service draws one if there is none.
    #[cfg_attr(feature = "serve", schema(value_type = Option<u64>, default = json!(null)))]
    pub seed: u64,
    /// Seconds for the search.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request for the usual game.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

impl Default for Request {
    fn default() -> Self {
        let (cards, operators, relations) = ("10".into(), 3, 2);
        Self { cards, operators, relations, simple: false, goal: None, seed: 0, timeout: None }
    }
}

/// A new game. Its JSON is a position that the other commands read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::deal::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// The opening position, unless the search ended early.
    #[serde(flatten)]
    pub position: Option<Position>,
    /// The faces of the number cubes.
    pub numbers: Vec<usize>,
    /// Each grouping of them that is a legal goal.
    pub goals: Vec<Goal>,
    /// Whether they can only be added.
    pub simple: bool,
    /// The seed.
    pub seed: u64,
    /// Why the search ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// Deals and rolls, and shakes again for as long as no goal is legal.
///
/// # Errors
///
/// If the game has no such numbers of cards or cubes, or no shake allows the goal.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    let Request { operators, relations, simple, goal, seed, .. } = *request;
    let rules = Rules::of(simple);
    let shake = Shake { operators, relations }.check(rules)?;
    let cards = read::cards(&clean(&request.cards), rules)?.deal(seed);
    let impossible = || {
        let (goal, count) = (goal.unwrap_or_default(), cards.len());
        Diagnostic::new(format!(
            "no shake makes {goal} a legal goal for {}",
            counted(count, "card")
        ))
        .hint(format!("a goal is at least 1, and at most {count}"))
    };
    if goal.is_some_and(|goal| goal == 0 || goal > cards.len()) {
        return Err(impossible().into());
    }
    let budget = budget.within_seconds(request.timeout);
    let answer = Answer { simple, seed, ..Answer::default() };
    Ok(match Halt::settle(shake.roll(rules, &cards, goal, seed, &budget))? {
        Ok(deal) => {
            let Deal { position, numbers, goals } = deal.ok_or_else(impossible)?;
            Answer { position: Some(position), numbers, goals, ..answer }
        }
        Err(reason) => Answer { reason: Some(reason), ..answer },
    })
}
