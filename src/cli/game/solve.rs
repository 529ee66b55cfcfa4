//! `tollens game solve`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;

use super::{choices, setup::Setup};
use crate::{
    Diagnostic, Reason,
    cli::{
        console::{Console, Page, Report, Status},
        flags::Output,
        layout,
        overwrite::{Product, is_stdout},
    },
    commands::game::solve::{Answer, Reached},
    game::{Counts, Value},
    input::{
        Advice,
        prose::{counted, grouped},
    },
};

/// Moves of a long line that are shown at each end.
const ENDS: usize = 500;

/// Find who wins a game, how soon, and what each first move is worth
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens game solve nim piles=3,4,5
  tollens game solve tictactoe --moves a1,b1 --line
  tollens game solve connect4 width=4 height=4 --symmetry
  tollens game solve four-to-one --dot")]
#[command(mut_arg("output", |arg| arg.help("Write what is printed to this file, whole or not at all")))]
pub(in crate::cli) struct Arguments {
    /// Also print the line of best play
    #[arg(long)]
    line: bool,
    /// Write the game's graph for Graphviz: to FILE, or else in place of the answer
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-", value_parser = file)]
    dot: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    setup: Setup,
}

fn file(name: &str) -> Result<PathBuf, &'static str> {
    if name.contains('=') || crate::game::builtin::find(name).is_ok() {
        Err("put the game and its parameters before --dot")
    } else {
        Ok(name.into())
    }
}

#[derive(serde::Serialize)]
struct Graph {
    dot: String,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        if self.line && self.dot.as_ref().is_some_and(|file| is_stdout(file)) {
            let error = Diagnostic::new("the graph would take the place of the line");
            return console.error(&error.hint("name a file after --dot").into());
        }
        if let Some(file) = &self.dot {
            Product::Graph.refuse_to_replace_another_kind(file)?;
        }
        let Some(solved) = self.setup.solve(&[self.dot.as_deref(), self.output.path()], console)?
        else {
            return Ok(());
        };
        let graph = || [solved.dot().map(|dot| Graph { dot })];
        match self.dot.filter(|_| solved.reason().is_none()) {
            Some(file) if is_stdout(&file) => {
                return console.redirected(self.output.path(), |console| console.answers(graph()));
            }
            Some(file) => match solved.dot() {
                Ok(dot) => console.write_file(&file, |out| out.write_all(dot.as_bytes()))?,
                Err(error) => console.error(&error)?,
            },
            None => {}
        }
        console
            .redirected(self.output.path(), |console| console.answers([solved.answer(self.line)]))
    }
}

impl Report for Graph {
    fn status(&self) -> Status {
        Status::Yes
    }

    fn notes(&self) -> &[Advice] {
        &[]
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        out.write_all(self.dot.as_bytes())
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.reason.is_none().then_some(true))
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        if let Some((reason, Reached { found, solved, memory })) = self.reason.zip(self.reached) {
            let limit = if reason == Reason::Memory {
                format!(" ({} MiB)", grouped(memory.div_ceil(1 << 20)))
            } else {
                String::new()
            };
            let (found, solved) = (counted(found, "position"), grouped(solved));
            out.headline(
                Status::Unknown,
                "Unknown",
                format!("{reason}{limit}, with {found} found and {solved} solved"),
            )?;
        }
        let Some(value) = self.value else { return Ok(()) };
        let player = if self.played.is_empty() { "the first player" } else { "the player to move" };
        let (word, status, verdict) = match value {
            Value::Win => ("Win", Status::Yes, format!("{player} wins")),
            Value::Lose => ("Lose", Status::No, format!("{player} loses")),
            Value::Tie => ("Tie", Status::Unknown, "the game ends with no winner".into()),
            Value::Draw => ("Draw", Status::Unknown, "the game never ends".into()),
        };
        let verdict = match self.remoteness {
            Some(0) if value == Value::Tie => "the game is over".into(),
            Some(0) => format!("the game is over, and {verdict}"),
            Some(moves) => {
                format!("with best play, {verdict} in {}", counted(moves as usize, "move"))
            }
            None => format!("with best play, {verdict}"),
        };
        out.headline(status, word, verdict)?;
        writeln!(out, "\n{}", format!("{} {}", self.game, self.parameters).trim_end())?;
        if !self.played.is_empty() {
            writeln!(out, "{}", layout::wrapped(&format!("after {}", self.played.join(", ")), ""))?;
        }
        writeln!(out, "{}", layout::indented(self.board.as_deref().unwrap_or_default()))?;
        if !self.moves.is_empty() {
            writeln!(out, "\nMoves:")?;
            choices::show(out, &self.moves)?;
        }
        if let Some(line) = self.line.as_ref().filter(|line| !line.is_empty()) {
            let shown = match line.len().checked_sub(2 * ENDS + 1) {
                None => line.join(", "),
                Some(more) => {
                    let (start, end) =
                        (line[..ENDS].join(", "), line[line.len() - ENDS..].join(", "));
                    format!(
                        "{start}, ... and {} more, which --json prints ..., {end}",
                        grouped(more + 1)
                    )
                }
            };
            let end = if value == Value::Draw { ", which repeats a position" } else { "" };
            writeln!(out, "\nBest play:\n{}", layout::wrapped(&(shown + end), "  "))?;
        }
        writeln!(out)?;
        if let Some(grundy) = self.grundy {
            writeln!(out, "Grundy number: {grundy}")?;
        }
        let Some(counts @ Counts { win, lose, tie, draw }) = self.counts else { return Ok(()) };
        let [total, win, lose, tie, draw] = [counts.total(), win, lose, tie, draw].map(grouped);
        let images = if self.symmetry { ", up to symmetry" } else { "" };
        writeln!(out, "Positions{images}: {total} ({win} win, {lose} lose, {tie} tie, {draw} draw)")
    }
}
