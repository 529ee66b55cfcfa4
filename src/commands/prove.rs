//! How does the conclusion follow, step by step?

use serde::{Deserialize, Serialize};

use super::{
    Step,
    check::{self, Verdict},
    steps::Rulebook,
};
use crate::{
    Budget, Error, Notation, Reason, Rules,
    document::{self, Expect, Options},
    proof::{Toolkit, find, system::RuleSet},
};

/// Arguments to prove.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = prove::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// One argument, a sheet of them, or a lone formula.
    pub input: String,
    /// Whether the input is JSON Lines, with `premises`, `conclusion` and an optional `id`.
    #[serde(default)]
    pub batch: bool,
    /// `epp`, `forallx`, `hurley` or `rosen`, or the text of a system's file. The default has the rules of Epp, in ASCII.
    pub system: Option<String>,
    /// The only rules to use, beside premises, assumptions and reiteration.
    pub rules: Option<Rules>,
    /// Rules not to use.
    pub without: Option<Rules>,
    /// How to read the formulas.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub notation: Notation,
    /// Seconds for each argument. With quantifiers, the default is 10.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }

    pub(crate) fn options(&self) -> Options {
        Options::first_order(Expect::Argument, self.notation.constants.as_ref())
    }
}

/// The answer for one argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = prove::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// The verdict, and the argument as it was read.
    #[serde(flatten)]
    pub check: check::Answer,
    /// The proof of a valid argument: all its premises first, and its conclusion last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
    /// Why a valid argument has no proof. A note says more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// Proves each argument of the input, in order. One that cannot be read does not stop the rest.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    super::answers::or_failure(Prover::new(request, budget).map(|prover| {
        let items = document::items(&request.input, request.batch, request.options());
        items.map(move |item| prover.answer(item?, request, budget))
    }))
}

/// The rules of a request, which are read once for all its arguments.
pub(crate) struct Prover {
    book: Rulebook,
    rules: RuleSet,
}

impl Prover {
    pub fn new(request: &Request, budget: &Budget) -> Result<Self, Error> {
        let book =
            Rulebook::chosen(request.system.as_deref(), &budget.within_seconds(request.timeout))?;
        let allowed =
            Rules::allowed(&book.system, request.rules.as_ref(), request.without.as_ref())?;
        Ok(Self { rules: allowed.intersection(book.system.usable(false)), book })
    }

    pub fn answer(
        &self,
        item: document::Item,
        request: &Request,
        budget: &Budget,
    ) -> Result<Answer, Error> {
        let check::Decided { answer: mut check, argument, budget } =
            check::decide(item, &request.options(), request.timeout, budget)?;
        let Verdict::Valid { needed, .. } = &check.verdict else {
            return Ok(Answer { check, steps: None, reason: None });
        };
        let is_needed = |index: &usize| {
            needed.as_ref().is_none_or(|needed| needed.binary_search(&(index + 1)).is_ok())
        };
        let needed: Vec<usize> = (0..argument.premises.len()).filter(is_needed).collect();
        let mut argument = self.book.system.translated(&argument);
        let found = find::proof(
            &mut argument,
            &needed,
            Toolkit::new(&self.book.system, self.rules),
            &budget,
        );
        let notes = &mut check.reading.notes;
        notes.append(&mut argument.notes);
        let steps = self.book.settle(found, &argument.vocabulary, false, notes).map_err(
            |error| match error {
                Error::Input(error) => {
                    error.on_line(argument.line).for_item(check.id.clone()).into()
                }
                other => other,
            },
        )?;
        Ok(Answer { check, reason: steps.as_ref().err().copied(), steps: steps.ok() })
    }
}
