//! The two players of a game at the terminal: who they are, and the words that every such game takes.

use std::io;

use clap::ValueEnum;

use super::{console::Console, dialogue::Dialogue};
use crate::{Diagnostic, commands::order::Order};

/// Which of two players the computer is.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Computer {
    First,
    Second,
    Both,
    None,
}

impl Computer {
    /// Whether it is player 1 or 2.
    pub fn is(self, player: usize) -> bool {
        matches!((self, player), (Self::Both, _) | (Self::First, 1) | (Self::Second, 2))
    }

    /// What to call player 1 or 2.
    pub fn name(self, player: usize) -> String {
        match self {
            Self::Both | Self::None => format!("Player {player}"),
            _ if self.is(player) => "The computer".into(),
            _ => "You".into(),
        }
    }
}

pub(super) struct Players {
    pub computer: Computer,
    pub dialogue: Dialogue,
    /// What `help` prints.
    help: &'static str,
    /// How many moves had been made before each of a person's.
    turns: Vec<usize>,
}

/// What a person asks of the game.
pub(super) enum Typed {
    Show,
    Hint,
    /// Keep only so many moves.
    Undo(usize),
    /// A move, or a word of this game's own.
    Other(String),
}

impl Players {
    pub fn new(computer: Computer, dialogue: Dialogue, help: &'static str) -> Self {
        Self { computer, dialogue, help, turns: Vec::new() }
    }

    pub fn have_moved(&self) -> bool {
        !self.turns.is_empty()
    }

    /// Notes a person's move, which came after so many of either player's.
    pub fn moved_after(&mut self, moves: usize) {
        self.turns.push(moves);
    }

    /// The next line that is for the game to answer, until the input ends. What `is_move` is never one of the words.
    pub fn ask(
        &mut self,
        player: usize,
        is_move: impl Fn(&str) -> bool,
        console: &mut Console,
    ) -> io::Result<Option<Typed>> {
        let prompt = format!("{}> ", self.computer.name(player));
        while let Some(line) = self.dialogue.ask(&prompt, console)? {
            let first = line.split_whitespace().next().unwrap_or_default().to_lowercase();
            let refusal = match Order::of(&line) {
                _ if is_move(&line) => return Ok(Some(Typed::Other(line))),
                _ if line.is_empty() => continue,
                Some(Order::Help) => {
                    console.say(&format!("  {}", self.help));
                    continue;
                }
                Some(Order::Show) => return Ok(Some(Typed::Show)),
                Some(Order::Hint) => return Ok(Some(Typed::Hint)),
                Some(Order::Undo) => match self.turns.pop() {
                    Some(before) => return Ok(Some(Typed::Undo(before))),
                    None => Diagnostic::new("there is no move to take back")
                        .hint("`help` lists what you can type"),
                },
                // A move may start with a letter that is short for an order.
                None if first == "quit" || (first.len() > 1 && Order::of(&first).is_some()) => {
                    stands_alone(&first)
                }
                None => return Ok(Some(Typed::Other(line))),
            };
            self.dialogue.refuse(refusal, console)?;
        }
        Ok(None)
    }
}

/// For a word that has more after it.
pub(super) fn stands_alone(word: &str) -> Diagnostic {
    Diagnostic::new(format!("nothing comes after `{word}`")).hint("type it alone")
}
