//! `tollens onsets deal`

use std::io;

use clap::Args;

use super::{mat, menu};
use crate::{
    Budget,
    cli::{
        console::{Console, Page, Report, Status},
        flags::{Output, Seed, Timeout},
    },
    commands::onsets::deal::{self, Answer, Request},
    input::Advice,
};

/// Deal the cards, roll the cubes, and list the legal goals
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens onsets deal
  tollens onsets deal --cards 15 --operators 4 --relations 3 --goal 6 --json")]
#[command(mut_arg("output", |arg| arg.help("Write the position to this file, in JSON, whole or not at all")))]
pub(in crate::cli) struct Arguments {
    /// A number of cards from 6 to 15, or the cards themselves, such as BR,G,BRO [default: 10]
    #[arg(long)]
    cards: Option<String>,
    #[command(flatten)]
    shake: ShakeFlags,
    /// Shake until this is a legal goal, and set it
    #[arg(long, value_name = "N")]
    goal: Option<usize>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    timeout: Timeout,
}

#[derive(Args, Default, PartialEq, Eq)]
pub(super) struct ShakeFlags {
    /// How many operator cubes to roll: 3 or 4 [default: 3]
    #[arg(long, value_name = "N")]
    operators: Option<usize>,
    /// How many relational cubes to roll: 0 to 3 [default: 2]
    #[arg(long, value_name = "N")]
    relations: Option<usize>,
    /// Play the simple game, in which number cubes can only be added
    #[arg(long)]
    simple: bool,
}

impl ShakeFlags {
    pub fn request(&self, cards: Option<String>, goal: Option<usize>) -> Request {
        let usual = Request::default();
        Request {
            cards: cards.unwrap_or(usual.cards),
            operators: self.operators.unwrap_or(usual.operators),
            relations: self.relations.unwrap_or(usual.relations),
            simple: self.simple,
            goal,
            ..usual
        }
    }
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let (seed, timeout) = (self.seed.get(console)?, self.timeout.seconds);
        let request = Request { seed, timeout, ..self.shake.request(self.cards, self.goal) };
        // Only JSON can be read again.
        console.json |= self.output.path().is_some();
        let answer = deal::run(&request, &Budget::unlimited());
        console.redirected(self.output.path(), |console| console.answers([answer]))
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.position.as_ref().map(|_| true))
    }

    fn notes(&self) -> &[Advice] {
        &[]
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        if let Some(position) = &self.position {
            mat::draw(out, position)?;
            mat::row(out, "Numbers", mat::spaced(&self.numbers))?;
            menu::goals(out, &self.goals)?;
        }
        if let Some(reason) = self.reason {
            out.headline(Status::Unknown, "Unknown", reason)?;
        }
        Ok(())
    }
}
