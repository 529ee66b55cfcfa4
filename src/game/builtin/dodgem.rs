//! Dodgem, by Colin Vout.

use super::{
    Entry,
    board::{Board, Image, Step},
    sides::Sides,
};
use crate::game::{Game, Outcome, parameters::Parameter};

pub(super) const DODGEM: Entry = Entry {
    name: "dodgem",
    rules: "On a board of n by n, X's cars drive right from the left edge, and O's up from the bottom. Move \
        a car forward or sideways to an empty cell, or off the far edge. Whoever has no cars left wins, \
        and so does a player whose cars are all blocked.",
    notation: "from and to: a2-b2, c3-off",
    parameters: &[Parameter::number("n", "3", 2..=5)],
    build: |settings| {
        let board = Board::new(settings.number("n"), settings.number("n"));
        Ok(Box::new(Dodgem { board, diagonal: board.images().swap_remove(4) }))
    },
};

struct Dodgem {
    board: Board,
    diagonal: Image,
}

impl Game for Dodgem {
    type Position = u64;
    type Move = Step;

    fn initial_position(&self) -> u64 {
        let first = self.board.set(|cell| cell.column == 0 && cell.row > 0);
        Sides::start(first, self.diagonal.of(first))
    }

    fn generate_moves(&self, &position: &u64) -> impl IntoIterator<Item = Step> {
        let (board, sides) = (self.board, Sides::of(position));
        let directions =
            if sides.is_first { [(1, 0), (0, 1), (0, -1)] } else { [(0, 1), (1, 0), (-1, 0)] };
        board.cells_of(sides.own).flat_map(move |from| {
            directions.into_iter().filter_map(move |direction| {
                let to = board.beside(from, direction);
                let is_free = to
                    .map_or(direction == directions[0], |to| sides.occupied() & board.bit(to) == 0);
                is_free.then_some(Step { from: Some(from), to })
            })
        })
    }

    fn do_move(&self, &position: &u64, &step: &Step) -> u64 {
        Sides::of(position).after_step(self.board, step)
    }

    fn primitive(&self, position: &u64) -> Option<Outcome> {
        if Sides::of(*position).other == 0 {
            return Some(Outcome::Lose);
        }
        self.generate_moves(position).into_iter().next().is_none().then_some(Outcome::Win)
    }

    /// How far the cars have come. Moves sideways stay in their tier.
    fn tier(&self, &position: &u64) -> u64 {
        let ([first, second], n) = (Sides::of(position).in_order(), self.board.width);
        let to_go = self.board.cells_of(first).map(|cell| n - cell.column);
        let to_go = to_go.chain(self.board.cells_of(second).map(|cell| n - cell.row));
        (2 * n * (n - 1) - to_go.sum::<u8>()).into()
    }

    /// Across the diagonal the players change places, so it can always be X's turn.
    fn canonical(&self, &position: &u64) -> Option<u64> {
        let Sides { own, other, is_first } = Sides::of(position);
        Some(if is_first {
            position
        } else {
            Sides::start(self.diagonal.of(own), self.diagonal.of(other))
        })
    }

    fn draw(&self, &position: &u64) -> String {
        Sides::of(position).draw(self.board)
    }
}
