//! Minimal unsatisfiable sets of clause groups, by deletion with clause-set refinement.
//!
//! J. Marques-Silva and I. Lynce, "On improving MUS extraction algorithms", 2011.

use tollens_encodings::{Cnf, Lit};

use super::{Outcome, Session};
use crate::{Budget, Reason, error::Halt};

/// What is known of a group. Those that are not `Dropped` are always unsatisfiable together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GroupStatus {
    Undecided,
    /// Without it the others can be satisfied, or the caller keeps it in any case.
    Needed,
    Dropped,
}

/// What decides whether the groups that remain can be satisfied.
pub(crate) trait Oracle {
    type Model;
    type Error;

    /// Asks about the groups that are not `Dropped`, of which `dropped` has just ceased to be one. If they
    /// conflict, it may drop more.
    fn solve_without(
        &mut self,
        dropped: usize,
        statuses: &mut [GroupStatus],
    ) -> Result<Trial<Self::Model>, Self::Error>;
}

pub(crate) enum Trial<Model> {
    Satisfiable(Model),
    /// With the groups that the refutation used, in ascending order, if the oracle tells that.
    Unsatisfiable(Option<Vec<usize>>),
    Unknown(Reason),
}

/// Groups that are unsatisfiable together.
pub(crate) struct Core {
    pub groups: Vec<usize>,
    /// Those of them that could perhaps be dropped, and why that is not known.
    pub doubtful: Option<(Vec<usize>, Reason)>,
}

/// Drops each `Undecided` group that can be dropped, the last first.
///
/// `used` has the groups of a refutation of them all, in ascending order, if those are known. A group that the last
/// refutation did without is dropped unasked. That only saves questions, and does not change the result.
///
/// `on_needed` gets each group that the oracle finds needed, with the model that shows it: one of
/// all the remaining groups but that one. It checks the model, and may mark more groups `Needed`.
pub(crate) fn delete_groups<O: Oracle>(
    oracle: &mut O,
    mut statuses: Vec<GroupStatus>,
    mut used: Option<Vec<usize>>,
    mut on_needed: impl FnMut(usize, &O::Model, &mut [GroupStatus]) -> Result<(), O::Error>,
) -> Result<Core, O::Error> {
    let (mut doubtful, mut why_doubtful) = (Vec::new(), None);
    for group in (0..statuses.len()).rev() {
        if statuses[group] != GroupStatus::Undecided {
            continue;
        }
        statuses[group] = GroupStatus::Dropped;
        if used.as_ref().is_some_and(|used| used.binary_search(&group).is_err()) {
            continue;
        }
        match oracle.solve_without(group, &mut statuses)? {
            Trial::Unsatisfiable(groups) => used = groups,
            Trial::Satisfiable(model) => {
                statuses[group] = GroupStatus::Needed;
                on_needed(group, &model, &mut statuses)?;
            }
            Trial::Unknown(reason) => {
                statuses[group] = GroupStatus::Needed;
                doubtful.push(group);
                why_doubtful.get_or_insert(reason);
            }
        }
    }
    doubtful.reverse();
    Ok(Core {
        groups: remaining(&statuses),
        doubtful: why_doubtful.map(|reason| (doubtful, reason)),
    })
}

pub(crate) fn remaining(statuses: &[GroupStatus]) -> Vec<usize> {
    (0..statuses.len()).filter(|&group| statuses[group] != GroupStatus::Dropped).collect()
}

/// The groups of an unsatisfiable `cnf` that [`delete_groups`] leaves.
pub(crate) fn minimal_core(
    cnf: &Cnf,
    mut statuses: Vec<GroupStatus>,
    budget: &Budget,
    mut on_needed: impl FnMut(usize, &[bool], &mut [GroupStatus]) -> Result<(), Halt>,
) -> Result<Vec<usize>, Halt> {
    if !statuses.contains(&GroupStatus::Undecided) {
        return Ok(remaining(&statuses));
    }
    let mut session = Session::new(budget);
    let undecided = load_with_selectors(&mut session, cnf, &statuses, budget)?;
    let mut search = Search { session: &mut session, undecided, trims: true };
    // This only trims the groups. If it is hard, the caller's own refutation is not worth repeating.
    let selectors = search.selectors(None, &statuses);
    if let Some(outcome) = search.session.solve_if_easy(&selectors)?
        && let Trial::Satisfiable(_) = search.trial(outcome, &mut statuses)
    {
        return Err(Halt::Fault("two solvers disagree"));
    }
    let core = delete_groups(&mut search, statuses, None, |group, model, statuses| {
        on_needed(group, model, statuses)
    })?;
    Ok(core.groups)
}

