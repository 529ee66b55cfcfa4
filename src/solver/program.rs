//! Another solver's program: finding it, and its ways of taking a problem and answering.

use std::{
    env, fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use super::{Effort, format::Format};
use crate::{
    Budget, Diagnostic, Reason, SolverChoice,
    child::{Ended, Workspace},
    input::{
        choice,
        prose::{listed, quoted},
    },
};
use clap::ValueEnum;

/// Programs that read only SMT-LIB. z3 reads both, and any other is taken to read DIMACS.
const SMT_SOLVERS: [&str; 6] = ["cvc", "yices-smt", "mathsat", "bitwuzla", "boolector", "opensmt"];

/// Programs that write their answer to a second file.
const WITH_RESULT_FILE: [&str; 2] = ["minisat", "glucose"];

pub(crate) struct Program {
    path: PathBuf,
    flags: Vec<String>,
}

/// What a program printed, and what it wrote as its answer, which is mostly the same.
pub(super) struct Output {
    pub answer: String,
    pub printed: String,
    pub complaint: String,
}

impl Program {
    /// The program of a name or a path, which flags can follow.
    pub fn find(command: &str) -> Result<Self, Diagnostic> {
        let mut words = command
            .split(|c| c == ' ' && !Path::new(command).is_file())
            .filter(|word| !word.is_empty());
        let name = words.next().unwrap_or_default();
        let folders = env::var_os("PATH").unwrap_or_default();
        // Debian's CryptoMiniSat has its version in its name.
        let names = [format!("{name}{}", env::consts::EXE_SUFFIX), format!("{name}5")];
        let on_path = env::split_paths(&folders)
            .flat_map(|folder| names.clone().map(|name| folder.join(name)));
        let mut places: Vec<PathBuf> = if name.contains(std::path::is_separator) {
            vec![name.into()]
        } else {
            on_path.collect()
        };
        places.retain(|place| place.is_file());
        let path = places.into_iter().next().ok_or_else(|| {
            Diagnostic::new(format!("there is no solver {}", quoted(name))).hint(format!(
                "{} are built in; any other is a program's name or path, such as minisat or ./mine",
                built_in_names()
            ))
        })?;
        Ok(Self { path, flags: words.map(String::from).collect() })
    }

    fn is(&self, names: &[&str]) -> bool {
        let own = self.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        names.iter().any(|name| own.starts_with(name))
    }

    pub fn reads(&self, is_smt: bool) -> bool {
        self.is(&["z3"]) || self.is(&SMT_SOLVERS) == is_smt
    }

    /// Runs it on what `write` writes. Returns the seconds that it ran, and its output if it ended in time.
    pub(super) fn run(
        &self,
        is_smt: bool,
        write: impl FnOnce(&mut BufWriter<fs::File>) -> io::Result<()>,
        budget: impl FnOnce() -> Budget,
    ) -> io::Result<(f64, Result<Output, Reason>)> {
        let workspace = Workspace::new()?;
        let problem = workspace.path(format!(
            "problem.{}",
            if is_smt { Format::Smtlib } else { Format::Dimacs }.ending()
        ));
        let mut file = BufWriter::new(fs::File::create(&problem)?);
        write(&mut file).and_then(|()| file.flush())?;

        let mut command = Command::new(&self.path);
        command.args(&self.flags).arg(problem).stdin(Stdio::null());
        command.args(self.is(&WITH_RESULT_FILE).then(|| workspace.path("result")));
        let (seconds, Ended { printed, complaint, .. }) =
            match workspace.run(&mut command, &budget())? {
                (seconds, Ok(ended)) => (seconds, ended),
                (seconds, Err(reason)) => return Ok((seconds, Err(reason))),
            };
        let answer = match workspace.text("result").unwrap_or_default() {
            whole if whole.starts_with(char::is_alphabetic) => whole,
            // Glucose prints its verdict, and writes only the model.
            model => format!("{printed}\n{model}"),
        };
        Ok((seconds, Ok(Output { answer, printed, complaint })))
    }
}

impl Output {
    /// The counters from lines such as `c conflicts: 12` and `c 12 conflicts`. One that is given in thousands is left out.
    pub fn effort(&self) -> Effort {
        let count = |name: &str| {
            let line = self.printed.lines().rev().find_map(|line| {
                let line = line.trim_start_matches("c ").trim();
                let after = || line.strip_prefix(name)?.trim_start().strip_prefix(':');
                after().or(line
                    .strip_suffix(name)
                    .filter(|before| before.trim().parse::<u64>().is_ok()))
            })?;
            let mut words = line.split_whitespace();
            words.next()?.parse().ok().filter(|_| !matches!(words.next(), Some("K" | "M")))
        };
        Effort {
            conflicts: count("conflicts"),
            decisions: count("decisions"),
            propagations: count("propagations"),
        }
    }
}

/// For a hint: the SAT solvers that need no program.
pub(super) fn built_in_names() -> String {
    let solvers =
        SolverChoice::value_variants().iter().filter(|&&choice| choice != SolverChoice::Auto);
    listed(solvers.map(choice::name))
}
