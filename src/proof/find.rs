//! Proofs and chains, each of which has passed the strict grader before anyone sees it.

use super::{
    Line, Rules, Unproved, chain,
    grade::{self, Standard},
    search,
};
use crate::{
    Budget,
    error::Halt,
    formula::{Argument, Formula, Vocabulary, pool::Lens},
    input::limits::{INPUT_BYTES, PROOF_LINES},
};

/// A proof of a valid argument. `needed` are the indices of premises that suffice.
pub(crate) fn proof(
    argument: &Argument,
    needed: &[usize],
    rules: Rules,
    budget: &Budget,
) -> Result<Vec<Line>, Unproved> {
    let lines = search::prove(argument, needed, rules, budget)?;
    check_length(&lines[argument.premises.len()..], &argument.vocabulary)?;
    confirm(&lines, &argument.vocabulary, rules, budget)?;
    Ok(lines)
}

/// The chain from one formula to another that is equivalent to it. Its first line is a premise.
pub(crate) fn chain(
    left: &Formula,
    right: &Formula,
    vocabulary: &Vocabulary,
    budget: &Budget,
) -> Result<Vec<Line>, Unproved> {
    let lines = chain::between(left, right, vocabulary, budget)?;
    check_length(&lines, vocabulary)?;
    confirm(&lines, vocabulary, Rules::ALL, budget)?;
    Ok(lines)
}

/// Gives up on a proof that `grade` could not read.
fn check_length(lines: &[Line], vocabulary: &Vocabulary) -> Result<(), Unproved> {
    const BESIDE_FORMULA: usize = 100;
    let mut bytes = 0;
    let fits = |line: &Line| {
        bytes += vocabulary.ascii(&line.formula).len() + 4 * line.depth + BESIDE_FORMULA;
        bytes <= INPUT_BYTES / 2
    };
    if lines.len() <= PROOF_LINES && lines.iter().all(fits) {
        Ok(())
    } else {
        Err(Unproved::TooLong)
    }
}

fn confirm(
    lines: &[Line],
    vocabulary: &Vocabulary,
    rules: Rules,
    budget: &Budget,
) -> Result<(), Halt> {
    let standard = Standard { lens: Lens::STRICT, rules, is_chain: false };
    let is_right = grade::faults(lines, vocabulary, standard, budget)?.is_empty();
    if is_right {
        Ok(())
    } else {
        Err(Halt::Fault("a proof that was found does not pass the grader"))
    }
}
