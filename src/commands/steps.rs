//! The lines of a proof, as `prove`, `equiv` and `normal` give them.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::{
    Budget, Error, Reason, Rule,
    english::Writer,
    error::Halt,
    formula::Vocabulary,
    input::{
        Advice,
        limits::{CHAIN_STEPS, PROOF_INSTANCES, PROOF_LINES},
        prose::grouped,
    },
    proof::{
        Cite, Line, System, Unproved,
        system::{Layout, RuleId, Style},
    },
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
    /// The formula in the symbols of the system that was named, and otherwise in ASCII.
    pub written: String,
    /// The same for LaTeX's math mode.
    #[serde(skip)]
    pub latex: String,
    /// The rule and what it cites, as its book puts them: `modus ponens 1, 2`, `→I 3-5` or `1, 2, MP`.
    pub reason: String,
    #[serde(skip)]
    pub(crate) layout: Layout,
}

/// The system of a request, and how its steps are written.
pub(super) struct Rulebook {
    pub system: Arc<System>,
    style: Style,
}

impl Rulebook {
    /// With none named, it has the usual rules, in ASCII.
    pub fn chosen(name_or_file: Option<&str>, budget: &Budget) -> Result<Self, Error> {
        let Some(text) = name_or_file else { return Ok(Self::plain(System::usual())) };
        let system = System::chosen(text, budget)?;
        Ok(Self { style: system.style.clone(), system })
    }

    pub fn plain(system: &Arc<System>) -> Self {
        Self { system: Arc::clone(system), style: Style::default() }
    }

    /// What a search for a proof gives an answer: its steps, or else the reason and a note.
    pub fn settle(
        &self,
        found: Result<Vec<Line>, Unproved>,
        vocabulary: &Vocabulary,
        is_chain: bool,
        notes: &mut Vec<Advice>,
    ) -> Result<Result<Vec<Step>, Reason>, Error> {
        let (noun, limit) = if is_chain { ("chain", CHAIN_STEPS) } else { ("proof", PROOF_LINES) };
        let (reason, note) = match found {
            Ok(lines) => return Ok(Ok(self.steps(&lines, vocabulary))),
            Err(Unproved::Refused(error)) => return Err(error.into()),
            Err(Unproved::Halted(Halt::Fault(what))) => return Err(Error::Internal(what)),
            Err(Unproved::Halted(Halt::Unknown(reason))) => {
                (reason, format!("{reason} before a {noun} was found"))
            }
            Err(Unproved::NeedsOtherRules) if is_chain => (
                Reason::Incomplete,
                format!("no chain was found in the laws that {} has", self.system.name),
            ),
            Err(Unproved::NeedsOtherRules) => {
                (Reason::Incomplete, "no proof was found in the rules that are allowed".into())
            }
            Err(Unproved::TooManyInstances) => (
                Reason::Incomplete,
                format!(
                    "no proof was found within the limits of {} instances and 128 new names",
                    grouped(PROOF_INSTANCES)
                ),
            ),
            Err(Unproved::TooLong) => (
                Reason::Incomplete,
                format!(
                    "no {noun} was found within the limits of {} steps and 16 MiB",
                    grouped(limit)
                ),
            ),
        };
        notes.push(note.into());
        Ok(Err(reason))
    }

    fn steps(&self, lines: &[Line], vocabulary: &Vocabulary) -> Vec<Step> {
        let (system, layout) = (&*self.system, self.style.layout);
        let (writer, print) = (Writer::new(vocabulary), self.style.printer(vocabulary));
        // Some books call an assumption after the rule that will close its subproof.
        let opening = |line: &Line| {
            let &[Cite::Range(first, _)] = &line.cites[..] else { return None };
            let rule = system.among(system.named(line.rule.as_ref().ok()?.name())).next()?;
            Some((first, system[rule].opens_with.as_deref()?))
        };
        let openings: FxHashMap<usize, &str> = lines.iter().filter_map(opening).collect();
        let step = |line: &Line| {
            let (rule, [written, latex]) = (line.rule.as_ref().ok()?, print(&line.formula));
            let name = if rule.is_premise() {
                system[RuleId::PREMISE].name()
            } else if rule.is_assumption() {
                openings.get(&line.number).copied().unwrap_or(system[RuleId::ASSUMPTION].name())
            } else {
                rule.name()
            };
            let cites: Vec<Vec<usize>> = line.cites.iter().map(|cite| cite.numbers()).collect();
            Some(Step {
                formula: vocabulary.ascii(&line.formula),
                rule: rule.clone(),
                from: cites.concat(),
                depth: line.depth,
                sentence: (writer.has_sentences() && line.formula.free_variables().is_empty())
                    .then(|| writer.in_words(&line.formula)),
                written,
                latex,
                reason: layout.reason(name, &cites),
                layout,
            })
        };
        lines.iter().filter_map(step).collect()
    }
}
