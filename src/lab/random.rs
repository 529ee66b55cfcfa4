//! Uniform random k-SAT: each clause has k different variables, and each of those is negated or not by chance.
//!
//! D. Mitchell, B. Selman and H. Levesque, "Hard and easy distributions of SAT problems", 1992.

use std::num::NonZeroUsize;

use clap::Args;
use serde::{Deserialize, Serialize};
use tollens_encodings::{
    Cnf, Comment, Lit, Size, Var,
    smt::{Script, Sort, Term},
};

use super::sweep;
use crate::{
    Budget, Diagnostic,
    dice::Dice,
    input::{
        Mention, advice,
        limits::{RANDOM_FORMULAS, RANDOM_WIDTH},
        prose::grouped,
    },
    problem::{EncodeError, Named, Plan, Problem},
};

/// Which random formulas to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(default)]
#[group(skip)]
#[non_exhaustive]
pub struct RandomOptions {
    /// For random, the literals in each clause [default: 3]
    #[arg(short = 'k', long, value_name = "K", alias = "k")]
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub width: Option<NonZeroUsize>,
    /// For random, how many formulas to make of each size [default: 1]
    #[arg(long, value_name = "N")]
    #[cfg_attr(feature = "serve", schema(value_type = Option<usize>, minimum = 1))]
    pub samples: Option<NonZeroUsize>,
}

impl RandomOptions {
    pub(crate) fn clause_width(&self) -> usize {
        self.width.map_or(3, usize::from)
    }
}

/// One formula. It is made anew from these numbers whenever it is needed.
#[derive(Clone, Copy)]
pub(crate) struct Random {
    pub variables: usize,
    /// Clauses for every thousand variables.
    pub thousandths: usize,
    width: usize,
    seed: u64,
    /// From 1.
    pub sample: usize,
}

impl Random {
    /// Those of a text such as `50,4.26` or `50,3..6:0.25`.
    pub fn read(text: &str, options: RandomOptions, seed: u64) -> Result<Vec<Self>, Diagnostic> {
        let (width, samples) = (options.clause_width(), options.samples.map_or(1, usize::from));
        let sizes = sweep::ratios(text)?;
        if sizes.len().saturating_mul(samples) > RANDOM_FORMULAS {
            let error = Diagnostic::new(format!(
                "that is more than the limit of {} formulas",
                grouped(RANDOM_FORMULAS)
            ));
            return Err(error.hint(advice!["lower ", Mention::Option("samples")]));
        }
        let samples = |(variables, thousandths)| {
            (1..=samples)
                .map(move |sample| Self { variables, thousandths, width, seed, sample }.checked())
        };
        sizes.into_iter().flat_map(samples).collect()
    }

    /// That of an export, given its comment for each word.
    pub fn of_export<'a>(
        comment: impl Fn(&'static str) -> Option<&'a str>,
    ) -> Result<Self, Diagnostic> {
        let read = || {
            let (variables, thousandths) = *sweep::ratios(comment("size")?).ok()?.first()?;
            let (width, sample) =
                (comment("width")?.parse().ok()?, comment("sample")?.parse().ok()?);
            Some(Self {
                variables,
                thousandths,
                width,
                seed: comment("seed")?.parse().ok()?,
                sample,
            })
        };
        read().ok_or_else(|| Diagnostic::new("the formula's numbers are missing"))?.checked()
    }

    fn checked(self) -> Result<Self, Diagnostic> {
        if self.width > self.variables.min(RANDOM_WIDTH) {
            let error = Diagnostic::new(format!(
                "a clause can have {} literals at most",
                self.variables.min(RANDOM_WIDTH)
            ));
            return Err(
                error.hint(advice!["give more variables, or lower ", Mention::Option("width")])
            );
        }
        let size = Size::new(0, self.clause_count()).with_clauses_of_up_to(self.width);
        size.check(&Cnf::unnamed(), "cnf").map(|()| self).map_err(|too_large| {
            crate::problem::refusal(&too_large).hint("give fewer variables, or a lower ratio")
        })
    }

    pub fn ratio(self) -> f64 {
        f64::from(self.thousandths as u32) / 1000.0
    }

    /// As a user writes it.
    pub fn size(self) -> String {
        format!("{},{}", self.variables, self.ratio())
    }

    fn clause_count(self) -> usize {
        ((self.variables as u64 * self.thousandths as u64 + 500) / 1000) as usize
    }

    /// Each size and sample has its own stream, so a formula is the same whichever others are made beside it.
    fn clauses(self) -> impl Iterator<Item = Vec<Lit>> {
        let stream =
            (self.sample as u64) << 44 | (self.variables as u64) << 24 | self.clause_count() as u64;
        let mut dice = Dice::new(self.seed, stream);
        (0..self.clause_count()).map(move |_| {
            let mut clause: Vec<Lit> = Vec::new();
            while clause.len() < self.width {
                let lit = Var::from_index(dice.below(self.variables)).is(dice.below(2) == 1);
                if clause.iter().all(|other| other.var() != lit.var()) {
                    clause.push(lit);
                }
            }
            clause
        })
    }

    fn names(self) -> impl Iterator<Item = String> {
        (1..=self.variables).map(|number| format!("x{number}"))
    }
}

impl Problem for Random {
    fn encode(&self, cnf: &mut Cnf, _: &Plan, budget: &Budget) -> Result<(), EncodeError> {
        self.names().for_each(|name| _ = cnf.new_var(name));
        for (step, clause) in self.clauses().enumerate() {
            budget.check_at(step)?;
            cnf.add(clause);
        }
        Ok(())
    }

    fn script(&self, _: &Plan) -> Script {
        let mut script = Script::new();
        let atoms: Vec<Term> = self.names().map(|name| script.declare(&name, Sort::Bool)).collect();
        for clause in self.clauses() {
            script.assert(Term::or(
                clause.into_iter().map(|lit| Term::of(&tollens_encodings::Expr::Lit(lit), &atoms)),
            ));
        }
        script
    }

    fn read(&self, model: &Named) -> Option<Vec<usize>> {
        let values: Vec<bool> = self.names().map(|name| model.holds(&name)).collect();
        let is_model = self.clauses().all(|clause| clause.iter().any(|lit| lit.holds(&values)));
        is_model.then(|| values.into_iter().map(usize::from).collect())
    }

    fn meaning(&self) -> &'static str {
        "a random formula"
    }

    fn describe(&self) -> Vec<Comment> {
        let numbers =
            [("width", self.width as u64), ("seed", self.seed), ("sample", self.sample as u64)];
        [Comment::new("size", self.size())]
            .into_iter()
            .chain(numbers.map(|(word, number)| Comment::new(word, number.to_string())))
            .collect()
    }
}
