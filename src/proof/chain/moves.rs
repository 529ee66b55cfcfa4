//! Every way in which some laws can rewrite a term, at any depth.

use std::sync::LazyLock;

use tollens_encodings::descend;

use crate::{
    formula::pool::{Lens, Term, Terms},
    proof::{
        Rule, counting,
        laws::{self, Rewrite},
        pattern::Form,
    },
};

/// One use of a law on a whole term. `before` is that term, in the order that the law needs.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub law: Rule,
    pub before: Term,
    pub after: Term,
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
    terms: &mut Terms,
    directions: &[&Direction],
    term: Term,
    found: &mut dyn FnMut(&mut Terms, Move) -> bool,
) -> bool {
    let operands = terms.operands(term);
    let inside = (0..operands.len()).any(|place| {
        descend(|| {
            each(terms, directions, operands[place], &mut |terms, Move { law, before, after }| {
                let [before, after] = [before, after].map(|part| terms.replace(term, place, part));
                descend(|| found(terms, Move { law, before, after }))
            })
        })
    });
    inside || (!operands.is_empty() && at_top(terms, directions.iter().copied(), term, found))
}

pub(super) fn at_top<'a>(
    terms: &mut Terms,
    directions: impl IntoIterator<Item = &'a Direction>,
    term: Term,
    found: &mut dyn FnMut(&mut Terms, Move) -> bool,
) -> bool {
    directions.into_iter().any(|&(law, ref form)| match form {
        Some(form) => laws::at_top(
            terms,
            Lens::ORDER,
            form,
            term,
            &|_| true,
            &mut |terms, Rewrite { before, after }| found(terms, Move { law, before, after }),
        ),
        None => [counting::as_conditions, counting::as_cases].into_iter().any(|write| {
            write(terms, term).is_some_and(|after| found(terms, Move { law, before: term, after }))
        }),
    })
}
