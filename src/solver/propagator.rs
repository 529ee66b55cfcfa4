//! Unit propagation by counters, which unlike watched literals know what is satisfied.

use tollens_encodings::{Cnf, Lit, Var};

/// A partial assignment in which no clause is left with just one way to be true.
pub(super) struct Propagator {
    clauses: Vec<Clause>,
    /// For each variable, its clauses and the literal in each.
    occurrences: Vec<Vec<(u32, Lit)>>,
    assigned: Vec<bool>,
    trail: Vec<Lit>,
    visits: usize,
}

struct Clause {
    lits: Vec<Lit>,
    true_lits: u32,
    open_lits: u32,
}

impl Propagator {
    /// `None` if the unit clauses already lead to a conflict.
    pub fn new(cnf: &Cnf) -> Option<Self> {
        let mut this = Self {
            clauses: Vec::new(),
            occurrences: vec![Vec::new(); cnf.var_count()],
            assigned: vec![false; cnf.var_count()],
            trail: Vec::new(),
            visits: 0,
        };
        let mut units = Vec::new();
        for clause in cnf.clauses() {
            let mut lits = clause.lits.to_vec();
            lits.sort_unstable();
            lits.dedup();
            if lits.windows(2).any(|pair| pair[0] == !pair[1]) {
                continue;
            }
            if lits.len() < 2 {
                units.push(*lits.first()?);
            }
            for &lit in &lits {
                this.occurrences[lit.var().index()].push((this.clauses.len() as u32, lit));
            }
            this.clauses.push(Clause { true_lits: 0, open_lits: lits.len() as u32, lits });
        }
        units.into_iter().all(|unit| this.assign(unit)).then_some(this)
    }

    /// Makes a literal true, and all that it forces. Returns false on a conflict.
    pub fn assign(&mut self, lit: Lit) -> bool {
        let mut queue = vec![lit];
        let mut consistent = true;
        while consistent && let Some(lit) = queue.pop() {
            // Had it been set the other way, the clause that forces it would have been a conflict.
            if std::mem::replace(&mut self.assigned[lit.var().index()], true) {
                continue;
            }
            self.trail.push(lit);
            self.visits += self.occurrences[lit.var().index()].len();
            for &(index, written) in &self.occurrences[lit.var().index()] {
                let clause = &mut self.clauses[index as usize];
                clause.open_lits -= 1;
                clause.true_lits += u32::from(written == lit);
                match (clause.true_lits, clause.open_lits) {
                    (0, 0) => consistent = false,
                    (0, 1) => queue.extend(self.open_in(index as usize)),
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
        for lit in self.trail.drain(mark..) {
            self.assigned[lit.var().index()] = false;
            for &(index, written) in &self.occurrences[lit.var().index()] {
                let clause = &mut self.clauses[index as usize];
                clause.open_lits += 1;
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
        !self.assigned[var.index()]
    }

    pub fn open_in(&self, clause: usize) -> impl Iterator<Item = Lit> {
        self.clauses[clause].lits.iter().copied().filter(|lit| self.is_open(lit.var()))
    }

    pub fn unsatisfied_with(&self, var: Var) -> impl Iterator<Item = usize> {
        let clauses = self.occurrences[var.index()].iter().map(|&(index, _)| index as usize);
        clauses.filter(|&index| self.clauses[index].true_lits == 0)
    }
}
