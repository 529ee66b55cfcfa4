//! Hexapawn, on a board of any size.

use super::{
    Entry,
    board::{Board, Image, Step},
    check_size,
    sides::{MOST_POINTS, Sides},
};
use crate::game::{Game, Outcome, parameters::Parameter};

pub(super) const HEXAPAWN: Entry = Entry {
    name: "hexapawn",
    rules: "X's pawns start on the bottom row and O's on the top. A pawn steps forward to an empty cell, or \
        captures diagonally forward. Whoever reaches the far row wins, and whoever cannot move loses.",
    notation: "from and to: a1-a2",
    parameters: &[
        Parameter::number("width", "3", 1..=15),
        Parameter::number("height", "3", 2..=15),
    ],
    build: |settings| {
        let (width, height) = (settings.number("width"), settings.number("height"));
        check_size("width times height", width * height, MOST_POINTS)?;
        let board = Board::new(width, height);
        let homes = [0, board.height - 1].map(|row| board.set(|cell| cell.row == row));
        Ok(Box::new(Hexapawn { board, homes, images: board.images() }))
    },
};

struct Hexapawn {
    board: Board,
    homes: [u32; 2],
    images: Vec<Image>,
}

impl Game for Hexapawn {
    type Position = u64;
    type Move = Step;

    fn initial_position(&self) -> u64 {
        Sides::start(self.homes[0], self.homes[1])
    }

    fn generate_moves(&self, &position: &u64) -> impl IntoIterator<Item = Step> {
        let (board, sides) = (self.board, Sides::of(position));
        let forward = if sides.is_first { 1 } else { -1 };
        board.cells_of(sides.own).flat_map(move |from| {
            [-1, 0, 1].into_iter().filter_map(move |right| {
                let to = board.beside(from, (right, forward))?;
                let targets = if right == 0 { !sides.occupied() } else { sides.other };
                (targets & board.bit(to) != 0).then_some(Step { from: Some(from), to: Some(to) })
            })
        })
    }

    fn do_move(&self, &position: &u64, &step: &Step) -> u64 {
        Sides::of(position).after_step(self.board, step)
    }

    fn primitive(&self, &position: &u64) -> Option<Outcome> {
        let sides = Sides::of(position);
        (sides.other & self.homes[usize::from(!sides.is_first)] != 0).then_some(Outcome::Lose)
    }

    /// How far the pawns have come. One that is captured counts as having gone off the far edge.
    fn tier(&self, &position: &u64) -> u64 {
        let ([first, second], Board { width, height, .. }) =
            (Sides::of(position).in_order(), self.board);
        let to_go = self.board.cells_of(first).map(|cell| height - cell.row);
        let to_go = to_go.chain(self.board.cells_of(second).map(|cell| cell.row + 1));
        (2 * width * height - to_go.sum::<u8>()).into()
    }

    fn canonical(&self, &position: &u64) -> Option<u64> {
        Sides::of(position).least(&self.images[..2])
    }

    fn draw(&self, &position: &u64) -> String {
        Sides::of(position).draw(self.board)
    }

    fn respell(&self, typed: &str) -> String {
        typed.replace('x', "-")
    }
}
