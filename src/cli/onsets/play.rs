//! `tollens onsets play`

use std::{ffi::OsString, io};

use clap::{Args, ValueEnum};
use serde::de::IgnoredAny;

use super::{PartFlags, deal::ShakeFlags, setup::Setup, table};
use crate::{
    Diagnostic,
    cli::{
        console::{Console, Status},
        dialogue::Dialogue,
        files::Input,
        flags::{SolverFlag, Timeout},
        players::Computer,
    },
    commands::onsets::{Parts, deal, play::Request},
    input::{json::with_straight_quotes, limits::INPUT_BYTES},
};

/// Play a game, against the computer or another person
#[derive(Args)]
#[command(after_help = "\
With no position and no flags that deal one, it asks what to play. Type `help` for the moves.

Examples:
  tollens onsets play --cards 12 --computer second
  tollens onsets play --seed 3 --computer both")]
pub(in crate::cli) struct Arguments {
    /// A position to go on from: a file, the JSON itself, or - for the start of standard input
    input: Option<OsString>,
    #[command(flatten)]
    shake: ShakeFlags,
    /// Which player the computer is. The first sets the goal, if there is none [default: none]
    #[arg(long, value_name = "PLAYER")]
    computer: Option<Computer>,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    parts: PartFlags,
}

impl Arguments {
    pub fn run(mut self, console: &mut Console) -> io::Result<()> {
        let mut dialogue = Dialogue::new();
        let Some((input, parts)) = self.opening(&mut dialogue, console)? else {
            console.record(Status::No);
            return Ok(());
        };
        let request = Request { input, parts, timeout: self.timeout.seconds, ..Request::default() };
        let computer = self.computer.unwrap_or(Computer::None);
        table::play(request, self.solver.budget(), computer, dialogue, console)
    }

    /// The position to start from: the one that is given, or else a new deal.
    fn opening(
        &mut self,
        dialogue: &mut Dialogue,
        console: &mut Console,
    ) -> io::Result<Option<(String, Parts)>> {
        let PartFlags { parts, seed } = &self.parts;
        let is_dealt = parts.cards.is_some() || self.shake != ShakeFlags::default();
        let given = match self.input.as_deref().map(|word| Input::new(Some(word))) {
            Some(Input::Stdin) => Some(piped_position(dialogue, console)?.unwrap_or_default()),
            Some(input) => match input.read(console)? {
                None => return Ok(None),
                text => text,
            },
            None if parts.has_cubes() && parts.resources.is_none() => {
                let error = Diagnostic::new(
                    "cubes are given, so none are rolled, and Resources would be empty",
                );
                return console.give_up(error.hint("give --resources too"));
            }
            None if parts.has_cubes() => Input::Text(String::new()).read(console)?,
            None if is_dealt || self.computer == Some(Computer::Both) && seed.is_given() => None,
            None => piped_position(dialogue, console)?,
        };
        if let Some(text) = given {
            if self.shake != ShakeFlags::default() {
                let error = Diagnostic::new("the cubes are given, so none are rolled");
                let error = error.hint("leave out --operators, --relations and --simple");
                return console.give_up(error);
            }
            let is_random =
                parts.deals_cards() || self.computer.is_some_and(|side| side != Computer::None);
            let seed = if is_random || seed.is_given() { seed.get(console)? } else { 0 };
            return Ok(Some((text, parts.with_seed(seed))));
        }

        let mut request = self.shake.request(parts.cards.clone(), parts.goal);
        if !is_dealt
            && parts.goal.is_none()
            && !seed.is_given()
            && self.computer != Some(Computer::Both)
        {
            let mut setup = Setup { dialogue, console };
            let Some(chosen) = setup.deal()? else { return Ok(None) };
            if self.computer.is_none() {
                let Some(opponent) = setup.opponent()? else { return Ok(None) };
                self.computer = Some(opponent);
            }
            let deal::Request { cards, operators, relations, simple, .. } = &chosen;
            let simple = if *simple { " --simple" } else { "" };
            let side = self.computer.and_then(|side| side.to_possible_value());
            let side = side.as_ref().map_or("none", |side| side.get_name());
            let flags = format!(
                "--cards {cards} --operators {operators} --relations {relations}{simple} --computer {side} "
            );
            request = deal::Request { seed: seed.get_beside(&flags, console)?, ..chosen };
        } else {
            request.seed = seed.get(console)?;
        }
        request.timeout = self.timeout.seconds;
        match deal::run(&request, &self.solver.budget()) {
            Ok(deal) => {
                let parts = Parts { seed: request.seed, ..Parts::default() };
                Ok(Some((serde_json::to_string(&deal)?, parts)))
            }
            Err(error) => console.give_up(error),
        }
    }
}

/// The position that comes before the moves in a pipe, if one does.
fn piped_position(dialogue: &mut Dialogue, console: &mut Console) -> io::Result<Option<String>> {
    console.reading(&Input::Stdin);
    let Dialogue::Pipe(pipe) = dialogue else { return Ok(None) };
    while pipe.peek(console)? == Some("") {
        pipe.take(console)?;
    }
    if !pipe.peek(console)?.is_some_and(|line| line.starts_with(['{', '['])) {
        return Ok(None);
    }
    let mut text = String::new();
    while let Some(line) = pipe.take(console)? {
        text.extend([&line, "\n"]);
        let goes_on = || {
            serde_json::from_str::<IgnoredAny>(&with_straight_quotes(&text))
                .is_err_and(|error| error.is_eof())
        };
        if (line.contains(['}', ']']) && !goes_on()) || text.len() > INPUT_BYTES {
            break;
        }
    }
    Ok(Some(text))
}
