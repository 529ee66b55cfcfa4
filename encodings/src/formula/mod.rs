//! From any formula to clauses.

use crate::{Cnf, Encoding, Expr, TooLarge};

registered! {
    Transformation:
    tseitin
    plaisted_greenbaum
    distribution
}

/// An encoding of formulas. It requires each to be true, in the group of its index.
pub type Transformation =
    Encoding<fn(&mut Cnf, &mut dyn Iterator<Item = Expr>) -> Result<(), TooLarge>>;
