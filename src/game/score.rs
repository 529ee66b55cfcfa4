//! What a position is worth.

use std::fmt;

use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::Outcome;

/// What the player to move can force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = game::Value))]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// Nothing: the other player wins.
    Lose,
    /// Play that never ends.
    Draw,
    /// An end with no winner.
    Tie,
    /// A win.
    Win,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["lose", "draw", "tie", "win"][*self as usize])
    }
}

/// A value and its remoteness. Scores are ordered as a player prefers them: a win to a tie, a tie to a
/// draw and a draw to a loss; a sooner win or tie, and a later loss.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(u32);

impl Score {
    pub(super) const FURTHEST: u32 = (1 << 30) - 1;
    pub(super) const WORST: Self = Self::new(Value::Lose, 0);
    pub(super) const DRAW: Self = Self::new(Value::Draw, 0);

    #[inline]
    pub(super) const fn new(value: Value, remoteness: u32) -> Self {
        let preference = match value {
            Value::Lose => remoteness,
            Value::Draw => 0,
            Value::Tie | Value::Win => Self::FURTHEST - remoteness,
        };
        Self((value as u32) << 30 | preference)
    }

    /// What the player to move can force.
    #[must_use]
    #[inline]
    pub const fn value(self) -> Value {
        [Value::Lose, Value::Draw, Value::Tie, Value::Win][self.0 as usize >> 30]
    }

    /// The moves until the end, counting both players'. A draw has no end.
    #[must_use]
    pub fn remoteness(self) -> Option<u32> {
        (self != Self::DRAW).then_some(self.moves())
    }

    #[inline]
    pub(super) const fn moves(self) -> u32 {
        (if self.0 >> 31 == 1 { !self.0 } else { self.0 }) & Self::FURTHEST
    }

    /// The score of a move to a position with this score, for the player who makes it.
    #[inline]
    pub(super) const fn of_move(self) -> Self {
        let value = [Value::Win, Value::Draw, Value::Tie, Value::Lose][self.value() as usize];
        Self::new(value, self.moves() + 1)
    }

    /// A number that is small if the remoteness is.
    #[inline]
    pub(super) const fn code(self) -> u32 {
        self.moves() << 2 | self.0 >> 30
    }

    /// A code from a file may be that of no score.
    pub(super) fn from_stored(code: impl TryInto<u32>) -> Option<Self> {
        Some(Self::from_code(code.try_into().ok()?)).filter(|score| score.moves() < Self::FURTHEST)
    }

    #[inline]
    pub(super) const fn from_code(code: u32) -> Self {
        Self::new(Self(code << 30).value(), code >> 2)
    }
}

impl From<Outcome> for Score {
    #[inline]
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => Self::new(Value::Win, 0),
            Outcome::Lose => Self::new(Value::Lose, 0),
            Outcome::Tie => Self::new(Value::Tie, 0),
        }
    }
}

/// `win in 3`, or `draw`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)?;
        if let Some(moves) = self.remoteness() {
            write!(f, " in {moves}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut score = serializer.serialize_struct("Score", 2)?;
        score.serialize_field("value", &self.value())?;
        score.serialize_field("remoteness", &self.remoteness())?;
        score.end()
    }
}

/// The moves that score best, in their order. Perfect play takes the first.
pub(crate) fn best<T>(moves: &[T], score: impl Fn(&T) -> Score) -> impl Iterator<Item = &T> {
    let highest = moves.iter().map(&score).max();
    moves.iter().filter(move |step| Some(score(step)) == highest)
}

/// How many positions have each value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = game::Counts))]
pub struct Counts {
    /// Wins for the player to move.
    pub win: u64,
    /// Losses.
    pub lose: u64,
    /// Ties.
    pub tie: u64,
    /// Draws by endless play.
    pub draw: u64,
}

impl Counts {
    /// All the positions.
    #[must_use]
    pub fn total(&self) -> u64 {
        self.win + self.lose + self.tie + self.draw
    }

    /// In the order in which a journal and a message have them.
    pub(super) fn to_array(self) -> [u64; 4] {
        [self.win, self.lose, self.tie, self.draw]
    }

    /// The sum of such arrays. They were read from somewhere, so it saturates.
    pub(super) fn sum(parts: impl IntoIterator<Item = [u64; 4]>) -> Self {
        let add = |sum: [u64; 4], part: [u64; 4]| {
            std::array::from_fn(|at| sum[at].saturating_add(part[at]))
        };
        let [win, lose, tie, draw] = parts.into_iter().fold([0; 4], add);
        Self { win, lose, tie, draw }
    }

    pub(super) fn add(&mut self, value: Value, count: usize) {
        *match value {
            Value::Win => &mut self.win,
            Value::Lose => &mut self.lose,
            Value::Tie => &mut self.tie,
            Value::Draw => &mut self.draw,
        } += count as u64;
    }
}
