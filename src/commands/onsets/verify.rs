//! Judge a solution, and name the rule that it breaks.

use serde::{Deserialize, Serialize};

use super::{Card, Cube, Parts, Position, Rule, Solution};
use crate::{
    Budget, Error,
    input::{
        Advice,
        prose::{counted, listed},
    },
    onsets::{
        read,
        referee::{self, Claim, Foul},
    },
};

/// A position, and a solution for it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::verify::Request))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// One position, in JSON. It can be empty if `parts` has the cards.
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub input: String,
    /// What to change in the position.
    #[serde(flatten)]
    pub parts: Parts,
    /// The equation.
    #[cfg_attr(feature = "serve", schema(required = true))]
    pub equation: String,
    /// The restriction, if there is one.
    pub restriction: Option<String>,
    /// Whether it may take any number of cubes from Resources, and so only shows the position to be legal.
    pub witness: bool,
}

impl Request {
    /// A request with no restriction.
    pub fn new(input: impl Into<String>, equation: impl Into<String>) -> Self {
        Self { input: input.into(), equation: equation.into(), ..Self::default() }
    }
}

/// The judgement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::verify::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// Whether the solution keeps every rule.
    pub correct: bool,
    /// Why it is correct, or how it breaks a rule.
    pub reason: String,
    /// The rule that it breaks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Rule>,
    /// The formulas as they were read, and the cards that they name.
    #[serde(flatten)]
    pub solution: Solution,
    /// The cards that the restriction discards.
    pub discarded: Vec<Card>,
    /// The cubes that a correct solution takes from Resources.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken: Option<Vec<Cube>>,
    /// The position as it was read.
    #[serde(flatten)]
    pub position: Position,
    /// How doubtful text was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

/// Judges the solution. That takes no search.
///
/// # Errors
///
/// If the position or a formula cannot be read, or there is more than one position.
pub fn run(request: &Request, _: &Budget) -> Result<Answer, Error> {
    let entry = super::single(&request.input, &request.parts)?.with_goal()?;
    let solution = read::solution(request.restriction.as_deref(), &request.equation)?;
    let claim = if request.witness { Claim::Legal } else { Claim::GoingOut };
    let named = entry.position.among(solution.named());
    let (reason, rule, taken) =
        match referee::judge(entry.rules(), &entry.position, &solution, claim) {
            Err(Foul { rule, reason }) => (reason, Some(rule), None),
            Ok(taken) => {
                let cubes = listed(taken.iter().map(|cube| format!("`{cube}`")));
                let cubes = if taken.is_empty() { "nothing" } else { &cubes };
                let count = counted(named.len(), "card");
                (format!("it names {count}, and takes {cubes} from Resources"), None, Some(taken))
            }
        };
    Ok(Answer {
        correct: rule.is_none(),
        reason,
        rule,
        solution: Solution::new(&solution, named),
        discarded: entry.position.among(!solution.kept()),
        taken,
        position: entry.position,
        notes: entry.notes,
    })
}
