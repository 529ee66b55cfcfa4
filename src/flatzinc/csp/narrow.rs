//! Taking values that no solution has out of the domains, which gives many a variable the bounds that it lacks.
//!
//! All else is left to the SAT solver: an encoding cannot be studied on a problem that is already solved.

use super::{
    operation::{Operation, magnitude},
    problem::{Constraint, Csp, Id, Linear, Literal},
};
use crate::{Budget, Reason, budget::Pace, flatzinc::domain::Domain};

/// `x < y` with `y < x` would go on for as many rounds as they have values.
const ROUNDS: usize = 30;

impl Csp {
    pub fn narrow(&mut self, budget: &Budget) -> Result<(), Reason> {
        let (constraints, mut pace) = (std::mem::take(&mut self.constraints), Pace::new(budget));
        for round in 0..ROUNDS {
            let mut has_changed = false;
            for step in 0..constraints.len() {
                // A chain of definitions may run either way.
                let index = if round % 2 == 0 { step } else { constraints.len() - 1 - step };
                pace.step(match &constraints[index] {
                    Constraint::Linear(linear, _) => linear.terms.len(),
                    Constraint::Element { array: ids, .. }
                    | Constraint::Extreme { operands: ids, .. } => ids.len(),
                    Constraint::Table(_, cells) => cells.len(),
                    Constraint::Function(..) => 256,
                    _ => 1,
                })?;
                has_changed |= self.narrow_by(&constraints[index]);
            }
            if !has_changed || self.is_refuted {
                break;
            }
        }
        self.constraints = constraints;
        Ok(())
    }

    /// Returns whether any domain has changed.
    fn narrow_by(&mut self, constraint: &Constraint) -> bool {
        let holds = |condition: &Option<Literal>| {
            condition
                .is_none_or(|Literal(id, value)| self.domains[id].fixed() == Some(value.into()))
        };
        let limits = match constraint {
            Constraint::Linear(linear, condition) if holds(condition) => linear
                .simplified(&self.domains)
                .halves()
                .flat_map(|half| self.sum_limits(&half))
                .collect(),
            Constraint::Member(id, set, condition) if holds(condition) => vec![(*id, set.clone())],
            Constraint::Element { index, array, result } => {
                self.element_limits(*index, array, *result)
            }
            Constraint::Extreme { result, operands, sign } => {
                self.extreme_limits(*result, operands, *sign)
            }
            Constraint::Function(operation, ids) => self.function_limits(*operation, *ids),
            Constraint::Table(ids, cells) => {
                let column =
                    |place| Domain::of(cells.iter().skip(place).step_by(ids.len()).copied());
                ids.iter().enumerate().map(|(place, &id)| (id, column(place))).collect()
            }
            _ => Vec::new(),
        };
        limits
            .into_iter()
            .fold(false, |has_changed, (id, allowed)| self.restrict(id, &allowed) | has_changed)
    }

    /// The least value of a variable times a factor.
    fn least(&self, factor: i128, id: Id) -> Option<i128> {
        let end = if factor > 0 { self.domains[id].low() } else { self.domains[id].high() };
        end.map(|end| factor * i128::from(end))
    }

    /// No term can be more than the others leave room for at their least.
    fn sum_limits(&self, sum: &Linear) -> Vec<(Id, Domain)> {
        let leasts: Vec<Option<i128>> =
            sum.terms.iter().map(|&(coefficient, id)| self.least(coefficient, id)).collect();
        let (open, total) = (
            leasts.iter().filter(|least| least.is_none()).count(),
            leasts.iter().flatten().sum::<i128>(),
        );
        let limit = |(&(coefficient, id), least): (&(i128, Id), &Option<i128>)| {
            let room = sum.constant - total + least.unwrap_or(0);
            (open == usize::from(least.is_none()))
                .then(|| (id, Domain::of_product_at_most(coefficient, room)))
        };
        sum.terms.iter().zip(&leasts).filter_map(limit).collect()
    }

    fn element_limits(&self, index: Id, array: &[Id], result: Id) -> Vec<(Id, Domain)> {
        let is_possible = |&(place, id): &(i64, &Id)| {
            self.domains[index].contains(place) && self.domains[*id].meets(&self.domains[result])
        };
        let possible: Vec<(i64, &Id)> = (1..).zip(array).filter(is_possible).collect();
        vec![
            (index, Domain::of(possible.iter().map(|own| own.0))),
            (result, self.any_of(possible.iter().map(|own| *own.1).collect())),
        ]
    }

    /// The values that some of these can have.
    fn any_of(&self, mut ids: Vec<Id>) -> Domain {
        ids.sort_unstable();
        ids.dedup();
        Domain::union(ids.iter().flat_map(|&id| self.domains[id].ranges()).copied())
    }

    fn extreme_limits(&self, result: Id, operands: &[Id], sign: i128) -> Vec<(Id, Domain)> {
        let mut limits = vec![(result, self.any_of(operands.to_vec()))];
        for &id in operands {
            limits.extend(
                self.sum_limits(
                    &Linear::equal(id, result).bounded(sign, 0).simplified(&self.domains),
                ),
            );
        }
        limits
    }

    fn function_limits(&self, operation: Operation, [x, y, z]: [Id; 3]) -> Vec<(Id, Domain)> {
        let mut limits =
            vec![(z, operation.range(&self.domains[x], (x != y).then(|| &self.domains[y])))];
        let most = magnitude(&self.domains[z]);
        let has_zero = |id: Id| self.domains[id].contains(0);
        match operation {
            Operation::Times if x == y => limits.push((x, Domain::within(most.map(i128::isqrt)))),
            Operation::Times => {
                let factors = [(x, y), (y, x)]
                    .into_iter()
                    .filter(|&(_, other)| !has_zero(other) || !has_zero(z));
                limits.extend(factors.map(|(factor, _)| (factor, Domain::within(most))));
            }
            Operation::Absolute => limits.push((x, Domain::within(most))),
            Operation::Quotient | Operation::Remainder => {
                limits.push((y, Domain::only(0).complement()))
            }
            Operation::Power => {}
        }
        limits
    }
}
