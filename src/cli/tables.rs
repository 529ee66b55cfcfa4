//! A table of words and numbers as text, CSV, Markdown or LaTeX. A user's words stay words in each.

use std::{
    borrow::Borrow,
    io::{self, Write},
};

use crate::cli::{flags::TableFormat, layout::aligned};

pub(super) struct Table {
    pub headings: Vec<&'static str>,
    /// How many of the first columns hold words. The others hold numbers.
    pub words: usize,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Leaves out the columns that say nothing.
    pub fn without_blanks(mut self) -> Self {
        for column in (0..self.headings.len()).rev() {
            if self.rows.iter().all(|row| row[column].is_empty()) {
                self.headings.remove(column);
                self.rows.iter_mut().for_each(|row| _ = row.remove(column));
                self.words -= usize::from(column < self.words);
            }
        }
        self
    }

    pub fn write(&self, format: TableFormat, out: &mut impl Write) -> io::Result<()> {
        let headings = self.headings.iter().map(ToString::to_string).collect();
        let lines = [&headings].into_iter().chain(&self.rows);
        let columns = 0..self.headings.len();
        match format {
            TableFormat::Text => {
                let rows: Vec<Vec<String>> = lines.cloned().collect();
                aligned(&rows, usize::MAX, self.words).try_for_each(|line| writeln!(out, "{line}"))
            }
            TableFormat::Csv => write_csv(out, lines),
            TableFormat::Markdown => {
                let rule: String = columns
                    .map(|column| if column < self.words { "---|" } else { "--:|" })
                    .collect();
                let escaped = |row: &Vec<String>| -> Vec<String> {
                    row.iter().map(|cell| markdown_text(cell)).collect()
                };
                write_markdown(out, &rule, &escaped(&headings), self.rows.iter().map(escaped))
            }
            TableFormat::Latex => {
                let alignment: String =
                    columns.map(|column| if column < self.words { 'l' } else { 'r' }).collect();
                let escaped = |row: &Vec<String>| -> Vec<String> {
                    row.iter().map(|cell| latex_text(cell)).collect()
                };
                write_latex(out, &alignment, &escaped(&headings), self.rows.iter().map(escaped))
            }
        }
    }
}

pub(super) fn write_csv<C: AsRef<str>>(
    out: &mut impl Write,
    lines: impl Iterator<Item = impl IntoIterator<Item = C>>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for line in lines {
        for cell in line {
            let cell = cell.as_ref();
            // A spreadsheet would run a cell that starts like a formula.
            if cell.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r', '\n']) {
                writer.write_field(format!("'{cell}"))?;
            } else {
                writer.write_field(cell)?;
            }
        }
        writer.write_record(None::<&[u8]>)?;
    }
    out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// The cells are already Markdown. `rule` has each column's alignment, such as `--:|`.
pub(super) fn write_markdown<C: Borrow<str>>(
    out: &mut impl Write,
    rule: &str,
    headings: &[String],
    rows: impl Iterator<Item = Vec<C>>,
) -> io::Result<()> {
    writeln!(out, "| {} |\n|{rule}", headings.join(" | "))?;
    for row in rows {
        writeln!(out, "| {} |", row.join(" | "))?;
    }
    Ok(())
}

/// The cells are already LaTeX.
pub(super) fn write_latex<C: Borrow<str>>(
    out: &mut impl Write,
    alignment: &str,
    headings: &[String],
    rows: impl Iterator<Item = Vec<C>>,
) -> io::Result<()> {
    writeln!(out, "\\begin{{tabular}}{{{alignment}}}")?;
    writeln!(out, "{} \\\\\n\\hline", headings.join(" & "))?;
    for row in rows {
        writeln!(out, "{} \\\\", row.join(" & "))?;
    }
    writeln!(out, "\\end{{tabular}}")
}

pub(super) fn markdown_text(text: &str) -> String {
    text.chars()
        .map(|c| if "\\|*_`<>[]&~$".contains(c) { format!("\\{c}") } else { c.into() })
        .collect()
}

/// A formula in a table's cell.
pub(super) fn markdown_code(text: &str) -> String {
    format!("`{}`", text.replace('|', "\\|"))
}

pub(super) fn latex_text(text: &str) -> String {
    latex_letters(&text.chars().map(latex).collect::<String>())
}

/// The text with its number in place of each character that would stop pdfLaTeX.
pub(super) fn latex_letters(text: &str) -> String {
    let is_known = |c: char| {
        c.is_ascii()
            || "–—‘’“”…¡¿£§°".contains(c)
            || (('À'..='ž').contains(&c) && !"ÐðÞþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų".contains(c))
    };
    text.chars()
        .map(|c| if is_known(c) { c.into() } else { format!("\\mbox{{(U+{:04X})}}", u32::from(c)) })
        .collect()
}

fn latex(c: char) -> String {
    match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '<' | '>' | '|' => format!("${c}$"),
        '[' | ']' | '*' => format!("{{{c}}}"),
        _ => c.into(),
    }
}
