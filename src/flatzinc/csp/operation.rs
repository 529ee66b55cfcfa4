//! Arithmetic that is not linear.

use crate::{flatzinc::domain::Domain, input::limits::MODEL_NUMBER};

/// A function is listed in a table if its operands have at most so many pairs of values.
const TABLE_ROWS: u64 = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::flatzinc) enum Operation {
    Times,
    /// Rounded towards 0.
    Quotient,
    /// With the sign of the dividend.
    Remainder,
    Power,
    /// Of the first operand. The second is the same.
    Absolute,
}

impl Operation {
    /// `None` where it is undefined. A power that is too large for `i128` comes out as some large number.
    fn apply(self, x: i128, y: i128) -> Option<i128> {
        match self {
            Self::Times => Some(x * y),
            Self::Quotient => x.checked_div(y),
            Self::Remainder => x.checked_rem(y),
            Self::Absolute => Some(x.abs()),
            Self::Power => {
                // Beyond 128, only an exponent's parity still matters.
                let exponent = y.unsigned_abs().min(128 + y.unsigned_abs() % 2);
                let power = x.saturating_pow(exponent as u32);
                if y < 0 { 1_i128.checked_div(power) } else { Some(power) }
            }
        }
    }

    /// Each pair of operands with its result, if there are few. `second` is `None` if the two are one variable.
    pub fn table(
        self,
        first: &Domain,
        second: Option<&Domain>,
    ) -> Option<Vec<(i64, i64, Option<i128>)>> {
        if first.len().saturating_mul(second.map_or(1, Domain::len)) > TABLE_ROWS {
            return None;
        }
        let pairs: Vec<(i64, i64)> = match second {
            Some(second) => {
                first.values().flat_map(|x| second.values().map(move |y| (x, y))).collect()
            }
            None => first.values().map(|x| (x, x)).collect(),
        };
        Some(pairs.into_iter().map(|(x, y)| (x, y, self.apply(x.into(), y.into()))).collect())
    }

    /// A set that holds every result.
    pub(super) fn range(self, first: &Domain, second: Option<&Domain>) -> Domain {
        if let Some(table) = self.table(first, second) {
            let results = table.into_iter().filter_map(|row| row.2);
            return Domain::union(
                results.flat_map(|result| {
                    Domain::between(Some(result), Some(result)).ranges().to_vec()
                }),
            );
        }
        let other = second.unwrap_or(first);
        let is_natural = |domain: &Domain| domain.low().is_some_and(|low| low >= 0);
        let within = |most: Option<i128>, is_natural: bool| {
            if is_natural { Domain::between(Some(0), most) } else { Domain::within(most) }
        };
        match self {
            Self::Times => match first.bounds().zip(other.bounds()) {
                Some(((a, b), (c, d))) => {
                    let corners = [(a, c), (a, d), (b, c), (b, d)]
                        .map(|(x, y)| i128::from(x) * i128::from(y));
                    let least = corners
                        .into_iter()
                        .min()
                        .map(|least| if second.is_none() { least.max(0) } else { least });
                    Domain::between(least, corners.into_iter().max())
                }
                None => within(None, second.is_none() || is_natural(first) && is_natural(other)),
            },
            Self::Quotient => within(magnitude(first), is_natural(first) && is_natural(other)),
            Self::Remainder => within(
                magnitude(first).into_iter().chain(magnitude(other).map(|most| most - 1)).min(),
                is_natural(first),
            ),
            Self::Absolute => within(magnitude(first), true),
            Self::Power => {
                let most = magnitude(first)
                    .zip(other.high())
                    .and_then(|(x, y)| self.apply(x.max(1), y.max(0).into()));
                within(most.map(|most| most.min(2 * i128::from(MODEL_NUMBER))), is_natural(first))
            }
        }
    }
}

/// The greatest absolute value, if there is one.
pub(super) fn magnitude(domain: &Domain) -> Option<i128> {
    domain.bounds().map(|(low, high)| i128::from(low.abs().max(high.abs())))
}
