//! Can the formulas all be true, and in which ways?

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::{Assignment, Count, Reading, count::Census};
use crate::{
    Budget, Error, Notation, Reason,
    document::{self, Expect, Options},
    error::Halt,
    formula::Argument,
    input::limits::LISTED_MODELS,
    interpretation::{self, Question},
    validity::consequences::{Consistency, consistency},
};

/// Formulas to make true.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = satisfy::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// Formulas with no conclusion, or a sheet of sets of them.
    pub input: String,
    /// Whether to list the models.
    #[serde(default)]
    pub all: bool,
    /// Whether to count the models, however many there are.
    #[serde(default)]
    pub count: bool,
    /// The most models to list.
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub limit: Option<NonZeroUsize>,
    /// How to read the formulas.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub notation: Notation,
    /// Seconds for each set.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request for one model.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// The answer for one set of formulas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = satisfy::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// Whether the formulas can all be true, if that is known.
    pub satisfiable: Option<bool>,
    /// Values that make them all true.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "serve", schema(value_type = Option<HashMap<String, bool>>))]
    pub model: Option<Assignment>,
    /// Formulas, numbered from 1, that cannot all be true and of which none can be dropped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conflict: Option<Vec<usize>>,
    /// With `all`: the models, in the order of a truth table.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "serve", schema(value_type = Option<Vec<HashMap<String, bool>>>))]
    pub models: Option<Vec<Assignment>>,
    /// With `all` or `count`: how many models were found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    /// With `all` or `count`: whether there are no more than that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
    /// Why the search ended early, unless that was the limit on models.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The formulas as they were read.
    #[serde(flatten)]
    pub reading: Reading,
}

/// Answers for each set of formulas in the input, in order.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    let options = Options::propositional(Expect::Formulas, request.notation.constants.as_ref());
    document::sheet(&request.input, &options).into_iter().map(move |text| {
        let (counts, budget) =
            (request.all || request.count, budget.within_seconds(request.timeout));
        let question = if counts { Question::Meaning } else { Question::Verdict };
        let formulas = interpretation::argument(text?, &question, &options, &budget)?;
        let Census { models, count, complete, .. } = Census::pending(request.all, request.count);
        let mut answer = Answer {
            satisfiable: None,
            model: None,
            conflict: None,
            models,
            count,
            complete,
            reason: None,
            reading: Reading::of(&formulas),
        };
        let filled = answer.fill(&formulas, request, &budget);
        answer.reason = answer.reason.or(Halt::settle(filled)?.err());

        Ok(answer)
    })
}

impl Answer {
    fn fill(
        &mut self,
        formulas: &Argument,
        request: &Request,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let consistency = consistency(formulas.premises(), budget)?;
        self.satisfiable = Some(matches!(consistency, Consistency::Consistent(_)));
        let satisfied = match consistency {
            Consistency::Consistent(satisfied) => satisfied,
            Consistency::Conflict(conflict) => {
                self.conflict = self.reading.premise_numbers(conflict);
                self.complete = self.complete.map(|_| true);
                return Ok(());
            }
        };
        let atoms = formulas.vocabulary.sorted();
        let first = formulas.vocabulary.assignment(&atoms, &satisfied.model);
        let assignment =
            |values: &Vec<bool>| first.with_values(atoms.iter().map(|atom| values[atom.index()]));
        self.model = Some(first.clone());

        let list = || {
            let limit = request.limit.map_or(LISTED_MODELS, usize::from);
            let mut found = satisfied.models(limit, budget)?;
            found.value.sort_by_cached_key(|model| {
                atoms.iter().map(|atom| !model[atom.index()]).collect::<Vec<_>>()
            });
            Ok(found)
        };
        let count = || satisfied.count(budget);
        let census = Census::take(request.all.then_some(list), request.count.then_some(count))?;
        self.models = census.models.map(|models| models.iter().map(assignment).collect());
        (self.count, self.complete, self.reason) = (census.count, census.complete, census.reason);
        self.reading.notes.extend(census.notes);
        Ok(())
    }
}
