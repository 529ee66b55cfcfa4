//! Rewriting by the laws of equivalence, and telling whether a step is one such rewriting.

use tollens_encodings::descend;

use super::{
    Rule, counting,
    matching::{fit, take},
    pattern::{self, Form},
};
use crate::formula::{
    Head,
    pool::{Lens, Term, Terms},
};

/// Trying a law on a pair of operands copies their chain. No more operands than this are copied for one step.
const PAIRED_OPERANDS: usize = 20_000_000;

/// One use of a law.
#[derive(Clone, Copy)]
pub(super) struct Rewrite {
    /// The term in just the shape that the law has. It may differ by what the lens overlooks.
    pub before: Term,
    pub after: Term,
}

/// Takes a rewriting, and says whether to stop.
pub(super) type Found<'a> = dyn FnMut(&mut Terms, Rewrite) -> bool + 'a;

/// Calls `found` for each use of the form on the term as a whole, or on two operands of its chain
/// of which one is `changing`. Returns whether it said to stop.
pub(super) fn at_top(
    terms: &mut Terms,
    lens: Lens,
    form: &Form,
    term: Term,
    changing: &dyn Fn(usize) -> bool,
    found: &mut Found<'_>,
) -> bool {
    let Some(head) = Head::of(&form.premises[0]) else { return false };
    let term = terms.bare(term, lens);
    if terms.head(term) != head && !(head == Head::Not && lens.negation) {
        return false;
    }
    let chain = terms.split(term, head).to_vec();
    let every: Vec<usize> = (0..chain.len()).filter(|_| chain.len() > 2).collect();
    let changers: Vec<usize> = every.iter().copied().filter(|&place| changing(place)).collect();
    let mut pairs = every.iter().flat_map(|&second| {
        let firsts = if changing(second) { &every } else { &changers };
        firsts.iter().take_while(move |&&first| first < second).map(move |&first| (first, second))
    });
    whole(terms, lens, form, term, found)
        || pairs.any(|(first, second)| {
            let pair = terms.node(head, &[chain[first], chain[second]]);
            whole(terms, lens, form, pair, &mut |terms, Rewrite { before, after }| {
                let before = splice(terms, term, &[first, second], &terms.operands(before));
                let after = splice(terms, term, &[first, second], &[after]);
                found(terms, Rewrite { before, after })
            })
        })
}

/// The chain with `operands` at the first of the places, and nothing at the others.
pub(super) fn splice(terms: &mut Terms, chain: Term, places: &[usize], operands: &[Term]) -> Term {
    let old = terms.operands(chain);
    let at = |place: usize| match places.iter().position(|&other| other == place) {
        Some(0) => operands,
        Some(_) => &[],
        None => &old[place..=place],
    };
    terms.node(terms.head(chain), &(0..old.len()).flat_map(at).copied().collect::<Vec<_>>())
}

fn whole(terms: &mut Terms, lens: Lens, form: &Form, term: Term, found: &mut Found<'_>) -> bool {
    let mut widths = Vec::new();
    if form.widens {
        for &part in terms.operands(term).iter().chain([&term]) {
            let part = terms.bare(part, lens);
            let width = terms.operands(part).len();
            if terms.head(part).chains() && width > 2 && !widths.contains(&width) {
                widths.push(width);
            }
        }
    }
    let mut apply = |form: &Form| {
        fit(terms, lens, &form.premises[0], term, &mut |terms, letters| {
            let sides = pattern::fill(&form.premises[0], letters, terms).zip(pattern::fill(
                &form.conclusion,
                letters,
                terms,
            ));
            sides.is_some_and(|(before, after)| found(terms, Rewrite { before, after }))
        })
    };
    widths.into_iter().any(|width| apply(&form.widened(width))) || apply(form)
}

/// What the law makes of the term as a whole, by the first of its forms that fits.
pub(super) fn first_result(terms: &mut Terms, law: Rule, term: Term) -> Option<Term> {
    if law == Rule::Counting {
        return counting::as_conditions(terms, term);
    }
    let mut result = None;
    for form in law.patterns() {
        let is_near = Head::of(&form.premises[0]) == Some(terms.head(term));
        if is_near && result.is_none() {
            whole(terms, Lens::STRICT, form, term, &mut |_, rewrite| {
                result = (rewrite.before == term).then_some(rewrite.after);
                result.is_some()
            });
        }
    }
    result
}

/// What the law makes of the term as a whole, in either direction.
pub(super) fn results(terms: &mut Terms, law: Rule, term: Term) -> Vec<Term> {
    let mut results: Vec<Term> = (law == Rule::Counting)
        .then(|| counting::as_conditions(terms, term))
        .flatten()
        .into_iter()
        .collect();
    let backwards: Vec<Form> = law.patterns().iter().filter_map(Form::reversed).collect();
    for form in law.patterns().iter().chain(&backwards) {
        whole(terms, Lens::FORGIVING, form, term, &mut |_, rewrite| {
            results.push(rewrite.after);
            true
        });
    }
    results
}

