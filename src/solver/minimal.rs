//! Minimal unsatisfiable sets of clause groups, by deletion with clause-set refinement.
//!
//! J. Marques-Silva and I. Lynce, "On improving MUS extraction algorithms", 2011.

use tollens_encodings::{Cnf, Lit};

use super::{Outcome, Session};
use crate::{Budget, error::Halt};

/// What is known of a group. Those that are not `Dropped` are always unsatisfiable together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GroupStatus {
    Undecided,
    /// Without it the others can be satisfied, or the caller keeps it in any case.
    Needed,
    Dropped,
}

/// Decides every `Undecided` group of an unsatisfiable `cnf`, and returns the needed ones. Later
/// groups are the first to be dropped.
///
/// `on_needed` gets each group that the solver finds needed, with the model that shows it: one of
/// all the remaining groups but that one. It checks the model, and may mark more groups `Needed`.
pub(crate) fn minimal_core(
    cnf: &Cnf,
    mut statuses: Vec<GroupStatus>,
    budget: &Budget,
    mut on_needed: impl FnMut(usize, &[bool], &mut [GroupStatus]) -> Result<(), Halt>,
) -> Result<Vec<usize>, Halt> {
    if statuses.contains(&GroupStatus::Undecided) {
        let mut search = Search::new(cnf, &statuses, budget)?;
        if search.solve(&mut statuses)?.is_some() {
            return Err(Halt::Fault("two solvers disagree"));
        }
        while let Some((group, selector)) = search.undecided.pop() {
            if let Some(model) = search.solve(&mut statuses)? {
                statuses[group] = GroupStatus::Needed;
                on_needed(group, &model, &mut statuses)?;
            } else {
                statuses[group] = GroupStatus::Dropped;
            }
            search.undecided.push((group, selector));
            search.fix_decided(&statuses);
        }
    }
    Ok((0..statuses.len()).filter(|&group| statuses[group] == GroupStatus::Needed).collect())
}

/// A session in which each undecided group holds only while its selector is assumed.
struct Search {
    session: Session,
    undecided: Vec<(usize, Lit)>,
}

impl Search {
    fn new(cnf: &Cnf, statuses: &[GroupStatus], budget: &Budget) -> Result<Self, Halt> {
        let mut session = Session::new(budget);
        session.load(cnf, |group| statuses[group] == GroupStatus::Needed)?;
        let selectors: Vec<Option<Lit>> = (statuses.iter())
            .map(|&status| {
                (status == GroupStatus::Undecided).then(|| session.new_var(None).positive())
            })
            .collect();
        for (step, clause) in cnf.clauses().enumerate() {
            budget.check_at(step)?;
            if let Some(selector) = clause.group.and_then(|group| selectors[group]) {
                session.add(clause.lits.iter().copied().chain([!selector]));
            }
        }
        let undecided = selectors.into_iter().enumerate();
        let undecided =
            undecided.filter_map(|(group, selector)| Some((group, selector?))).collect();
        Ok(Self { session, undecided })
    }

    /// Solves with the undecided groups. If they conflict, drops those that took no part.
    fn solve(&mut self, statuses: &mut [GroupStatus]) -> Result<Option<Vec<bool>>, Halt> {
        let selectors: Vec<Lit> = self.undecided.iter().map(|&(_, selector)| selector).collect();
        match self.session.solve(&selectors)? {
            Outcome::Satisfiable(model) => Ok(Some(model)),
            Outcome::Unsatisfiable(mut core) => {
                core.sort_unstable();
                for (group, selector) in &self.undecided {
                    if core.binary_search(selector).is_err() {
                        statuses[*group] = GroupStatus::Dropped;
                    }
                }
                self.fix_decided(statuses);
                Ok(None)
            }
        }
    }

    /// Turns the selectors of decided groups into unit clauses, which the solver simplifies away.
    fn fix_decided(&mut self, statuses: &[GroupStatus]) {
        self.undecided.retain(|&(group, selector)| {
            match statuses[group] {
                GroupStatus::Undecided => return true,
                GroupStatus::Needed => self.session.add([selector]),
                GroupStatus::Dropped => self.session.add([!selector]),
            }
            false
        });
    }
}
