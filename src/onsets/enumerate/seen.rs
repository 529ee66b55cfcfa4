//! A set of masks, with a bit for each.

use crate::onsets::card::Mask;

pub(super) struct Seen(Box<[u64; 1 << 10]>);

impl Seen {
    pub fn new() -> Self {
        Self(Box::new([0; 1 << 10]))
    }

    /// Whether it is new.
    pub fn insert(&mut self, mask: Mask) -> bool {
        let (word, bit) = (&mut self.0[usize::from(mask >> 6)], 1 << (mask & 63));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// Empties the set, given all of its members.
    pub fn forget(&mut self, masks: &[Mask]) {
        for mask in masks {
            self.0[usize::from(mask >> 6)] = 0;
        }
    }
}
