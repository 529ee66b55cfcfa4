//! Looking positions up, from where the last one of the same lane was found.

use std::hint::select_unpredictable;

use super::{Tier, graph::LANES};
use crate::game::{Failure, Game};

pub(in crate::game) struct Finder<'a, G: Game> {
    game: &'a G,
    tiers: &'a [Tier<G::Position>],
    /// The index of the one tier that is asked about, if that is known.
    only: Option<usize>,
    places: [usize; LANES],
}

impl<'a, G: Game> Finder<'a, G> {
    pub fn new(game: &'a G, tiers: &'a [Tier<G::Position>], only: Option<u64>) -> Self {
        let only = only.and_then(|number| tier_index(tiers, number));
        Self { game, tiers, only, places: [0; LANES] }
    }

    /// The index of a key's tier, and the key's index in that.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "a call costs as much as the search")]
    pub fn find(&mut self, key: &G::Position, lane: usize) -> Result<(usize, usize), Failure> {
        let tier = self.only.or_else(|| tier_index(self.tiers, self.game.tier(key)));
        let found = tier.and_then(|tier| {
            Some((tier, seek(&self.tiers[tier].positions, key, &mut self.places[lane % LANES])?))
        });
        found.ok_or(Failure::Inconsistent)
    }
}

#[inline(never)]
fn tier_index<P>(tiers: &[Tier<P>], number: u64) -> Option<usize> {
    // Tiers mostly have consecutive numbers.
    let guess = number.wrapping_sub(tiers.first()?.number) as usize;
    if tiers.get(guess).is_some_and(|tier| tier.number == number) {
        return Some(guess);
    }
    tiers.binary_search_by_key(&number, |tier| tier.number).ok()
}

/// The index of `key` in a sorted run. It is quickest if that is a little beyond `place`, which moves there.
#[inline]
pub(in crate::game) fn seek<P: Ord>(run: &[P], key: &P, place: &mut usize) -> Option<usize> {
    // Counting has no branch to mispredict, and for integers is vectorised.
    if size_of::<P>() <= 8
        && let Some(near) = run.get(*place..).and_then(<[P]>::first_chunk::<8>)
    {
        let below = near.iter().map(|other| u32::from(other < key)).sum::<u32>() as usize;
        if near.get(below) == Some(key) {
            *place += below;
            return Some(*place);
        }
    }
    search(run, key, place)
}

/// The values of some `keys`, given those of a run that has them all. The keys are in ascending order too.
///
/// Each search waits for the one before, so the keys are cut into parts whose searches take turns.
pub(super) fn pick<T: Copy, P: Ord>(values: &[T], keys: &[P], run: &[P]) -> Option<Vec<T>> {
    const PARTS: usize = 4;
    let (mut picked, length) = (vec![*values.first()?; keys.len()], keys.len() / PARTS);
    let mut places = [0; PARTS];
    for step in 0..length {
        for (part, place) in places.iter_mut().enumerate() {
            let index = part * length + step;
            // Only short keys are compared several at a time.
            let seek = if size_of::<P>() <= 4 { seek } else { seek_by_halving };
            picked[index] = values[seek(run, &keys[index], place)?];
        }
    }
    for index in PARTS * length..keys.len() {
        picked[index] = values[seek(run, &keys[index], &mut places[PARTS - 1])?];
    }
    Some(picked)
}

/// Like [`seek`], with fewer comparisons, which however wait for each other.
#[inline]
fn seek_by_halving<P: Ord>(run: &[P], key: &P, place: &mut usize) -> Option<usize> {
    if let Some(near) = run.get(*place..).and_then(<[P]>::first_chunk::<16>) {
        let mut below = 0;
        for half in [8, 4, 2, 1] {
            below += select_unpredictable(near[below + half - 1] < *key, half, 0);
        }
        if near[below] == *key {
            *place += below;
            return Some(*place);
        }
    }
    search(run, key, place)
}

#[inline(never)]
fn search<P: Ord>(run: &[P], key: &P, place: &mut usize) -> Option<usize> {
    let near = run.get(*place..run.len().min(*place + 64)).unwrap_or_default();
    let is_near = near.first().is_some_and(|first| first <= key) && near.last() >= Some(key);
    let (offset, part) = if is_near { (*place, near) } else { (0, run) };
    *place = offset + part.partition_point(|other| other < key);
    (run.get(*place) == Some(key)).then_some(*place)
}
