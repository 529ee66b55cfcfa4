//! What a sentence means, while its predicates are still English words.
//!
//! It differs from a [`Formula`](crate::formula::Formula) in what the later steps need: each atom has a time
//! that may be open, each quantifier keeps its noun apart, and each clause keeps its wording.

use std::rc::Rc;

use super::time::Timing;
use crate::{
    english::words::gloss::{self, Piece},
    formula::{Bound, Connective, Quantifier},
};

pub(in crate::english) type Variable = u32;

/// A predicate, a function or a thing.
#[derive(Clone, Default)]
pub(in crate::english) struct Concept {
    /// The same for all wordings that surely mean the same.
    pub key: String,
    /// Its words, in their plain forms.
    pub words: Vec<String>,
    pub gloss: Vec<Piece>,
    /// What the user's key calls it.
    pub name: Option<String>,
    pub kind: Kind,
    /// Whether it is "is" with a noun or an adjective, and nothing else.
    pub is_class: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::english) enum Kind {
    #[default]
    Plain,
    /// It has laws that logic does not know, as a comparative or a number has, or words that were not read.
    Delicate,
    /// Several things, taken as one.
    Group,
    ProperName,
    /// A pronoun with nothing to stand for.
    Pronoun,
    Identity,
}

impl Concept {
    /// The `key` of an atom that goes by its name, be that in a sentence or in the user's key.
    pub fn key_of_letter(name: &str) -> String {
        format!("letter {name}")
    }

    /// Its gloss, with these words for its arguments.
    pub fn said(&self, arguments: &[impl AsRef<str>]) -> String {
        gloss::filled(&self.gloss, arguments)
    }
}

#[derive(Clone)]
pub(in crate::english) enum Term {
    Variable(Variable),
    Apply(Rc<Concept>, Vec<Term>),
}

/// Variables that no sentence has.
pub(in crate::english) fn holes(count: usize) -> Vec<Term> {
    (0..count as Variable).map(|place| Term::Variable(Variable::MAX - place)).collect()
}

impl PartialEq for Term {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Variable(own), Self::Variable(other)) => own == other,
            (Self::Apply(own, arguments), Self::Apply(other, others)) => {
                own.key == other.key && arguments == others
            }
            _ => false,
        }
    }
}

impl Term {
    /// The function or the thing, unless it is a variable.
    pub fn concept(&self) -> Option<&Rc<Concept>> {
        if let Self::Apply(concept, _) = self { Some(concept) } else { None }
    }

    pub fn is_ground(&self) -> bool {
        matches!(self, Self::Apply(_, arguments) if arguments.iter().all(Self::is_ground))
    }

    /// Visits it and the terms inside it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        if let Self::Apply(_, arguments) = self {
            arguments.iter().for_each(|argument| argument.walk(visit));
        }
    }

    fn rewrite(&mut self, other: &mut impl FnMut(&Self) -> Option<Self>) {
        if let Some(new) = other(self) {
            *self = new;
        } else if let Self::Apply(_, arguments) = self {
            arguments.iter_mut().for_each(|argument| argument.rewrite(other));
        }
    }
}

#[derive(Clone)]
pub(in crate::english) struct Atom {
    pub concept: Rc<Concept>,
    pub timing: Timing,
    pub terms: Vec<Term>,
}

/// How a clause, or what it says of its subject, is worded.
pub(in crate::english) struct Wording {
    pub clause: String,
    /// "Is a spy", if it is said of a subject.
    pub property: String,
    /// Whether a quantifier is its subject.
    pub is_quantified: bool,
}

#[derive(Clone)]
pub(in crate::english) enum Form {
    Constant(bool),
    Atom(Atom),
    Not(Box<Form>),
    Join(Connective, Vec<Form>),
    Count(Bound, u32, Vec<Form>),
    /// The variable, what it ranges over, and what is said of it.
    Quantified(Quantifier, Variable, Box<[Form; 2]>),
    /// A part that can become one atom or one predicate, with its subject.
    Unit(Rc<Wording>, Option<Term>, Box<Form>),
}

impl Form {
    pub const TRUE: Self = Self::Constant(true);

    pub fn negated(self) -> Self {
        match self {
            Self::Not(inner) => *inner,
            Self::Constant(value) => Self::Constant(!value),
            other => Self::Not(Box::new(other)),
        }
    }

    pub fn signed(self, is_affirmed: bool) -> Self {
        if is_affirmed { self } else { self.negated() }
    }

    pub fn all(forms: impl IntoIterator<Item = Self>) -> Self {
        let mut forms: Vec<Self> =
            forms.into_iter().filter(|form| !matches!(form, Self::Constant(true))).collect();
        if forms.len() > 1 {
            Self::Join(Connective::And, forms)
        } else {
            forms.pop().unwrap_or(Self::TRUE)
        }
    }

    pub fn implies(self, consequent: Self) -> Self {
        Self::Join(Connective::Implies, vec![self, consequent])
    }

    pub fn quantified(quantifier: Quantifier, variable: Variable, range: Self, body: Self) -> Self {
        Self::Quantified(quantifier, variable, Box::new([range, body]))
    }

    pub fn equal(left: Term, right: Term, timing: Timing) -> Self {
        let gloss = vec![Piece::Argument(0), Piece::Text("is".into()), Piece::Argument(1)];
        let concept =
            Concept { key: "=".into(), gloss, kind: Kind::Identity, ..Concept::default() };
        Self::Atom(Atom { concept: Rc::new(concept), timing, terms: vec![left, right] })
    }

