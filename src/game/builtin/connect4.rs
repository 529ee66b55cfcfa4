//! Connect 4 on a bitboard.
//!
//! Each column is a field of `height + 1` bits: from the bottom, a 1 for each disc of the first player
//! and a 0 for each of the second, and then a 1 that marks the top. Dropping a disc only adds to its
//! field, and so keeps positions in order. The bit above the last field says whose turn it is.

use std::marker::PhantomData;

use super::{Entry, board::bits, check_size, sides::captioned};
use crate::game::{Game, Outcome, Position, parameters::Parameter};

pub(super) const CONNECT4: Entry = Entry {
    name: "connect4",
    rules: "Drop a disc into a column that is not full. Four of your discs in a straight or diagonal line \
        win. A full board with no line is a tie.",
    notation: "the column: 3",
    parameters: &[
        Parameter::number("width", "5", 1..=20),
        Parameter::number("height", "4", 1..=15),
    ],
    build: |settings| {
        let (width, height) = (settings.number("width"), settings.number("height"));
        check_size("width times (height + 1)", width * (height + 1), 63)?;
        if width * (height + 1) < 32 {
            Ok(Box::new(Connect4::<u32>::new(width, height)))
        } else {
            Ok(Box::new(Connect4::<u64>::new(width, height)))
        }
    },
};

/// A word that can hold a position.
#[expect(unnameable_types, reason = "only the benchmark uses this game from outside")]
pub trait Word: Position + Copy + Into<u64> {
    /// The low bits.
    fn of(bits: u64) -> Self;
}

impl Word for u32 {
    #[inline]
    fn of(bits: u64) -> Self {
        bits as Self
    }
}

impl Word for u64 {
    #[inline]
    fn of(bits: u64) -> Self {
        bits
    }
}

/// The built-in Connect 4, for benchmarks.
pub struct Connect4<W> {
    width: u32,
    height: u32,
    /// The lowest bit of each column, and the highest.
    bottom: u64,
    top: u64,
    /// The bits that stay in their column when moved down by 1, 2, 4 and 8.
    within: [u64; 4],
    turn: u64,
    /// Each column's bits, by its number.
    columns: [u64; 32],
    /// The number of each bit's column.
    column_of: [u8; 64],
    word: PhantomData<W>,
}

impl<W: Word> Connect4<W> {
    /// The game on a board that fits the word.
    #[must_use]
    pub fn new(width: u32, height: u32) -> Self {
        let (stride, mut columns) = (height + 1, [0; 32]);
        for column in 0..width {
            columns[column as usize + 1] = ((1 << stride) - 1) << (column * stride);
        }
        let bottom: u64 = (0..width).map(|column| 1 << (column * stride)).sum();
        let within = [1, 2, 4, 8].map(|step| bottom * ((1 << stride.saturating_sub(step)) - 1));
        let (top, turn) = (bottom << height, 1 << (width * stride));
        let column_of = std::array::from_fn(|bit| (bit as u32 / stride + 1) as u8);
        Self { width, height, bottom, top, within, turn, columns, column_of, word: PhantomData }
    }

    /// The cells that hold a disc: those below each column's mark.
    #[inline]
    fn filled(&self, key: u64) -> u64 {
        let mut filled = key >> 1 & self.within[0];
        for (power, within) in self.within.iter().enumerate() {
            filled |= filled >> (1 << power) & within;
        }
        filled
    }
}

impl<W: Word> Game for Connect4<W> {
    type Position = W;
    type Move = u8;

    fn initial_position(&self) -> W {
        W::of(self.bottom)
    }

    #[inline]
    fn generate_moves(&self, &position: &W) -> impl IntoIterator<Item = u8> {
        bits(self.top & !position.into()).map(|index| self.column_of[usize::from(index)])
    }

    #[inline]
    fn do_move(&self, &position: &W, &column: &u8) -> W {
        let key: u64 = position.into();
        let mark = (self.filled(key) + self.bottom) & self.columns[usize::from(column % 32)];
        W::of((key ^ self.turn) + if key < self.turn { 2 * mark } else { mark })
    }

    #[inline]
    fn primitive(&self, &position: &W) -> Option<Outcome> {
        let key: u64 = position.into();
        let last_mover = self.filled(key) & if key < self.turn { !key } else { key };
        let fours = [1, self.height, self.height + 1, self.height + 2].map(|step| {
            let pairs = last_mover & last_mover >> step;
            pairs & pairs >> (2 * step)
        });
        if fours[0] | fours[1] | fours[2] | fours[3] != 0 {
            return Some(Outcome::Lose);
        }
        (key & self.top == self.top).then_some(Outcome::Tie)
    }

    #[inline]
    fn tier(&self, &position: &W) -> u64 {
        self.filled(position.into()).count_ones().into()
    }

    fn canonical(&self, &position: &W) -> Option<W> {
        let (key, stride): (u64, _) = (position.into(), self.height + 1);
        let fields = (0..self.width).map(|column| key >> (column * stride) & self.columns[1]);
        let mirrored = fields.fold(0, |mirrored, field| mirrored << stride | field);
        Some(W::of(key.min(mirrored | key & self.turn)))
    }

    fn draw(&self, &position: &W) -> String {
        let key: u64 = position.into();
        let line = |cell: &dyn Fn(u32) -> String| {
            let width = if self.width < 10 { 2 } else { 3 };
            (0..self.width).map(|column| format!("{:>width$}", cell(column))).collect::<String>()
        };
        let row = |row: u32| {
            line(&|column| {
                let bit = 1 << (column * (self.height + 1) + row);
                let disc = if key & bit == 0 { "O" } else { "X" };
                if self.filled(key) & bit == 0 { "." } else { disc }.into()
            })
        };
        let rows =
            (0..self.height).rev().map(row).chain([line(&|column| (column + 1).to_string())]);
        captioned(&rows.collect::<Vec<_>>().join("\n"), key < self.turn)
    }
}
