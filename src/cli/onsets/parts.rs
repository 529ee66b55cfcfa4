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
pub(in crate::cli) struct PartFlags {
    #[command(flatten)]
    pub parts: Parts,
    #[command(flatten)]
    pub seed: Seed,
}

impl PartFlags {
    /// The input's text, and the parts. Flags that give cards and cubes leave standard input unread.
    pub fn read(
        &self,
        input: Option<&OsStr>,
        console: &mut Console,
    ) -> io::Result<Option<(String, Parts)>> {
        let is_whole = input.is_none()
            && self.parts.cards.is_some()
            && (self.parts.has_cubes() || io::stdin().is_terminal());
        let input = if is_whole { Input::Text(String::new()) } else { Input::new(input) };
        let Some(text) = input.read(console)? else { return Ok(None) };
        let seed = if self.parts.deals_cards() { self.seed.get(console)? } else { 0 };
        Ok(Some((text, self.parts.with_seed(seed))))
    }
}
