//! The table of commands that are served. A row calls the function that the command line calls.

mod confined;
mod fields;
mod lines;
mod misfit;
mod repeats;

use std::str::FromStr;

use self::{
    confined::{Confined, Nothing},
    fields::Fields,
    lines::Lines,
};
use super::{
    described::Described,
    http_error::HttpError,
    settings::{Command, Settings},
    wording::Audience,
};
use crate::{
    Budget, Error, SolverChoice,
    commands::{
        Tally, answers::or_failure, check, compare, crypt, decode, deduce, encodings, equiv,
        export, game, generate, grade, model, normal, onsets, play, prove, rules, sat, satisfy,
        sudoku, table,
    },
    input::{Wording, prose::listed},
};

/// These ask no SAT solver, but for `compare`, whose own field `solver` is a list.
const TAKE_NO_SOLVER: &[&str] = &[
    "play/list",
    "onsets/deal",
    "onsets/verify",
    "game/list",
    "game/solve",
    "game/play",
    "compare",
    "encodings",
];

pub(super) struct Route {
    /// The command's words, with `/` between them.
    pub name: &'static str,
    pub summary: &'static str,
    takes_nothing: bool,
    pub request: fn() -> Described,
    pub answer: fn() -> Described,
    handler: fn(Fields, &Settings, &Budget, Wording) -> Result<Lines, HttpError>,
}

impl Route {
    pub fn path(&self) -> String {
        format!("/api/{}", self.name)
    }

    /// Whether it needs no request, and so also takes GET.
    pub fn is_listing(&self) -> bool {
        self.takes_nothing || self.name == "rules"
    }

    /// Whether its request may choose a SAT solver. That is part of the budget, and so of no request's type.
    pub fn takes_solver(&self) -> bool {
        !TAKE_NO_SOLVER.contains(&self.name)
    }

    pub fn run(
        &self,
        body: &[u8],
        settings: &Settings,
        budget: &Budget,
    ) -> Result<Lines, HttpError> {
        let mut fields = Fields::read(body)?;
        let solver = if self.takes_solver() { fields.take("solver")? } else { SolverChoice::Auto };
        let audience: Audience = fields.take("audience")?;
        (self.handler)(fields, settings, &budget.with_solver(solver), audience.wording())
    }
}

/// A row is a name, a summary, the request's type, the type of each answer, and what makes the answers.
macro_rules! routes {
    ($($name:literal $summary:literal: $request:ty => $answer:ty, $run:expr;)*) => {
        pub(super) const ROUTES: &[Route] = &[$(Route {
            name: $name,
            summary: $summary,
            takes_nothing: size_of::<$request>() == 0,
            request: Described::of::<$request>,
            answer: Described::of::<$answer>,
            handler: |fields, settings, budget, wording| {
                let run: for<'a> fn(&'a $request, &'a Budget) -> Answers<'a, $answer> = $run;
                Lines::of(run(&Confined::confine(fields, settings)?, budget), budget, wording)
            },
        }),*];
    };
}

type Answers<'a, A> = Box<dyn Iterator<Item = Result<A, Error>> + 'a>;

fn one<'a, A: 'a>(answer: Result<A, Error>) -> Answers<'a, A> {
    Box::new([answer].into_iter())
}

fn each<'a, I: IntoIterator<IntoIter: 'a, Item: 'a>>(
    answers: Result<I, Error>,
) -> Answers<'a, I::Item> {
    Box::new(or_failure(answers.map(|answers| answers.into_iter().map(Ok))))
}

