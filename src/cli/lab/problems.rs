//! The flags that say how to read problems of any kind.

use std::{ffi::OsStr, io};

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    cli::{console::Console, files::Input, flags::Seed, onsets::PartFlags},
    commands::export::{Kind, Problems},
};

pub(super) const INPUT_HELP: &str = "A file, the text itself, or - or nothing for standard input. For a family: a \
    size such as 8 or 20,3, or a sweep such as 4..10, 10..100:10 or 8..1024x2";

/// A kind of problem, or `None` for one of the `others`.
pub(super) fn kinds(
    others: &'static [&'static str],
) -> impl TypedValueParser<Value = Option<Kind>> {
    let names = Kind::NAMES.iter().map(|(_, name)| name).chain(others).copied();
    PossibleValuesParser::new(names).map(|name| Kind::named(&name))
}

#[derive(Args)]
pub(super) struct ProblemFlags {
    #[command(flatten)]
    problems: Problems,
    #[command(flatten)]
    seed: Seed,
}

impl ProblemFlags {
    pub fn read(
        self,
        kind: Kind,
        input: Option<&OsStr>,
        console: &mut Console,
    ) -> io::Result<Option<Problems>> {
        let Self { problems, seed } = self;
        let parts = problems.position.clone();
        let read = match input.filter(|word| kind.is_family() && *word != "-") {
            Some(size) => {
                Input::Text(size.to_string_lossy().into()).read(console)?.map(|text| (text, parts))
            }
            None => PartFlags { parts, seed }.read(input, console)?,
        };
        Ok(read.map(|(input, position)| Problems { kind, input, position, ..problems }))
    }

    /// Whether any of them is.
    pub fn is_given(&self) -> bool {
        self.problems.domains_with_options().next().is_some()
    }
}
