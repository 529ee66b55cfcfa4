//! The key at the top of a sheet, which serves all its arguments.

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{formula::Vocabulary, notation::key_head::KeyHead};

#[derive(Default)]
pub(super) struct SharedKey {
    pub entries: IndexMap<String, String>,
    /// The entries that may be about each symbol.
    by_symbol: FxHashMap<String, Vec<usize>>,
}

impl SharedKey {
    pub fn extend(&mut self, entries: IndexMap<String, String>) {
        for (entry, sentence) in entries {
            let (index, earlier) = self.entries.insert_full(entry.clone(), sentence);
            for symbol in KeyHead::of(&entry).names().filter(|_| earlier.is_none()) {
                self.by_symbol.entry(symbol.into()).or_default().push(index);
            }
        }
    }

    /// The entries such as `Man(x)` for a name, which show that it is a predicate.
    pub fn predicate<'k>(
        &'k self,
        name: &'k str,
    ) -> impl Iterator<Item = (&'k String, &'k String)> {
        let entries = self
            .by_symbol
            .get(name)
            .into_iter()
            .flatten()
            .filter_map(|&index| self.entries.get_index(index));
        entries.filter(move |(entry, _)| {
            let head = KeyHead::of(entry);
            head.is_affirmed && head.name == name && head.letters.is_some()
        })
    }

    /// Gives an argument the entries for its own symbols, unless it has others for them.
    pub fn pass_on(&self, vocabulary: &mut Vocabulary) {
        if self.entries.is_empty() {
            return;
        }
        let is_own =
            |(entry, sentence): &(&String, &String)| self.entries.get(*entry) != Some(sentence);
        let own = vocabulary.key.iter().filter(is_own).map(|(entry, _)| KeyHead::of(entry));
        let redefined: FxHashSet<&str> =
            own.filter_map(|head| head.affirmed_symbol(vocabulary)).collect();
        let mut indices: Vec<usize> = Vec::new();
        for name in vocabulary.names().filter(|name| !redefined.contains(name)) {
            if vocabulary.is_first_order() {
                indices.extend(self.by_symbol.get(name).into_iter().flatten());
            } else {
                indices.extend(self.entries.get_index_of(name));
                indices.extend(self.entries.get_index_of(&format!("~{name}")));
            }
        }
        indices.sort_unstable();
        for (entry, sentence) in
            indices.into_iter().filter_map(|index| self.entries.get_index(index))
        {
            vocabulary.key.entry(entry.clone()).or_insert_with(|| sentence.clone());
        }
    }
}
