//! The clue game. [`run`] keeps nothing between requests. A program that shows the game in its own way can
//! keep a [`Game`], as `examples/clue_game.rs` does.

use serde::{Deserialize, Serialize};

use crate::{
    Budget, Diagnostic, Error, Rule,
    clues::BUILT_IN,
    commands::order::Order,
    input::{
        Advice, is_just_name,
        prose::{listed, quoted},
    },
};

pub use crate::clues::{Clue, Game, Hint, Move, Objection, Rejection};

/// A game so far.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = play::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The puzzle, or the name of one that is built in.
    pub input: String,
    /// What the player has said: moves such as `1 3 modus ponens`, and `hint` or `undo`. A move that is
    /// turned down changes nothing.
    #[serde(default)]
    pub moves: Vec<String>,
    /// Whether a move may leave out its rule.
    #[serde(default)]
    pub no_rules: bool,
    /// Seconds for it all.
    pub timeout: Option<f64>,
}

impl Request {
    /// A game in which nobody has moved.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }

    #[cfg(feature = "serve")]
    pub(crate) fn asks_for_hints(&self) -> bool {
        self.moves.iter().any(|line| Order::of(line) == Some(Order::Hint))
    }
}

/// What a player's line led to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = play::Event))]
#[non_exhaustive]
pub struct Event {
    /// The new clue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<Clue>,
    /// Why the move was not made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected: Option<Rejection>,
    /// The hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<Hint>,
    /// The clue that was taken back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undone: Option<Clue>,
}

/// A rule that a puzzle's menu offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = play::Offer))]
#[non_exhaustive]
pub struct Offer {
    /// The rule.
    pub name: Rule,
    /// What it does, in words.
    pub meaning: &'static str,
}

/// The game after the player's last line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = play::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// What that line led to.
    #[serde(flatten)]
    pub event: Event,
    /// Whether the answer is among the clues.
    pub won: bool,
    /// The answer, once it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The moves that have been made and not undone.
    pub moves: usize,
    /// The fewest moves that win.
    pub fewest: usize,
    /// Every clue, used or not.
    pub clues: Vec<Clue>,
    /// The puzzle's title.
    pub title: Option<String>,
    /// Its story, which may be empty.
    pub story: String,
    /// What the player is to find or to show.
    pub question: String,
    /// The answers to choose among, if there are any.
    pub choices: Vec<String>,
    /// The rules, in the order of their numbers.
    pub rules: Vec<Offer>,
    /// The other laws, which have no numbers.
    pub other_rules: Vec<Offer>,
    /// How doubtful parts of the puzzle's text were read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Advice>,
}

impl Game {
    /// The rules to offer, in the order of their numbers. Any law may be named too.
    #[must_use]
    pub fn rules(&self) -> Vec<Offer> {
        self.menu().into_iter().map(|(name, meaning)| Offer { name, meaning }).collect()
    }

    /// Does what a player's line says.
    pub(crate) fn respond(&mut self, line: &str, needs_rule: bool) -> Event {
        let mut event = Event::default();
        if Order::of(line) == Some(Order::Hint) {
            event.hint = self.hint();
        } else if Order::of(line) == Some(Order::Undo) {
            event.undone = self.undo();
        } else {
            match self.read_move(line, needs_rule).and_then(|turn| self.play(&turn)) {
                Ok(clue) => event.clue = Some(clue),
                Err(rejection) => event.rejected = Some(rejection),
            }
        }
        event
    }

    pub(crate) fn state(&self, event: Event) -> Answer {
        Answer {
            event,
            won: self.is_won(),
            answer: self.answer(),
            moves: self.moves(),
            fewest: self.fewest(),
            clues: self.clues(),
            title: self.title().map(String::from),
            story: self.story().into(),
            question: self.question(),
            choices: self.choices(),
            rules: self.rules(),
            other_rules: self
                .other_rules()
                .into_iter()
                .map(|(name, meaning)| Offer { name, meaning })
                .collect(),
            notes: self.notes().to_vec(),
        }
    }
}

/// The text of the built-in puzzle with this name.
#[must_use]
pub fn built_in(name: &str) -> Option<&'static str> {
    BUILT_IN.iter().find(|puzzle| is_just_name(puzzle.0, name)).map(|puzzle| puzzle.1)
}

/// The text of a puzzle, given that or its name.
pub(crate) fn puzzle(input: &str) -> Result<&str, Diagnostic> {
    let is_name = !input.is_empty() && input.chars().all(char::is_alphabetic);
    built_in(input).or((!is_name).then_some(input)).ok_or_else(|| {
        let names = listed(BUILT_IN.iter().map(|puzzle| puzzle.0));
        Diagnostic::new(format!("there is no puzzle called {}", quoted(input)))
            .hint(format!("the built-in puzzles are {names}"))
    })
}

/// Starts the puzzle, and goes through the player's lines.
///
/// # Errors
///
/// If the puzzle cannot be read or cannot be won, or time runs out.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    let budget = budget.within_seconds(request.timeout);
    let (mut game, mut event) = (Game::new(puzzle(&request.input)?, &budget)?, Event::default());
    for line in &request.moves {
        event = game.respond(line, !request.no_rules);
        // After a move that failed for want of time, the clues' numbers would be wrong.
        budget.check().map_err(Error::Stopped)?;
    }
    Ok(game.state(event))
}

/// A built-in puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = play::Listed))]
#[non_exhaustive]
pub struct Listed {
    /// What to ask for it by.
    pub name: &'static str,
    /// Its title.
    pub title: String,
    /// What the player is to find.
    pub question: String,
    /// The fewest moves that win.
    pub fewest: usize,
}

/// The built-in puzzles, from the easiest.
pub fn list(budget: &Budget) -> impl Iterator<Item = Result<Listed, Error>> + '_ {
    BUILT_IN.iter().map(|&(name, text)| {
        let game = Game::new(text, budget)?;
        Ok(Listed {
            name,
            title: game.title().unwrap_or(name).into(),
            question: game.question(),
            fewest: game.fewest(),
        })
    })
}
