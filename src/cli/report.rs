//! What an answer must provide to be printed, and where it writes its text.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::input::Advice;

/// An exit status. Of several items' statuses, the greatest is the program's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Yes,
    No,
    Unknown,
    BadInput,
    Bug,
}

impl Status {
    pub fn of(answer: Option<bool>) -> Self {
        answer.map_or(Self::Unknown, |yes| if yes { Self::Yes } else { Self::No })
    }

    pub fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::BadInput => 2,
            Self::Unknown => 3,
            // `EX_SOFTWARE`
            Self::Bug => 70,
        }
    }

    pub fn style(self) -> Style {
        match self {
            Self::Yes => AnsiColor::Green.on_default().bold(),
            Self::Unknown => AnsiColor::Yellow.on_default().bold(),
            _ => AnsiColor::Red.on_default().bold(),
        }
    }
}

/// An answer that can be printed.
pub(super) trait Report: Serialize {
    fn status(&self) -> Status;

    fn notes(&self) -> &[Advice];

    /// What tells this answer from others of the same input.
    fn title(&self) -> Option<&str> {
        None
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()>;
}

/// Somewhere to write an answer's text.
pub(super) struct Page<'a> {
    pub out: &'a mut dyn Write,
    pub colour: bool,
}

impl<'a> Page<'a> {
    pub fn plain(out: &'a mut dyn Write) -> Self {
        Self { out, colour: false }
    }

    pub fn styled(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// An answer's first line, such as `Valid: the conclusion follows.`
    pub fn headline(&mut self, status: Status, word: &str, rest: impl Display) -> io::Result<()> {
        writeln!(self, "{}: {rest}.", self.styled(status.style(), word))
    }
}

impl Write for Page<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
