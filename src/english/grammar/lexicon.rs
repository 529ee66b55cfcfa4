//! What each word of a sentence can be, and how unlikely that is.
//!
//! The small words are listed. Any other can be a noun, a verb or an adjective, and costs more as one that its
//! ending or a list speaks against. The grammar then finds what fits its place.

use std::{any::Any, ops::Range, rc::Rc};

use super::{
    chart::Entry,
    features::Features,
    production::{Grammar, usual},
    syntax::{Helping, Noun, Sentence, Verb},
};
use crate::english::words::{
    classes::{self, Class},
    noun,
    pronouns::{Agreement, person_of},
    spellings::Spellings,
    verb::{self, Form},
    word::Word,
};

/// The longest run of words that is passed over unread.
const MOST_UNREAD: usize = 12;

const ADJECTIVE_ENDINGS: [&str; 14] = [
    "ous", "ful", "less", "able", "ible", "ive", "ish", "ic", "al", "ent", "ant", "ary", "ese",
    "ular",
];

pub(in crate::english) fn looks_like_adjective(word: &str) -> bool {
    Class::any_has(&[Class::Adjective, Class::Gradable], word)
        || (word.len() > 5
            && ADJECTIVE_ENDINGS.iter().any(|ending| word.ends_with(ending))
            && !classes::is_personal(word))
        || (word.ends_with("ed") && (word.contains('-') || word.starts_with("un")))
}

pub(super) struct Lexicon<'a> {
    pub grammar: &'a Grammar,
    pub spellings: &'a Spellings,
    pub entries: Vec<Entry>,
    /// The words that the next entries are for.
    pub place: Range<usize>,
}

