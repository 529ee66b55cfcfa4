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
    queue: VecDeque<Lit>,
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

struct Clause {
    true_lits: u32,
    open_lits: u32,
    /// The exclusive or of its open literals' codes, which is the last one's own once the others are set.
    open_codes: u32,
}

impl Propagator {
    /// `None` if the unit clauses already lead to a conflict.
    pub fn new(cnf: &Cnf) -> Option<Self> {
        let mut this = Self {
            clauses: Vec::with_capacity(cnf.clauses().len()),
            lits: Vec::with_capacity(cnf.literal_count()),
            lit_starts: Vec::with_capacity(cnf.clauses().len() + 1),
            occurrences: Sizes::new(0).into_lists(NOWHERE),
            values: vec![None; cnf.var_count()],
            trail: Vec::with_capacity(cnf.var_count()),
            queue: VecDeque::new(),
            visits: 0,
        };
        this.lit_starts.push(0);
        let mut lits = Vec::new();
        for clause in cnf.clauses() {
            clause.lits.clone_into(&mut lits);
            if !Lit::normalise(&mut lits) {
                continue;
            }
            if lits.len() < 2 {
                this.queue.push_back(*lits.first()?);
            }
            let open_codes = lits.iter().fold(0, |codes, &lit| codes ^ lit.code());
            this.clauses.push(Clause { true_lits: 0, open_lits: lits.len() as u32, open_codes });
            this.lits.extend(&lits);
            this.lit_starts.push(this.lits.len() as u32);
        }
        this.index_occurrences();
        this.propagate().then_some(this)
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
        self.queue.push_back(lit);
        self.propagate()
    }

    /// Breadth first, so that the processor can wait for the memory of several chains of implications at once.
    fn propagate(&mut self) -> bool {
        let mut consistent = true;
        while consistent && let Some(lit) = self.queue.pop_front() {
            // Had it been set the other way, the clause that forces it would have been a conflict.
            if !self.is_open(lit.var()) {
                continue;
            }
            self.values[lit.var().index()] = Some(lit.is_positive());
            self.trail.push(lit);
            let occurrences = self.occurrences.of(lit.var().index());
            self.visits += occurrences.len();
            for &occurrence in occurrences {
                let Occurrence { clause, lit: written, partner } = occurrence;
                if occurrence.is_binary() {
                    if written != lit {
                        match self.value(partner) {
                            Some(value) => consistent &= value,
                            None => self.queue.push_back(partner),
                        }
                    }
                    continue;
                }
                let clause = &mut self.clauses[clause as usize];
                clause.open_lits -= 1;
                clause.open_codes ^= written.code();
                if written == lit {
                    clause.true_lits += 1;
                    continue;
                }
                match (clause.true_lits, clause.open_lits) {
                    (0, 0) => consistent = false,
                    (0, 1) => self.queue.push_back(Lit::from_code(clause.open_codes)),
                    _ => {}
                }
            }
        }
        consistent
    }

    /// A point that [`Propagator::undo`] can go back to.
    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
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
