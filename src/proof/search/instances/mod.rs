//! Finds the instances of quantified formulas that a proof needs, by refuting the argument's denial with a SAT
//! solver that takes those formulas for atoms. Each model that it offers shows which instances to add.
//!
//! A. Reynolds, H. Barbosa and P. Fontaine, "Revisiting enumerative instantiation", 2018.

mod candidate;
mod identities;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use tollens_encodings::Lit;

use self::{candidate::Candidate, identities::Identities};
use super::{
    oracle::Circuit,
    witnesses::{Fact, Set, Witness},
};
use crate::{
    Budget, Reason,
    error::Halt,
    formula::{
        Connective, Formula, Head, Quantifier, Symbol, Term,
        pool::{FormulaId, Pool},
    },
    input::limits::PROOF_INSTANCES,
    proof::Unproved,
    solver::{Outcome, earliest_core},
};

/// Instances that are false in the model come first, but every so many rounds the oldest get their turn.
const FAIRNESS: usize = 6;

/// Facts with which the conclusion follows by the connectives alone, and of which none can be dropped. The
/// argument has so many symbols, and later ones stand for new names.
pub(super) fn facts(
    pool: &mut Pool,
    premises: &[FormulaId],
    conclusion: FormulaId,
    symbols: usize,
    budget: &Budget,
) -> Result<Vec<Fact>, Unproved> {
    // Most of what is tried is of no use to the proof, so it has a pool of its own.
    let mut own = Pool::default();
    let denial = pool.not(conclusion);
    let roots = premises.iter().chain([&denial]).map(|&root| own.of(&pool.formula(root))).collect();
    let mut finder = Finder::new(own, roots, symbols, budget);
    let core = finder.refute()?;
    let facts: Vec<Fact> = finder
        .minimal(core)?
        .iter()
        .map(|fact| fact.map(|id| pool.of(&finder.pool.formula(id))))
        .collect();
    let witnesses = facts.iter().filter(|fact| matches!(fact, Fact::Witness(_))).count();
    if witnesses <= Set::BITS as usize { Ok(facts) } else { Err(Unproved::TooManyInstances) }
}

struct Finder<'a> {
    pool: Pool,
    circuit: Circuit,
    roots: Vec<FormulaId>,
    /// Each with the literal that switches it on.
    facts: IndexMap<Fact, Lit, FxBuildHasher>,
    /// For a quantified formula, its instances, and that of its witness.
    instances: FxHashMap<FormulaId, Vec<FormulaId>>,
    witnessed: FxHashMap<FormulaId, FormulaId>,
    /// Each quantified formula with each term that has been put in.
    tried: FxHashSet<(FormulaId, usize)>,
    /// For each formula and each ground term, about how many instantiations it took to make it.
    generations: Vec<u32>,
    terms: IndexMap<Term, u32, FxBuildHasher>,
    /// By formula, its ground terms, if it is prime.
    terms_of: Vec<Vec<usize>>,
    next_symbol: u32,
    budget: &'a Budget,
}

impl<'a> Finder<'a> {
    fn new(pool: Pool, roots: Vec<FormulaId>, symbols: usize, budget: &'a Budget) -> Self {
        let (facts, instances, witnessed, tried, generations, terms, terms_of) = Default::default();
        let (circuit, next_symbol) = (Circuit::new(budget), symbols as u32);
        let mut finder = Self {
            pool,
            circuit,
            roots,
            facts,
            instances,
            witnessed,
            tried,
            generations,
            terms,
            terms_of,
            next_symbol,
            budget,
        };
        finder.register(0);
        for &root in &finder.roots {
            finder.circuit.require(&[], root);
        }
        finder
    }

    /// Takes in the formulas that have been made since the last time.
    fn register(&mut self, generation: u32) {
        self.circuit.encode(&self.pool);
        for formula in self.pool.all().skip(self.generations.len()) {
            let mut places = Vec::new();
            if let Some(prime) = self.pool.prime(formula) {
                prime.walk_terms(&mut |term| {
                    let is_ground = matches!(term, Term::Apply(..))
                        && term.arguments().iter().all(|own| self.terms.contains_key(own));
                    if is_ground {
                        let entry = self.terms.entry(term.clone());
                        places.push(entry.index());
                        entry.or_insert(generation);
                    }
                });
            }
            self.generations.push(generation);
            self.terms_of.push(places);
        }
    }

