//! `tollens game play`

use std::io::{self, Write};

use clap::Args;

use super::{choices, setup::Setup};
use crate::{
    Error,
    cli::{
        console::{Console, Status},
        dialogue::Dialogue,
        layout,
        players::{Computer, Players, Typed},
    },
    commands::game::{Solved, play::Answer},
    game::{Value, best},
    input::prose::listed,
};

const HELP: &str = "\
  moves      list every move
  values     what each move is worth
  hint       the best move
  undo       take back your last move
  show, help, quit";

/// Play a game against the computer, which makes no mistakes
#[derive(Args)]
#[command(after_help = "\
Type `help` for what can be typed besides moves.

Examples:
  tollens game play tictactoe
  tollens game play nim piles=1,3,5,7 --computer first
  tollens game play hexapawn --computer both")]
pub(in crate::cli) struct Arguments {
    /// Which player the computer is, counted from the game's start
    #[arg(long, value_name = "PLAYER", default_value = "second")]
    computer: Computer,
    #[command(flatten)]
    setup: Setup,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(solved) = self.setup.solve(&[], console)? else { return Ok(()) };
        if solved.reason().is_some() {
            return console.answers([solved.answer(false)]);
        }
        let mut game =
            Match { solved, players: Players::new(self.computer, Dialogue::new(), HELP) };
        game.play(console)?.or_else(|error| console.error(&error))
    }
}

struct Match {
    solved: Solved,
    players: Players,
}

impl Match {
    fn play(&mut self, console: &mut Console) -> io::Result<Result<(), Error>> {
        loop {
            let state = match self.solved.state() {
                Ok(state) => state,
                Err(error) => return Ok(Err(error)),
            };
            let is_endless = state.repeated && self.players.computer == Computer::Both;
            let is_computers = self.players.computer.is(state.player);
            if console.json {
                console.write_json(&state)?;
            } else if !is_computers
                || state.best.is_none()
                || self.players.computer == Computer::Both
            {
                writeln!(
                    console.page(),
                    "\n{}\n",
                    layout::indented(state.board.as_deref().unwrap_or_default())
                )?;
            }
            let Some(best) = state.best.as_ref().filter(|_| !is_endless) else {
                return tell(console, &self.ending(&state)).map(Ok);
            };
            if is_computers {
                tell(
                    console,
                    &format!("{} played `{best}`.", self.players.computer.name(state.player)),
                )?;
                if let Err(error) = self.solved.play(best) {
                    return Ok(Err(error));
                }
            } else if !self.turn(&state, console)? {
                console.record(Status::No);
                return Ok(Ok(()));
            }
        }
    }

    /// Does what a person types, until that changes the board. Returns whether they go on playing.
    fn turn(&mut self, state: &Answer, console: &mut Console) -> io::Result<bool> {
        if state.repeated {
            tell(console, "This position has come before, and best play from it never ends.")?;
        }
        if !self.players.have_moved() {
            let first = state.moves.first().map_or("", |choice| &choice.name);
            tell(console, &format!("Type a move, such as `{first}`, or `help`."))?;
        }
        // A script can give its moves any names.
        let is_move = |typed: &str| {
            state.moves.iter().any(|choice| {
                choice.name == typed
                    || (typed.len() == 1 && choice.name.eq_ignore_ascii_case(typed))
            })
        };
        while let Some(typed) = self.players.ask(state.player, is_move, console)? {
            let is_word = |typed: &str, word| !is_move(typed) && typed.eq_ignore_ascii_case(word);
            match typed {
                Typed::Show => return Ok(true),
                Typed::Other(typed) if is_word(&typed, "moves") => {
                    let names: Vec<&str> = state.moves.iter().map(|choice| &*choice.name).collect();
                    tell(console, &layout::wrapped(&names.join(", "), "  "))?;
                }
                Typed::Other(typed) if is_word(&typed, "values") => {
                    if !console.json {
                        choices::show(&mut console.page(), &state.moves)?;
                    }
                }
                Typed::Hint => {
                    let best: Vec<_> = best(&state.moves, |choice| choice.score).collect();
                    let score = best.first().map(|choice| choice.score);
                    let names = listed(best.iter().map(|choice| format!("`{}`", choice.name)));
                    tell(console, &format!("Best ({}): {names}.", listed(score)))?;
                }
                Typed::Undo(before) => {
                    (before..state.played.len()).for_each(|_| _ = self.solved.undo());
                    return Ok(true);
                }
                Typed::Other(typed) => match self.solved.play(&typed) {
                    Ok(()) => {
                        self.players.moved_after(state.played.len());
                        return Ok(true);
                    }
                    // If it is the script that failed, that ends the game.
                    Err(Error::Input(error)) if error.place().is_none() => {
                        self.players.dialogue.refuse(error, console)?
                    }
                    Err(_) => return Ok(true),
                },
            }
        }
        Ok(false)
    }

    fn ending(&self, state: &Answer) -> String {
        match state.value {
            Some(Value::Win) => format!("{} won.", self.players.computer.name(state.player)),
            Some(Value::Lose) => format!("{} won.", self.players.computer.name(3 - state.player)),
            Some(Value::Tie) => "The game is a tie.".into(),
            _ => "The game is a draw: this position has come before.".into(),
        }
    }
}

/// Prints a line for a person, which JSON has no need of.
fn tell(console: &mut Console, text: &str) -> io::Result<()> {
    if console.json { Ok(()) } else { writeln!(console.page(), "{text}") }
}
