//! `tollens table`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::Args;
use unicode_width::UnicodeWidthStr;

use crate::{
    Notation,
    cli::{
        console::{Console, Page, Report, Status},
        files::{INPUT_HELP, Input},
        flags::{Output, SolverFlag, TableFormat, by_extension},
        layout::{capitalised, centred},
        tables::{latex_letters, markdown_code, write_csv, write_latex, write_markdown},
    },
    commands::table::{self, Answer, Request},
    input::{Advice, prose::numbered},
};

/// Print the truth table of formulas or of an argument
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens table '~(p & q)' --subformulas
  tollens table 'p -> q, q |- p' --format latex")]
pub(in crate::cli) struct Arguments {
    #[arg(help = INPUT_HELP)]
    input: Option<OsString>,
    /// How to write it [default: by the ending of FILE, else text]
    #[arg(long, conflicts_with = "json")]
    format: Option<TableFormat>,
    /// Give each compound subformula a column too
    #[arg(long)]
    subformulas: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    notation: Notation,
    #[command(flatten)]
    solver: SolverFlag,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let Some(input) = Input::new(self.input.as_deref()).read(console)? else { return Ok(()) };
        let request = Request { input, subformulas: self.subformulas, notation: self.notation };
        let write = match by_extension(self.format, self.output.path()) {
            Some(TableFormat::Markdown) => markdown,
            Some(TableFormat::Csv) => csv,
            Some(TableFormat::Latex) => latex,
            _ => {
                return console.redirected(self.output.path(), |console| {
                    console.answers(table::run(&request, &self.solver.budget()))
                });
            }
        };
        console.redirected(self.output.path(), |console| {
            table::run(&request, &self.solver.budget()).try_for_each(|answer| {
                console.answer(answer, |console, answer| write(answer, &mut console.next_page()?))
            })
        })
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::Yes
    }

    fn notes(&self) -> &[Advice] {
        &self.reading.notes
    }

    fn title(&self) -> Option<&str> {
        self.reading.title.as_deref()
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        super::show_symbolised(out, &self.reading)?;
        let line = |cells: &mut dyn Iterator<Item = String>, gap: &str, bar: &str| {
            let cells = cells.enumerate().map(|(column, cell)| match column {
                0 => cell,
                _ if self.starts_section(column) => format!("{bar}{cell}"),
                _ => format!("{gap}{cell}"),
            });
            cells.collect::<String>()
        };
        let widths: Vec<usize> = self.columns.iter().map(|column| column.width()).collect();
        writeln!(out, "{}", line(&mut self.columns.iter().cloned(), "  ", " | "))?;
        writeln!(out, "{}", line(&mut widths.iter().map(|&width| "-".repeat(width)), "--", "-+-"))?;
        for (cells, mark) in self.lines() {
            let mut cells = cells.zip(&widths).map(|(cell, &width)| centred(cell, width));
            let row = format!("{}  {}", line(&mut cells, "  ", " | "), mark.unwrap_or_default());
            writeln!(out, "{}", row.trim_end())?;
        }
        let counterexamples: Vec<usize> =
            self.counterexamples.iter().flatten().map(|index| index + 1).collect();
        match (&self.critical, &counterexamples[..]) {
            (None, _) => Ok(()),
            (Some(critical), _) if critical.is_empty() => {
                writeln!(out, "\nValid: no row makes every premise true.")
            }
            (_, []) => writeln!(
                out,
                "\nValid: the conclusion is true in each critical row, where every premise is true."
            ),
            (_, rows) => {
                let (which, verb) = (
                    capitalised(&numbered("row", rows)),
                    if rows.len() == 1 { "makes" } else { "make" },
                );
                writeln!(
                    out,
                    "\nInvalid. {which} {verb} every premise true and the conclusion false."
                )
            }
        }
    }
}

impl Answer {
    /// Each row's cells, and for an argument its mark, which is empty unless the row is critical.
    fn lines(
        &self,
    ) -> impl Iterator<Item = (impl Iterator<Item = &'static str>, Option<&'static str>)> {
        self.rows.iter().enumerate().map(|(index, row)| {
            let is_among = |rows: &Option<Vec<usize>>| {
                rows.as_ref().is_some_and(|rows| rows.binary_search(&index).is_ok())
            };
            let mark = if is_among(&self.counterexamples) {
                "critical: counterexample"
            } else if is_among(&self.critical) {
                "critical"
            } else {
                ""
            };
            (
                row.iter().map(|&value| if value { "T" } else { "F" }),
                self.critical.is_some().then_some(mark),
            )
        })
    }

    /// Whether a column is the first step, the first premise or the conclusion.
    fn starts_section(&self, column: usize) -> bool {
        let conclusion = self.columns.len() - usize::from(self.critical.is_some());
        [self.atoms, conclusion - self.reading.premises.len(), conclusion].contains(&column)
    }

    fn mark_heading(&self) -> Option<&'static str> {
        self.critical.as_ref().map(|_| "row")
    }
}

fn markdown(table: &Answer, out: &mut Page<'_>) -> io::Result<()> {
    let headings = table.columns.iter().map(|column| markdown_code(column));
    let headings: Vec<String> = headings.chain(table.mark_heading().map(String::from)).collect();
    let rows = table.lines().map(|(cells, mark)| cells.chain(mark).collect());
    write_markdown(out, &":-:|".repeat(headings.len()), &headings, rows)
}

fn csv(table: &Answer, out: &mut Page<'_>) -> io::Result<()> {
    let headings: Vec<&str> =
        table.columns.iter().map(String::as_str).chain(table.mark_heading()).collect();
    let rows = table.lines().map(|(cells, mark)| cells.chain(mark).collect());
    write_csv(out, [headings].into_iter().chain(rows))
}

fn latex(table: &Answer, out: &mut Page<'_>) -> io::Result<()> {
    let alignment: String = (0..table.columns.len())
        .map(|column| if column > 0 && table.starts_section(column) { "|c" } else { "c" })
        .chain(table.mark_heading().map(|_| "l"))
        .collect();
    let headings: Vec<String> =
        table.latex_columns.iter().map(|column| format!("${}$", latex_letters(column))).collect();
    let rows = table
        .lines()
        .map(|(cells, mark)| cells.chain(mark.filter(|mark| !mark.is_empty())).collect());
    write_latex(out, &alignment, &headings, rows)
}