routes! {
    "check" "Say whether arguments are valid": check::Request => check::Answer, |r, b| Box::new(check::run(r, b));
    "deduce" "Say what premises force": deduce::Request => deduce::Answer, |r, b| Box::new(deduce::run(r, b));
    "satisfy" "Find or count models": satisfy::Request => satisfy::Answer, |r, b| Box::new(satisfy::run(r, b));
    "equiv" "Say whether two formulas are equivalent": equiv::Request => equiv::Answer, |r, b| one(equiv::run(r, b));
    "normal" "Write a formula in a normal form": normal::Request => normal::Answer, |r, b| one(normal::run(r, b));
    "table" "Make truth tables": table::Request => table::Answer, |r, b| Box::new(table::run(r, b));
    "prove" "Prove arguments step by step": prove::Request => prove::Answer, |r, b| Box::new(prove::run(r, b));
    "grade" "Grade proofs": grade::Request => grade::Answer, |r, b| Box::new(grade::run(r, b));
    "rules" "List the rules of proof": rules::Request => rules::Answer, |r, b| each(rules::run(r, b));
    "play" "Play the clue game": play::Request => play::Answer, |r, b| one(play::run(r, b));
    "play/list" "List the built-in puzzles": Nothing => play::Listed, |_, b| Box::new(play::list(b));
    "generate" "Make a puzzle or a worksheet": generate::Request => generate::Answer, |r, b| one(generate::run(r, b));
    "sudoku/solve" "Solve Sudoku": sudoku::solve::Request => sudoku::solve::Answer, |r, b| Box::new(sudoku::solve::run(r, b));
    "sudoku/count" "Count a Sudoku's solutions": sudoku::count::Request => Tally, |r, b| Box::new(sudoku::count::run(r, b));
    "sudoku/generate" "Make Sudoku": sudoku::generate::Request => sudoku::generate::Answer,
        |r, b| Box::new(sudoku::generate::run(r, b));
    "crypt/solve" "Solve cryptarithms": crypt::solve::Request => crypt::solve::Answer, |r, b| Box::new(crypt::solve::run(r, b));
    "crypt/count" "Count a cryptarithm's solutions": crypt::count::Request => Tally, |r, b| Box::new(crypt::count::run(r, b));
    "onsets/deal" "Deal a game of On-Sets": onsets::deal::Request => onsets::deal::Answer, |r, b| one(onsets::deal::run(r, b));
    "onsets/analyze" "Analyse On-Sets positions": onsets::analyze::Request => onsets::analyze::Answer,
        |r, b| Box::new(onsets::analyze::run(r, b));
    "onsets/verify" "Judge an On-Sets solution": onsets::verify::Request => onsets::verify::Answer,
        |r, b| one(onsets::verify::run(r, b));
    "onsets/play" "Play On-Sets": onsets::play::Request => onsets::play::Answer, |r, b| one(onsets::play::run(r, b));
    "game/list" "List the built-in games": Nothing => game::list::Answer, |_, _| each(Ok(game::list::run()));
    "game/solve" "Solve a built-in game": game::Request => game::solve::Answer, |r, b| one(game::solve::run(r, b));
    "game/play" "Play a built-in game": game::Request => game::play::Answer, |r, b| one(game::play::run(r, b));
    "model/solve" "Solve a model in FlatZinc": model::solve::Request => model::solve::Answer, |r, b| one(model::solve::run(r, b));
    "model/count" "Count a model's solutions": model::count::Request => model::count::Answer, |r, b| one(model::count::run(r, b));
    "export" "Write problems for another solver": export::Request => export::Answer,
        |r, b| Box::new(or_failure(export::run_each(r, b)));
    "decode" "Read another solver's answer": decode::Request => decode::Answer, |r, b| one(decode::run(r, b));
    "compare" "Compare encodings": compare::Request => compare::Row, comparison;
    "encodings" "List the encodings": encodings::Request => encodings::Answer, |r, _| each(encodings::run(r));
    "sat" "Solve DIMACS": sat::Request => sat::Answer, |r, b| one(sat::run(r, b));
}

fn comparison<'a>(request: &'a compare::Request, budget: &'a Budget) -> Answers<'a, compare::Row> {
    Box::new(or_failure(compare::run(request, budget).map(|answer| {
        let errors: Vec<_> = answer.errors.iter().cloned().chain(answer.objections()).collect();
        answer.rows.into_iter().map(Ok).chain(errors.into_iter().map(|error| Err(error.into())))
    })))
}

impl FromStr for Command {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let command = Self(text.trim().to_lowercase().replace([' ', '-'], "/"));
        let mut words: Vec<&str> =
            ROUTES.iter().filter_map(|route| route.name.split('/').next()).collect();
        words.dedup();
        let is_known = ROUTES.iter().any(|route| command.covers(route.name));
        is_known.then_some(command).ok_or_else(|| format!("the commands are {}", listed(words)))
    }
}
