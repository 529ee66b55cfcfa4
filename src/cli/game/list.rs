//! `tollens game list`

use std::io::{self, Write};

use crate::{
    cli::{
        console::{Page, Report, Status},
        layout,
    },
    commands::game::list::Answer,
    input::Advice,
};

impl Report for Answer {
    fn status(&self) -> Status {
        Status::Yes
    }

    fn notes(&self) -> &[Advice] {
        &[]
    }

    fn title(&self) -> Option<&str> {
        Some(self.name)
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        for text in [self.rules.into(), format!("A move is {}", self.notation)] {
            writeln!(out, "{}", layout::wrapped(&text, "  "))?;
        }
        let row = |((name, value), allowed): ((&str, _), &String)| {
            vec![format!("{name}={value}"), allowed.clone()]
        };
        let rows: Vec<_> = self.parameters.iter().zip(self.allowed.values()).map(row).collect();
        layout::list(out, rows.into_iter())
    }
}
