//! Cryptarithms, such as `SEND + MORE = MONEY`.

pub mod count;
pub mod solve;

pub use crate::crypt::Options;
use crate::{
    Backend, Error,
    crypt::{Cryptarithm, read},
};

/// Each puzzle of the input, and whether it is the only one.
fn puzzles(
    input: &str,
    options: Options,
    backend: Backend,
) -> impl Iterator<Item = Result<(Cryptarithm, bool), Error>> + use<> {
    let puzzles = backend
        .check_built_in()
        .map_or_else(|error| vec![Err(error)], |()| read::puzzles(input, options));
    let is_alone = puzzles.len() == 1;
    puzzles.into_iter().map(move |puzzle| Ok((puzzle?, is_alone)))
}

/// The back ends to try. Too many letters need no solver, and would make a hard problem for one.
fn plan(puzzle: &Cryptarithm, backend: Backend, suits_z3: bool) -> &'static [Backend] {
    match (puzzle.is_overfull(), suits_z3 && !puzzle.is_overfull() && puzzle.is_linear()) {
        (true, _) => &[Backend::Native],
        // Products with vast numbers can be past the limit of an encoding.
        (_, true) if puzzle.prepare(&[Backend::Z3]).is_ok() => {
            backend.plan(&[Backend::Z3, Backend::Native])
        }
        _ => backend.plan(&[Backend::Native]),
    }
}
