//! The lines of a proof, as `prove` and `equiv` give them.

use serde::Serialize;

use crate::{
    Error, Reason, Rule,
    error::Halt,
    formula::Vocabulary,
    input::{
        Advice,
        limits::{CHAIN_STEPS, PROOF_LINES},
        prose::grouped,
    },
    proof::{Line, Unproved},
};

/// A line of a proof. The lines are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Step {
    /// The formula, in ASCII.
    pub formula: String,
    /// The rule that gives it.
    pub rule: Rule,
    /// The lines that it cites; for a subproof, the first and the last.
    pub from: Vec<usize>,
    /// The open assumptions, its own included.
    pub depth: usize,
    /// The formula in the key's sentences, if the key covers any atom.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sentence: Option<String>,
    /// The formula for LaTeX's math mode.
    #[serde(skip)]
    pub latex: String,
}

impl Step {
    /// The rule and what it cites, as in `modus ponens 1, 2` or `conditional proof 3-5`.
    #[must_use]
    pub fn reason(&self) -> String {
        let numbers: Vec<String> = self.from.iter().map(usize::to_string).collect();
        let is_subproof = matches!(self.rule, Rule::ConditionalProof | Rule::Contradiction);
        format!("{} {}", self.rule, numbers.join(if is_subproof { "-" } else { ", " }))
            .trim_end()
            .to_owned()
    }
}

/// What a search for a proof gives an answer: its steps, or else the reason and a note.
pub(super) fn settle(
    found: Result<Vec<Line>, Unproved>,
    vocabulary: &Vocabulary,
    is_chain: bool,
    notes: &mut Vec<Advice>,
) -> Result<Result<Vec<Step>, Reason>, Error> {
    let (noun, limit) = if is_chain { ("chain", CHAIN_STEPS) } else { ("proof", PROOF_LINES) };
    let (reason, note) = match found {
        Ok(lines) => return Ok(Ok(steps(&lines, vocabulary))),
        Err(Unproved::Refused(error)) => return Err(error.into()),
        Err(Unproved::Halted(Halt::Fault(what))) => return Err(Error::Internal(what)),
        Err(Unproved::Halted(Halt::Unknown(reason))) => {
            (reason, format!("{reason} before a {noun} was found"))
        }
        Err(Unproved::NeedsOtherRules) => {
            (Reason::Incomplete, "no proof was found in the rules that are allowed".into())
        }
        Err(Unproved::TooLong) => (
            Reason::Incomplete,
            format!("no {noun} was found within the limits of {} steps and 16 MiB", grouped(limit)),
        ),
    };
    notes.push(note.into());
    Ok(Err(reason))
}

fn steps(lines: &[Line], vocabulary: &Vocabulary) -> Vec<Step> {
    let has_sentences = vocabulary.has_sentences();
    let step = |line: &Line| {
        Some(Step {
            formula: vocabulary.ascii(&line.formula),
            rule: *line.rule.as_ref().ok()?,
            from: line.cites.iter().flat_map(|cite| cite.numbers()).collect(),
            depth: line.depth,
            sentence: has_sentences.then(|| vocabulary.in_words(&line.formula)),
            latex: vocabulary.latex(&line.formula),
        })
    };
    lines.iter().filter_map(step).collect()
}
