//! What the commands for puzzles print alike.

use std::{
    fmt::Display,
    io::{self, Write},
};

use super::console::{Console, Page, Report, Status};
use crate::{
    Error, Reason,
    commands::{self, Tally},
    input::{
        Advice,
        prose::{capitalised, counted},
    },
};

impl From<commands::Status> for Status {
    fn from(status: commands::Status) -> Self {
        match status {
            commands::Status::Unique | commands::Status::Multiple => Self::Yes,
            commands::Status::None => Self::No,
            commands::Status::Unknown => Self::Unknown,
        }
    }
}

/// A puzzle's answer, which in a collection takes one line.
pub(super) trait Listed: Report {
    fn show_line(&self, out: &mut Page<'_>) -> io::Result<()>;
}

/// One line for each item, so that the output lines up with the input.
pub(super) fn list<A: Listed>(
    batch: impl IntoIterator<Item = Result<A, Error>>,
    console: &mut Console,
) -> io::Result<()> {
    for answer in batch {
        if answer.is_err() && !console.json {
            writeln!(console.page(), "error")?;
        }
        console.answer(answer, |console, answer| answer.show_line(&mut console.page()))?;
    }
    console.flush()
}

impl Report for Tally {
    fn status(&self) -> Status {
        Status::of(self.reason.is_none().then(|| self.count.to_u64() != Some(0)))
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }

    fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        show_count(out, &self.count, self.complete, self.reason)
    }
}

/// How many there are, or were found before a limit or some other `reason` ended the search.
pub(super) fn how_many(
    count: impl Display,
    noun: &str,
    is_complete: bool,
    reason: Option<Reason>,
) -> String {
    let found = counted(count, noun);
    match reason {
        Some(reason) => format!("{found} found before {reason}"),
        None if is_complete => found,
        None => format!("more than {found}"),
    }
}

pub(super) fn show_count(
    out: &mut Page<'_>,
    count: impl Display,
    is_complete: bool,
    reason: Option<Reason>,
) -> io::Result<()> {
    let summary = how_many(count, "solution", is_complete, reason);
    match reason {
        Some(_) => out.headline(Status::Unknown, "Unknown", summary),
        None => writeln!(out, "{}.", capitalised(&summary)),
    }
}

impl Listed for Tally {
    fn show_line(&self, out: &mut Page<'_>) -> io::Result<()> {
        writeln!(out, "{}{}", self.count, if self.complete { "" } else { "+" })
    }
}
