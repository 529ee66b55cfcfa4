//! The tables of a comparison.

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;

use crate::{
    cli::tables::Table,
    commands::compare::{Answer, Row, Shape, Summary},
    input::prose::{grouped, shortened},
    lab::plot::figure,
};

pub(super) const ROW_FIELDS: [&str; 14] = [
    "instance",
    "n",
    "encoding",
    "solver",
    "verdict",
    "variables",
    "clauses",
    "literals",
    "encode_seconds",
    "solve_seconds",
    "conflicts",
    "decisions",
    "propagations",
    "reason",
];

pub(super) const SUMMARY_FIELDS: [&str; 12] = [
    "encoding",
    "solver",
    "sat",
    "unsat",
    "timeouts",
    "failures",
    "variables",
    "clauses",
    "conflicts",
    "median_seconds",
    "mean_seconds",
    "worst_seconds",
];

/// The fields of the JSON, for programs.
pub(super) fn exact(fields: &[&'static str], items: &[impl Serialize]) -> Table {
    let row = |item| {
        let item = serde_json::to_value(item).unwrap_or_default();
        let cell = |field: &&str| match &item[field] {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            number => number.to_string(),
        };
        fields.iter().map(cell).collect()
    };
    Table { headings: fields.into(), words: 0, rows: items.iter().map(row).collect() }
}

fn milliseconds(seconds: Option<f64>) -> String {
    seconds.map(|seconds| figure(seconds * 1e3)).unwrap_or_default()
}

/// A heading, and what stands under it for an item.
type Column<'a, T> = (&'static str, &'a dyn Fn(&T) -> String);

/// The first four columns hold words.
fn for_people<T>(columns: &[Column<'_, T>], items: &[T]) -> Table {
    let headings = columns.iter().map(|column| column.0).collect();
    let rows =
        items.iter().map(|item| columns.iter().map(|column| column.1(item)).collect()).collect();
    Table { headings, words: 4, rows }.without_blanks()
}

fn whole(count: Option<impl Display>) -> String {
    count.map(grouped).unwrap_or_default()
}

pub(super) fn of_rows(answer: &Answer) -> Table {
    let instance = |row: &Row| match answer.shape {
        Shape::Collection | Shape::Sampled => shortened(&row.instance, 40).into(),
        Shape::Sweep => whole(row.n),
        Shape::Single => String::new(),
    };
    let columns: &[Column<'_, Row>] = &[
        (if answer.shape == Shape::Sweep { "n" } else { "problem" }, &instance),
        ("encoding", &|row| row.encoding.clone()),
        ("solver", &|row| row.solver.clone()),
        ("verdict", &|row| row.outcome().into()),
        ("variables", &|row| whole(row.variables)),
        ("clauses", &|row| whole(row.clauses)),
        ("literals", &|row| whole(row.literals)),
        ("encode ms", &|row| milliseconds(row.encode_seconds)),
        ("solve ms", &|row| milliseconds(row.solve_seconds)),
        ("conflicts", &|row| whole(row.effort.conflicts)),
        ("decisions", &|row| whole(row.effort.decisions)),
        ("propagations", &|row| whole(row.effort.propagations)),
    ];
    for_people(columns, &answer.rows)
}

pub(super) fn of_summaries(summaries: &[Summary]) -> Table {
    let median = |median: Option<f64>| median.map(figure).unwrap_or_default();
    let columns: &[Column<'_, Summary>] = &[
        ("n", &|own| whole(own.n)),
        ("ratio", &|own| own.ratio.map(|ratio| ratio.to_string()).unwrap_or_default()),
        ("encoding", &|own| own.encoding.clone()),
        ("solver", &|own| own.solver.clone()),
        ("sat", &|own| grouped(own.sat)),
        ("unsat", &|own| grouped(own.unsat)),
        ("time-outs", &|own| grouped(own.timeouts)),
        ("failures", &|own| whole(Some(own.failures).filter(|&count| count > 0))),
        ("variables", &|own| median(own.variables)),
        ("clauses", &|own| median(own.clauses)),
        ("conflicts", &|own| median(own.conflicts)),
        ("median ms", &|own| milliseconds(own.median_seconds)),
        ("mean ms", &|own| milliseconds(own.mean_seconds)),
        ("worst ms", &|own| milliseconds(own.worst_seconds)),
    ];
    for_people(columns, summaries)
}
