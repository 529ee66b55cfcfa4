//! Finding a clause among the sentences of the user's key.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    connective,
    negation::{flipped, inverted},
    sense::Sense,
    verb::Verbs,
    word::{self, Word},
};
use crate::formula::Vocabulary;

/// An atom's name, and whether it is affirmed.
type Literal = (String, bool);

/// The sentences that the user has given atoms.
pub(super) struct Key {
    by_wording: FxHashMap<String, Literal>,
    by_sense: Vec<(Sense, Literal)>,
    /// The sentences that have connectives in them, which must not be taken apart.
    compounds: Vec<Vec<Word>>,
    names: FxHashSet<String>,
    /// The letters that stand inside clauses, as in "x is even". If there are any, no other letter is an atom.
    letters: FxHashSet<String>,
}

fn wording(words: &[Word]) -> String {
    word::text(words).to_lowercase()
}

fn is_letter(word: &Word) -> bool {
    word.text.starts_with(char::is_alphabetic)
        && word.text.chars().skip(1).all(|c| c.is_ascii_digit() || c == '_')
        && !["a", "I"].contains(&&*word.text)
}

fn inner_letters(sentence: &[Word]) -> Vec<String> {
    let marked = connective::with_roles(sentence, &vec![false; sentence.len()]);
    let is_clause = |piece: &&[Word]| {
        piece.iter().filter(|word| !word.among(&["not", "is", "true", "false"])).count() > 1
    };
    let words = marked.split(|word| word.role.is_some()).filter(is_clause).flatten();
    words.filter(|word| is_letter(word)).map(|word| word.text.to_string()).collect()
}

impl Key {
    pub fn new(
        entries: &[(String, Vec<Word>)],
        sentences: &[Vec<Word>],
        vocabulary: &Vocabulary,
        verbs: &Verbs,
    ) -> Self {
        let names =
            vocabulary.names().chain(entries.iter().map(|entry| entry.0.trim_start_matches('~')));
        let mut key = Self {
            by_wording: FxHashMap::default(),
            by_sense: Vec::new(),
            compounds: Vec::new(),
            names: names.map(String::from).collect(),
            letters: entries
                .iter()
                .map(|entry| &entry.1)
                .chain(sentences)
                .flat_map(|words| inner_letters(words))
                .collect(),
        };
        for (name, words) in entries.iter().filter(|entry| !entry.1.is_empty()) {
            let literal = (name.trim_start_matches('~').to_owned(), !name.starts_with('~'));
            key.by_wording.insert(wording(words), literal.clone());
            key.compounds.extend((!connective::is_plain(words)).then(|| words.clone()));
            key.by_sense.extend(Sense::of(words, verbs).ok().map(|sense| (sense, literal)));
        }
        for (name, words) in entries.iter().filter(|entry| connective::is_plain(&entry.1)) {
            if let Some(question) = inverted(words, verbs) {
                key.by_wording
                    .entry(wording(&question))
                    .or_insert((name.trim_start_matches('~').to_owned(), !name.starts_with('~')));
            }
            if let Some(denial) = flipped(words, verbs) {
                key.by_wording
                    .entry(wording(&denial))
                    .or_insert((name.trim_start_matches('~').to_owned(), name.starts_with('~')));
            }
        }
        key
    }

    pub fn is_empty(&self) -> bool {
        self.by_sense.is_empty()
    }

    /// The words as they stand in the key, or as the name of an atom: a letter will do for that.
    pub fn exact(&self, words: &[Word]) -> Option<Literal> {
        let is_atom = |word: &Word| {
            let is_named = self.names.contains(&*word.text) && !self.letters.contains(&*word.text);
            is_named || (is_letter(word) && self.letters.is_empty())
        };
        match words {
            [name] if is_atom(name) => Some((name.text.to_string(), true)),
            [not, name] if not.among(&["not"]) && is_atom(name) => {
                Some((name.text.to_string(), false))
            }
            [name, is, not @ .., value]
                if is.among(&["is"])
                    && value.among(&["true", "false"])
                    && not.iter().all(|word| word.among(&["not"]))
                    && is_atom(name) =>
            {
                Some((name.text.to_string(), value.among(&["true"]) == not.is_empty()))
            }
            _ if self.by_wording.is_empty() => None,
            _ => self.by_wording.get(&wording(words)).cloned(),
        }
    }

    /// The atom that says the same, or else the only one that says it and goes on. The flag tells which.
    pub fn find(&self, sense: &Sense) -> Option<(Literal, bool)> {
        let literal = |(own, (name, affirmed)): &(Sense, Literal)| {
            (name.clone(), *affirmed == (own.affirmed == sense.affirmed))
        };
        let same = self
            .by_sense
            .iter()
            .filter(|entry| entry.0.gist == sense.gist)
            .min_by_key(|entry| entry.0.tense != sense.tense);
        let mut longer = self.by_sense.iter().filter(|entry| {
            sense.gist.len() > sense.subject + 1 && entry.0.gist.starts_with(&sense.gist)
        });
        same.map(|entry| (literal(entry), true)).or_else(|| {
            longer.next().filter(|_| longer.next().is_none()).map(|entry| (literal(entry), false))
        })
    }

    /// Which words of a sentence belong to one of the key's that has connectives in it.
    pub fn fixed(&self, words: &[Word]) -> Vec<bool> {
        let mut fixed = vec![false; words.len()];
        for compound in &self.compounds {
            for start in (0..words.len()).filter(|&start| {
                words[start..]
                    .iter()
                    .map(|word| &word.lower)
                    .take(compound.len())
                    .eq(compound.iter().map(|word| &word.lower))
            }) {
                fixed[start..start + compound.len()].fill(true);
            }
        }
        fixed
    }
}
