//! Arithmetic on words.

use num_bigint::BigInt;
use num_traits::Zero;

/// One place of a word.
#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    /// An index into the puzzle's letters.
    Letter(usize),
    Digit(u8),
}

#[derive(Clone, Debug)]
pub(super) enum Expr {
    /// The highest place comes first.
    Word(Vec<Place>),
    Number(BigInt),
    /// Each term, and whether it is subtracted.
    Sum(Vec<(Expr, bool)>),
    /// Each factor, and whether it divides.
    Product(Vec<(Expr, bool)>),
    Power(Box<[Expr; 2]>),
}

#[derive(Clone, Debug)]
pub(super) struct Equation(pub [Expr; 2]);

/// A constant plus a multiple of each letter.
pub(super) struct Linear {
    pub coefficients: Vec<BigInt>,
    pub constant: BigInt,
}

impl Expr {
    /// Visits each letter's place: its index, and its column from the right.
    pub fn places(&self, visit: &mut impl FnMut(usize, usize)) {
        match self {
            Self::Word(places) => {
                for (column, place) in places.iter().rev().enumerate() {
                    if let Place::Letter(letter) = *place {
                        visit(letter, column);
                    }
                }
            }
            Self::Number(_) => {}
            Self::Sum(parts) | Self::Product(parts) => {
                for (part, _) in parts {
                    part.places(visit);
                }
            }
            Self::Power(pair) => pair.iter().for_each(|part| part.places(visit)),
        }
    }

    pub fn is_constant(&self) -> bool {
        let mut is_constant = true;
        self.places(&mut |_, _| is_constant = false);
        is_constant
    }

    /// Adds `scale` times this to `sum`, if this is linear.
    fn add_to(&self, sum: &mut Linear, scale: &BigInt, base: u8) -> Option<()> {
        match self {
            Self::Number(number) => sum.constant += scale * number,
            Self::Word(places) => {
                let mut weight = scale.clone();
                for place in places.iter().rev() {
                    match *place {
                        Place::Letter(letter) => sum.coefficients[letter] += &weight,
                        Place::Digit(digit) => sum.constant += &weight * digit,
                    }
                    weight *= base;
                }
            }
            Self::Sum(terms) => {
                for (term, subtracted) in terms {
                    term.add_to(sum, &if *subtracted { -scale } else { scale.clone() }, base)?;
                }
            }
            Self::Product(factors) => {
                let (mut scale, mut other) = (scale.clone(), None);
                for (factor, divides) in factors {
                    match factor {
                        _ if *divides => return None,
                        Self::Number(number) => scale *= number,
                        _ if other.replace(factor).is_some() => return None,
                        _ => {}
                    }
                }
                other.unwrap_or(&Self::Number(1.into())).add_to(sum, &scale, base)?;
            }
            Self::Power(_) => return None,
        }
        Some(())
    }
}

impl Equation {
    /// The left side minus the right, if that is linear.
    pub fn linear(&self, letters: usize, base: u8) -> Option<Linear> {
        let mut sum =
            Linear { coefficients: vec![BigInt::zero(); letters], constant: BigInt::zero() };
        self.0[0].add_to(&mut sum, &1.into(), base)?;
        self.0[1].add_to(&mut sum, &(-1).into(), base)?;
        Some(sum)
    }

    pub fn places(&self, mut visit: impl FnMut(usize, usize)) {
        self.0.iter().for_each(|side| side.places(&mut visit));
    }
}
