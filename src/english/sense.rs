//! What a clause claims, in a form that is the same for its tenses and for its negation.

use super::{
    Unread,
    clause::{Shape, Tense},
    lexicon::{self, Class},
    verb::Verbs,
    word::Word,
};

#[derive(Clone, Debug)]
pub(super) struct Sense {
    /// The subject's words, and then the predicate's.
    pub gist: Vec<String>,
    pub subject: usize,
    pub affirmed: bool,
    pub tense: Tense,
    /// How many times it has "a", "the" and "never", which the gist leaves out.
    pub shades: [usize; 3],
}

/// What a subject's quantifier is, with the noun that it may hold, and whether it denies.
pub(super) fn quantifier(
    subject: &[Word],
) -> Option<(&'static str, Option<&'static str>, bool, usize)> {
    let is_denied = subject.len() > 1 && subject[0].among(&["not"]);
    let words = &subject[usize::from(is_denied)..];
    let (quantity, noun, denies) = match &*words.first()?.lower {
        "no" if words.get(1).is_some_and(|next| next.among(&["one"])) => {
            return Some(("some", Some("person"), true, 2));
        }
        "all" | "every" | "each" => ("all", None, false),
        "everyone" | "everybody" => ("all", Some("person"), false),
        "everything" => ("all", Some("thing"), false),
        "some" => ("some", None, false),
        "someone" | "somebody" => ("some", Some("person"), false),
        "something" => ("some", Some("thing"), false),
        "no" | "none" => ("some", None, true),
        "nobody" => ("some", Some("person"), true),
        "nothing" => ("some", Some("thing"), true),
        _ => return None,
    };
    Some((quantity, noun, denies != is_denied, 1 + usize::from(is_denied)))
}

pub(super) fn all_are_not(words: &[Word]) -> Unread {
    Unread::ambiguous(
        words,
        "\"not\" may deny that all do, or say that none does",
        "write \"not all ...\" or \"no ...\"",
    )
}

/// Whether a "not" beside the verb would deny less than the whole clause.
pub(super) fn resists_negation(words: &[Word], shape: &Shape) -> bool {
    let negation = shape.negations.first().copied().unwrap_or(shape.verb);
    let is_number = words[0].text.starts_with(|c: char| c.is_ascii_digit()) && shape.subject > 1;
    (words[0].is(Class::Vague)
        && (shape.subject > 1 || words[0].is(Class::Pronoun) && !words[0].among(&["one"])))
        || is_number
        || words[1..shape.subject].iter().any(|word| word.is(Class::Quantifier))
            && quantifier(words).is_none()
        || words[shape.verb].is(Class::WeakModal)
        || (!shape.negations.is_empty()
            && words[shape.subject..negation]
                .iter()
                .any(|word| word.is(Class::Frequency) && !word.among(&["still"])))
        || words[shape.rest..]
            .iter()
            .any(|word| word.among(&["some", "someone", "somebody", "something"]))
}

impl Sense {
    pub fn of(words: &[Word], verbs: &Verbs) -> Result<Self, Unread> {
        let count = |among: &[&str]| {
            words.iter().filter(|word| word.among(among) && &*word.text != "A").count()
        };
        let shades = [count(&["a", "an"]), count(&["the"]), count(&["never"])];
        let is_kept = |word: &&Word| {
            !word.is(Class::Article)
                && !word.is(Class::Filler)
                && word.role.is_none()
                && !word.among(&[","])
        };
        let lower = |word: &Word| word.lower.to_string();
        let Some(shape) = Shape::of(words, verbs) else {
            let is_denied = words.len() > 1 && words[0].among(&["not", "no"]);
            let gist: Vec<String> = words[usize::from(is_denied)..]
                .iter()
                .filter(|word| words.len() == 1 || is_kept(word))
                .map(lower)
                .collect();
            return Ok(Self {
                subject: gist.len(),
                gist,
                affirmed: !is_denied,
                tense: Tense::Present,
                shades,
            });
        };

        let resists = resists_negation(words, &shape);
        let mut is_denied = shape.negations.len() % 2 == 1;
        let mut predicate = shape.verbs.clone();
        if resists && std::mem::take(&mut is_denied) {
            predicate.insert(0, "not".into());
        }
        let mut rest = words[shape.rest..].iter().filter(is_kept).peekable();
        let mut is_first = true;
        while let Some(word) = rest.next() {
            let can_deny = !resists && !is_denied && std::mem::take(&mut is_first);
            let (denies, meant) = match &*word.lower {
                "no" if can_deny && rest.next_if(|next| next.among(&["one"])).is_some() => {
                    (true, "someone")
                }
                "no" if can_deny && !rest.peek().is_some_and(|next| next.among(&["longer"])) => {
                    (true, "")
                }
                "nobody" if can_deny => (true, "someone"),
                "nothing" if can_deny => (true, "something"),
                "anyone" | "anybody" if is_denied => (false, "someone"),
                "anything" if is_denied => (false, "something"),
                "any" | "either" | "yet" if is_denied => (false, ""),
                "somebody" => (false, "someone"),
                other => (false, other),
            };
            is_denied |= denies;
            predicate.extend((!meant.is_empty()).then(|| meant.to_owned()));
        }

        let subject = &words[..shape.subject];
        let (mut gist, affirmed): (Vec<String>, bool) = match quantifier(subject) {
            None => (
                subject.iter().filter(|word| !word.among(&["the"])).map(lower).collect(),
                !is_denied,
            ),
            Some(("all", ..)) if is_denied => return Err(all_are_not(words)),
            // "Some do not" denies "all do".
            Some((quantity, noun, denies, length)) => {
                let nouns = subject[length..].iter().filter(|word| !word.among(&["the", "of"]));
                let nouns =
                    nouns.map(|word| lexicon::singular(&word.lower).unwrap_or_else(|| lower(word)));
                let opening = [if is_denied { "all" } else { quantity }]
                    .into_iter()
                    .chain(noun)
                    .map(String::from);
                (opening.chain(nouns).collect(), denies == is_denied)
            }
        };
        let subject = gist.len();
        gist.extend(predicate);
        Ok(Self { gist, subject, affirmed, tense: shape.tense, shades })
    }

    /// The words that say what it is about, with nouns in the singular.
    pub fn content(&self) -> Vec<String> {
        let words = self.gist.iter().filter(|word| !lexicon::is_small(word));
        words.map(|word| lexicon::singular(word).unwrap_or_else(|| word.clone())).collect()
    }
}
