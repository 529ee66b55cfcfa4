//! `tollens game`

mod choices;
mod list;
mod play;
mod setup;
mod solve;
mod workplace;

use std::io;

use clap::Subcommand;

use super::console::Console;
use crate::{commands, game::builtin};

/// Solve and play two-player games, such as Nim and Connect 4
#[derive(Subcommand)]
#[command(defer = true)]
#[command(after_help = "\
Examples:
  tollens game list
  tollens game solve nim piles=3,4,5
  tollens game play tictactoe")]
pub(super) enum Command {
    /// List the built-in games, with their rules and parameters
    #[command(after_help = "\
Examples:
  tollens game list")]
    List {
        /// Just this game
        game: Option<String>,
    },
    Solve(solve::Arguments),
    Play(play::Arguments),
}

impl Command {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self {
            Self::List { game } => match game.as_deref().map(builtin::find).transpose() {
                Err(error) => console.error(&error.into()),
                Ok(only) => {
                    let games = commands::game::list::run();
                    console.answers(
                        games.filter(|game| only.is_none_or(|only| only.name == game.name)).map(Ok),
                    )
                }
            },
            Self::Solve(arguments) => arguments.run(console),
            Self::Play(arguments) => arguments.run(console),
        }
    }
}
