//! Functions that are too large for a table, as sums and products.

use super::{
    operation::{Operation, magnitude},
    problem::{Constraint, Csp, Id, Linear, Literal, Relation},
};
use crate::{Budget, Reason, flatzinc::domain::Domain};

/// From this exponent on, only a base of -1, 0 or 1 gives a number within the limit.
const HIGHEST_EXPONENT: i64 = 63;

impl Csp {
    /// The same problem, narrowed and with no function that clauses cannot say. Every variable must have bounds.
    pub fn ready_for_clauses(&self, budget: &Budget) -> Result<Self, Reason> {
        let mut csp = self.clone();
        if !csp.is_refuted {
            csp.decompose(true);
            csp.narrow(budget)?;
        }
        Ok(csp)
    }

    /// Leaves no function but products, and those that have a table if it `keeps_tables`.
    pub fn decompose(&mut self, keeps_tables: bool) {
        for constraint in std::mem::take(&mut self.constraints) {
            let Constraint::Function(operation, [x, y, z]) = constraint else {
                self.constraints.push(constraint);
                continue;
            };
            let has_table =
                operation.table(&self.domains[x], (x != y).then(|| &self.domains[y])).is_some();
            match operation {
                Operation::Times => self.times(x, y, z),
                _ if has_table && keeps_tables => self.constraints.push(constraint),
                Operation::Absolute => self.absolute(x, z),
                Operation::Quotient => {
                    let remainder = self.result(Operation::Remainder, x, y);
                    self.division([x, y, z, remainder]);
                }
                Operation::Remainder => {
                    let quotient = self.result(Operation::Quotient, x, y);
                    self.division([x, y, quotient, z]);
                }
                Operation::Power => self.power(x, y, z),
            }
        }
    }

    /// A new variable that has room for the result.
    fn result(&mut self, operation: Operation, x: Id, y: Id) -> Id {
        self.new_variable(operation.range(&self.domains[x], (x != y).then(|| &self.domains[y])))
    }

    /// A new variable that is no further from 0 than another can be, or than 1.
    fn as_small_as(&mut self, id: Id) -> Id {
        let most = magnitude(&self.domains[id]).map(|most| most.max(1));
        self.new_variable(Domain::within(most))
    }

    fn require(&mut self, linear: Linear, condition: Option<Literal>) {
        self.constraints.push(Constraint::Linear(linear, condition));
    }

    fn require_in(&mut self, id: Id, set: Domain, condition: Literal) {
        self.constraints.push(Constraint::Member(id, set, Some(condition)));
    }

    fn times(&mut self, x: Id, y: Id, z: Id) {
        for (factor, other) in [(x, y), (y, x)] {
            if let Some(factor) = self.domains[factor].fixed() {
                return self.require(
                    Linear::new([(factor.into(), other), (-1, z)], Relation::Equal, 0),
                    None,
                );
            } else if self.domains[factor].is_boolean() {
                self.require_in(z, Domain::only(0), Literal(factor, false));
                return self.require(Linear::equal(other, z), Some(Literal(factor, true)));
            }
        }
        self.constraints.push(Constraint::Function(Operation::Times, [x, y, z]));
    }

    fn absolute(&mut self, x: Id, z: Id) {
        let is_natural = self.is_in(x, Domain::range(0, i64::MAX));
        self.require(Linear::equal(x, z), Some(is_natural));
        self.require(Linear::new([(1, x), (1, z)], Relation::Equal, 0), Some(!is_natural));
    }

    /// The remainder is nearer to 0 than the divisor, and on the dividend's side of it.
    fn division(&mut self, [dividend, divisor, quotient, remainder]: [Id; 4]) {
        let product = self.as_small_as(dividend);
        self.times(quotient, divisor, product);
        self.require(
            Linear::new([(1, product), (1, remainder), (-1, dividend)], Relation::Equal, 0),
            None,
        );
        let [is_natural, has_natural_divisor] =
            [dividend, divisor].map(|id| self.is_in(id, Domain::range(0, i64::MAX)));
        self.require_in(remainder, Domain::range(0, i64::MAX), is_natural);
        self.require_in(remainder, Domain::range(i64::MIN, 0), !is_natural);
        for (sign, condition) in [(1, has_natural_divisor), (-1, !has_natural_divisor)] {
            for side in [1, -1] {
                self.require(
                    Linear::new([(side, remainder), (-sign, divisor)], Relation::AtMost, -1),
                    Some(condition),
                );
            }
        }
    }

    /// A product with a factor for each exponent, which is the base up to the one that holds and 1 from there on.
    fn power(&mut self, base: Id, exponent: Id, power: Id) {
        let highest = self.domains[exponent]
            .high()
            .map_or(HIGHEST_EXPONENT, |high| high.clamp(0, HIGHEST_EXPONENT));
        let mut product = self.new_variable(Domain::only(1));
        let is_usual = self.is_in(exponent, Domain::range(0, HIGHEST_EXPONENT));
        for count in 1..=highest {
            let (factor, next) = (self.as_small_as(base), self.as_small_as(power));
            let is_needed = self.is_in(exponent, Domain::range(count, HIGHEST_EXPONENT));
            self.require(Linear::equal(factor, base), Some(is_needed));
            self.require_in(factor, Domain::only(1), !is_needed);
            self.times(product, factor, next);
            product = next;
        }
        self.require(Linear::equal(product, power), Some(is_usual));
        if self.domains[exponent]
            .bounds()
            .is_none_or(|(low, high)| low < 0 || high > HIGHEST_EXPONENT)
        {
            self.unusual_power(base, exponent, power, !is_usual);
        }
    }

    /// To a negative exponent, or a very high one.
    fn unusual_power(&mut self, base: Id, exponent: Id, power: Id, is_unusual: Literal) {
        let (half, parity) = (self.as_small_as(exponent), self.new_literal());
        self.require(
            Linear::new([(2, half), (1, parity.0), (-1, exponent)], Relation::Equal, 0),
            None,
        );
        let is_negative = self.is_in(exponent, Domain::range(i64::MIN, -1));
        let [from_minus_one, from_zero, from_one] =
            [-1, 0, 1].map(|value| self.is_in(base, Domain::only(value)));
        let [is_minus_one, is_zero, is_one] =
            [-1, 0, 1].map(|value| self.is_in(power, Domain::only(value)));
        let clauses = [
            vec![!from_one, is_one],
            vec![!from_minus_one, parity, is_one],
            vec![!from_minus_one, !parity, is_minus_one],
            vec![!from_zero, !is_negative],
            vec![from_one, from_minus_one, is_zero],
            vec![from_one, from_minus_one, from_zero, is_negative],
        ];
        self.constraints
            .extend(clauses.map(|clause| Constraint::Clause([clause, vec![!is_unusual]].concat())));
    }
}
