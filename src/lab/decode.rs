//! Holding another solver's answer against an export, and against the problem itself.

use super::{
    checksum::checksum,
    dimacs::{Dimacs, Truncation},
    heading::Heading,
    instance::Instance,
};
use crate::{
    Budget, Diagnostic, Error, Reason,
    formula::Structure,
    input::{Source, clean},
    problem::Named,
    solver::{
        Format,
        reply::{self, ANSWER, MISMATCH, Reply},
    },
    validity::smt,
};

/// What a solver's answer comes to.
pub(crate) enum Found {
    /// A solution, once it has been checked.
    Values(Vec<usize>),
    Structure(Structure),
    /// That there is none, by our own solver too.
    Refuted,
    /// Whether there is one, with nothing to check.
    Claim(bool),
    Unknown(Reason),
}

impl Found {
    pub fn is_satisfiable(&self) -> Option<bool> {
        match self {
            Self::Values(_) | Self::Structure(_) => Some(true),
            Self::Refuted => Some(false),
            Self::Claim(claim) => Some(*claim),
            Self::Unknown(_) => None,
        }
    }
}

pub(crate) fn decode(
    export: &str,
    heading: &Heading,
    instance: &Instance,
    answer: &str,
    budget: &Budget,
) -> Result<Found, Diagnostic> {
    let clauses = match (heading.format == Format::Dimacs)
        .then(|| Dimacs::read(export, Truncation::Tolerate, budget))
    {
        Some(Err(Error::Stopped(reason))) => return Ok(Found::Unknown(reason)),
        read => read.transpose().map_err(|error| error.diagnostic())?,
    };
    if let Some(warning) = clauses.iter().flat_map(|file| &file.warnings).next() {
        let error = Diagnostic::new(format!("the export has been cut or changed: {warning}"));
        return Err(error.hint("export the problem again; if you add clauses, correct the header"));
    }
    let found = solution(answer, heading, clauses.as_ref(), instance, budget)
        .map_err(|error| error.within(ANSWER))?;
    let is_changed = |sum: &str| sum != checksum(export, heading.format);
    if matches!(found, Found::Claim(_)) && heading.first("checksum").is_some_and(is_changed) {
        let error = Diagnostic::new(
            "the export has been changed, so the solver's verdict says nothing about the problem",
        );
        return Err(error.hint(
            "it speaks of any constraints that you added, and of no comment that you edited",
        ));
    }
    Ok(found)
}

fn solution(
    answer: &str,
    heading: &Heading,
    clauses: Option<&Dimacs>,
    instance: &Instance,
    budget: &Budget,
) -> Result<Found, Diagnostic> {
    let answer = clean(answer);
    let source = Source::new(&answer);
    let rest = match reply::read(&source)? {
        Reply::Unknown => return Ok(Found::Unknown(Reason::Incomplete)),
        Reply::Unsatisfiable(answered) => return claim(false, answered, heading.format),
        // Provers have no common form for a model.
        Reply::Satisfiable(answered, _)
            if heading.format == Format::Tptp || answered == Format::Tptp =>
        {
            return claim(true, answered, heading.format);
        }
        Reply::Satisfiable(_, rest) => rest,
    };
    let loaded = match clauses.map(|file| file.cnf(&[], budget)).transpose() {
        Ok(loaded) => loaded,
        Err(reason) => return Ok(Found::Unknown(reason)),
    };
    let named = || {
        let Some((file, (cnf, numbers))) = clauses.zip(loaded.as_ref()) else {
            return rest.named(heading.variables());
        };
        let (values, mut model) = (rest.numbered()?, Named::default());
        values.check(cnf, |index| numbers[index], file.variables)?;
        for (number, name) in heading.variables() {
            model.insert(name, number.parse().is_ok_and(|number| values.holds(number)).into());
        }
        Ok(model)
    };
    let Some(export) = instance.first_order() else {
        let model = named()?;
        return instance
            .with_problem(|problem| problem.read(&model))?
            .map(Found::Values)
            .ok_or_else(false_model);
    };
    let question = export.question;
    let structure = match clauses {
        Some(_) => export.structure(&named()?),
        None => smt::structure(question.0.vocabulary, &rest.interpretation(budget)?),
    };
    let is_met = |structure: &Structure| structure.meets(question.0.groups(), budget) == Ok(true);
    match (structure.filter(is_met), budget.check()) {
        (Some(structure), _) => Ok(Found::Structure(structure)),
        (None, Err(reason)) => Ok(Found::Unknown(reason)),
        (None, Ok(())) => Err(false_model()),
    }
}

/// A bare verdict, unless its very words show that it is about another file.
fn claim(is_satisfiable: bool, answered: Format, export: Format) -> Result<Found, Diagnostic> {
    if answered != export {
        return Err(Diagnostic::new(reply::other_format(answered, export)).hint(MISMATCH));
    }
    Ok(Found::Claim(is_satisfiable))
}

pub(crate) fn false_model() -> Diagnostic {
    Diagnostic::new("the model is false: it does not solve the problem").hint(MISMATCH)
}
