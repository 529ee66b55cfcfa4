//! The command line: flags to requests, and answers to text. Not part of the library's interface.

mod console;
mod crypt;
mod dashes;
mod dialogue;
mod files;
mod flags;
mod game;
mod input;
mod lab;
mod layout;
mod logic;
mod manual;
mod model;
mod onsets;
mod output;
mod overwrite;
mod players;
mod progress;
mod readings;
mod report;
#[cfg(feature = "serve")]
mod serve;
#[cfg(unix)]
mod signals;
mod sudoku;
mod tables;
mod tally;

use std::{ffi::OsString, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use self::console::Console;

/// Check arguments and solve logic problems with SAT and SMT solvers.
#[derive(Parser)]
#[command(
    name = "tollens",
    version,
    arg_required_else_help = true,
    after_help = "\
Exit status:
  0 yes, 1 no, 2 bad input or usage, 3 unknown

Examples:
  tollens check 'p -> q, ~q |- ~p'
  tollens deduce 'p | q, q -> r, ~r'
  tollens table 'p -> q, q |- p'
  tollens prove 'p | q, q -> r, ~r |- p'
  tollens check 'If it rains, I stay in. I do not stay in. So it does not rain.'
  tollens play pirate
  tollens sudoku generate | tollens sudoku solve
  tollens crypt solve 'SEND + MORE = MONEY'
  tollens onsets play
  tollens game solve nim piles=3,4,5
  tollens model solve examples/models/coins.fzn
  tollens compare pigeonhole 5"
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print each answer as one line of JSON
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

impl Arguments {
    /// Only the flags of the command that is named are built, which saves a small check a tenth of its time. But the
    /// help and the suggestions of an error speak of all commands.
    fn read(words: &[OsString]) -> Self {
        Self::try_parse_from(words).unwrap_or_else(|error| {
            let mut program = Self::command();
            program.build();
            program.try_get_matches_from(words).err().unwrap_or(error).exit()
        })
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Check(logic::check::Arguments),
    Deduce(logic::deduce::Arguments),
    Satisfy(logic::satisfy::Arguments),
    Equiv(logic::equiv::Arguments),
    Normal(logic::normal::Arguments),
    Table(logic::table::Arguments),
    Prove(logic::prove::Arguments),
    Grade(logic::grade::Arguments),
    Rules(logic::rules::Arguments),
    Play(logic::play::Arguments),
    Generate(logic::generate::Arguments),
    #[command(subcommand)]
    Sudoku(sudoku::Command),
    #[command(subcommand)]
    Crypt(crypt::Command),
    #[command(subcommand)]
    Onsets(onsets::Command),
    #[command(subcommand)]
    Game(game::Command),
    #[command(subcommand)]
    Model(model::Command),
    Export(lab::export::Arguments),
    Decode(lab::decode::Arguments),
    Compare(lab::compare::Arguments),
    Encodings(lab::encodings::Arguments),
    Sat(lab::sat::Arguments),
    #[cfg(feature = "serve")]
    Serve(serve::Arguments),
    Completions(manual::Completions),
    Man(manual::Pages),
}

impl Command {
    /// For a command that has a limit of memory, the KiB from which a freed block is to go back to the system at once.
    /// Kept for the usual seconds, such blocks would count against the service's limit, and raise a game's peak.
    fn large_block_kib(&self) -> Option<u16> {
        match self {
            Self::Game(_) => Some(1 << 10),
            // batsat starts by taking 4 MiB, and to give that back for each small request would slow them all.
            #[cfg(feature = "serve")]
            Self::Serve(_) => Some(8 << 10),
            _ => None,
        }
    }
}

/// Runs the program with the process's arguments.
///
/// A command that has a limit of memory first calls `save_memory`, with the size in KiB from which freed blocks should go
/// back to the system at once. The others are faster without it.
pub fn main(save_memory: impl FnOnce(u16)) -> ExitCode {
    let words = dashes::escape(std::env::args_os().collect(), Arguments::command);
    let Arguments { command, json } = Arguments::read(&words);
    if let Some(kib) = command.large_block_kib() {
        save_memory(kib);
        // Huge pages would make each idle thread of the service hold megabytes, and add an eighth to a game's tiers.
        #[cfg(target_os = "linux")]
        let _ = rustix::thread::disable_transparent_huge_pages(true);
    }
    let mut console = Console::new(json);
    let written = match command {
        Command::Check(arguments) => arguments.run(&mut console),
        Command::Deduce(arguments) => arguments.run(&mut console),
        Command::Satisfy(arguments) => arguments.run(&mut console),
        Command::Equiv(arguments) => arguments.run(&mut console),
        Command::Normal(arguments) => arguments.run(&mut console),
        Command::Table(arguments) => arguments.run(&mut console),
        Command::Prove(arguments) => arguments.run(&mut console),
        Command::Grade(arguments) => arguments.run(&mut console),
        Command::Rules(arguments) => arguments.run(&mut console),
        Command::Play(arguments) => arguments.run(&mut console),
        Command::Generate(arguments) => arguments.run(&mut console),
        Command::Sudoku(command) => command.run(&mut console),
        Command::Crypt(command) => command.run(&mut console),
        Command::Onsets(command) => command.run(&mut console),
        Command::Game(command) => command.run(&mut console),
        Command::Model(command) => command.run(&mut console),
        Command::Export(arguments) => arguments.run(&mut console),
        Command::Decode(arguments) => arguments.run(&mut console),
        Command::Compare(arguments) => arguments.run(&mut console),
        Command::Encodings(arguments) => arguments.run(&mut console),
        Command::Sat(arguments) => arguments.run(&mut console),
        #[cfg(feature = "serve")]
        Command::Serve(arguments) => arguments.run(&mut console),
        Command::Completions(arguments) => arguments.run(Arguments::command(), &mut console),
        Command::Man(arguments) => arguments.run(Arguments::command(), &mut console),
    };
    console.finish(written)
}

/// Bytes to text, for the fuzz targets.
#[must_use]
pub fn decode(bytes: &[u8]) -> Option<String> {
    crate::input::TextReader::new(crate::input::transcoded(bytes)).read_all().ok()
}
