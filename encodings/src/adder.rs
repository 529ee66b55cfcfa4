//! Adding weighted literals with a network of full and half adders.
//!
//! J. P. Warners, "A linear-time transformation of linear inequalities into conjunctive normal
//! form", 1998, with the order of N. Eén and N. Sörensson, "Translating pseudo-Boolean constraints
//! into SAT", 2006.
//!
//! Each set bit of a weight is one input. Adding n inputs takes at most n full adders, of 2
//! variables and 14 clauses each, and one half adder, of 2 and 7, for each bit of the result. A sum that is only
//! bounded from above needs half of those clauses.

use std::collections::VecDeque;

use crate::{Cnf, Expr, Lit, Tseitin};

/// The digits that a number has in binary.
pub fn length(number: impl Into<u128>) -> usize {
    (u128::BITS - number.into().leading_zeros()) as usize
}

/// The binary digits of the total weight of the true literals, lowest first. `None` is a digit
/// that is always 0. Each new variable is a function of the inputs.
pub fn sum(
    cnf: &mut Cnf,
    terms: impl IntoIterator<Item = (impl Into<u128>, Lit)>,
) -> Vec<Option<Lit>> {
    network(cnf, terms, Direction::Both)
}

/// The digits of a number that is at least that total, and can be just that. This is enough for [`at_most`].
pub fn upper_bound(
    cnf: &mut Cnf,
    terms: impl IntoIterator<Item = (impl Into<u128>, Lit)>,
) -> Vec<Option<Lit>> {
    network(cnf, terms, Direction::Upward)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    /// True inputs make outputs true. An output that is true without cause only makes the number larger.
    Upward,
    Both,
}

fn network(
    cnf: &mut Cnf,
    terms: impl IntoIterator<Item = (impl Into<u128>, Lit)>,
    direction: Direction,
) -> Vec<Option<Lit>> {
    let mut places: VecDeque<VecDeque<Lit>> = VecDeque::new();
    for (weight, lit) in terms {
        let weight: u128 = weight.into();
        let length = length(weight);
        places.resize(places.len().max(length), VecDeque::new());
        for place in (0..length).filter(|place| weight >> place & 1 == 1) {
            places[place].push_back(lit);
        }
    }
    let mut digits = Vec::new();
    while let Some(mut place) = places.pop_front() {
        while place.len() > 1 {
            let inputs: Vec<Lit> = place.drain(..place.len().min(3)).collect();
            place.push_back(parity(cnf, &inputs, direction));
            places.resize(places.len().max(1), VecDeque::new());
            places[0].push_back(at_least_two(cnf, &inputs, direction));
        }
        digits.push(place.pop_front());
    }
    digits
}

/// Requires the weights of the true literals to cancel: what is added equals what is taken away, digit by digit.
pub fn is_zero(cnf: &mut Cnf, terms: &[(i128, Lit)]) {
    let [added, taken] = [1, -1].map(|sign| {
        let side = terms.iter().filter(|(weight, _)| weight.signum() == sign);
        sum(cnf, side.map(|&(weight, lit)| (weight.unsigned_abs(), lit)))
    });
    equate(cnf, &added, &taken);
}

/// Long multiplication: weighted literals that add up to the product of two such sums.
pub fn partial_products(
    cnf: &mut Cnf,
    left: &[(i128, Lit)],
    right: &[(i128, Lit)],
) -> Vec<(i128, Lit)> {
    let (mut gates, mut products) = (Tseitin::new(cnf), Vec::new());
    for &(weight, lit) in left {
        for &(other_weight, other) in right {
            let both = gates.literal(&Expr::And(vec![Expr::Lit(lit), Expr::Lit(other)]));
            products.push((weight * other_weight, both));
        }
    }
    products
}

/// Binary digits, lowest first, each with its weight.
#[must_use]
pub fn weighted(digits: &[Lit]) -> Vec<(i128, Lit)> {
    digits.iter().zip(0..).map(|(&digit, place)| (1 << place, digit)).collect()
}

/// Requires two binary numbers to be equal.
pub fn equate(cnf: &mut Cnf, left: &[Option<Lit>], right: &[Option<Lit>]) {
    for place in 0..left.len().max(right.len()) {
        let [a, b] = [left, right].map(|digits| digits.get(place).copied().flatten());
        for (this, other) in [(a, b), (b, a)] {
            if let Some(this) = this {
                cnf.add([!this].into_iter().chain(other));
            }
        }
    }
}

/// Requires a binary number, lowest digit first, to be at most `bound`: where that has a 0, so has the
/// number, unless one of its higher digits is lower.
pub fn at_most(cnf: &mut Cnf, digits: &[Lit], bound: u64) {
    at_most_if(cnf, &digits.iter().copied().map(Some).collect::<Vec<_>>(), bound.into(), None);
}

/// The same where a condition holds, if one is given. `None` is a digit that is always 0.
pub fn at_most_if(cnf: &mut Cnf, digits: &[Option<Lit>], bound: u128, condition: Option<Lit>) {
    let rest = |place: usize| bound.checked_shr(place as u32).unwrap_or(0);
    if rest(digits.len()) != 0 {
        return;
    }
    for place in (0..digits.len()).filter(|&place| rest(place) & 1 == 0) {
        let higher = (place + 1..digits.len()).filter(|&higher| rest(higher) & 1 == 1);
        let too_much: Option<Vec<Lit>> = higher.chain([place]).map(|place| digits[place]).collect();
        if let Some(lits) = too_much {
            cnf.add(lits.into_iter().chain(condition).map(|lit| !lit));
        }
    }
}

fn parity(cnf: &mut Cnf, inputs: &[Lit], direction: Direction) -> Lit {
    let output = cnf.new_var("adder: sum").positive();
    for case in 0u32..1 << inputs.len() {
        let differs = inputs
            .iter()
            .enumerate()
            .map(|(index, &input)| if case >> index & 1 == 1 { !input } else { input });
        if case.count_ones() % 2 == 1 {
            cnf.add(differs.chain([output]));
        } else if direction == Direction::Both {
            cnf.add(differs.chain([!output]));
        }
    }
    output
}

fn at_least_two(cnf: &mut Cnf, inputs: &[Lit], direction: Direction) -> Lit {
    let output = cnf.new_var("adder: carry").positive();
    for (index, &first) in inputs.iter().enumerate() {
        for &second in &inputs[index + 1..] {
            cnf.add([!first, !second, output]);
        }
        if direction == Direction::Both {
            // With any one input left out, another must be true.
            cnf.add([&inputs[..index], &inputs[index + 1..], &[!output]].concat());
        }
    }
    output
}
