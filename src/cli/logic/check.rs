//! `tollens check`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use super::{batch, model, premise_row, show_assignment};
use crate::{
    Budget, Diagnostic, Notation,
    cli::{
        console::{Console, Page, Report, Status},
        files::{INPUT_HELP, Input},
        flags::{SolverFlag, Timeout},
        lab::sat::prove,
        layout::{self, capitalised},
    },
    commands::{
        Assignment, Model,
        check::{self, Answer, Classification, Request, Verdict},
    },
    input::{
        Advice,
        prose::{counted, numbered, with_values},
    },
};

/// Say whether arguments are valid, and why
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens check 'p -> q, ~q |- ~p'
  tollens check 'p → q, q ∴ p'
  tollens check '(p -> q) | (q -> p)'
  tollens check '∀x (P(x) → Q(x)), P(a) ∴ Q(a)'
  tollens check 'All humans are mortal. Socrates is a human. So Socrates is mortal.'")]
pub(in crate::cli) struct Arguments {
    #[arg(help = INPUT_HELP, value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[arg(long, help = batch::HELP)]
    batch: bool,
    /// If the one argument is valid, write a DRAT proof that refutes `tollens export argument INPUT`
    #[arg(long, value_name = "FILE", conflicts_with = "batch")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    notation: Notation,
    #[command(flatten)]
    solver: SolverFlag,
    #[command(flatten)]
    timeout: Timeout,
}

impl Arguments {
    pub fn run(self, console: &mut Console) -> io::Result<()> {
        let budget = self.solver.budget();
        let request = Request {
            notation: self.notation,
            timeout: self.timeout.seconds,
            ..Request::default()
        };
        let inputs = Input::all(&self.inputs);
        console.names_inputs = inputs.len() > 1;
        if let Some(file) = &self.proof {
            return check_with_proof(&inputs, request, file, &budget, console);
        }
        for input in &inputs {
            batch::each_item(
                input,
                self.batch,
                &request.options(),
                console,
                |console, item, is_batch| {
                    let answer = check::item(item, &request, &budget);
                    if !is_batch {
                        return console.answers([answer]);
                    }
                    console.answer(answer, |console, answer| {
                        let name = answer
                            .id
                            .as_ref()
                            .map_or_else(|| format!("line {}", answer.line), ToString::to_string);
                        writeln!(console.page(), "{name}: {}", in_brief(&answer.verdict))
                    })
                },
            )?;
        }
        let is_word = |input: &Input| matches!(input, Input::Text(text) if !text.contains(' '));
        if inputs.iter().filter(|input| is_word(input)).count() > 2 {
            console.note(
                "each word was read as an input of its own; put an argument in single quotes",
            );
        }
        Ok(())
    }
}

fn check_with_proof(
    inputs: &[Input],
    mut request: Request,
    file: &Path,
    budget: &Budget,
    console: &mut Console,
) -> io::Result<()> {
    let input = match inputs {
        [input] if !batch::is_named_so(input) => input,
        _ => {
            let error = Diagnostic::new("a proof is of one argument");
            return console.error(&error.hint("give one input, which is no batch").into());
        }
    };
    let Some(text) = input.read(console)? else { return Ok(()) };
    request.input = text;
    // The proof and the verdict share the one time limit.
    let budget = budget.within_seconds(request.timeout);
    let is_satisfiable =
        match prove(file, console, |proof| check::refute(&request, proof, &budget))? {
            Ok(proved) => proved.satisfiable,
            Err(error) => return console.error(&error),
        };
    console.record(Status::of(is_satisfiable.map(|_| true)));
    console.answers(check::run(&request, &budget).map(|answer| {
        let mut answer = answer?;
        if is_satisfiable == Some(false) && matches!(answer.verdict, Verdict::Unknown { .. }) {
            answer.verdict = Verdict::Valid { needed: None, consistent: None };
        }
        Ok(answer)
    }))
}

pub(super) fn in_brief(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Valid { needed: Some(needed), .. } if !needed.is_empty() => {
            format!("valid, by {}", numbered("premise", needed))
        }
        Verdict::Valid { .. } => "valid".into(),
        Verdict::Invalid { counterexample: Some(values), .. } if !values.is_empty() => {
            format!("invalid,{}", with_values(values))
        }
        Verdict::Invalid { model: Some(model), .. } => {
            format!("invalid, with {}", model.in_brief())
        }
        Verdict::Invalid { .. } => "invalid".into(),
        Verdict::Unknown { reason, ruled_out: Some(size @ 1..) } => {
            format!("unknown: {reason}; no countermodel has up to {}", counted(*size, "element"))
        }
        Verdict::Unknown { reason, .. } => format!("unknown: {reason}"),
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        match self.verdict {
            Verdict::Valid { .. } => Status::Yes,
            Verdict::Invalid { .. } => Status::No,
            Verdict::Unknown { .. } => Status::Unknown,
        }
    }

    fn notes(&self) -> &[Advice] {
        &self.reading.notes
    }

    fn title(&self) -> Option<&str> {
        self.reading.title.as_deref()
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        super::show_symbolised(out, &self.reading)?;
        match (&self.verdict, self.classification) {
            (Verdict::Unknown { reason, ruled_out }, _) => {
                out.headline(Status::Unknown, "Unknown", reason)?;
                model::show_ruled_out(out, *ruled_out)
            }
            (_, Some(classification)) => show_lone(out, self, classification),
            (Verdict::Valid { needed, .. }, _) => show_valid(out, self, needed.as_deref()),
            (Verdict::Invalid { counterexample, model, .. }, _) => {
                out.headline(
                    Status::No,
                    "Invalid",
                    "the premises can all be true while the conclusion is false",
                )?;
                let heading = if model.is_some() { "Countermodel:" } else { "Counterexample:" };
                show_case(out, heading, counterexample.as_ref(), model.as_deref(), self)?;
                show_argument(out, self, |_| "true", "false")?;
                show_fallacy(out, self)
            }
        }
    }
}

