//! `tollens sat`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use crate::{
    Diagnostic, Error,
    cli::{
        console::{Console, Page, Report, Status},
        files::Input,
        flags::{ListLimit, SolverFlag, Timeout},
        overwrite::Product,
    },
    commands::sat::{self, Answer, Request},
    input::Advice,
};

/// Solve a DIMACS file, as a SAT competition asks: exit status 10, 20, or 0 for unknown
#[derive(Args)]
#[command(mut_arg("seconds", |arg| arg.help("Give up after this long")))]
#[command(after_help = "\
Examples:
  tollens export queens 8 | tollens sat --count | grep models
  tollens export queens 6 --encoding product | tollens sat --all --project 1..36 | grep ^v")]
#[allow(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub(in crate::cli) struct Arguments {
    /// A DIMACS file, which may be compressed with gzip, xz or bzip2; the text itself; or - or nothing for standard input
    #[arg(value_name = "FILE")]
    input: Option<OsString>,
    /// List the models
    #[arg(long)]
    all: bool,
    /// Count the models
    #[arg(long)]
    count: bool,
    /// If it is unsatisfiable, find clauses that conflict and of which none can be dropped
    #[arg(long)]
    core: bool,
    /// Show and tell apart only these variables, such as 1..64 or 1,3,10..20 [default: those of `c p show` or `c ind`, else all]
    #[arg(long, value_name = "VARIABLES")]
    project: Option<String>,
    /// Solve the clauses as they stand, even if the file seems to be cut short
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    limit: ListLimit,
    /// If it is unsatisfiable, write a DRAT proof to this file
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Self { all, count, project, .. } = self;
        let source = Input::new(self.input.as_deref());
        let Some(input) = source.read_large(console)? else { return Ok(()) };
        let request = Request {
            input,
            all,
            count,
            core: self.core,
            project,
            force: self.force,
            limit: self.limit.most,
            timeout: self.timeout.seconds,
        };
        let answer = match &self.proof {
            Some(file) => prove(file, console, |proof| {
                sat::run_with_proof(&request, proof, &self.solver.budget())
            })?,
            None => sat::run(&request, &self.solver.budget()),
        };
        if let Ok(answer) = &answer {
            console.exit_with(
                answer
                    .satisfiable
                    .filter(|_| answer.reason.is_none())
                    .map_or(0, |is| if is { 10 } else { 20 }),
            );
        }
        console.answers([answer])
    }
}

/// Solves, and keeps the proof if there is one.
pub(in crate::cli) fn prove(
    file: &Path,
    console: &mut Console,
    solve: impl FnOnce(&mut dyn Write) -> Result<Answer, Error>,
) -> io::Result<Result<Answer, Error>> {
    if file.as_os_str() == "-" {
        return Ok(Err(Diagnostic::new("the proof needs a file of its own")
            .hint("standard output has the verdict")
            .into()));
    }
    let mut proof = console.create_file(file)?;
    Product::Proof.refuse_to_replace_another_kind(file)?;
    let answer = solve(&mut proof.writer);
    match answer.as_ref().map(|answer| answer.satisfiable) {
        Ok(Some(false)) => console.finish_file(proof, file)?,
        Ok(_) => console.note("no proof was written, since nothing was refuted"),
        Err(_) => {}
    }
    Ok(answer)
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.satisfiable)
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        if let Some(reason) = self.reason {
            writeln!(out, "c {reason}")?;
        }
        writeln!(
            out,
            "s {}",
            self.satisfiable.map_or("UNKNOWN", |is| if is {
                "SATISFIABLE"
            } else {
                "UNSATISFIABLE"
            })
        )?;
        let alone = self.model.iter().filter(|_| self.count.is_none());
        for model in self.models.iter().flatten().chain(alone) {
            // In a list, each model has one line.
            let per_line = if self.models.is_some() { usize::MAX } else { 16 };
            for line in [model, &[0][..]].concat().chunks(per_line) {
                writeln!(
                    out,
                    "v{}",
                    line.iter().map(|literal| format!(" {literal}")).collect::<String>()
                )?;
            }
        }
        if let Some(core) = &self.core {
            let numbers: Vec<String> = core.iter().map(usize::to_string).collect();
            writeln!(out, "c core: {}", numbers.join(" "))?;
        }
        match &self.count {
            Some(count) => writeln!(
                out,
                "c models: {}{count}",
                if self.complete == Some(true) { "" } else { "at least " }
            ),
            None => Ok(()),
        }
    }
}
