//! Which terms some literals make equal, and why.
//!
//! R. Nieuwenhuis and A. Oliveras, "Proof-producing congruence closure", 2005.

use rustc_hash::FxHashSet;

use super::terms::{Application, Id, Literal, Query, Table, Terms};
use crate::{
    Budget, Reason,
    formula::{Role, Symbol},
    validity::first_order::clause::EQUAL,
};

/// Lemmas from one model.
const LEMMAS: usize = 1000;

/// Two terms that are equal: by this atom, or else because their arguments are.
#[derive(Clone, Copy)]
struct Link {
    to: Id,
    atom: Option<Id>,
}

/// What is known of a symbol applied to classes.
#[derive(Clone, Copy)]
pub(super) enum Fact {
    Term(Id),
    Atom(Literal),
}

/// A class of equal terms goes by its shallowest one.
pub(super) struct Closure<'a> {
    terms: &'a Terms,
    /// A union-find forest, and beside it one that keeps the reasons.
    parents: Vec<Id>,
    links: Vec<Option<Link>>,
    /// The arguments are classes. Of identities, only the false ones are here.
    pub facts: Table<Fact>,
    /// The shallowest first.
    pub classes: Vec<Id>,
    /// Literals that cannot hold together, since the terms in each pair are equal.
    clashes: Vec<(Vec<Literal>, Vec<[Id; 2]>)>,
}

impl<'a> Closure<'a> {
    pub fn new(
        terms: &'a Terms,
        literals: &[Literal],
        roles: &[Role],
        budget: &Budget,
    ) -> Result<Self, Reason> {
        let mut closure = Self {
            terms,
            parents: (0..terms.len() as Id).collect(),
            links: vec![None; terms.len()],
            facts: Table::default(),
            classes: Vec::new(),
            clashes: Vec::new(),
        };
        let mut others = Vec::new();
        for &literal in literals {
            match terms.get(literal.atom) {
                (EQUAL, &[left, right]) if literal.sign => {
                    closure.merge(left, right, Some(literal.atom))
                }
                _ => others.push(literal),
            }
        }
        let relevant = relevant(terms, literals, roles);
        while closure.tabulate(&relevant) {
            budget.check()?;
        }
        for literal in others {
            closure.assert(literal);
        }
        closure.classes =
            relevant.into_iter().filter(|&term| closure.class(term) == term).collect();
        closure.classes.sort_by_key(|&class| terms.depth(class));
        Ok(closure)
    }

    pub fn class(&self, mut term: Id) -> Id {
        while self.parents[term as usize] != term {
            term = self.parents[term as usize];
        }
        term
    }

    pub fn depth(&self, class: Id) -> u32 {
        self.terms.depth(class)
    }

    fn signature(&self, id: Id) -> (Symbol, Vec<Id>) {
        let (symbol, arguments) = self.terms.get(id);
        let mut classes: Vec<Id> = arguments.iter().map(|&argument| self.class(argument)).collect();
        if symbol == EQUAL {
            classes.sort_unstable();
        }
        (symbol, classes)
    }

    /// Makes the facts about terms anew. Returns whether that merged any classes.
    fn tabulate(&mut self, relevant: &[Id]) -> bool {
        self.facts.clear();
        let mut has_merged = false;
        for &term in relevant {
            self.parents[term as usize] = self.class(term);
            let (symbol, classes) = self.signature(term);
            let known =
                self.facts.entry(Application(symbol, classes.into())).or_insert(Fact::Term(term));
            if let Fact::Term(other) = *known
                && self.class(other) != self.class(term)
            {
                self.merge(term, other, None);
                has_merged = true;
            }
        }
        has_merged
    }

    fn merge(&mut self, left: Id, right: Id, atom: Option<Id>) {
        let mut classes = [left, right].map(|term| self.class(term));
        if classes[0] == classes[1] {
            return;
        }
        classes.sort_by_key(|&class| (self.terms.depth(class), class));
        self.parents[classes[1] as usize] = classes[0];
        // The path from `left` to its root is turned round, so that `left` is free for a new link.
        let (mut at, mut link) = (left, Link { to: right, atom });
        while let Some(old) = self.links[at as usize].replace(link) {
            (at, link) = (old.to, Link { to: at, atom: old.atom });
        }
    }

    fn assert(&mut self, literal: Literal) {
        let ((symbol, classes), (_, own)) =
            (self.signature(literal.atom), self.terms.get(literal.atom));
        match self.facts.get(&Query(symbol, &classes)) {
            _ if symbol == EQUAL && classes[0] == classes[1] => {
                self.clashes.push((vec![literal], vec![[own[0], own[1]]]));
            }
            Some(&Fact::Atom(other)) if other.sign != literal.sign => {
                self.clashes
                    .push((vec![literal, other], self.pairs(literal.atom, other.atom).collect()));
            }
            Some(_) => {}
            None => _ = self.facts.insert(Application(symbol, classes.into()), Fact::Atom(literal)),
        }
    }

    fn pairs(&self, left: Id, right: Id) -> impl Iterator<Item = [Id; 2]> {
        self.terms
            .get(left)
            .1
            .iter()
            .zip(self.terms.get(right).1)
            .map(|(&left, &right)| [left, right])
    }

    /// Clauses that hold by the laws of identity, and that the literals break.
    pub fn lemmas(&self, budget: &Budget) -> Result<Vec<Vec<Literal>>, Reason> {
        let lemma = |(literals, pairs): &(Vec<Literal>, Vec<[Id; 2]>)| {
            budget.check()?;
            let reasons =
                self.explain(pairs.clone()).into_iter().map(|atom| Literal { atom, sign: true });
            let all = literals.iter().copied().chain(reasons);
            Ok(all.map(|literal| Literal { sign: !literal.sign, ..literal }).collect())
        };
        self.clashes.iter().take(LEMMAS).map(lemma).collect()
    }

    /// The identities that make each pair equal.
    fn explain(&self, mut pairs: Vec<[Id; 2]>) -> Vec<Id> {
        let (mut atoms, mut explained) = (Vec::new(), FxHashSet::default());
        let to_root = |term: Id| {
            std::iter::successors(Some(term), |&at| Some(self.links[at as usize]?.to))
                .collect::<Vec<Id>>()
        };
        while let Some(pair) = pairs.pop() {
            let [mut left, mut right] = pair.map(to_root);
            while left.pop_if(|last| right.last() == Some(last)).is_some() {
                right.pop();
            }
            for term in left.into_iter().chain(right).filter(|&term| explained.insert(term)) {
                match self.links[term as usize] {
                    Some(Link { atom: Some(atom), .. }) => atoms.push(atom),
                    Some(Link { to, .. }) => pairs.extend(self.pairs(term, to)),
                    None => {}
                }
            }
        }
        atoms
    }
}

/// The argument's own terms, and those in the literals, in order.
fn relevant(terms: &Terms, literals: &[Literal], roles: &[Role]) -> Vec<Id> {
    let mut is_used = vec![false; terms.len()];
    for literal in literals {
        is_used[literal.atom as usize] = true;
    }
    let mut relevant = Vec::new();
    for id in (0..terms.len() as Id).rev() {
        let (symbol, arguments) = terms.get(id);
        let is_atom =
            symbol == EQUAL || matches!(roles.get(symbol.index()), Some(Role::Predicate(_)));
        if is_used[id as usize] || (!is_atom && terms.depth(id) == 0) {
            for &argument in arguments {
                is_used[argument as usize] = true;
            }
            relevant.extend((!is_atom).then_some(id));
        }
    }
    relevant.reverse();
    relevant
}
