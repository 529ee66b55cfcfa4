//! The symbols of a problem: their names and roles, and the sentences that its key gives them.

use indexmap::IndexMap;
use tollens_encodings::descend;

use super::{
    names::Names,
    term::{Atom, Role, Symbol, Term},
    tree::Formula,
};
use crate::input::Natural;

#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    /// In the order in which the formulas first use them.
    names: Names,
    /// By symbol, up to the last that is not an atom. So a propositional problem has none.
    roles: Vec<Role>,
    /// Name to sentence, as written. It may hold names that no formula uses.
    pub key: IndexMap<String, String>,
}

impl Vocabulary {
    /// The symbol with this name, or else the other role that it already has.
    pub fn declare(&mut self, name: &str, role: Role) -> Result<Symbol, Role> {
        if let Some(symbol) = self.find(name) {
            let known = self.role(symbol);
            return if known == role { Ok(symbol) } else { Err(known) };
        }
        let symbol = self.names.add(name);
        if role != Role::ATOM {
            self.roles.resize(symbol.index(), Role::ATOM);
            self.roles.push(role);
        }
        Ok(symbol)
    }

    /// The atom with this name in a propositional vocabulary, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Atom {
        self.find(name).unwrap_or_else(|| self.names.add(name))
    }

    /// A new symbol: the first of `stem`, `stem1`, `stem2` and so on that names nothing yet.
    pub fn fresh(&mut self, stem: &str, role: Role) -> Symbol {
        let name = first_free(numbered(stem, 1), |name| self.find(name).is_none());
        self.declare(&name, role).expect("a new name has no other role")
    }

    /// The symbol with this name, whatever its role, or else a new one with this role.
    pub fn find_or_add(&mut self, name: &str, role: Role) -> Symbol {
        self.find(name).unwrap_or_else(|| self.fresh(name, role))
    }

    pub fn is_first_order(&self) -> bool {
        !self.roles.is_empty()
    }

    pub fn has_variables(&self) -> bool {
        self.roles.contains(&Role::Variable)
    }

    pub fn role(&self, symbol: Symbol) -> Role {
        self.roles.get(symbol.index()).copied().unwrap_or(Role::ATOM)
    }

    pub fn role_of(&self, name: &str) -> Option<Role> {
        self.find(name).map(|symbol| self.role(symbol))
    }

    pub fn symbols(&self) -> impl Iterator<Item = (Symbol, &str, Role)> {
        (0..).map(Symbol).zip(self.names()).map(|(symbol, name)| (symbol, name, self.role(symbol)))
    }

    /// The same, in alphabetical order.
    pub fn symbols_by_name(&self) -> Vec<(Symbol, &str, Role)> {
        let mut symbols: Vec<_> = self.symbols().collect();
        symbols.sort_by_key(|&(_, name, _)| Natural(name));
        symbols
    }

    /// A formula over the symbols of another vocabulary, with those of this one for the same names. A free
    /// variable becomes a constant.
    pub fn adopt(&mut self, formula: &Formula, from: &Self) -> Formula {
        self.adopt_within(formula, from, &mut Vec::new())
    }

    fn adopt_within(&mut self, formula: &Formula, from: &Self, bound: &mut Vec<Symbol>) -> Formula {
        let terms = formula.terms().iter().map(|term| self.adopt_term(term, from, bound)).collect();
        match formula {
            Formula::Atom(predicate) | Formula::Predicate(predicate, _) => {
                Formula::predication(self.like(from.name(*predicate), from.role(*predicate)), terms)
            }
            Formula::Equal(_) => formula.with_terms(terms),
            Formula::Quantified(quantifier, variable, body) => {
                bound.push(*variable);
                let body = descend(|| self.adopt_within(body, from, bound));
                bound.pop();
                Formula::quantified(*quantifier, self.bound_like(from.name(*variable)), body)
            }
            _ => formula.map_operands(|operand| self.adopt_within(operand, from, bound)),
        }
    }

    fn adopt_term(&mut self, term: &Term, from: &Self, bound: &[Symbol]) -> Term {
        let name = from.name(term.symbol());
        if bound.contains(&term.symbol()) {
            return Term::Variable(self.bound_like(name));
        }
        let symbol = self.like(name, Role::Function(term.arguments().len()));
        let arguments =
            term.arguments().iter().map(|own| descend(|| self.adopt_term(own, from, bound)));
        Term::Apply(symbol, arguments.collect())
    }

    /// The variable may be free elsewhere, and so a constant. No name that is read has a prime.
    fn bound_like(&mut self, name: &str) -> Symbol {
        self.like(&format!("{name}'"), Role::Variable)
    }

    fn like(&mut self, name: &str, role: Role) -> Symbol {
        self.declare(name, role).expect("a name has one role in the vocabulary that it comes from")
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        self.names.find(name)
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.names.get(index))
    }

    pub fn name(&self, symbol: Symbol) -> &str {
        self.names.get(symbol.index())
    }

    pub fn sentence(&self, atom: Atom) -> Option<&str> {
        wordings(self.key.get(self.name(atom))?).next()
    }

    /// Whether the key covers any atom of a propositional formula.
    pub fn has_sentences(&self) -> bool {
        !self.is_first_order() && self.key.keys().any(|name| self.find(name).is_some())
    }

    /// The atoms in the order that people expect: the key's, and then alphabetical.
    pub fn sorted(&self) -> Vec<Atom> {
        let mut atoms: Vec<Atom> = (0..self.len() as u32).map(Symbol).collect();
        atoms.sort_by_cached_key(|&atom| {
            let name = self.name(atom);
            (self.key.get_index_of(name).unwrap_or(usize::MAX), Natural(name))
        });
        atoms
    }

    /// Each atom's name with its value, in the order that people expect.
    pub fn sorted_assignment(&self, values: &[bool]) -> crate::ByName<bool> {
        self.assignment(&self.sorted(), values)
    }

    /// Each atom's name with its value, in the order of `atoms`.
    pub fn assignment(&self, atoms: &[Atom], values: &[bool]) -> crate::ByName<bool> {
        atoms.iter().map(|&atom| (self.name(atom).to_owned(), values[atom.index()])).collect()
    }
}

/// The wordings in a line of a key: `it rains (or: rain falls)` has two.
pub(crate) fn wordings(sentence: &str) -> impl Iterator<Item = &str> {
    let mut parts = sentence.split(" (or: ");
    parts
        .next()
        .into_iter()
        .chain(parts.map(|other| other.trim_end_matches('.').strip_suffix(')').unwrap_or(other)))
}

/// `stem`, and then `stem` with each number `from` this one on.
pub(crate) fn numbered(stem: &str, from: usize) -> impl Iterator<Item = String> {
    std::iter::once(stem.to_owned()).chain((from..).map(move |number| format!("{stem}{number}")))
}

/// The first of endlessly many names that is free.
pub(crate) fn first_free(
    mut names: impl Iterator<Item = String>,
    is_free: impl Fn(&str) -> bool,
) -> String {
    names.find(|name| is_free(name)).expect("only finitely many names are taken")
}
