//! The words of one argument. They tell which of a word's possible plain forms is the real one.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    classes::Class,
    noun,
    verb::{self, Form},
    word::Word,
};

#[derive(Default)]
pub(in crate::english) struct Spellings {
    all: FxHashSet<Rc<str>>,
    /// Those that have a capital inside a sentence, where no noun would stand.
    names: FxHashSet<Rc<str>>,
    /// For a surname, the one first name that goes with it.
    first_names: FxHashMap<Rc<str>, Option<Word>>,
}

impl Spellings {
    pub fn of<'w>(sentences: impl Iterator<Item = &'w [Word]>) -> Self {
        let mut this = Self::default();
        for words in sentences {
            this.all.extend(words.iter().map(|word| word.lower.clone()));
            for [before, word] in words
                .windows(2)
                .map(|pair| [&pair[0], &pair[1]])
                .filter(|pair| pair[1].is_capitalised())
            {
                if !before.is(Class::Determiner) && !before.among(&["are", "were", "only", "not"]) {
                    this.names.insert(word.lower.clone());
                }
                if before.is_capitalised() && Class::is_first_name(&before.lower) {
                    let known = this
                        .first_names
                        .entry(word.lower.clone())
                        .or_insert_with(|| Some(before.clone()));
                    known.take_if(|known| known.lower != before.lower);
                }
            }
        }
        this
    }

    pub fn is_name(&self, word: &str) -> bool {
        self.names.contains(word) || Class::is_first_name(word)
    }

    /// "John" for "Coltrane", if the argument has just that one.
    pub fn first_name(&self, surname: &str) -> Option<&Word> {
        self.first_names.get(surname)?.as_ref()
    }

    pub fn has(&self, word: &str) -> bool {
        self.all.contains(word)
    }

    /// A noun's singular, if it can be a plural.
    pub fn singular(&self, word: &str) -> Option<String> {
        let attested = noun::singulars(word)
            .find(|singular| singular.len() > 2 && self.all.contains(&**singular));
        attested.or_else(|| noun::singular(word))
    }

    /// A verb's plain form, if the word can be this form of one.
    pub fn plain(&self, word: &str, form: Form) -> Option<String> {
        if verb::is_listed(word) {
            return verb::listed(word, form).map(String::from);
        }
        let mut stems = verb::stems(word, form);
        let is_attested = |stem: &String| {
            let third = verb::third(stem);
            self.all.contains(&**stem) || (third != word && self.all.contains(&*third))
        };
        let attested = stems.iter().position(is_attested).unwrap_or(0);
        (!stems.is_empty()).then(|| stems.swap_remove(attested))
    }
}
