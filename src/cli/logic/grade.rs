//! `tollens grade`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::Args;

use super::{model, show_assignment};
use crate::{
    Error, Notation,
    cli::{
        console::{Console, Page, Report, Status},
        files::Input,
        flags::{
            AllowedRules, Output, SolverFlag, SystemChoice, TableFormat, Timeout, by_extension,
        },
        layout,
        tables::Table,
    },
    commands::grade::{AGAINST, Answer, Kind, Marking, Mistake, Request},
    input::{
        Advice,
        prose::{counted, listed, shortened},
    },
};

/// A spreadsheet's cell holds no more than about this many characters.
const CELL: usize = 30_000;

/// Grade proofs, chains of equivalences and counterexamples that people wrote
#[derive(Args)]
#[command(after_help = "\
Examples:
  printf '1. p -> q  premise\\n2. q  premise\\n3. p  MP 1,2\\n' | tollens grade
  tollens prove 'p | q, ~p |- q' | tollens grade --strict --format csv
  printf '1. M • N  / N\\n2. N  1, Simp\\n' | tollens grade --system hurley
  tollens grade 'invalid: p = F, q = T' --against 'p -> q, q |- p'")]
pub(in crate::cli) struct Arguments {
    /// A file, the text itself, or - or nothing for standard input
    #[arg(value_name = "PROOF")]
    inputs: Vec<OsString>,
    /// The argument that was set, or a sheet of them: a file or the text itself
    #[arg(long, value_name = "ARGUMENT")]
    against: Option<OsString>,
    #[command(flatten)]
    system: SystemChoice,
    /// Demand steps of their own for reordering, regrouping and double negations
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    allowed: AllowedRules,
    /// A report on each proof, or a table with a row for each [default: by the ending of FILE, else text]
    #[arg(long, conflicts_with = "json")]
    format: Option<TableFormat>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    notation: Notation,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let system = match self.system.read(console) {
            Ok(system) => system,
            Err(error) => return console.error(&error.into()),
        };
        let mut request = Request {
            system,
            strict: self.strict,
            rules: self.allowed.rules(),
            without: self.allowed.without(),
            notation: self.notation,
            timeout: self.timeout.seconds,
            ..Request::default()
        };
        if let Some(against) = &self.against {
            let against = Input::new(Some(against));
            let Some(text) = console.read_part(AGAINST, |console| against.read(console))? else {
                return Ok(());
            };
            request.against = Some(text);
        }
        let (inputs, budget) = (Input::all(&self.inputs), self.solver.budget());
        let marking = match Marking::new(&request, &budget) {
            Ok(marking) => marking,
            Err(error) => return console.error(&error),
        };
        console.names_inputs = inputs.len() > 1;
        inputs.iter().for_each(|input| console.reading(input));
        let format = by_extension(self.format, self.output.path())
            .filter(|format| !matches!(format, TableFormat::Text) && !console.json);
        let headings = vec![
            "file",
            "title",
            "result",
            "kind",
            "premises",
            "conclusion",
            "messages",
            "errors",
            "steps",
        ];
        let mut table = Table { headings, words: 7, rows: Vec::new() };
        console.redirected(self.output.path(), |console| {
            for input in &inputs {
                let title = |exercise: Option<usize>| {
                    exercise.and_then(|own| marking.titles.get(own)).map_or("", |title| title)
                };
                let (mut titles, answers): (Vec<&str>, Vec<_>) = match input.text(console) {
                    Ok(text) => {
                        let tasks = marking.tasks(&text).into_iter();
                        tasks
                            .map(|task| {
                                (title(task.exercise), marking.grade(task, &request, &budget))
                            })
                            .unzip()
                    }
                    Err(error) => (Vec::new(), vec![Err(error.into())]),
                };
                if format.is_none() {
                    console.answers(answers)?;
                    continue;
                }
                // A file that cannot be read has a row for each exercise too.
                if titles.is_empty() {
                    titles.extend(
                        (0..marking.titles.len().max(1)).map(|exercise| title(Some(exercise))),
                    );
                }
                table.rows.extend(
                    titles
                        .iter()
                        .zip(answers.iter().cycle())
                        .map(|(title, answer)| row(&input.name(), title, answer)),
                );
                for answer in answers {
                    console.answer(answer, |_, _| Ok(()))?;
                }
            }
            let Some(format) = format else { return Ok(()) };
            // A row that says that a file is unreadable is a result too.
            console.record_answer(Status::Yes);
            table.write(format, &mut console.page())
        })
    }
}