    fn add(&mut self, fact: Fact, generation: u32) {
        self.register(generation);
        if !self.facts.contains_key(&fact) {
            let (from, to) = fact.implication();
            self.facts.insert(fact, self.circuit.select(&from, to));
        }
    }

    fn new_name(&mut self, generation: u32) -> usize {
        self.next_symbol += 1;
        self.terms.insert_full(Term::constant(Symbol(self.next_symbol - 1)), generation).0
    }

    /// The instance, and whether the formula says "all".
    fn instance(&mut self, quantified: FormulaId, term: usize) -> (FormulaId, bool) {
        let (Some(Formula::Quantified(kind, variable, body)), Some((term, _))) =
            (self.pool.prime(quantified), self.terms.get_index(term))
        else {
            unreachable!("only a quantified formula is instantiated, and by a term that is known")
        };
        let (instance, is_universal) = (body.instance(*variable, term), *kind == Quantifier::All);
        (self.pool.of(&instance.expect("a ground term cannot be captured")), is_universal)
    }

    fn generation(&self, quantified: FormulaId, term: usize) -> u32 {
        self.generations[quantified.index()].saturating_add(self.terms[term]).saturating_add(1)
    }

    /// Adds facts until there is no model. Returns those that showed it.
    fn refute(&mut self) -> Result<Vec<Lit>, Unproved> {
        for round in 1.. {
            self.budget.check()?;
            let (assumed, progress) = (
                self.facts.values().copied().collect::<Vec<_>>(),
                self.facts.len() + self.tried.len(),
            );
            match self.circuit.solve(&assumed)? {
                Outcome::Unsatisfiable(core) => return Ok(core),
                Outcome::Satisfiable(model) => self.answer(&model, round % FAIRNESS == 0)?,
            }
            if self.facts.len() + self.tried.len() == progress || self.tried.len() > PROOF_INSTANCES
            {
                break;
            }
        }
        Err(Unproved::TooManyInstances)
    }

    /// Adds facts that speak against a model.
    fn answer(&mut self, model: &[bool], must_be_fair: bool) -> Result<(), Reason> {
        let literals = self.relevant(model);
        let (mut general, mut has_new_witness) = (Vec::new(), false);
        for &(prime, value) in &literals {
            match self.pool.prime(prime) {
                Some(Formula::Quantified(quantifier, ..))
                    if (*quantifier == Quantifier::All) == value =>
                {
                    general.push(prime)
                }
                Some(Formula::Quantified(..)) if !self.witnessed.contains_key(&prime) => {
                    self.add_witness(prime);
                    has_new_witness = true;
                }
                _ => {}
            }
        }
        if has_new_witness {
            return Ok(());
        }
        let mut terms: IndexSet<usize, FxBuildHasher> =
            literals.iter().flat_map(|own| self.terms_of[own.0.index()].iter().copied()).collect();
        if terms.is_empty() {
            // A domain is never empty.
            terms.insert(if self.terms.is_empty() { self.new_name(0) } else { 0 });
        }
        terms.sort_by_key(|&term| (self.terms[term], term));
        let identities = Identities::new(&self.pool, &self.terms, &terms, &literals, self.budget)?;
        let mut candidate = match Candidate::new(&self.pool, &identities, &literals, self.budget) {
            Ok(candidate) => candidate,
            Err(conflict) => {
                for fact in identities.explain(&mut self.pool, conflict) {
                    self.add(fact, u32::MAX / 4);
                }
                return Ok(());
            }
        };
        let mut chosen = self.false_instances(&mut candidate, &general)?;
        if chosen.is_empty() || must_be_fair {
            chosen.extend(self.oldest_instances(&mut candidate, &general)?);
        }
        for (quantified, term) in chosen {
            self.tried.insert((quantified, term));
            let (instance, is_universal) = self.instance(quantified, term);
            self.instances.entry(quantified).or_default().push(instance);
            self.add(
                Fact::Instance { quantified, instance, is_universal },
                self.generation(quantified, term),
            );
        }
        Ok(())
    }

