//! `tollens export`

use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use super::problems::{INPUT_HELP, ProblemFlags, kinds};
use crate::{
    Diagnostic, Error,
    cli::{
        console::{Console, Page, Report, Status},
        flags::{SolverFlag, Timeout, by_extension},
        output::about,
        overwrite::is_stdout,
    },
    commands::export::{self, Answer, Format, Kind, Request},
    input::{Advice, prose::counted},
};

/// Write problems as DIMACS, SMT-LIB or TPTP, for another solver
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens export argument 'p -> q, p |- q' --format dimacs
  tollens export argument 'forall x. P(x) |- P(a)' --format tptp
  tollens export argument 'exists x. P(x) |- P(a)' --size 2
  tollens export crypt 'SEND + MORE = MONEY' --format smtlib
  tollens export pigeonhole 3 --encoding ladder
  tollens sudoku generate | tollens export sudoku --encoding minimal --amo product")]
pub(in crate::cli) struct Arguments {
    /// What the input is
    #[arg(required = true, value_parser = kinds(&[]))]
    kind: std::option::Option<Kind>,
    #[arg(help = INPUT_HELP)]
    input: Option<OsString>,
    /// The language to write [default: by the encoding or the ending of FILE, else dimacs]
    #[arg(long)]
    format: Option<Format>,
    /// The number of elements in the domain, for an argument with quantifiers in DIMACS
    #[arg(long, value_name = "N", aliases = ["domain", "domain-size"])]
    size: Option<usize>,
    /// Write to this file, whole or not at all. Several problems go to this folder, one file each
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    encodings: export::Encodings,
    #[command(flatten)]
    problems: ProblemFlags,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Self { encodings, size, .. } = self;
        let (kind, output) = (self.kind.unwrap_or_default(), self.output.as_deref());
        let Some(problems) = self.problems.read(kind, self.input.as_deref(), console)? else {
            return Ok(());
        };
        let format = by_extension(self.format, output);
        let (request, budget) = (
            Request { problems, format, encodings, size, timeout: self.timeout.seconds },
            self.solver.budget(),
        );
        let answers = match export::run_each(&request, &budget) {
            Ok(answers) => answers,
            Err(error) => return console.error(&error),
        };
        let names_folder = |path: &&Path| {
            path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
        };
        let could_be_folder = |path: &&Path| {
            answers.len() > 1
                && !is_stdout(path)
                && by_extension::<Format>(None, Some(path)).is_none()
        };
        match output.filter(|path| names_folder(path) || could_be_folder(path)) {
            Some(folder) => fill(folder, kind, answers, console),
            None if answers.len() > 1 && (!console.json || output.is_some()) => {
                let error =
                    Diagnostic::new(format!("expected one problem, found {}", answers.len()));
                console.error(
                    &error
                        .hint("`-o FOLDER`, with no ending such as .cnf, writes a file for each")
                        .into(),
                )
            }
            None => console.redirected(output, |console| {
                answers.into_iter().try_for_each(|answer| {
                    note_stop(&answer, console);
                    console.answers([answer])
                })
            }),
        }
    }
}

fn note_stop(answer: &Result<Answer, Error>, console: &mut Console) {
    if let Ok(Answer { reason: Some(reason), .. }) = answer {
        console.note(format!("{reason}, so nothing was exported"));
    }
}

/// Writes each export to a file that is named by its number, or in a family by its size.
fn fill(
    folder: &Path,
    kind: Kind,
    answers: impl ExactSizeIterator<Item = Result<Answer, Error>>,
    console: &mut Console,
) -> io::Result<()> {
    let (width, mut written) = (answers.len().to_string().len(), 0);
    for (number, answer) in (1..).zip(answers) {
        note_stop(&answer, console);
        let Ok(Answer { text: Some(text), format, n, notes, .. }) = &answer else {
            console.answers([answer])?;
            continue;
        };
        let ending = format.ending();
        let number = n.map_or_else(|| format!("{number:0width$}"), |n| n.to_string());
        let file = folder.join(format!("{kind}-{number}.{ending}"));
        fs::create_dir_all(folder).map_err(|error| about(folder, &error))?;
        console.write_file(&file, |out| out.write_all(text.as_bytes()))?;
        written += 1;
        for note in notes {
            console.note(format!("{}: {note}", file.display()));
        }
        if console.json {
            console.write_json(
                &serde_json::json!({ "format": format, "file": file.to_string_lossy() }),
            )?;
        }
    }
    console.say(&format!("Wrote {} to {}.", counted(written, "file"), folder.display()));
    Ok(())
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.text.as_ref().map(|_| true))
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        out.write_all(self.text.as_deref().unwrap_or_default().as_bytes())
    }
}
