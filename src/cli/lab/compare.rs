//! `tollens compare`

use std::{
    ffi::OsString,
    fs, io,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use clap::Args;

use super::{
    problems::{INPUT_HELP, ProblemFlags, kinds},
    reporting::Reporting,
};
use crate::{
    Budget, Diagnostic, Error,
    cli::{
        console::Console,
        files::{COMPRESSED_ENDINGS, Input},
        flags::{Timeout, positive},
        progress,
    },
    commands::{
        compare::{self, EncodingLists, Own, Request},
        export::Kind,
    },
    input::Natural,
};

/// Run encodings against solvers, and tabulate and plot their sizes and times
#[derive(Args)]
#[command(mut_arg("seconds", |arg| arg.help("Stop each run after this long [default: 10]")))]
#[command(after_help = "\
A run that is stopped is a row like any other.

Examples:
  tollens compare pigeonhole 3..5 --encoding pairwise,sequential,log
  tollens compare at-most 20,3 --unsat --solver batsat --format markdown
  tollens compare random 20,3..6:1 --samples 10 --seed 1
  tollens compare colouring examples/lab/petersen.col --colours 2..3
  tollens compare queens 8 --encoding pairwise --cnf examples/lab/queens.cnf")]
pub(in crate::cli) struct Arguments {
    /// What the input is. With cnf, each INPUT is an encoding of your own: a DIMACS file, or a folder of them
    #[arg(required = true, value_parser = kinds(&["cnf"]))]
    kind: std::option::Option<Kind>,
    #[arg(help = INPUT_HELP, value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[command(flatten)]
    encodings: EncodingLists,
    /// varisat, batsat, cadical, auto, z3, or a program's name or path, with any flags [default: varisat,batsat]
    #[arg(long, value_name = "A,B", value_delimiter = ',', alias = "solvers")]
    solver: Vec<String>,
    /// An encoding of your own to set beside them: a DIMACS file, or a folder with one for each problem
    #[arg(long, value_name = "PATH")]
    cnf: Vec<OsString>,
    /// Take those files as they stand, even if they seem to be cut short
    #[arg(long)]
    force: bool,
    /// Run each so many times, and take the median time
    #[arg(long, value_name = "N", alias = "repeats", value_parser = positive::<NonZeroUsize>)]
    repeat: Option<NonZeroUsize>,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    report: Reporting,
    #[command(flatten)]
    problems: ProblemFlags,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        #[cfg(unix)]
        crate::cli::signals::watch();
        let Self { encodings, solver, repeat, mut cnf, mut inputs, .. } = self;
        let timeout = self.timeout.seconds;
        let mut request = Request {
            encodings,
            solver,
            repeat,
            timeout,
            force: self.force,
            allow_programs: true,
            ..Request::default()
        };
        match self.kind {
            None if inputs.is_empty() && cnf.is_empty() => {
                return refuse(
                    "no files are named",
                    "name DIMACS files, or folders of them",
                    console,
                );
            }
            None if self.problems.is_given() => {
                return refuse(
                    "the flags for reading problems do not apply to `cnf`",
                    "leave them out",
                    console,
                );
            }
            None => cnf = [std::mem::take(&mut inputs), cnf].concat(),
            Some(Kind::Model) if inputs.len() > 1 => {
                return refuse(
                    "there is more than one input",
                    "put the model's data after --data",
                    console,
                );
            }
            Some(_) if inputs.len() > 1 => {
                return refuse(
                    "there is more than one input",
                    "put the problems in one file, and your own encodings after --cnf",
                    console,
                );
            }
            Some(kind) => {
                match self.problems.read(kind, inputs.first().map(AsRef::as_ref), console)? {
                    Some(problems) => request.problems = problems,
                    None => return Ok(()),
                }
            }
        }
        for path in &cnf {
            let Some(own) = read_own(Path::new(path), console)? else { return Ok(()) };
            request.own.push(own);
        }
        self.report.try_outputs(console)?;
        let (done, total) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let answer = progress::watching(
            || format!("run {} of {}", done.load(Relaxed) + 1, total.load(Relaxed)),
            || {
                compare::run_watched(&request, &Budget::unlimited(), &mut |made, all| {
                    done.store(made, Relaxed);
                    total.store(all, Relaxed);
                })
            },
        );
        let errors = match answer {
            Ok(answer) => {
                console.reading(&Input::Text(String::new()));
                self.report.write(&answer, console)?;
                answer.errors.into_iter().map(Error::from).collect()
            }
            Err(error) => vec![error],
        };
        errors.iter().try_for_each(|error| {
            // Only an error in the problems is about their input.
            let is_in_problems = matches!(error, Error::Input(error) if error.part().is_none() && error.place().is_some());
            let source = inputs.first().map(AsRef::as_ref);
            console.reading(&if is_in_problems { Input::new(source) } else { Input::Text(String::new()) });
            console.error(error)
        })
    }
}

fn refuse(message: &str, hint: &str, console: &mut Console) -> io::Result<()> {
    console.error(&Diagnostic::new(message).hint(hint).into())
}

/// A file, or the DIMACS files of a folder in the order that a person would put them in.
fn read_own(path: &Path, console: &mut Console) -> io::Result<Option<Own>> {
    let is_dimacs = |file: &PathBuf| {
        let name = file.to_string_lossy().to_lowercase();
        let plain =
            COMPRESSED_ENDINGS.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name);
        [".cnf", ".dimacs"].iter().any(|ending| plain.ends_with(ending))
    };
    let mut files: Vec<PathBuf> = match fs::read_dir(path) {
        Ok(entries) => entries
            .flatten()
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
            .map(|entry| entry.path())
            .filter(is_dimacs)
            .collect(),
        Err(_) => vec![path.into()],
    };
    files.sort_by(|one, other| {
        Natural(&one.to_string_lossy()).cmp(&Natural(&other.to_string_lossy()))
    });
    let mut own = Own {
        name: path.to_string_lossy().trim_end_matches(std::path::is_separator).into(),
        files: Vec::new(),
    };
    for file in files {
        let Some(text) = Input::File(file.clone()).read_large(console)? else { return Ok(None) };
        own.files
            .push(compare::File::new(file.file_name().unwrap_or_default().to_string_lossy(), text));
    }
    Ok(Some(own))
}
