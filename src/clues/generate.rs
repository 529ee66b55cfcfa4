//! New puzzles. A proof is grown backwards from the answer, and red herrings are added that are true
//! in the same world.

use super::{
    puzzle::Puzzle,
    themes::{CHOSEN_FROM, THEMES, Theme},
    world::World,
};
use crate::{
    Budget, Diagnostic, Error, Reason,
    dice::Dice,
    document::written,
    error::Halt,
    formula::{Argument, Formula, Vocabulary},
    input::{
        is_same_name,
        limits::PUZZLE_STEPS,
        prose::{listed, quoted},
    },
    proof::{Toolkit, Unproved, find},
};

pub(crate) struct Generated {
    pub text: String,
    pub theme: &'static str,
    pub answer: String,
}

/// The theme of this name, or else one by chance.
pub(super) fn theme(name: Option<&str>, dice: &mut Dice) -> Result<&'static Theme, Diagnostic> {
    let chance = &THEMES[dice.below(CHOSEN_FROM)];
    let Some(name) = name else { return Ok(chance) };
    THEMES.iter().find(|theme| is_same_name(theme.name, name)).ok_or_else(|| {
        Diagnostic::new(format!("there is no theme {}", quoted(name)))
            .hint(format!("the themes are {}", listed(THEMES.iter().map(|theme| theme.name))))
    })
}

pub(super) fn check_steps(steps: usize) -> Result<(), Diagnostic> {
    let error = || {
        Diagnostic::new(format!(
            "a puzzle takes at least one step, and the limit is {PUZZLE_STEPS}"
        ))
        .hint("the built-in ones take 2 to 15")
    };
    if (1..=PUZZLE_STEPS).contains(&steps) { Ok(()) } else { Err(error()) }
}

/// A consistent puzzle with one answer, whose shortest proof has exactly so many steps.
pub(crate) fn puzzle(
    seed: u64,
    steps: usize,
    theme_name: Option<&str>,
    in_words: bool,
    budget: &Budget,
) -> Result<Result<Generated, Reason>, Error> {
    check_steps(steps)?;
    let mut dice = Dice::new(seed, 0);
    let theme = theme(theme_name, &mut dice)?;
    let mut world = World::new(theme, &mut dice);
    let mut places = theme.answers;
    world.dice.shuffle(&mut places);
    let answers: Vec<Formula> = (0..3 + usize::from(steps > 4))
        .map(|index| world.atom(theme.answer.replace('_', places[index])))
        .collect();
    world.derive(answers[0].clone(), steps);
    for decoy in &answers[1..] {
        world.mislead(decoy.clone());
    }
    for _ in 0..steps / 5 {
        world.distract();
    }
    let mut choices = answers.clone();
    world.dice.shuffle(&mut choices);
    let argument = world.finish(&answers[0]);

    let vocabulary = &argument.vocabulary;
    let choices: Vec<String> = choices.iter().map(|choice| vocabulary.ascii(choice)).collect();
    let opening = format!(
        "{}:\nStory: {}\nQuestion: {}\nAnswers: {}\n",
        theme.title,
        theme.story,
        theme.question,
        choices.join(", ")
    );
    let text = format!("{opening}\n{}\n{}", written_key(vocabulary), written(&argument, in_words));
    // The promises hold by construction, and are checked on the text as it will be read.
    let mut read = match Puzzle::read(&text, budget)
        .map_err(|_| Error::Internal("a generated puzzle cannot be played"))?
    {
        Ok(read) => read,
        Err(reason) => return Ok(Err(reason)),
    };
    let needed: Vec<usize> = (0..read.argument.premises.len()).collect();
    let proof = match find::proof(&mut read.argument, &needed, Toolkit::usual(), budget) {
        Err(Unproved::Halted(Halt::Unknown(reason))) => return Ok(Err(reason)),
        proof => proof.unwrap_or_default(),
    };
    if read.fewest != steps || proof.iter().filter(|line| !line.is_premise()).count() != steps {
        return Err(Error::Internal("a generated puzzle takes another number of steps"));
    }
    let answer = argument.conclusion.iter().map(|answer| vocabulary.in_words(answer)).collect();
    Ok(Ok(Generated { text, theme: theme.name, answer }))
}

pub(super) fn written_key(vocabulary: &Vocabulary) -> String {
    written::key(&vocabulary.key).map(|line| line + "\n").collect()
}

/// The premises and the conclusion, one to a line.
pub(super) fn written(argument: &Argument, in_words: bool) -> String {
    let Argument { vocabulary, premises, conclusion, .. } = argument;
    let lines: Vec<String> = if in_words {
        let conclusion =
            conclusion.iter().map(|own| format!("Therefore, {}.", vocabulary.as_clause(own)));
        premises.iter().map(|premise| vocabulary.in_words(premise)).chain(conclusion).collect()
    } else {
        let ascii = |formula| vocabulary.ascii(formula);
        written::formulas(premises.iter().map(ascii), conclusion.as_ref().map(ascii)).collect()
    };
    lines.into_iter().map(|line| line + "\n").collect()
}
