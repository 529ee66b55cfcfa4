//! Where a reading may not be what the writer meant, so that no verdict on it is given without a word.

use indexmap::IndexMap;

use super::{
    Unread,
    clause::Tense,
    lexicon::{self, Class},
    sense::Sense,
    word::{self, Word},
};
use crate::{
    formula::{Atom, Vocabulary},
    input::{Advice, Mention, advice, prose::quoted},
};

/// Doubts of one kind that are given.
const OF_A_KIND: usize = 4;

/// A clause of the text, and the atom that it became.
pub(super) struct Use {
    pub atom: Atom,
    pub words: Vec<Word>,
    pub sense: Sense,
    pub sentence: usize,
    /// Whether it is part of a conditional.
    pub is_supposed: bool,
    /// Whether it was written in full, and shared nothing with another clause.
    pub is_whole: bool,
    pub is_keyed: bool,
}

impl Use {
    fn quoted(&self) -> String {
        quoted(&word::text(&self.words))
    }
}

/// Clauses that differ but became one atom, and clauses that look alike but became two.
pub(super) fn of_reading(uses: &[Use], vocabulary: &Vocabulary) -> [Vec<Advice>; 2] {
    let mut by_atom: IndexMap<Atom, Vec<&Use>> = IndexMap::new();
    uses.iter().for_each(|said| by_atom.entry(said.atom).or_default().push(said));
    let merged =
        by_atom.values().filter_map(|uses| uses.iter().find_map(|said| merging(uses[0], said)));
    let firsts: Vec<&Use> = by_atom.values().map(|uses| uses[0]).collect();
    let pairs = firsts
        .iter()
        .enumerate()
        .flat_map(|(at, second)| firsts[..at].iter().map(move |first| (*first, *second)));
    let alike = pairs.filter(|(a, b)| !(a.is_keyed && b.is_keyed)).filter_map(|(a, b)| {
        let relation = likeness(&a.sense, &b.sense, a.sentence == b.sentence)?;
        Some(format!(
            "{} and {} {relation}, but became different atoms",
            vocabulary.described(a.atom),
            vocabulary.described(b.atom)
        ))
    });
    // One word on tenses is enough.
    let mut has_tense = false;
    let merged =
        merged.filter(|merging| !merging.is_of_tenses || !std::mem::replace(&mut has_tense, true));
    [
        merged.take(OF_A_KIND).map(|merging| merging.note.into()).collect(),
        alike.take(OF_A_KIND).map(Advice::from).collect(),
    ]
}

/// Two clauses that differ but became one atom.
struct Merging {
    note: String,
    is_of_tenses: bool,
}

fn merging(a: &Use, b: &Use) -> Option<Merging> {
    let ([a_count, the_count, never], [other_a, other_the, other_never]) =
        (a.sense.shades, b.sense.shades);
    let tenses = [a.sense.tense, b.sense.tense];
    let are_contraries = a.sense.affirmed != b.sense.affirmed;
    let has_once =
        [a, b].iter().any(|said| said.words.iter().any(|word| word.among(&["once", "ever"])));
    let is_of_tenses = tenses[0] != tenses[1] && tenses.contains(&Tense::Past);
    let why = if a.is_keyed && tenses[0] == tenses[1] {
        return None;
    } else if is_of_tenses {
        "their tenses differ"
    } else if tenses == [Tense::Must; 2] && are_contraries
        || [a, b].iter().any(|said| {
            said.sense.tense == Tense::Must
                && tenses[0] != tenses[1]
                && !said.is_supposed
                && said.sentence < a.sentence.max(b.sentence)
        })
    {
        "\"must\" may say more"
    } else if a_count != other_a && the_count != other_the {
        "one has \"a\" and the other \"the\""
    } else if never != other_never && !has_once {
        "\"never\" says more than \"not\""
    } else if are_contraries && a.words[0].among(&["a", "an"]) {
        "they may be about different things"
    } else {
        return None;
    };
    let note = format!("{} and {} were given one atom, although {why}", a.quoted(), b.quoted());
    Some(Merging { note, is_of_tenses })
}

fn likeness(a: &Sense, b: &Sense, share_sentence: bool) -> Option<&'static str> {
    if a.gist == b.gist {
        return Some("differ only in tense");
    }
    let only = |own: &Sense, other: &Sense| {
        own.gist.iter().filter(|word| !other.gist.contains(word)).cloned().collect::<Vec<_>>()
    };
    let (in_a, in_b) = (only(a, b), only(b, a));
    let shares_content = || a.content().iter().any(|word| b.content().contains(word));
    let is_slight =
        |word: &String| lexicon::is_small(word) || ["him", "them", "me", "us"].contains(&&**word);
    match (&in_a[..], &in_b[..]) {
        ([x], [y]) if lexicon::are_opposites(x, y) && !share_sentence => Some("may be opposites"),
        (x, []) | ([], x) if x.iter().any(|word| word == "not") => Some("may be opposites"),
        // Within a sentence, the writer meant to tell them apart.
        _ if share_sentence || in_a.len().min(in_b.len()) > 3 || !shares_content() => None,
        ([x], [y]) if x.len().min(y.len()) > 3 && strsim::osa_distance(x, y) <= 1 + x.len() / 8 => {
            Some("look alike")
        }
        ([x], [y])
            if lexicon::singular(x).as_ref() == Some(y)
                || lexicon::singular(y).as_ref() == Some(x) =>
        {
            Some("look alike")
        }
        (x, y) if x.iter().all(is_slight) || y.iter().all(is_slight) => Some("look alike"),
        _ => None,
    }
}

/// A clause with a quantifier that shares a word with another, or is about everything.
pub(super) fn quantifier(uses: &[Use]) -> Option<Unread> {
    uses.iter().filter(|said| !said.is_keyed).find_map(|said| {
        let is_quantifier = |(at, word): &(usize, &Word)| word.is(Class::Quantifier) && (*at == 0 || !word.among(&["no", "any", "only"]) && !said.words[at - 1].among(&["as", "of"]));
        let (_, word) = said.words.iter().enumerate().find(is_quantifier)?;
        let content = said.sense.content();
        uses.iter().find(|other| other.atom != said.atom && other.sense.content().iter().any(|word| content.contains(word)))?;
        let message = format!("the answer turns on the quantifier {}, which was not read as one", quoted(&word.text));
        Some(Unread::new(std::slice::from_ref(word), message, advice![Mention::Command("check"), " reads a clause that starts with \"all\", \"some\" or \"no\", and any quantifier in symbols; a key can give this clause an atom all the same"]))
    })
}
