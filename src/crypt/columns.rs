//! A cryptarithm as it is worked by hand: for each column, a small equation with a carry.
//!
//! Both the clauses and the integer constraints are made from this. Its numbers do not grow
//! with the length of the words.

use std::collections::BTreeMap;

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::{Cryptarithm, Expr, Place};
use crate::input::{Diagnostic, Mention, advice, limits::COLUMN_TERMS, prose::grouped};

/// A factor with a larger column than this is first carried through, so that products stay small.
const SMALL: i64 = 1 << 10;

/// Every sum is to be zero. The first unknowns are the puzzle's letters.
#[derive(Default)]
pub(super) struct Columns {
    pub unknowns: Vec<Unknown>,
    pub sums: Vec<Sum>,
    base: i64,
    products: FxHashMap<[usize; 2], usize>,
    terms: usize,
}

/// A whole number from 0 to `max`.
pub(super) struct Unknown {
    pub name: String,
    pub max: i64,
    /// The two unknowns that it is the product of. Neither is itself a product.
    pub factors: Option<[usize; 2]>,
}

/// A constant plus multiples of unknowns.
#[derive(Clone, Default)]
pub(super) struct Sum {
    pub terms: BTreeMap<usize, i64>,
    pub constant: i64,
}

/// A number's columns, lowest first. They can be negative, or exceed the base.
type Number = Vec<Sum>;

impl Sum {
    fn constant(constant: i64) -> Self {
        Self { terms: BTreeMap::new(), constant }
    }

    fn of(unknown: usize) -> Self {
        Self { terms: [(unknown, 1)].into(), constant: 0 }
    }

    fn add(&mut self, scale: i64, other: &Self) {
        self.constant += scale * other.constant;
        for (&unknown, coefficient) in &other.terms {
            let total = self.terms.remove(&unknown).unwrap_or(0) + scale * coefficient;
            self.terms.extend((total != 0).then_some((unknown, total)));
        }
    }
}

impl Columns {
    /// Refuses what is not a polynomial, or is too large.
    pub fn of(puzzle: &Cryptarithm) -> Result<Self, Diagnostic> {
        let base = i64::from(puzzle.base);
        let letter = |name: &String| Unknown { name: name.clone(), max: base - 1, factors: None };
        let unknowns = puzzle.letters.iter().map(letter).collect();
        let mut columns =
            Self { unknowns, sums: Vec::new(), base, products: FxHashMap::default(), terms: 0 };
        for equation in &puzzle.equations {
            let mut difference = columns.number(&equation.0[0])?;
            add(&mut difference, -1, &columns.number(&equation.0[1])?);
            let mut carry = Sum::default();
            for column in difference {
                carry = columns.carry_out(column, &carry, &Sum::default());
            }
            columns.sums.push(carry);
        }
        columns.sums.retain(|sum| !sum.terms.is_empty() || sum.constant != 0);
        Ok(columns)
    }

    fn number(&mut self, expr: &Expr) -> Result<Number, Diagnostic> {
        let refusal = |what: &str| {
            Diagnostic::new(format!("SAT and SMT do not take {what}")).hint(advice![
                "the native back end does, which ",
                Mention::Command("crypt solve"),
                " uses unless ",
                Mention::Option("backend"),
                " is given"
            ])
        };
        match expr {
            Expr::Word(places) => {
                let column = |place: &Place| match *place {
                    Place::Letter(letter) => Sum::of(letter),
                    Place::Digit(digit) => Sum::constant(digit.into()),
                };
                Ok(places.iter().rev().map(column).collect())
            }
            Expr::Number(number) => Ok(self.constant(number)),
            Expr::Sum(terms) => {
                terms.iter().try_fold(Number::new(), |mut sum, (term, subtracted)| {
                    add(&mut sum, if *subtracted { -1 } else { 1 }, &self.number(term)?);
                    Ok(sum)
                })
            }
            Expr::Product(factors) if factors.iter().any(|(_, divides)| *divides) => {
                Err(refusal("the operator `/`"))
            }
            Expr::Product(factors) => {
                factors.iter().try_fold(vec![Sum::constant(1)], |product, (factor, _)| {
                    let factor = self.number(factor)?;
                    self.multiply(product, factor)
                })
            }
            Expr::Power(pair) => {
                let exponent =
                    if let Expr::Number(exponent) = &pair[1] { exponent.to_u8() } else { None };
                let exponent = exponent.ok_or_else(|| {
                    refusal("the operator `^` with a letter or a large number as its exponent")
                })?;
                let factor = self.number(&pair[0])?;
                (0..exponent).try_fold(vec![Sum::constant(1)], |product, _| {
                    self.multiply(product, factor.clone())
                })
            }
        }
    }

