//! Dividing a chain such as `a & b & c` between the two operands of a pattern. A division says of each operand whether
//! it goes to the left.

/// Up to this many operands, a chain is tried in every division; beyond it, one against the rest.
pub(super) const FREELY_DIVIDED: usize = 6;

/// One operand against the rest.
pub(super) fn single(width: usize, place: usize, left: bool) -> Vec<bool> {
    (0..width).map(|at| (at == place) == left).collect()
}

/// Those that are worth trying when nothing is known of either side.
pub(super) fn all(width: usize) -> Vec<Vec<bool>> {
    if width <= FREELY_DIVIDED {
        let subset = |bits: usize| (0..width).map(|at| bits >> at & 1 == 1).collect();
        return (1..(1 << width) - 1).map(subset).collect();
    }
    (0..width).flat_map(|place| [true, false].map(|left| single(width, place, left))).collect()
}

/// The first or the last operand against the rest.
pub(super) fn ends(width: usize) -> Vec<Vec<bool>> {
    let ways = [(0, false), (width - 1, true), (0, true), (width - 1, false)];
    ways.map(|(place, left)| single(width, place, left)).to_vec()
}

pub(super) fn side<T: Clone>(chain: &[T], is_left: &[bool], left: bool) -> Vec<T> {
    let picked = chain.iter().zip(is_left).filter(|&(_, &is_left)| is_left == left);
    picked.map(|(operand, _)| operand.clone()).collect()
}
