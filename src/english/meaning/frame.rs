//! What a verb's auxiliaries and adverbs say, and how a clause with them is worded.

use super::{entity::Entity, time::Time};
use crate::english::{
    grammar::syntax::{Auxiliary, Helping, NounPhrase, Part, Predicate, Verb, Vp},
    words::{
        classes::Class,
        pronouns::Agreement,
        verb::{self, Form},
        word::{self, Words},
    },
};

/// All that stands between a subject and its main verb.
#[derive(Clone)]
pub(super) struct Frame {
    pub subject: Entity,
    /// Once some word has given one.
    pub time: Option<Time>,
    pub modal: Option<&'static str>,
    pub is_perfect: bool,
    /// The last auxiliary.
    pub helper: Option<Helping>,
    /// Parts that belong to every verb in it.
    pub extra: Vec<Part>,
    /// Whether there is a "not" around the whole.
    pub is_denied: bool,
    /// Whether there is one that is not around the whole: "must not go", "does not like some dish".
    pub denial: Option<Denial>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Denial {
    /// It is part of the predicate.
    Worded,
    /// It is inside the quantifiers of the objects.
    Narrow,
}

impl Frame {
    pub fn new(subject: Entity, extra: Vec<Part>) -> Self {
        Self {
            subject,
            time: None,
            modal: None,
            is_perfect: false,
            helper: None,
            extra,
            is_denied: false,
            denial: None,
        }
    }

    /// With just the auxiliaries that a time needs.
    pub fn at(subject: Entity, time: Time) -> Self {
        let modal = match time {
            Time::Future => Some("will"),
            Time::Would => Some("would"),
            Time::Must => Some("must"),
            Time::Present | Time::Ongoing | Time::Past | Time::WasOngoing => None,
        };
        let time = if time == Time::WasOngoing { Time::Past } else { time };
        Self { time: Some(time), modal, ..Self::new(subject, Vec::new()) }
    }

    #[must_use]
    pub fn with(mut self, auxiliary: &Auxiliary) -> Self {
        let is_past = auxiliary.words[0].among(&["was", "were", "did", "had"]);
        let own = match auxiliary.kind {
            Helping::Modal("will") if !is_past => Time::Future,
            Helping::Modal("will" | "would") => Time::Would,
            Helping::Modal("were to") => Time::Present,
            Helping::Modal("must") => Time::Must,
            Helping::Have => Time::Past,
            _ if is_past => Time::Past,
            _ => Time::Present,
        };
        if let Helping::Modal(modal) = auxiliary.kind {
            self.modal =
                self.modal.filter(|_| modal == "were to").or((modal != "were to").then_some(modal));
        }
        self.is_perfect |= auxiliary.kind == Helping::Have;
        // "Must have left" and "would have left" are about the past.
        let is_retrospective = auxiliary.kind == Helping::Have && self.time != Some(Time::Future);
        self.time = if is_retrospective { Some(Time::Past) } else { self.time.or(Some(own)) };
        self.helper = Some(auxiliary.kind);
        self
    }

    /// That of the auxiliaries, or else of the verb's own form.
    pub fn tense(&self, verb: Option<&Verb>) -> Time {
        let is_past = verb.is_some_and(|verb| verb.form == Form::Past);
        self.time.unwrap_or(if is_past { Time::Past } else { Time::Present })
    }

    /// "Can go" looks ahead, "could go" supposes, and "could have gone" looks back.
    fn mood(&self) -> Option<Time> {
        Some(match self.modal? {
            "would" | "could" | "might" if self.is_perfect => Time::Past,
            "would" | "could" | "might" => Time::Would,
            _ => Time::Future,
        })
    }

    /// As in "is singing".
    pub fn is_ongoing(&self, verb: &Verb) -> bool {
        verb.form == Form::Ing && self.helper == Some(Helping::Be)
    }

    /// The modal, if it is part of the predicate and no time.
    pub fn weak_modal(&self) -> Option<&'static str> {
        self.modal.filter(|modal| !["will", "would", "must"].contains(modal))
    }

    /// Whether logic cannot see past it. "She may not go" does not deny "she may go", and who must sing or
    /// dance need do neither.
    pub fn is_opaque(&self) -> bool {
        let is_inferred = self.modal == Some("must") && self.is_perfect;
        (self.modal.is_some_and(|modal| Class::Opaque.has(modal)) && !is_inferred)
            || self.extra.iter().any(Part::resists_negation)
            || self.denial == Some(Denial::Worded)
    }

