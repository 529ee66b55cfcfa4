//! What a command asks of an argument, and so what its readings must agree on.

use crate::{
    Budget, Diagnostic,
    error::Halt,
    formula::{Connective, Formula, Vocabulary},
    validity::{
        Constraints,
        consequences::{Consistency, consistency},
        first_order::Decision,
    },
};

/// Reads the formulas that an English text is compared with, in terms of its vocabulary.
pub(crate) type Other<'a> = &'a dyn Fn(&Vocabulary) -> Result<(Formula, Vocabulary), Diagnostic>;

pub(crate) enum Question<'a> {
    /// Whether the conclusion follows. If there is none, whether the sentences are consistent.
    Verdict,
    /// Which clauses the premises make true, and which false.
    Consequences,
    /// Everything about the sentences, as a list or a count of their models needs.
    Meaning,
    /// Whether the text's two passages are equivalent.
    Equivalence,
    /// Whether it is equivalent to some formulas, which may have quantifiers.
    EquivalenceTo(Other<'a>, bool),
}

/// What is asked of one set of formulas.
pub(super) struct Case {
    pub vocabulary: Vocabulary,
    pub premises: Vec<Formula>,
    /// What is to follow from them.
    pub goal: Option<Formula>,
    /// The formulas whose truth is asked about, each with its words.
    pub clauses: Vec<(String, Formula)>,
    /// Whether it matters that a goal which can be false can also be true.
    pub is_lone: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Outcome {
    pub verdict: &'static str,
    /// The clauses that are forced, each with its value.
    pub forced: Vec<(String, bool)>,
    /// Whether it rests on there being a model, which more knowledge could rule out.
    pub is_open: bool,
}

pub(super) fn equivalence(left: Formula, right: Formula) -> Formula {
    Formula::binary(Connective::Iff, left, right)
}

impl Case {
    pub fn has_model(&self, denied: Option<&Formula>, budget: &Budget) -> Result<bool, Halt> {
        Ok(self.constraints(denied).example(budget)?.is_some())
    }

    fn constraints<'a>(&'a self, denied: Option<&'a Formula>) -> Constraints<'a> {
        Constraints { vocabulary: &self.vocabulary, premises: &self.premises, denied }
    }

    pub fn outcome(&self, question: &Question<'_>, budget: &Budget) -> Result<Outcome, Halt> {
        let is_open = self.has_model(self.goal.as_ref(), budget)?;
        let is_equivalence =
            matches!(question, Question::Equivalence | Question::EquivalenceTo(..));
        let verdict = match (&self.goal, is_open) {
            (None, true) => "consistent",
            (None, false) => "inconsistent",
            (Some(_), true) if is_equivalence => "not equivalent",
            (Some(_), false) if is_equivalence => "equivalent",
            (Some(goal), true)
                if self.is_lone && !self.has_model(Some(&goal.negated()), budget)? =>
            {
                "contradiction"
            }
            (Some(_), true) => "invalid",
            (Some(_), false) => "valid",
        };
        let mut forced =
            if is_open && !self.clauses.is_empty() { self.forced(budget)? } else { Vec::new() };
        if is_open && matches!(question, Question::Consequences) {
            forced.extend(self.forced_of_names(budget)?);
        }
        Ok(Outcome { verdict, forced, is_open })
    }

    /// What is forced about named things, beyond the clauses.
    fn forced_of_names(&self, budget: &Budget) -> Result<Vec<(String, bool)>, Halt> {
        let premises = self.constraints(None);
        let Some(question) = premises.question() else { return Ok(Vec::new()) };
        let mut facts = question.facts().unwrap_or_default();
        facts.retain(|fact| {
            self.clauses.iter().all(|(_, clause)| clause != fact && clause.opposite() != *fact)
        });
        let Decision::Model(model) = question.decide(budget)? else { return Ok(Vec::new()) };
        let values = question.forced(&facts, &model, budget)?;
        Ok(facts
            .iter()
            .zip(values)
            .filter_map(|(fact, value)| Some((self.vocabulary.ascii(fact), value?)))
            .collect())
    }

    /// A clause may have quantifiers, and so is asked about by itself: to refute several at once can be far harder.
    fn forced(&self, budget: &Budget) -> Result<Vec<(String, bool)>, Halt> {
        let premises = self.constraints(None);
        let backbone = match premises
            .question()
            .is_none()
            .then(|| consistency(premises, budget))
            .transpose()?
        {
            Some(Consistency::Consistent(satisfied)) => Some(satisfied.forced(budget)?),
            _ => None,
        };
        let mut forced = Vec::new();
        for (words, clause) in &self.clauses {
            for value in [true, false] {
                let is_forced = match (&backbone, &clause.opposite(), clause) {
                    (Some(backbone), _, Formula::Atom(atom)) => {
                        backbone[atom.index()] == Some(value)
                    }
                    (Some(backbone), Formula::Atom(atom), _) => {
                        backbone[atom.index()] == Some(!value)
                    }
                    _ => !self.has_model(Some(&clause.signed(value)), budget)?,
                };
                forced.extend(is_forced.then(|| (words.clone(), value)));
            }
        }
        forced.sort_unstable();
        Ok(forced)
    }
}
