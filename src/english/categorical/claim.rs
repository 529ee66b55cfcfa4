//! The categorical forms, and sentences about one named thing.

use super::{
    main_verb::{is_plain_verb, main_verb, takes_singular},
    property::{Property, RELATIVES, article},
};
use crate::english::{
    connective,
    lexicon::{self, Class},
    word::{Role, Word},
};

#[derive(Clone)]
pub(super) enum Claim {
    /// Whatever has the first property has the second.
    All(Property, Property),
    /// The same with no quantifier said, as in "dogs bark".
    Generic(Property, Property, Vec<Word>),
    Some(Property, Property),
    Not(Box<Claim>),
    Of(Vec<Word>, Property),
    /// The named thing has the property, and nothing else has.
    Only(Vec<Word>, Property),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    All,
    NotAll,
    No,
    Some,
    Only,
    Generic,
}

/// How a sentence can start, each before any that it starts with, and the noun that this holds.
#[rustfmt::skip]
const OPENINGS: [(&str, Form, Option<Property>); 30] = [
    ("not everyone", Form::NotAll, Some(Property::Person)), ("not everybody", Form::NotAll, Some(Property::Person)),
    ("not everything", Form::NotAll, Some(Property::Thing)), ("not all", Form::NotAll, None),
    ("not every", Form::NotAll, None), ("everyone", Form::All, Some(Property::Person)),
    ("everybody", Form::All, Some(Property::Person)), ("anyone", Form::All, Some(Property::Person)),
    ("anybody", Form::All, Some(Property::Person)), ("everything", Form::All, Some(Property::Thing)),
    ("anything", Form::All, Some(Property::Thing)), ("all", Form::All, None), ("every", Form::All, None),
    ("each", Form::All, None), ("any", Form::All, None), ("the only", Form::All, None),
    ("no one", Form::No, Some(Property::Person)), ("nobody", Form::No, Some(Property::Person)),
    ("nothing", Form::No, Some(Property::Thing)), ("none but", Form::Only, None), ("none", Form::No, None),
    ("no", Form::No, None), ("someone", Form::Some, Some(Property::Person)),
    ("somebody", Form::Some, Some(Property::Person)), ("something", Form::Some, Some(Property::Thing)),
    ("some", Form::Some, None), ("at least one", Form::Some, None), ("only", Form::Only, None),
    ("not a single", Form::No, None), ("a few", Form::Some, None),
];

/// Whether the words have a connective other than those that can join two predicates.
fn has_joint(words: &[Word]) -> bool {
    let within = [Role::And, Role::Or, Role::Nor, Role::Both, Role::Either, Role::Neither];
    let marked = connective::with_roles(words, &vec![false; words.len()]);
    let is_condition = |pair: &[Word]| {
        pair[0].among(&["necessary", "sufficient", "suffices", "required", "enough"])
            && pair[1].among(&["for", "condition", "that", "and"])
    };
    words.windows(2).any(is_condition)
        || marked.iter().any(|word| {
            (word.role.is_some() && !word.has(&within))
                || word.among(&["when", "while", "except", "but"])
        })
}

fn after<'w>(words: &'w [Word], phrase: &str) -> Option<&'w [Word]> {
    phrase.split(' ').try_fold(words, |rest, wanted| {
        Some(rest.split_first().filter(|(first, _)| *first.lower == *wanted)?.1)
    })
}

