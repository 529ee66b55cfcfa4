//! The instances of a MiniZinc model that the lab works on: one for each data file, or for each value of a sweep.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::Args;

use super::minizinc::{Job, MiniZinc};
use crate::{
    Budget, Diagnostic, Error,
    cli::console::Console,
    input::clean_line,
    lab::{instance::Compiled, sweep},
};

#[derive(Args)]
#[command(next_help_heading = "A model in MiniZinc")]
pub(in crate::cli) struct Instances {
    /// Its data. Several files make a collection, with a problem for each
    #[arg(short, long, value_name = "FILE", num_args = 1..)]
    data: Vec<PathBuf>,
    /// A parameter's value, as in n=8, or a sweep such as n=4..12
    #[arg(short = 'D', long, value_name = "NAME=VALUE")]
    define: Vec<String>,
}

fn file_name(path: &Path) -> String {
    clean_line(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// The name and the values of a definition that is a sweep.
pub(super) fn swept(definition: &str) -> Option<(&str, Result<Vec<usize>, Diagnostic>)> {
    let (name, values) = definition.trim_end_matches(';').split_once('=')?;
    sweep::is_list(values).then(|| (name.trim(), sweep::list(values, &(0..=1_000_000_000))))
}

impl Instances {
    pub fn is_given(&self) -> bool {
        !self.data.is_empty() || !self.define.is_empty()
    }

    /// A name for them all, and each in FlatZinc. If one cannot be had, that is reported.
    pub fn compile(
        &self,
        path: &Path,
        console: &mut Console,
    ) -> io::Result<Option<(String, Vec<Compiled>)>> {
        match self.each(path, console) {
            Ok(all) => Ok(Some((file_name(path), all))),
            Err(error) => console.give_up(error),
        }
    }

    fn each(&self, model: &Path, console: &mut Console) -> Result<Vec<Compiled>, Error> {
        let (sweeps, fixed): (Vec<&String>, Vec<&String>) =
            self.define.iter().partition(|own| swept(own).is_some());
        if sweeps.len() > 1 {
            let error = Diagnostic::new("only one parameter can vary");
            return Err(error
                .hint("give the others one value each; put a set in brackets, as in 's=(1..3)'")
                .into());
        }
        let values: Vec<Option<(&str, usize)>> = match sweeps.first().and_then(|sweep| swept(sweep))
        {
            Some((name, values)) => values?.into_iter().map(|value| Some((name, value))).collect(),
            None => vec![None],
        };
        let files: Vec<Option<&Path>> = self
            .data
            .iter()
            .map(|file| Some(&**file))
            .chain(self.data.is_empty().then_some(None))
            .collect();
        let (mut minizinc, mut all) = (MiniZinc::new()?, Vec::new());
        for &file in &files {
            for value in &values {
                let setting = value.map(|(name, value)| format!("{name}={value}"));
                let title = [file_name(file.unwrap_or(model))]
                    .into_iter()
                    .chain(setting.clone())
                    .collect::<Vec<_>>()
                    .join(" ");
                let definitions = fixed.iter().copied().cloned().chain(setting).collect();
                let job = Job { model, data: Vec::from_iter(file), definitions, wants_json: false };
                let flatzinc = minizinc.compile(&job, &Budget::unlimited(), console)?;
                all.push(Compiled {
                    title,
                    n: value.filter(|_| files.len() == 1).map(|value| value.1),
                    flatzinc,
                });
            }
        }
        Ok(all)
    }
}
