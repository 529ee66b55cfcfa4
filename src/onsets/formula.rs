//! Formulas of cubes, and solutions.

use std::fmt;

use super::{Cube, bag::Bag, card::Mask};

/// A cube and as many operands as it takes. It is a restriction if that cube is a relation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub cube: Cube,
    pub operands: Vec<Formula>,
}

impl Formula {
    pub fn new(cube: Cube, operands: impl Into<Vec<Self>>) -> Self {
        Self { cube, operands: operands.into() }
    }

    pub fn cubes(&self) -> Bag {
        self.operands.iter().fold(self.cube.into(), |bag, operand| bag + operand.cubes())
    }

    /// The cards of the whole deck that it names or keeps.
    pub fn value(&self) -> Mask {
        let operand = |index: usize| self.operands.get(index).map_or(0, Self::value);
        self.cube.apply(operand(0), operand(1))
    }
}

/// In ASCII, with every inner binary operation in brackets.
impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inner = |operand: &Self| match operand.cube.arity() {
            2 => format!("({operand})"),
            _ => operand.to_string(),
        };
        match &self.operands[..] {
            [left, right] => write!(f, "{} {} {}", inner(left), self.cube, inner(right)),
            [only] => write!(f, "{}{}", inner(only), self.cube),
            _ => self.cube.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Solution {
    pub restriction: Option<Formula>,
    pub equation: Formula,
}

impl Solution {
    /// The cubes that it takes. The two formulas can share one.
    pub fn cubes(&self) -> Bag {
        let restriction = self.restriction.as_ref().map(Formula::cubes);
        self.equation.cubes().union(restriction.unwrap_or_default())
    }

    /// The cards of the whole deck that the restriction keeps.
    pub fn kept(&self) -> Mask {
        self.restriction.as_ref().map_or(!0, Formula::value)
    }

    /// Every operator works card by card, so the equation need not be told which cards were kept.
    pub fn named(&self) -> Mask {
        self.kept() & self.equation.value()
    }
}
