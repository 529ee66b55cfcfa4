//! `tollens onsets analyze`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::Args;

use super::{PartFlags, mat, menu};
use crate::{
    cli::{
        console::{Console, Page, Report, Status},
        files::INPUT_HELP,
        flags::{SolverFlag, Timeout},
        layout,
    },
    commands::onsets::{
        Backend,
        analyze::{self, Answer, Request},
    },
    input::{
        Advice,
        prose::{listed, shortened},
    },
};

/// Say whether positions are legal, how to go out, and which cubes can be moved
#[derive(Args)]
#[command(
    alias = "analyse",
    after_help = "\
Examples:
  tollens onsets analyze --cards BR,G,RO,BGO,R,O --goal 2 --required 'R u' --resources 'B G n'
  tollens onsets deal --seed 7 --json | tollens onsets analyze --goal 4"
)]
pub(in crate::cli) struct Arguments {
    #[arg(help = INPUT_HELP)]
    input: Option<OsString>,
    /// List a way of going out for every set of cards, and not just one for each cube
    #[arg(long)]
    all: bool,
    /// How to find solutions
    #[arg(long, default_value = "enumerate")]
    backend: Backend,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    parts: PartFlags,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some((input, parts)) = self.parts.read(self.input.as_deref(), console)? else {
            return Ok(());
        };
        let request = Request {
            input,
            parts,
            all: self.all,
            backend: self.backend,
            timeout: self.timeout.seconds,
        };
        let budget = self.solver.budget();
        let mut answers = analyze::run(&request, &budget);
        let is_alone = answers.size_hint().1 == Some(1);
        answers.try_for_each(|answer| {
            console.answers([answer.map(|answer| {
                let title = match &answer.id {
                    Some(id) => Some(shortened(&id.to_string(), 200).into_owned()),
                    None => (!is_alone).then(|| format!("Line {}", answer.line)),
                };
                Titled { answer, title }
            })])
        })
    }
}

#[derive(serde::Serialize)]
#[serde(transparent)]
struct Titled {
    answer: Answer,
    #[serde(skip)]
    title: Option<String>,
}

impl Report for Titled {
    fn status(&self) -> Status {
        Status::of(self.answer.analysis.legal.filter(|_| self.answer.reason.is_none()))
    }

    fn notes(&self) -> &[Advice] {
        &self.answer.notes
    }

    fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        let Answer { analysis, position, reason, .. } = &self.answer;
        let ways = menu::ways_out(analysis);
        let (word, rest) = match (reason, &analysis.cause) {
            (Some(reason), _) if analysis.legal == Some(true) => {
                ("Unfinished", format!("the position is legal, but {reason}"))
            }
            (Some(reason), _) => ("Unknown", reason.to_string()),
            (None, Some(cause)) => ("Not legal", cause.clone()),
            (None, None) if ways.is_empty() => {
                ("Legal", "a solution is possible, but nobody can go out yet".into())
            }
            (None, None) => ("Legal", "the player to move can go out".into()),
        };
        out.headline(self.status(), word, rest)?;
        writeln!(out)?;
        mat::draw(out, position)?;
        menu::ways(out, &ways, None)?;
        if let Some(witness) = analysis.witness.as_ref().filter(|_| ways.is_empty()) {
            writeln!(out, "\nA solution, once more cubes have been played:")?;
            layout::list(out, mat::solution_rows(witness).into_iter())?;
        }
        menu::moves(out, analysis.moves.as_deref().unwrap_or_default(), &[], None)?;
        match analysis.reachable.as_deref() {
            None | Some([]) => Ok(()),
            Some(sizes) => writeln!(out, "\nSizes that can be named: {}.", listed(sizes)),
        }
    }
}
