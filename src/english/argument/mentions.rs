//! The parts of a reading that could be meant as one another, and where each of their words stands.

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::{likeness::Bag, reading::Reading, symbolise::gloss};
use crate::{
    english::meaning::form::{Atom, Concept, Form, Kind, Term, Variable, holes},
    formula::Role,
};

/// A word that so many mentions have does not show that two of them are related.
const COMMON: usize = 60;

/// A predicate at one time, or a thing.
pub(super) struct Symbol {
    pub concept: Rc<Concept>,
    pub is_thing: bool,
    pub sentences: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Clause,
    /// Something that is said of a subject, or a relation.
    Predicate,
    Thing,
}

pub(super) struct Mention {
    pub level: Level,
    /// For a predicate, it is said of [`holes`]. For a thing, it says that the first of them is that thing.
    pub form: Form,
    pub arity: usize,
    /// As it would stand in a key.
    pub text: String,
    pub symbols: IndexSet<usize>,
    /// The last that has it.
    pub sentence: usize,
}

#[derive(Default)]
pub(super) struct Mentions {
    pub symbols: IndexMap<String, Symbol>,
    pub all: IndexMap<String, Mention>,
}

impl Mentions {
    pub fn of(reading: &Reading) -> Self {
        let mut this = Self::default();
        for (at, sentence) in reading.sentences.iter().enumerate() {
            for symbol in this.symbols_of(sentence) {
                this.symbols[symbol].sentences.push(at);
            }
            for clause in sentence.clauses() {
                if let Some(wording) = clause.wording() {
                    this.add(Level::Clause, clause.clone(), 0, wording.clause.clone(), at);
                }
            }
            sentence.walk(&mut |part| this.add_predicate(part, at));
            for term in sentence.terms() {
                if let Term::Apply(concept, arguments) = term
                    && arguments.is_empty()
                {
                    let form = Form::equal(
                        holes(1).remove(0),
                        term.clone(),
                        crate::english::meaning::time::Timing::TIMELESS,
                    );
                    this.add(Level::Thing, form, 1, gloss(concept, Role::CONSTANT), at);
                }
            }
        }
        // A line of the key that no sentence has is likely to be there in other words.
        for keyed in &reading.keyed {
            let text = keyed.atoms()[0].concept.said(&[""; 0]);
            if !this.all.contains_key(&keyed.identity(&[]).key) {
                this.add(Level::Clause, keyed.clone().worded(text.clone(), false), 0, text, 0);
            }
        }
        this
    }

    fn add_predicate(&mut self, part: &Form, at: usize) {
        match part {
            Form::Unit(wording, Some(subject), _) => {
                let general = part.replaced(std::slice::from_ref(subject), &holes(1));
                if general.free_variables() == [Variable::MAX] {
                    self.add(Level::Predicate, general, 1, format!("x {}", wording.property), at);
                }
            }
            Form::Atom(atom) if !atom.terms.is_empty() && atom.concept.kind != Kind::Identity => {
                let arity = atom.terms.len();
                let general = Form::Atom(Atom { terms: holes(arity), ..atom.clone() });
                self.add(
                    Level::Predicate,
                    general,
                    arity,
                    gloss(&atom.concept, Role::Predicate(arity)),
                    at,
                );
            }
            _ => {}
        }
    }

    fn add(&mut self, level: Level, form: Form, arity: usize, text: String, sentence: usize) {
        let key = form.identity(&holes(arity)).key;
        if let Some(known) = self.all.get_mut(&key) {
            known.sentence = sentence;
        } else {
            let symbols = self.symbols_of(&form);
            self.all.insert(key, Mention { level, form, arity, text, symbols, sentence });
        }
    }

    pub fn symbols_of(&mut self, form: &Form) -> IndexSet<usize> {
        let predicates = form
            .atoms()
            .into_iter()
            .filter(|atom| atom.concept.kind != Kind::Identity)
            .map(|atom| (atom.symbol(), &atom.concept, false));
        let things = form.things().map(|concept| (concept.key.clone(), concept, true));
        let number = |(key, concept, is_thing): (String, &Rc<Concept>, bool)| {
            let entry = self.symbols.entry(key);
            let index = entry.index();
            entry.or_insert_with(|| Symbol {
                concept: Rc::clone(concept),
                is_thing,
                sentences: Vec::new(),
            });
            index
        };
        predicates.chain(things).map(number).collect()
    }

    /// Whether the key has all of it.
    pub fn is_named(&self, mention: &Mention) -> bool {
        mention.symbols.iter().all(|&symbol| self.symbols[symbol].concept.name.is_some())
    }

    pub fn bag<'s>(&self, symbols: impl IntoIterator<Item = &'s usize>) -> Bag {
        Bag::new(symbols.into_iter().flat_map(|&symbol| &self.symbols[symbol].concept.words))
    }

    /// The pairs of symbols that have related words, each way round.
    pub fn related_symbols(&self) -> FxHashMap<usize, IndexSet<usize>> {
        let mut by_clue: IndexMap<String, IndexSet<usize>> = IndexMap::new();
        for symbol in 0..self.symbols.len() {
            for clue in self.bag([&symbol]).clues() {
                by_clue.entry(clue.clone()).or_default().insert(symbol);
            }
        }
        let mut related: FxHashMap<usize, IndexSet<usize>> = FxHashMap::default();
        for symbols in by_clue.values().filter(|symbols| (2..=COMMON).contains(&symbols.len())) {
            for &symbol in symbols {
                related
                    .entry(symbol)
                    .or_default()
                    .extend(symbols.iter().filter(|&&other| other != symbol));
            }
        }
        related
    }

    /// The pairs of mentions, the earlier first, that differ in related symbols. If `is_short`, all pairs.
    pub fn pairs(&self, is_short: bool) -> IndexSet<(usize, usize)> {
        if is_short {
            return (0..self.all.len())
                .flat_map(|second| (0..second).map(move |first| (first, second)))
                .collect();
        }
        let mut having: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
        for (index, mention) in self.all.values().enumerate() {
            mention
                .symbols
                .iter()
                .for_each(|&symbol| having.entry(symbol).or_default().push(index));
        }
        // The mentions of a common predicate are left to the one that is the predicate alone.
        for mentions in having.values_mut().filter(|mentions| mentions.len() > COMMON / 4) {
            mentions.retain(|&index| self.all[index].symbols.len() == 1);
        }
        let related = self.related_symbols();
        let mut pairs = IndexSet::new();
        for symbol in 0..self.symbols.len() {
            let of = |symbol: &usize| having.get(symbol).into_iter().flatten().copied();
            for first in of(&symbol) {
                let others = related.get(&symbol).into_iter().flatten().flat_map(of);
                pairs.extend(others.filter(|&second| first < second).map(|second| (first, second)));
            }
        }
        pairs
    }
}
