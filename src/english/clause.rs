//! Where a clause's subject ends, and what its auxiliaries and its verb are.

use super::{
    lexicon::{self, Class},
    verb::{Form, Verbs},
    word::Word,
};

/// The place of the clause's first auxiliary or its verb, if there is a subject before it.
pub(super) fn verb(words: &[Word], verbs: &Verbs) -> Option<usize> {
    let mut from = 1;
    // In "the man who lied is here", the first verb belongs to the subject.
    let relative =
        words.iter().position(|word| word.among(&["who", "which", "that"])).filter(|&at| at > 0);
    if let Some(at) = relative.filter(|&at| first_verb(&words[..at], 1, verbs).is_none()) {
        from = (at + 1..words.len()).find(|&next| {
            words[next].is_auxiliary()
                || form(&words[next], verbs).is_some() && !words[next - 1].is(Class::Article)
        })? + 1;
        from += words[from..].iter().take_while(|word| word.among(&["not"])).count() * 2;
    }
    first_verb(words, from, verbs).or_else(|| (from == 1).then(|| unknown_verb(words, verbs))?)
}

fn first_verb(words: &[Word], from: usize, verbs: &Verbs) -> Option<usize> {
    let auxiliary = (from..words.len())
        .find(|&at| words[at].is_auxiliary() && !words[at - 1].among(&["to", "the", "a"]));
    let mut finite =
        (from..auxiliary.unwrap_or(words.len())).filter(|&at| is_finite(words, at, verbs));
    let Some(first) = finite.next() else { return auxiliary };
    let is_certain = words[first - 1].is(Class::Pronoun) || words[first - 1].is_name();
    match auxiliary {
        // "The test results are in", but "Ann knows Bob is in" and "Ann likes what Bob is cooking".
        Some(auxiliary) => {
            let reports = form(&words[first], verbs)
                .is_some_and(|(plain, _)| lexicon::is(&plain, Class::Reporting))
                && auxiliary > first + 1;
            let has_object =
                words[first + 1..auxiliary].iter().any(|word| word.is(Class::Subordinator))
                    || !words[first + 1].is(Class::Preposition)
                        && first + 1 < auxiliary
                        && starts_noun_phrase(&words[first + 1]);
            Some(if reports || has_object || (is_certain && auxiliary > first + 1) {
                first
            } else {
                auxiliary
            })
        }
        // "The test results arrived".
        None => Some(
            finite
                .next()
                .filter(|&second| {
                    second == first + 1
                        && !is_certain
                        && words[first].lower.ends_with('s')
                        && !words[first].among(&[
                            "gets", "seems", "remains", "stays", "looks", "feels", "becomes",
                            "appears",
                        ])
                })
                .unwrap_or(first),
        ),
    }
}

fn could_be_verb(words: &[Word], at: usize) -> bool {
    let (word, before) = (&words[at], &words[at - 1]);
    let follows_determiner = before.is(Class::Determiner)
        && !(at == 1 && before.among(&["this", "that"]))
        && !before.among(&["each", "all"]);
    !(follows_determiner
        || before.is(Class::Preposition)
        || before.lower.ends_with("'s")
        || before.among(&["not"])
        || word.is_capitalised()
        || word.role.is_some()
        || lexicon::is_small(&word.lower))
}

fn is_finite(words: &[Word], at: usize, verbs: &Verbs) -> bool {
    could_be_verb(words, at)
        && form(&words[at], verbs)
            .is_some_and(|(_, form)| form != Form::Plain || is_plural(&words[..at]))
}

