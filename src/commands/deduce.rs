//! What do the premises force?

use serde::{Deserialize, Serialize};

use super::{Reading, time::Time};
use crate::{
    Budget, ByName, Diagnostic, Error, Notation, Reason,
    document::{self, Expect, Options},
    english::Writer,
    error::Halt,
    formula::{Argument, Atom, Formula},
    input::{Mention, advice, limits::NAMED_FACTS, prose::grouped},
    interpretation::{self, Question},
    notation::key_head::KeyHead,
    validity::{
        consequences::{Consistency, consistency},
        first_order::{self, Decision, minimal},
    },
};

/// Premises to draw consequences from.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = deduce::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// Premises, or a sheet of sets of them. A conclusion is left out, with a note.
    pub input: String,
    /// How to read the formulas.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub notation: Notation,
    /// Seconds for each set. With quantifiers, the default is 10.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// What one set of premises forces. The three lists are empty unless it is consistent and the
/// search was finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = deduce::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// Whether the premises can all be true, if that is known.
    pub consistent: Option<bool>,
    /// Atoms that must be true. With quantifiers, each is a predicate of named things, or their identity.
    #[serde(rename = "true")]
    pub forced_true: Vec<String>,
    /// Atoms that must be false.
    #[serde(rename = "false")]
    pub forced_false: Vec<String>,
    /// Atoms that can be either.
    pub open: Vec<String>,
    /// For each atom that is forced and has a sentence, what must be so.
    #[serde(skip_serializing_if = "ByName::is_empty")]
    #[cfg_attr(feature = "serve", schema(value_type = HashMap<String, String>))]
    pub findings: ByName<String>,
    /// Premises, numbered from 1, that cannot all be true and of which none can be dropped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Vec<usize>>,
    /// Why the search ended early, if it did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The premises as they were read.
    #[serde(flatten)]
    pub reading: Reading,
}

/// Answers for each set of premises in the input, in order.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    let options = Options::first_order(Expect::Either, request.notation.constants.as_ref());
    let sets = document::sheet(&request.input, &options).into_iter();
    sets.map(move |text| {
        let budget = budget.within_seconds(request.timeout);
        answer(
            interpretation::argument(text?, &Question::Consequences, &options, &budget)?,
            &budget,
            request.timeout,
        )
    })
}

fn answer(mut argument: Argument, budget: &Budget, timeout: Option<f64>) -> Result<Answer, Error> {
    if argument.conclusion.take().is_some() {
        argument.notes.push(advice![
            "the conclusion was left out; ",
            Mention::Command("check"),
            " tests it"
        ]);
    }
    if let Some(english) = &mut argument.english {
        english.sentences.truncate(argument.premises.len());
    }
    let is_propositional = !argument.vocabulary.is_first_order();
    for name in argument
        .vocabulary
        .key
        .clone()
        .keys()
        .filter(|name| is_propositional && KeyHead::of(name).is_affirmed)
    {
        argument.vocabulary.intern(name);
    }
    let mut answer = Answer {
        consistent: None,
        forced_true: Vec::new(),
        forced_false: Vec::new(),
        open: Vec::new(),
        findings: ByName::default(),
        conflict: None,
        reason: None,
        reading: Reading::of(&argument),
    };
    let filled = match argument.premises().question() {
        None => answer.fill(&argument, budget),
        Some(question) => {
            let facts = question.facts().ok_or_else(|| {
                let error = Diagnostic::new(format!(
                    "there are more than the limit of {} facts about named things",
                    grouped(NAMED_FACTS)
                ));
                error
                    .on_line(argument.line)
                    .hint(advice![Mention::Command("check"), " tests any one of them"])
            })?;
            answer.fill_with_quantifiers(question, &facts, &Time::new(budget, timeout))
        }
    };
    answer.reason = Halt::settle(filled)?.err();
    Ok(answer)
}

impl Answer {
    fn fill(&mut self, argument: &Argument, budget: &Budget) -> Result<(), Halt> {
        let consistency = consistency(argument.premises(), budget)?;
        self.consistent = Some(matches!(consistency, Consistency::Consistent(_)));
        let forced = match consistency {
            Consistency::Consistent(satisfied) => satisfied.forced(budget)?,
            Consistency::Conflict(conflict) => {
                self.conflict = self.reading.premise_numbers(conflict);
                return Ok(());
            }
        };
        let in_premises = Formula::all(&argument.premises).atoms();
        let is_asked = |atom: &Atom| {
            in_premises.contains(atom) || argument.vocabulary.sentence(*atom).is_some()
        };
        for atom in argument.vocabulary.sorted().into_iter().filter(is_asked) {
            let (vocabulary, value) = (&argument.vocabulary, forced[atom.index()]);
            let finding = value.filter(|_| vocabulary.sentence(atom).is_some());
            self.add(
                vocabulary.name(atom).to_owned(),
                value,
                finding.map(|value| vocabulary.in_words(&Formula::Atom(atom).signed(value))),
            );
        }
        Ok(())
    }

    fn fill_with_quantifiers(
        &mut self,
        question: first_order::Question<'_>,
        facts: &[Formula],
        time: &Time,
    ) -> Result<(), Halt> {
        let decision = question.decide(time.for_verdict())?;
        self.consistent = Some(decision.is_satisfiable()?);
        match decision {
            Decision::Model(model) => {
                let (vocabulary, writer) =
                    (question.0.vocabulary, Writer::new(question.0.vocabulary));
                for (fact, value) in
                    facts.iter().zip(question.forced(facts, &model, time.for_verdict())?)
                {
                    let finding = value
                        .filter(|_| writer.has_sentences())
                        .map(|value| writer.in_words(&fact.signed(value)));
                    self.add(vocabulary.ascii(fact), value, finding);
                }
            }
            Decision::Refuted(core) => {
                let core = minimal::minimal_premises(question, core, &time.for_details())?;
                self.conflict = self.reading.core_numbers(core, "a contradiction");
            }
            Decision::Unknown { .. } => {}
        }
        Ok(())
    }

    fn add(&mut self, atom: String, value: Option<bool>, finding: Option<String>) {
        if let Some(finding) = finding {
            self.findings.insert(atom.clone(), finding);
        }
        match value {
            Some(true) => self.forced_true.push(atom),
            Some(false) => self.forced_false.push(atom),
            None => self.open.push(atom),
        }
    }
}
