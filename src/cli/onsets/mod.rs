//! `tollens onsets`

mod analyze;
mod deal;
pub(super) mod mat;
mod menu;
mod parts;
mod play;
mod setup;
mod table;
mod verify;

use std::io;

use clap::Subcommand;

pub(super) use self::parts::PartFlags;
use super::console::Console;

/// Play and analyse On-Sets, the game of set theory
#[derive(Subcommand)]
#[command(defer = true)]
#[command(after_help = "\
Examples:
  tollens onsets play
  tollens onsets deal --goal 4 --json | tollens onsets analyze")]
pub(super) enum Command {
    Play(play::Arguments),
    Deal(deal::Arguments),
    Analyze(analyze::Arguments),
    Verify(verify::Arguments),
}

impl Command {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self {
            Self::Play(arguments) => arguments.run(console),
            Self::Deal(arguments) => arguments.run(console),
            Self::Analyze(arguments) => arguments.run(console),
            Self::Verify(arguments) => arguments.run(console),
        }
    }
}
