//! Fitting the patterns of a rule to formulas.
//!
//! An unbracketed chain has no grouping, so `p & q` fits `a & b & c` with any of its operands as `p`
//! and the others as `q`. Brackets that were written are respected.

use std::borrow::Cow;

use tollens_encodings::descend;

use super::{
    division::{self, FREELY_DIVIDED},
    system::{
        Cites, Form,
        form::{Pattern, fill},
    },
};
use crate::formula::{
    Head,
    pool::{FormulaId, Lens, Pool},
};

/// Takes the letters' values in one fit, and says whether to stop.
pub(super) type Found<'a> = dyn FnMut(&mut Pool, &[Option<FormulaId>]) -> bool + 'a;

/// Calls `found` for each way in which the pattern fits the formula. Returns whether it said to stop.
pub(super) fn fit(
    pool: &mut Pool,
    lens: Lens,
    pattern: &Pattern,
    formula: FormulaId,
    found: &mut Found<'_>,
) -> bool {
    let goals = vec![(pattern, Target::Formula(formula))];
    Matcher::new(pool, lens, goals, &[]).next(found)
}

/// The same, where some `letters` have their values already, and each fit is costly to follow up. So if nothing is
/// known of the parts of a very long chain, that is only cut at its ends.
pub(super) fn fit_further(
    pool: &mut Pool,
    lens: Lens,
    (pattern, letters): (&Pattern, Vec<Option<FormulaId>>),
    formula: FormulaId,
    found: &mut Found<'_>,
) -> bool {
    const WIDEST: usize = 100;
    let goals = vec![(pattern, Target::Formula(formula))];
    Matcher { letters, widest: WIDEST, ..Matcher::new(pool, lens, goals, &[]) }.next(found)
}

/// A formula that is cited. A subproof counts as the conditional from its first line to its last.
#[derive(Clone, Copy)]
pub(super) struct Given {
    pub formula: FormulaId,
    pub is_subproof: bool,
}

impl Given {
    pub fn lines(formulas: &[FormulaId]) -> Vec<Self> {
        formulas.iter().map(|&formula| Self { formula, is_subproof: false }).collect()
    }
}

/// Whether a form gives the conclusion from the cited formulas: all of them, in any order.
pub(super) fn infers(
    pool: &mut Pool,
    lens: Lens,
    form: &Form,
    cited: &[Given],
    conclusion: FormulaId,
) -> bool {
    sized(form, cited.len())
        .is_some_and(|form| fit_cited(pool, lens, &form, cited, Some(conclusion), &mut |_, _| true))
}

/// What a form gives from some lines, where those determine it.
pub(super) fn results(
    pool: &mut Pool,
    lens: Lens,
    form: &Form,
    cited: &[FormulaId],
) -> Vec<FormulaId> {
    let mut results = Vec::new();
    if let Some(form) = sized(form, cited.len()) {
        fit_cited(pool, lens, &form, &Given::lines(cited), None, &mut |pool, letters| {
            results.extend(fill(&form.conclusion, letters, pool));
            results.len() > 1 << FREELY_DIVIDED
        });
    }
    results
}

/// The form for so many formulas, if it can take them.
fn sized(form: &Form, cited: usize) -> Option<Cow<'_, Form>> {
    match (form.widens, cited.saturating_sub(form.premises.len())) {
        (_, 0) => Some(Cow::Borrowed(form)),
        (true, beyond) => Some(Cow::Owned(form.widened(2 + beyond))),
        (false, _) => None,
    }
}

fn fit_cited(
    pool: &mut Pool,
    lens: Lens,
    form: &Form,
    cited: &[Given],
    conclusion: Option<FormulaId>,
    found: &mut Found<'_>,
) -> bool {
    let premises = form.premises.iter().zip(&form.cites).rev();
    let premises = premises.map(|(premise, &cites)| (premise, Target::Cited(cites)));
    let mut goals: Vec<_> = premises
        .chain(conclusion.map(|conclusion| (&form.conclusion, Target::Formula(conclusion))))
        .collect();
    // A chain is divided last, when the other formulas have told where.
    goals.sort_by_key(|goal| {
        !(Head::of(goal.0).is_some_and(Head::chains) && goal.0.operands().len() == 2)
    });
    Matcher::new(pool, lens, goals, cited).next(found)
}

#[derive(Clone, Copy)]
enum Target {
    Formula(FormulaId),
    /// Any of the cited formulas of this kind.
    Cited(Cites),
}

struct Matcher<'a> {
    pool: &'a mut Pool,
    lens: Lens,
    /// What must still fit, the next last.
    goals: Vec<(&'a Pattern, Target)>,
    letters: Vec<Option<FormulaId>>,
    cited: &'a [Given],
    uses: Vec<usize>,
    /// The most operands of which each is tried against the rest.
    widest: usize,
}

