//! Three men's morris, which with four pieces each is Achi.

use super::{
    Entry,
    board::{Board, Cell, Image, Step},
    sides::Sides,
};
use crate::game::{Game, Outcome, parameters::Parameter};

pub(super) const MORRIS: Entry = Entry {
    name: "morris",
    rules: "Nine points are joined along the rows, the columns and the two long diagonals. Place your \
        pieces one at a time, and after that slide one to an empty neighbour. Three in a line win, and \
        whoever cannot move loses.",
    notation: "the point, or from and to: b2, a1-b2",
    parameters: &[Parameter::number("pieces", "3", 3..=4)],
    build: |settings| {
        let (lines, images) = (BOARD.lines(3), BOARD.images());
        Ok(Box::new(Morris { pieces: settings.number("pieces"), lines, images }))
    },
};

const BOARD: Board = Board::new(3, 3);
const CENTRE: Cell = Cell { column: 1, row: 1 };

struct Morris {
    pieces: u32,
    lines: Vec<u32>,
    images: Vec<Image>,
}

fn are_joined(a: Cell, b: Cell) -> bool {
    a == CENTRE || b == CENTRE || a.column.abs_diff(b.column) + a.row.abs_diff(b.row) == 1
}

impl Game for Morris {
    type Position = u64;
    type Move = Step;

    fn initial_position(&self) -> u64 {
        Sides::start(0, 0)
    }

    fn generate_moves(&self, &position: &u64) -> impl IntoIterator<Item = Step> {
        let sides = Sides::of(position);
        let is_placing = sides.own.count_ones() < self.pieces;
        let sources = BOARD.cells_of(sides.own).filter(move |_| !is_placing).map(Some);
        sources.chain(is_placing.then_some(None)).flat_map(move |from| {
            let empty = BOARD.cells_of(0o777 & !sides.occupied());
            let targets = empty.filter(move |&to| from.is_none_or(|from| are_joined(from, to)));
            targets.map(move |to| Step { from, to: Some(to) })
        })
    }

    fn do_move(&self, &position: &u64, &step: &Step) -> u64 {
        Sides::of(position).after_step(BOARD, step)
    }

    fn primitive(&self, &position: &u64) -> Option<Outcome> {
        self.lines
            .iter()
            .any(|line| line & !Sides::of(position).other == 0)
            .then_some(Outcome::Lose)
    }

    fn tier(&self, &position: &u64) -> u64 {
        Sides::of(position).occupied().count_ones().into()
    }

    fn canonical(&self, &position: &u64) -> Option<u64> {
        Sides::of(position).least(&self.images)
    }

    fn draw(&self, &position: &u64) -> String {
        let sides = Sides::of(position);
        let [a1, b1, c1, a2, b2, c2, a3, b3, c3] =
            std::array::from_fn(|point| sides.piece(1 << point));
        sides.captioned(&format!(
            "3  {a3}---{b3}---{c3}\n   | \\ | / |\n2  {a2}---{b2}---{c2}\n   | / | \\ |\n\
             1  {a1}---{b1}---{c1}\n   a   b   c"
        ))
    }
}
