//! Exercises for a class: valid arguments, and invalid ones that differ from those by one slip.

use super::{
    generate::{self, written, written_key},
    world::World,
};
use crate::{
    Budget, Diagnostic, Error, Reason,
    dice::Dice,
    error::Halt,
    formula::{Argument, Connective, Formula},
    input::{limits::EXERCISES, prose::grouped},
};

pub(crate) struct Exercise {
    /// As the student gets it, with its title.
    pub text: String,
    /// The same in symbols, with a key if the student gets sentences.
    pub symbols: String,
    pub is_valid: bool,
}

/// Half of the arguments are valid, or one more. They rise to so many steps.
pub(crate) fn exercises(
    seed: u64,
    count: usize,
    steps: usize,
    theme: Option<&str>,
    in_words: bool,
    budget: &Budget,
) -> Result<Result<Vec<Exercise>, Reason>, Error> {
    generate::check_steps(steps)?;
    if !(1..=EXERCISES).contains(&count) {
        let error = Diagnostic::new(format!(
            "a worksheet has at least one exercise, and the limit is {}",
            grouped(EXERCISES)
        ));
        return Err(error.hint("make several, with different seeds").into());
    }
    let mut dice = Dice::new(seed, 1);
    let mut verdicts: Vec<bool> = (0..count).map(|index| index % 2 == 0).collect();
    dice.shuffle(&mut verdicts);
    let mut exercises: Vec<Exercise> = Vec::new();
    while let Some(&is_valid) = verdicts.get(exercises.len()) {
        let mut world = World::new(generate::theme(theme, &mut dice)?, &mut dice);
        let goal = world.literal();
        world.derive(goal.clone(), (steps * (exercises.len() + 1)).div_ceil(count));
        if !is_valid {
            let place = world.dice.below(world.clues.len());
            world.clues[place] = slip(&world.clues[place], world.dice.below(2) == 0);
        }
        let argument = world.finish(&goal);
        match Halt::settle(argument.refutation().solve(budget))? {
            Ok(counterexample) if counterexample.is_none() == is_valid => {
                exercises.push(exercise(&argument, exercises.len() + 1, is_valid, in_words))
            }
            Ok(_) => {}
            Err(reason) => return Ok(Err(reason)),
        }
    }
    Ok(Ok(exercises))
}

fn exercise(argument: &Argument, number: usize, is_valid: bool, in_words: bool) -> Exercise {
    let key = if in_words { written_key(&argument.vocabulary) } else { String::new() };
    Exercise {
        text: format!("Exercise {number}:\n{}", written(argument, in_words)),
        symbols: format!("Exercise {number}:\n{key}{}", written(argument, false)),
        is_valid,
    }
}

/// What a careless reader takes for the same: a converse or an inverse, "or" for "and", or the opposite.
fn slip(clue: &Formula, prefers_converse: bool) -> Formula {
    match clue {
        Formula::Compound(Connective::Implies, sides)
            if prefers_converse || sides.iter().any(|side| side.operands().len() > 1) =>
        {
            Formula::binary(Connective::Implies, sides[1].clone(), sides[0].clone())
        }
        Formula::Compound(Connective::Implies, sides) => {
            Formula::binary(Connective::Implies, sides[0].opposite(), sides[1].opposite())
        }
        Formula::Compound(Connective::And, parts) => {
            Formula::Compound(Connective::Or, parts.clone())
        }
        Formula::Compound(connective, parts) => {
            Formula::Compound(*connective, parts.iter().map(Formula::opposite).collect())
        }
        _ => clue.opposite(),
    }
}
