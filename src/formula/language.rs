//! What a first-order formula has that a propositional one lacks.
//!
//! Connectives are the same in both logics. So a first-order formula is a [`Formula`] whose atoms
//! are *prime formulas*: predications, identities, and whatever starts with a quantifier.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use tollens_encodings::descend;

use super::{Atom, Formula};

/// A name, as its index in a [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Symbol(pub u32);

impl Symbol {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a name is, throughout an argument. The number is that of its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// With no arguments, a sentence letter.
    Predicate(usize),
    /// With no arguments, a constant.
    Function(usize),
    Variable,
}

impl Role {
    pub fn arity(self) -> usize {
        match self {
            Self::Predicate(arity) | Self::Function(arity) => arity,
            Self::Variable => 0,
        }
    }
}

/// A symbol and its arguments, if it takes any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub symbol: Symbol,
    pub arguments: Vec<Term>,
}

impl Term {
    pub fn of(symbol: Symbol) -> Self {
        Self { symbol, arguments: Vec::new() }
    }

    pub fn has(&self, symbol: Symbol) -> bool {
        self.symbol == symbol
            || self.arguments.iter().any(|argument| descend(|| argument.has(symbol)))
    }

    pub fn each_symbol(&self, visit: &mut impl FnMut(Symbol)) {
        visit(self.symbol);
        self.arguments.iter().for_each(|argument| descend(|| argument.each_symbol(visit)));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Quantifier {
    All,
    Some,
}

/// A formula whose main symbol is no connective.
#[derive(Clone, Debug)]
pub(crate) enum Prime {
    /// The term's symbol is a predicate.
    Holds(Term),
    Equal([Term; 2]),
    Quantified(Quantifier, Symbol, Formula),
}

/// The names of an argument, and its prime formulas.
#[derive(Clone, Debug, Default)]
pub(crate) struct Language {
    /// In the order in which the text first has them.
    roles: IndexMap<Box<str>, Role, FxBuildHasher>,
    /// Once an argument has been read, every atom is here.
    pub primes: FxHashMap<Atom, Prime>,
    has_variables: bool,
}

impl Language {
    /// The symbol with this name, or else the other role that it already has.
    pub fn declare(&mut self, name: &str, role: Role) -> Result<Symbol, Role> {
        match self.roles.get_full(name) {
            Some((index, _, &known)) if known == role => Ok(Symbol(index as u32)),
            Some((.., &known)) => Err(known),
            None => {
                self.has_variables |= role == Role::Variable;
                Ok(Symbol(self.roles.insert_full(name.into(), role).0 as u32))
            }
        }
    }

    pub fn role_of(&self, name: &str) -> Option<Role> {
        self.roles.get(name).copied()
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        self.roles.get_index(symbol.index()).map_or("", |(name, _)| name)
    }

    pub fn role(&self, symbol: Symbol) -> Role {
        self.roles[symbol.index()]
    }

    pub fn symbols(&self) -> impl ExactSizeIterator<Item = (Symbol, &str, Role)> {
        let all = self.roles.iter().enumerate();
        all.map(|(index, (name, &role))| (Symbol(index as u32), &**name, role))
    }

    pub fn prime(&self, atom: Atom) -> &Prime {
        &self.primes[&atom]
    }

    pub fn has_quantifiers(&self) -> bool {
        self.has_variables
    }
}
