//! A Sudoku as clauses and as integer constraints.

use std::ops::RangeInclusive;

use tollens_encodings::{
    Cnf, Comment, Lit,
    integer::Name,
    smt::{Script, Term},
};

use super::{Grid, Symbols, native};
use crate::{
    Budget,
    error::Halt,
    problem::{EncodeError, Named, Plan, Problem},
    puzzle::{Puzzle, Visit},
};

/// The clauses that tollens itself solves.
pub(crate) const USUAL_MODEL: &str = "extended";

/// Each model in clauses: its name, its idea, and its size for 9x9 with the pairwise encoding.
///
/// I. Lynce and J. Ouaknine, "Sudoku as a SAT problem", 2006, has the minimal and the extended one;
/// G. Kwon and H. Jain, "Optimized CNF encoding for Sudoku puzzles", 2006, has the reduced one.
pub(crate) const CNF_MODELS: [[&str; 3]; 4] = [
    [
        "minimal",
        "Each cell has a value, and no unit has a value twice",
        "729 variables, 8,829 clauses and one for each given",
    ],
    [
        "efficient",
        "Minimal, and no cell has two values",
        "729 variables, 11,745 clauses and one for each given",
    ],
    [
        "extended",
        "Efficient, and each unit has every value",
        "729 variables, 11,988 clauses and one for each given",
    ],
    [
        "reduced",
        "Extended, without the variables that the givens decide",
        "it depends on the givens",
    ],
];

pub(crate) const SMT_MODELS: [[&str; 3]; 2] = [
    ["distinct", "An integer for each cell, distinct in each unit", "81 integers, 27 distincts"],
    [
        "strengthened",
        "Distinct, with the cases of each cell and of each value in a unit spelt out",
        "the same, and 324 disjunctions",
    ],
];

impl Grid {
    fn cell_name(&self, cell: usize) -> String {
        format!("r{}c{}", cell / self.shape.side() + 1, cell % self.shape.side() + 1)
    }

    /// For each cell and value, that digit if it is allowed, and else a dot.
    fn candidate_line(&self) -> String {
        let place = |cell, value: u8| {
            if self.allowed(cell) >> (value - 1) & 1 == 1 { char::from(b'0' + value) } else { '.' }
        };
        (0..self.cells.len())
            .flat_map(|cell| self.values().map(move |value| place(cell, value)))
            .collect()
    }

    /// For each unit, how often each value is given in it.
    fn given_in_units(&self) -> Vec<[u8; 26]> {
        let mut counts = vec![[0; 26]; 3 * self.shape.side()];
        for (cell, value) in self.givens() {
            self.shape
                .units_of(cell)
                .into_iter()
                .for_each(|unit| counts[unit][usize::from(value)] += 1);
        }
        counts
    }
}

impl Problem for Grid {
    fn encode(&self, cnf: &mut Cnf, plan: &Plan, budget: &Budget) -> Result<(), EncodeError> {
        let model = plan.model.unwrap_or(USUAL_MODEL);
        let (side, is_reduced) = (self.shape.side(), model == "reduced");
        let given = self.given_in_units();
        let mut variables: Vec<Option<Lit>> = Vec::new();
        for cell in 0..self.shape.cells() {
            let (name, units) = (self.cell_name(cell), self.shape.units_of(cell));
            for value in self.values() {
                let is_decided = self.cells[cell] != 0
                    || units.iter().any(|&unit| given[unit][usize::from(value)] > 0);
                let is_kept = !is_reduced || !is_decided;
                variables.push(is_kept.then(|| cnf.new_var(Name::Equals(&name, value)).positive()));
            }
        }
        let has = |cell: usize, value: usize| variables[cell * side + value - 1];
        // The givens go first, so that a solver can drop the clauses that they satisfy as it reads.
        for (group, (cell, value)) in self.givens().enumerate().filter(|_| !is_reduced) {
            cnf.add_in(Some(group), has(cell, value.into()));
        }
        for excluded in self.exclusions().filter_map(|(cell, value)| has(cell, value.into())) {
            cnf.add([!excluded]);
        }
        for cell in (0..self.shape.cells()).filter(|&cell| !is_reduced || self.cells[cell] == 0) {
            let values: Vec<Lit> = (1..=side).filter_map(|value| has(cell, value)).collect();
            plan.choice.count(cnf, &values, 1..=if model == "minimal" { side } else { 1 })?;
        }
        let least = usize::from(is_reduced || model == "extended");
        for (unit, given) in self.shape.units().iter().zip(&given) {
            budget.check()?;
            for (value, &times) in given.iter().enumerate().skip(1).take(side) {
                let places: Vec<Lit> = unit.iter().filter_map(|&cell| has(cell, value)).collect();
                match if is_reduced { times } else { 0 } {
                    0 => plan.choice.count(cnf, &places, least..=1)?,
                    1 => {}
                    _ => cnf.add([]),
                }
            }
        }
        Ok(())
    }

    fn script(&self, plan: &Plan) -> Script {
        let mut script = Script::new();
        let (side, is_plain) = (self.shape.side() as u32, plan.model == Some("distinct"));
        let mut declare = |name: &str| {
            if is_plain {
                script.declare_between(name, Term::int(1), Term::int(side))
            } else {
                script.declare_among(name, 1..=side)
            }
        };
        let cells: Vec<Term> =
            (0..self.shape.cells()).map(|cell| declare(&self.cell_name(cell))).collect();
        let has = |cell: usize, value: u8| Term::equal(cells[cell].clone(), Term::int(value));
        for (cell, value) in self.givens() {
            script.assert(has(cell, value));
        }
        for (cell, value) in self.exclusions() {
            script.assert(!has(cell, value));
        }
        for unit in self.shape.units() {
            script.assert(Term::distinct(unit.iter().map(|&cell| cells[cell].clone())));
            // This follows from the rest, but z3 is several times as fast with it.
            for value in self.values().filter(|_| !is_plain) {
                script.assert(Term::or(unit.iter().map(|&cell| has(cell, value))));
            }
        }
        script
    }

    fn read(&self, model: &Named) -> Option<Vec<usize>> {
        self.accept(self.cells.iter().enumerate().map(|(cell, &given)| {
            // The reduced encoding has no variable for a given.
            let value = model.integer(&self.cell_name(cell), self.shape.side() + 1)?;
            Some(if value == 0 { given.into() } else { value }).filter(|&value| value > 0)
        }))
    }

    fn meaning(&self) -> &'static str {
        "satisfiable exactly when the puzzle has a solution"
    }

    fn describe(&self) -> Vec<Comment> {
        let mut comments = vec![
            Comment::new("box", self.shape.to_string()),
            Comment::new("puzzle", Symbols::USUAL.line(&self.cells)),
        ];
        comments.extend(
            self.has_pencil_marks().then(|| Comment::new("candidates", self.candidate_line())),
        );
        comments
    }
}

impl Puzzle for Grid {
    fn unknowns(&self) -> usize {
        self.cells.len()
    }

    fn values(&self) -> RangeInclusive<u8> {
        1..=self.shape.side() as u8
    }

    fn is_solution(&self, values: &[u8]) -> bool {
        self.is_solved_by(values)
    }

    fn search_natively(
        &self,
        may_give_up: bool,
        budget: &Budget,
        visit: Visit<'_>,
    ) -> Result<(), Halt> {
        Ok(native::search(self, may_give_up, budget, visit)?)
    }
}
