//! The key at the top of a sheet, which serves all its arguments.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{english::KeyLine, formula::Vocabulary, notation::key_head::KeyHead};

type Key = IndexMap<String, String>;

#[derive(Default)]
pub(super) struct SharedKey {
    pub entries: Key,
    /// The entries that may be about each symbol.
    by_symbol: FxHashMap<String, Vec<usize>>,
}

impl SharedKey {
    pub fn extend(&mut self, entries: Key) {
        for (entry, sentence) in entries {
            let (index, earlier) = self.entries.insert_full(entry.clone(), sentence);
            for symbol in KeyHead::of(&entry).names().filter(|_| earlier.is_none()) {
                self.by_symbol.entry(symbol.into()).or_default().push(index);
            }
        }
    }

    /// The place and the head of each entry that may be about a symbol.
    fn about(&self, name: &str) -> impl Iterator<Item = (usize, KeyHead<'_>)> {
        let places = self.by_symbol.get(name).into_iter().flatten();
        places.filter_map(|&place| Some((place, KeyHead::of(self.entries.get_index(place)?.0))))
    }

    /// Gives an argument the entries such as `Man(x)` for some names, which show that they are predicates.
    pub fn pass_on_predicates(&self, names: impl Iterator<Item = impl AsRef<str>>, key: &mut Key) {
        let mut places = BTreeSet::new();
        for name in names {
            for (place, head) in self.about(name.as_ref()) {
                if head.is_affirmed && head.name == name.as_ref() && head.letters.is_some() {
                    places.insert(place);
                }
            }
        }
        key.extend(inherited(key, &self.entries, places));
    }

    /// Gives an argument the entries for its own symbols.
    pub fn pass_on(&self, vocabulary: &mut Vocabulary) {
        if self.entries.is_empty() {
            return;
        }
        let mut places = BTreeSet::new();
        for name in vocabulary.names() {
            if vocabulary.is_first_order() {
                places.extend(self.about(name).map(|(place, _)| place));
            } else {
                places.extend(self.entries.get_index_of(name));
                places.extend(self.entries.get_index_of(&KeyHead::denial(name)));
            }
        }
        vocabulary.key.extend(inherited(&vocabulary.key, &self.entries, places));
    }
}

/// The entries at some places of an `outer` key that still hold under an argument's `own`. An entry replaces the outer
/// one for its symbol; and unless it only restates that, also the one for the symbol's negation.
pub(crate) fn inherited(
    own: &Key,
    outer: &Key,
    places: impl IntoIterator<Item = usize>,
) -> Vec<(String, String)> {
    let mut entries: Vec<_> =
        places.into_iter().filter_map(|place| outer.get_index(place)).collect();
    if !own.is_empty() && !entries.is_empty() {
        let read = |(entry, sentence): (&String, &String)| {
            let line = KeyLine::new(entry, sentence);
            ((line.symbol(), line.is_affirmed), line)
        };
        let new: FxHashMap<_, _> = own.iter().map(read).collect();
        let lines: Vec<_> = entries.iter().copied().map(read).collect();
        let restated: FxHashSet<_> = lines
            .iter()
            .filter(|(head, line)| new.get(head).is_some_and(|own| own.says_the_same_as(line)))
            .map(|(head, _)| head)
            .collect();
        let redefined: FxHashSet<&String> = new
            .keys()
            .filter(|head| head.1 && !restated.contains(head))
            .map(|head| &head.0)
            .collect();
        let mut holds =
            lines.iter().map(|(head, _)| !new.contains_key(head) && !redefined.contains(&head.0));
        entries.retain(|(entry, _)| holds.next() == Some(true) && !own.contains_key(*entry));
    }
    entries.into_iter().map(|(entry, sentence)| (entry.clone(), sentence.clone())).collect()
}