/// A word with a verb's ending, or one after a plural, where a verb would stand.
fn unknown_verb(words: &[Word], verbs: &Verbs) -> Option<usize> {
    let subject_is_whole = |at: usize| {
        words[..at].iter().all(Word::is_name) || (at == 1 && words[0].is(Class::Pronoun))
    };
    let can_start = words.first().is_some_and(|first| {
        !first.is(Class::Preposition)
            && !first.among(&["not"])
            && form(first, verbs)
                .is_none_or(|_| first.is_capitalised() || lexicon::singular(&first.lower).is_some())
    });
    (1..words.len())
        .filter(|&at| {
            can_start
                && could_be_verb(words, at)
                && words[at].lower.len() > 2
                && !words[at].is(Class::Frequency)
        })
        .find(|&at| {
            let has_ending = [Form::Third, Form::Past]
                .into_iter()
                .any(|form| verbs.guessed(&words[at].lower, form).is_some());
            let is_placed = subject_is_whole(at)
                || words[0].is(Class::Determiner)
                    && words[..at].iter().all(|word| !word.is(Class::Preposition));
            (has_ending && is_placed)
                || (is_plural(&words[..at]) && at <= 2 && !words[at].lower.ends_with("ly"))
        })
}

/// The known verb, and the finite form of it, that a word can be.
pub(super) fn form(word: &Word, verbs: &Verbs) -> Option<(String, Form)> {
    [Form::Past, Form::Third, Form::Plain]
        .into_iter()
        .find_map(|form| Some((verbs.known(&word.lower, form)?, form)))
}

/// Whether a subject takes a verb's plain form.
pub(super) fn is_plural(subject: &[Word]) -> bool {
    let mut nouns = subject
        .iter()
        .take_while(|word| !word.is(Class::Preposition))
        .filter(|word| !word.is(Class::Frequency) && !word.among(&["never", "all"]));
    subject.iter().any(|word| word.among(&["and"]))
        || nouns.by_ref().last().is_some_and(|head| {
            head.is(Class::PluralSubject)
                || (!head.is_name() && lexicon::singular(&head.lower).is_some())
        })
}

pub(super) fn starts_noun_phrase(word: &Word) -> bool {
    word.is_name() || word.is(Class::Determiner) || word.is(Class::Pronoun)
}

/// The time and the mood that a clause's auxiliaries give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tense {
    Present,
    Past,
    Future,
    /// "Must", which may say that something follows, or that it is a duty.
    Must,
}

/// The parts of a clause, by their places in it.
pub(super) struct Shape {
    /// Where the subject ends. Adverbs may stand between it and the verb.
    pub subject: usize,
    /// The first auxiliary, or the verb.
    pub verb: usize,
    /// Whether "not" can follow that word.
    pub has_auxiliary: bool,
    /// Each "not" and "never" among the auxiliaries.
    pub negations: Vec<usize>,
    pub tense: Tense,
    /// The modals and adverbs that are part of the claim, and then the main verb's root.
    pub verbs: Vec<String>,
    /// Where the words after the main verb start.
    pub rest: usize,
}

impl Shape {
    pub fn of(words: &[Word], verbs: &Verbs) -> Option<Self> {
        let verb = verb(words, verbs)?;
        let is_adverb = |word: &Word| {
            word.is(Class::Frequency) || word.among(&["not", "never", "ever", "once"])
        };
        let subject =
            1 + words[1..verb].iter().rposition(|word| !is_adverb(word)).map_or(0, |at| at + 1);
        let mut shape = Self {
            subject,
            verb,
            has_auxiliary: false,
            negations: Vec::new(),
            tense: Tense::Present,
            verbs: Vec::new(),
            rest: subject,
        };
        let mut forms: &[Form] = &[Form::Past, Form::Third, Form::Plain];
        while let Some(word) = words.get(shape.rest) {
            shape.rest += 1;
            if is_adverb(word) {
                shape.note_adverb(word);
                continue;
            }
            let next = words[shape.rest..].iter().find(|word| !is_adverb(word));
            if let Some(following) = shape.auxiliary(word, next, words, verbs) {
                shape.has_auxiliary = true;
                forms = following;
                continue;
            }
            let plain = |guess: fn(&Verbs, &str, Form) -> Option<String>| {
                forms.iter().find_map(|&form| Some((guess(verbs, &word.lower, form)?, form)))
            };
            let (plain, form) = plain(Verbs::known)
                .or_else(|| plain(Verbs::guessed))
                .unwrap_or((word.lower.to_string(), Form::Plain));
            let is_timeless = *word.lower == *plain && is_plural(&words[..subject]);
            if word.among(&["was", "were"]) || (form == Form::Past && !is_timeless) {
                shape.set(Tense::Past);
            }
            shape.verbs.push(if word.is(Class::Be) { "be".into() } else { verbs.root(&plain) });
            if word.is(Class::Be) {
                shape.has_auxiliary = true;
                while let Some(adverb) = words.get(shape.rest).filter(|word| is_adverb(word)) {
                    shape.rest += 1;
                    shape.note_adverb(adverb);
                }
            }
            break;
        }
        Some(shape)
    }

