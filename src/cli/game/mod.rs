//! `tollens game`

mod choices;
mod list;
mod play;
mod setup;
mod solve;

use std::io;

use clap::Subcommand;

use super::console::Console;

/// Solve and play two-player games, such as Nim and Connect 4
#[derive(Subcommand)]
pub(super) enum Command {
    /// List the built-in games, with their rules and parameters
    #[command(after_help = "\
Examples:
  tollens game list")]
    List,
    Solve(solve::Arguments),
    Play(play::Arguments),
}

impl Command {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self {
            Self::List => console.answers(crate::commands::game::list::run().map(Ok)),
            Self::Solve(arguments) => arguments.run(console),
            Self::Play(arguments) => arguments.run(console),
        }
    }
}
