//! `tollens prove`

use std::{
    ffi::OsString,
    io::{self, Write},
};

use clap::Args;

use super::{
    batch, check,
    steps::{Format, Presentation, Sheet},
};
use crate::{
    Error, Notation,
    cli::{
        console::{Console, Page, Report, Status},
        files::{INPUT_HELP, Input},
        flags::{AllowedRules, SolverFlag, SystemChoice, Timeout},
        layout::capitalised,
    },
    commands::{
        check::Verdict,
        prove::{Answer, Prover, Request},
    },
    input::{Advice, prose::counted},
    proof::headline::PROVED,
};

/// Prove valid arguments step by step
#[derive(Args)]
#[command(after_help = "\
Examples:
  tollens prove 'p -> q, q -> r, ~r |- ~p'
  tollens prove 'p -> q, ~q |- ~p' --without MT,laws
  tollens prove 'All men are mortal. Socrates is a man. So he is mortal.' --system forallx
  tollens prove '((p -> q) -> p) -> p' --format latex")]
pub(in crate::cli) struct Arguments {
    #[arg(help = INPUT_HELP, value_name = "INPUT")]
    inputs: Vec<OsString>,
    #[arg(long, help = batch::HELP)]
    batch: bool,
    #[command(flatten)]
    system: SystemChoice,
    #[command(flatten)]
    allowed: AllowedRules,
    #[command(flatten)]
    presentation: Presentation,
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
        let request = Request {
            system,
            rules: self.allowed.rules(),
            without: self.allowed.without(),
            notation: self.notation.clone(),
            timeout: self.timeout.seconds,
            ..Request::default()
        };
        let (inputs, budget) = (Input::all(&self.inputs), self.solver.budget());
        let prover = match Prover::new(&request, &budget) {
            Ok(prover) => prover,
            Err(error) => return console.error(&error),
        };
        console.names_inputs = inputs.len() > 1;
        inputs.iter().for_each(|input| console.reading(input));
        console.redirected(self.presentation.output.path(), |console| {
            let mut printer = Printer::new(&self.presentation);
            for input in &inputs {
                batch::each_item(
                    input,
                    self.batch,
                    &request.options(),
                    console,
                    |console, item, _| {
                        printer.print(console, prover.answer(item, &request, &budget))
                    },
                )?;
            }
            printer.finish(console)
        })
    }
}

pub(super) struct Printer<'a> {
    presentation: &'a Presentation,
    has_printed: bool,
}

impl<'a> Printer<'a> {
    pub fn new(presentation: &'a Presentation) -> Self {
        Self { presentation, has_printed: false }
    }

    pub fn finish(self, console: &mut Console) -> io::Result<()> {
        console
            .page()
            .write_all(if self.has_printed { self.presentation.frame()[1] } else { "" }.as_bytes())
    }

    fn print(&mut self, console: &mut Console, answer: Result<Answer, Error>) -> io::Result<()> {
        console.answer(answer, |console, answer| self.show(console, answer))?;
        console.flush()
    }

    pub fn show(&mut self, console: &mut Console, answer: &Answer) -> io::Result<()> {
        let Answer { check, steps, .. } = answer;
        let id = check.id.as_ref().map(ToString::to_string);
        let title = console.heading(id.as_deref().into_iter().chain(answer.title()));
        let is_first = !std::mem::replace(&mut self.has_printed, true);
        let mut page = console.page();
        page.write_all(if is_first { self.presentation.frame()[0] } else { "\n" }.as_bytes())?;
        if matches!(check.verdict, Verdict::Invalid { .. })
            && self.presentation.format() == Format::Text
        {
            title.iter().try_for_each(|title| writeln!(page, "# {title}"))?;
            return answer.show(&mut page);
        }
        let steps = steps.as_deref().unwrap_or_default();
        let verdict =
            match (&check.verdict, steps.iter().filter(|step| !step.rule.is_premise()).count()) {
                (Verdict::Valid { .. }, 0) => "Valid, but no proof was found.".into(),
                (Verdict::Valid { .. }, count) => {
                    format!("{PROVED} proved in {}.", counted(count, "step"))
                }
                (other, _) => format!("{}.", capitalised(&check::in_brief(other))),
            };
        let sheet = Sheet {
            title: title.as_deref(),
            verdict,
            key: &check.reading.key,
            steps,
            is_chain: false,
            is_english: check.reading.english.is_some(),
        };
        self.presentation.write(&sheet, &mut page)
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        if self.reason.is_some() { Status::Unknown } else { self.check.status() }
    }

    fn notes(&self) -> &[Advice] {
        self.check.notes()
    }

    fn title(&self) -> Option<&str> {
        self.check.title()
    }

    fn show(&self, out: &mut Page<'_>) -> io::Result<()> {
        self.check.show(out)
    }
}
