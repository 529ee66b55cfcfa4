//! Rewriting by the laws of equivalence, and telling whether a step is one such rewriting.

use tollens_encodings::descend;

use super::{
    counting,
    matching::{fit, take},
    schema,
    system::{Definition, Form, form::fill},
};
use crate::formula::{
    Head,
    pool::{FormulaId, Lens, Pool},
};

/// Trying a law on a pair of operands copies their chain. No more operands than this are copied for one step.
const PAIRED_OPERANDS: usize = 20_000_000;

/// One use of a law.
#[derive(Clone, Copy)]
pub(super) struct Rewrite {
    /// The formula in just the shape that the law has. It may differ by what the lens overlooks.
    pub before: FormulaId,
    pub after: FormulaId,
}

/// Takes a rewriting, and says whether to stop.
pub(super) type Found<'a> = dyn FnMut(&mut Pool, Rewrite) -> bool + 'a;

/// Calls `found` for each use of the form on the formula as a whole, or on two operands of its chain
/// of which one is `changing`. Returns whether it said to stop.
pub(super) fn at_top(
    pool: &mut Pool,
    lens: Lens,
    form: &Form,
    formula: FormulaId,
    changing: &dyn Fn(usize) -> bool,
    found: &mut Found<'_>,
) -> bool {
    let Some(head) = Head::of(&form.premises[0]) else { return false };
    let formula = pool.bare(formula, lens);
    if pool.head(formula) != head && !(head == Head::Not && lens.negation) {
        return false;
    }
    let chain = pool.split(formula, head).to_vec();
    let every: Vec<usize> = (0..chain.len()).filter(|_| head.chains() && chain.len() > 2).collect();
    let changers: Vec<usize> = every.iter().copied().filter(|&place| changing(place)).collect();
    let mut pairs = every.iter().flat_map(|&second| {
        let firsts = if changing(second) { &every } else { &changers };
        firsts.iter().take_while(move |&&first| first < second).map(move |&first| (first, second))
    });
    whole(pool, lens, form, formula, found)
        || pairs.any(|(first, second)| {
            let pair = pool.node(head, &[chain[first], chain[second]]);
            whole(pool, lens, form, pair, &mut |pool, Rewrite { before, after }| {
                let before = splice(pool, formula, &[first, second], &pool.operands(before));
                let after = splice(pool, formula, &[first, second], &[after]);
                found(pool, Rewrite { before, after })
            })
        })
}

/// The chain with `operands` at the first of the places, and nothing at the others.
pub(super) fn splice(
    pool: &mut Pool,
    chain: FormulaId,
    places: &[usize],
    operands: &[FormulaId],
) -> FormulaId {
    let old = pool.operands(chain);
    let at = |place: usize| match places.iter().position(|&other| other == place) {
        Some(0) => operands,
        Some(_) => &[],
        None => &old[place..=place],
    };
    pool.node(pool.head(chain), &(0..old.len()).flat_map(at).copied().collect::<Vec<_>>())
}

fn whole(
    pool: &mut Pool,
    lens: Lens,
    form: &Form,
    formula: FormulaId,
    found: &mut Found<'_>,
) -> bool {
    let mut widths = Vec::new();
    if form.widens {
        for &part in pool.operands(formula).iter().chain([&formula]) {
            let part = pool.bare(part, lens);
            let width = pool.operands(part).len();
            if pool.head(part).chains() && width > 2 && !widths.contains(&width) {
                widths.push(width);
            }
        }
    }
    let mut apply = |form: &Form| {
        fit(pool, lens, &form.premises[0], formula, &mut |pool, letters| {
            let sides =
                fill(&form.premises[0], letters, pool).zip(fill(&form.conclusion, letters, pool));
            sides.is_some_and(|(before, after)| found(pool, Rewrite { before, after }))
        })
    };
    widths.into_iter().any(|width| apply(&form.widened(width))) || apply(form)
}

/// What a form makes of the formula as a whole, just as that stands.
pub(super) fn result(pool: &mut Pool, form: &Form, formula: FormulaId) -> Option<FormulaId> {
    let mut result = None;
    if Head::of(&form.premises[0]) == Some(pool.head(formula)) {
        whole(pool, Lens::STRICT, form, formula, &mut |_, rewrite| {
            result = (rewrite.before == formula).then_some(rewrite.after);
            result.is_some()
        });
    }
    result
}

/// What the law makes of the formula as a whole, in either direction.
pub(super) fn results(pool: &mut Pool, law: &Definition, formula: FormulaId) -> Vec<FormulaId> {
    let mut results = Vec::new();
    if law.writes_out_counts {
        results.extend(counting::as_conditions(pool, formula));
    }
    let backwards: Vec<Form> = law.laws().filter_map(Form::reversed).collect();
    for form in law.laws().chain(&backwards) {
        whole(pool, Lens::FORGIVING, form, formula, &mut |_, rewrite| {
            results.push(rewrite.after);
            true
        });
    }
    results
}

/// Whether the law turns one formula into the other, used once or in places that lie apart. A law of order,
/// of grouping or of double negation may be used any number of times.
pub(super) fn rewrites(
    pool: &mut Pool,
    lens: Lens,
    law: &Definition,
    from: FormulaId,
    to: FormulaId,
) -> bool {
    let overlooked = |form: &Form| form.purpose?.lens();
    // The laws that a lens can overlook must be seen to change something.
    let rearranges = law.laws().filter_map(overlooked).any(|only| {
        let all_but = Lens {
            order: lens.order && !only.order,
            grouping: lens.grouping && !only.grouping,
            negation: lens.negation && !only.negation,
        };
        (from != to && pool.same(from, to, only))
            || (pool.same(from, to, lens) && !pool.same(from, to, all_but))
    });
    let does_more = law.writes_out_counts
        || law.forms.iter().any(|form| form.purpose.is_some() && overlooked(form).is_none());
    rearranges
        || (does_more
            && (rewrites_once(pool, Lens::STRICT, law, from, to)
                || (lens != Lens::STRICT && rewrites_once(pool, lens, law, from, to))))
}

