//! A position from a file, from flags, or from both.

use std::{
    ffi::OsStr,
    io::{self, IsTerminal},
};

use clap::Args;

use crate::{
    cli::{console::Console, files::Input, flags::Seed},
    commands::onsets::Parts,
};

#[derive(Args)]
#[command(next_help_heading = "An On-Sets position, or changes to the one in INPUT")]
pub(in crate::cli) struct PartFlags {
    /// The cards, such as BR,G,BRO, or a number of cards to deal
    #[arg(long)]
    pub cards: Option<String>,
    /// How many cards a solution must name
    #[arg(long, value_name = "N")]
    pub goal: Option<usize>,
    /// The cubes that have not been played, such as 'B G n'
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true, value_parser = cubes)]
    pub resources: Option<String>,
    /// The cubes that a solution must use
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true, value_parser = cubes)]
    required: Option<String>,
    /// The cubes that it may use
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true, value_parser = cubes)]
    permitted: Option<String>,
    /// The cubes that it may not use
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true, value_parser = cubes)]
    forbidden: Option<String>,
    #[command(flatten)]
    pub seed: Seed,
}

impl PartFlags {
    pub fn has_cubes(&self) -> bool {
        [&self.resources, &self.required, &self.permitted, &self.forbidden]
            .iter()
            .any(|area| area.is_some())
    }

    pub fn deals_cards(&self) -> bool {
        self.cards.as_ref().is_some_and(|cards| cards.trim().parse::<usize>().is_ok())
    }

    pub fn with_seed(&self, seed: u64) -> Parts {
        Parts {
            cards: self.cards.clone(),
            goal: self.goal,
            resources: self.resources.clone(),
            required: self.required.clone(),
            permitted: self.permitted.clone(),
            forbidden: self.forbidden.clone(),
            seed,
        }
    }

    /// The input's text, and the parts. Flags that give cards and cubes leave standard input unread.
    pub fn read(
        &self,
        input: Option<&OsStr>,
        console: &mut Console,
    ) -> io::Result<Option<(String, Parts)>> {
        let is_whole = input.is_none()
            && self.cards.is_some()
            && (self.has_cubes() || io::stdin().is_terminal());
        let input = if is_whole { Input::Text(String::new()) } else { Input::new(input) };
        let Some(text) = input.read(console)? else { return Ok(None) };
        let seed = if self.deals_cards() { self.seed.get(console)? } else { 0 };
        Ok(Some((text, self.with_seed(seed))))
    }
}

/// A list of cubes can start with `-`, so clap would take the next flag for one.
fn cubes(text: &str) -> Result<String, &'static str> {
    let is_flag = text.strip_prefix("--").is_some_and(|name| {
        name.len() > 3 && !name.contains(' ') && name.starts_with(|c: char| c.is_ascii_lowercase())
    });
    if is_flag { Err("expected cubes, or '' for none") } else { Ok(text.into()) }
}
