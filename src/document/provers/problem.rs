//! What a prover's file states, and the arguments that this makes.

use crate::{
    document::{
        options::{Expect, Options},
        text::Text,
    },
    formula::{Argument, Formula, Vocabulary},
    input::{Diagnostic, advice, limits::PROVER_GOALS},
    notation::parser::first_order_commands,
};

pub(super) struct Problem {
    pub vocabulary: Vocabulary,
    pub premises: Vec<Formula>,
    /// Each is to be proved by itself.
    pub goals: Vec<Formula>,
}

impl Problem {
    pub fn arguments(self, options: &Options) -> Result<Vec<Text>, Diagnostic> {
        self.refuse_unwanted(options)?;
        let mut argument = Argument {
            line: 1,
            vocabulary: self.vocabulary,
            premises: self.premises,
            ..Argument::default()
        };
        if self.goals.is_empty() {
            if options.expect == Expect::Argument {
                argument.conclusion = Some(Formula::Constant(false));
                let note = "there is nothing to prove, so \"valid\" means that the formulas are contradictory";
                argument.notes.push(note.into());
            }
            return Ok(vec![argument.into()]);
        }
        let has_several = self.goals.len() > 1;
        let arguments = (1..).zip(self.goals).map(|(number, goal): (usize, _)| Argument {
            title: has_several.then(|| format!("Goal {number}")),
            conclusion: Some(goal),
            ..argument.clone()
        });
        Ok(arguments.map(Text::from).collect())
    }

    fn refuse_unwanted(&self, options: &Options) -> Result<(), Diagnostic> {
        let is_first_order = self.vocabulary.is_first_order()
            || self.premises.iter().chain(&self.goals).any(Formula::has_identity);
        let error = if self.premises.is_empty() && self.goals.is_empty() {
            Diagnostic::new("the problem has no formula").hint("check that the file is whole")
        } else if is_first_order && !options.takes_quantifiers {
            Diagnostic::new("this works only for propositional logic, and the problem has terms")
                .hint(advice![first_order_commands(), " take quantifiers, predicates and identity"])
        } else if options.expect == Expect::Formulas && !self.goals.is_empty() {
            Diagnostic::new("the problem has something to prove, and only formulas are expected")
                .hint("leave out the conjecture or the goals")
        } else if self.goals.len() > PROVER_GOALS {
            Diagnostic::new(format!("the problem has more than the limit of {PROVER_GOALS} goals"))
                .hint("join them with `&`")
        } else {
            return Ok(());
        };
        Err(error)
    }
}
