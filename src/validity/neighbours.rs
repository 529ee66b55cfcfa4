//! Finding atoms that can take either value, by walking from one model to its neighbours.
//!
//! A solver gives a whole model for each question, so asking about every atom is quadratic. Here one atom is
//! flipped, and the few formulas that this breaks are repaired by further flips. What cannot be repaired
//! nearby is left to the solver.

use super::{circuit::Circuit, constraints::Constraints};
use crate::{
    Budget,
    error::Halt,
    formula::{Atom, Symbol},
};

/// Flips in one step of the walk.
const MOST_FLIPS: usize = 32;

/// An atom that stands in more places than this is flipped for its own sake, but never as a repair.
const COMMON: usize = 64;

/// A group with more places than this is wide. It is searched for a repair only so many times, and otherwise
/// gets the atom that last served.
const NARROW: usize = 32;
const WIDE_SEARCHES: u8 = 4;

/// For each atom, whether some model near `model` gives it the other value.
pub(super) fn free_atoms(
    constraints: Constraints<'_>,
    model: &[bool],
    budget: &Budget,
) -> Result<Vec<bool>, Halt> {
    let mut walk = Walk::new(constraints, model);
    let mut candidates: Vec<Atom> = (0..model.len() as u32).map(Symbol).collect();
    // One atom's flip can clear the way for others, so the rest get another turn while that pays.
    loop {
        let before = candidates.len();
        for (step, &atom) in candidates.iter().enumerate() {
            budget.check_at(step)?;
            if !walk.is_free[atom.index()] {
                walk.step(atom);
            }
        }
        candidates.retain(|atom| !walk.is_free[atom.index()]);
        candidates.reverse();
        if candidates.is_empty() || !walk.has_flipped_common && 8 * candidates.len() > 7 * before {
            break;
        }
        walk.has_flipped_common = false;
    }
    let last: Vec<bool> =
        (0..model.len() as u32).map(|index| walk.circuit.value(Symbol(index))).collect();
    constraints.decode(&last)?;
    Ok(walk.is_free)
}

struct Walk {
    circuit: Circuit,
    is_free: Vec<bool>,
    /// By atom, how many places it stands in.
    occurrences: Vec<usize>,
    /// By group, if it is wide.
    memories: Vec<Memory>,
    has_flipped_common: bool,
    /// The flips of the step that is being tried, and each group that one of them broke.
    flipped: Vec<Atom>,
    broken: Vec<(usize, Atom)>,
}

#[derive(Clone, Copy, Default)]
struct Memory {
    searches: u8,
    repair: Option<Atom>,
}

impl Walk {
    fn new(constraints: Constraints<'_>, model: &[bool]) -> Self {
        let circuit = Circuit::new(model.to_vec(), constraints.groups());
        let groups = constraints.groups().count();
        let mut occurrences = vec![0; model.len()];
        for group in 0..groups {
            for place in 0..circuit.width(group) {
                occurrences[circuit.atom(group, place).index()] += 1;
            }
        }
        Self {
            circuit,
            is_free: vec![false; model.len()],
            occurrences,
            memories: vec![Memory::default(); groups],
            has_flipped_common: false,
            flipped: Vec::new(),
            broken: Vec::new(),
        }
    }

    /// Moves to a model in which the atom has its other value, or else stays.
    fn step(&mut self, atom: Atom) {
        self.flipped.clear();
        self.broken.clear();
        self.flip(atom);
        if !self.repair_all() {
            for &atom in &self.flipped {
                self.circuit.flip(atom, |_, _| {});
            }
            return;
        }
        for atom in &self.flipped {
            self.is_free[atom.index()] = true;
        }
        // What made a count too high is what makes room the next time.
        for &(group, cause) in &self.broken {
            self.memories[group].repair = Some(cause);
        }
        self.has_flipped_common |= self.occurrences[atom.index()] > COMMON;
    }

    fn flip(&mut self, atom: Atom) {
        self.flipped.push(atom);
        self.circuit
            .flip(atom, |group, holds| self.broken.extend((!holds).then_some((group, atom))));
    }

    fn repair_all(&mut self) -> bool {
        let mut next = 0;
        while let Some(&(group, _)) = self.broken.get(next) {
            next += 1;
            if self.circuit.holds(group) {
                continue;
            }
            match self.repair(group) {
                Some(atom) if self.flipped.len() < MOST_FLIPS => self.flip(atom),
                _ => return false,
            }
        }
        true
    }

    /// An atom whose flip makes the group hold again, and breaks the fewest others.
    fn repair(&mut self, group: usize) -> Option<Atom> {
        let (width, memory) = (self.circuit.width(group), self.memories[group]);
        if width > NARROW {
            if let Some(atom) = memory.repair.filter(|&atom| self.damage(atom, group).is_some()) {
                return Some(atom);
            }
            if memory.searches == WIDE_SEARCHES {
                return None;
            }
            self.memories[group].searches += 1;
        }
        let repairs = (0..width).filter_map(|place| {
            let atom = self.circuit.atom(group, place);
            Some((self.damage(atom, group)?, atom))
        });
        let (_, atom) = repairs.min()?;
        self.memories[group].repair = Some(atom);
        Some(atom)
    }

    /// How many groups a flip would break, if it may be made and repairs this one.
    fn damage(&mut self, atom: Atom, group: usize) -> Option<usize> {
        if self.occurrences[atom.index()] > COMMON || self.flipped.contains(&atom) {
            return None;
        }
        let mut broken = 0;
        self.circuit.flip(atom, |_, holds| broken += usize::from(!holds));
        let repairs = self.circuit.holds(group);
        self.circuit.flip(atom, |_, _| {});
        repairs.then_some(broken)
    }
}
