//! Variables and literals.

use std::{fmt, ops::Not};

/// A Boolean variable. Its index counts from 0; it prints as in DIMACS, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(u32);

impl Var {
    /// The variable with this index.
    ///
    /// # Panics
    ///
    /// If the index is 2³¹ − 1 or more, which DIMACS cannot express.
    #[must_use]
    #[inline]
    pub fn from_index(index: usize) -> Self {
        assert!(index < i32::MAX as usize, "too many variables");
        Self(index as u32)
    }

    /// The index, from 0.
    #[must_use]
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// The literal that holds when this variable has the given value.
    #[must_use]
    #[inline]
    pub fn is(self, value: bool) -> Lit {
        Lit(self.0 << 1 | u32::from(!value))
    }

    /// The literal that holds when this variable is true.
    #[must_use]
    #[inline]
    pub fn positive(self) -> Lit {
        self.is(true)
    }
}

impl fmt::Display for Var {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// A variable or its negation. It prints as in DIMACS: `3` or `-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit(u32);

impl Lit {
    /// The variable.
    #[must_use]
    #[inline]
    pub fn var(self) -> Var {
        Var(self.0 >> 1)
    }

    /// Whether this is the variable itself, and not its negation.
    #[must_use]
    #[inline]
    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// As DIMACS writes it: its variable's number from 1, negative if it is negated.
    #[inline]
    #[must_use]
    pub fn to_dimacs(self) -> i32 {
        let number = (self.var().index() as u32 + 1).cast_signed();
        if self.is_positive() { number } else { -number }
    }

    /// The literal's value, given each variable's value by index.
    #[must_use]
    #[inline]
    pub fn holds(self, values: &[bool]) -> bool {
        values[self.var().index()] == self.is_positive()
    }

    /// A number that no other literal has, below twice the number of variables.
    #[must_use]
    #[inline]
    pub fn code(self) -> u32 {
        self.0
    }

    /// The literal with this [`code`](Lit::code).
    #[must_use]
    #[inline]
    pub const fn from_code(code: u32) -> Self {
        Self(code)
    }

    /// Sorts a clause and drops its repeats. Returns false if it is a tautology.
    pub fn normalise(clause: &mut Vec<Self>) -> bool {
        clause.sort_unstable();
        clause.dedup();
        !clause.windows(2).any(|pair| pair[0] == !pair[1])
    }
}

impl Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

impl fmt::Display for Lit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_positive() {
            f.write_str("-")?;
        }
        self.var().fmt(f)
    }
}
