//! Reading what another solver has answered.
//!
//! Most SAT solvers print `s SATISFIABLE` and lines of `v`. MiniSat writes `SAT` and bare numbers to a
//! file, and leaves out variables that no clause has. z3 leaves out the final `0`. SMT solvers print `sat`
//! and a list of `define-fun`s. Provers that read TPTP print a line of `SZS status`.

use rustc_hash::FxHashMap;
use tollens_encodings::{Cnf, smt::SYMBOL_PREFIX};

use super::{expressions, expressions::Expressions, format::Format};
use crate::{
    Budget,
    input::{
        Diagnostic, Source, Span,
        prose::{grouped, quoted, shortened},
    },
    problem::Named,
};

pub(crate) use super::interpretation::Interpretation;

/// What an error in a reply calls it.
pub(crate) const ANSWER: &str = "the answer";

pub(crate) enum Reply<'a> {
    /// With the format that the verdict's words belong to, and the text from the next line on.
    Satisfiable(Format, Rest<'a>),
    Unsatisfiable(Format),
    Unknown,
}

pub(crate) struct Rest<'a> {
    source: &'a Source<'a>,
    start: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Sat,
    Unsat,
    Unknown,
    /// The prover could not read the problem.
    Failed,
}

fn verdict(line: &str) -> Option<(Verdict, Format)> {
    if let Some(status) = line.trim_start_matches(['%', '#', ' ']).strip_prefix("SZS status ") {
        let verdict = match status.split(' ').next()? {
            "Started" | "Ended" => return None,
            "Theorem" | "Unsatisfiable" | "ContradictoryAxioms" => Verdict::Unsat,
            // cvc5 says `Satisfiable` of the axioms with the negated conjecture.
            "CounterSatisfiable" | "Satisfiable" => Verdict::Sat,
            status if status.ends_with("Error") => Verdict::Failed,
            _ => Verdict::Unknown,
        };
        return Some((verdict, Format::Tptp));
    }
    Some(match line.strip_prefix("s ").unwrap_or(line).trim() {
        "SATISFIABLE" | "SAT" => (Verdict::Sat, Format::Dimacs),
        "UNSATISFIABLE" | "UNSAT" => (Verdict::Unsat, Format::Dimacs),
        "UNKNOWN" | "INDETERMINATE" | "INDET" | "c UNKNOWN" => (Verdict::Unknown, Format::Dimacs),
        "sat" => (Verdict::Sat, Format::Smtlib),
        "unsat" => (Verdict::Unsat, Format::Smtlib),
        "unknown" | "timeout" => (Verdict::Unknown, Format::Smtlib),
        _ => return None,
    })
}

/// The text must have been cleaned.
pub(crate) fn read<'a>(source: &'a Source<'a>) -> Result<Reply<'a>, Diagnostic> {
    let mut found: Option<(Verdict, Format, Span)> = None;
    for line in source.lines().map(|line| source.trim(line)) {
        let text = source.slice(line);
        let is_about_model =
            || found.is_some_and(|(verdict, ..)| verdict != Verdict::Sat) && text.contains("model");
        if text.starts_with("(error") && !is_about_model() {
            let error = source.error(line, "the solver reported an error");
            return Err(error
                .hint("it may have dropped part of the problem, so its verdict does not count"));
        }
        if found.is_some_and(|(verdict, ..)| verdict == Verdict::Unsat)
            && (text.starts_with("v ") || text.contains("(define-fun"))
        {
            return Err(source
                .error(line, "this is a model, after a verdict that there is none")
                .hint("give the answer of one run"));
        }
        match (verdict(text), found) {
            (Some((Verdict::Failed, _)), _) => {
                let error = source.error(line, "the prover reported an error, and no verdict");
                return Err(error.hint(MISMATCH));
            }
            (Some((new, _)), Some((old, ..)))
                if new != old || new == Verdict::Sat && source.slice(line).starts_with("s ") =>
            {
                return Err(source
                    .error(line, "this is a second verdict")
                    .hint("give the answer of one run"));
            }
            (Some((new, dialect)), _) => found = Some((new, dialect, line)),
            (None, _) => {}
        }
    }
    match found {
        Some((Verdict::Sat, dialect, line)) => {
            Ok(Reply::Satisfiable(dialect, Rest { source, start: line.end as usize }))
        }
        Some((Verdict::Unsat, dialect, _)) => Ok(Reply::Unsatisfiable(dialect)),
        Some(_) => Ok(Reply::Unknown),
        None => {
            let said =
                source.text.lines().map(str::trim).rfind(|line| !line.is_empty() && *line != "c");
            let hint =
                said.map_or("it is empty".into(), |line| format!("it ends with {}", quoted(line)));
            Err(Diagnostic::new("the answer has no verdict, such as `s SATISFIABLE` or `unsat`")
                .hint(hint))
        }
    }
}

/// The values that an answer gives to numbered variables.
pub(crate) struct Numbered {
    values: FxHashMap<u32, bool>,
    is_ended: bool,
}

