//! Sums, on their way to an encoding of at most one, of a count, or of a weighted sum.

use tollens_encodings::{
    Choice, Expr, Lit, Tseitin, adder,
    cardinality::{modulo_totalizer, totalizer},
    pseudo_boolean::{self, Term},
};

use super::{
    encoder::Encoder,
    integer::{Form, Integer, Truth, origin},
    strategy::arrange,
};
use crate::{
    flatzinc::csp::{Id, Linear},
    problem::EncodeError,
};

/// Weighted literals, and a constant.
#[derive(Default)]
pub(super) struct Polynomial {
    pub terms: Vec<(i128, Lit)>,
    pub constant: i128,
}

impl Encoder<'_> {
    /// Whether the default is to add a simplified sum in binary.
    fn wants_adders(&self, linear: &Linear) -> bool {
        self.choice.pseudo_boolean.is_none()
            && self.strategy.diagram(linear, self.domains) > self.strategy.largest_diagram
    }

    /// A simplified equation.
    pub fn equal_sum(&mut self, linear: &Linear, condition: Truth) -> Result<(), EncodeError> {
        let is_count = linear.terms.iter().all(|term| term.0.abs() == 1)
            && (self.choice.cardinality.is_some()
                || linear.terms.iter().all(|term| self.domains[term.1].is_boolean()));
        if condition == Truth::Known(true) && !is_count && self.wants_adders(linear) {
            let mut polynomial = Polynomial { terms: Vec::new(), constant: -linear.constant };
            linear
                .terms
                .iter()
                .for_each(|&(coefficient, id)| self.extend(&mut polynomial, coefficient, id));
            self.is_zero(polynomial);
            return Ok(());
        }
        linear.halves().try_for_each(|half| self.at_most(&half, condition))
    }

    /// Adds an integer times a factor, by its binary digits.
    pub fn extend(&mut self, polynomial: &mut Polynomial, factor: i128, id: Id) {
        polynomial.constant += factor * i128::from(self.integers[id].low);
        let bits = adder::weighted(&self.bits(id));
        polynomial.terms.extend(bits.into_iter().map(|(weight, bit)| (factor * weight, bit)));
    }

    pub fn is_zero(&mut self, Polynomial { mut terms, constant }: Polynomial) {
        terms.push((constant, Tseitin::new(self.cnf).literal(&Expr::constant(true))));
        adder::is_zero(self.cnf, &terms);
    }

    /// A simplified inequality.
    pub fn at_most(&mut self, linear: &Linear, condition: Truth) -> Result<(), EncodeError> {
        let (terms, room) = self.terms(linear, false);
        let Ok(room) = u128::try_from(room) else {
            self.add([!condition]);
            return Ok(());
        };
        let most: u128 = terms.iter().map(Term::most).sum();
        if most <= room {
            return Ok(());
        }
        if let Some((lits, bound)) = self.as_count(&terms, room, linear) {
            if bound + 1 == lits.len() {
                self.add(lits.into_iter().map(|lit| Truth::Open(!lit)).chain([!condition]));
                return Ok(());
            } else if let Some(choice) =
                self.counter(lits.len(), bound).filter(|_| condition == Truth::Known(true))
            {
                return if bound == 1 {
                    self.at_most_one(&lits)
                } else {
                    Ok(choice.at_most(self.cnf, &lits, bound)?)
                };
            }
        }
        let (mut choice, mut terms, mut room) = (self.choice, terms, room);
        if self.wants_adders(linear) {
            choice.pseudo_boolean = Some(&pseudo_boolean::adder::ENCODING);
            let (in_binary, signed_room) = self.terms(linear, true);
            (terms, room) = (in_binary, signed_room.cast_unsigned());
        }
        arrange(&mut terms, Term::shape);
        Ok(choice.sum_at_most(self.cnf, terms, room, condition.lit())?)
    }

    /// The sum with no negative weight, and the bound on that.
    fn terms(&mut self, linear: &Linear, is_in_binary: bool) -> (Vec<Term>, i128) {
        let (mut terms, mut room) = (Vec::new(), linear.constant);
        for &(coefficient, id) in &linear.terms {
            let (unit, is_rising) = (coefficient.unsigned_abs(), coefficient > 0);
            let (&Integer { low, high, .. }, form) = (&self.integers[id], self.integers[id].form);
            let is_in_binary = is_in_binary || form == Form::Log;
            let start = origin(is_rising, is_in_binary, (low, high));
            room -= coefficient * start;
            if is_in_binary {
                for (place, bit) in (0..).zip(self.bits(id)) {
                    terms.push(Term::single(unit << place, if is_rising { bit } else { !bit }));
                }
                continue;
            }
            let integer = &self.integers[id];
            let step = |(place, &value): (usize, &i64)| {
                let lit = match (integer.form, is_rising) {
                    (Form::Direct, _) => integer.lits[place],
                    (_, true) => integer.lits[place - 1],
                    (_, false) => !integer.lits[place],
                };
                (unit * i128::from(value).abs_diff(start), lit)
            };
            let mut steps: Vec<_> = integer
                .values
                .iter()
                .enumerate()
                .filter(|own| i128::from(*own.1) != start)
                .map(step)
                .collect();
            steps.sort_unstable();
            terms.push(if integer.form == Form::Direct {
                Term::exclusive(steps)
            } else {
                Term::ladder(steps)
            });
        }
        (terms, room)
    }

    /// The literals and the bound, if all have one weight. A longer ladder counts only for a chosen encoding of counts.
    fn as_count(&self, terms: &[Term], room: u128, linear: &Linear) -> Option<(Vec<Lit>, usize)> {
        let is_short = |&(_, id): &(i128, Id)| self.domains[id].len() == 2;
        let longer = linear.terms.iter().filter(|term| !is_short(term)).count();
        if longer > usize::from(self.choice.cardinality.is_some()) {
            return None;
        }
        let summands: Vec<(u128, Lit)> = terms.iter().flat_map(Term::summands).collect();
        let weight = summands.first()?.0;
        let is_count = summands.iter().all(|summand| summand.0 == weight);
        is_count
            .then(|| (summands.iter().map(|summand| summand.1).collect(), (room / weight) as usize))
    }

    /// The encodings for a count, unless the user has chosen only one for weighted sums.
    fn counter(&self, count: usize, bound: usize) -> Option<Choice> {
        let mut choice = self.choice;
        if choice.cardinality.is_some() || bound == 0 || bound == 1 && choice.at_most_one.is_some()
        {
            return Some(choice);
        }
        let is_small = (totalizer::ENCODING.method.size)(count, bound).clauses
            <= self.strategy.largest_diagram;
        choice.cardinality =
            Some(if is_small { &totalizer::ENCODING } else { &modulo_totalizer::ENCODING });
        choice.pseudo_boolean.is_none().then_some(choice)
    }
}