    /// The first auxiliary that has a tense decides it.
    fn set(&mut self, tense: Tense) {
        if self.tense == Tense::Present {
            self.tense = tense;
        }
    }

    /// The adverb stands just before `rest`.
    fn note_adverb(&mut self, adverb: &Word) {
        if adverb.among(&["not", "never"]) {
            self.negations.push(self.rest - 1);
        } else if adverb.is(Class::Frequency) {
            self.verbs.push(adverb.lower.to_string());
        }
    }

    /// The forms that the next verb can have, if the word is an auxiliary here.
    fn auxiliary(
        &mut self,
        word: &Word,
        next: Option<&Word>,
        words: &[Word],
        verbs: &Verbs,
    ) -> Option<&'static [Form]> {
        let is_denied = words.get(self.rest).is_some_and(|next| next.among(&["not"]));
        let next_is = |form| next.is_some_and(|next| verbs.known(&next.lower, form).is_some());
        let after_to = words[self.rest..]
            .iter()
            .position(|word| word.among(&["to"]))
            .map(|at| self.rest + at + 1);
        let is_ahead = next.is_some_and(|next| {
            (word.among(&["were"]) && next.among(&["to"]))
                || (next.among(&["going"]) && word.is(Class::Be))
        }) && after_to.and_then(|at| words.get(at)).is_some_and(|verb| {
            verb.among(&["be"])
                || (!verb.is(Class::CommonNoun) || verb.is(Class::Ambient))
                    && verbs.known(&verb.lower, Form::Plain).is_some()
        });
        let (tense, forms): (_, &[Form]) = match &*word.lower {
            _ if is_ahead => {
                self.negations.extend(is_denied.then_some(self.rest));
                self.rest = after_to?;
                (Tense::Future, &[Form::Plain])
            }
            "will" | "would" | "shall" => (Tense::Future, &[Form::Plain]),
            "must" => (Tense::Must, &[Form::Plain]),
            _ if word.is(Class::Modal) => {
                self.verbs.push(if word.among(&["could"]) {
                    "can".into()
                } else {
                    word.lower.to_string()
                });
                (if word.among(&["could"]) { Tense::Past } else { Tense::Present }, &[Form::Plain])
            }
            _ if word.is(Class::Do)
                && self.rest == self.verb + 1
                && (is_denied || next.is_none() || next_is(Form::Plain)) =>
            {
                (if word.among(&["did"]) { Tense::Past } else { Tense::Present }, &[Form::Plain])
            }
            _ if word.is(Class::Have)
                && (is_denied
                    || next_is(Form::Participle)
                    || next.is_some_and(|next| {
                        next.among(&["been"])
                            || (next.lower.len() > 4 && next.lower.ends_with("ed"))
                    })) =>
            {
                (Tense::Past, &[Form::Participle])
            }
            _ if word.is(Class::Be)
                && (next_is(Form::Ing) || next.is_some_and(|next| next.among(&["being"]))) =>
            {
                (
                    if word.among(&["was", "were"]) { Tense::Past } else { Tense::Present },
                    &[Form::Ing],
                )
            }
            _ => return None,
        };
        self.set(tense);
        Some(forms)
    }
}