/// Whether the law turns one formula into the other, used once or in places that lie apart.
pub(super) fn rewrites(terms: &mut Terms, lens: Lens, law: Rule, from: Term, to: Term) -> bool {
    // The laws that a lens can overlook must be seen to change something.
    let (only, all_but) = match law {
        Rule::Commutative => (Lens::ORDER, Lens { order: false, ..lens }),
        Rule::Associative => (Lens::GROUPING, Lens { grouping: false, ..lens }),
        Rule::DoubleNegative => {
            (Lens { negation: true, ..Lens::STRICT }, Lens { negation: false, ..lens })
        }
        _ => {
            let mut holds = |lens| {
                let mut step = Step { terms, lens, law };
                step.at_top(from, to) || step.inside(from, to)
            };
            return holds(Lens::STRICT) || (lens != Lens::STRICT && holds(lens));
        }
    };
    (from != to && terms.same(from, to, only))
        || (terms.same(from, to, lens) && !terms.same(from, to, all_but))
}

struct Step<'a> {
    terms: &'a mut Terms,
    lens: Lens,
    law: Rule,
}

impl Step<'_> {
    /// Whether the two differ only in operands, and each of those by the law.
    fn inside(&mut self, a: Term, b: Term) -> bool {
        let [a, b] = [a, b].map(|term| self.terms.bare(term, self.lens));
        let (head, left, right) =
            (self.terms.head(a), self.terms.operands(a), self.terms.operands(b));
        if head != self.terms.head(b) || left.len() != right.len() {
            return false;
        }
        let pairs: Vec<(Term, Term)> = if self.lens.order && head.chains() {
            self.changed(&left, &right)
                .into_iter()
                .zip(self.changed(&right, &left))
                .map(|(i, j)| (left[i], right[j]))
                .collect()
        } else {
            let pairs = left.iter().copied().zip(right.iter().copied());
            pairs.filter(|&(a, b)| !self.terms.same(a, b, self.lens)).collect()
        };
        !pairs.is_empty()
            && pairs.into_iter().all(|(a, b)| descend(|| self.inside(a, b) || self.at_top(a, b)))
    }

    /// The places of the operands that the other chain lacks.
    fn changed(&mut self, chain: &[Term], other: &[Term]) -> Vec<usize> {
        let kept = take(self.terms, self.lens, chain, other);
        (0..chain.len()).filter(|&place| !kept[place]).collect()
    }

    fn at_top(&mut self, a: Term, b: Term) -> bool {
        self.leads(a, b) || self.leads(b, a)
    }

    /// Whether a left side of the law stands at the top of `from`, and gives `to`.
    fn leads(&mut self, from: Term, to: Term) -> bool {
        let (lens, from) = (self.lens, self.terms.bare(from, self.lens));
        let operands = self.terms.operands(from);
        let others = self.terms.split(self.terms.bare(to, lens), self.terms.head(from)).to_vec();
        let changed = self.changed(&operands, &others);
        if self.each_result(from, &changed, &mut |terms, result| terms.same(result, to, lens)) {
            return true;
        }
        // An operand's result may have merged with the chain or the negation around it.
        let head = self.terms.head(from);
        let places = (0..operands.len())
            .filter(|&place| changed.iter().any(|&other| operands[other] == operands[place]));
        places.filter(|_| lens != Lens::STRICT || (head.chains() && changed.len() == 1)).any(
            |place| {
                self.each_result(operands[place], &[], &mut |terms, result| {
                    let whole = if head.chains() && terms.head(result) == head {
                        splice(terms, from, &[place], &terms.operands(result))
                    } else {
                        terms.replace(from, place, result)
                    };
                    terms.same(whole, to, lens)
                })
            },
        )
    }

    fn each_result(
        &mut self,
        term: Term,
        changed: &[usize],
        found: &mut dyn FnMut(&mut Terms, Term) -> bool,
    ) -> bool {
        if self.law == Rule::Counting {
            let written =
                [counting::as_conditions, counting::as_cases].map(|write| write(self.terms, term));
            return written.into_iter().flatten().any(|result| found(self.terms, result));
        }
        // A pair of operands changes two at most. Of equal operands, any may be the one.
        let operands = self.terms.operands(term);
        let gists: Vec<Term> =
            operands.iter().map(|&operand| self.terms.canonical(operand, self.lens)).collect();
        let changing = |place: usize| {
            changed.len() <= 2 && changed.iter().any(|&other| gists[other] == gists[place])
        };
        let pairs = (0..gists.len()).filter(|&place| changing(place)).count() * gists.len();
        let is_too_much = pairs.saturating_mul(gists.len()) > PAIRED_OPERANDS;
        self.terms.has_skipped_pairs |= is_too_much;
        let changing = |place: usize| !is_too_much && changing(place);
        self.law.patterns().iter().any(|form| {
            at_top(self.terms, self.lens, form, term, &changing, &mut |terms, rewrite| {
                found(terms, rewrite.after)
            })
        })
    }
}
