//! What two wordings of a term must share to be one predicate.

use super::property::{Phrase, article};
use crate::{
    english::{
        lexicon::{self, Class},
        word::{self, Word},
    },
    input::prose::capitalised,
};

/// What is the same in every wording of a phrase: the roots of its verbs, and its other words in the singular.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Gist {
    pub verbs: Vec<String>,
    pub words: Vec<String>,
}

impl Gist {
    pub fn noun(words: &[String]) -> Self {
        Self { verbs: Vec::new(), words: words.to_vec() }
    }

    pub fn content(&self) -> impl Iterator<Item = &String> {
        self.verbs.iter().chain(&self.words).filter(|word| !lexicon::is_small(word))
    }
}

pub(super) fn likeness(a: &Gist, b: &Gist) -> Option<&'static str> {
    let pairs = || a.content().flat_map(|x| b.content().map(move |y| (x, y)));
    let are_near = |(x, y): (&String, &String)| {
        let shared = x.chars().zip(y.chars()).take_while(|(x, y)| x == y).count();
        x == y
            || (x.len().min(y.len()) > 2
                && (shared + 1 >= x.len().min(y.len()).max(5)
                    || strsim::osa_distance(x, y) <= x.len() / 5))
    };
    if pairs().any(|(x, y)| lexicon::are_opposites(x, y)) {
        Some("may be opposites")
    } else {
        pairs().any(are_near).then_some("look alike")
    }
}

/// The words in lower case, without articles.
pub(super) fn bare(words: &[Word]) -> Vec<String> {
    let kept = words.iter().filter(|word| words.len() == 1 || !word.is(Class::Article));
    kept.map(|word| word.lower.to_string()).collect()
}

/// What a key says after "x": "is a human", "flies". The wording nearest to that is taken.
pub(super) fn described(wordings: &[Phrase], gist: &Gist) -> String {
    // The place and the singular of a noun that is in the plural.
    let plural = |phrase: &Phrase| {
        let end = phrase
            .words
            .iter()
            .position(|word| word.is(Class::Preposition))
            .unwrap_or(phrase.words.len());
        let at = end
            .checked_sub(1)
            .filter(|_| phrase.verbs.is_empty() && !phrase.words[0].among(&["a", "an"]))?;
        let noun = &phrase.words[at].lower;
        let known = lexicon::singulars(noun).find(|singular| gist.words.contains(singular));
        Some((at, known.or_else(|| lexicon::singular(noun))?))
    };
    let has_article =
        |phrase: &Phrase| phrase.words.first().is_some_and(|first| first.among(&["a", "an"]));
    let Some(phrase) =
        wordings.iter().max_by_key(|phrase| (has_article(phrase), plural(phrase).is_some()))
    else {
        return String::new();
    };
    let mut words = phrase.words.clone();
    if let Some((at, singular)) = plural(phrase) {
        words[at] = Word::new(&if words[at].is_name() { capitalised(&singular) } else { singular });
        let start = usize::from(words.len() > 1 && words[0].among(&["the", "these", "those"]));
        words.splice(..start, [article(&words[start])]);
    }
    let verb = if phrase.verbs.is_empty() { "is" } else { &phrase.said };
    format!("{verb} {}", word::text(&words)).trim_end().to_owned()
}
