//! The flags that say how to read problems of any kind.

use std::{ffi::OsStr, io};

use clap::{
    Args,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use crate::{
    cli::{
        console::Console,
        files::Input,
        flags::Seed,
        model::{Instances, model_file},
        onsets::PartFlags,
    },
    commands::export::{Kind, Problems},
};
use clap::ValueEnum;

pub(super) const INPUT_HELP: &str = "A file, the text itself, or - or nothing for standard input. For a family: a \
    size such as 8, 20,3 or 50,4.26, or a sweep such as 4..10, 10..100:10 or 8..1024x2";

/// A kind of problem, or `None` for one of the `others`.
pub(super) fn kinds(
    others: &'static [&'static str],
) -> impl TypedValueParser<Value = Option<Kind>> {
    // With no help for each, they take one line.
    let kinds = Kind::value_variants()
        .iter()
        .filter_map(|kind| Some(kind.to_possible_value()?.help(None::<&str>)));
    PossibleValuesParser::new(kinds.chain(others.iter().map(PossibleValue::new)))
        .map(|name| Kind::named(&name))
}

#[derive(Args)]
pub(super) struct ProblemFlags {
    #[command(flatten)]
    instances: Instances,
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
        let Self { instances, problems, seed } = self;
        let source = Input::new(input);
        match model_file((kind == Kind::Model).then_some(&source), instances.is_given()) {
            Ok(Some(model)) => {
                let compiled = instances.compile(model, console)?;
                return Ok(compiled.map(|(input, compiled)| Problems {
                    kind,
                    input,
                    compiled,
                    ..problems
                }));
            }
            Ok(None) => {}
            Err(error) => return console.give_up(error),
        }
        let mut parts = problems.position.clone();
        if kind == Kind::Random {
            parts.seed = seed.get(console)?;
        }
        let read = match input.filter(|word| kind.is_family() && *word != "-") {
            Some(size) => {
                Input::Text(size.to_string_lossy().into()).read(console)?.map(|text| (text, parts))
            }
            None if kind == Kind::Random => source.read(console)?.map(|text| (text, parts)),
            None => PartFlags { parts, seed }.read(input, console)?,
        };
        Ok(read.map(|(input, position)| Problems { kind, input, position, ..problems }))
    }

    /// Whether any of them is.
    pub fn is_given(&self) -> bool {
        self.instances.is_given() || self.problems.domains_with_options().next().is_some()
    }
}