fn row(file: &str, exercise: &str, answer: &Result<Answer, Error>) -> Vec<String> {
    let cells = match answer {
        Err(error) => {
            [file, exercise, "unreadable", "", "", "", &error.to_string(), "", ""].map(String::from)
        }
        Ok(answer @ Answer { reading, errors, .. }) => {
            let messages =
                errors.iter().map(|error| format!("line {}: {}.", error.line, error.message));
            [
                file.to_owned(),
                reading.title.clone().unwrap_or_default(),
                match answer.correct {
                    _ if answer.kind == Kind::Missing => "missing",
                    Some(true) => "correct",
                    Some(false) => "incorrect",
                    None => "unknown",
                }
                .into(),
                format!("{:?}", answer.kind).to_lowercase(),
                reading.premises.join(", "),
                reading.conclusion.clone().unwrap_or_default(),
                messages.collect::<Vec<_>>().join(" "),
                errors.len().to_string(),
                answer.length.to_string(),
            ]
        }
    };
    cells.iter().map(|cell| shortened(cell, CELL).into_owned()).collect()
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(self.correct)
    }

    fn notes(&self) -> &[Advice] {
        &self.reading.notes
    }

    fn title(&self) -> Option<&str> {
        self.reading.title.as_deref()
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        let (what, link) = match self.kind {
            Kind::Proof => ("proof of this argument", "therefore "),
            Kind::Chain => ("chain for this equivalence", "== "),
            Kind::Counterexample => ("counterexample to this argument", "therefore "),
            Kind::Missing => {
                return out.headline(Status::No, "Missing", "there is no answer to this exercise");
            }
        };
        let length = if self.length == 0 {
            String::new()
        } else {
            format!(", in {}", counted(self.length, "step"))
        };
        match (self.reason, self.errors.len()) {
            (Some(reason), _) => out.headline(Status::Unknown, "Unknown", reason)?,
            (None, 0) => out.headline(Status::Yes, "Correct", format!("a {what}{length}"))?,
            (None, errors) => out.headline(
                Status::No,
                "Incorrect",
                format!("{} in a {what}", counted(errors, "error")),
            )?,
        }
        writeln!(out)?;
        let conclusion =
            self.reading.conclusion.iter().map(|conclusion| format!("{link}{conclusion}"));
        layout::list(
            out,
            self.reading.premises.iter().cloned().chain(conclusion).map(|formula| vec![formula]),
        )?;
        if let Some(values) = self.counterexample.as_ref().filter(|values| !values.is_empty()) {
            writeln!(out, "\nThe values, as they were read:")?;
            show_assignment(out, values, &self.reading.key)?;
        }
        if let Some(model) = &self.model {
            model::show(out, "The model, as it was read:", model)?;
        }
        match self.fits.as_deref() {
            Some([]) => writeln!(
                out,
                "\nIt mixes the rules of several books, and fits none of them alone."
            )?,
            Some(books) => writeln!(out, "\nIt fits --system {}.", listed(books))?,
            None => {}
        }
        for (index, error) in self.errors.iter().enumerate() {
            let text = match self.kind {
                Kind::Counterexample => {
                    format!("{}.", layout::capitalised(&error.message.to_string()))
                }
                _ => format!("Line {}: {}.", error.line, error.message),
            };
            writeln!(out, "{}{text}", if index == 0 { "\n" } else { "" })?;
            if let Some(model) = error.model.as_ref().filter(|_| error.kind == Mistake::Restriction)
            {
                writeln!(
                    out,
                    "  What it cites is true, and it is false, where {}.",
                    model.in_brief()
                )?;
            }
        }
        Ok(())
    }
}
