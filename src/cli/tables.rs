//! A table of words and numbers as text, CSV, Markdown or LaTeX. A user's words stay words in each.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::cli::{flags::TableFormat, layout::padded};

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
        let mut lines = [&headings].into_iter().chain(&self.rows);
        let columns = 0..self.headings.len();
        let joined = |row: &[String], escape: fn(&str) -> String, gap: &str| {
            row.iter().map(|cell| escape(cell)).collect::<Vec<_>>().join(gap)
        };
        match format {
            TableFormat::Text => {
                let widths: Vec<usize> = columns
                    .map(|column| lines.clone().map(|row| row[column].width()).max().unwrap_or(0))
                    .collect();
                lines.try_for_each(|row| {
                    let cells =
                        row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
                            if column < self.words {
                                padded(cell, width)
                            } else {
                                format!("{cell:>width$}")
                            }
                        });
                    writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())
                })
            }
            TableFormat::Csv => {
                let mut writer = csv::Writer::from_writer(Vec::new());
                for row in lines {
                    // A spreadsheet would run a cell that starts like a formula.
                    let guard = |cell: &String| {
                        if cell
                            .trim_start_matches(' ')
                            .starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
                        {
                            format!("'{cell}")
                        } else {
                            cell.clone()
                        }
                    };
                    writer.write_record(row.iter().map(guard))?;
                }
                out.write_all(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
            }
            TableFormat::Markdown => {
                let escape = markdown_text;
                let rule: String = columns
                    .map(|column| if column < self.words { "---|" } else { "--:|" })
                    .collect();
                writeln!(out, "| {} |\n|{rule}", joined(&headings, escape, " | "))?;
                self.rows
                    .iter()
                    .try_for_each(|row| writeln!(out, "| {} |", joined(row, escape, " | ")))
            }
            TableFormat::Latex => {
                let alignment: String =
                    columns.map(|column| if column < self.words { 'l' } else { 'r' }).collect();
                writeln!(
                    out,
                    "\\begin{{tabular}}{{{alignment}}}\n{} \\\\\n\\hline",
                    joined(&headings, latex_text, " & ")
                )?;
                self.rows
                    .iter()
                    .try_for_each(|row| writeln!(out, "{} \\\\", joined(row, latex_text, " & ")))?;
                writeln!(out, "\\end{{tabular}}")
            }
        }
    }
}

pub(super) fn markdown_text(text: &str) -> String {
    text.chars()
        .map(|c| if "\\|*_`<>[]&~$".contains(c) { format!("\\{c}") } else { c.into() })
        .collect()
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
