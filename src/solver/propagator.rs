//! Unit propagation by counters, which unlike watched literals know what is satisfied.

use std::collections::VecDeque;

use tollens_encodings::{Cnf, Lit, Var};

use crate::grouped::{Grouped, Sizes};

/// A partial assignment in which no clause is left with just one way to be true.
pub(super) struct Propagator {
    clauses: Vec<Clause>,
    /// The literals of all the clauses, and where each clause's start.
    lits: Vec<Lit>,
    lit_starts: Vec<u32>,
    /// By variable.
    occurrences: Grouped<Occurrence>,
    values: Vec<Option<bool>>,
    trail: Vec<Lit>,
    /// The clause that forced each literal of the trail.
    reasons: Vec<u32>,
    /// Literals that are forced, with their reasons.
    queue: VecDeque<(Lit, u32)>,
    visits: usize,
}

#[derive(Clone, Copy)]
struct Occurrence {
    clause: u32,
    lit: Lit,
    /// The other literal of a binary clause, and else the same. A binary clause needs no counters, so a chain of
    /// implications need not wait for each clause to be fetched.
    partner: Lit,
}

impl Occurrence {
    fn is_binary(self) -> bool {
        self.partner != self.lit
    }
}

const NOWHERE: Occurrence =
    Occurrence { clause: 0, lit: Lit::from_code(0), partner: Lit::from_code(0) };

/// The reason of a literal that no clause has forced.
const DECIDED: u32 = u32::MAX;

/// The unit clauses lead to a clause that is false.
pub(super) struct Conflict {
    state: Box<Propagator>,
    clause: u32,
}

struct Clause {
    true_lits: u32,
    open_lits: u32,
    /// The exclusive or of its open literals' codes, which is the last one's own once the others are set.
    open_codes: u32,
}

impl Propagator {
    /// Propagates the unit clauses.
    pub fn new(cnf: &Cnf) -> Result<Self, Conflict> {
        let mut this = Self {
            clauses: Vec::with_capacity(cnf.clauses().len()),
            lits: Vec::with_capacity(cnf.literal_count()),
            lit_starts: Vec::with_capacity(cnf.clauses().len() + 1),
            occurrences: Sizes::new(0).into_lists(NOWHERE),
            values: vec![None; cnf.var_count()],
            trail: Vec::with_capacity(cnf.var_count()),
            reasons: Vec::with_capacity(cnf.var_count()),
            queue: VecDeque::new(),
            visits: 0,
        };
        this.lit_starts.push(0);
        let mut lits = Vec::new();
        let mut empty = None;
        for (index, clause) in (0..).zip(cnf.clauses()) {
            clause.lits.clone_into(&mut lits);
            if !Lit::normalise(&mut lits) {
                // A tautology keeps its number, and has no occurrences.
                lits.clear();
            } else if let [unit] = lits[..] {
                this.queue.push_back((unit, index));
            } else if lits.is_empty() {
                empty = Some(index);
            }
            let open_codes = lits.iter().fold(0, |codes, &lit| codes ^ lit.code());
            this.clauses.push(Clause { true_lits: 0, open_lits: lits.len() as u32, open_codes });
            this.lits.extend(&lits);
            this.lit_starts.push(this.lits.len() as u32);
        }
        this.index_occurrences();
        match empty.or_else(|| this.propagate()) {
            Some(clause) => Err(Conflict { state: Box::new(this), clause }),
            None => Ok(this),
        }
    }

    fn index_occurrences(&mut self) {
        let mut sizes = Sizes::new(self.values.len());
        self.lits.iter().for_each(|lit| sizes.count(lit.var().index()));
        let mut occurrences = sizes.into_lists(NOWHERE);
        for clause in (0..self.clauses.len()).rev() {
            let lits = self.lits_of(clause);
            for (place, &lit) in lits.iter().enumerate() {
                let partner = if lits.len() == 2 { lits[1 - place] } else { lit };
                occurrences.push_front(
                    lit.var().index(),
                    Occurrence { clause: clause as u32, lit, partner },
                );
            }
        }
        self.occurrences = occurrences;
    }

    fn lits_of(&self, clause: usize) -> &[Lit] {
        &self.lits[self.lit_starts[clause] as usize..self.lit_starts[clause + 1] as usize]
    }

    /// Makes a literal true, and all that it forces. Returns false on a conflict.
    pub fn assign(&mut self, lit: Lit) -> bool {
        self.queue.clear();
        self.queue.push_back((lit, DECIDED));
        self.propagate().is_none()
    }

