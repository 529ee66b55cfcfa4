//! Chomp. A position is the set of squares that are left.

use super::{
    Entry,
    board::{Board, Cell},
    check_size,
};
use crate::game::{Game, Outcome, parameters::Parameter};

pub(super) const CHOMP: Entry = Entry {
    name: "chomp",
    rules: "The bottom left square of a chocolate bar is poisoned. Eat another, and with it all that are \
        neither below it nor to its left. Whoever is left with the poison loses.",
    notation: "the square: c2",
    parameters: &[Parameter::number("rows", "4", 1..=64), Parameter::number("cols", "7", 1..=26)],
    build: |settings| {
        let (rows, columns) = (settings.number("rows"), settings.number("cols"));
        check_size("rows times cols", rows * columns, 128)?;
        let board = Board::new(columns, rows);
        let bite = |corner: Cell| {
            let eaten =
                board.cells().filter(|cell| cell.row >= corner.row && cell.column >= corner.column);
            eaten.map(|cell| 1 << board.index(cell)).sum()
        };
        Ok(Box::new(Chomp { board, bites: board.cells().map(bite).collect() }))
    },
};

struct Chomp {
    board: Board,
    /// What goes with each square.
    bites: Vec<u128>,
}

impl Chomp {
    fn has(&self, left: u128, cell: Cell) -> bool {
        left >> self.board.index(cell) & 1 == 1
    }
}

impl Game for Chomp {
    type Position = u128;
    type Move = Cell;

    fn initial_position(&self) -> u128 {
        self.bites[0]
    }

    fn generate_moves(&self, &left: &u128) -> impl IntoIterator<Item = Cell> {
        self.board.cells().skip(1).filter(move |&cell| self.has(left, cell))
    }

    fn do_move(&self, left: &u128, &cell: &Cell) -> u128 {
        left & !self.bites[usize::from(self.board.index(cell))]
    }

    fn primitive(&self, &left: &u128) -> Option<Outcome> {
        (left == 1).then_some(Outcome::Lose)
    }

    fn tier(&self, left: &u128) -> u64 {
        left.count_zeros().into()
    }

    /// Rows and columns can change places, if the bar is square.
    fn canonical(&self, &left: &u128) -> Option<u128> {
        let turned =
            |Cell { column, row }| 1 << self.board.index(Cell { column: row, row: column });
        let squares = self.board.cells().filter(|&cell| self.has(left, cell));
        (self.board.width == self.board.height).then(|| left.min(squares.map(turned).sum()))
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn draw(&self, &left: &u128) -> String {
        self.board.draw(|cell| match self.board.index(cell) {
            0 => 'x',
            _ if self.has(left, cell) => '#',
            _ => '.',
        })
    }
}
