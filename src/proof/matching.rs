//! Fitting the patterns of a rule to formulas.
//!
//! An unbracketed chain has no grouping, so `p & q` fits `a & b & c` with any of its operands as `p`
//! and the others as `q`. Brackets that were written are respected.

use std::borrow::Cow;

use tollens_encodings::descend;

use super::{
    Rule,
    pattern::{self, Form, Pattern},
};
use crate::formula::{
    Head,
    pool::{Lens, Term, Terms},
};

/// Up to this many operands, a chain is tried in every division; beyond it, one against the rest.
const FREELY_DIVIDED: usize = 6;

/// Takes the letters' values in one fit, and says whether to stop.
pub(super) type Found<'a> = dyn FnMut(&mut Terms, &[Option<Term>]) -> bool + 'a;

/// Calls `found` for each way in which the pattern fits the term. Returns whether it said to stop.
pub(super) fn fit(
    terms: &mut Terms,
    lens: Lens,
    pattern: &Pattern,
    term: Term,
    found: &mut Found<'_>,
) -> bool {
    let goals = vec![(pattern, Target::Term(term))];
    Matcher { terms, lens, goals, letters: Vec::new(), cited: &[], uses: Vec::new() }.next(found)
}

/// Whether a rule of inference gives the conclusion from the cited formulas: all of them, in any order.
pub(super) fn infers(
    terms: &mut Terms,
    lens: Lens,
    rule: Rule,
    cited: &[Term],
    conclusion: Term,
) -> bool {
    forms(rule, cited.len())
        .any(|form| fit_cited(terms, lens, &form, cited, Some(conclusion), &mut |_, _| true))
}

/// What a rule of inference gives from the cited formulas, where those determine it.
pub(super) fn results(terms: &mut Terms, lens: Lens, rule: Rule, cited: &[Term]) -> Vec<Term> {
    let mut results = Vec::new();
    for form in forms(rule, cited.len()) {
        fit_cited(terms, lens, &form, cited, None, &mut |terms, letters| {
            results.extend(pattern::fill(&form.conclusion, letters, terms));
            results.len() > 1 << FREELY_DIVIDED
        });
    }
    results
}

/// The forms of a rule that can take so many formulas.
fn forms(rule: Rule, cited: usize) -> impl Iterator<Item = Cow<'static, Form>> {
    rule.patterns().iter().filter_map(move |form| {
        match (form.widens, cited.saturating_sub(form.premises.len())) {
            (false, 0) => Some(Cow::Borrowed(form)),
            (true, beyond @ 1..) => Some(Cow::Owned(form.widened(2 + beyond))),
            _ => None,
        }
    })
}

fn fit_cited(
    terms: &mut Terms,
    lens: Lens,
    form: &Form,
    cited: &[Term],
    conclusion: Option<Term>,
    found: &mut Found<'_>,
) -> bool {
    let premises = form.premises.iter().rev().map(|premise| (premise, Target::Cited));
    let mut goals: Vec<_> = premises
        .chain(conclusion.map(|conclusion| (&form.conclusion, Target::Term(conclusion))))
        .collect();
    // A chain is divided last, when the other formulas have told where.
    goals.sort_by_key(|goal| {
        !(Head::of(goal.0).is_some_and(Head::chains) && goal.0.operands().len() == 2)
    });
    let uses = vec![0; cited.len()];
    Matcher { terms, lens, goals, letters: Vec::new(), cited, uses }.next(found)
}

#[derive(Clone, Copy)]
enum Target {
    Term(Term),
    /// Any of the cited formulas.
    Cited,
}

struct Matcher<'a> {
    terms: &'a mut Terms,
    lens: Lens,
    /// What must still fit, the next last.
    goals: Vec<(&'a Pattern, Target)>,
    letters: Vec<Option<Term>>,
    cited: &'a [Term],
    uses: Vec<usize>,
}

impl<'a> Matcher<'a> {
    fn next(&mut self, found: &mut Found<'_>) -> bool {
        let Some((pattern, target)) = self.goals.pop() else {
            return !self.uses.contains(&0) && found(self.terms, &self.letters);
        };
        let stop = descend(|| match target {
            Target::Term(term) => self.fit(pattern, term, found),
            Target::Cited => self.fit_cited(pattern, found),
        });
        self.goals.push((pattern, target));
        stop
    }

    fn fit_cited(&mut self, pattern: &'a Pattern, found: &mut Found<'_>) -> bool {
        // One line may serve twice, as in `p & p`. Among many, that would be too many choices.
        let is_many = self.cited.len() > 3;
        let is_settled = is_many && pattern::fill(pattern, &self.letters, self.terms).is_some();
        for (index, &term) in self.cited.iter().enumerate() {
            if is_many && self.uses[index] > 0 {
                continue;
            }
            if is_settled && !self.could_be(pattern, term) {
                continue;
            }
            self.uses[index] += 1;
            let stop = self.fit(pattern, term, found);
            self.uses[index] -= 1;
            if stop || is_settled {
                return stop;
            }
        }
        false
    }

