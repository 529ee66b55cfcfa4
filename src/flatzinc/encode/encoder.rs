//! What every constraint's encoding works with: the integers, and literals for what can be said of one.

use rustc_hash::FxHashMap;
use tollens_encodings::{
    Choice, Cnf, Lit, Part, Size, TooLarge,
    at_most_one::product,
    integer::{Name, log},
};

use super::{
    integer::{Form, Integer, Truth},
    strategy::Strategy,
};
use crate::{
    Budget,
    budget::Pace,
    flatzinc::{
        csp::{Csp, Id, Literal},
        domain::Domain,
        program::Program,
    },
    problem::EncodeError,
};

/// Up to so many literals, at most one is by default pairwise.
const PAIRWISE: usize = 24;

pub(super) struct Encoder<'a> {
    pub cnf: &'a mut Cnf,
    pub choice: Choice,
    pub strategy: Strategy,
    pub domains: &'a [Domain],
    pub integers: Vec<Integer>,
    program: &'a Program,
    /// What has been defined from an integer's own variables.
    equalities: FxHashMap<(Id, i64), Lit>,
    digits: FxHashMap<Id, Vec<Lit>>,
    pace: Pace<'a>,
}

impl<'a> Encoder<'a> {
    /// Adds the integers, first those that are shown. Also returns how many variables those have.
    pub fn new(
        program: &'a Program,
        csp: &'a Csp,
        cnf: &'a mut Cnf,
        choice: Choice,
        budget: &'a Budget,
    ) -> Result<(Self, usize), EncodeError> {
        let strategy = Strategy::new(csp, choice);
        let listed = csp.domains.iter().zip(&strategy.forms).filter(|own| *own.1 != Form::Log);
        let values =
            listed.fold(0, |sum: usize, (domain, _)| sum.saturating_add(domain.len() as usize - 1));
        check_room(Size::new(values, values), cnf, choice)?;

        let mut integers: Vec<Option<Integer>> = csp.domains.iter().map(|_| None).collect();
        let mut declare = |cnf: &mut Cnf, id: Id| {
            integers[id].get_or_insert_with(|| {
                Integer::new(cnf, &program.label(id), &csp.domains[id], strategy.forms[id])
            });
        };
        csp.shown.iter().for_each(|&id| declare(cnf, id));
        let shown = cnf.var_count();
        (0..csp.domains.len()).for_each(|id| declare(cnf, id));
        let mut encoder = Self {
            cnf,
            choice,
            strategy,
            domains: &csp.domains,
            integers: integers.into_iter().flatten().collect(),
            program,
            equalities: FxHashMap::default(),
            digits: FxHashMap::default(),
            pace: Pace::new(budget),
        };
        (0..csp.domains.len()).try_for_each(|id| encoder.give_one_value(id))?;
        Ok((encoder, shown))
    }

    fn give_one_value(&mut self, id: Id) -> Result<(), EncodeError> {
        let (integer, domain) = (&self.integers[id], &self.domains[id]);
        if domain.len() > 1 && !domain.is_boolean() {
            self.cnf.record(Part::Integer);
        }
        // Binary digits can also spell the values in the gaps.
        for around in domain.ranges().windows(2).filter(|_| integer.form == Form::Log) {
            let gap = integer.excluding(i128::from(around[0].1) + 1, i128::from(around[1].0) - 1);
            gap.into_iter().for_each(|clause| self.cnf.add(clause));
        }
        integer.require_value(self.cnf, integer.high.abs_diff(integer.low));
        if integer.form == Form::Direct {
            self.at_most_one(&integer.lits.clone())?;
        }
        self.check()
    }

    /// Whether the time and the size allow going on.
    pub fn check(&mut self) -> Result<(), EncodeError> {
        self.pace.step(32)?;
        Ok(check_room(Size::new(0, 0), self.cnf, self.choice)?)
    }

    pub fn add(&mut self, clause: impl IntoIterator<Item = Truth>) {
        let clause: Vec<Truth> = clause.into_iter().collect();
        if !clause.contains(&Truth::Known(true)) {
            self.cnf.add(clause.into_iter().filter_map(Truth::lit));
        }
    }

    pub fn new_truth(&mut self, name: &str) -> Truth {
        Truth::Open(self.cnf.new_var(name).positive())
    }

