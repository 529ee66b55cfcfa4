//! Mū tōrere, a game of the Māori. Points 0 to 7 are the ring, and 8 is the centre.

use super::{
    Entry,
    board::{Image, bits},
    sides::Sides,
};
use crate::game::{Game, Outcome};

pub(super) const MU_TORERE: Entry = Entry {
    name: "mu-torere",
    rules: "Eight points make a ring around a centre, and each player starts on four in a row. Slide a \
        piece to the empty point: along the ring, out of the centre, or into the centre if the piece is \
        beside an opposing one. Whoever cannot move loses.",
    notation: "the point to move from, with 9 for the centre: 4",
    parameters: &[],
    build: |_| {
        let image = |kind: u8| {
            let ring = (0..8).map(|point| if kind < 8 { kind + point } else { kind - point } % 8);
            Image(ring.chain([CENTRE]).collect())
        };
        Ok(Box::new(MuTorere { images: (0..16).map(image).collect() }))
    },
};

const CENTRE: u8 = 8;

struct MuTorere {
    images: Vec<Image>,
}

fn empty(sides: Sides) -> u32 {
    0o777 & !sides.occupied()
}

/// The points of the ring that are beside any of these.
fn beside(points: u32) -> u32 {
    u32::from((points as u8).rotate_left(1) | (points as u8).rotate_right(1))
}

impl Game for MuTorere {
    type Position = u64;
    /// The point to move from, counted from 1.
    type Move = u8;

    fn initial_position(&self) -> u64 {
        Sides::start(0x0f, 0xf0)
    }

    fn generate_moves(&self, &position: &u64) -> impl IntoIterator<Item = u8> {
        let sides = Sides::of(position);
        let sources = if empty(sides) == 1 << CENTRE {
            beside(sides.other)
        } else {
            beside(empty(sides)) | 1 << CENTRE
        };
        bits(sides.own & sources).map(|point| point + 1)
    }

    fn do_move(&self, &position: &u64, from: &u8) -> u64 {
        let sides = Sides::of(position);
        sides.after(1 << (from - 1), empty(sides))
    }

    /// The game ends only when a player has no move.
    fn primitive(&self, _: &u64) -> Option<Outcome> {
        None
    }

    fn canonical(&self, &position: &u64) -> Option<u64> {
        Sides::of(position).least(&self.images)
    }

    fn draw(&self, &position: &u64) -> String {
        let sides = Sides::of(position);
        let point = |number: u32| format!("{number}{}", sides.piece(1 << (number - 1)));
        let rows = [[8, 1, 2], [7, 9, 3], [6, 5, 4]].map(|row| row.map(point).join(" - "));
        let [top, middle, bottom] = rows;
        sides.captioned(&format!("{top}\n | \\  | /  |\n{middle}\n | /  | \\  |\n{bottom}"))
    }
}
