//! A tier: its positions in order, and their scores.

use serde::{Deserialize, Serialize};

use super::finder::pick;
use crate::game::{Counts, Score};

pub(in crate::game) struct Tier<P> {
    pub number: u64,
    pub positions: Vec<P>,
    pub scores: Scores,
    pub exits: Exits,
}

/// Where a tier's moves lead.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub(in crate::game) struct Exits {
    pub to_itself: bool,
    /// The lowest and the highest of the later tiers.
    pub later: Option<(u64, u64)>,
}

impl Exits {
    /// The one later tier, if there is just one.
    pub fn only(self) -> Option<u64> {
        self.later.filter(|(lowest, highest)| lowest == highest).map(|(tier, _)| tier)
    }

    /// Notes a move from this `tier` to the same or a later one.
    pub fn add(&mut self, tier: u64, target: u64) {
        if target == tier {
            self.to_itself = true;
        } else {
            let (lowest, highest) = self.later.unwrap_or((target, target));
            self.later = Some((lowest.min(target), highest.max(target)));
        }
    }
}

impl<P> Tier<P> {
    /// The bytes that a tier takes besides those of its positions and scores.
    pub const OVERHEAD: usize = 2 * size_of::<Self>() + 32;

    pub fn new(number: u64, positions: Vec<P>, scores: Scores) -> Self {
        Self { number, positions, scores, exits: Exits::default() }
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }
}

/// Scores, in one byte each unless one of them is more than 63 moves from the end.
pub(in crate::game) enum Scores {
    Near(Vec<u8>),
    Far(Vec<Score>),
}

/// [`Score::of_move`] for each byte.
static OF_MOVE: [Score; 256] = {
    let (mut table, mut code) = ([Score::WORST; 256], 0);
    while code < table.len() {
        table[code] = Score::from_code(code as u32).of_move();
        code += 1;
    }
    table
};

impl Scores {
    pub fn with_capacity(capacity: usize) -> Self {
        Self::Near(Vec::with_capacity(capacity))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Near(codes) => codes.len(),
            Self::Far(scores) => scores.len(),
        }
    }

    pub fn get(&self, index: usize) -> Score {
        match self {
            Self::Near(codes) => Score::from_code(codes[index].into()),
            Self::Far(scores) => scores[index],
        }
    }

    /// The score of a move to the position with this index.
    #[inline]
    pub fn of_move_to(&self, index: usize) -> Score {
        match self {
            Self::Near(codes) => OF_MOVE[usize::from(codes[index])],
            Self::Far(scores) => scores[index].of_move(),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Near(codes) => codes.capacity(),
            Self::Far(scores) => scores.capacity() * size_of::<Score>(),
        }
    }

    pub fn extend(&mut self, more: &[Score]) {
        match self {
            Self::Near(codes) if more.iter().fold(0, |bits, score| bits | score.code()) < 256 => {
                codes.extend(more.iter().map(|score| score.code() as u8));
            }
            Self::Near(codes) => {
                let mut scores = Vec::with_capacity(codes.capacity());
                scores.extend(codes.iter().map(|&code| Score::from_code(code.into())));
                scores.extend(more);
                *self = Self::Far(scores);
            }
            Self::Far(scores) => scores.extend(more),
        }
    }

    pub fn append(&mut self, other: &Self) {
        match (self, other) {
            (Self::Near(codes), Self::Near(more)) => codes.extend(more),
            (own, _) => own.extend(&(0..other.len()).map(|at| other.get(at)).collect::<Vec<_>>()),
        }
    }

    /// The scores of some `keys`, given the `positions` that these scores are of. Both are in ascending order.
    pub fn of<P: Ord>(&self, keys: &[P], positions: &[P]) -> Option<Self> {
        Some(match self {
            Self::Near(codes) => Self::Near(pick(codes, keys, positions)?),
            Self::Far(scores) => Self::Far(pick(scores, keys, positions)?),
        })
    }

    pub fn count(&self, counts: &mut Counts) {
        match self {
            // Counting in bytes is vectorised sixteen at a time.
            Self::Near(codes) => {
                for (chunk, low) in
                    codes.chunks(240).flat_map(|chunk| (0..4).map(move |low| (chunk, low)))
                {
                    let count =
                        chunk.iter().fold(0, |count, code| count + u8::from(code & 3 == low));
                    counts.add(Score::from_code(low.into()).value(), count.into());
                }
            }
            Self::Far(scores) => scores.iter().for_each(|score| counts.add(score.value(), 1)),
        }
    }
}