    /// Returns a clause that has become false, if any has. It goes breadth first, so that the processor can wait for the
    /// memory of several chains of implications at once.
    fn propagate(&mut self) -> Option<u32> {
        let mut conflict = None;
        while conflict.is_none()
            && let Some((lit, reason)) = self.queue.pop_front()
        {
            // Had it been set the other way, the clause that forces it would have been a conflict.
            if !self.is_open(lit.var()) {
                continue;
            }
            self.values[lit.var().index()] = Some(lit.is_positive());
            self.trail.push(lit);
            self.reasons.push(reason);
            let occurrences = self.occurrences.of(lit.var().index());
            self.visits += occurrences.len();
            for &occurrence in occurrences {
                let Occurrence { clause: index, lit: written, partner } = occurrence;
                if occurrence.is_binary() {
                    if written != lit {
                        match self.value(partner) {
                            Some(true) => {}
                            Some(false) => conflict = Some(index),
                            None => self.queue.push_back((partner, index)),
                        }
                    }
                    continue;
                }
                let clause = &mut self.clauses[index as usize];
                clause.open_lits -= 1;
                clause.open_codes ^= written.code();
                if written == lit {
                    clause.true_lits += 1;
                    continue;
                }
                match (clause.true_lits, clause.open_lits) {
                    (0, 0) => conflict = Some(index),
                    (0, 1) => self.queue.push_back((Lit::from_code(clause.open_codes), index)),
                    _ => {}
                }
            }
        }
        conflict
    }

    /// A point that [`Propagator::undo`] can go back to.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        self.reasons.truncate(mark);
        for lit in self.trail.split_off(mark) {
            self.values[lit.var().index()] = None;
            let occurrences = self.occurrences.of(lit.var().index()).iter();
            for &Occurrence { clause: index, lit: written, .. } in
                occurrences.filter(|occurrence| !occurrence.is_binary())
            {
                let clause = &mut self.clauses[index as usize];
                clause.open_lits += 1;
                clause.open_codes ^= written.code();
                clause.true_lits -= u32::from(written == lit);
            }
        }
    }

    /// The true literals, in the order in which they became so.
    pub fn trail(&self) -> &[Lit] {
        &self.trail
    }

    /// How often a clause has been looked at, as a measure of the work so far.
    pub fn visits(&self) -> usize {
        self.visits
    }

    pub fn is_open(&self, var: Var) -> bool {
        self.values[var.index()].is_none()
    }

    fn value(&self, lit: Lit) -> Option<bool> {
        self.values[lit.var().index()].map(|value| value == lit.is_positive())
    }

    pub fn open_in(&self, clause: usize) -> impl Iterator<Item = Lit> {
        self.lits_of(clause).iter().copied().filter(|lit| self.is_open(lit.var()))
    }

    pub fn unsatisfied_with(&self, var: Var) -> impl Iterator<Item = usize> {
        let is_unsatisfied = |place: &&Occurrence| {
            if place.is_binary() {
                self.value(place.lit) != Some(true) && self.value(place.partner) != Some(true)
            } else {
                self.clauses[place.clause as usize].true_lits == 0
            }
        };
        let places = self.occurrences.of(var.index()).iter();
        places.filter(is_unsatisfied).map(|place| place.clause as usize)
    }
}

impl Conflict {
    /// For each clause, whether the conflict rests on it. Those that it does are a minimal unsatisfiable set.
    ///
    /// They are the false clause and one reason for each of their variables. By Tarsi's lemma, a minimal unsatisfiable
    /// subset has more clauses than variables. So it has the false clause and the reason for each of its own
    /// variables, and that is all of them. See R. Aharoni and N. Linial, "Minimal non-two-colorable hypergraphs and
    /// minimal unsatisfiable formulas", 1986.
    pub fn core(&self) -> Vec<bool> {
        let state = &self.state;
        let mut is_used = vec![false; state.clauses.len()];
        let mut is_reached = vec![false; state.values.len()];
        let mut rest_on = |clause: u32, is_reached: &mut [bool]| {
            is_used[clause as usize] = true;
            for lit in state.lits_of(clause as usize) {
                is_reached[lit.var().index()] = true;
            }
        };
        rest_on(self.clause, &mut is_reached);
        for (lit, &reason) in state.trail.iter().zip(&state.reasons).rev() {
            if is_reached[lit.var().index()] {
                rest_on(reason, &mut is_reached);
            }
        }
        is_used
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    const VARIABLES: u32 = 5;

    fn is_satisfiable(clauses: &[&Vec<Lit>]) -> bool {
        (0..1_u32 << VARIABLES).any(|row| {
            let values: Vec<bool> = (0..VARIABLES).map(|bit| row >> bit & 1 == 1).collect();
            clauses.iter().all(|clause| clause.iter().any(|lit| lit.holds(&values)))
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2_000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_core_of_a_conflict_is_minimal_and_unsatisfiable(
            clauses in vec(vec((0..2 * VARIABLES).prop_map(Lit::from_code), 1..4), 4..16)
        ) {
            let mut cnf = Cnf::new();
            (0..VARIABLES).for_each(|name| _ = cnf.new_var(name));
            clauses.iter().for_each(|clause| cnf.add(clause.iter().copied()));
            if let Err(conflict) = Propagator::new(&cnf) {
                let used = clauses.iter().zip(conflict.core()).filter(|own| own.1);
                let core: Vec<_> = used.map(|own| own.0).collect();
                prop_assert!(!is_satisfiable(&core));
                for at in 0..core.len() {
                    prop_assert!(is_satisfiable(&[&core[..at], &core[at + 1..]].concat()));
                }
            }
        }
    }
}
