//! How `compare` writes its table and its plot.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::{Args, ValueEnum, builder::PossibleValue};

use super::measurements;
use crate::{
    Diagnostic,
    cli::{
        console::{Console, Status},
        flags::{Output, TableFormat, by_extension},
    },
    commands::compare::{Answer, Metric, Shape},
};

#[derive(Args)]
#[command(mut_arg("output", |arg| arg.value_parser(not_svg).help("Write the table to this file, whole or not at all")))]
pub(super) struct Reporting {
    /// How to write the table [default: by the ending of FILE, else text]
    #[arg(long, ignore_case = true, conflicts_with = "json")]
    format: Option<Format>,
    /// Give a row for each run [default, except for a collection in text, Markdown or LaTeX]
    #[arg(long, conflicts_with = "summary")]
    rows: bool,
    /// Give a row for each encoding and solver: median, mean, worst and time-outs
    #[arg(long)]
    summary: bool,
    /// Draw bars, growth curves or a cactus plot, as suits the data
    #[arg(long, value_name = "FILE.svg", value_parser = svg)]
    plot: Option<PathBuf>,
    /// What the plot's panels show [default: clauses,time; for random, satisfiable,conflicts]
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "plot")]
    metric: Vec<Metric>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy)]
enum Format {
    Table(TableFormat),
    Json,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        use TableFormat::{Csv, Latex, Markdown, Text};
        &[
            Self::Table(Text),
            Self::Table(Markdown),
            Self::Table(Csv),
            Self::Table(Latex),
            Self::Json,
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Table(TableFormat::Text) => {
                Some(TableFormat::Text.to_possible_value()?.alias("table"))
            }
            Self::Table(format) => format.to_possible_value(),
            Self::Json => Some(PossibleValue::new("json").alias("jsonl")),
        }
    }
}

fn svg(name: &str) -> Result<PathBuf, &'static str> {
    if name.to_lowercase().ends_with(".svg") {
        Ok(name.into())
    } else {
        Err("a plot is SVG, so its name must end in .svg")
    }
}

fn not_svg(name: &str) -> Result<PathBuf, &'static str> {
    if svg(name).is_ok() {
        Err("this is for the table; --plot draws the figure")
    } else {
        Ok(name.into())
    }
}

impl Reporting {
    pub fn try_outputs(&self, console: &Console) -> io::Result<()> {
        console.try_outputs([self.output.path(), self.plot.as_deref()].into_iter().flatten())
    }

    pub fn write(&self, answer: &Answer, console: &mut Console) -> io::Result<()> {
        let format = match by_extension(self.format, self.output.path()) {
            Some(Format::Table(format)) if !console.json => Some(format),
            None if !console.json => Some(TableFormat::Text),
            _ => None,
        };
        let is_for_people = !matches!(format, None | Some(TableFormat::Csv));
        let is_summary = self.summary
            || is_for_people
                && matches!(answer.shape, Shape::Collection | Shape::Sampled)
                && !self.rows;
        let of_random = |fields: &'static [&str]| {
            if answer.rows.iter().any(|row| row.ratio.is_some()) { fields } else { &[] }
        };
        console.redirected(self.output.path(), |console| {
            console.record_answer(Status::Yes);
            match (format, is_summary) {
                (None, true) => {
                    answer.summary().iter().try_for_each(|summary| console.write_json(summary))
                }
                (None, false) => answer.rows.iter().try_for_each(|row| console.write_json(row)),
                (Some(format), _) => {
                    let table = match (is_for_people, is_summary) {
                        (true, true) => measurements::of_summaries(&answer.summary()),
                        (true, false) => measurements::of_rows(answer),
                        (false, true) => measurements::exact(
                            &[of_random(&["n", "ratio"]), &measurements::SUMMARY_FIELDS].concat(),
                            &answer.summary(),
                        ),
                        (false, false) => measurements::exact(
                            &[&measurements::ROW_FIELDS, of_random(&["ratio"])].concat(),
                            &answer.rows,
                        ),
                    };
                    table.write(format, &mut console.page())
                }
            }
        })?;
        answer.notes.iter().for_each(|note| console.note(note));
        match self.plot.as_ref().map(|file| (file, answer.plot(&self.metric))) {
            Some((file, Some(svg))) => {
                console.write_file(file, |out| out.write_all(svg.as_bytes()))?;
            }
            Some((_, None)) => {
                let error = Diagnostic::new("nothing was measured that could be plotted")
                    .hint("batsat counts conflicts, decisions and propagations");
                console.error(&error.into())?;
            }
            None => {}
        }
        answer.objections().try_for_each(|objection| console.error(&objection.into()))
    }
}
