//! Chains of equivalences, one law a step.
//!
//! A [search](meeting) from both ends finds the chains that people write. Where it fails, equivalent
//! parts are joined one by one, and in the last resort both sides are brought to one [`normal`] form.

mod meeting;
mod moves;
mod normal;

use rustc_hash::FxHashMap;
use tollens_encodings::descend;

use self::moves::Move;
use super::{Cite, Line, Rule, Rules, Unproved, counting, grade, laws, search};
use crate::{
    Budget,
    formula::{
        Connective, Formula, Head, Vocabulary,
        pool::{Lens, Term, Terms},
    },
    input::limits::CHAIN_STEPS,
    validity::Constraints,
};

/// Formulas that the search for a whole chain looks at, and that for a part of one.
const EFFORT: [usize; 2] = [4000, 500];

/// The chain from one formula to another that is equivalent to it. Its first line is a premise.
pub(crate) fn between(
    left: &Formula,
    right: &Formula,
    vocabulary: &Vocabulary,
    budget: &Budget,
) -> Result<Vec<Line>, Unproved> {
    let mut terms = Terms::default();
    let (from, to) = (terms.of(left), terms.of(right));
    let chain = Joiner { terms: &mut terms, vocabulary, budget }
        .join(from, to, EFFORT[0])?
        .tidied(&mut terms);
    let steps = [(Rule::Premise, from)].into_iter().chain(chain.links);
    let line = |(number, (rule, term)): (usize, (Rule, Term))| Line {
        number,
        formula: terms.formula(term),
        rule: Ok(rule),
        cites: (number > 1).then(|| Cite::Line(number - 1)).into_iter().collect(),
        depth: 0,
    };
    let lines: Vec<Line> = (1..).zip(steps).map(line).collect();
    search::check_length(&lines, vocabulary)?;
    grade::confirm(&lines, vocabulary, Rules::ALL, budget)?;
    Ok(lines)
}

/// The laws of a chain that is quickly found.
pub(super) fn short_route(left: &Formula, right: &Formula, budget: &Budget) -> Option<Vec<Rule>> {
    let mut terms = Terms::default();
    let (from, to) = (terms.of(left), terms.of(right));
    Some(short(&mut terms, from, to, EFFORT[1], budget)?.into_iter().map(|link| link.0).collect())
}

/// Each law with its result, if a chain is found among `effort` formulas.
pub(super) fn short(
    terms: &mut Terms,
    from: Term,
    to: Term,
    effort: usize,
    budget: &Budget,
) -> Option<Vec<(Rule, Term)>> {
    Some(meeting::search(terms, from, to, effort, budget).ok()??.tidied(terms).links)
}

struct Joiner<'a> {
    terms: &'a mut Terms,
    vocabulary: &'a Vocabulary,
    budget: &'a Budget,
}

impl Joiner<'_> {
    fn join(&mut self, from: Term, to: Term, effort: usize) -> Result<Chain, Unproved> {
        if let Some(chain) = meeting::search(self.terms, from, to, effort, self.budget)? {
            return Ok(chain);
        }
        if let Some(chain) = self.part_by_part(from, to)? {
            return Ok(chain);
        }
        let parts = crate::formula::pool::subterms(self.terms, &[from, to]);
        counting::check_size(self.terms, &parts, self.vocabulary).map_err(Unproved::Refused)?;
        let mut best: Option<Chain> = None;
        for outer in [Head::OR, Head::AND] {
            let most = best.as_ref().map_or(CHAIN_STEPS, |best| best.links.len());
            match normal::through(self.terms, from, to, outer, most, self.budget) {
                Err(Unproved::TooLong) => {}
                found => best = Some(found?),
            }
        }
        best.ok_or(Unproved::TooLong)
    }

    fn part_by_part(&mut self, from: Term, to: Term) -> Result<Option<Chain>, Unproved> {
        let (left, right) = (self.terms.operands(from), self.terms.operands(to));
        if self.terms.head(from) != self.terms.head(to) || left.len() != right.len() {
            return Ok(None);
        }
        let differing: Vec<usize> =
            (0..left.len()).filter(|&place| left[place] != right[place]).collect();
        for &place in &differing {
            let sides = [left[place], right[place]].map(|term| self.terms.formula(term));
            let claim = Formula::Compound(Connective::Iff, sides.into());
            let question =
                Constraints { vocabulary: self.vocabulary, premises: &[], denied: Some(&claim) };
            if question.solve(self.budget)?.is_some() {
                return Ok(None);
            }
        }
        let mut chain = Chain::new(from);
        for place in differing {
            for (law, part) in descend(|| self.join(left[place], right[place], EFFORT[1]))?.links {
                chain.links.push((law, self.terms.replace(chain.last(), place, part)));
            }
        }
        (chain.links.len() <= CHAIN_STEPS).then_some(Some(chain)).ok_or(Unproved::TooLong)
    }
}

