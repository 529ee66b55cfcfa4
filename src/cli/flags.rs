//! Flags that several commands share, so that they mean the same in each.

use std::{
    ffi::OsString,
    io,
    num::{NonZeroU64, NonZeroUsize},
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{Args, ValueEnum};

use super::{console::Console, files::Input};
use crate::{
    Backend, Budget, Diagnostic, Rules, SolverChoice,
    proof::system::books::{Book, PART},
};

#[derive(Args)]
pub(super) struct Timeout {
    /// Give up on each item after this long, with exit status 3
    #[arg(long = "timeout", value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub seconds: Option<f64>,
}

#[derive(Args, Default)]
pub(super) struct Output {
    /// Write to this file, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// Finds out now if it cannot be written, for a command that works before it prints.
    pub fn try_first(&self, console: &Console) -> io::Result<()> {
        console.try_outputs(self.path().into_iter())
    }
}

#[derive(Args)]
pub(super) struct ListLimit {
    /// List no more than this many solutions or models [default: 100000]
    #[arg(long = "limit", id = "limit", value_name = "N", requires = "all", value_parser = positive::<NonZeroUsize>)]
    pub most: Option<NonZeroUsize>,
}

#[derive(Args)]
pub(super) struct CountLimit {
    /// Stop counting here [default: 100000000]
    #[arg(long = "limit", id = "limit", value_name = "N", value_parser = positive::<NonZeroU64>)]
    pub most: Option<NonZeroU64>,
}

#[derive(Args)]
pub(super) struct AllowedRules {
    /// Allow only these rules, such as MP,MT,laws; `tollens rules` lists them
    #[arg(long, value_name = "RULES")]
    rules: Vec<Rules>,
    /// Allow none of these rules
    #[arg(long, value_name = "RULES")]
    without: Vec<Rules>,
}

impl AllowedRules {
    pub fn rules(&self) -> Option<Rules> {
        Rules::union(&self.rules)
    }

    pub fn without(&self) -> Option<Rules> {
        Rules::union(&self.without)
    }
}

#[derive(Args)]
pub(super) struct SystemChoice {
    /// A textbook's rules: epp, forallx, hurley or rosen; or a file with your own
    #[arg(long = "system", id = "system", value_name = "NAME|FILE")]
    name_or_file: Option<OsString>,
}

impl SystemChoice {
    /// The name or the file's text, as a request has it.
    pub fn read(&self, console: &mut Console) -> Result<Option<String>, Diagnostic> {
        let Some(word) = &self.name_or_file else { return Ok(None) };
        // Unlike a puzzle's, a book's name comes before a file's, since proofs are often saved under it.
        match word.to_str() {
            Some(name) if Book::named(name).is_some() => Ok(Some(name.to_owned())),
            _ => {
                let text = console.read_part(PART, |console| Input::new(Some(word)).text(console));
                text.map(Some).map_err(|error| error.about(PART))
            }
        }
    }
}

#[derive(Args)]
pub(super) struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long = "threads", id = "threads", value_name = "N", value_parser = positive::<NonZeroUsize>)]
    pub count: Option<NonZeroUsize>,
}

#[derive(Args)]
pub(super) struct Seed {
    /// The seed for the random choices [default: a random seed, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub fn is_given(&self) -> bool {
        self.seed.is_some()
    }

    pub fn get(&self, console: &mut Console) -> io::Result<u64> {
        self.get_beside("", console)
    }

    /// `flags` are those that a run needs beside the seed to be the same.
    pub fn get_beside(&self, flags: &str, console: &mut Console) -> io::Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let seed = crate::dice::random_seed()?;
        console.note(format!("`{flags}--seed {seed}` repeats this run"));
        Ok(seed)
    }
}

#[derive(Args)]
pub(super) struct BackendFlag {
    /// How to solve
    #[arg(long, default_value = "auto")]
    pub backend: Backend,
}

#[derive(Args)]
pub(super) struct SolverFlag {
    /// Which SAT solver to use
    #[arg(long, default_value = "auto")]
    solver: SolverChoice,
}

impl SolverFlag {
    /// A budget with no deadline, and this solver.
    pub fn budget(&self) -> Budget {
        Budget::unlimited().with_solver(self.solver)
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum TableFormat {
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    #[value(alias = "tex")]
    Latex,
}

/// The format that was asked for, or else the one that the output file's name ends in.
pub(super) fn by_extension<F: ValueEnum>(format: Option<F>, file: Option<&Path>) -> Option<F> {
    format.or_else(|| F::from_str(file?.extension()?.to_str()?, true).ok())
}

pub(super) fn positive<N: std::str::FromStr>(text: &str) -> Result<N, &'static str> {
    crate::input::number::whole(text).ok_or("expected a whole number above 0")
}

pub(super) fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse::<f64>().ok();
    seconds
        .filter(|seconds| *seconds > 0.0)
        .ok_or("expected a number of seconds above 0, such as 10 or 0.5")
}

pub(super) fn duration(text: &str) -> Result<Duration, &'static str> {
    Ok(Duration::try_from_secs_f64(seconds(text)?).unwrap_or(Duration::MAX))
}

#[allow(clippy::cast_sign_loss, reason = "the size is positive")]
pub(super) fn bytes(text: &str) -> Result<usize, &'static str> {
    let text = text.trim().to_lowercase();
    let text = text.trim_end_matches('b').trim_end_matches('i');
    let units = ['k', 'm', 'g', 't'].into_iter().zip(1..);
    let mut sizes = units.filter_map(|(unit, power)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * 1024_f64.powi(power))
    });
    sizes
        .find(|&size| size >= 1.0)
        .map(|size| size as usize)
        .ok_or("expected a size with its unit, such as 500M or 4G")
}