fn show_valid(out: &mut Page<'_>, answer: &Answer, needed: Option<&[usize]>) -> io::Result<()> {
    out.headline(Status::Yes, "Valid", "the conclusion follows from the premises")?;
    let Some(needed) = needed else { return show_argument(out, answer, |_| "", "") };
    let is_needed = |number: usize| needed.binary_search(&number).is_ok();
    show_argument(
        out,
        answer,
        |number| if is_needed(number) { "needed" } else { "not needed" },
        "",
    )?;

    let spare: Vec<usize> =
        (1..=answer.reading.premises.len()).filter(|&number| !is_needed(number)).collect();
    let [enough, not_needed] =
        [needed, &spare].map(|numbers| capitalised(&numbered("premise", numbers)));
    let verb = if spare.len() == 1 { "is" } else { "are" };
    match (needed.len(), spare.len()) {
        (0, _) => writeln!(out, "\nNo premise is needed."),
        (_, 0) => writeln!(out, "\nNo premise can be dropped."),
        (1, _) => writeln!(out, "\n{enough} is enough. {not_needed} {verb} not needed."),
        _ => writeln!(
            out,
            "\n{enough} are enough, and none of them can be dropped. {not_needed} {verb} not needed."
        ),
    }
}

fn show_lone(
    out: &mut Page<'_>,
    answer: &Answer,
    classification: Classification,
) -> io::Result<()> {
    let (word, meaning) = match classification {
        Classification::Tautology => ("Tautology", "the formula is true in every case"),
        Classification::LogicalTruth => ("Valid", "the formula is true in every interpretation"),
        Classification::Contradiction => ("Contradiction", "the formula is false in every case"),
        Classification::Contingent => {
            ("Contingent", "the formula is true in some cases and false in others")
        }
    };
    out.headline(answer.status(), word, meaning)?;
    show_argument(out, answer, |_| "", "")?;
    if let (Classification::Contingent, Verdict::Invalid { counterexample, model, .. }) =
        (classification, &answer.verdict)
    {
        show_case(out, "False in this case:", counterexample.as_ref(), model.as_deref(), answer)?;
        show_case(
            out,
            "True in this case:",
            answer.example.as_ref(),
            answer.example_model.as_deref(),
            answer,
        )?;
    }
    show_fallacy(out, answer)
}

fn show_case(
    out: &mut Page<'_>,
    heading: &str,
    values: Option<&Assignment>,
    model: Option<&Model>,
    answer: &Answer,
) -> io::Result<()> {
    if let Some(values) = values.filter(|values| !values.is_empty()) {
        writeln!(out, "\n{heading}")?;
        show_assignment(out, values, &answer.reading.key)?;
    }
    if let Some(model) = model {
        model::show(out, heading, model)?;
    }
    Ok(())
}

/// The argument as it was read, with a remark on each premise and one on the conclusion.
fn show_argument(
    out: &mut Page<'_>,
    answer: &Answer,
    remark: impl Fn(usize) -> &'static str,
    last_remark: &str,
) -> io::Result<()> {
    let reading = &answer.reading;
    let count = reading.premises.len();
    let conclusion = || {
        let mark = if count == 0 { "" } else { "therefore " };
        let sentence =
            reading.sentences.as_ref().and_then(|sentences| sentences.conclusion.clone());
        let formula = reading.conclusion.as_deref().unwrap_or_default();
        vec![format!("{mark}{formula}"), last_remark.to_owned(), sentence.unwrap_or_default()]
    };
    let row = |index: usize| premise_row(reading, index + 1, remark(index + 1));
    writeln!(out)?;
    layout::list(out, (0..count).map(row).chain([conclusion()]))
}

fn show_fallacy(out: &mut Page<'_>, answer: &Answer) -> io::Result<()> {
    let Verdict::Invalid { fallacy: Some(fallacy), misused: Some(misused), .. } = &answer.verdict
    else {
        return Ok(());
    };
    writeln!(out, "\n{}", fallacy.explained(misused, "\n"))
}