/// A term, and each law that is used on it with the result. Every link is right to the letter.
struct Chain {
    start: Term,
    links: Vec<(Rule, Term)>,
}

impl Chain {
    fn new(start: Term) -> Self {
        Self { start, links: Vec::new() }
    }

    fn last(&self) -> Term {
        self.links.last().map_or(self.start, |link| link.1)
    }

    /// Goes on to a term that differs from the last only in order and grouping.
    fn rearrange(&mut self, terms: &mut Terms, to: Term) {
        let from = self.last();
        let [flat_from, flat_to] = [from, to].map(|term| terms.canonical(term, Lens::GROUPING));
        let stops = if terms.same(from, to, Lens::ORDER) {
            vec![(Rule::Commutative, to)]
        } else if flat_from == flat_to {
            vec![(Rule::Associative, to)]
        } else if let Some(regrouped) = regrouped_like(terms, from, to) {
            vec![(Rule::Associative, regrouped), (Rule::Commutative, to)]
        } else if let Some(regrouped) = regrouped_like(terms, to, from) {
            vec![(Rule::Commutative, regrouped), (Rule::Associative, to)]
        } else {
            vec![
                (Rule::Associative, flat_from),
                (Rule::Commutative, flat_to),
                (Rule::Associative, to),
            ]
        };
        for (law, term) in stops {
            if term != self.last() {
                self.links.push((law, term));
            }
        }
    }

    fn apply(&mut self, terms: &mut Terms, Move { law, before, after }: Move) {
        if before != self.last() && !laws::rewrites(terms, Lens::STRICT, law, self.last(), after) {
            self.rearrange(terms, before);
        }
        self.links.push((law, after));
    }

    /// Goes on to the end of another chain, and back along it to its start.
    fn meet(mut self, terms: &mut Terms, other: &Self) -> Self {
        self.rearrange(terms, other.last());
        let earlier = other.links.iter().rev().map(|link| link.1).skip(1).chain([other.start]);
        self.links.extend(other.links.iter().rev().map(|link| link.0).zip(earlier));
        self
    }

    /// The chain without detours, and with one step where a law is used in several places apart.
    fn tidied(self, terms: &mut Terms) -> Self {
        let gists: Vec<Term> =
            (self.links.iter()).map(|link| terms.canonical(link.1, Lens::ARRANGEMENT)).collect();
        let last_visits: FxHashMap<Term, usize> = gists.iter().copied().zip(1..).collect();
        let (mut tidy, mut done) = (Self::new(self.start), 0);
        loop {
            let gist = terms.canonical(tidy.last(), Lens::ARRANGEMENT);
            if let Some(&later) = last_visits.get(&gist).filter(|&&later| later > done) {
                tidy.rearrange(terms, self.links[later - 1].1);
                done = later;
            }
            let Some(&(law, term)) = self.links.get(done) else { return tidy };
            if tidy.links.last().is_some_and(|previous| previous.0 == law) {
                let previous = tidy.links.pop();
                if !laws::rewrites(terms, Lens::STRICT, law, tidy.last(), term) {
                    tidy.links.extend(previous);
                }
            }
            tidy.links.push((law, term));
            done += 1;
        }
    }
}

/// `term` with other brackets, if a plain change of them leaves only the order to differ from `model`.
fn regrouped_like(terms: &mut Terms, term: Term, model: Term) -> Option<Term> {
    let flat = terms.canonical(term, Lens::GROUPING);
    let shaped = with_brackets_of(terms, flat, model);
    [flat, shaped].into_iter().find(|&other| {
        terms.same(other, model, Lens::ORDER) && terms.same(other, term, Lens::GROUPING)
    })
}

/// A flat chain of three, bracketed so that it has the same operands as the model.
fn with_brackets_of(terms: &mut Terms, flat: Term, model: Term) -> Term {
    let (head, &[a, b, c]) = (terms.head(flat), &*terms.operands(flat)) else { return flat };
    if !head.chains() {
        return flat;
    }
    let (front, back) = (terms.node(head, &[a, b]), terms.node(head, &[b, c]));
    let left = terms.node(head, &[front, c]);
    if terms.same(left, model, Lens::ORDER) { left } else { terms.node(head, &[a, back]) }
}
