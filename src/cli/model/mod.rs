//! `tollens model`

mod backend;
mod install;
mod instances;
mod library;
mod minizinc;
mod output;
mod solve;

use std::io;

use clap::Subcommand;

pub(super) use self::{instances::Instances, minizinc::model_file};
use super::console::Console;

/// Solve constraint models in MiniZinc or FlatZinc, with encodings of your choice
#[derive(Subcommand)]
#[command(defer = true)]
#[command(after_help = "\
Examples:
  tollens model solve examples/models/coins.fzn
  tollens model count examples/models/coins.fzn --encoding log --pb adder")]
pub(super) enum Command {
    Solve(solve::Solve),
    Count(solve::Count),
    Install(install::Arguments),
    Flatzinc(backend::Arguments),
}

impl Command {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        match self {
            Self::Solve(arguments) => arguments.run(console),
            Self::Count(arguments) => arguments.run(console),
            Self::Install(arguments) => arguments.run(console),
            Self::Flatzinc(arguments) => arguments.run(console),
        }
    }
}
