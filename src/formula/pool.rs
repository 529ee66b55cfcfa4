//! Formulas as numbers: equal formulas get the same one, so comparing them costs nothing.

use std::rc::Rc;

use indexmap::{Equivalent, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use tollens_encodings::descend;

use super::{Atom, Bound, Connective, Formula};

/// A formula without its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Head {
    Constant(bool),
    Atom(Atom),
    /// A predication, an identity or a quantified formula, by its number in a [`Terms`]. The connectives'
    /// rules take it whole, as they do an atom.
    Prime(u32),
    Not,
    Join(Connective),
    Count(Bound, u32),
}

impl Head {
    pub const AND: Self = Self::Join(Connective::And);
    pub const OR: Self = Self::Join(Connective::Or);
    pub const IMPLIES: Self = Self::Join(Connective::Implies);

    /// The head of a formula that is not prime.
    pub fn of(formula: &Formula) -> Option<Self> {
        Some(match *formula {
            Formula::Constant(value) => Self::Constant(value),
            Formula::Atom(atom) => Self::Atom(atom),
            Formula::Not(_) => Self::Not,
            Formula::Compound(connective, _) => Self::Join(connective),
            Formula::Count(bound, number, _) => Self::Count(bound, number),
            Formula::Predicate(..) | Formula::Equal(_) | Formula::Quantified(..) => return None,
        })
    }

    pub fn over(self, operands: Vec<Formula>) -> Formula {
        match self {
            Self::Constant(value) => Formula::Constant(value),
            Self::Atom(atom) => Formula::Atom(atom),
            Self::Prime(_) => unreachable!("only its pool knows a prime formula"),
            Self::Not => operands[0].negated(),
            Self::Join(connective) => Formula::Compound(connective, operands.into()),
            Self::Count(bound, number) => Formula::Count(bound, number, operands.into()),
        }
    }

    /// Whether it is `&` or `|`, which take any number of operands.
    pub fn chains(self) -> bool {
        self == Self::AND || self == Self::OR
    }
}

/// A formula in a store of [`Terms`]. Its operands have smaller numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Term(u32);

impl Term {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The differences between formulas that are overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lens {
    /// The order of the operands of `&` and `|`.
    pub order: bool,
    /// The brackets in a run of `&` or of `|`.
    pub grouping: bool,
    /// Double negations.
    pub negation: bool,
}

impl Lens {
    pub const STRICT: Self = Self { order: false, grouping: false, negation: false };
    pub const FORGIVING: Self = Self { order: true, grouping: true, negation: true };
    pub const ORDER: Self = Self { order: true, ..Self::STRICT };
    pub const GROUPING: Self = Self { grouping: true, ..Self::STRICT };
    pub const ARRANGEMENT: Self = Self { negation: false, ..Self::FORGIVING };
}

#[derive(Default)]
pub(crate) struct Terms {
    nodes: IndexSet<(Head, Rc<[Term]>), FxBuildHasher>,
    primes: IndexSet<Formula, FxBuildHasher>,
    sizes: Vec<u32>,
    negations: Vec<Option<Term>>,
    canonical: FxHashMap<(Term, Lens), Term>,
    formulas: FxHashMap<Term, Formula>,
    /// Whether a law was not tried everywhere in a vast chain, so that a step may be right after all.
    pub has_skipped_pairs: bool,
}

#[derive(Hash)]
struct Borrowed<'a>(Head, &'a [Term]);

impl Equivalent<(Head, Rc<[Term]>)> for Borrowed<'_> {
    fn equivalent(&self, (head, operands): &(Head, Rc<[Term]>)) -> bool {
        self.0 == *head && *self.1 == **operands
    }
}

impl Terms {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Every term so far, each after its operands.
    pub fn all(&self) -> impl Iterator<Item = Term> + use<> {
        (0..self.len() as u32).map(Term)
    }

    /// The term, if it has been made.
    pub fn find(&self, head: Head, operands: &[Term]) -> Option<Term> {
        match operands {
            [only] if head.chains() => Some(*only),
            _ => self.nodes.get_index_of(&Borrowed(head, operands)).map(|index| Term(index as u32)),
        }
    }

    /// A chain of one operand is that operand, and one of none is a constant.
    pub fn node(&mut self, head: Head, operands: &[Term]) -> Term {
        if operands.is_empty() && head.chains() {
            return self.constant(head == Head::AND);
        }
        self.find(head, operands).unwrap_or_else(|| {
            let term = Term(self.nodes.insert_full((head, operands.into())).0 as u32);
            let sizes = operands.iter().map(|operand| self.sizes[operand.index()]);
            self.sizes.push(sizes.fold(1, u32::saturating_add));
            self.negations.push(None);
            if head == Head::Not {
                self.negations[operands[0].index()] = Some(term);
            }
            term
        })
    }

    pub fn of(&mut self, formula: &Formula) -> Term {
        let Some(head) = Head::of(formula) else {
            let number = self.primes.insert_full(formula.clone()).0;
            return self.node(Head::Prime(number as u32), &[]);
        };
        let operands = formula.operands().iter();
        let operands: Vec<Term> = operands.map(|operand| descend(|| self.of(operand))).collect();
        self.node(head, &operands)
    }

