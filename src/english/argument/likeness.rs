//! Which words may be meant as one, or as opposites.

use crate::english::words::{
    classes::{self, Class},
    noun,
    verb::{self, Form},
};

pub(super) const HAVING: &str = "have own possess";

const SYNONYMS: [&str; 14] = [
    "man human person",
    "big large",
    "ill sick",
    "buy purchase sell",
    "lend borrow",
    "teach learn",
    HAVING,
    "begin start",
    "finish complete end",
    "get receive obtain",
    "close shut",
    "happy glad",
    "small little",
    "can able capable",
];

const ENDINGS: [&str; 21] = [
    "ing", "ed", "er", "est", "or", "ly", "ness", "ion", "ation", "ity", "al", "ance", "ence",
    "ment", "ful", "ous", "y", "able", "ive", "ist", "less",
];

/// Long words that start with so many of the same letters are taken for kin, or for a slip of the pen.
const KINDRED_LETTERS: usize = 6;

/// Whether a word says what a clause is about.
pub(super) fn is_content(word: &str) -> bool {
    (word == "have" || !classes::is_closed(word))
        && !Class::Hedge.has(word)
        && !["self", "_", "'s", ","].contains(&word)
}

/// The word, and whatever it may be derived from. Two words are alike if they have a stem in common.
pub(super) fn stems(word: &str) -> Vec<String> {
    let mut stems = vec![word.to_owned()];
    if noun::is_numeral(word) {
        return stems;
    }
    stems.extend(noun::singular(word));
    stems.extend(
        [Form::Past, Form::Participle, Form::Third, Form::Ing]
            .iter()
            .filter_map(|&form| verb::listed(word, form))
            .map(String::from),
    );
    stems.extend(
        ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending)).flat_map(verb::respellings),
    );
    let is_long = word.len() > KINDRED_LETTERS && word.chars().all(char::is_alphabetic);
    stems.extend(is_long.then(|| word.chars().take(KINDRED_LETTERS).collect()));
    let synonyms =
        SYNONYMS.iter().find(|set| set.split(' ').any(|own| stems.iter().any(|stem| stem == own)));
    stems.extend(synonyms.map(ToString::to_string));
    stems
}

/// Some words, each with its stems and with the stems of its opposites.
#[derive(Default)]
pub(super) struct Bag(Vec<Entry>);

struct Entry {
    word: String,
    stems: Vec<String>,
    opposites: Vec<String>,
}

impl Entry {
    fn is_like(&self, other: &Self) -> bool {
        self.stems.iter().any(|stem| other.stems.contains(stem))
    }

    fn opposes(&self, other: &Self) -> bool {
        let is_against =
            |own: &Self, other: &Self| own.opposites.iter().any(|stem| other.stems.contains(stem));
        self.word != other.word && (is_against(self, other) || is_against(other, self))
    }
}

/// How the words of one phrase stand to those of another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    Same,
    /// The first has all that the second has, and more.
    Longer,
    Shorter,
    /// One of those three, but for a word and its opposite.
    Opposite,
    Overlapping,
    Unrelated,
}

impl Bag {
    pub fn new<'w>(words: impl IntoIterator<Item = &'w String>) -> Self {
        let entry = |word: &String| {
            let stems = stems(word);
            let plain = stems.iter().take_while(|stem| !stem.contains(' '));
            let listed = plain.flat_map(|stem| classes::opposites(stem)).map(String::from);
            let opposites =
                listed.chain(classes::opposites(word).into_iter().flat_map(self::stems)).collect();
            Entry { word: word.clone(), stems, opposites }
        };
        Self(words.into_iter().map(entry).collect())
    }

    fn content(&self) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(|entry| is_content(&entry.word))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|entry| &*entry.word)
    }

    /// What another bag must have one of to be related to it.
    pub fn clues(&self) -> impl Iterator<Item = &String> {
        let telling = self.0.iter().filter(|entry| {
            is_content(&entry.word)
                || Class::any_has(&[Class::Particle, Class::Preposition], &entry.word)
        });
        telling.flat_map(|entry| entry.stems.iter().chain(&entry.opposites))
    }

    /// Whether it has a word that may deny the rest, such as "fail".
    pub fn is_negative(&self) -> bool {
        self.0.iter().any(|entry| entry.stems.iter().any(|stem| Class::Negative.has(stem)))
    }

    pub fn likeness(&self, other: &Self) -> Likeness {
        let is_opposed = |own: &Entry, others: &Self| {
            others.0.iter().any(|other| own.opposes(other))
                && !others.0.iter().any(|other| own.word == other.word)
        };
        let lacks = |own: &Self, others: &Self| {
            own.content()
                .filter(|own| {
                    !is_opposed(own, others) && !others.0.iter().any(|other| own.is_like(other))
                })
                .count()
        };
        let (extra, missing) = (lacks(self, other), lacks(other, self));
        let has_common = self.content().any(|own| other.content().any(|other| own.is_like(other)));
        let has_opposite = self.0.iter().any(|own| is_opposed(own, other));
        let is_wordless = self.content().next().is_none() && other.content().next().is_none();
        match (extra, missing) {
            (0, _) | (_, 0) if has_opposite => Likeness::Opposite,
            (0, 0) if has_common || (is_wordless && self.words().eq(other.words())) => {
                Likeness::Same
            }
            (_, 0) if has_common => Likeness::Longer,
            (0, _) if has_common => Likeness::Shorter,
            _ if has_common => Likeness::Overlapping,
            _ => Likeness::Unrelated,
        }
    }
}