    fn constant(&self, number: &BigInt) -> Number {
        let (sign, digits) = number.to_radix_le(self.base.unsigned_abs() as u32);
        digits
            .into_iter()
            .map(|digit| Sum::constant(if sign == Sign::Minus { -1 } else { 1 } * i64::from(digit)))
            .collect()
    }

    fn multiply(&mut self, left: Number, right: Number) -> Result<Number, Diagnostic> {
        let (left, right) = (self.small(left), self.small(right));
        let size =
            |number: &Number| number.iter().map(|column| column.terms.len().max(1)).sum::<usize>();
        self.terms += size(&left) * size(&right);
        if self.terms > COLUMN_TERMS {
            let error = Diagnostic::new(format!(
                "the products have more than the limit of {} terms for SAT and SMT",
                grouped(COLUMN_TERMS)
            ));
            return Err(error.hint(advice![
                Mention::Command("crypt solve"),
                " has no such limit unless ",
                Mention::Option("backend"),
                " is given"
            ]));
        }
        let mut product = vec![Sum::default(); left.len() + right.len() - 1];
        for (i, a) in left.iter().enumerate() {
            for (j, b) in right.iter().enumerate() {
                product[i + j].add(a.constant, b);
                for (&x, &scale) in &a.terms {
                    product[i + j].add(scale * b.constant, &Sum::of(x));
                    for (&y, &other) in &b.terms {
                        product[i + j].add(scale * other, &Sum::of(self.product(x, y)));
                    }
                }
            }
        }
        Ok(product)
    }

    fn product(&mut self, x: usize, y: usize) -> usize {
        let factors = [x.min(y), x.max(y)];
        *self.products.entry(factors).or_insert_with(|| {
            let [x, y] = factors.map(|factor| &self.unknowns[factor]);
            let product = Unknown {
                name: format!("{}_times_{}", x.name, y.name),
                max: x.max * y.max,
                factors: Some(factors),
            };
            self.unknowns.push(product);
            self.unknowns.len() - 1
        })
    }

    /// The same number, with no products in it and no large columns.
    fn small(&mut self, number: Number) -> Number {
        let is_small = |column: &Sum| {
            let (low, high) = self.range(column);
            -SMALL <= low
                && high <= SMALL
                && column.terms.keys().all(|&unknown| self.unknowns[unknown].factors.is_none())
        };
        if number.iter().all(is_small) {
            return number;
        }
        let (mut digits, mut carry) = (Number::new(), Sum::default());
        let mut columns = number.into_iter();
        // What is carried out of the top stays there, as the number's sign and highest digit.
        while let Some(column) = columns.next().or_else(|| {
            let (low, high) = self.range(&carry);
            (high - low >= self.base || low.abs() >= self.base).then(Sum::default)
        }) {
            let digit = self.fresh("digit", 0, self.base - 1);
            carry = self.carry_out(column, &carry, &digit);
            digits.push(digit);
        }
        digits.push(carry);
        digits
    }

    /// Requires `column + carry = digit + base * out`, and returns `out`.
    fn carry_out(&mut self, mut column: Sum, carry: &Sum, digit: &Sum) -> Sum {
        column.add(1, carry);
        let (low, high) = self.range(&column);
        let out = self.fresh("carry", low.div_euclid(self.base), high.div_euclid(self.base));
        column.add(-1, digit);
        column.add(-self.base, &out);
        self.sums.push(column);
        out
    }

    /// Any number from `low` to `high`.
    fn fresh(&mut self, prefix: &str, low: i64, high: i64) -> Sum {
        if low == high {
            return Sum::constant(low);
        }
        let index = self.unknowns.len();
        self.unknowns.push(Unknown {
            name: format!("{prefix}_{index}"),
            max: high - low,
            factors: None,
        });
        Sum { constant: low, ..Sum::of(index) }
    }

    fn range(&self, sum: &Sum) -> (i64, i64) {
        let extremes = sum
            .terms
            .iter()
            .map(|(&unknown, coefficient)| coefficient * self.unknowns[unknown].max);
        extremes.fold((sum.constant, sum.constant), |(low, high), extreme| {
            (low + extreme.min(0), high + extreme.max(0))
        })
    }
}

fn add(number: &mut Number, scale: i64, other: &Number) {
    number.resize(number.len().max(other.len()), Sum::default());
    for (column, other) in number.iter_mut().zip(other) {
        column.add(scale, other);
    }
}
