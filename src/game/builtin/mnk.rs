//! Tic-tac-toe, and the same on any board with any length of line.

use super::{
    Built, Entry,
    board::{Board, Cell, Image},
    check_size,
    sides::{MOST_POINTS, Sides},
};
use crate::game::{Game, Outcome, parameters::Parameter};

pub(super) const TICTACTOE: Entry = Entry {
    name: "tictactoe",
    rules: "Mark an empty cell. Three of your marks in a straight or diagonal line win, or in misere play \
        lose. A full board with no line is a tie.",
    notation: "the cell: b2",
    parameters: &[Parameter::MISERE],
    build: |settings| Mnk::build(3, 3, 3, settings.flag("misere")),
};

pub(super) const MNK: Entry = Entry {
    name: "mnk",
    rules: "Tic-tac-toe on a board of any size, with lines of k.",
    notation: "the cell: b2",
    parameters: &[
        Parameter::number("width", "4", 1..=26),
        Parameter::number("height", "3", 1..=26),
        Parameter::number("k", "3", 1..=26),
        Parameter::MISERE,
    ],
    build: |settings| {
        let [width, height, k] = ["width", "height", "k"].map(|name| settings.number(name));
        Mnk::build(width, height, k, settings.flag("misere"))
    },
};

struct Mnk {
    board: Board,
    all: u32,
    lines: Vec<u32>,
    images: Vec<Image>,
    is_misere: bool,
}

impl Mnk {
    fn build(width: u32, height: u32, k: u32, is_misere: bool) -> Built {
        check_size("width times height", width * height, MOST_POINTS)?;
        let board = Board::new(width, height);
        let (all, lines, images) = (board.set(|_| true), board.lines(k), board.images());
        Ok(Box::new(Self { board, all, lines, images, is_misere }))
    }
}

impl Game for Mnk {
    type Position = u64;
    type Move = Cell;

    fn initial_position(&self) -> u64 {
        Sides::start(0, 0)
    }

    fn generate_moves(&self, &position: &u64) -> impl IntoIterator<Item = Cell> {
        self.board.cells_of(self.all & !Sides::of(position).occupied())
    }

    fn do_move(&self, &position: &u64, &cell: &Cell) -> u64 {
        Sides::of(position).after(0, self.board.bit(cell))
    }

    fn primitive(&self, &position: &u64) -> Option<Outcome> {
        let sides = Sides::of(position);
        if self.lines.iter().any(|line| line & !sides.other == 0) {
            return Some(if self.is_misere { Outcome::Win } else { Outcome::Lose });
        }
        (sides.occupied() == self.all).then_some(Outcome::Tie)
    }

    fn tier(&self, &position: &u64) -> u64 {
        Sides::of(position).occupied().count_ones().into()
    }

    fn canonical(&self, &position: &u64) -> Option<u64> {
        Sides::of(position).least(&self.images)
    }

    fn draw(&self, &position: &u64) -> String {
        Sides::of(position).draw(self.board)
    }
}
