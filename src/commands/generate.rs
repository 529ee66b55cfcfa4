//! A new puzzle for the clue game, or a worksheet of arguments.

use serde::{Deserialize, Serialize};

use crate::{
    Budget, Error, Reason,
    clues::{generate, worksheet},
};

/// What to make. The same request gives the same result in every release.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = generate::Request))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The seed for the random choices. The service draws one if there is none.
    #[cfg_attr(feature = "serve", schema(value_type = Option<u64>, default = json!(null)))]
    pub seed: u64,
    /// The steps of the shortest proof, or for a worksheet of the longest. By default 4.
    pub steps: Option<usize>,
    /// `manor`, `island`, `space` or `school`. By default the seed chooses.
    pub theme: Option<String>,
    /// Whether to write sentences in place of formulas.
    #[serde(default)]
    pub sentences: bool,
    /// To make a worksheet, its number of exercises.
    pub worksheet: Option<usize>,
    /// Seconds for it all.
    pub timeout: Option<f64>,
}

impl Request {
    /// A request for a puzzle.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

/// What was made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = generate::Answer))]
#[non_exhaustive]
pub struct Answer {
    /// The file, for `check`, `prove` and `play`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
    /// The puzzle's theme.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<&'static str>,
    /// The puzzle's answer, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The worksheet, for `check` and `prove`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worksheet: Option<String>,
    /// The worksheet's exercises.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub exercises: Vec<Exercise>,
    /// As in the request.
    pub steps: usize,
    /// As in the request.
    pub seed: u64,
    /// Why nothing was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// One argument of a worksheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = generate::Exercise))]
#[non_exhaustive]
pub struct Exercise {
    /// The argument in symbols, with its title.
    pub argument: String,
    /// Whether it is valid.
    pub valid: bool,
}

/// Makes a puzzle or a worksheet.
///
/// # Errors
///
/// If the theme is unknown, or a number is out of range.
pub fn run(request: &Request, budget: &Budget) -> Result<Answer, Error> {
    const STEPS: usize = 4;
    let (budget, theme) = (budget.within_seconds(request.timeout), request.theme.as_deref());
    let (seed, steps) = (request.seed, request.steps.unwrap_or(STEPS));
    let answer = Answer { steps, seed, ..Answer::default() };
    let made = match request.worksheet {
        None => {
            generate::puzzle(seed, steps, theme, request.sentences, &budget)?.map(|made| Answer {
                puzzle: Some(made.text),
                theme: Some(made.theme),
                answer: Some(made.answer),
                ..answer.clone()
            })
        }
        Some(count) => worksheet::exercises(seed, count, steps, theme, request.sentences, &budget)?
            .map(|made| {
                let texts: Vec<&str> = made.iter().map(|exercise| &*exercise.text).collect();
                let worksheet = Some(format!(
                    "# Is each argument valid? Give a proof or a counterexample.\n\n{}",
                    texts.join("\n")
                ));
                let exercises = made.into_iter().map(|exercise| Exercise {
                    argument: exercise.symbols,
                    valid: exercise.is_valid,
                });
                Answer { worksheet, exercises: exercises.collect(), ..answer.clone() }
            }),
    };
    Ok(made.unwrap_or_else(|reason| Answer { reason: Some(reason), ..answer }))
}
