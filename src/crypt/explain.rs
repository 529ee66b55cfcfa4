//! Why a cryptarithm has no solution, when the cause is plain.

use std::{cmp::Ordering, time::Duration};

use super::{Cryptarithm, native};
use crate::{
    Budget,
    input::{Advice, Mention, advice, prose::counted},
};

/// The search with leading zeros is only a courtesy, so this is all the time it gets.
const COURTESY: Duration = Duration::from_secs(1);

pub(crate) fn why_unsolvable(puzzle: &Cryptarithm, budget: &Budget) -> Option<Advice> {
    let base = usize::from(puzzle.base);
    if puzzle.is_overfull() {
        return Some(
            format!(
                "it has {}, and base {base} has only {base} digits",
                counted(puzzle.letters.len(), "different letter")
            )
            .into(),
        );
    }
    if puzzle.leads.iter().filter(|&&leads| leads).count() == base {
        return Some(format!("each of its {base} letters starts a word, so none can be 0").into());
    }
    let lopsided = (1..).zip(&puzzle.equations).find_map(|(number, equation)| {
        let size = match native::compare_sides(puzzle, equation)? {
            Ordering::Less => "smaller",
            _ => "larger",
        };
        let which = if puzzle.equations.len() > 1 {
            format!(" of equation {number}")
        } else {
            String::new()
        };
        Some(format!("the left side{which} is always {size} than the right").into())
    });
    let with_zeros = || {
        let relaxed = Cryptarithm { leads: vec![false; puzzle.leads.len()], ..puzzle.clone() };
        let mut is_solvable = false;
        let first = &mut |digits: &[u8]| {
            is_solvable = relaxed.is_solved_by(digits);
            false
        };
        native::search(&relaxed, &budget.within(COURTESY), first).ok()?;
        is_solvable.then(|| {
            advice![
                "it can be solved only if a word may start with 0 (",
                Mention::Switch("leading-zeros"),
                ")"
            ]
        })
    };
    lopsided.or_else(|| puzzle.leads.contains(&true).then(with_zeros)?)
}
