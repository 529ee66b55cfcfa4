//! Sets of integers, which may be open at either end.

use tollens_encodings::pseudo_boolean::gcd;

use crate::input::limits::MODEL_NUMBER;

/// Ranges that ascend and do not touch. `i64::MIN` and `i64::MAX` stand for no bound; any other end is within
/// [`MODEL_NUMBER`] of 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Domain(Vec<(i64, i64)>);

impl Domain {
    pub fn all() -> Self {
        Self::range(i64::MIN, i64::MAX)
    }

    pub fn range(low: i64, high: i64) -> Self {
        Self(Vec::from_iter((low <= high).then_some((low, high))))
    }

    pub fn only(value: i64) -> Self {
        Self::range(value, value)
    }

    /// All between two bounds, and more where a bound is too large to keep.
    pub fn between(low: Option<i128>, high: Option<i128>) -> Self {
        let limit = i128::from(MODEL_NUMBER);
        if low.zip(high).is_some_and(|(low, high)| low > high) {
            return Self(Vec::new());
        }
        Self::range(
            low.filter(|&low| low >= -limit).map_or(i64::MIN, |low| low.min(limit) as i64),
            high.filter(|&high| high <= limit).map_or(i64::MAX, |high| high.max(-limit) as i64),
        )
    }

    /// All within a distance of a value, and within the limit.
    pub fn near(value: i64, distance: i64) -> Self {
        Self::range((value - distance).max(-MODEL_NUMBER), (value + distance).min(MODEL_NUMBER))
    }

    /// The greatest number that divides the distance between any two of its values.
    pub fn stride(&self) -> u128 {
        let least = self.ranges().first().map_or(0, |range| range.0);
        let distance =
            |&(low, high): &(i64, i64)| if low < high { 1 } else { low.abs_diff(least).into() };
        self.ranges().iter().map(distance).fold(0, gcd).max(1)
    }

    /// The values that are no further from 0 than `most`, if that is known.
    pub fn within(most: Option<i128>) -> Self {
        Self::between(most.map(|most| -most), most)
    }

    /// The values whose product with a factor, which is not 0, is at most `bound`.
    pub fn of_product_at_most(factor: i128, bound: i128) -> Self {
        let quotient = bound.div_euclid(factor.abs());
        if factor > 0 {
            Self::between(None, Some(quotient))
        } else {
            Self::between(Some(-quotient), None)
        }
    }

    pub fn of(values: impl IntoIterator<Item = i64>) -> Self {
        Self::union(values.into_iter().map(|value| (value, value)))
    }

    pub fn union(ranges: impl IntoIterator<Item = (i64, i64)>) -> Self {
        let mut ranges: Vec<(i64, i64)> = ranges.into_iter().collect();
        ranges.sort_unstable();
        ranges.dedup_by(|next, kept| {
            let touches = next.0 <= kept.1.saturating_add(1);
            kept.1 = if touches { kept.1.max(next.1) } else { kept.1 };
            touches
        });
        Self(ranges)
    }

    pub fn ranges(&self) -> &[(i64, i64)] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The least value, if there is one.
    pub fn low(&self) -> Option<i64> {
        self.0.first().map(|range| range.0).filter(|&low| low != i64::MIN)
    }

    pub fn high(&self) -> Option<i64> {
        self.0.last().map(|range| range.1).filter(|&high| high != i64::MAX)
    }

    pub fn bounds(&self) -> Option<(i64, i64)> {
        self.low().zip(self.high())
    }

    pub fn is_open(&self) -> bool {
        !self.is_empty() && self.bounds().is_none()
    }

    pub fn fixed(&self) -> Option<i64> {
        self.bounds().filter(|(low, high)| low == high).map(|bounds| bounds.0)
    }

    pub fn is_boolean(&self) -> bool {
        self.0 == [(0, 1)]
    }

    /// How many values it has, or at least 2⁶² if it is open.
    pub fn len(&self) -> u64 {
        self.0
            .iter()
            .fold(0, |sum, range| sum.saturating_add(range.1.abs_diff(range.0)).saturating_add(1))
    }

    pub fn values(&self) -> impl Iterator<Item = i64> + Clone {
        self.0.iter().flat_map(|&(low, high)| low..=high)
    }

    pub fn contains(&self, value: i64) -> bool {
        self.0
            .get(self.0.partition_point(|range| range.1 < value))
            .is_some_and(|range| range.0 <= value)
    }

    /// Whether they have a value in common. The time is that of the one with fewer ranges.
    pub fn meets(&self, other: &Self) -> bool {
        let (few, many) = if self.0.len() <= other.0.len() { (self, other) } else { (other, self) };
        few.0.iter().any(|&(low, high)| {
            many.0
                .get(many.0.partition_point(|range| range.1 < low))
                .is_some_and(|range| range.0 <= high)
        })
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let (mut left, mut right, mut common) = (&self.0[..], &other.0[..], Vec::new());
        while let (Some(first), Some(second)) = (left.first(), right.first()) {
            let (low, high) = (first.0.max(second.0), first.1.min(second.1));
            common.extend((low <= high).then_some((low, high)));
            if first.1 < second.1 {
                left = &left[1..];
            } else {
                right = &right[1..];
            }
        }
        Self(common)
    }

    pub fn complement(&self) -> Self {
        let (mut gaps, mut start) = (Vec::new(), Some(i64::MIN));
        for &(low, high) in &self.0 {
            gaps.extend(start.filter(|&start| start < low).map(|start| (start, low - 1)));
            start = high.checked_add(1);
        }
        gaps.extend(start.map(|start| (start, i64::MAX)));
        Self(gaps)
    }
}
