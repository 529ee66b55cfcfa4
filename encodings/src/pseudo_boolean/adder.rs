//! A network of [adders](crate::adder), whose sum is compared with k in binary.
//!
//! J. P. Warners, "A linear-time transformation of linear inequalities into conjunctive normal form", 1998.

use super::{Method, PseudoBoolean, Shape, Term};
use crate::adder::length;
use crate::{Cnf, Lit, Size, adder};

/// This encoding.
pub const ENCODING: PseudoBoolean = PseudoBoolean {
    name: "adder",
    summary: "The weights are added in binary",
    size_in_words: "about 2 variables and 7 clauses for each 1 among the weights' binary digits",
    propagates: Some(false),
    method: Method { encode, size },
};

fn encode(cnf: &mut Cnf, terms: &[Term], k: u128, condition: Option<Lit>) {
    let inputs: Vec<(u128, Lit)> = terms.iter().flat_map(|term| in_binary(cnf, term)).collect();
    let digits = adder::upper_bound(cnf, inputs);
    adder::at_most_if(cnf, &digits, k, condition);
}

/// Weighted literals that add up to at least the term's value, and can be just that.
fn in_binary(cnf: &mut Cnf, term: &Term) -> Vec<(u128, Lit)> {
    if term.steps.len() == 1 {
        return term.steps.clone();
    }
    let digit = |place| (1_u128 << place, cnf.new_var(format_args!("adder: bit {place} of a term")).positive());
    let digits: Vec<(u128, Lit)> = (0..length(term.most())).map(digit).collect();
    for (index, &(weight, lit)) in term.steps.iter().enumerate() {
        let higher = term.steps.get(index + 1).filter(|_| term.is_ladder).map(|step| step.1);
        for &(_, digit) in digits.iter().filter(|digit| weight & digit.0 != 0) {
            cnf.add([!lit, digit].into_iter().chain(higher));
        }
    }
    digits
}

fn size(shapes: &[Shape], _: u128) -> Size {
    let (mut inputs, mut own) = (0, Size::new(0, 0));
    for shape in shapes {
        if shape.steps == 1 {
            inputs += shape.most.count_ones() as usize;
        } else {
            inputs += length(shape.most);
            own.variables += length(shape.most);
            own.clauses += length(shape.most) * shape.steps;
        }
    }
    let digits = length(shapes.iter().map(|shape| shape.most).sum::<u128>()) + 2;
    Size::new(own.variables + 2 * (inputs + digits), own.clauses + 7 * (inputs + digits)).with_clauses_of_up_to(digits + 1)
}
