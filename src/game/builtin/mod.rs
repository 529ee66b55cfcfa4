//! The games that come with tollens. Each is one file, and one line of [`ALL`].

mod board;
mod chomp;
pub(super) mod connect4;
mod dodgem;
mod hexapawn;
mod l_game;
mod mnk;
mod morris;
mod mu_torere;
mod nim;
mod sides;
mod subtraction;

use super::{
    parameters::{Parameter, Settings},
    table::AnyGame,
};
use crate::input::{
    Diagnostic, is_same_name,
    prose::{listed, quoted},
};

pub(crate) const ALL: &[Entry] = &[
    subtraction::FOUR_TO_ONE,
    subtraction::SUBTRACTION,
    nim::NIM,
    nim::WYTHOFF,
    chomp::CHOMP,
    mnk::TICTACTOE,
    mnk::MNK,
    connect4::CONNECT4,
    hexapawn::HEXAPAWN,
    dodgem::DODGEM,
    morris::MORRIS,
    mu_torere::MU_TORERE,
    l_game::L_GAME,
];

type Built = Result<Box<dyn AnyGame>, Diagnostic>;

pub(crate) struct Entry {
    pub name: &'static str,
    pub rules: &'static str,
    /// How a move is written.
    pub notation: &'static str,
    pub parameters: &'static [Parameter],
    pub build: fn(&Settings) -> Built,
}

/// The game of this name, in any case and with any hyphens.
pub(crate) fn find(name: &str) -> Result<&'static Entry, Diagnostic> {
    let wanted = if is_same_name(name, "connect four") { "connect4" } else { name };
    ALL.iter().find(|entry| is_same_name(entry.name, wanted)).ok_or_else(|| {
        let all = listed(ALL.iter().map(|entry| entry.name));
        Diagnostic::new(format!("there is no game {}", quoted(name)))
            .hint(format!("the games are {all}; a script's name ends in .rhai"))
    })
}

/// Refuses a board that its positions have too few bits for.
fn check_size(what: &str, size: u32, most: u32) -> Result<(), Diagnostic> {
    let error = || Diagnostic::new(format!("{what} is {size}, and the limit is {most}"));
    if size <= most { Ok(()) } else { Err(error().hint("choose a smaller game")) }
}
