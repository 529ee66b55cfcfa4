//! A case in which what a line cites holds, and the line does not.

use super::{Cited, Fault, Grader, HINTED, Mistake};
use crate::{
    error::Halt,
    formula::{Argument, Connective, Formula, Vocabulary},
    input::{Advice, prose::with_values},
    proof::system::Kind,
    validity::{Model, first_order, first_order::Decision, propositional, propositional::Meant},
};

/// The seconds for one step with quantifiers, whose search may never end.
pub(super) const PATIENCE: f64 = 2.0;

pub(super) enum Finding {
    Follows,
    Refuted(Box<Fault>),
    Unknown,
}

impl Grader<'_> {
    /// Whether a line follows from what it cites, or in a chain is equivalent to it.
    pub(super) fn refute(&mut self, at: usize, cited: &[Cited]) -> Result<Finding, Halt> {
        let step = self.as_argument(at, cited);
        let mut fault = Fault::new(self.lines[at].number, Mistake::DoesNotFollow, "");
        let case = if step.vocabulary.is_first_order() {
            // Generalizing is right although it does not follow from the one line.
            if self.other_rule(cited, at).is_some() {
                return Ok(Finding::Follows);
            }
            match self.countermodel(&step)? {
                Ok(model) => format!(" in the model {}", fault.model.insert(model).in_brief()),
                Err(finding) => return Ok(finding),
            }
        } else {
            let Some(values) = step.refutation().solve(self.budget)? else {
                return Ok(Finding::Follows);
            };
            with_values(
                fault.counterexample.insert(step.vocabulary.sorted_assignment(&values).into()),
            )
        };
        let given: Vec<Formula> =
            self.formulas_of(cited).into_iter().map(|id| self.pool.formula(id)).collect();
        let (line, source) = (&self.lines[at], self.named(cited));
        fault.fallacy = first_order::fallacy::name(&step.vocabulary, &given, &line.formula)
            .map(|(fallacy, _)| fallacy);
        fault.message = Advice::from(if self.standard.is_chain {
            format!("it is not equivalent to {source}: they differ{case}")
        } else if cited.is_empty() {
            format!("it cites nothing, and is false{case}")
        } else {
            let hold = if cited.len() == 1 { "that holds" } else { "those hold" };
            let comma = if case.is_empty() { "" } else { "," };
            format!("it does not follow from {source}:{case}{comma} {hold} and it is false")
        });
        if let Some(fallacy) = fault.fallacy {
            fault.message.push(format!("; this is {}", fallacy.in_prose()));
        }
        if fault.model.is_none()
            && (self.standard.is_chain
                || self
                    .meanings(line)
                    .first()
                    .is_some_and(|rule| rule.is_law() || rule.kind == Kind::Discharge))
            && let Some(Meant { names, meaning, setting }) =
                propositional::constants_meant(&step, self.budget)
        {
            let mean = if names.len() == 1 { "means" } else { "mean" };
            fault.message.push(format!("; if {} {mean} {meaning}, use ", names.join(" and ")));
            fault.message.push(setting);
        }
        Ok(Finding::Refuted(fault.into()))
    }

    /// The fault of a line that has a rule's shape, with what goes wrong without the restriction.
    pub(super) fn broken_restriction(
        &mut self,
        at: usize,
        cited: &[Cited],
        breach: String,
    ) -> Result<Fault, Halt> {
        let step = self.as_argument(at, cited);
        let model = self.countermodel(&step)?.ok();
        Ok(Fault { model, ..Fault::new(self.lines[at].number, Mistake::Restriction, breach) })
    }

    fn countermodel(&self, step: &Argument) -> Result<Result<Box<Model>, Finding>, Halt> {
        let Some(question) = step.refutation().question().filter(|_| self.explained <= HINTED)
        else {
            return Ok(Err(Finding::Unknown));
        };
        Ok(match question.decide(&self.budget.within_seconds(Some(PATIENCE)))? {
            Decision::Model(structure) => Ok(Model::of(&structure, &step.vocabulary).into()),
            Decision::Refuted(_) => Err(Finding::Follows),
            Decision::Unknown { .. } => Err(Finding::Unknown),
        })
    }

    /// The step by itself, with only its own symbols.
    pub(super) fn as_argument(&mut self, at: usize, cited: &[Cited]) -> Argument {
        let mut vocabulary = Vocabulary::default();
        let ids = self.formulas_of(cited);
        let mut own = |id| vocabulary.adopt(&self.pool.formula(id), self.vocabulary);
        let conclusion = own(self.formulas[at]);
        let premises: Vec<Formula> = ids.into_iter().map(own).collect();
        if self.standard.is_chain {
            let claim = Formula::binary(Connective::Iff, Formula::all(&premises), conclusion);
            return Argument { vocabulary, conclusion: Some(claim), ..Argument::default() };
        }
        Argument { vocabulary, premises, conclusion: Some(conclusion), ..Argument::default() }
    }
}
