//! The key at the top of a sheet, which serves all its arguments.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    english,
    formula::{Vocabulary, wordings},
    notation::key_head::KeyHead,
};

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

/// The entries at some places of an `outer` key that still hold under an argument's `own`. A new sentence for a symbol
/// replaces all that the outer key says of it, and a new sentence for its negation replaces just that.
pub(crate) fn inherited(
    own: &Key,
    outer: &Key,
    places: impl IntoIterator<Item = usize>,
) -> Vec<(String, String)> {
    let gist = |sentence: &str| {
        wordings(sentence).next().map(|first| first.trim_end_matches('.').to_lowercase())
    };
    let new = own.iter().filter(|&(entry, sentence)| {
        outer.get(entry).is_none_or(|old| gist(old) != gist(sentence))
    });
    let replaced: FxHashSet<(&str, bool)> = new
        .map(|(entry, sentence)| english::key_head(entry, sentence))
        .map(|head| (head.name, head.is_affirmed))
        .collect();
    let holds = |&(entry, sentence): &(&String, &String)| {
        let head = english::key_head(entry, sentence);
        !own.contains_key(entry)
            && !replaced.contains(&(head.name, true))
            && !replaced.contains(&(head.name, head.is_affirmed))
    };
    let entries = places.into_iter().filter_map(|place| outer.get_index(place)).filter(holds);
    entries.map(|(entry, sentence)| (entry.clone(), sentence.clone())).collect()
}
