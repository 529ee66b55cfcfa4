//! Truth tables.

use serde::{Deserialize, Serialize};

use super::Reading;
use crate::{
    Budget, Error, Notation,
    document::{self, Expect, Options},
    formula::Argument,
    interpretation::{self, Question},
    validity::table::table,
};

/// Formulas or an argument to tabulate.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = table::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// One or more formulas, an argument, or a sheet of arguments.
    pub input: String,
    /// Whether each compound subformula gets a column too.
    #[serde(default)]
    pub subformulas: bool,
    /// How to read the formulas.
    #[serde(flatten, deserialize_with = "crate::input::flattened")]
    pub notation: Notation,
}

impl Request {
    /// A request with no options.
    pub fn new(input: impl Into<String>) -> Self {
        Self { input: input.into(), ..Self::default() }
    }
}

/// One truth table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = table::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// The headings, in ASCII: the atoms, any subformulas, the premises and the conclusion.
    pub columns: Vec<String>,
    /// A value for each column, in each row. The first row has every atom true.
    pub rows: Vec<Vec<bool>>,
    /// How many of the columns are atoms.
    pub atoms: usize,
    /// For an argument, the indices in `rows` at which every premise is true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub critical: Option<Vec<usize>>,
    /// Those of them at which the conclusion is false. The argument is valid just if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counterexamples: Option<Vec<usize>>,
    /// The headings for LaTeX's math mode.
    pub latex_columns: Vec<String>,
    /// The input as it was read.
    #[serde(flatten)]
    pub reading: Reading,
}

/// A table for each argument of the input, in order. Their size is limited, so the budget is only for
/// reading English.
pub fn run<'a>(
    request: &'a Request,
    budget: &'a Budget,
) -> impl Iterator<Item = Result<Answer, Error>> + 'a {
    let options = Options::propositional(Expect::Either, request.notation.constants.as_ref());
    document::sheet(&request.input, &options).into_iter().map(move |text| {
        let text = text?;
        let is_argument = text.passages.iter().any(|passage| passage.has_conclusion);
        let question = if is_argument { Question::Verdict } else { Question::Meaning };
        answer(&interpretation::argument(text, &question, &options, budget)?, request.subformulas)
    })
}

fn answer(argument: &Argument, subformulas: bool) -> Result<Answer, Error> {
    let table = table(argument, subformulas).map_err(|error| error.on_line(argument.line))?;
    let vocabulary = &argument.vocabulary;
    let is_critical =
        |row: &[bool]| row.iter().rev().skip(1).take(argument.premises.len()).all(|&value| value);
    let critical =
        || (0..table.rows.len()).filter(|&index| is_critical(&table.rows[index])).collect();
    let critical: Option<Vec<usize>> = argument.conclusion.is_some().then(critical);
    let refutes = |index: &usize| table.rows[*index].last() == Some(&false);
    let reading = Reading::of(argument);
    Ok(Answer {
        columns: table.columns.iter().map(|column| vocabulary.ascii(column)).collect(),
        latex_columns: table.columns.iter().map(|column| vocabulary.latex(column)).collect(),
        atoms: vocabulary.len(),
        counterexamples: critical
            .as_ref()
            .map(|rows| rows.iter().copied().filter(refutes).collect()),
        critical,
        rows: table.rows,
        reading,
    })
}