    fn add_witness(&mut self, quantified: FormulaId) {
        let generation = self.generations[quantified.index()];
        let (symbol, term) = (Symbol(self.next_symbol), self.new_name(generation));
        let (instance, is_universal) = self.instance(quantified, term);
        self.witnessed.insert(quantified, instance);
        self.add(Fact::Witness(Witness { symbol, quantified, instance, is_universal }), generation);
    }

    /// For each formula that speaks of everything, the first term for which it is false.
    fn false_instances(
        &self,
        candidate: &mut Candidate<'_>,
        general: &[FormulaId],
    ) -> Result<Vec<(FormulaId, usize)>, Reason> {
        let mut chosen = Vec::new();
        for (&quantified, formula) in
            general.iter().filter_map(|own| Some((own, self.pool.prime(*own)?)))
        {
            for term in candidate.elements() {
                if !self.tried.contains(&(quantified, term))
                    && candidate.fails(formula, term, false)?
                {
                    chosen.push((quantified, term));
                    break;
                }
            }
        }
        Ok(chosen)
    }

    /// The instances of the earliest generation that are not known to hold.
    fn oldest_instances(
        &self,
        candidate: &mut Candidate<'_>,
        general: &[FormulaId],
    ) -> Result<Vec<(FormulaId, usize)>, Reason> {
        let (mut chosen, mut earliest) = (Vec::new(), u32::MAX);
        for (&quantified, formula) in
            general.iter().filter_map(|own| Some((own, self.pool.prime(*own)?)))
        {
            for term in candidate.elements() {
                let generation = self.generation(quantified, term);
                if generation > earliest {
                    break;
                } else if !self.tried.contains(&(quantified, term))
                    && candidate.fails(formula, term, true)?
                {
                    if generation < earliest {
                        chosen.clear();
                    }
                    earliest = generation;
                    chosen.push((quantified, term));
                }
            }
        }
        Ok(chosen)
    }

    /// The atoms and prime formulas whose values make the argument's denial true in a model, with those values.
    fn relevant(&self, model: &[bool]) -> Vec<(FormulaId, bool)> {
        let value = |formula: FormulaId| self.circuit.literal(formula).holds(model);
        let (mut literals, mut seen) = (Vec::new(), FxHashSet::default());
        let mut pending: std::collections::VecDeque<FormulaId> =
            self.roots.iter().copied().collect();
        while let Some(formula) = pending.pop_front() {
            if !seen.insert(formula) {
                continue;
            }
            let (head, operands, holds) =
                (self.pool.head(formula), self.pool.operands(formula), value(formula));
            let decides = |&(place, operand): &(usize, FormulaId)| match head {
                Head::AND => !value(operand),
                Head::Join(Connective::Implies) => value(operand) == (place == 1),
                Head::OR => value(operand),
                _ => false,
            };
            let deciding = operands.iter().copied().enumerate().filter(decides).map(|own| own.1);
            match deciding
                .min_by_key(|&operand| (!seen.contains(&operand), self.pool.size(operand)))
            {
                Some(operand) => pending.push_back(operand),
                None => pending.extend(&*operands),
            }
            if let Head::Atom(_) | Head::Prime(_) = head {
                literals.push((formula, holds));
            }
            if let Some(Formula::Quantified(quantifier, ..)) = self.pool.prime(formula) {
                if (*quantifier == Quantifier::All) == holds {
                    pending.extend(self.instances.get(&formula).into_iter().flatten());
                } else {
                    pending.extend(self.witnessed.get(&formula));
                }
            }
        }
        literals
    }

    /// Drops each fact that can be dropped, the latest first, since the early ones make the plainer proof.
    fn minimal(&mut self, core: Vec<Lit>) -> Result<Vec<Fact>, Halt> {
        let selectors: Vec<Lit> = self.facts.values().copied().collect();
        let needed = earliest_core(self.circuit.session(), &selectors, core)?;
        Ok(needed.into_iter().filter_map(|at| Some(self.facts.get_index(at)?.0.clone())).collect())
    }
}
