//! Euclid's game, written against the library: `cargo run --example euclid`.
//!
//! Take any multiple of the smaller number from the larger. Whoever reaches 0 wins.

use tollens::{
    Budget,
    game::{self, Failure, Game, Options, Outcome},
};

struct Euclid(u32, u32);

impl Game for Euclid {
    /// The smaller number, and the larger.
    type Position = (u32, u32);
    /// How much to take.
    type Move = u32;

    fn initial_position(&self) -> (u32, u32) {
        (self.0.min(self.1), self.0.max(self.1))
    }

    fn generate_moves(&self, &(small, large): &(u32, u32)) -> impl IntoIterator<Item = u32> {
        (small..=large).step_by(small as usize)
    }

    fn do_move(&self, &(small, large): &(u32, u32), taken: &u32) -> (u32, u32) {
        (small.min(large - taken), small.max(large - taken))
    }

    fn primitive(&self, &(small, _): &(u32, u32)) -> Option<Outcome> {
        (small == 0).then_some(Outcome::Lose)
    }
}

fn main() -> Result<(), Failure> {
    let solution = game::solve(Euclid(34, 125), &Options::default(), &Budget::unlimited())?;
    println!("{} positions", solution.counts().total());
    for (taken, score) in solution.moves(solution.start()).unwrap_or_default() {
        println!("take {taken}: {score}");
    }
    Ok(())
}
