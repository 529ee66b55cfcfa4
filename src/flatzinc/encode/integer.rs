//! One integer among the variables of the clauses.
//!
//! This maps a domain that may have gaps, be negative, or be too wide to list onto one of the three
//! [encodings of integers](tollens_encodings::integer).

use tollens_encodings::{
    Cnf, Lit, adder,
    integer::{self, log},
};

pub(super) use tollens_encodings::integer::Form;

use crate::flatzinc::domain::Domain;

/// What is known without asking the solver.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Truth {
    Known(bool),
    Open(Lit),
}

impl std::ops::Not for Truth {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Known(value) => Self::Known(!value),
            Self::Open(lit) => Self::Open(!lit),
        }
    }
}

impl Truth {
    pub fn lit(self) -> Option<Lit> {
        if let Self::Open(lit) = self { Some(lit) } else { None }
    }
}

pub(in crate::flatzinc) struct Integer {
    places: integer::Integer,
    /// All of them, except in the log encoding.
    pub(super) values: Vec<i64>,
    pub low: i64,
    pub high: i64,
}

impl std::ops::Deref for Integer {
    type Target = integer::Integer;

    fn deref(&self) -> &Self::Target {
        &self.places
    }
}

/// The value from which an integer's terms in a sum are measured, so that no weight is negative. Binary digits can
/// reach beyond its greatest value.
pub(super) fn origin(is_rising: bool, is_in_binary: bool, (low, high): (i64, i64)) -> i128 {
    match (is_rising, is_in_binary) {
        (true, _) => low.into(),
        (false, false) => high.into(),
        (false, true) => i128::from(low) + (1 << adder::length(high.abs_diff(low))) - 1,
    }
}

impl Integer {
    /// Adds its variables, and no clauses. Their names say how to read its value.
    pub(super) fn new(cnf: &mut Cnf, label: &str, domain: &Domain, form: Form) -> Self {
        let (low, high) = domain.bounds().expect("only variables with bounds are encoded");
        let values: Vec<i64> =
            if form == Form::Log { Vec::new() } else { domain.values().collect() };
        let places = if form == Form::Order && domain.is_boolean() {
            integer::Integer::of_literal(cnf.new_var(label).positive())
        } else {
            integer::Integer::new(cnf, label, form, &values, high.abs_diff(low))
        };
        Self { places, values, low, high }
    }

    pub fn value(&self, model: &[bool]) -> i64 {
        let true_places = self
            .lits
            .iter()
            .enumerate()
            .filter(|(_, lit)| lit.holds(model))
            .map(|(place, _)| place);
        match self.form {
            Form::Direct => self.values[true_places.max().unwrap_or(0)],
            Form::Order => self.values[true_places.count()],
            Form::Log => {
                self.low.saturating_add_unsigned(true_places.map(|place| 1 << place).sum())
            }
        }
    }

    /// In the order encoding, that it is at least a value.
    pub(super) fn at_least(&self, value: i128) -> Truth {
        match self.values.partition_point(|&own| i128::from(own) < value) {
            0 => Truth::Known(true),
            place => self.lits.get(place - 1).map_or(Truth::Known(false), |&lit| Truth::Open(lit)),
        }
    }

    /// Literals that are all true exactly when it has a value of its domain.
    pub(super) fn case(&self, value: i64) -> Vec<Lit> {
        self.equals(match self.form {
            Form::Direct | Form::Order => self.values.partition_point(|&own| own < value),
            Form::Log => value.abs_diff(self.low) as usize,
        })
    }

    /// Clauses that say that it is none of the values from one to another.
    pub fn excluding(&self, from: i128, to: i128) -> Vec<Vec<Lit>> {
        let place = |value: i128| self.values.partition_point(|&own| i128::from(own) < value);
        match self.form {
            Form::Direct | Form::Order if place(from) >= place(to + 1) => Vec::new(),
            Form::Direct => {
                self.lits[place(from)..place(to + 1)].iter().map(|&lit| vec![!lit]).collect()
            }
            Form::Order => vec![
                [!self.at_least(from), self.at_least(to + 1)]
                    .into_iter()
                    .filter_map(Truth::lit)
                    .collect(),
            ],
            Form::Log => {
                let low = i128::from(self.low);
                let (mut start, end) =
                    ((from - low).max(0), (to - low + 1).min(1 << self.lits.len()));
                // Each block is a power of two in length, and so is told by its higher digits alone.
                let mut clauses = Vec::new();
                while start < end {
                    let free = start.trailing_zeros().min((end - start).ilog2());
                    let block = log::case(&self.lits, start.cast_unsigned()).skip(free as usize);
                    clauses.push(block.map(|lit| !lit).collect());
                    start += 1 << free;
                }
                clauses
            }
        }
    }
}