    pub fn formula(&mut self, term: Term) -> Formula {
        if let Some(formula) = self.formulas.get(&term) {
            return formula.clone();
        }
        let operands = self.operands(term);
        let operands = operands.iter().map(|&operand| descend(|| self.formula(operand))).collect();
        let formula = match self.head(term) {
            Head::Prime(number) => self.primes[number as usize].clone(),
            head => head.over(operands),
        };
        self.formulas.insert(term, formula.clone());
        formula
    }

    pub fn constant(&mut self, value: bool) -> Term {
        self.node(Head::Constant(value), &[])
    }

    pub fn not(&mut self, term: Term) -> Term {
        self.negation(term).unwrap_or_else(|| self.node(Head::Not, &[term]))
    }

    /// `p` for `~p`, and `~p` for `p`.
    pub fn opposite(&mut self, term: Term) -> Term {
        self.negated(term).unwrap_or_else(|| self.not(term))
    }

    pub fn implies(&mut self, antecedent: Term, consequent: Term) -> Term {
        self.node(Head::IMPLIES, &[antecedent, consequent])
    }

    /// The term with another in place of one operand.
    pub fn replace(&mut self, term: Term, index: usize, operand: Term) -> Term {
        let mut operands = self.operands(term).to_vec();
        operands[index] = operand;
        self.node(self.head(term), &operands)
    }

    pub fn head(&self, term: Term) -> Head {
        self.nodes[term.index()].0
    }

    pub fn operands(&self, term: Term) -> Rc<[Term]> {
        self.nodes[term.index()].1.clone()
    }

    /// The operands, if the term has this head, and otherwise none.
    pub fn split(&self, term: Term, head: Head) -> &[Term] {
        let (own, operands) = &self.nodes[term.index()];
        if *own == head { operands } else { &[] }
    }

    /// The operands of a chain, with those of each inner chain that `opens` in place of that chain.
    pub fn leaves(&self, chain: Term, opens: impl Fn(Term) -> bool) -> Vec<Term> {
        let (mut leaves, mut pending) = (Vec::new(), vec![chain]);
        while let Some(next) = pending.pop() {
            match self.split(next, self.head(chain)) {
                operands @ [_, ..] if next == chain || opens(next) => {
                    pending.extend(operands.iter().rev())
                }
                _ => leaves.push(next),
            }
        }
        leaves
    }

    /// `p`, if the term is `~p`.
    pub fn negated(&self, term: Term) -> Option<Term> {
        self.split(term, Head::Not).first().copied()
    }

    /// `~term`, if it has been made.
    pub fn negation(&self, term: Term) -> Option<Term> {
        self.negations[term.index()]
    }

    /// The number of its symbols.
    pub fn size(&self, term: Term) -> u32 {
        self.sizes[term.index()]
    }

    /// The term without the double negations at its front, if the lens overlooks those.
    pub fn bare(&self, mut term: Term, lens: Lens) -> Term {
        while let Some(inner) = self.negated(term).and_then(|once| self.negated(once)) {
            if !lens.negation {
                break;
            }
            term = inner;
        }
        term
    }

    pub fn same(&mut self, a: Term, b: Term, lens: Lens) -> bool {
        a == b || (lens != Lens::STRICT && self.canonical(a, lens) == self.canonical(b, lens))
    }

    /// One term for all that look alike through the lens.
    pub fn canonical(&mut self, term: Term, lens: Lens) -> Term {
        let term = self.bare(term, lens);
        if lens == Lens::STRICT || self.size(term) == 1 {
            return term;
        }
        if let Some(&known) = self.canonical.get(&(term, lens)) {
            return known;
        }
        let head = self.head(term);
        let mut operands = Vec::new();
        for &operand in &*self.operands(term) {
            let operand = descend(|| self.canonical(operand, lens));
            match self.split(operand, head) {
                inner @ [_, ..] if lens.grouping && head.chains() => operands.extend(inner),
                _ => operands.push(operand),
            }
        }
        if lens.order && head.chains() {
            operands.sort_unstable();
        }
        let canonical = self.node(head, &operands);
        self.canonical.insert((term, lens), canonical);
        canonical
    }
}

/// The terms and all their parts, each once and after its operands.
pub(crate) fn subterms(terms: &Terms, roots: &[Term]) -> Vec<Term> {
    let (mut seen, mut pending) = (FxHashSet::default(), roots.to_vec());
    while let Some(term) = pending.pop() {
        if seen.insert(term) {
            pending.extend(&*terms.operands(term));
        }
    }
    let mut all: Vec<Term> = seen.into_iter().collect();
    all.sort_unstable();
    all
}

/// Whether the term is `false`, `q & ~q` or `~q & q`.
pub(crate) fn is_absurd(terms: &Terms, term: Term) -> bool {
    match *terms.split(term, Head::AND) {
        [a, b] => terms.negation(a) == Some(b) || terms.negation(b) == Some(a),
        _ => terms.head(term) == Head::Constant(false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::{self, Quantifier, Symbol};

    #[test]
    fn quantified_formulas_are_shared_whatever_their_variables_are_called() {
        let for_all = |predicate, variable| {
            let body = Formula::predication(
                Symbol(predicate),
                vec![formula::Term::Variable(Symbol(variable))],
            );
            Formula::quantified(Quantifier::All, Symbol(variable), body).negated()
        };
        let mut terms = Terms::default();
        let first = terms.of(&for_all(0, 2));
        assert_eq!(terms.of(&for_all(0, 3)), first);
        assert_ne!(terms.of(&for_all(1, 2)), first);
        assert_eq!(terms.formula(first), for_all(0, 2));
    }
}
