//! Every way in which some laws can rewrite a formula, at any depth.

use std::sync::LazyLock;

use tollens_encodings::descend;

use crate::{
    formula::pool::{FormulaId, Lens, Pool},
    proof::{
        Rule, counting,
        laws::{self, Rewrite},
        pattern::Form,
    },
};

/// One use of a law on a whole formula. `before` is that formula, in the order that the law needs.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub law: Rule,
    pub before: FormulaId,
    pub after: FormulaId,
}

/// A law in one direction. The counting law has no form.
pub(super) type Direction = (Rule, Option<Form>);

/// The laws that only make a formula shorter.
pub(super) const SIMPLIFYING: [Rule; 6] = [
    Rule::DoubleNegative,
    Rule::UniversalBound,
    Rule::Identity,
    Rule::Negation,
    Rule::Idempotent,
    Rule::Absorption,
];

pub(super) fn forwards(laws: &[Rule]) -> Vec<Direction> {
    let forms = |&law: &Rule| law.patterns().iter().map(move |form| (law, Some(form.clone())));
    laws.iter()
        .flat_map(forms)
        .chain(laws.contains(&Rule::Counting).then_some((Rule::Counting, None)))
        .collect()
}

/// Every direction that adds no arbitrary formula, and does more than rearrange.
pub(super) fn all() -> &'static [Direction] {
    static ALL: LazyLock<Vec<Direction>> = LazyLock::new(|| {
        let is_move =
            |law: &Rule| law.is_law() && ![Rule::Commutative, Rule::Associative].contains(law);
        let mut all = forwards(&Rule::ALL.iter().copied().filter(is_move).collect::<Vec<_>>());
        let reversed = |(law, form): &Direction| Some((*law, Some(form.as_ref()?.reversed()?)));
        all.extend(all.iter().filter_map(reversed).collect::<Vec<_>>());
        all
    });
    &ALL
}

/// Calls `found` for each move, those inside operands first, until it says to stop.
pub(super) fn each(
    pool: &mut Pool,
    directions: &[&Direction],
    formula: FormulaId,
    found: &mut dyn FnMut(&mut Pool, Move) -> bool,
) -> bool {
    let operands = pool.operands(formula);
    let inside = (0..operands.len()).any(|place| {
        descend(|| {
            each(pool, directions, operands[place], &mut |pool, Move { law, before, after }| {
                let [before, after] =
                    [before, after].map(|part| pool.replace(formula, place, part));
                descend(|| found(pool, Move { law, before, after }))
            })
        })
    });
    inside || (!operands.is_empty() && at_top(pool, directions.iter().copied(), formula, found))
}

pub(super) fn at_top<'a>(
    pool: &mut Pool,
    directions: impl IntoIterator<Item = &'a Direction>,
    formula: FormulaId,
    found: &mut dyn FnMut(&mut Pool, Move) -> bool,
) -> bool {
    directions.into_iter().any(|&(law, ref form)| match form {
        Some(form) => laws::at_top(
            pool,
            Lens::ORDER,
            form,
            formula,
            &|_| true,
            &mut |pool, Rewrite { before, after }| found(pool, Move { law, before, after }),
        ),
        None => [counting::as_conditions, counting::as_cases].into_iter().any(|write| {
            write(pool, formula)
                .is_some_and(|after| found(pool, Move { law, before: formula, after }))
        }),
    })
}
