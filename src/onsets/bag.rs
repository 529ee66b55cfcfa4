//! Multisets of cubes.

use std::{
    iter,
    ops::{Add, Index, IndexMut, Sub},
};

use serde::{Serialize, Serializer};

use super::Cube;

/// How many cubes show each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bag([u8; Cube::ALL.len()]);

impl Bag {
    pub fn len(self) -> usize {
        self.0.iter().copied().map(usize::from).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Each face that is here, once.
    pub fn faces(self) -> impl Iterator<Item = Cube> {
        Cube::ALL.into_iter().filter(move |&cube| self[cube] > 0)
    }

    pub fn cubes(self) -> impl Iterator<Item = Cube> {
        self.faces().flat_map(move |cube| iter::repeat_n(cube, self[cube].into()))
    }

    pub fn only(self, wanted: impl Fn(Cube) -> bool) -> Self {
        Self(Cube::ALL.map(|cube| if wanted(cube) { self[cube] } else { 0 }))
    }

    pub fn contains(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The least bag that contains both.
    pub fn union(self, other: Self) -> Self {
        self + (other - self)
    }

    fn combine(self, other: Self, counts: fn(u8, u8) -> u8) -> Self {
        Self(std::array::from_fn(|face| counts(self.0[face], other.0[face])))
    }
}

impl<T: Into<Self>> Add<T> for Bag {
    type Output = Self;

    fn add(self, other: T) -> Self {
        self.combine(other.into(), u8::saturating_add)
    }
}

/// Takes away what there is to take.
impl<T: Into<Self>> Sub<T> for Bag {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self.combine(other.into(), u8::saturating_sub)
    }
}

impl From<Cube> for Bag {
    fn from(cube: Cube) -> Self {
        Self(Cube::ALL.map(|face| u8::from(face == cube)))
    }
}

impl FromIterator<Cube> for Bag {
    fn from_iter<I: IntoIterator<Item = Cube>>(cubes: I) -> Self {
        cubes.into_iter().fold(Self::default(), Add::add)
    }
}

impl Index<Cube> for Bag {
    type Output = u8;

    fn index(&self, cube: Cube) -> &u8 {
        &self.0[cube as usize]
    }
}

impl IndexMut<Cube> for Bag {
    fn index_mut(&mut self, cube: Cube) -> &mut u8 {
        &mut self.0[cube as usize]
    }
}

impl Serialize for Bag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cubes())
    }
}
