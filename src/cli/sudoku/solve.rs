//! The answers of `tollens sudoku solve`.

use std::io::{self, Write};

use super::picture::{cells, draw};
use crate::{
    cli::{
        console::{Page, Report, Status},
        layout,
        tally::Listed,
    },
    commands::{
        self,
        sudoku::solve::{Answer, Clash, Given},
    },
    input::{Advice, prose::counted},
};

impl Report for Answer {
    fn status(&self) -> Status {
        self.status.into()
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        let Some(solution) = &self.solution else {
            return match self.reason {
                Some(reason) => out.headline(Status::Unknown, "Unknown", reason),
                None => self.show_conflict(out),
            };
        };
        let (first, second) = (cells(solution), cells(self.other.as_ref().unwrap_or(solution)));
        match (self.reason, first.iter().zip(&second).filter(|(a, b)| a != b).count()) {
            (Some(reason), _) => out.headline(
                Status::Unknown,
                "Unknown",
                format!("this is a solution, but {reason} before it was proved the only one"),
            )?,
            (None, 0) => out.headline(
                Status::Yes,
                "Unique",
                "this is the only solution; the givens are in brackets",
            )?,
            (None, count) => out.headline(
                Status::Yes,
                "Multiple",
                format!(
                    "two of the solutions differ in {}, shown as first/second",
                    counted(count, "cell")
                ),
            )?,
        }
        let merged = first
            .iter()
            .zip(&second)
            .map(|(a, b)| if a == b { (*a).to_owned() } else { format!("{a}/{b}") });
        writeln!(out)?;
        draw(
            out,
            self.boxes,
            &merged
                .zip(cells(&self.puzzle).into_iter().map(|given| given != "."))
                .collect::<Vec<_>>(),
        )
    }
}

impl Answer {
    fn show_conflict(&self, out: &mut Page<'_>) -> io::Result<()> {
        let conflict = self.conflict.as_deref().unwrap_or_default();
        let (summary, lines): (_, Vec<String>) = match (&self.clashes[..], conflict) {
            ([], []) => {
                return out.headline(Status::No, "No solution", "the givens cannot all be kept");
            }
            ([], _) => (
                format!(
                    "the {} in brackets cannot all be kept, and without any one of them the rest can",
                    counted(conflict.len(), "given")
                ),
                conflict
                    .iter()
                    .map(|given| format!("{} at {}", given.value, place(given)))
                    .collect(),
            ),
            (clashes, _) => {
                ("the givens in brackets clash".into(), clashes.iter().map(describe).collect())
            }
        };
        out.headline(Status::No, "No solution", summary)?;
        let mut grid: Vec<(String, bool)> =
            cells(&self.puzzle).into_iter().map(|cell| (cell.to_owned(), false)).collect();
        for given in conflict.iter().chain(self.clashes.iter().flat_map(|clash| &clash.givens)) {
            grid[(given.row - 1) * self.boxes.side() + given.column - 1].1 = true;
        }
        writeln!(out)?;
        draw(out, self.boxes, &grid)?;
        writeln!(out)?;
        layout::list(out, lines.into_iter().map(|line| vec![line]))
    }
}

fn place(given: &Given) -> String {
    format!("row {}, column {}", given.row, given.column)
}

fn describe(Clash { givens: [first, second], unit }: &Clash) -> String {
    format!(
        "{} stands twice in one {unit}: at {} and at {}",
        first.value,
        place(first),
        place(second)
    )
}

impl Listed for Answer {
    fn show_line(&self, out: &mut Page<'_>) -> io::Result<()> {
        let solution = self.solution.as_deref().unwrap_or_default();
        match (self.status, self.clashes.first()) {
            (commands::Status::Unique, _) => {
                out.write_all(solution.as_bytes()).and_then(|()| out.write_all(b"\n"))
            }
            (commands::Status::Multiple, _) => writeln!(out, "{solution} multiple"),
            (commands::Status::None, Some(clash)) => writeln!(out, "none: {}", describe(clash)),
            (commands::Status::None, None) => writeln!(out, "none"),
            (commands::Status::Unknown, _) => writeln!(out, "unknown"),
        }
    }
}
