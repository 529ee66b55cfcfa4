//! Judging a solution, rule by rule, as a player would.

use serde::Serialize;

use super::{Cube, Position, Rules, Solution, bag::Bag};
use crate::input::prose::{counted, listed};

/// A rule that a solution can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::Rule))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    /// No Forbidden cube may be used.
    Forbidden,
    /// A formula can only hold cubes that were rolled, each once.
    Available,
    /// Every Required cube must be used.
    Required,
    /// Only one cube may be taken from Resources.
    Resources,
    /// The solution must name as many cards as the goal.
    Goal,
}

/// What a solution is meant to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Claim {
    /// End the game, with at most one cube from Resources.
    GoingOut,
    /// Show that the position is legal, with any of Resources.
    Legal,
}

pub(crate) struct Foul {
    pub rule: Rule,
    pub reason: String,
}

/// The cubes that the solution must take from Resources, or the first rule that it breaks.
pub(crate) fn judge(
    rules: &Rules,
    position: &Position,
    solution: &Solution,
    claim: Claim,
) -> Result<Vec<Cube>, Foul> {
    let question = rules.legality(position);
    let restriction = solution.restriction.as_ref();
    let restriction = restriction.map(|formula| ("restriction", formula, question.restriction));
    let formulas =
        || restriction.into_iter().chain([("equation", &solution.equation, question.equation)]);
    for (name, formula, _) in formulas() {
        check_supply(position, name, formula.cubes())?;
    }
    if question.must_restrict && restriction.is_none() {
        let relation = some(position.required.only(Cube::is_relation));
        return foul(
            Rule::Required,
            format!("Required has {relation}, so there must be a restriction"),
        );
    }
    for (name, formula, bounds) in formulas() {
        let (cubes, missing) = (formula.cubes(), bounds.least - formula.cubes());
        if !missing.is_empty() {
            let (missing, all) = (some(missing), spelled(bounds.least));
            let reason = format!("the {name} leaves out {missing} of the Required cubes ({all})");
            return foul(Rule::Required, reason);
        }
        if cubes.len() < bounds.shortest {
            let least = counted(bounds.shortest, "cube");
            return foul(Rule::Required, format!("the {name} must have at least {least}"));
        }
    }
    let taken = position.needed_from_resources(solution.cubes());
    if claim == Claim::GoingOut && taken.len() > 1 {
        let (count, cubes) = (taken.len(), some(taken));
        let reason =
            format!("it takes {count} cubes from Resources, {cubes}, and only one is allowed");
        return foul(Rule::Resources, reason);
    }
    let named = position.among(solution.named());
    if named.len() != question.goal {
        let which = if named.is_empty() { String::new() } else { format!(" ({})", listed(&named)) };
        let (count, goal) = (counted(named.len(), "card"), question.goal);
        return foul(Rule::Goal, format!("it names {count}{which}, and the goal is {goal}"));
    }
    Ok(taken.cubes().collect())
}

fn check_supply(position: &Position, name: &str, cubes: Bag) -> Result<(), Foul> {
    let usable = position.required + position.permitted + position.resources;
    let Some(cube) = (cubes - usable).faces().next() else { return Ok(()) };
    let (count, there, forbidden) = (cubes[cube], usable[cube], position.forbidden[cube]);
    let uses = format!("the {name} uses `{cube}`{}", times(count));
    match (there, forbidden) {
        (0, 0) => foul(Rule::Available, format!("{uses}, and no such cube was rolled")),
        (0, _) => foul(Rule::Forbidden, format!("{uses}, which is Forbidden")),
        (1, 0) => foul(Rule::Available, format!("{uses}, and there is only one such cube")),
        (_, 0) => foul(Rule::Available, format!("{uses}, and there are only {there} such cubes")),
        (1, _) => foul(Rule::Forbidden, format!("{uses}, and only one such cube is not Forbidden")),
        _ => {
            foul(Rule::Forbidden, format!("{uses}, and only {there} such cubes are not Forbidden"))
        }
    }
}

fn foul<T>(rule: Rule, reason: String) -> Result<T, Foul> {
    Err(Foul { rule, reason })
}

fn times(count: u8) -> String {
    match count {
        1 => String::new(),
        2 => " twice".into(),
        _ => format!(" {count} times"),
    }
}

fn some(cubes: Bag) -> String {
    listed(cubes.cubes().map(|cube| format!("`{cube}`")))
}

fn spelled(cubes: Bag) -> String {
    cubes.cubes().map(|cube| cube.to_string()).collect::<Vec<_>>().join(" ")
}
