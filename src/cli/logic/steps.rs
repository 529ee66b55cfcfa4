//! A proof or a chain of equivalences as text, Markdown or LaTeX. `grade` reads the first two.

use std::{
    io::{self, Write},
    path::Path,
};

use clap::{Args, ValueEnum};

use crate::{
    ByName,
    cli::{
        flags::{Output, by_extension},
        layout::{column_width, padded},
        tables::{latex_letters, latex_text, markdown_code, markdown_text, write_markdown},
    },
    commands::Step,
    document::written,
    proof::system::{Layout, latex_sign},
};

/// A wider formula sticks out, and does not push the whole column of rules along.
const WIDTH: usize = 60;

/// LaTeX's lines leave no room for more bars than this.
const BARS: usize = 12;

#[derive(Args)]
pub(super) struct Presentation {
    /// How to write the steps [default: by the ending of FILE, else text]
    #[arg(long, conflicts_with = "json")]
    format: Option<Format>,
    /// Show each line in the sentences of the key too
    #[arg(long, alias = "words")]
    pub sentences: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "tex")]
    Latex,
}

pub(super) struct Sheet<'a> {
    pub title: Option<&'a str>,
    /// A sentence that says what the steps show.
    pub verdict: String,
    pub key: &'a ByName<String>,
    pub steps: &'a [Step],
    pub is_chain: bool,
    /// Whether the argument was in English, so that the sentences are shown unasked.
    pub is_english: bool,
}

impl Presentation {
    /// In the format that a file's name ends in.
    pub fn for_file(file: &Path, sentences: bool) -> Self {
        Self { format: by_extension(None, Some(file)), sentences, output: Output::default() }
    }

    pub fn format(&self) -> Format {
        by_extension(self.format, self.output.path()).unwrap_or(Format::Text)
    }

    /// What stands before the first sheet of a file, and after the last.
    pub fn frame(&self) -> [&'static str; 2] {
        if self.format() != Format::Latex {
            return [""; 2];
        }
        let start = "\\documentclass{article}\n\\usepackage{array,longtable}\n\\setlength{\\parindent}{0pt}\n\\begin{document}\n\n";
        [start, "\n\\end{document}\n"]
    }

    pub fn write(&self, sheet: &Sheet<'_>, out: &mut impl Write) -> io::Result<()> {
        let this = Self {
            format: None,
            sentences: self.sentences || sheet.is_english,
            output: Output::default(),
        };
        match self.format() {
            Format::Text => this.text(sheet, out),
            Format::Markdown => this.markdown(sheet, out),
            Format::Latex => this.latex(sheet, out),
        }
    }

    /// A whole file with one chain.
    pub fn write_chain(
        &self,
        verdict: String,
        key: &ByName<String>,
        steps: &[Step],
        out: &mut impl Write,
    ) -> io::Result<()> {
        // A formula alone would not read as a chain, so one that is its own goal is repeated.
        let steps = &if let [only] = steps { vec![only.clone(); 2] } else { steps.to_vec() };
        let [start, end] = self.frame();
        out.write_all(start.as_bytes())?;
        self.write(
            &Sheet { title: None, verdict, key, steps, is_chain: true, is_english: false },
            out,
        )?;
        out.write_all(end.as_bytes())
    }