    /// It as one clause with these words.
    pub fn worded(self, clause: String, is_quantified: bool) -> Self {
        Self::Unit(
            Rc::new(Wording { clause, property: String::new(), is_quantified }),
            None,
            Box::new(self),
        )
    }

    /// It as a clause that says a `property` of its subject.
    pub fn said_of(self, subject: &Term, clause: String, property: String) -> Self {
        let wording = Wording { clause, property, is_quantified: false };
        Self::Unit(Rc::new(wording), Some(subject.clone()), Box::new(self))
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Constant(_) | Self::Atom(_) => &[],
            Self::Not(inner) | Self::Unit(_, _, inner) => std::slice::from_ref(inner),
            Self::Join(_, parts) | Self::Count(_, _, parts) => parts,
            Self::Quantified(_, _, parts) => &parts[..],
        }
    }

    pub fn parts_mut(&mut self) -> &mut [Self] {
        match self {
            Self::Constant(_) | Self::Atom(_) => &mut [],
            Self::Not(inner) | Self::Unit(_, _, inner) => std::slice::from_mut(inner),
            Self::Join(_, parts) | Self::Count(_, _, parts) => parts,
            Self::Quantified(_, _, parts) => &mut parts[..],
        }
    }

    /// Visits it and all its parts, the outer ones first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        self.parts().iter().for_each(|part| part.walk(visit));
    }

    pub fn atoms(&self) -> Vec<&Atom> {
        let mut atoms = Vec::new();
        self.walk(&mut |part| {
            atoms.extend(if let Self::Atom(atom) = part { Some(atom) } else { None })
        });
        atoms
    }

    /// Every term in it, and every term in those.
    pub fn terms(&self) -> Vec<&Term> {
        let mut terms = Vec::new();
        for term in self.atoms().into_iter().flat_map(|atom| &atom.terms) {
            term.walk(&mut |term| terms.push(term));
        }
        terms
    }

    /// The functions and things of its terms.
    pub fn things(&self) -> impl Iterator<Item = &Rc<Concept>> {
        self.terms().into_iter().filter_map(Term::concept)
    }

    /// Its predicates, and then its functions and things.
    pub fn concepts(&self) -> impl Iterator<Item = &Rc<Concept>> {
        self.atoms().into_iter().map(|atom| &atom.concept).chain(self.things())
    }

    pub fn change_atoms(&mut self, change: &mut impl FnMut(&mut Atom)) {
        match self {
            Self::Atom(atom) => change(atom),
            other => other.parts_mut().iter_mut().for_each(|part| part.change_atoms(change)),
        }
    }

    /// Replaces each outermost term for which there is another.
    pub fn rewrite_terms(&mut self, other: &mut impl FnMut(&Term) -> Option<Term>) {
        match self {
            Self::Atom(atom) => atom.terms.iter_mut().for_each(|term| term.rewrite(other)),
            Self::Unit(_, Some(subject), _) => subject.rewrite(other),
            _ => {}
        }
        self.parts_mut().iter_mut().for_each(|part| part.rewrite_terms(other));
    }

    /// It with each of `new` for the term in the same place of `old`. No quantifier in it may bind one of them.
    pub fn replaced(&self, old: &[Term], new: &[Term]) -> Self {
        let mut form = self.clone();
        form.rewrite_terms(&mut |term| Some(new[old.iter().position(|own| own == term)?].clone()));
        form
    }

    pub fn binds(&self, variable: Variable) -> bool {
        matches!(self, Self::Quantified(_, own, _) if *own == variable)
            || self.parts().iter().any(|part| part.binds(variable))
    }

    pub fn free_variables(&self) -> Vec<Variable> {
        let mut free = Vec::new();
        self.collect_free(&mut Vec::new(), &mut free);
        free
    }

    fn collect_free(&self, bound: &mut Vec<Variable>, free: &mut Vec<Variable>) {
        let depth = bound.len();
        match self {
            Self::Atom(atom) => atom.terms.iter().for_each(|term| {
                term.walk(&mut |term| match term {
                    Term::Variable(own) if !bound.contains(own) && !free.contains(own) => {
                        free.push(*own)
                    }
                    _ => {}
                });
            }),
            Self::Quantified(_, variable, _) => bound.push(*variable),
            _ => {}
        }
        self.parts().iter().for_each(|part| part.collect_free(bound, free));
        bound.truncate(depth);
    }

    pub fn is_closed(&self) -> bool {
        self.free_variables().is_empty()
    }

    /// Its clauses: the outermost units, which are what propositional logic sees of it.
    pub fn clauses(&self) -> Vec<&Self> {
        match self {
            Self::Unit(..) | Self::Atom(_) | Self::Quantified(..) => vec![self],
            other => other.parts().iter().flat_map(Self::clauses).collect(),
        }
    }

    pub fn wording(&self) -> Option<&Wording> {
        if let Self::Unit(wording, ..) = self { Some(wording) } else { None }
    }

    /// What is inside all the units around it.
    pub fn unwrapped(&self) -> &Self {
        if let Self::Unit(_, _, inner) = self { inner.unwrapped() } else { self }
    }

    pub fn size(&self) -> usize {
        1 + self.parts().iter().map(Self::size).sum::<usize>()
    }
}
