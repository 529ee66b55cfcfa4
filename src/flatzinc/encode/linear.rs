//! Linear constraints. Those on one or two integers are mostly said value by value.

use super::{
    encoder::Encoder,
    integer::{Form, Truth},
    strategy::FEW_VALUES,
};
use crate::{
    flatzinc::{
        csp::{Id, Linear, Relation},
        domain::Domain,
    },
    problem::EncodeError,
};

/// An inequality of two integers is said value by value if either has at most so many.
pub(super) const LISTED_VALUES: u64 = 4096;

/// The same for the pairs of values that an array's index is made from.
const INDEX_PAIRS: u64 = 10_000;

/// The value whose product with a factor is `product`, if there is one.
fn solved(factor: i128, product: i128) -> Option<i128> {
    (product % factor == 0).then_some(product / factor)
}

impl Encoder<'_> {
    pub fn linear(&mut self, linear: &Linear, condition: Truth) -> Result<(), EncodeError> {
        self.check()?;
        let linear = linear.simplified(self.domains);
        let size = |id: Id| self.domains[id].len();
        match (&linear.terms[..], linear.relation) {
            _ if condition == Truth::Known(false) => {}
            ([], Relation::AtMost) => self.add([!condition, Truth::Known(0 <= linear.constant)]),
            ([], relation) => self.add([
                !condition,
                Truth::Known((linear.constant == 0) == (relation == Relation::Equal)),
            ]),
            (&[term], _) => self.member(term.1, &self.solutions(term, &linear), condition),
            (&[first, second], Relation::Unequal)
                if size(first.1).min(size(second.1)) <= LISTED_VALUES =>
            {
                let fewer_first =
                    if size(first.1) <= size(second.1) { [first, second] } else { [second, first] };
                self.conflicts(fewer_first, linear.constant, condition);
            }
            (_, Relation::Unequal) => {
                let [less, more] = ["sum: less", "sum: more"].map(|name| self.new_truth(name));
                self.add([!condition, less, more]);
                self.at_most(&linear.bounded(1, linear.constant - 1), less)?;
                self.at_most(&linear.bounded(-1, -linear.constant - 1), more)?;
            }
            (_, Relation::Equal) => self.equation(&linear, condition)?,
            (_, Relation::AtMost) => self.at_most(&linear, condition)?,
        }
        Ok(())
    }

    /// The values that meet a constraint of one term.
    fn solutions(&self, (factor, id): (i128, Id), linear: &Linear) -> Domain {
        let (low, high) = (self.integers[id].low, self.integers[id].high);
        let clamped = |value: i128| value.clamp(i128::from(low) - 1, i128::from(high) + 1) as i64;
        let only = Domain::of(solved(factor, linear.constant).map(clamped));
        match linear.relation {
            Relation::Equal => only,
            Relation::Unequal => only.complement(),
            Relation::AtMost => Domain::of_product_at_most(factor, linear.constant)
                .intersection(&Domain::range(low, high)),
        }
    }

    /// Forbids each pair of values whose terms add up to the constant.
    fn conflicts(&mut self, [first, second]: [(i128, Id); 2], constant: i128, condition: Truth) {
        for value in self.domains[first.1].values().map(i128::from) {
            let partner = solved(second.0, constant - first.0 * value);
            if let Some(partner) = partner.filter(|&partner| {
                partner.try_into().is_ok_and(|own| self.domains[second.1].contains(own))
            }) {
                let clause = [
                    self.differs(first.1, value),
                    self.differs(second.1, partner),
                    vec![!condition],
                ];
                self.add(clause.concat());
            }
        }
    }

    fn equation(&mut self, linear: &Linear, condition: Truth) -> Result<(), EncodeError> {
        let is_auto = self.choice.integer.is_none();
        let size = |id: Id| self.domains[id].len();
        // Bounds would add nothing for an integer that has a literal for each value.
        let is_valued =
            |id: Id| self.integers[id].form == Form::Direct || self.domains[id].is_boolean();
        match linear.terms[..] {
            [first, second] => {
                let [has_one, has_other] = [first.1, second.1].map(is_valued);
                if has_one && has_other
                    || is_auto && size(first.1).max(size(second.1)) <= FEW_VALUES
                {
                    self.supports([first, second], linear.constant, condition);
                    self.supports([second, first], linear.constant, condition);
                    if has_one || has_other {
                        return Ok(());
                    }
                }
            }
            [_, _, _]
                if is_auto
                    && self.choice.pseudo_boolean.is_none()
                    && condition == Truth::Known(true) =>
            {
                let mut terms = linear.terms.clone();
                terms.sort_by_key(|term| size(term.1));
                let [(of_x, x), (of_y, y), (of_z, z)] = terms[..] else {
                    unreachable!("there are three")
                };
                if self.strategy.is_index[z] && size(x).saturating_mul(size(y)) <= INDEX_PAIRS {
                    let pairs = self.domains[x].values().flat_map(|first| {
                        self.domains[y].values().map(move |second| (first, second))
                    });
                    let row = |(first, second): (i64, i64)| {
                        (
                            first,
                            second,
                            solved(
                                of_z,
                                linear.constant
                                    - of_x * i128::from(first)
                                    - of_y * i128::from(second),
                            ),
                        )
                    };
                    self.mapping([x, y, z], &pairs.map(row).collect::<Vec<_>>());
                    return Ok(());
                }
            }
            _ => {}
        }
        self.equal_sum(linear, condition)
    }

    /// Each value of the first integer makes the second the one that goes with it.
    fn supports(&mut self, [first, second]: [(i128, Id); 2], constant: i128, condition: Truth) {
        for value in self.domains[first.1].values().map(i128::from) {
            let partner = solved(second.0, constant - first.0 * value);
            let partner =
                partner.map_or(Truth::Known(false), |partner| self.equals(second.1, partner));
            let differs = self.differs(first.1, value);
            self.add(differs.into_iter().chain([partner, !condition]));
        }
    }
}
