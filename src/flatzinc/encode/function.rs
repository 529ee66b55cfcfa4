//! Products, and any function that has a table.

use std::collections::{BTreeMap, BTreeSet};

use tollens_encodings::adder;

use super::{encoder::Encoder, integer::Truth, sum::Polynomial};
use crate::flatzinc::csp::{Id, Operation};

impl Encoder<'_> {
    pub fn function(&mut self, operation: Operation, [x, y, z]: [Id; 3]) {
        match operation.table(&self.domains[x], (x != y).then(|| &self.domains[y])) {
            Some(rows) => self.mapping([x, y, z], &rows),
            // The others have been decomposed.
            None => self.product(x, y, z),
        }
    }

    /// Each row has values of the first two integers, and that of the third if they allow one.
    pub fn mapping(&mut self, [x, y, z]: [Id; 3], rows: &[(i64, i64, Option<i128>)]) {
        // For each value of an integer, the values that another can have with it.
        let mut supports: BTreeMap<(Id, i128, Id), BTreeSet<i128>> = BTreeMap::new();
        for &(first, second, result) in rows {
            let (first, second) = (i128::from(first), i128::from(second));
            let is_result = result.map_or(Truth::Known(false), |result| self.equals(z, result));
            let other = if x == y { Vec::new() } else { self.differs(y, second) };
            let clause = [self.differs(x, first), other, vec![is_result]];
            self.add(clause.concat());
            let Some(result) = result.filter(|_| is_result != Truth::Known(false)) else {
                continue;
            };
            for (operand, value) in [(x, first), (y, second)] {
                supports.entry((z, result, operand)).or_default().insert(value);
                supports.entry((operand, value, z)).or_default().insert(result);
            }
        }
        // These follow from the rows, but unit propagation would not find them.
        if z != x && z != y {
            for ((id, value, other), values) in supports {
                let mut clause = self.differs(id, value);
                clause.extend(values.into_iter().map(|value| self.equals(other, value)));
                self.add(clause);
            }
        }
    }

    /// Long multiplication. With X and Y for how far x and y are above their least values a and b,
    /// xy = XY + ay + bx - ab.
    fn product(&mut self, x: Id, y: Id, z: Id) {
        let [least_x, least_y] = [x, y].map(|id| i128::from(self.integers[id].low));
        let mut polynomial = Polynomial { terms: Vec::new(), constant: -least_x * least_y };
        for (factor, id) in [(least_x, y), (least_y, x), (-1, z)] {
            self.extend(&mut polynomial, factor, id);
        }
        let [left, right] = [x, y].map(|id| adder::weighted(&self.bits(id)));
        polynomial.terms.extend(adder::partial_products(self.cnf, &left, &right));
        self.is_zero(polynomial);
    }
}