impl Claim {
    pub fn read(sentence: &[Word]) -> Option<Self> {
        let mut words: Vec<Word> =
            sentence.iter().filter(|word| !word.is(Class::Filler)).cloned().collect();
        let relative = [("whoever", "everyone who"), ("whatever", "everything that")];
        if let Some((_, meant)) = relative.iter().find(|(word, _)| after(&words, word).is_some()) {
            words.splice(..1, meant.split(' ').map(Word::new));
        }
        if let Some(rest) = ["it is not the case that", "it is not true that", "it is false that"]
            .iter()
            .find_map(|denial| after(&words, denial))
            .filter(|rest| {
                !rest.iter().any(|word| word.among(&["and", "or", "case", "false", "true"]))
            })
        {
            return Some(Self::Not(Box::new(Self::read(
                &with_some_for_any(rest).unwrap_or(rest.to_vec()),
            )?)));
        } else if let Some(rest) = after(&words, "if") {
            return Self::conditional(rest);
        }
        let opening = OPENINGS
            .iter()
            .find_map(|(phrase, form, noun)| Some((after(&words, phrase)?, *form, noun)));
        if has_joint(opening.map_or(&words[..], |opening| opening.0)) {
            return None;
        }
        match opening {
            Some((rest, form, noun)) => {
                // "All who", "all that".
                let unsaid = rest.first().filter(|first| first.among(&RELATIVES));
                let noun = &noun.clone().or(unsaid.map(|first| {
                    if first.among(&["who"]) { Property::Person } else { Property::Thing }
                }));
                let (subject, predicate) =
                    words.split_at(main_verb(&words, words.len() - rest.len(), noun.is_some())?);
                let mut subject = subject[words.len() - rest.len()..].to_vec();
                // A key is to say "x is a cat".
                let is_singular =
                    |last: &Word| last.lower.len() > 2 && lexicon::singular(&last.lower).is_none();
                if noun.is_none()
                    && words[0].among(&["every", "each", "no"])
                    && subject.last().is_some_and(is_singular)
                {
                    subject.insert(0, article(&subject[0]));
                }
                Self::quantified(form, noun.clone(), &subject, predicate)
            }
            None if words.first()?.among(&["there"]) => Self::existence(&words[1..]),
            None => Self::unquantified(&words),
        }
    }

    /// The rest of "if something is a cat, then it is a mammal".
    fn conditional(words: &[Word]) -> Option<Self> {
        let (condition, rest) =
            words.split_at(words.iter().position(|word| word.among(&[",", "then"]))?);
        let (pronoun, predicate) =
            rest[rest.iter().position(|word| !word.among(&[",", "then"]))?..].split_first()?;
        let is_dummy = predicate
            .iter()
            .take(4)
            .any(|word| word.is(Class::Ambient) || word.among(&["case", "that"]));
        let is_bound =
            pronoun.among(&["it", "he", "she", "they"]) && !is_dummy && !has_joint(predicate);
        match Self::read(&with_some_for_any(condition).unwrap_or(condition.to_vec()))
            .filter(|_| is_bound && !condition[0].among(&["there"]))?
        {
            Self::Some(noun, more) => {
                Some(Self::All(Property::And(vec![noun, more]), Property::of_predicate(predicate)?))
            }
            _ => None,
        }
    }

    fn quantified(
        form: Form,
        noun: Option<Property>,
        subject: &[Word],
        predicate: &[Word],
    ) -> Option<Self> {
        let whole = [subject, predicate].concat();
        let subject = after(subject, "of").unwrap_or(subject);
        let subject = match noun {
            Some(noun) => noun.restricted(subject)?,
            None if form == Form::Only
                && subject.iter().all(|word| word.text.len() > 1 && word.is_name())
                && (takes_singular(predicate.first()?)
                    || lexicon::singular(&subject.last()?.lower).is_none()
                        && !predicate[0].among(&["are", "were"])) =>
            {
                return Some(Self::Only(subject.to_vec(), Property::of_predicate(predicate)?));
            }
            None => Property::of_subject(subject, matches!(form, Form::Some | Form::NotAll))?,
        };
        let predicate = Property::of_predicate(predicate)?;
        Some(match (form, &predicate) {
            // "All are not" has two readings.
            (Form::All | Form::NotAll, Property::Denied(_)) => return None,
            (Form::All, _) => Self::All(subject, predicate),
            (Form::NotAll, _) => Self::Not(Box::new(Self::All(subject, predicate))),
            (Form::No, _) => Self::All(subject, Property::Not(Box::new(predicate))),
            (Form::Some, _) => Self::Some(subject, predicate),
            (Form::Only, _) => Self::All(predicate, subject),
            (Form::Generic, _) => Self::Generic(subject, predicate, whole),
        })
    }

    /// Whether the sentence is "all are not", which could be "none is" or "not all are".
    pub fn has_two_readings(words: &[Word]) -> bool {
        let Some((first, rest)) = words.split_first().filter(|(first, _)| first.among(&["all"]))
        else {
            return false;
        };
        matches!(
            Self::read(&[&[first.respelled("some")], rest].concat()),
            Some(Self::Some(_, Property::Denied(_)))
        )
    }

