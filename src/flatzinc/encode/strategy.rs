//! Which encoding each integer gets.
//!
//! By default a small integer is in the order encoding if it is compared or added, and otherwise direct. A wide one is
//! in the log encoding, and a sum whose decision diagram would be large gets adders. What counts as wide and as large
//! is the most generous setting at which the whole model still fits.

use tollens_encodings::{
    Choice, adder,
    pseudo_boolean::{Shape, bdd},
};

use super::integer::{Form, origin};
use crate::flatzinc::{
    csp::{Constraint, Csp, Id, Linear, Relation},
    domain::Domain,
};

/// The most values of an integer that is not in the log encoding, and the most clauses for one diagram.
const SETTINGS: [(u64, usize); 4] = [(4096, 300_000), (1024, 60_000), (256, 10_000), (32, 2_000)];

/// The clauses that a setting may come to.
const CLAUSES: usize = 2_000_000;

/// An equation of two integers with so few values is encoded value by value.
pub(super) const FEW_VALUES: u64 = 256;

pub(super) struct Strategy {
    pub forms: Vec<Form>,
    pub largest_diagram: usize,
    /// Whether each is an array's index, so that every value that it loses matters.
    pub is_index: Vec<bool>,
}

impl Strategy {
    pub fn new(csp: &Csp, choice: Choice) -> Self {
        let sums: Vec<Linear> = csp
            .constraints
            .iter()
            .filter_map(|constraint| match constraint {
                Constraint::Linear(linear, _) => Some(linear.simplified(&csp.domains)),
                _ => None,
            })
            .collect();
        let (mut is_ordered, mut is_index) =
            (vec![false; csp.domains.len()], vec![false; csp.domains.len()]);
        let compared =
            sums.iter().filter(|sum| needs_order(sum, &csp.domains)).flat_map(|sum| &sum.terms);
        compared.map(|term| term.1).chain(csp.objective).for_each(|id| is_ordered[id] = true);
        for constraint in &csp.constraints {
            match constraint {
                Constraint::Extreme { .. } => {
                    constraint.variables().into_iter().for_each(|id| is_ordered[id] = true)
                }
                Constraint::Element { index, .. } => is_index[*index] = true,
                _ => {}
            }
        }
        let form = |id: Id, widest: u64| match (
            csp.domains[id].len(),
            choice.integer.map(|chosen| chosen.method.form),
        ) {
            (1, _) => Form::Order,
            _ if csp.domains[id].is_boolean() => Form::Order,
            (_, Some(form)) => form,
            (values, None) if values > widest => Form::Log,
            (values, None) if is_ordered[id] || values == 2 || values > FEW_VALUES => Form::Order,
            (_, None) => Form::Direct,
        };
        let mut strategy = Self { forms: Vec::new(), largest_diagram: 0, is_index };
        for (widest, largest_diagram) in SETTINGS {
            strategy.forms = (0..csp.domains.len()).map(|id| form(id, widest)).collect();
            strategy.largest_diagram = largest_diagram;
            if strategy.clauses(csp, &sums) <= CLAUSES {
                break;
            }
        }
        strategy
    }

    /// About how many clauses the integers and the diagrams would take.
    fn clauses(&self, csp: &Csp, sums: &[Linear]) -> usize {
        let listed =
            |id: Id| if self.forms[id] == Form::Log { 0 } else { csp.domains[id].len() as usize };
        let of_sum = |sum: &Linear| {
            let directions = if sum.relation == Relation::AtMost { 1 } else { 2 };
            let clauses = self.diagram(sum, &csp.domains);
            if sum.terms.len() < 2 || clauses > self.largest_diagram {
                0
            } else {
                directions * clauses
            }
        };
        let of_other = |constraint: &Constraint| match constraint {
            Constraint::Element { array: ids, .. }
            | Constraint::Extreme { operands: ids, .. }
            | Constraint::AllDifferent(ids) => ids
                .iter()
                .fold(0, |sum: usize, &id| sum.saturating_add(listed(id).saturating_mul(3))),
            _ => 0,
        };
        let all = (0..self.forms.len())
            .map(listed)
            .chain(sums.iter().map(of_sum))
            .chain(csp.constraints.iter().map(of_other));
        all.fold(0, usize::saturating_add)
    }

    /// A bound on the clauses in the decision diagram of a simplified sum.
    pub fn diagram(&self, sum: &Linear, domains: &[Domain]) -> usize {
        let (mut shapes, mut room) = (Vec::new(), sum.constant);
        for &(coefficient, id) in &sum.terms {
            let (low, high) = domains[id].bounds().unwrap_or_default();
            room -= coefficient * origin(coefficient > 0, self.forms[id] == Form::Log, (low, high));
            let (unit, span) = (coefficient.unsigned_abs(), high.abs_diff(low));
            match self.forms[id] {
                Form::Log => shapes.extend(
                    (0..adder::length(span)).map(|place| unit << place).map(|most| Shape {
                        steps: 1,
                        most,
                        unit: most,
                        is_ladder: true,
                    }),
                ),
                form => {
                    let steps = domains[id].len() as usize - 1;
                    shapes.push(Shape {
                        steps,
                        most: unit * u128::from(span),
                        unit: unit * domains[id].stride(),
                        is_ladder: form == Form::Order,
                    });
                }
            }
        }
        arrange(&mut shapes, |shape| *shape);
        (bdd::ENCODING.method.size)(&shapes, room.max(0).cast_unsigned()).clauses
    }
}

fn needs_order(sum: &Linear, domains: &[Domain]) -> bool {
    match sum.terms[..] {
        [] | [_] => false,
        [(_, first), (_, second)] if sum.relation != Relation::AtMost => {
            domains[first].len().max(domains[second].len()) > FEW_VALUES
        }
        _ => true,
    }
}

/// Puts the terms of a sum in the order that keeps its diagram small: the coarse ones first, and last the longest
/// ladder, whose level needs no nodes.
pub(super) fn arrange<T>(terms: &mut [T], shape: impl Fn(&T) -> Shape) {
    terms.sort_by_cached_key(|term| std::cmp::Reverse(shape(term).unit));
    let steps = |place: &usize| {
        Some(shape(&terms[*place])).filter(|shape| shape.is_ladder).map(|shape| shape.steps)
    };
    if let Some(longest) = (0..terms.len()).max_by_key(steps) {
        terms[longest..].rotate_left(1);
    }
}
