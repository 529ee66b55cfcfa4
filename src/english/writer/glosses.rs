//! Atoms, predicates and things in the words of the key.

use rustc_hash::FxHashMap;

use super::Writer;
use crate::{
    english::words::{classes, entry::Entry, gloss, noun, word::Word},
    formula::{Formula, Role, Symbol, Term, wordings},
    notation::key_head::KeyHead,
};

pub(super) struct Glosses {
    /// By symbol, and by whether the line affirms it.
    entries: FxHashMap<(Symbol, bool), Entry>,
    /// Whether every noun is for people, so that "someone" can stand for "something".
    pub are_personal: bool,
}

impl Entry {
    fn filled(&self, arguments: &[String]) -> String {
        gloss::filled(&gloss::of(&self.wordings[0], &self.letters), arguments)
    }

    /// "Black cat" for "x is a black cat".
    pub(super) fn noun(&self) -> Option<&[Word]> {
        let ([letter], [subject, is, article, noun @ ..]) =
            (&self.letters[..], &self.wordings[0][..])
        else {
            return None;
        };
        let is_plain = !noun.is_empty()
            && noun.iter().all(|word| {
                !classes::is_closed(&word.lower)
                    && word.text != letter.text
                    && word.text.contains(char::is_alphabetic)
            });
        (subject.text == letter.text
            && is.among(&["is"])
            && article.among(&["a", "an"])
            && is_plain)
            .then_some(noun)
    }
}

impl Writer<'_> {
    pub(super) fn glosses(&self) -> &Glosses {
        self.glosses.get_or_init(|| {
            let mut entries = FxHashMap::default();
            for entry in
                self.vocabulary.key.iter().map(|(name, sentence)| Entry::new(name, sentence))
            {
                let has_letter =
                    |letter: &Word| gloss::has_letter(&entry.wordings[0], &letter.text);
                let fits = |symbol: &Symbol| {
                    !entry.wordings.is_empty()
                        && self.vocabulary.role(*symbol).arity() == entry.letters.len()
                        && entry.letters.iter().all(has_letter)
                };
                if let Some(symbol) = self.vocabulary.find(&entry.name).filter(fits) {
                    entries.insert((symbol, entry.is_affirmed), entry);
                }
            }
            let mut nouns = entries.values().filter_map(|entry| entry.noun()?.last()).peekable();
            let has_things = entries
                .values()
                .flat_map(|entry| {
                    entry.wordings[0].iter().rev().skip(1).zip(entry.wordings[0].iter().rev())
                })
                .any(|(before, word)| {
                    (before.among(&["a", "an", "the"])
                        || noun::singular(&word.lower).is_some()
                            && !word.is_capitalised()
                            && before.text.len() > 1)
                        && !classes::is_personal(&word.lower)
                });
            let are_personal = nouns.peek().is_some()
                && nouns.all(|noun| classes::is_personal(&noun.lower) && !noun.among(&["person"]))
                && !has_things;
            Glosses { entries, are_personal }
        })
    }

    pub(super) fn gloss(&self, symbol: Symbol) -> Option<&Entry> {
        self.glosses().entries.get(&(symbol, true))
    }

    /// Whether the key is enough to write sentences with.
    pub fn has_sentences(&self) -> bool {
        if !self.vocabulary.is_first_order() {
            return self.vocabulary.has_sentences();
        }
        let mut needed = self.vocabulary.symbols().filter(|(.., role)| role.arity() > 0).peekable();
        !self.vocabulary.key.is_empty()
            && needed.peek().is_some()
            && needed.all(|(symbol, ..)| self.gloss(symbol).is_some())
    }

    /// What the key says for an atom, a predication or an identity, or for its denial.
    pub(super) fn sentence(&self, formula: &Formula, is_affirmed: bool) -> Option<String> {
        let terms: Vec<String> = formula.terms().iter().map(|term| self.term(term)).collect();
        match formula {
            Formula::Atom(atom) if is_affirmed => self.vocabulary.sentence(*atom).map(String::from),
            Formula::Atom(atom) => {
                wordings(self.vocabulary.key.get(&KeyHead::denial(self.vocabulary.name(*atom)))?)
                    .next()
                    .map(String::from)
            }
            Formula::Predicate(symbol, _) => self.glossed(*symbol, is_affirmed, &terms),
            Formula::Equal(_) => Some(format!(
                "{} is {}{}",
                terms[0],
                if is_affirmed { "" } else { "not " },
                terms[1]
            )),
            _ => None,
        }
    }

    pub(super) fn glossed(
        &self,
        symbol: Symbol,
        is_affirmed: bool,
        arguments: &[String],
    ) -> Option<String> {
        Some(self.glosses().entries.get(&(symbol, is_affirmed))?.filled(arguments))
    }

    pub(super) fn term(&self, term: &Term) -> String {
        let (symbol, name) = (term.symbol(), self.vocabulary.name(term.symbol()));
        if self.vocabulary.role(symbol) == Role::Variable {
            let word = Word::new(name);
            return if word.is_letter() && !word.is_capitalised() && name != "a" {
                name.into()
            } else {
                format!("x{}", symbol.index())
            };
        }
        let arguments: Vec<String> = term
            .arguments()
            .iter()
            .map(|argument| tollens_encodings::descend(|| self.term(argument)))
            .collect();
        self.glossed(symbol, true, &arguments).unwrap_or_else(|| name.into())
    }
}
