//! Recursive model rotation: finding needed premises without a solver.
//!
//! A. Belov and J. Marques-Silva, "Accelerating MUS extraction with recursive model rotation",
//! 2011, here on whole formulas in place of clauses.
//!
//! If an assignment breaks just one of some unsatisfiable groups, that group is needed. Changing an
//! atom of that group often mends it and breaks just one other, which is then needed too.

use super::circuit::Circuit;
use crate::{Budget, error::Halt, formula::Formula, solver::GroupStatus};

/// In a group this narrow, sets of atoms are tried when no single atom leads on.
const NARROW: usize = 6;

/// A change that touches more gates than this is costly. Each atom gets only a few costly changes
/// in a walk, or one that stands in every premise would make the walk quadratic.
const COSTLY_GATES: usize = 256;
const COSTLY_CHANGES: u8 = 16;

pub(super) struct Rotation {
    circuit: Circuit,
    atoms: usize,
    /// How many of the remaining groups are broken, and the exclusive or of their indices.
    broken: (usize, usize),
    costly_changes: Vec<u8>,
}

/// A group that is the only broken one, and how far the search for ways to mend it has come.
struct Visit {
    group: usize,
    next: Move,
    /// The move that leads to the visit above this one, to be undone on return.
    made: Option<Move>,
    led_on: bool,
}

/// Atoms to change, by their places in a group.
#[derive(Clone, Copy)]
enum Move {
    One(u32),
    Set(u32),
}

impl Rotation {
    /// Each group is a formula, and the value that it must have. The nearer the atoms' `values` are to the first model,
    /// the less there is to change.
    pub fn new<'f>(
        values: Vec<bool>,
        groups: impl Iterator<Item = (&'f Formula, bool)> + Clone,
    ) -> Self {
        let atoms = values.len();
        Self {
            circuit: Circuit::new(values, groups),
            atoms,
            broken: (0, 0),
            costly_changes: Vec::new(),
        }
    }

    /// Checks that `model` breaks `group` and no other that remains, and then marks all the groups
    /// that rotating it shows to be needed.
    pub fn walk(
        &mut self,
        group: usize,
        model: &[bool],
        statuses: &mut [GroupStatus],
        budget: &Budget,
    ) -> Result<(), Halt> {
        self.start_from(model, statuses);
        if self.broken != (1, group) {
            return Err(Halt::Fault("a solver's model does not show that a premise is needed"));
        }
        // A walk may pass through a group that is known to be needed, but only once.
        let mut visited = vec![false; statuses.len()];
        visited[group] = true;
        let visit = |group| Visit { group, next: Move::One(0), made: None, led_on: false };
        let mut path = vec![visit(group)];
        let mut step = 0;
        let mut undecided =
            statuses.iter().filter(|&&status| status == GroupStatus::Undecided).count();
        while undecided > 0
            && let Some(here) = path.last_mut()
        {
            step += 1;
            budget.check_at(step)?;
            if let Some(made) = here.made.take() {
                self.make(here.group, made, statuses);
            }
            let Some(next) = self.next_move(here) else {
                path.pop();
                continue;
            };
            self.make(here.group, next, statuses);
            here.made = Some(next);
            if let (1, only) = self.broken
                && !std::mem::replace(&mut visited[only], true)
            {
                undecided -= usize::from(statuses[only] == GroupStatus::Undecided);
                statuses[only] = GroupStatus::Needed;
                here.led_on = true;
                path.push(visit(only));
            }
        }
        Ok(())
    }

    fn start_from(&mut self, model: &[bool], statuses: &[GroupStatus]) {
        self.circuit.assign(model);
        let remaining =
            (0..statuses.len()).filter(|&group| statuses[group] != GroupStatus::Dropped);
        let broken = remaining.filter(|&group| !self.circuit.holds(group));
        self.broken = broken.fold((0, 0), |(count, indices), group| (count + 1, indices ^ group));
        self.costly_changes = vec![0; self.atoms];
    }

    fn next_move(&self, visit: &mut Visit) -> Option<Move> {
        let width = self.circuit.width(visit.group);
        loop {
            let next = visit.next;
            match next {
                Move::One(place) if (place as usize) < width => visit.next = Move::One(place + 1),
                Move::One(_) if width <= NARROW && !visit.led_on => {
                    visit.next = Move::Set(0b11);
                    continue;
                }
                Move::Set(places) if places < 1 << width => visit.next = Move::Set(places + 1),
                _ => return None,
            }
            let affordable = |place| {
                self.costly_changes[self.circuit.atom(visit.group, place).index()] < COSTLY_CHANGES
            };
            if next.places().all(affordable) {
                return Some(next);
            }
        }
    }

    /// Makes a move, or undoes it.
    fn make(&mut self, group: usize, change: Move, statuses: &[GroupStatus]) {
        for place in change.places() {
            let atom = self.circuit.atom(group, place);
            let (count, indices) = &mut self.broken;
            let gates = self.circuit.flip_at(group, place, |changed, holds| {
                if statuses[changed] != GroupStatus::Dropped {
                    *count = if holds { *count - 1 } else { *count + 1 };
                    *indices ^= changed;
                }
            });
            let costly = &mut self.costly_changes[atom.index()];
            *costly = costly.saturating_add(u8::from(gates > COSTLY_GATES));
        }
    }
}

impl Move {
    fn places(self) -> impl Iterator<Item = usize> {
        let (first, set, length) = match self {
            Self::One(place) => (place as usize, 1, 1),
            Self::Set(places) => (0, places, NARROW),
        };
        (0..length).filter(move |offset| set >> offset & 1 == 1).map(move |offset| first + offset)
    }
}
