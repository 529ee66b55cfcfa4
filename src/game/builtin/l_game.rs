//! The L game, by Edward de Bono. The neutral pieces take the top 16 bits of a position.

use std::fmt;

use super::{
    Entry,
    board::{Board, Image, bits},
    sides::Sides,
};
use crate::game::{Game, Outcome};

pub(super) const L_GAME: Entry = Entry {
    name: "l-game",
    rules: "Each player has an L of four cells, and two neutral pieces belong to neither. Pick your L up \
        and put it down in a new place, turned or flipped as you like. Then you may move a neutral piece \
        to any empty cell. Whoever cannot move their L loses.",
    notation: "the L's four cells, and then any neutral piece's move: c2d2c3c4, c2d2c3c4+a4-b4",
    parameters: &[],
    build: |_| {
        let images = BOARD.images();
        // An L with its foot to the right, in each place where it fits.
        let upright = [0, 1, 2, 4, 5, 6].map(|shift| 0x0113 << shift);
        let mut shapes: Vec<u32> =
            images.iter().flat_map(|image| upright.map(|l| image.of(l))).collect();
        shapes.sort_unstable();
        Ok(Box::new(LGame { shapes, images }))
    },
};

const BOARD: Board = Board::new(4, 4);

struct LGame {
    shapes: Vec<u32>,
    images: Vec<Image>,
}

#[derive(Hash)]
struct Turn {
    shape: u32,
    /// The neutral piece's old cell and its new one.
    neutral: Option<[u8; 2]>,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        BOARD.cells_of(self.shape).try_for_each(|cell| cell.fmt(f))?;
        if let Some([from, to]) = self.neutral {
            write!(f, "+{}-{}", BOARD.cell(from), BOARD.cell(to))?;
        }
        Ok(())
    }
}

/// The two Ls, and the neutral pieces.
fn unpack(position: u64) -> (Sides, u32) {
    (Sides::of(position & ((1 << 48) - 1)), (position >> 48) as u32)
}

fn pack(sides: u64, neutrals: u32) -> u64 {
    u64::from(neutrals) << 48 | sides
}

impl Game for LGame {
    type Position = u64;
    type Move = Turn;

    fn initial_position(&self) -> u64 {
        pack(Sides::start(0x6440, 0x0226), 0x1008)
    }

    fn generate_moves(&self, &position: &u64) -> impl IntoIterator<Item = Turn> {
        let (sides, neutrals) = unpack(position);
        let taken = sides.other | neutrals;
        let shapes =
            self.shapes.iter().filter(move |&&shape| shape != sides.own && shape & taken == 0);
        shapes.flat_map(move |&shape| {
            let shifts = bits(neutrals)
                .flat_map(move |from| bits(0xffff & !taken & !shape).map(move |to| [from, to]));
            [None].into_iter().chain(shifts.map(Some)).map(move |neutral| Turn { shape, neutral })
        })
    }

    fn do_move(&self, &position: &u64, turn: &Turn) -> u64 {
        let (sides, neutrals) = unpack(position);
        let change = turn.neutral.map_or(0, |[from, to]| 1 << from | 1 << to);
        pack(sides.after(sides.own, turn.shape), neutrals ^ change)
    }

    /// The game ends only when a player has no move.
    fn primitive(&self, _: &u64) -> Option<Outcome> {
        None
    }

    /// The players are alike, so it can always be X's turn.
    fn canonical(&self, &position: &u64) -> Option<u64> {
        let (sides, neutrals) = unpack(position);
        let image = |image: &Image| {
            pack(Sides::start(image.of(sides.own), image.of(sides.other)), image.of(neutrals))
        };
        self.images.iter().map(image).min()
    }

    fn draw(&self, &position: &u64) -> String {
        let (sides, neutrals) = unpack(position);
        let piece = |bit: u32| if neutrals & bit == 0 { sides.piece(bit) } else { '*' };
        sides.captioned(&BOARD.draw(|cell| piece(BOARD.bit(cell))))
    }

    /// The L's cells can come in any order.
    fn respell(&self, typed: &str) -> String {
        let symbols: Vec<char> =
            typed.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
        let mut cells: Vec<&[char]> = symbols.chunks(2).collect();
        if let Some(shape) = cells.get_mut(..4) {
            shape.sort_by_key(|cell| (cell.last(), cell.first()));
        }
        cells.concat().into_iter().collect()
    }
}