    pub fn literal(&self, Literal(id, value): Literal) -> Truth {
        let truth = self.integers[id].at_least(1);
        if value { truth } else { !truth }
    }

    pub fn condition(&self, condition: Option<Literal>) -> Truth {
        condition.map_or(Truth::Known(true), |literal| self.literal(literal))
    }

    pub fn at_most_one(&mut self, lits: &[Lit]) -> Result<(), EncodeError> {
        let mut choice = self.choice;
        if choice.at_most_one.is_none() && choice.cardinality.is_none() && lits.len() > PAIRWISE {
            choice.at_most_one = Some(&product::ENCODING);
        }
        Ok(choice.at_most(self.cnf, lits, 1)?)
    }

    /// That an integer has a value. Where the encoding has no one literal for that, one is defined.
    pub fn equals(&mut self, id: Id, value: i128) -> Truth {
        let Some(value) =
            i64::try_from(value).ok().filter(|&value| self.domains[id].contains(value))
        else {
            return Truth::Known(false);
        };
        if let Some(&lit) = self.equalities.get(&(id, value)) {
            return Truth::Open(lit);
        }
        match self.integers[id].case(value)[..] {
            [] => Truth::Known(true),
            [only] => Truth::Open(only),
            ref case => {
                let lit = self.cnf.new_var(Name::Equals(&self.program.label(id), value)).positive();
                case.iter().for_each(|&part| self.cnf.add([!lit, part]));
                self.cnf.add(case.iter().map(|&part| !part).chain([lit]));
                self.equalities.insert((id, value), lit);
                Truth::Open(lit)
            }
        }
    }

    /// A clause that says that it has not. An encoding that the user has chosen says so in its own variables.
    pub fn differs(&mut self, id: Id, value: i128) -> Vec<Truth> {
        match i64::try_from(value) {
            Ok(value) if self.choice.integer.is_some() && self.domains[id].contains(value) => {
                self.integers[id].case(value).into_iter().map(|lit| Truth::Open(!lit)).collect()
            }
            _ => vec![!self.equals(id, value)],
        }
    }

    /// The binary digits of how far an integer is above its least value. In another encoding they are defined.
    pub fn bits(&mut self, id: Id) -> Vec<Lit> {
        let integer @ &Integer { low, high, .. } = &self.integers[id];
        if integer.form == Form::Log || integer.form == Form::Order && high.abs_diff(low) <= 1 {
            return integer.lits.clone();
        } else if let Some(bits) = self.digits.get(&id) {
            return bits.clone();
        }
        let bits = log::variables(self.cnf, &self.program.label(id), high.abs_diff(low));
        for value in self.domains[id].values() {
            let case = self.integers[id].case(value);
            log::channel(self.cnf, &case, &bits, value.abs_diff(low).into());
        }
        self.digits.insert(id, bits.clone());
        bits
    }

    /// Where the condition holds, an integer is in a set.
    pub fn member(&mut self, id: Id, set: &Domain, condition: Truth) {
        let [allowed, barred] =
            [set, &set.complement()].map(|set| self.domains[id].intersection(set));
        if barred.is_empty() || condition == Truth::Known(false) {
            return;
        } else if let Some(value) = barred.fixed() {
            let differs = self.differs(id, value.into());
            return self.add(differs.into_iter().chain([!condition]));
        }
        let is_direct = self.integers[id].form == Form::Direct;
        if is_direct || allowed.is_empty() || allowed.len() == 1 && self.choice.integer.is_none() {
            let any: Vec<Truth> =
                allowed.values().map(|value| self.equals(id, value.into())).collect();
            self.add(any.into_iter().chain([!condition]));
            if !is_direct {
                return;
            }
        }
        for &(from, to) in barred.ranges() {
            for clause in self.integers[id].excluding(from.into(), to.into()) {
                self.add(clause.into_iter().map(Truth::Open).chain([!condition]));
            }
        }
    }
}

/// Refuses to add so much, if the formula would then be too large. The error names the encoding of integers.
pub(super) fn check_room(size: Size, cnf: &Cnf, choice: Choice) -> Result<(), TooLarge> {
    size.check(cnf, choice.integer.map_or("auto", |chosen| chosen.name))
}