    /// The verb with its auxiliaries. With no verb, that is "be".
    pub fn conjugated(&self, main: Option<&Verb>, agreement: Agreement, is_denied: bool) -> String {
        let is_past = self.tense(main) == Time::Past;
        let is_ongoing = main.is_some_and(|verb| self.is_ongoing(verb));
        let lexical = main.filter(|_| !is_ongoing);
        let finite = |plain: &str| match (plain, is_past, agreement) {
            ("be", true, Agreement::Plural) => "were".into(),
            ("be", true, _) => "was".into(),
            ("be", _, Agreement::Singular) => "is".into(),
            ("be", _, Agreement::Plural) => "are".into(),
            ("be", _, Agreement::Speaker) => "am".into(),
            (_, true, _) => lexical
                .filter(|verb| verb.form == Form::Past && verb.plain == plain)
                .map_or_else(|| verb::past(plain), |verb| verb.word.lower.to_string()),
            (_, _, Agreement::Singular) => verb::third(plain),
            _ => plain.to_owned(),
        };
        let plain = lexical.map_or("be", |verb| &verb.plain);
        let participle = match lexical {
            Some(verb) if verb.form == Form::Participle => verb.word.lower.to_string(),
            Some(verb) => verb::past(&verb.plain),
            None => "been".into(),
        };
        let has = if agreement == Agreement::Singular { "has" } else { "have" };
        let mut words: Vec<String> = match (self.modal, self.is_perfect) {
            (Some(modal), true) => vec![modal.into(), "have".into(), participle],
            (Some(modal), false) => vec![modal.into(), plain.into()],
            (None, true) => vec![has.into(), participle],
            (None, false) if is_denied && lexical.is_some() => vec![finite("do"), plain.into()],
            (None, false) => vec![finite(plain)],
        };
        if is_denied {
            words.insert(1, "not".into());
        }
        words.extend(main.filter(|_| is_ongoing).map(|verb| verb.word.lower.to_string()));
        word::joined(words.iter().map(String::as_str))
    }
}

/// Adjectives that say where things are just now, and so nothing about all of a kind.
const PASSING: [&str; 9] =
    ["here", "there", "missing", "absent", "present", "available", "nearby", "outside", "inside"];

/// What a subject needs to know of its predicate.
pub(super) struct Outline {
    pub words: Words,
    pub time: Time,
    pub has_modal: bool,
    /// The time that its modal points to, if it has one.
    pub mood: Option<Time>,
    pub is_negated: bool,
    /// If it has "all", "both" or "each", whether that follows a "not".
    each: Option<bool>,
    pub kind: Saying,
    /// Its verb, adjective or noun.
    pub head: String,
    pub has_complement: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Saying {
    Doing,
    Quality,
    Class,
    Place,
}

impl Outline {
    pub fn has_each(&self) -> bool {
        self.each.is_some()
    }

    pub fn denies_each(&self) -> bool {
        self.each == Some(true)
    }

    pub fn of(predicate: &Vp) -> Self {
        let mut outline = Self {
            words: predicate.words.clone(),
            time: Time::Present,
            has_modal: false,
            mood: None,
            is_negated: false,
            each: None,
            kind: Saying::Quality,
            head: String::new(),
            has_complement: false,
        };
        let (mut frame, mut next) = (Frame::new(Entity::there(), Vec::new()), predicate);
        let has_complement =
            |parts: &[Part]| parts.iter().any(|part| !matches!(part, Part::Adverb(_)));
        loop {
            next = match &**next {
                Predicate::Auxiliary(auxiliary, rest) => {
                    frame = frame.with(auxiliary);
                    (outline.time, outline.has_modal) =
                        (frame.tense(None), frame.weak_modal().is_some());
                    outline.mood = frame.mood();
                    rest
                }
                Predicate::Not(rest) => {
                    outline.is_negated = true;
                    rest
                }
                Predicate::Each(rest) => {
                    outline.each = Some(outline.is_negated);
                    rest
                }
                Predicate::Modified(_, rest) | Predicate::Passive(rest) => rest,
                Predicate::List(list) => &list.items[0],
                Predicate::Verb(verb, parts) => {
                    // With a word before "going", as in "is not going to swim", the grammar finds no modal.
                    if verb.word.among(&["going"])
                        && matches!(parts.first(), Some(Part::Embedded(_)))
                    {
                        outline.mood = Some(Time::Future);
                    }
                    outline.time = match frame.tense(Some(verb)) {
                        Time::Present if frame.is_ongoing(verb) => Time::Ongoing,
                        time => time,
                    };
                    let is_passive =
                        verb.form == Form::Participle && frame.helper == Some(Helping::Be);
                    let head =
                        if is_passive { verb.word.lower.to_string() } else { verb.plain.clone() };
                    return Self {
                        kind: Saying::Doing,
                        head,
                        has_complement: has_complement(parts),
                        ..outline
                    };
                }
                Predicate::Adjective(word, parts) => {
                    let kind = if word.among(&PASSING) { Saying::Place } else { Saying::Quality };
                    return Self {
                        kind,
                        head: word.lower.to_string(),
                        has_complement: has_complement(parts),
                        ..outline
                    };
                }
                Predicate::Is(thing) => {
                    let head = match &**thing {
                        NounPhrase::Determined(_, noun) => noun.head().singular.clone(),
                        _ => String::new(),
                    };
                    return Self {
                        kind: Saying::Class,
                        head,
                        has_complement: thing.words.has(&["of"]),
                        ..outline
                    };
                }
                Predicate::Place(word, _) => {
                    return Self { kind: Saying::Place, head: word.lower.to_string(), ..outline };
                }
                Predicate::Elided => return outline,
            };
        }
    }
}
