//! A grid on the screen.

use std::io::{self, Write};

use crate::{cli::console::Page, commands::sudoku::Shape};

/// The cells of a grid that is written on one line.
pub(in crate::cli) fn cells(line: &str) -> Vec<&str> {
    if line.contains(' ') {
        line.split(' ').collect()
    } else {
        line.split_inclusive(|_| true).collect()
    }
}

/// Draws the cells in their boxes. Those that are marked stand in brackets, and in bold.
pub(in crate::cli) fn draw(
    out: &mut Page<'_>,
    shape: Shape,
    cells: &[(String, bool)],
) -> io::Result<()> {
    let width = cells.iter().map(|(text, _)| text.len()).max().unwrap_or(1);
    let rule = format!(
        "+{}",
        format!("{}+", "-".repeat((width + 2) * shape.box_columns())).repeat(shape.box_rows())
    );
    for band in cells.chunks(shape.side() * shape.box_rows()) {
        writeln!(out, "{rule}")?;
        for row in band.chunks(shape.side()) {
            let cell = |(text, is_marked): &(String, bool)| {
                if *is_marked {
                    let padded = format!("{:^1$}", format!("[{text}]"), width + 2);
                    out.styled(anstyle::Style::new().bold(), padded)
                } else {
                    format!(" {text:^width$} ")
                }
            };
            let boxes: Vec<String> = row
                .chunks(shape.box_columns())
                .map(|cells| cells.iter().map(cell).collect())
                .collect();
            writeln!(out, "|{}|", boxes.join("|"))?;
        }
    }
    writeln!(out, "{rule}")
}
