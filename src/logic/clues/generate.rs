//! New puzzles. A proof is grown backwards from the answer, and red herrings are added that are true
//! in the same world.

use super::{
    puzzle::Puzzle,
    themes::{CHOSEN_FROM, THEMES, Theme},
};
use crate::{
    Budget, Diagnostic, Error, Reason, Rule, Rules,
    dice::Dice,
    error::Halt,
    input::{
        limits::PUZZLE_STEPS,
        prose::{listed, quoted},
    },
    logic::{
        Argument, Atom, Connective, Formula, Vocabulary,
        proof::{Unproved, search},
    },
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
    THEMES.iter().find(|theme| theme.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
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
    (1..=PUZZLE_STEPS).contains(&steps).then_some(()).ok_or_else(error)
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
    (0..steps / 5).for_each(|_| world.distract());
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
    let read = match Puzzle::read(&text, budget)
        .map_err(|_| Error::Internal("a generated puzzle cannot be played"))?
    {
        Ok(read) => read,
        Err(reason) => return Ok(Err(reason)),
    };
    let needed: Vec<usize> = (0..read.argument.premises.len()).collect();
    let proof = match search::prove(&read.argument, &needed, Rules::ALL, budget) {
        Err(Unproved::Halted(Halt::Unknown(reason))) => return Ok(Err(reason)),
        proof => proof.unwrap_or_default(),
    };
    if read.fewest != steps
        || proof.iter().filter(|line| line.rule != Ok(Rule::Premise)).count() != steps
    {
        return Err(Error::Internal("a generated puzzle takes another number of steps"));
    }
    let answer = argument.conclusion.iter().map(|answer| vocabulary.in_words(answer)).collect();
    Ok(Ok(Generated { text, theme: theme.name, answer }))
}

pub(super) fn written_key(vocabulary: &Vocabulary) -> String {
    vocabulary.key.iter().map(|(name, sentence)| format!("{name}: {sentence}\n")).collect()
}

/// The premises and the conclusion, one to a line.
pub(super) fn written(argument: &Argument, in_words: bool) -> String {
    let vocabulary = &argument.vocabulary;
    let premise =
        |premise| if in_words { vocabulary.in_words(premise) } else { vocabulary.ascii(premise) };
    let conclusion = |conclusion| {
        if in_words {
            format!("Therefore, {}.", vocabulary.as_clause(conclusion))
        } else {
            format!("therefore {}", vocabulary.ascii(conclusion))
        }
    };
    argument
        .premises
        .iter()
        .map(premise)
        .chain(argument.conclusion.iter().map(conclusion))
        .map(|line| line + "\n")
        .collect()
}

/// Clues that are true where the answer is and the other answers are not. Every step takes new atoms, so
/// there is no short cut.
pub(super) struct World<'a> {
    pub dice: &'a mut Dice,
    unused: Vec<String>,
    /// By atom.
    sentences: Vec<String>,
    pub clues: Vec<Formula>,
    /// The literals that the proof passes through.
    known: Vec<Formula>,
}

impl<'a> World<'a> {
    pub fn new(theme: &Theme, dice: &'a mut Dice) -> Self {
        let mut deeds: Vec<String> = theme
            .subjects
            .iter()
            .flat_map(|subject| theme.deeds.map(|deed| format!("{subject} {deed}")))
            .collect();
        dice.shuffle(&mut deeds);
        // The last are taken first, and among those there are as many facts as deeds.
        let mut first = deeds.split_off(deeds.len() - theme.facts.len());
        first.extend(theme.facts.map(String::from));
        dice.shuffle(&mut first);
        Self {
            dice,
            unused: [deeds, first].concat(),
            sentences: Vec::new(),
            clues: Vec::new(),
            known: Vec::new(),
        }
    }

    fn atom(&mut self, sentence: String) -> Formula {
        self.sentences.push(sentence);
        Formula::Atom(Atom(self.sentences.len() as u32 - 1))
    }

    fn fresh(&mut self) -> Formula {
        let sentence = self.unused.pop().unwrap_or_default();
        self.atom(sentence)
    }

    /// A new atom or its negation.
    pub fn literal(&mut self) -> Formula {
        if self.dice.below(3) == 0 { self.fresh().negated() } else { self.fresh() }
    }

    fn either_way(&mut self, connective: Connective, a: Formula, b: Formula) -> Formula {
        if self.dice.below(2) == 0 {
            Formula::binary(connective, a, b)
        } else {
            Formula::binary(connective, b, a)
        }
    }