    fn sentence<'a>(&self, step: &'a Step) -> Option<&'a str> {
        step.sentence.as_deref().filter(|_| self.sentences)
    }

    fn text(&self, sheet: &Sheet<'_>, out: &mut impl Write) -> io::Result<()> {
        sheet
            .title
            .into_iter()
            .chain([&*sheet.verdict])
            .try_for_each(|line| writeln!(out, "# {line}"))?;
        if !sheet.key.is_empty() && !sheet.steps.is_empty() {
            writeln!(out)?;
            written::key(sheet.key.iter()).try_for_each(|line| writeln!(out, "{line}"))?;
        }
        let digits = sheet.steps.len().to_string().len();
        let cells = sheet.rows().map(|(number, step, reason)| {
            let lead = if !sheet.is_chain {
                if matches!(step.layout, Layout::Fitch | Layout::Hurley) { "│ " } else { "    " }
                    .repeat(step.depth)
            } else if number == 1 {
                "   ".into()
            } else {
                "== ".into()
            };
            let reason =
                sheet.goal_beside(number).map_or(reason, |goal| format!("/ {}", goal.written));
            (format!("{number:>digits$}. {lead}{}", step.written), reason)
        });
        let cells: Vec<(String, String)> = cells.collect();
        let widths = (
            column_width(cells.iter().map(|cell| &cell.0), WIDTH),
            column_width(cells.iter().map(|cell| &cell.1), WIDTH),
        );
        let is_cited = sheet.cited();
        if !cells.is_empty() {
            writeln!(out)?;
        }
        if sheet.has_headings() {
            writeln!(out, "{}   Reason", padded("Step", widths.0))?;
        }
        for (index, ((formula, reason), step)) in cells.iter().zip(sheet.steps).enumerate() {
            let is_spare = step.rule.is_premise() && !is_cited[index];
            let spare = if self.sentence(step).is_some() { "(not needed)" } else { "not needed" };
            let remarks: Vec<&str> =
                self.sentence(step).into_iter().chain(is_spare.then_some(spare)).collect();
            let remark =
                if remarks.is_empty() { String::new() } else { format!("# {}", remarks.join(" ")) };
            let line =
                format!("{}   {}   {remark}", padded(formula, widths.0), padded(reason, widths.1));
            writeln!(out, "{}", line.trim_end())?;
        }
        Ok(())
    }

    fn markdown(&self, sheet: &Sheet<'_>, out: &mut impl Write) -> io::Result<()> {
        sheet.title.iter().try_for_each(|title| writeln!(out, "### {}\n", markdown_text(title)))?;
        writeln!(out, "{}", markdown_text(&sheet.verdict))?;
        let Some(first) = sheet.steps.first() else { return Ok(()) };
        for (index, (name, sentence)) in sheet.key.iter().enumerate() {
            writeln!(
                out,
                "{}- `{name}`: {}",
                if index == 0 { "\n" } else { "" },
                markdown_text(sentence)
            )?;
        }
        let mut headings = ["#", "Formula", "Reason"].map(String::from).to_vec();
        headings.extend(self.sentence(first).map(|_| "In words".into()));
        let rows = sheet.rows().map(|(number, step, reason)| {
            let lead = if sheet.is_chain && number > 1 {
                "≡ ".into()
            } else {
                "│ ".repeat(step.depth)
            };
            let reason = sheet.goal_beside(number).map_or(markdown_text(&reason), |goal| {
                format!("/ {}", markdown_code(&goal.written))
            });
            let mut cells =
                vec![number.to_string(), lead + markdown_code(&step.written).as_str(), reason];
            cells.extend(self.sentence(step).map(markdown_text));
            cells
        });
        writeln!(out)?;
        write_markdown(out, &format!("--:|{}", "---|".repeat(headings.len() - 1)), &headings, rows)
    }

    fn latex(&self, sheet: &Sheet<'_>, out: &mut impl Write) -> io::Result<()> {
        sheet
            .title
            .iter()
            .try_for_each(|title| writeln!(out, "\\section*{{{}}}", latex_text(title)))?;
        writeln!(out, "{}\\par", latex_text(&sheet.verdict))?;
        if sheet.steps.is_empty() {
            return Ok(());
        }
        for (name, sentence) in sheet.key {
            writeln!(out, "\\textit{{{}}}: {}\\par", latex_text(name), latex_text(sentence))?;
        }
        // Reasons that are sentences need the wider column.
        let [formulas, reasons] =
            if sheet.has_headings() { [".36", ".53"] } else { [".53", ".33"] };
        writeln!(
            out,
            "\\begin{{longtable}}{{@{{}}r p{{{formulas}\\textwidth}} >{{\\raggedright\\arraybackslash}}p{{{reasons}\\textwidth}}@{{}}}}"
        )?;
        if sheet.has_headings() {
            writeln!(out, "& \\textbf{{Step}} & \\textbf{{Reason}} \\\\")?;
        }
        for (number, step, reason) in sheet.rows() {
            let is_fitch = step.layout == Layout::Fitch && !sheet.is_chain;
            let bars = step.depth.min(BARS) + usize::from(is_fitch);
            let lead = if !sheet.is_chain {
                ""
            } else if number == 1 {
                "\\phantom{{}\\equiv{}}"
            } else {
                "{}\\equiv "
            };
            let sentence = self
                .sentence(step)
                .map(|sentence| format!("\\\\{{\\small {}}}", latex_text(sentence)));
            let cell =
                format!("${lead}{}${}", latex_letters(&step.latex), sentence.unwrap_or_default());
            let reason = sheet.goal_beside(number).map_or_else(
                || latex_reason(&reason),
                |goal| format!("/ ${}$", latex_letters(&goal.latex)),
            );
            let mut rules = "\\vrule\\hspace{.9em}".repeat(bars);
            if is_fitch {
                rules.push_str("\\rule{0pt}{1.1em}");
            }
            // Fitch draws a stroke under what is assumed.
            if is_fitch && (step.rule.is_assumption() || sheet.is_last_premise(number)) {
                rules.push_str("\\rlap{\\hspace{-.9em}\\rule[-.5em]{3em}{.4pt}}");
            }
            writeln!(
                out,
                "{number}. & \\mbox{{{rules}\\parbox[t]{{\\dimexpr\\linewidth-{bars}em}}{{\\raggedright\\strut{cell}\\strut}}}} & {reason} \\\\"
            )?;
        }
        writeln!(out, "\\end{{longtable}}")
    }
}