impl<'a> Matcher<'a> {
    fn new(
        pool: &'a mut Pool,
        lens: Lens,
        goals: Vec<(&'a Pattern, Target)>,
        cited: &'a [Given],
    ) -> Self {
        let uses = vec![0; cited.len()];
        Self { pool, lens, goals, letters: Vec::new(), cited, uses, widest: usize::MAX }
    }

    fn next(&mut self, found: &mut Found<'_>) -> bool {
        let Some((pattern, target)) = self.goals.pop() else {
            return !self.uses.contains(&0) && found(self.pool, &self.letters);
        };
        let stop = descend(|| match target {
            Target::Formula(formula) => self.fit(pattern, formula, found),
            Target::Cited(cites) => self.fit_cited(pattern, cites, found),
        });
        self.goals.push((pattern, target));
        stop
    }

    fn fit_cited(&mut self, pattern: &'a Pattern, cites: Cites, found: &mut Found<'_>) -> bool {
        // One line may serve twice, as in `p & p`. Among many, that would be too many choices.
        let is_many = self.cited.len() > 3;
        let is_settled = is_many && fill(pattern, &self.letters, self.pool).is_some();
        for (index, &Given { formula, is_subproof }) in self.cited.iter().enumerate() {
            if !cites.takes(is_subproof) || (is_many && self.uses[index] > 0) {
                continue;
            }
            if is_settled && !self.could_be(pattern, formula) {
                continue;
            }
            self.uses[index] += 1;
            let stop = self.fit(pattern, formula, found);
            self.uses[index] -= 1;
            if stop || is_settled {
                return stop;
            }
        }
        false
    }

    fn could_be(&mut self, pattern: &Pattern, formula: FormulaId) -> bool {
        let value = fill(pattern, &self.letters, self.pool);
        value.is_some_and(|value| self.pool.same(value, formula, self.lens))
    }

    fn fit(&mut self, pattern: &'a Pattern, formula: FormulaId, found: &mut Found<'_>) -> bool {
        let (head, parts) = match Head::of(pattern) {
            Some(Head::Atom(letter)) => return self.bind(letter.index(), formula, found),
            Some(head) => (head, pattern.operands()),
            None => return false,
        };
        let formula = self.pool.bare(formula, self.lens);
        if self.pool.head(formula) != head {
            // `p` is `~~p`.
            return head == Head::Not && self.lens.negation && {
                let negation = self.pool.not(formula);
                self.fit_each(parts, &[negation], found)
            };
        }
        let operands = self.pool.operands(formula);
        match (parts, &*operands) {
            (_, &[left, right]) if head.chains() && self.lens.order && parts.len() == 2 => {
                self.fit_each(parts, &[left, right], found)
                    || self.fit_each(parts, &[right, left], found)
            }
            ([_, _], [_, _, _, ..]) if head.chains() => self.divide(head, parts, &operands, found),
            _ => parts.len() == operands.len() && self.fit_each(parts, &operands, found),
        }
    }

    fn bind(&mut self, letter: usize, formula: FormulaId, found: &mut Found<'_>) -> bool {
        if self.letters.len() <= letter {
            self.letters.resize(letter + 1, None);
        }
        if let Some(value) = self.letters[letter] {
            return self.pool.same(value, formula, self.lens) && self.next(found);
        }
        self.letters[letter] = Some(formula);
        let stop = self.next(found);
        self.letters[letter] = None;
        stop
    }

    fn fit_each(
        &mut self,
        parts: &'a [Pattern],
        formulas: &[FormulaId],
        found: &mut Found<'_>,
    ) -> bool {
        let before = self.goals.len();
        self.goals.extend(
            parts
                .iter()
                .zip(formulas)
                .rev()
                .map(|(part, &formula)| (part, Target::Formula(formula))),
        );
        let stop = self.next(found);
        self.goals.truncate(before);
        stop
    }

    /// Fits two patterns to a chain of more operands.
    fn divide(
        &mut self,
        head: Head,
        parts: &'a [Pattern],
        chain: &[FormulaId],
        found: &mut Found<'_>,
    ) -> bool {
        self.divisions(head, parts, chain).into_iter().any(|is_left| {
            let sides = [true, false]
                .map(|left| self.pool.node(head, &division::side(chain, &is_left, left)));
            self.fit_each(parts, &sides, found)
        })
    }

    /// The choices of operands for the left pattern that are worth trying.
    fn divisions(&mut self, head: Head, parts: &[Pattern], chain: &[FormulaId]) -> Vec<Vec<bool>> {
        let width = chain.len();
        let known = [0, 1].map(|side| fill(&parts[side], &self.letters, self.pool));
        if known == [None, None] && width > self.widest {
            self.pool.has_skipped_pairs = true;
            return division::ends(width);
        } else if known == [None, None] {
            return division::all(width);
        }
        let mut divisions: Vec<Vec<bool>> = Vec::new();
        for (value, left) in known.into_iter().zip([true, false]) {
            let Some(value) = value else { continue };
            let places = (0..width).filter(|&place| self.pool.same(chain[place], value, self.lens));
            divisions.extend(places.map(|place| division::single(width, place, left)));

            let wanted = self.pool.split(self.pool.bare(value, self.lens), head).to_vec();
            if (1..width).contains(&wanted.len()) {
                let taken = if self.lens.order {
                    take(self.pool, self.lens, chain, &wanted)
                } else {
                    let mut wanted = wanted.iter().peekable();
                    chain.iter().map(|operand| wanted.next_if_eq(&operand).is_some()).collect()
                };
                let is_whole = taken.iter().filter(|&&taken| taken).count() == wanted.len();
                divisions
                    .extend(is_whole.then(|| taken.iter().map(|&taken| taken == left).collect()));
            }
        }
        divisions
    }
}

/// Which operands of a chain are among `wanted`, each of which serves once.
pub(super) fn take(
    pool: &mut Pool,
    lens: Lens,
    chain: &[FormulaId],
    wanted: &[FormulaId],
) -> Vec<bool> {
    let mut left = rustc_hash::FxHashMap::<FormulaId, usize>::default();
    for &formula in wanted {
        *left.entry(pool.canonical(formula, lens)).or_default() += 1;
    }
    let take_one = |&operand: &FormulaId| {
        let count = left.get_mut(&pool.canonical(operand, lens)).filter(|count| **count > 0);
        count.map(|count| *count -= 1).is_some()
    };
    chain.iter().map(take_one).collect()
}
