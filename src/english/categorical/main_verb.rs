//! Where a categorical claim's subject ends and its verb begins.

use super::property::RELATIVES;
use crate::english::{
    clause,
    lexicon::{self, Class},
    verb::Verbs,
    word::Word,
};

pub(super) fn takes_singular(verb: &Word) -> bool {
    verb.lower.ends_with('s') && !verb.lower.ends_with("ss")
}

pub(super) fn is_plain_verb(word: &Word) -> bool {
    !word.lower.ends_with('s')
        && clause::form(word, &Verbs::default()).is_none_or(|(plain, _)| plain == *word.lower)
        && !word.lower.ends_with("ed")
}

/// Where the predicate starts. The subject's noun starts at `from`, unless that `has_noun` already.
pub(super) fn main_verb(words: &[Word], from: usize, has_noun: bool) -> Option<usize> {
    let verbs = Verbs::default();
    let is_finite = |at: &usize| {
        clause::form(&words[*at], &verbs).is_some()
            && !words[*at - 1].is(Class::Determiner)
            && !words[*at - 1].is(Class::Preposition)
            && !words[*at - 1].among(&["and", "or", "not"])
            && !words[*at - 1].is_auxiliary()
    };
    let relative = (from..words.len()).find(|&at| at > 0 && words[at].among(&RELATIVES));
    let plain = if has_noun
        && words
            .get(from)
            .is_some_and(|next| !next.is(Class::Preposition) && next.lower.ends_with(['s', 'd']))
    {
        Some(from)
    } else {
        // The grammar knows a subject best by "the".
        let opening = [Word::new(if has_noun { "it" } else { "the" })];
        let subject_first =
            [&opening[..usize::from(from > 0)], &words[from..relative.unwrap_or(words.len())]]
                .concat();
        // The letters in "all A are B" are no small words.
        let is_letter = |at: usize| {
            subject_first[at].lower.len() <= 2
                && subject_first.get(at + 1).is_some_and(Word::is_auxiliary)
        };
        let noun = |at: usize| {
            if at > 0 && is_letter(at) { Word::new("X") } else { subject_first[at].clone() }
        };
        let subject_first: Vec<Word> = (0..subject_first.len()).map(noun).collect();
        let unknown = || (words.len() == from + 2 && relative.is_none()).then_some(from + 1);
        let listed =
            || (from + 1..words.len()).find(is_finite).filter(|_| from > 0 && relative.is_none());
        let found =
            clause::verb(&subject_first, &verbs).map(|at| at + from - usize::from(from > 0));
        // In "copper conducts heat", the word with the `s` is no plural.
        let is_guess = |at: usize| {
            from == 0
                && at == 2
                && !words[at].is_auxiliary()
                && clause::form(&words[at], &verbs).is_none()
        };
        found
            .map(|at| at - usize::from(is_guess(at) && !lexicon::is_small(&words[0].lower)))
            .or_else(unknown)
            .or_else(listed)
    };
    let mut at = plain.or_else(|| {
        // The first verb after "who" is the subject's own.
        let mut later = relative? + 2..words.len();
        let is_auxiliary = |at: &usize| {
            words[*at].is_auxiliary()
                && !words[*at - 1].is_auxiliary()
                && !words[*at - 1].among(&["and", "or", "not", "to"])
        };
        later
            .clone()
            .find(is_auxiliary)
            .or_else(|| later.rfind(is_finite))
            .or(Some(words.len() - 1).filter(|last| *last == relative.unwrap_or(0) + 2))
    })?;
    while at > from + usize::from(!has_noun)
        && (words[at - 1].is(Class::Frequency)
            || words[at - 1].among(&["never", "either", "neither", "both"]))
    {
        at -= 1;
    }
    (at >= from + usize::from(!has_noun)).then_some(at)
}