    fn say_if(&mut self, antecedent: Formula, consequent: Formula) {
        self.clues.push(Formula::binary(Connective::Implies, antecedent, consequent));
    }

    /// Adds clues from which the goal follows in so many steps, with no double negation on the way.
    pub fn derive(&mut self, goal: Formula, steps: usize) {
        let is_literal = !matches!(goal, Formula::Compound(..));
        self.known.extend(is_literal.then(|| goal.clone()));
        let Some(left) = steps.checked_sub(1) else { return self.clues.push(goal) };
        let is_first = self.clues.is_empty();
        match (self.dice.below(12), &goal) {
            (0..=5, Formula::Not(atom)) => {
                let denied = self.fresh();
                self.say_if((**atom).clone(), denied.clone());
                self.derive(denied.negated(), left);
            }
            (0..=3 | 6, _) if is_literal => {
                let other = self.fresh();
                let clue = self.either_way(Connective::Or, goal, other.clone());
                self.clues.push(clue);
                self.derive(other.negated(), left);
            }
            (7, _) if is_literal && !(is_first && left == 0) => {
                let other = self.literal();
                let both = self.either_way(Connective::And, goal, other);
                self.derive(both, left);
            }
            (8, _) if is_literal && left >= 2 => {
                let (first, second, share) =
                    (self.literal(), self.literal(), self.dice.below(left - 1));
                self.say_if(Formula::binary(Connective::And, first.clone(), second.clone()), goal);
                self.derive(first, share + 1);
                self.derive(second, left - 2 - share);
            }
            (9, _) if is_literal && left >= 1 => {
                let (reason, other) = (self.literal(), self.literal());
                let either = self.either_way(Connective::Or, reason.clone(), other);
                self.say_if(either, goal);
                self.derive(reason, left - 1);
            }
            (10, _) if is_literal && steps > 1 => {
                let cases = [self.fresh(), self.fresh()];
                cases.iter().for_each(|case| self.say_if(case.clone(), goal.clone()));
                self.derive(Formula::Compound(Connective::Or, cases.into()), left);
            }
            _ => {
                let reason = self.literal();
                self.say_if(reason.clone(), goal);
                self.derive(reason, left);
            }
        }
    }

    fn some_known(&mut self) -> Formula {
        // The first is the answer itself.
        self.known[1 + self.dice.below(self.known.len() - 1)].clone()
    }

    /// Adds a clue that invites a fallacy in favour of something false.
    fn mislead(&mut self, decoy: Formula) {
        match self.dice.below(3) {
            0 if self.known.len() > 1 => {
                let known = self.some_known();
                self.say_if(decoy, known);
            }
            1 if self.known.len() > 1 => {
                let known = self.some_known();
                self.say_if(known.opposite(), decoy);
            }
            _ => {
                let unknown = self.literal();
                self.say_if(unknown, decoy);
            }
        }
    }

    /// Adds a clue that leads nowhere.
    fn distract(&mut self) {
        let (known, other) = (self.some_known(), self.literal());
        if self.dice.below(2) == 0 { self.say_if(known, other) } else { self.say_if(other, known) }
    }

    /// The shuffled clues as an argument. The letters go by the order in which
    /// the clues use them, so that they give nothing away.
    pub fn finish(mut self, conclusion: &Formula) -> Argument {
        self.dice.shuffle(&mut self.clues);
        let mut order = indexmap::IndexSet::new();
        for formula in self.clues.iter().chain([conclusion]) {
            formula.walk(&mut |part| {
                order.extend(if let Formula::Atom(atom) = part { Some(atom.index()) } else { None })
            });
        }
        // `P2` and `H2` would be taken for the labels of premises.
        let plain = "ABCDEFGHJKLMNOPQRSTUWXYZ".chars().map(String::from);
        let names: Vec<String> = plain
            .chain((2..5).flat_map(|round| {
                "ABCDEFGJKLMNQRSTUWXYZ".chars().map(move |letter| format!("{letter}{round}"))
            }))
            .collect();
        let name = |place: usize| names[place].clone();
        let mut vocabulary = Vocabulary::default();
        for atom in 0..self.sentences.len() {
            vocabulary.intern(&name(order.insert_full(atom).0));
        }
        vocabulary.key = order
            .iter()
            .enumerate()
            .map(|(place, &atom)| (name(place), self.sentences[atom].clone()))
            .collect();
        Argument {
            vocabulary,
            premises: self.clues,
            conclusion: Some(conclusion.clone()),
            ..Argument::default()
        }
    }
}
