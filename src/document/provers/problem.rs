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
            return Ok(vec![as_wanted(argument, options)?.into()]);
        }
        let has_several = self.goals.len() > 1;
        let arguments = (1..).zip(self.goals).map(|(number, goal): (usize, _)| Argument {
            title: has_several.then(|| format!("Goal {number}")),
            conclusion: Some(goal),
            ..argument.clone()
        });
        arguments.map(|argument| Ok(as_wanted(argument, options)?.into())).collect()
    }

    fn refuse_unwanted(&self, options: &Options) -> Result<(), Diagnostic> {
        let error = if self.premises.is_empty() && self.goals.is_empty() {
            Diagnostic::new("the problem has no formula").hint("check that the file is whole")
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

/// A command for propositional logic takes `p(a)` for an atom, as it does in the usual notation.
fn as_wanted(argument: Argument, options: &Options) -> Result<Argument, Diagnostic> {
    let has_identity =
        || argument.premises.iter().chain(&argument.conclusion).any(Formula::has_identity);
    if options.takes_quantifiers || !(argument.vocabulary.is_first_order() || has_identity()) {
        return Ok(argument);
    }
    argument.flattened().ok_or_else(|| {
        Diagnostic::new(
            "this works only for propositional logic, and the problem has quantifiers or identity",
        )
        .hint(advice![first_order_commands(), " take those"])
    })
}