    /// The rest of "there are no unicorns".
    fn existence(words: &[Word]) -> Option<Self> {
        let (verb, rest) = words.split_first()?;
        let quantities = [
            ("no", false),
            ("not any", false),
            ("some", true),
            ("at least one", true),
            ("a", true),
            ("an", true),
        ];
        let quantity =
            quantities.iter().find_map(|&(phrase, exists)| Some((after(rest, phrase)?, exists)));
        let (noun, exists) =
            quantity.or_else(|| verb.among(&["are", "exist"]).then_some((rest, true)))?;
        let claim = Self::Some(Property::of_subject(noun, true)?, Property::Anything);
        verb.among(&["is", "are", "exists", "exist"])
            .then(|| if exists { claim } else { Self::Not(Box::new(claim)) })
    }

    fn unquantified(words: &[Word]) -> Option<Self> {
        let (subject, predicate) = words.split_at(main_verb(words, 0, false)?);
        let (first, last) = (subject.first()?, subject.last()?);
        let is_plural =
            |word: &Word| lexicon::singular(&word.lower).is_some() || word.is(Class::PluralSubject);
        let takes_plural = predicate[0].among(&["are", "were", "have", "do"]);
        let is_pointed =
            first.among(&["the", "this", "that", "my", "your", "our"]) && subject.len() > 1;
        // "Copper is a metal".
        let is_mass = |noun: &Word| {
            !lexicon::is_small(&noun.lower) && !is_plural(noun) && takes_singular(&predicate[0])
        };
        if subject
            .iter()
            .any(|word| word.among(&["and", "or", "nor"]) || word.is(Class::Quantifier))
        {
            None
        } else if matches!(subject, [only] if only.among(&["i", "you", "this", "that"]) || is_mass(only))
            || (is_pointed && !is_plural(last) && !takes_plural)
            || (subject.iter().all(Word::is_name)
                && !takes_plural
                && (predicate[0].is_auxiliary() || !is_plain_verb(&predicate[0])))
        {
            Some(Self::Of(subject.to_vec(), Property::of_predicate(predicate)?))
        } else if first.is(Class::Article) && !first.among(&["the"]) {
            // "A whale is a mammal" is of all whales, but "a dog is barking" is of one.
            let is_kind = matches!(predicate, [verb, rest @ ..] if verb.among(&["is"]) && after(rest, "not").unwrap_or(rest).first()?.among(&["a", "an"]));
            is_kind.then(|| Self::quantified(Form::Generic, None, subject, predicate))?
        } else if lexicon::is_small(&first.lower)
            || first.is(Class::Vague)
            || !(takes_plural || subject.iter().any(is_plural))
        {
            None
        } else {
            // The capital of "Black cats purr" is only that of the sentence.
            let start =
                if subject.len() > 1 { first.respelled(&first.lower) } else { first.clone() };
            let claim = Self::quantified(
                Form::Generic,
                None,
                &[&[start], &subject[1..]].concat(),
                predicate,
            )?;
            Some(match claim {
                Self::Generic(subject, Property::Anything, _) => {
                    Self::Some(subject, Property::Anything)
                }
                other => other,
            })
        }
    }

    /// Whether it has a quantifier in so many words.
    pub fn is_quantified(&self) -> bool {
        match self {
            Self::All(..) | Self::Some(..) | Self::Only(..) => true,
            Self::Not(claim) => claim.is_quantified(),
            Self::Generic(..) | Self::Of(..) => false,
        }
    }

    pub fn is_generic(&self) -> bool {
        matches!(self.affirmed(), Self::Generic(..))
    }

    /// The claim inside any denials.
    pub fn affirmed(&self) -> &Self {
        if let Self::Not(claim) = self { claim.affirmed() } else { self }
    }

    /// The subject, unless that is a name, and the predicate.
    pub fn properties(&self) -> (Option<&Property>, &Property) {
        match self {
            Self::All(subject, predicate)
            | Self::Generic(subject, predicate, _)
            | Self::Some(subject, predicate) => (Some(subject), predicate),
            Self::Not(claim) => claim.properties(),
            Self::Of(_, predicate) | Self::Only(_, predicate) => (None, predicate),
        }
    }
}

/// The clause with "some" for the "any" that it starts with, if it does.
pub(super) fn with_some_for_any(words: &[Word]) -> Option<Vec<Word>> {
    let (first, rest) = words
        .split_first()
        .filter(|(first, _)| first.among(&["any", "anyone", "anybody", "anything"]))?;
    Some([&[first.respelled(&first.lower.replace("any", "some"))], rest].concat())
}
