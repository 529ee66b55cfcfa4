//! The atoms of a problem: their names, and the sentences that its key gives them.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use tollens_encodings::descend;

use super::{Atom, Formula, Head, Language, Prime, Symbol};

#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    /// In the order in which the formulas first use them.
    names: IndexSet<Box<str>, FxBuildHasher>,
    /// Name to sentence, as written. It may hold names that no formula uses.
    pub key: IndexMap<String, String>,
    /// Only a first-order argument has one.
    language: Option<Box<Language>>,
}

impl Vocabulary {
    /// The atom with this name, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Atom {
        self.find(name).unwrap_or_else(|| Atom(self.names.insert_full(name.into()).0 as u32))
    }

    pub fn language(&self) -> Option<&Language> {
        self.language.as_deref()
    }

    /// Makes the vocabulary a first-order one.
    pub fn language_mut(&mut self) -> &mut Language {
        self.language.get_or_insert_default()
    }

    /// A new atom that stands for the prime formula.
    pub fn prime(&mut self, prime: Prime) -> Formula {
        let atom = self.intern(&format!("#{}", self.len()));
        self.language_mut().primes.insert(atom, prime);
        Formula::Atom(atom)
    }

    /// Whether the formula has the variable.
    pub fn mentions(&self, formula: &Formula, variable: Symbol) -> bool {
        let (Formula::Atom(atom), Some(language)) = (formula, self.language()) else {
            return formula
                .operands()
                .iter()
                .any(|operand| descend(|| self.mentions(operand, variable)));
        };
        match language.primes.get(atom) {
            None => false,
            Some(Prime::Holds(term)) => term.has(variable),
            Some(Prime::Equal(sides)) => sides.iter().any(|side| side.has(variable)),
            Some(Prime::Quantified(_, own, body)) => {
                *own != variable && descend(|| self.mentions(body, variable))
            }
        }
    }

    pub fn has_quantifier(&self, formula: &Formula) -> bool {
        match (formula, self.language()) {
            (Formula::Atom(atom), Some(language)) => {
                matches!(language.primes.get(atom), Some(Prime::Quantified(..)))
            }
            _ => formula.operands().iter().any(|operand| descend(|| self.has_quantifier(operand))),
        }
    }

    /// A formula over the atoms of another vocabulary, with those of this one for the same names.
    pub fn adopt(&mut self, formula: &Formula, from: &Self) -> Formula {
        if let Formula::Atom(atom) = *formula {
            return Formula::Atom(self.intern(from.name(atom)));
        }
        let operands =
            formula.operands().iter().map(|operand| descend(|| self.adopt(operand, from)));
        Head::of(formula).over(operands.collect())
    }

    pub fn find(&self, name: &str) -> Option<Atom> {
        self.names.get_index_of(name).map(|index| Atom(index as u32))
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(|name| &**name)
    }

    pub fn name(&self, atom: Atom) -> &str {
        &self.names[atom.index()]
    }

    pub fn sentence(&self, atom: Atom) -> Option<&str> {
        self.key.get(self.name(atom)).map(String::as_str)
    }

    /// Whether the key covers any atom of a propositional formula.
    pub fn has_sentences(&self) -> bool {
        self.language.is_none() && self.key.keys().any(|name| self.find(name).is_some())
    }

    /// The atoms in the order that people expect: the key's, and then alphabetical.
    pub fn sorted(&self) -> Vec<Atom> {
        let mut atoms: Vec<Atom> = (0..self.len() as u32).map(Atom).collect();
        atoms.sort_by_cached_key(|&atom| {
            let name = self.name(atom);
            (self.key.get_index_of(name).unwrap_or(usize::MAX), Self::alphabetical(name))
        });
        atoms
    }

    /// What to sort names by, so that `p2` comes before `p10`.
    pub fn alphabetical(name: &str) -> (&str, usize, &str) {
        (name.trim_end_matches(|c: char| c.is_ascii_digit()), name.len(), name)
    }

    /// Each atom's name with its value, in the order of `atoms`.
    pub fn assignment(&self, atoms: &[Atom], values: &[bool]) -> crate::ByName<bool> {
        atoms.iter().map(|&atom| (self.name(atom).to_owned(), values[atom.index()])).collect()
    }
}
