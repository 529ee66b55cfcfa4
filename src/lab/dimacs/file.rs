//! A formula from a DIMACS file.

use tollens_encodings::{Cnf, Var};

use crate::{
    Budget, Reason,
    input::{Diagnostic, prose::quoted},
    lab::sweep,
};

#[derive(Default)]
pub(crate) struct Dimacs {
    /// All the clauses, each ended by 0.
    pub(super) literals: Vec<i32>,
    /// The highest variable, of the header's or of the clauses'.
    pub variables: u32,
    /// The variables of any `c p show` and `c ind` lines, in order. Only these tell models apart, so an
    /// error in them matters only to a count.
    pub projection: Option<Result<Vec<u32>, Diagnostic>>,
    pub warnings: Vec<String>,
}

impl Dimacs {
    /// The variables that are in some clause, in order.
    pub fn used(&self) -> Vec<u32> {
        let mut is_used = vec![false; self.variables as usize + 1];
        self.literals.iter().for_each(|literal| is_used[literal.unsigned_abs() as usize] = true);
        (1..=self.variables).filter(|&number| is_used[number as usize]).collect()
    }

    /// The clauses, and each variable's number in the file. The `first` come first, and of the others only
    /// those that are used, since a solver's memory follows the highest.
    pub fn cnf(&self, first: &[u32], budget: &Budget) -> Result<(Cnf, Vec<u32>), Reason> {
        let (mut cnf, mut numbers) = (Cnf::unnamed(), Vec::new());
        // By number, each variable's place from 1. Zeroes take no memory until they are written.
        let mut places = vec![0_u32; self.variables as usize + 1];
        for number in first.iter().copied().chain(self.used()) {
            if places[number as usize] == 0 {
                numbers.push(number);
                places[number as usize] = cnf.new_var("").index() as u32 + 1;
            }
        }
        let lit = |literal: &i32| {
            Var::from_index(places[literal.unsigned_abs() as usize] as usize - 1).is(*literal > 0)
        };
        for (step, clause) in self.literals.split_inclusive(|&literal| literal == 0).enumerate() {
            budget.check_at(step + 1)?;
            cnf.add(clause[..clause.len() - 1].iter().map(lit));
        }
        Ok((cnf, numbers))
    }
}

/// The variables of a list such as `1,3,10..20`, in order.
pub(crate) fn projection(text: &str, variables: u32) -> Result<Vec<u32>, Diagnostic> {
    let refused = |part: &str| {
        Diagnostic::new(format!("{} is not among the variables 1..{variables}", quoted(part)))
            .hint("project onto a list such as 1..64 or 1,3,10..20")
    };
    let mut ranges = Vec::new();
    for (part, range) in sweep::ranges(text) {
        let range = range.filter(|range| *range.start() >= 1 && *range.end() <= variables as usize);
        ranges.push(range.ok_or_else(|| refused(&part))?.into_inner());
    }
    ranges.sort_unstable();
    let mut shown: Vec<u32> = Vec::new();
    for (first, last) in ranges {
        let unseen = shown.last().map_or(0, |seen| seen + 1);
        shown.extend((first as u32).max(unseen)..=last as u32);
    }
    if shown.is_empty() { Err(refused(text)) } else { Ok(shown) }
}
