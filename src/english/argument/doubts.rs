//! What a reading keeps apart that its writer may have meant to connect.
//!
//! A valid argument stays valid whatever its words mean. An invalid one is invalid only if "off" has nothing to
//! do with "on", nor "will rain" with "rains". Each such doubt is a question, and most come with the formula
//! that says yes, so that a solver can tell whether the answer matters.

use rustc_hash::FxHashMap;

use super::{
    doubt::Doubt,
    finder::Finder,
    likeness::{is_content, stems},
    mentions::{Level, Mentions},
    reading::{Quantifiers, Reading, taken_names},
};
use crate::{formula::Vocabulary, reach::reachable};

/// In an argument this short, every two wordings are compared. In a longer one, only those that an index finds.
const SHORT: usize = 10;
const FEW_MENTIONS: usize = 120;

impl Reading {
    /// The strongest first.
    pub fn doubts(&self, vocabulary: &Vocabulary) -> Vec<Doubt> {
        let taken = taken_names(&self.sentences, vocabulary);
        let is_free =
            |name: &String| !taken.contains(name) && !taken.contains(&name.to_lowercase());
        let names =
            "PQRSKLMN".chars().map(String::from).chain((1..).map(|number| format!("Q{number}")));
        let names = names.filter(is_free).take(2).collect();
        let quantifiers = self.quantifiers();
        let is_syllogism = quantifiers == Quantifiers::Always && self.premises > 1;
        let mut finder = Finder {
            is_syllogism,
            reading: self,
            mentions: Mentions::of(self),
            names,
            doubts: Vec::new(),
        };
        let is_short = self.sentences.len() <= SHORT && finder.mentions.all.len() <= FEW_MENTIONS;
        let mut pairs: Vec<(usize, usize)> = finder.mentions.pairs(is_short).into_iter().collect();
        // A question is easiest to answer in the terms that the argument is shown in.
        let is_quantified = quantifiers != Quantifiers::IfTheyMatter;
        pairs.sort_by_key(|&(first, _)| {
            (finder.mentions.all[first].level == Level::Clause) == is_quantified
        });
        for (first, second) in pairs {
            finder.compare(first, second, is_short);
        }
        finder.presumptions();
        finder.sexes();
        finder.unread_laws();
        finder.unread_references();
        finder.clauses_kept_whole();
        finder.possessions();
        finder.kinds_as_things();
        finder.doubts.sort_by_key(|doubt| doubt.strength);
        finder.doubts
    }

    /// Which sentences have a predicate in common with the conclusion, or with one that does.
    pub fn bearing_on_conclusion(&self) -> Vec<bool> {
        let mut having: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        let words = |at: usize| {
            let concepts = self.sentences[at].atoms().into_iter().map(|atom| &atom.concept);
            concepts.flat_map(|own| {
                own.words
                    .iter()
                    .filter(|word| is_content(word))
                    .flat_map(|word| stems(word))
                    .chain([own.key.clone()])
            })
        };
        for at in 0..self.sentences.len() {
            words(at).for_each(|word| having.entry(word).or_default().push(at));
        }
        let bearing = reachable(&[self.sentences.len() - 1], |at, pending| {
            pending.extend(words(at).flat_map(|word| having.remove(&word).unwrap_or_default()));
        });
        (0..self.sentences.len()).map(|at| bearing.contains(&at)).collect()
    }
}