impl<'a> Rest<'a> {
    pub fn numbered(&self) -> Result<Numbered, Diagnostic> {
        let (source, mut model) =
            (self.source, Numbered { values: FxHashMap::default(), is_ended: false });
        for line in source
            .lines()
            .filter(|line| line.start as usize > self.start)
            .map(|line| source.trim(line))
        {
            let text = source.slice(line);
            if text.starts_with("(:") {
                // The statistics of `z3 -st`.
                break;
            } else if text.starts_with('(') {
                return Err(source
                    .error(line, other_format(Format::Smtlib, Format::Dimacs))
                    .hint(MISMATCH));
            }
            let numbers = text.strip_prefix("v ").or(Some(text)
                .filter(|text| text.starts_with(|c: char| c == '-' || c.is_ascii_digit())));
            for word in numbers.unwrap_or_default().split_whitespace() {
                let error = |message: String| {
                    source.error(line, message).hint("give the solver's output as it was printed")
                };
                let number: i32 = word
                    .parse()
                    .map_err(|_| error(format!("{} is not a literal", quoted(word))))?;
                if model.is_ended {
                    return Err(error("the model goes on after its final 0".into())
                        .hint("give one model at a time"));
                }
                model.is_ended = number == 0;
                if number != 0
                    && model.values.insert(number.unsigned_abs(), number > 0) == Some(number < 0)
                {
                    return Err(error(format!(
                        "the model makes variable {} both true and false",
                        number.unsigned_abs()
                    )));
                }
            }
        }
        Ok(model)
    }

    /// The values of the `constants`, each a symbol and a name.
    pub fn named<'n>(
        &self,
        constants: impl Iterator<Item = (&'n str, &'n str)>,
    ) -> Result<Named, Diagnostic> {
        let (names, mut model): (FxHashMap<&str, &str>, _) =
            (constants.collect(), Named::default());
        let expressions = Expressions::read(self.definitions()?);
        // A solver can add definitions of its own.
        for definition in
            expressions.definitions().filter(|own| own.name.starts_with(SYMBOL_PREFIX))
        {
            let symbol = definition.name;
            let Some(value) = expressions.plain_value(definition) else {
                let message = format!("the model has no plain value for {}", quoted(symbol));
                return Err(Diagnostic::new(message).hint(MISMATCH));
            };
            let stray = || {
                Diagnostic::new(format!(
                    "the model has {}, which the problem has not",
                    quoted(symbol)
                ))
            };
            model.insert(names.get(symbol).ok_or_else(|| stray().hint(MISMATCH))?, value);
        }
        Ok(model)
    }

    /// A model with a domain and functions.
    pub fn interpretation(&self, budget: &'a Budget) -> Result<Interpretation<'a>, Diagnostic> {
        self.definitions().map(|text| Interpretation::read(text, budget))
    }

    fn definitions(&self) -> Result<&'a str, Diagnostic> {
        let text = &self.source.text[self.start..];
        if text.trim_start().starts_with(|c: char| c == 'v' || c == '-' || c.is_ascii_digit()) {
            return Err(
                Diagnostic::new(other_format(Format::Dimacs, Format::Smtlib)).hint(MISMATCH)
            );
        }
        if !text.contains('(') {
            return Err(no_model());
        }
        let count = |bracket| expressions::tokens(text).filter(|word| *word == bracket).count();
        if count("(") != count(")") {
            return Err(truncated("a bracket is not closed"));
        }
        Ok(text)
    }
}

pub(crate) fn other_format(answered: Format, export: Format) -> String {
    format!("this answers {answered}, and the export is {export}")
}

pub(crate) const MISMATCH: &str = "check that the solver was run on this very export";

fn no_model() -> Diagnostic {
    Diagnostic::new("the answer says satisfiable, but has no model").hint(
        "have the solver print one; MiniSat writes it to the file that is its second argument",
    )
}

fn truncated(sign: &str) -> Diagnostic {
    Diagnostic::new(format!("the model is truncated: {sign}"))
        .hint("run the solver again, and keep all of its output")
}

impl Numbered {
    pub fn holds(&self, number: u32) -> bool {
        self.values.get(&number) == Some(&true)
    }

    /// Whether it is a model of `cnf`, whose variables have these `numbers` out of so many `declared`.
    pub fn check(
        &self,
        cnf: &Cnf,
        numbers: impl Fn(usize) -> u32,
        declared: u32,
    ) -> Result<(), Diagnostic> {
        if let Some(highest) = self.values.keys().max().filter(|&&highest| highest > declared) {
            let message = format!(
                "the model has variable {highest}, and the problem has only {}",
                grouped(declared)
            );
            return Err(Diagnostic::new(message).hint(MISMATCH));
        }
        let value = |lit: &tollens_encodings::Lit| {
            self.values.get(&numbers(lit.var().index())).map(|&value| value == lit.is_positive())
        };
        if !self.is_ended
            && cnf.clauses().flat_map(|clause| clause.lits).any(|lit| value(lit).is_none())
        {
            return Err(if self.values.is_empty() {
                no_model()
            } else {
                truncated("it has no final 0, and variables are missing")
            });
        }
        let mut broken = (1_usize..)
            .zip(cnf.clauses())
            .filter(|(_, clause)| !clause.lits.iter().any(|lit| value(lit) == Some(true)));
        let Some((index, clause)) = broken.next() else { return Ok(()) };
        let written = clause.lits.iter().map(|lit| {
            format!("{}{} ", if lit.is_positive() { "" } else { "-" }, numbers(lit.var().index()))
        });
        let written = written.collect::<String>() + "0";
        let message = format!(
            "the model is false: it does not satisfy clause {index}, `{}`",
            shortened(&written, 60)
        );
        Err(Diagnostic::new(message).hint(MISMATCH))
    }
}