/// The same for a session that has a selector for each group already, given the `core` of a refutation of them all.
/// The earlier groups stay wherever they can.
pub(crate) fn earliest_core(
    session: &mut Session,
    selectors: &[Lit],
    core: Vec<Lit>,
) -> Result<Vec<usize>, Halt> {
    let search = &mut Search {
        session,
        undecided: selectors.iter().copied().enumerate().collect(),
        trims: false,
    };
    let (statuses, used) = (vec![GroupStatus::Undecided; selectors.len()], search.used(core));
    Ok(delete_groups(search, statuses, Some(used), |_, _, _| Ok(()))?.groups)
}

/// Returns each undecided group with its selector.
fn load_with_selectors(
    session: &mut Session,
    cnf: &Cnf,
    statuses: &[GroupStatus],
    budget: &Budget,
) -> Result<Vec<(usize, Lit)>, Halt> {
    session.load(cnf, |group| statuses[group] == GroupStatus::Needed)?;
    let selectors: Vec<Option<Lit>> = (statuses.iter())
        .map(|&status| (status == GroupStatus::Undecided).then(|| session.new_var(None).positive()))
        .collect();
    for (step, clause) in cnf.clauses().enumerate() {
        budget.check_at(step)?;
        if let Some(selector) = clause.group.and_then(|group| selectors[group]) {
            session.add(clause.lits.iter().copied().chain([!selector]));
        }
    }
    let undecided = selectors.into_iter().enumerate();
    Ok(undecided.filter_map(|(group, selector)| Some((group, selector?))).collect())
}

/// A session in which each undecided group holds only while its selector is assumed.
struct Search<'a> {
    session: &'a mut Session,
    undecided: Vec<(usize, Lit)>,
    /// Whether all that a refutation did without is dropped at once. That is faster, but may drop early groups.
    trims: bool,
}

impl Oracle for Search<'_> {
    type Model = Vec<bool>;
    type Error = Halt;

    fn solve_without(
        &mut self,
        dropped: usize,
        statuses: &mut [GroupStatus],
    ) -> Result<Trial<Vec<bool>>, Halt> {
        let selectors = self.selectors(Some(dropped), statuses);
        let outcome = self.session.solve(&selectors)?;
        Ok(self.trial(outcome, statuses))
    }
}

impl Search<'_> {
    /// What to assume, so as to solve with the undecided groups.
    fn selectors(&mut self, on_trial: Option<usize>, statuses: &[GroupStatus]) -> Vec<Lit> {
        self.fix_decided(on_trial, statuses);
        let assumed = self.undecided.iter().filter(|&&(group, _)| Some(group) != on_trial);
        assumed.map(|&(_, selector)| selector).collect()
    }

    fn trial(&self, outcome: Outcome, statuses: &mut [GroupStatus]) -> Trial<Vec<bool>> {
        match outcome {
            Outcome::Satisfiable(model) => Trial::Satisfiable(model),
            Outcome::Unsatisfiable(core) if self.trims => {
                let used = self.used(core);
                for (group, _) in
                    self.undecided.iter().filter(|own| used.binary_search(&own.0).is_err())
                {
                    statuses[*group] = GroupStatus::Dropped;
                }
                Trial::Unsatisfiable(None)
            }
            Outcome::Unsatisfiable(core) => Trial::Unsatisfiable(Some(self.used(core))),
        }
    }

    /// The undecided groups whose selectors are in a core.
    fn used(&self, mut core: Vec<Lit>) -> Vec<usize> {
        core.sort_unstable();
        self.undecided
            .iter()
            .filter(|own| core.binary_search(&own.1).is_ok())
            .map(|own| own.0)
            .collect()
    }

    /// Turns the selectors of decided groups into unit clauses, which the solver simplifies away.
    fn fix_decided(&mut self, on_trial: Option<usize>, statuses: &[GroupStatus]) {
        self.undecided.retain(|&(group, selector)| {
            match statuses[group] {
                _ if Some(group) == on_trial => return true,
                GroupStatus::Undecided => return true,
                GroupStatus::Needed => self.session.add([selector]),
                GroupStatus::Dropped => self.session.add([!selector]),
            }
            false
        });
    }
}