impl Sheet<'_> {
    /// Each step with its number and its reason. In a chain, that is only the law.
    fn rows(&self) -> impl Iterator<Item = (usize, &Step, String)> {
        (1..).zip(self.steps).map(|(number, step)| {
            let reason = match (self.is_chain, step.rule.is_premise()) {
                (false, is_premise) if !is_premise || step.layout != Layout::Hurley => {
                    step.reason.clone()
                }
                (_, true) => String::new(),
                _ => step.rule.to_string(),
            };
            (number, step, reason)
        })
    }

    fn is_last_premise(&self, number: usize) -> bool {
        self.steps[number - 1].rule.is_premise()
            && self.steps.get(number).is_none_or(|next| !next.rule.is_premise())
    }

    /// The conclusion, if it stands beside this line.
    fn goal_beside(&self, number: usize) -> Option<&Step> {
        self.steps.last().filter(|last| {
            last.layout == Layout::Hurley && !self.is_chain && self.is_last_premise(number)
        })
    }

    fn has_headings(&self) -> bool {
        !self.is_chain && self.steps.first().is_some_and(|first| first.layout == Layout::Table)
    }

    fn cited(&self) -> Vec<bool> {
        let mut is_cited = vec![self.is_chain; self.steps.len()];
        self.steps
            .iter()
            .flat_map(|step| &step.from)
            .for_each(|&number| is_cited[number - 1] = true);
        is_cited
    }
}

/// A rule's name may have a connective in it, and a range has a longer dash.
fn latex_reason(reason: &str) -> String {
    let piece = |(at, c): (usize, char)| match latex_sign(c) {
        Some(command) => format!("${{{command}}}$"),
        None if c == '-' && reason[..at].ends_with(|c: char| c.is_ascii_digit() || c == ')') => {
            "--".into()
        }
        None => latex_text(c.encode_utf8(&mut [0; 4])),
    };
    reason.char_indices().map(piece).collect()
}
