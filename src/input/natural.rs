//! The order in which people expect names: `p2` before `p10`, and `a2x` before `a10x`.

use std::cmp::Ordering;

use super::number::split_digits;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Natural<'a>(pub &'a str);

impl<'a> Natural<'a> {
    /// Each run of other characters, with the digits after it. A longer number is the greater.
    fn parts(self) -> impl Iterator<Item = (&'a str, usize, &'a str)> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let length = rest.bytes().take_while(|byte| !byte.is_ascii_digit()).count();
            let (stem, after) = (!rest.is_empty()).then(|| rest.split_at(length))?;
            let digits;
            (digits, rest) = split_digits(after);
            Some((stem, digits.len(), digits))
        })
    }
}

impl Ord for Natural<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        // Names that are compared mostly start alike, and that need not be taken apart.
        let mut alike =
            self.0.bytes().zip(other.0.bytes()).take_while(|(own, other)| own == other).count();
        while !self.0.is_char_boundary(alike)
            || self.0[..alike].ends_with(|c: char| c.is_ascii_digit())
        {
            alike -= 1;
        }
        Self(&self.0[alike..]).parts().cmp(Self(&other.0[alike..]).parts())
    }
}

impl PartialOrd for Natural<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::Natural;

    #[test]
    fn every_number_in_a_name_counts() {
        let names = ["a2x", "a10x", "p", "p2", "p2_1", "p2_10", "p10", "p10_1", "pa", "é1", "ê"];
        assert!(names.map(Natural).windows(2).all(|pair| pair[0] < pair[1]));
    }
}
