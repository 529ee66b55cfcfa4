//! The counting law: `exactly`, `atleast` and `atmost`, written out in `&`, `|` and `~`.

use tollens_encodings::{cardinality::binomial, formula::distribution::count_bounds};

use crate::{
    Diagnostic,
    formula::{
        Head, Vocabulary,
        pool::{FormulaId, Pool},
    },
    input::{
        Mention, advice,
        limits::COUNT_PARTS,
        prose::{grouped, quoted},
    },
};

/// What a count demands: some of every large enough group of its operands, and not all of any group
/// that is too large. `exactly(1, a, b)` is `(a | b) & ~(a & b)`. None if that has too many parts.
pub(super) fn as_conditions(pool: &mut Pool, count: FormulaId) -> Option<FormulaId> {
    let (least, most, operands) = bounds(pool, count)?;
    let width = operands.len();
    if least > width {
        return Some(pool.constant(false));
    }
    let mut conditions = Vec::new();
    for (value, size) in count_bounds(&(least..=most), width, true) {
        for group in choices(width, size)? {
            let joined =
                pool.node(if value { Head::OR } else { Head::AND }, &pick(&operands, &group));
            conditions.push(if value { joined } else { pool.not(joined) });
        }
    }
    (conditions.len() <= COUNT_PARTS).then(|| pool.node(Head::AND, &conditions))
}

/// The cases in which a count holds. `exactly(1, a, b)` is `(a & ~b) | (~a & b)`, and
/// `atleast(1, a, b)` is `a | b`.
pub(super) fn as_cases(pool: &mut Pool, count: FormulaId) -> Option<FormulaId> {
    let (least, most, operands) = bounds(pool, count)?;
    let width = operands.len();
    let mut cases = Vec::new();
    for group in choices(width, if least == 0 { most } else { least })? {
        let literal = |(place, &operand): (usize, &FormulaId)| {
            if group.contains(&place) {
                (least > 0).then_some(operand)
            } else {
                (most < width).then(|| pool.not(operand))
            }
        };
        let literals: Vec<FormulaId> = operands.iter().enumerate().filter_map(literal).collect();
        cases.push(pool.node(Head::AND, &literals));
    }
    Some(pool.node(Head::OR, &cases))
}

/// Refuses, by name, the first count among the formulas that is too large to write out.
pub(super) fn check_size(
    pool: &mut Pool,
    within: &[FormulaId],
    vocabulary: &Vocabulary,
) -> Result<(), Diagnostic> {
    let is_too_large = |&formula: &FormulaId| {
        matches!(pool.head(formula), Head::Count(..)) && as_conditions(pool, formula).is_none()
    };
    let Some(count) = within.iter().copied().find(is_too_large) else { return Ok(()) };
    let count = quoted(&vocabulary.ascii(&pool.formula(count)));
    let limit = grouped(COUNT_PARTS);
    Err(Diagnostic::new(format!(
        "a proof must write {count} out, which takes more than the limit of {limit} parts"
    ))
    .hint(advice![
        Mention::Command("check"),
        " and, without ",
        Mention::Switch("steps"),
        ", ",
        Mention::Command("equiv"),
        " take counts of any size"
    ]))
}

fn bounds(pool: &Pool, count: FormulaId) -> Option<(usize, usize, std::rc::Rc<[FormulaId]>)> {
    let Head::Count(bound, number) = pool.head(count) else { return None };
    let (range, operands) = (bound.range(number), pool.operands(count));
    Some((*range.start(), operands.len().min(*range.end()), operands))
}

fn pick(operands: &[FormulaId], places: &[usize]) -> Vec<FormulaId> {
    places.iter().map(|&place| operands[place]).collect()
}

/// Every choice of `size` places among `width`, unless there are too many.
fn choices(width: usize, size: usize) -> Option<Vec<Vec<usize>>> {
    let count = binomial::choose(width, size);
    if count > COUNT_PARTS || count * size > COUNT_PARTS * 20 {
        return None;
    }
    let mut all = Vec::new();
    binomial::for_each_subset(width, size, |choice| all.push(choice.to_vec()));
    Some(all)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::{Bound, Formula, Symbol};

    #[test]
    fn both_ways_of_writing_a_count_out_agree_with_it() {
        let mut pool = Pool::default();
        for bound in [Bound::Exactly, Bound::AtLeast, Bound::AtMost] {
            for (width, number) in
                (1..6).flat_map(|width| (0..7).map(move |number| (width, number)))
            {
                let count = Formula::Count(
                    bound,
                    number,
                    (0..width).map(Symbol).map(Formula::Atom).collect(),
                );
                let formula = pool.of(&count);
                for written in [as_conditions(&mut pool, formula), as_cases(&mut pool, formula)] {
                    let written = pool.formula(written.unwrap());
                    for row in 0..1 << width {
                        let values: Vec<bool> = (0..width).map(|bit| row >> bit & 1 == 1).collect();
                        assert_eq!(written.holds(&values), count.holds(&values), "{count:?}");
                    }
                }
            }
        }
    }
}
