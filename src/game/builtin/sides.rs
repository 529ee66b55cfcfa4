//! Two players' pieces on up to 31 points, and whose turn it is, in one word.

use super::board::{Board, Cell, Image, Step};

pub(super) const MOST_POINTS: u32 = 31;

/// The first player is `X`, and the second `O`.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    /// The pieces of the player to move.
    pub own: u32,
    pub other: u32,
    pub is_first: bool,
}

impl Sides {
    pub fn start(first: u32, second: u32) -> u64 {
        Self { own: first, other: second, is_first: true }.pack()
    }

    pub fn of(position: u64) -> Self {
        let (own, other) = (position as u32 & !(1 << 31), (position >> 32) as u32);
        Self { own, other, is_first: position >> 31 & 1 == 0 }
    }

    pub fn pack(self) -> u64 {
        u64::from(self.other) << 32 | u64::from(!self.is_first) << 31 | u64::from(self.own)
    }

    pub fn occupied(self) -> u32 {
        self.own | self.other
    }

    /// The first player's pieces and the second's.
    pub fn in_order(self) -> [u32; 2] {
        if self.is_first { [self.own, self.other] } else { [self.other, self.own] }
    }

    /// The position once the player to move has lifted and put down pieces, and taken what stood there.
    pub fn after(self, lifted: u32, put: u32) -> u64 {
        Self { own: self.other & !put, other: self.own & !lifted | put, is_first: !self.is_first }
            .pack()
    }

    pub fn after_step(self, board: Board, step: Step) -> u64 {
        let bit = |cell: Option<Cell>| cell.map_or(0, |cell| board.bit(cell));
        self.after(bit(step.from), bit(step.to))
    }

    /// The least of the position's images.
    pub fn least(self, images: &[Image]) -> Option<u64> {
        let image =
            |image: &Image| Self { own: image.of(self.own), other: image.of(self.other), ..self };
        images.iter().map(image).map(Self::pack).min()
    }

    pub fn piece(self, bit: u32) -> char {
        let [first, second] = self.in_order();
        [(first, 'X'), (second, 'O')]
            .iter()
            .find(|(set, _)| set & bit != 0)
            .map_or('.', |side| side.1)
    }

    pub fn draw(self, board: Board) -> String {
        self.captioned(&board.draw(|cell| self.piece(board.bit(cell))))
    }

    pub fn captioned(self, picture: &str) -> String {
        captioned(picture, self.is_first)
    }
}

pub(super) fn captioned(picture: &str, is_first: bool) -> String {
    format!("{picture}\nTurn: {}", if is_first { 'X' } else { 'O' })
}
