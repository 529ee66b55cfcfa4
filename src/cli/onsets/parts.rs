//! A position from a file, from flags, or from both.

use std::{ffi::OsStr, io};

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
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true)]
    resources: Option<String>,
    /// The cubes that a solution must use
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true)]
    required: Option<String>,
    /// The cubes that it may use
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true)]
    permitted: Option<String>,
    /// The cubes that it may not use
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true)]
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

    /// The input's text, and the parts. Flags that give the cards leave standard input unread.
    pub fn read(
        &self,
        input: Option<&OsStr>,
        console: &mut Console,
    ) -> io::Result<Option<(String, Parts)>> {
        let is_whole = input.is_none() && self.cards.is_some();
        let input = if is_whole { Input::Text(String::new()) } else { Input::new(input) };
        let Some(text) = input.read(console)? else { return Ok(None) };
        let is_dealt =
            self.cards.as_ref().is_some_and(|cards| cards.trim().parse::<usize>().is_ok());
        let seed = if is_dealt { self.seed.get(console)? } else { 0 };
        Ok(Some((text, self.with_seed(seed))))
    }
}
