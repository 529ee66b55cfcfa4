//! Reads proofs as students type them. `docs/grading.md` describes what is accepted.
//!
//! ```text
//! text -> margin, reason -> entry -> assembly (nesting)
//!      \-> claim, model
//! ```

mod assembly;
mod carnap;
mod claim;
mod entry;
mod letters;
mod margin;
mod model;
mod nesting;
mod reason;
pub(crate) mod sheet;
mod step;

use self::entry::Entry;
pub(crate) use self::{model::Countermodel, reason::Reason};
use super::{Line, System};
use crate::{
    formula::{Argument, Atom, Vocabulary},
    input::{
        Diagnostic, Source,
        format::{self, Format},
    },
    notation::{Constants, context::Context},
};

/// What a student hands in.
pub(crate) enum Submission {
    Proof(Box<Written>),
    /// That the argument is invalid, with values for its atoms.
    Counterexample(Vec<(Atom, bool)>),
    /// The same for a first-order argument, or else what the answer lacks to be a model.
    Countermodel(Result<Countermodel, String>),
}

pub(crate) struct Written {
    /// The premises and the last line.
    pub proved: Argument,
    /// There is at least one.
    pub lines: Vec<Line>,
    /// Whether it is a chain of equivalences.
    pub is_chain: bool,
    /// What the text says that it will prove.
    pub stated: Option<Argument>,
}

/// Each proof of a text, or its first error. There is always at least one item. The atoms go on from
/// those of the argument that was set, if there is one.
pub(crate) fn submissions(
    text: &str,
    constants: Option<&Constants>,
    set: Option<&Vocabulary>,
    system: &System,
) -> Vec<Result<Submission, Diagnostic>> {
    let text = match format::opened(text, Format::Logic) {
        Ok(text) => text,
        Err(error) => return vec![Err(error)],
    };
    let text = margin::without_table(&text);
    let text = carnap::with_quantifiers(&text);
    let source = Source::new(&text);
    if let Err(error) = carnap::refuse_show_lines(&source) {
        return vec![Err(error)];
    }
    let entries = entry::entries(&source, system);
    let infers = entries.iter().any(|entry| entry.step().is_some_and(step::Step::infers));
    let claim = match set.filter(|set| set.is_first_order()) {
        Some(set) => {
            model::read(&source, set, infers).map(|model| model.map(Submission::Countermodel))
        }
        None if infers => None,
        None => claim::read(&source, set).map(|values| values.map(Submission::Counterexample)),
    };
    if let Some(claim) = claim {
        return vec![claim];
    }
    if let Err(error) = margin::refuse_dashed_list(&source) {
        return vec![Err(error)];
    }
    let read = |entries: &[Entry]| {
        let context = Context::new(set.cloned().unwrap_or_default(), constants).for_proof();
        assembly::assemble(&source, entries, context, system)
            .map(|written| Submission::Proof(written.into()))
    };
    entry::proofs(&entries).into_iter().map(read).collect()
}

/// The error for a text above a sheet's first heading, if it is an answer and not, say, the student's name.
pub(crate) fn unheaded_answer(text: &str) -> Option<Diagnostic> {
    let source = Source::new(text);
    let entries = entry::entries(&source, System::mixed());
    let step = entries
        .iter()
        .filter_map(Entry::step)
        .find(|step| step.infers())
        .map(|step| step.margin.rest);
    let line =
        step.or_else(|| source.lines().find(|&line| claim::says_invalid(source.slice(line))))?;
    let error =
        source.error(source.trim(line), "it is not said which exercise of the sheet this answers");
    Some(error.hint("put the exercise's title or number on a line above, as in `Exercise 1:`"))
}

fn no_proof(source: &Source<'_>) -> Diagnostic {
    let first = source.first_line();
    let problem =
        if first.is_some() { "there is no proof in the input" } else { "the input is empty" };
    source.error(first.unwrap_or_default(), problem).hint(SHAPE)
}

const SHAPE: &str = "give each line a number, a formula and a rule, as in `1. p -> q  premise` and `3. q  modus ponens 1, 2`";