    fn could_be(&mut self, pattern: &Pattern, term: Term) -> bool {
        let value = pattern::fill(pattern, &self.letters, self.terms);
        value.is_some_and(|value| self.terms.same(value, term, self.lens))
    }

    fn fit(&mut self, pattern: &'a Pattern, term: Term, found: &mut Found<'_>) -> bool {
        let (head, parts) = match Head::of(pattern) {
            Some(Head::Atom(letter)) => return self.bind(letter.index(), term, found),
            Some(head) => (head, pattern.operands()),
            None => return false,
        };
        let term = self.terms.bare(term, self.lens);
        if self.terms.head(term) != head {
            // `p` is `~~p`.
            return head == Head::Not && self.lens.negation && {
                let negation = self.terms.not(term);
                self.fit_each(parts, &[negation], found)
            };
        }
        let operands = self.terms.operands(term);
        match (&parts[..], &*operands) {
            (_, &[left, right]) if head.chains() && self.lens.order && parts.len() == 2 => {
                self.fit_each(parts, &[left, right], found)
                    || self.fit_each(parts, &[right, left], found)
            }
            ([_, _], [_, _, _, ..]) if head.chains() => self.divide(head, parts, &operands, found),
            _ => parts.len() == operands.len() && self.fit_each(parts, &operands, found),
        }
    }

    fn bind(&mut self, letter: usize, term: Term, found: &mut Found<'_>) -> bool {
        if self.letters.len() <= letter {
            self.letters.resize(letter + 1, None);
        }
        if let Some(value) = self.letters[letter] {
            return self.terms.same(value, term, self.lens) && self.next(found);
        }
        self.letters[letter] = Some(term);
        let stop = self.next(found);
        self.letters[letter] = None;
        stop
    }

    fn fit_each(&mut self, parts: &'a [Pattern], terms: &[Term], found: &mut Found<'_>) -> bool {
        let before = self.goals.len();
        self.goals
            .extend(parts.iter().zip(terms).rev().map(|(part, &term)| (part, Target::Term(term))));
        let stop = self.next(found);
        self.goals.truncate(before);
        stop
    }

    /// Fits two patterns to a chain of more operands.
    fn divide(
        &mut self,
        head: Head,
        parts: &'a [Pattern],
        chain: &[Term],
        found: &mut Found<'_>,
    ) -> bool {
        self.divisions(head, parts, chain).into_iter().any(|is_left| {
            let mut side = |left: bool| {
                let picked = chain.iter().zip(&is_left).filter(|pair| *pair.1 == left);
                self.terms.node(head, &picked.map(|pair| *pair.0).collect::<Vec<_>>())
            };
            let sides = [side(true), side(false)];
            self.fit_each(parts, &sides, found)
        })
    }

    /// The choices of operands for the left pattern that are worth trying.
    fn divisions(&mut self, head: Head, parts: &[Pattern], chain: &[Term]) -> Vec<Vec<bool>> {
        let width = chain.len();
        let single =
            |place: usize, left: bool| (0..width).map(|at| (at == place) == left).collect();
        let known = [0, 1].map(|side| pattern::fill(&parts[side], &self.letters, self.terms));
        if known == [None, None] && width <= FREELY_DIVIDED {
            let subset = |bits: usize| (0..width).map(|at| bits >> at & 1 == 1).collect();
            return (1..(1 << width) - 1).map(subset).collect();
        } else if known == [None, None] {
            return (0..width)
                .flat_map(|place| [single(place, true), single(place, false)])
                .collect();
        }
        let mut divisions: Vec<Vec<bool>> = Vec::new();
        for (value, left) in known.into_iter().zip([true, false]) {
            let Some(value) = value else { continue };
            let places =
                (0..width).filter(|&place| self.terms.same(chain[place], value, self.lens));
            divisions.extend(places.map(|place| single(place, left)));

            let wanted = self.terms.split(self.terms.bare(value, self.lens), head).to_vec();
            if (1..width).contains(&wanted.len()) {
                let taken = if self.lens.order {
                    take(self.terms, self.lens, chain, &wanted)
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
pub(super) fn take(terms: &mut Terms, lens: Lens, chain: &[Term], wanted: &[Term]) -> Vec<bool> {
    let mut left = rustc_hash::FxHashMap::<Term, usize>::default();
    for &term in wanted {
        *left.entry(terms.canonical(term, lens)).or_default() += 1;
    }
    let take_one = |&operand: &Term| {
        let count = left.get_mut(&terms.canonical(operand, lens)).filter(|count| **count > 0);
        count.map(|count| *count -= 1).is_some()
    };
    chain.iter().map(take_one).collect()
}