/// The same, with no law used twice at one place.
pub(super) fn rewrites_once(
    pool: &mut Pool,
    lens: Lens,
    law: &Definition,
    from: FormulaId,
    to: FormulaId,
) -> bool {
    let mut step = Step { pool, lens, law };
    step.at_top(from, to) || step.inside(from, to)
}

struct Step<'a> {
    pool: &'a mut Pool,
    lens: Lens,
    law: &'a Definition,
}

impl Step<'_> {
    /// Whether the two differ only in operands, and each of those by the law.
    fn inside(&mut self, a: FormulaId, b: FormulaId) -> bool {
        let [a, b] = [a, b].map(|formula| self.pool.bare(formula, self.lens));
        if let (Some((quantifier, variable, a)), Some((other, other_variable, b))) =
            (self.pool.quantified(a), self.pool.quantified(b))
        {
            return (quantifier, variable) == (other, other_variable)
                && descend(|| self.inside(a, b) || self.at_top(a, b));
        }
        let (head, left, right) = (self.pool.head(a), self.pool.operands(a), self.pool.operands(b));
        if head != self.pool.head(b) || left.len() != right.len() {
            return false;
        }
        let pairs: Vec<(FormulaId, FormulaId)> = if self.lens.order && head.chains() {
            self.changed(&left, &right)
                .into_iter()
                .zip(self.changed(&right, &left))
                .map(|(i, j)| (left[i], right[j]))
                .collect()
        } else {
            let pairs = left.iter().copied().zip(right.iter().copied());
            pairs.filter(|&(a, b)| !self.pool.same(a, b, self.lens)).collect()
        };
        !pairs.is_empty()
            && pairs.into_iter().all(|(a, b)| descend(|| self.inside(a, b) || self.at_top(a, b)))
    }

    /// The places of the operands that the other chain lacks.
    fn changed(&mut self, chain: &[FormulaId], other: &[FormulaId]) -> Vec<usize> {
        let kept = take(self.pool, self.lens, chain, other);
        (0..chain.len()).filter(|&place| !kept[place]).collect()
    }

    fn at_top(&mut self, a: FormulaId, b: FormulaId) -> bool {
        self.leads(a, b) || self.leads(b, a)
    }

    /// Whether a left side of the law stands at the top of `from`, and gives `to`.
    fn leads(&mut self, from: FormulaId, to: FormulaId) -> bool {
        for form in
            self.law.forms.iter().filter(|form| form.is_first_order && form.purpose.is_some())
        {
            if schema::fit(self.pool, self.lens, form, &[from, to]).is_ok() {
                return true;
            }
        }
        let (lens, from) = (self.lens, self.pool.bare(from, self.lens));
        let operands = self.pool.operands(from);
        let others = self.pool.split(self.pool.bare(to, lens), self.pool.head(from)).to_vec();
        let changed = self.changed(&operands, &others);
        if self.each_result(from, &changed, &mut |pool, result| pool.same(result, to, lens)) {
            return true;
        }
        // An operand's result may have merged with the chain or the negation around it.
        let head = self.pool.head(from);
        let places = (0..operands.len())
            .filter(|&place| changed.iter().any(|&other| operands[other] == operands[place]));
        places.filter(|_| lens != Lens::STRICT || (head.chains() && changed.len() == 1)).any(
            |place| {
                self.each_result(operands[place], &[], &mut |pool, result| {
                    let whole = if head.chains() && pool.head(result) == head {
                        splice(pool, from, &[place], &pool.operands(result))
                    } else {
                        pool.replace(from, place, result)
                    };
                    pool.same(whole, to, lens)
                })
            },
        )
    }

    fn each_result(
        &mut self,
        formula: FormulaId,
        changed: &[usize],
        found: &mut dyn FnMut(&mut Pool, FormulaId) -> bool,
    ) -> bool {
        if self.law.writes_out_counts && matches!(self.pool.head(formula), Head::Count(..)) {
            let written = [counting::as_conditions, counting::as_cases]
                .map(|write| write(self.pool, formula));
            return written.into_iter().flatten().any(|result| found(self.pool, result));
        }
        // A pair of operands changes two at most. Of equal operands, any may be the one.
        let operands = self.pool.operands(formula);
        let gists: Vec<FormulaId> =
            operands.iter().map(|&operand| self.pool.canonical(operand, self.lens)).collect();
        let changing = |place: usize| {
            changed.len() <= 2 && changed.iter().any(|&other| gists[other] == gists[place])
        };
        let pairs = (0..gists.len()).filter(|&place| changing(place)).count() * gists.len();
        let is_too_much = pairs.saturating_mul(gists.len()) > PAIRED_OPERANDS;
        self.pool.has_skipped_pairs |= is_too_much;
        let changing = |place: usize| !is_too_much && changing(place);
        self.law.laws().any(|form| {
            at_top(self.pool, self.lens, form, formula, &changing, &mut |pool, rewrite| {
                found(pool, rewrite.after)
            })
        })
    }
}