impl Lexicon<'_> {
    fn add(&mut self, category: &str, features: &str, cost: u32, is: impl Any) {
        let Some(category) = self.grammar.find(category) else { return };
        let features = usual(Features::named(features.split_whitespace()));
        self.entries.push(Entry {
            words: self.place.clone(),
            category,
            features,
            cost,
            is: Rc::new(is),
        });
    }

    /// The words at `place` stand for an atom.
    pub fn add_atom(
        &mut self,
        name: &str,
        is_affirmed: bool,
        cost: u32,
        words: &super::super::words::word::Words,
    ) {
        let atom = Sentence::Letter(Word::new(name));
        let is = if is_affirmed {
            atom
        } else {
            Sentence::Not(super::syntax::Phrase::new(words.clone(), atom))
        };
        self.add("Atom", "", cost, is);
    }

    pub fn add_inverted_atom(&mut self, name: &str, cost: u32) {
        self.add("Inverted", "", cost, Sentence::Letter(Word::new(name)));
    }

    pub fn add_word(&mut self, word: &Word, is_first: bool) {
        if !word.is_namesake() {
            self.add(&word.lower, "", 0, ());
            self.add_small(word);
        }
        let is_open = word.is_namesake() || !classes::is_closed(&word.lower);
        let is_numeral = noun::is_numeral(&word.lower);
        let is_spelled = word.text.starts_with(char::is_alphabetic)
            && word.text.chars().all(|c| c.is_alphabetic() || "-'.".contains(c));
        if is_numeral {
            self.add("Numeral", "", 0, ());
            self.add("Label", "", 0, ());
            self.add("Name", "", 1, ());
        } else if word.is_letter() {
            let cost = if &*word.text == "a" { 3 } else { 0 };
            self.add("Letter", "", cost, ());
            self.add("Name", "", cost, ());
            self.add("Label", "", cost + 1, ());
            if word.is_capitalised() {
                self.add(
                    "Noun",
                    "",
                    1,
                    Noun { word: word.clone(), singular: word.lower.to_string(), is_plural: false },
                );
            }
        } else if !is_spelled
            && word.text.contains(|c: char| c.is_alphanumeric())
            && &*word.text != "'s"
        {
            self.add("Name", "", 0, ());
            self.add("Label", "", 0, ());
        } else if is_spelled && is_open {
            self.add_open(word, is_first);
        }
    }

    fn add_personal(&mut self, word: &Word) {
        let Some(person) = person_of(&word.lower) else { return };
        let number = match person.agreement {
            Agreement::Singular => "singular",
            Agreement::Plural => "plural",
            Agreement::Speaker => "speaker",
        };
        match [person.subject, person.object].map(|form| form == &*word.lower) {
            [true, true] => self.add("Pronoun", number, 0, ()),
            [true, false] => self.add("Pronoun", &format!("{number} subject"), 0, ()),
            [false, true] => self.add("Pronoun", "object", 0, ()),
            [false, false] => {}
        }
    }

    fn add_small(&mut self, word: &Word) {
        for (class, category) in [
            (Class::Preposition, "Preposition"),
            (Class::Particle, "Particle"),
            (Class::Possessive, "Possessive"),
            (Class::Subordinator, "Subordinator"),
            (Class::Asking, "Asking"),
            (Class::Frequency, "Preverb"),
            (Class::Adverb, "Adverb"),
            (Class::Degree, "Degree"),
            (Class::Time, "Time"),
        ] {
            if word.is(class) {
                self.add(
                    category,
                    "",
                    u32::from(word.among(&["like", "so", "there", "only", "just"])),
                    (),
                );
            }
        }
        if word.is(Class::Frequency) && !word.is(Class::Focusing) {
            self.add("Adverb", "", 1, ());
        }
        self.add_personal(word);
        match &*word.lower {
            "this" | "that" | "one" => self.add("Pronoun", "singular", 2, ()),
            "these" | "those" => self.add("Pronoun", "plural", 2, ()),
            "am" => self.add("Be", "finite speaker", 0, Helping::Be),
            "is" => self.add("Be", "finite singular", 0, Helping::Be),
            "are" => self.add("Be", "finite plural", 0, Helping::Be),
            "was" => self.add("Be", "finite singular speaker", 0, Helping::Be),
            "be" => self.add("Be", "plain", 0, Helping::Be),
            "been" => self.add("Be", "perfect", 0, Helping::Be),
            "being" => self.add("Be", "ing", 0, Helping::Be),
            "were" => {
                self.add("Be", "finite plural", 0, Helping::Be);
                self.add("Be", "finite", 1, Helping::Be);
            }
            "'s" => {
                self.add("Be", "finite singular", 1, Helping::Be);
                self.add("Have", "finite singular", 2, Helping::Have);
            }
            "do" => self.add("Do", "plural speaker", 0, Helping::Do),
            "does" => self.add("Do", "singular", 0, Helping::Do),
            "did" => self.add("Do", "", 0, Helping::Do),
            "has" => self.add("Have", "finite singular", 0, Helping::Have),
            "had" => self.add("Have", "finite", 0, Helping::Have),
            "having" => self.add("Have", "ing", 0, Helping::Have),
            "have" => {
                self.add("Have", "finite plural speaker", 0, Helping::Have);
                self.add("Have", "plain", 0, Helping::Have);
            }
            _ if word.is(Class::Reflexive) => self.add("Pronoun", "object", 0, ()),
            _ => {}
        }
        let modals = ["will", "would", "can", "could", "may", "might", "must", "should"];
        let plain = if word.among(&["shall"]) { "will" } else { &word.lower };
        if let Some(modal) = modals.into_iter().find(|modal| *modal == plain) {
            // "Should it rain" is "if it were to rain".
            let modal = if modal == "should" && self.place.start == 0 { "were to" } else { modal };
            self.add("Modal", "finite", 0, Helping::Modal(modal));
        }
        if word.is(Class::Have) || word.is(Class::Do) {
            self.add_verb(word, 1);
        }
        if word.among(&["one", "mine", "being", "can", "will", "past", "inside", "outside"]) {
            self.add(
                "Noun",
                "singular",
                3,
                Noun { word: word.clone(), singular: word.lower.to_string(), is_plural: false },
            );
        }
    }

    fn add_open(&mut self, word: &Word, is_first: bool) {
        let lower = &*word.lower;
        let singular = self.spellings.singular(lower).filter(|_| !Class::Invariant.has(lower));
        let plain = singular.as_deref().unwrap_or(lower);
        let nouns =
            [Class::Animal, Class::Thing, Class::Mass, Class::Dummy, Class::Time, Class::Measure];
        let is_noun = Class::any_has(&nouns, plain) || classes::is_personal(plain);
        let is_verb = verb::is_listed(lower);
        let is_participle = !is_noun
            && verb::listed(lower, Form::Plain).is_none()
            && [Form::Past, Form::Participle]
                .iter()
                .any(|&form| self.spellings.plain(lower, form).is_some())
            && !lower.ends_with("eed");
        let is_adjective = looks_like_adjective(lower);
        let is_adverb =
            lower.len() > 4 && lower.ends_with("ly") && !is_verb && !is_noun && !is_adjective;
        let is_small = Class::any_has(
            &[Class::Adverb, Class::Frequency, Class::Degree, Class::Particle],
            lower,
        ) && !is_adjective;

        // A capital makes a name. At the start it does so only if nothing speaks for a common word.
        let is_name = word.is_capitalised() && (!is_first || self.spellings.is_name(lower));
        if word.is_capitalised() {
            self.add(
                "Name",
                "",
                if is_name || (singular.is_none() && !is_verb) { 0 } else { 2 },
                (),
            );
        }
        let capital = u32::from(is_name);
        let word = &if word.is_capitalised() && !is_name && (is_adjective || is_noun || is_verb) {
            word.respelled(lower)
        } else {
            word.clone()
        };
        let unlikely = |as_what: [(bool, u32); 4]| {
            capital + as_what.iter().filter(|case| case.0).map(|case| case.1).max().unwrap_or(0)
        };

        let as_noun = unlikely([
            (is_participle || is_adverb, 5),
            (is_small && !is_noun, 3),
            (is_verb && !is_noun, 2),
            (Class::any_has(&[Class::Adjective, Class::Gradable], lower) && !is_noun, 2),
        ]);
        let noun = |singular: &str, is_plural| Noun {
            word: word.clone(),
            singular: singular.into(),
            is_plural,
        };
        let is_plural = singular.is_some() || Class::Plural.has(lower);
        let either = if Class::Invariant.has(lower) { 0 } else { 4 };
        self.add("Noun", "plural", as_noun + if is_plural { 0 } else { either }, noun(plain, true));
        self.add("Noun", "singular", as_noun + if is_plural { 3 } else { 0 }, noun(lower, false));
        if Class::Measure.has(plain) {
            self.add("Unit", "", 0, ());
        }
        if is_adverb {
            ["Adverb", "Preverb", "Degree"]
                .into_iter()
                .for_each(|category| self.add(category, "", 0, ()));
        }
        if is_adjective || (!is_plural && capital == 0) {
            // These two are read as conditions where they can be.
            let cost = unlikely([
                (word.among(&["necessary", "sufficient"]), 6),
                (
                    is_adverb || is_small || (is_participle && !is_adjective),
                    if is_participle { 5 } else { 3 },
                ),
                (is_verb && !is_adjective, 2),
                (!is_adjective, 1),
            ]);
            self.add("Adjective", "", cost, word.clone());
        }
        let is_denial = is_adjective && lower.starts_with("un") && !is_verb;
        if capital == 0 && !(is_adverb || is_small && !is_verb) {
            let is_other = is_noun || Class::any_has(&[Class::Adjective, Class::Gradable], lower);
            let cost = if is_verb || is_participle {
                u32::from(is_adjective) + u32::from(is_denial)
            } else {
                1 + 2 * u32::from(is_other)
            };
            self.add_verb(word, cost);
        }
    }

    fn add_verb(&mut self, word: &Word, cost: u32) {
        let has_ending = |form| self.spellings.plain(&word.lower, form).is_some();
        let is_inflected = !verb::is_listed(&word.lower)
            && [Form::Third, Form::Past, Form::Ing].into_iter().any(has_ending);
        for (form, features) in [
            (Form::Plain, "plain"),
            (Form::Plain, "finite plural speaker"),
            (Form::Third, "finite singular"),
            (Form::Past, "finite"),
            (Form::Participle, "perfect passive"),
            (Form::Ing, "ing"),
        ] {
            let Some(plain) = self.spellings.plain(&word.lower, form) else { continue };
            // "They cut it" is in the present, unless the argument shows otherwise.
            let is_unmarked_past = form == Form::Past && *plain == *word.lower;
            let cost = cost
                + u32::from(is_unmarked_past)
                + if form == Form::Plain && is_inflected { 4 } else { 0 };
            self.add("Verb", features, cost, Verb { word: word.clone(), plain, form });
        }
    }

    /// Lets runs of words with no logic in them be passed over.
    pub fn add_unread(&mut self, words: &[Word]) {
        let is_logical = |word: &Word| {
            (word.is(Class::Logical)
                && !word
                    .among(&["very", "too", "so", "more", "less", "half", "how", "what", "such"]))
                || !word.text.contains(char::is_alphanumeric)
                || word.among(&[
                    "he", "she", "they", "we", "i", "until", "no", "any", "all", "every", "each",
                    "neither", "either", "none", "is", "are", "was", "were",
                ])
                || ["some", "every", "any", "nobody", "nothing"]
                    .iter()
                    .any(|start| word.lower.starts_with(start))
        };
        for start in 0..words.len() {
            let length = words[start..]
                .iter()
                .take(MOST_UNREAD)
                .take_while(|word| !is_logical(word))
                .count();
            for end in start + 1..=start + length {
                self.place = start..end;
                self.add("Unread", "", 4 + (end - start) as u32, ());
            }
        }
    }
}
