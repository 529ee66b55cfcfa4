//! What the formulas of one argument share while they are read: its atoms and its notes.

use super::{
    Constants, doubts,
    naming::{self, Clash},
    notes::{Notes, Topic},
    survey::{Findings, Survey},
};
use crate::{
    formula::{Formula, Role, Vocabulary},
    input::{
        Advice,
        prose::{counted, shortened},
    },
};

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
pub(crate) struct Context<'o> {
    pub vocabulary: Vocabulary,
    pub counter_variables: usize,
    pub operands: usize,
    /// The variables of the quantifiers that are open.
    pub bound: Vec<Box<str>>,
    pub findings: Findings,
    /// During the first pass, what it has seen.
    pub(super) survey: Option<Survey>,
    /// Whether tollens itself printed the formulas, so that every name is whole and means nothing special.
    pub is_printed: bool,
    pub takes_quantifiers: bool,
    /// Whether a variable may stand outside its quantifier, as it does in some books' proofs.
    takes_free_variables: bool,
    /// Whether any formula so far has a call or `>>`, and whether any has `^`.
    pub has_python: bool,
    pub has_caret: bool,
    constants: Option<&'o Constants>,
    pub notes: Notes,
    regrouped: usize,
}

impl<'o> Context<'o> {
    pub fn new(vocabulary: Vocabulary, constants: Option<&'o Constants>) -> Self {
        Self { vocabulary, constants, ..Self::default() }
    }

    pub fn with_quantifiers(self, takes_quantifiers: bool) -> Self {
        Self { takes_quantifiers, ..self }
    }

    pub fn for_proof(self) -> Self {
        Self { takes_quantifiers: true, takes_free_variables: true, ..self }
    }

    /// For a first pass over the formulas, which leaves nothing behind but its survey.
    pub(super) fn for_survey(&self) -> Self {
        let survey = Some(Survey::after(&self.vocabulary));
        Self { survey, takes_quantifiers: true, ..Self::default() }
    }

    pub fn is_variable(&self, name: &str) -> bool {
        self.bound.iter().any(|variable| **variable == *name)
            || (self.takes_free_variables && self.findings.variables.contains(name))
    }

    pub fn atom(&mut self, name: &str) -> Result<Formula, Clash> {
        if let Some(value) = self.constants.and_then(|constants| constants.value(name)) {
            return Ok(Formula::Constant(value));
        }
        let known = self.vocabulary.len();
        let atom = naming::declare(&mut self.vocabulary, name, Role::ATOM)?;
        if atom.index() == known
            && let Some(other) = naming::other_spelling(name)
            && self.vocabulary.find(&other).is_some()
        {
            return Err(Clash::Spellings([name.into(), other]));
        }
        Ok(Formula::Atom(atom))
    }

    /// Says how a formula was grouped, where books differ.
    pub fn note_grouping(&mut self, written: &str, formula: &Formula) {
        self.regrouped += 1;
        if self.regrouped <= Topic::Grouping.most_notes() {
            let read = self.vocabulary.ascii(formula);
            let (written, read) =
                (shortened(written, 100).replace('\n', " "), shortened(&read, 120));
            self.notes.add(
                Topic::Grouping,
                format!("`{written}` was read as `{read}`; add brackets to group it otherwise"),
            );
        }
    }

    pub fn finish(mut self) -> (Vocabulary, Vec<Advice>) {
        if self.vocabulary.is_first_order() {
            self.notes.extend(Topic::Name, doubts::of_symbols(&self.vocabulary));
        } else {
            self.notes.extend(Topic::Name, doubts::of_atoms(&self.vocabulary));
        }
        let untold = self.regrouped.saturating_sub(Topic::Grouping.most_notes());
        if untold > 0 {
            let more = counted(untold, "more formula");
            self.notes.add(Topic::Summary, format!("brackets were supplied in {more}"));
        }
        (self.vocabulary, self.notes.into_vec())
    }
}
