//! New puzzles with one solution.
//!
//! A seed gives the same puzzle in every release. So all chance comes from [`Dice`], and solvers
//! are only asked whether a solution is unique, never which.

use clap::ValueEnum;
use serde::Serialize;

use super::{Grid, Shape};
use crate::{
    Backend, Budget, Error, Reason, dice::Dice, error::Halt, input::choice::deserialize_by_name,
    puzzle, reach::reachable,
};

/// Tries at fewer clues before a new solution grid is drawn.
const TRIES_PER_GRID: usize = 2000;

/// How the places of the clues repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = sudoku::Symmetry))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// Not at all.
    #[default]
    None,
    /// Under a half turn, as in newspapers.
    #[value(aliases = ["180", "rotate180"])]
    Rotational,
    /// Under a quarter turn.
    #[value(aliases = ["90", "rotate90"])]
    Quarter,
    /// From left to right.
    Mirror,
    /// From top to bottom.
    Flip,
    /// Across the diagonal from the top left.
    Diagonal,
}

deserialize_by_name!(Symmetry);

impl Symmetry {
    /// The sets of cells that are clues or blanks together.
    pub(crate) fn orbits(self, side: usize) -> Vec<Vec<usize>> {
        let image = |&cell: &usize| {
            let (row, column, last) = (cell / side, cell % side, side - 1);
            let (row, column) = match self {
                Self::None => (row, column),
                Self::Rotational => (last - row, last - column),
                Self::Quarter => (column, last - row),
                Self::Mirror => (row, last - column),
                Self::Flip => (last - row, column),
                Self::Diagonal => (column, row),
            };
            row * side + column
        };
        let orbit = |first| {
            std::iter::successors(Some(first), |cell| {
                Some(image(cell)).filter(|&next| next != first)
            })
            .collect()
        };
        (0..side * side)
            .map(orbit)
            .filter(|orbit: &Vec<usize>| orbit.iter().min() == orbit.first())
            .collect()
    }
}

/// How many clues a puzzle is to have.
#[derive(Clone, Copy)]
pub(crate) enum Clues {
    Exactly(usize),
    /// As few as one pass leaves, but no fewer than this.
    DownTo(usize),
}

/// What every puzzle of a run has in common.
#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    pub shape: Shape,
    pub symmetry: Symmetry,
    pub clues: Clues,
    pub seed: u64,
    /// What proves uniqueness. The puzzles do not depend on it.
    pub backend: Backend,
}

pub(crate) struct Generated {
    pub puzzle: Grid,
    pub solution: Vec<u8>,
}

/// The puzzle with this index among those of a seed.
pub(crate) fn generate(recipe: Recipe, index: u64, budget: &Budget) -> Result<Generated, Halt> {
    let Recipe { shape, symmetry, clues, seed, backend } = recipe;
    // Even at 25x25, most of these puzzles are so full that building clauses would be the main cost.
    let plan = backend.plan(&[Backend::Native, Backend::Sat]);
    let dice = Dice::new(seed, index);
    let (Clues::Exactly(fewest) | Clues::DownTo(fewest)) = clues;
    let mut digger = Digger { dice, orbits: symmetry.orbits(shape.side()), fewest, plan, budget };
    loop {
        let solution = random_solution(shape, &mut digger.dice);
        let mut best = digger.dig(Grid::new(shape, solution.clone()))?;
        for _ in 0..TRIES_PER_GRID {
            if matches!(clues, Clues::DownTo(_)) || best.givens().count() == fewest {
                let is_solved = best.is_solved_by(&solution);
                return is_solved
                    .then_some(Generated { puzzle: best, solution })
                    .ok_or(Halt::Fault("a generated grid breaks the rules"));
            }
            // Putting a few clues back often lets more than as many others go.
            let mut eased = best.clone();
            for _ in 0..3 {
                for &cell in &digger.orbits[digger.dice.below(digger.orbits.len())] {
                    eased.cells[cell] = solution[cell];
                }
            }
            let other = digger.dig(eased)?;
            if other.givens().count() <= best.givens().count() {
                best = other;
            }
        }
    }
}

struct Digger<'a> {
    dice: Dice,
    orbits: Vec<Vec<usize>>,
    fewest: usize,
    plan: &'a [Backend],
    budget: &'a Budget,
}

impl Digger<'_> {
    /// Takes away clues in a random order, as long as the solution stays unique.
    fn dig(&mut self, mut puzzle: Grid) -> Result<Grid, Halt> {
        self.dice.shuffle(&mut self.orbits);
        let mut clues = puzzle.givens().count();
        for orbit in &self.orbits {
            if puzzle.cells[orbit[0]] == 0 || clues < self.fewest + orbit.len() {
                continue;
            }
            let mut sparser = puzzle.clone();
            for &cell in orbit {
                sparser.cells[cell] = 0;
            }
            if is_unique(&sparser, self.plan, self.budget)? {
                (puzzle, clues) = (sparser, clues - orbit.len());
            }
        }
        Ok(puzzle)
    }
}

fn is_unique(grid: &Grid, plan: &[Backend], budget: &Budget) -> Result<bool, Halt> {
    budget.check()?;
    match puzzle::count(grid, plan, 2, budget) {
        Ok(search) => {
            search.reason.map_or(Ok(search.found == 1), |reason: Reason| Err(reason.into()))
        }
        Err(Error::Internal(what)) => Err(Halt::Fault(what)),
        Err(_) => Err(Halt::Fault("a generated grid was refused")),
    }
}

/// A full grid: a regular one, stirred by moves that keep it valid.
fn random_solution(shape: Shape, dice: &mut Dice) -> Vec<u8> {
    let side = shape.side();
    let mut names: Vec<u8> = (1..=side as u8).collect();
    dice.shuffle(&mut names);
    let regular = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        names[(row % shape.box_rows() * shape.box_columns() + row / shape.box_rows() + column)
            % side]
    };
    let mut cells: Vec<u8> = (0..shape.cells()).map(regular).collect();
    let units = shape.units();
    for _ in 0..6 * shape.cells() {
        let (start, kind) = (dice.below(shape.cells()), dice.below(3));
        if let Some(&group) = [shape.box_rows(), shape.box_columns()].get(kind) {
            let [line, place] =
                if kind == 0 { [start / side, start % side] } else { [start % side, start / side] };
            let other = line / group * group + dice.below(group);
            swap_cycle(
                &mut cells,
                [&units[kind * side + line], &units[kind * side + other]],
                place,
            );
        } else {
            swap_values(&mut cells, shape, &units, start, names[dice.below(side)]);
        }
    }
    cells
}

/// Swaps the cells of two lines of one band or stack at `place`, and then wherever that would
/// leave a value twice in a line.
fn swap_cycle(cells: &mut [u8], [first, second]: [&[usize]; 2], place: usize) {
    let mut next = Some(place);
    while let Some(place) = next {
        next = (0..first.len())
            .find(|&other| other != place && cells[first[other]] == cells[second[place]]);
        cells.swap(first[place], second[place]);
    }
}

/// Swaps two values in `start` and in every cell that is linked to it through units.
fn swap_values(cells: &mut [u8], shape: Shape, units: &[Vec<usize>], start: usize, other: u8) {
    let pair = [cells[start], other];
    let linked = reachable(&[start], |cell, pending| {
        let peers = shape.units_of(cell).into_iter().flat_map(|unit| &units[unit]);
        pending.extend(peers.filter(|&&peer| pair.contains(&cells[peer])));
    });
    for cell in linked {
        cells[cell] = pair[usize::from(cells[cell] == pair[0])];
    }
}
