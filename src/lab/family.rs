//! Problems that are given by their size.

use clap::Args;
use serde::{Deserialize, Serialize};
use tollens_encodings::{
    Cnf, Comment, Lit,
    smt::{Script, Sort, Term},
};

use crate::{
    Budget,
    problem::{EncodeError, Named, Plan, Problem},
};

/// Which variant of `at-most` to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(default)]
#[group(skip)]
#[non_exhaustive]
pub struct AtMostOptions {
    /// Make at-most unsatisfiable: K+1 groups of its variables must each have a true one
    #[arg(long)]
    pub unsat: bool,
}

impl AtMostOptions {
    /// Those that read an export's problem back, given its comment for each word.
    pub(crate) fn of_export<'a>(comment: impl Fn(&'static str) -> Option<&'a str>) -> Self {
        Self { unsat: comment("variant") == Some("unsat") }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Family {
    /// One more pigeon than there are holes, and no two in one hole.
    Pigeonhole(usize),
    /// So many queens on a board of that side, and none attacks another.
    Queens(usize),
    /// At most k of n variables are true. To be unsatisfiable, they are also dealt into k + 1 groups, of
    /// which each must have a true one. That takes the same clauses whatever the encoding.
    AtMost { n: usize, k: usize, is_unsatisfiable: bool },
}

impl Family {
    /// The unknowns' names, and how many values each can have.
    fn unknowns(self) -> (Vec<String>, usize) {
        let (word, count, values) = match self {
            Self::Pigeonhole(holes) => ("pigeon", holes + 1, holes),
            Self::Queens(side) => ("row", side, side),
            Self::AtMost { n, .. } => ("x", n, 2),
        };
        ((1..=count).map(|number| format!("{word}{number}")).collect(), values)
    }

    /// For each slope, no two unknowns have the same value plus that many times their index.
    fn slopes(self) -> &'static [isize] {
        if let Self::Queens(_) = self { &[0, 1, -1] } else { &[0] }
    }

    /// The groups of variables that each need a true one.
    fn demands<T: Clone>(self, variables: &[T]) -> Vec<Vec<T>> {
        let Self::AtMost { k, is_unsatisfiable: true, .. } = self else { return Vec::new() };
        (0..=k)
            .map(|first| variables.iter().skip(first).step_by(k + 1).cloned().collect())
            .collect()
    }

    /// As a user writes it.
    pub fn size(self) -> String {
        match self {
            Self::Pigeonhole(n) | Self::Queens(n) => n.to_string(),
            Self::AtMost { n, k, .. } => format!("{n},{k}"),
        }
    }
}

impl Problem for Family {
    fn encode(&self, cnf: &mut Cnf, plan: &Plan, budget: &Budget) -> Result<(), EncodeError> {
        let (names, values) = self.unknowns();
        if let Self::AtMost { k, .. } = *self {
            let lits: Vec<Lit> = names.iter().map(|name| cnf.new_var(name).positive()).collect();
            plan.choice.at_most(cnf, &lits, k)?;
            self.demands(&lits).into_iter().for_each(|group| cnf.add(group));
            return Ok(());
        }
        let integers = plan.choice.integers(cnf, &names, values)?;
        let reach = values.cast_signed();
        for &slope in self.slopes() {
            for line in -reach..2 * reach {
                budget.check()?;
                let case = |(index, integer)| {
                    let value = usize::try_from(line - slope * index)
                        .ok()
                        .filter(|&value| value < values)?;
                    Some((integer, value))
                };
                plan.choice
                    .exclusive(cnf, &(0..).zip(&integers).filter_map(case).collect::<Vec<_>>())?;
            }
        }
        Ok(())
    }

    fn script(&self, _: &Plan) -> Script {
        let (mut script, (names, values)) = (Script::new(), self.unknowns());
        if let Self::AtMost { k, .. } = *self {
            let terms: Vec<Term> =
                names.iter().map(|name| script.declare(name, Sort::Bool)).collect();
            script.assert(Term::count_in(0..=k, terms.iter().cloned()));
            self.demands(&terms).into_iter().for_each(|group| script.assert(Term::or(group)));
            return script;
        }
        let terms: Vec<Term> =
            names.iter().map(|name| script.declare_among(name, 0..=values as u32 - 1)).collect();
        for &slope in self.slopes() {
            let shifted = |(index, term): (isize, &Term)| {
                Term::sum(
                    [term.clone()]
                        .into_iter()
                        .chain((slope * index != 0).then(|| Term::int((slope * index) as i64))),
                )
            };
            script.assert(Term::distinct((0..).zip(&terms).map(shifted)));
        }
        script
    }

    fn read(&self, model: &Named) -> Option<Vec<usize>> {
        let (names, values) = self.unknowns();
        if let Self::AtMost { k, .. } = *self {
            let found: Vec<usize> = names.iter().map(|name| model.holds(name).into()).collect();
            let is_met = self.demands(&found).iter().all(|group| group.contains(&1));
            return (is_met && found.iter().sum::<usize>() <= k).then_some(found);
        }
        let found: Vec<usize> =
            names.iter().map(|name| model.integer(name, values)).collect::<Option<_>>()?;
        let are_apart = |&slope: &isize| {
            let mut lines = rustc_hash::FxHashSet::default();
            (0..)
                .zip(&found)
                .all(|(index, value): (isize, _)| lines.insert(value.cast_signed() + slope * index))
        };
        self.slopes().iter().all(are_apart).then_some(found)
    }

    fn meaning(&self) -> &'static str {
        match self {
            Self::Pigeonhole(_) => {
                "satisfiable exactly when each pigeon can have its own hole, which is never"
            }
            Self::Queens(_) => "satisfiable exactly when the queens can be placed",
            Self::AtMost { is_unsatisfiable: false, .. } => {
                "satisfiable exactly when at most k can be true, which is always"
            }
            Self::AtMost { .. } => {
                "satisfiable exactly when at most k can be true and k+1 groups each have one, which is never"
            }
        }
    }

    fn describe(&self) -> Vec<Comment> {
        let variant = matches!(self, Self::AtMost { is_unsatisfiable: true, .. })
            .then(|| Comment::new("variant", "unsat"));
        [Comment::new("size", self.size())].into_iter().chain(variant).collect()
    }
}
