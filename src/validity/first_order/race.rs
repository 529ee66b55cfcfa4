//! Runs the searches side by side until one of them ends.

use std::{sync::mpsc, thread, time::Duration};

use super::{clause::Clauses, ground, instances};
use crate::{
    Budget, Reason,
    error::{Fault, Halt},
    formula::Structure,
    validity::Constraints,
};

/// Most questions are answered in less time than z3 takes to start, so it waits this long.
const HEAD_START: Duration = Duration::from_millis(15);

/// Can some first-order formulas be true together?
#[derive(Clone, Copy)]
pub(crate) struct Question<'a>(pub Constraints<'a>);

impl<'a> Constraints<'a> {
    /// The question about them, if they are first-order.
    pub fn question(self) -> Option<Question<'a>> {
        self.vocabulary.is_first_order().then_some(Question(self))
    }

    /// Something that meets them, with or without quantifiers.
    pub fn example(self, budget: &Budget) -> Result<Option<Example>, Halt> {
        let Some(question) = self.question() else {
            return Ok(self.solve(budget)?.map(Example::Values));
        };
        match question.decide(budget)? {
            Decision::Refuted(_) => Ok(None),
            Decision::Model(structure) => Ok(Some(Example::Structure(structure))),
            Decision::Unknown { reason, .. } => Err(reason.into()),
        }
    }
}

pub(crate) enum Example {
    /// One for each atom.
    Values(Vec<bool>),
    Structure(Structure),
}

pub(crate) enum Decision {
    /// They cannot. The groups that showed it, if that is known, need not be minimal.
    Refuted(Option<Vec<usize>>),
    /// They are in this structure, and in no smaller one.
    Model(Structure),
    /// They have no model with up to `ruled_out` elements.
    Unknown { reason: Reason, ruled_out: usize },
}

impl Question<'_> {
    pub fn decide(self, budget: &Budget) -> Result<Decision, Fault> {
        let clauses = match Clauses::new(self.0, budget) {
            Ok(clauses) => clauses,
            Err(reason) => return Ok(Decision::Unknown { reason, ruled_out: 0 }),
        };
        let (names, race) = (self.names(), budget.branch());
        let (running, ended) = mpsc::channel::<()>();
        let (search, refutation, is_refuted_by_z3) = thread::scope(|scope| {
            let (clauses, names, race, also_running) = (&clauses, &names, &race, running.clone());
            let search = scope.spawn(move || {
                let _running = running;
                let (size, model) = smallest_model(clauses, names, race);
                (size, model.inspect(|_| race.cancel()))
            });
            let refutation = scope.spawn(move || {
                let _running = also_running;
                instances::refute(clauses, race).ok().flatten().inspect(|_| race.cancel())
            });
            _ = ended.recv_timeout(HEAD_START);
            let is_refuted = race.check().is_ok() && self.is_refuted_by_z3(race);
            if is_refuted {
                race.cancel();
            }
            (search.join(), refutation.join(), is_refuted)
        });
        let (Ok((size, model)), Ok(core)) = (search, refutation) else {
            return Err(Fault("a search broke down"));
        };
        let unknown = |reason| Decision::Unknown { reason, ruled_out: size - 1 };
        match (model, core.is_some() || is_refuted_by_z3) {
            (Ok(_), true) => Err(Fault("two solvers disagree")),
            (Err(_), true) => Ok(Decision::Refuted(core)),
            (Err(reason), false) => Ok(unknown(reason)),
            (Ok(model), false) => {
                let fault = Fault("a solver's model does not satisfy the formulas");
                let structure = ground::decode(self.0.vocabulary, size, &model).ok_or(fault)?;
                match structure.meets(self.0.groups(), budget) {
                    Ok(meets) => meets.then_some(Decision::Model(structure)).ok_or(fault),
                    Err(reason) => Ok(unknown(reason)),
                }
            }
        }
    }

    pub(super) fn names(self) -> Vec<String> {
        self.0.vocabulary.names().map(String::from).collect()
    }

    #[cfg(feature = "z3")]
    fn is_refuted_by_z3(self, budget: &Budget) -> bool {
        crate::solver::z3::refutes(
            &crate::validity::smt::script(self.0.vocabulary, self.0.groups()),
            budget,
        )
    }

    #[cfg(not(feature = "z3"))]
    #[allow(clippy::unused_self, reason = "it stands in for the one that asks z3")]
    fn is_refuted_by_z3(self, _: &Budget) -> bool {
        false
    }
}

/// The first size that is not ruled out, and a model of that size or why there is none yet.
fn smallest_model(
    clauses: &Clauses,
    names: &[String],
    budget: &Budget,
) -> (usize, Result<Vec<bool>, Reason>) {
    let mut size = 1;
    loop {
        match budget.check().and_then(|()| ground::solve(clauses, names, size, budget)).transpose()
        {
            Some(result) => return (size, result),
            None => size += 1,
        }
    }
}
