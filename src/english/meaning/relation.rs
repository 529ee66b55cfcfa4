//! A verb or an adjective with its parts, as a predicate of its subject and its objects.
//!
//! "Ann gave Rex to Bob today" is "give to today" of Ann, Rex and Bob. The order of the adverbs and of the
//! prepositions makes no difference. A part that logic cannot see into stays as words of the predicate.

use super::{
    Keyed, Lowering, Scope,
    draft::{Draft, Frozen, plain},
    entity::Entity,
    form::{Form, Term},
    frame::{Denial, Frame},
    quantifier::Role,
    survey::Fact,
    time::{Time, Timing},
};
use crate::{
    english::{
        grammar::{
            coordination::Joinable,
            syntax::{Determiner, NounPhrase, Np, Part, Verb},
        },
        words::{
            classes::Class,
            connectives, dates,
            gloss::Piece,
            pronouns::{Agreement, is_object_only},
            verb::Form as VerbForm,
            word::{self, Word},
        },
    },
    formula::Quantifier,
};

pub(super) enum Head<'a> {
    Verb(&'a Verb),
    /// The verb, whose object is the subject.
    Passive(&'a Verb),
    Adjective(Word),
    /// None but its parts, with or without "is" before them.
    Words(bool),
}

impl Part {
    pub(super) fn text(&self) -> String {
        match self {
            Self::Object(thing) => word::text(&thing.words),
            Self::Oblique(preposition, thing) => {
                format!("{} {}", preposition.text, word::text(&thing.words))
            }
            Self::Adverb(words) | Self::Embedded(words) | Self::Unread(words) => word::text(words),
        }
    }

    fn preposition(&self) -> &str {
        if let Self::Oblique(preposition, _) = self { &preposition.lower } else { "" }
    }

    fn with_thing(&self, thing: Np) -> Self {
        match self {
            Self::Oblique(preposition, _) => Self::Oblique(preposition.clone(), thing),
            _ => Self::Object(thing),
        }
    }
}

/// A part, once it is known what stands in it.
enum Filled<'p> {
    Slot(&'p Part, Entity),
    Marker(&'p [Word]),
    Frozen(Frozen, bool),
}

impl Filled<'_> {
    /// Whether it says only how a thing is done, or when it was.
    fn is_detail(&self, is_past: bool) -> bool {
        let is_time = |words: &[Word]| dates::name_a_time(words, dates::is_year);
        match self {
            Self::Marker(words) => {
                words.iter().any(|word| word.is(Class::Manner)) || (is_past && is_time(words))
            }
            Self::Slot(Part::Oblique(word, thing), _) => {
                // After "on" or "at", May is a person.
                let is_may = word.among(&["in", "during"]) && thing.words.has(&["may"]);
                is_past
                    && word.among(&["in", "on", "at", "during"])
                    && (is_may || is_time(&thing.words))
            }
            _ => false,
        }
    }
}

struct Filling<'a> {
    head: &'a Head<'a>,
    frame: &'a Frame,
    timing: Timing,
    /// The words of the parts, with names for pronouns.
    text: String,
}

impl Lowering<'_> {
    pub(super) fn passive(
        &mut self,
        verb: &Verb,
        parts: &[Part],
        frame: &Frame,
        scope: &Scope,
    ) -> Form {
        let has_agent = parts.iter().any(|part| part.preposition() == "by");
        // "Is tired" says nothing of who did it, unless the argument speaks of tiring someone.
        let head = if has_agent || self.knows(&Fact::Transitive(verb.plain.clone())) {
            Head::Passive(verb)
        } else {
            Head::Adjective(verb.word.clone())
        };
        self.relation(&head, parts, frame, scope)
    }

    pub(super) fn relation(
        &mut self,
        head: &Head<'_>,
        parts: &[Part],
        frame: &Frame,
        scope: &Scope,
    ) -> Form {
        let parts: Vec<Part> = parts.iter().chain(&frame.extra).cloned().collect();
        let is_idle = |part: &Part| matches!(part, Part::Adverb(words) if scope.is_downward && words.has(&["all", "yet"]) && words.len() < 3 && !words.iter().any(|word| word.is(Class::Time)));
        let parts: Vec<Part> = parts.into_iter().filter(|part| !is_idle(part)).collect();
        let mut frame = frame.clone();
        frame.extra.extend(parts.iter().filter(|part| part.is_repetition()).cloned());
        self.distributed(head, &parts, &frame, scope)
    }

    /// "Likes tea or coffee" is "likes tea or likes coffee".
    fn distributed(
        &mut self,
        head: &Head<'_>,
        parts: &[Part],
        frame: &Frame,
        scope: &Scope,
    ) -> Form {
        for (place, part) in parts.iter().enumerate() {
            let Some(thing) = part.thing().filter(|_| !Self::keeps_lists(head, part, frame)) else {
                continue;
            };
            let mut with = |this: &mut Self, item: &Np, frame: Frame, scope: &Scope| {
                let (item, is_affirmed) = if let NounPhrase::Not(inner) = &**item {
                    (inner, false)
                } else {
                    (item, true)
                };
                let mut parts = parts.to_vec();
                parts[place] = part.with_thing(item.clone());
                if this.grow(1) {
                    this.distributed(head, &parts, &frame, scope).signed(is_affirmed)
                } else {
                    Form::TRUE
                }
            };
            if let Some(list) = self.members(thing) {
                return self.each_item(&list, &thing.words, frame, scope, &mut with);
            }
            if let NounPhrase::Partitive(determiner, whole) = &**thing
                && let Some(list) = whole.list()
            {
                let has_modal = frame.weak_modal().is_some();
                return self.among(
                    determiner,
                    &list.items,
                    has_modal,
                    scope,
                    |this, item, scope| with(this, item, frame.clone(), scope),
                );
            }
            if !thing.refers() && !matches!(**thing, NounPhrase::Determined(Determiner::Bare, _)) {
                break;
            }
        }
        self.unit(head, parts, frame, scope)
    }

    fn keeps_lists(head: &Head<'_>, part: &Part, frame: &Frame) -> bool {
        let joins = matches!(head, Head::Verb(verb) if ["mix", "combine", "compare", "add", "confuse", "connect", "separate", "multiply"].contains(&&*verb.plain));
        joins
            || frame.is_opaque()
            || frame.denial.is_some()
            || ["between", "among", "without"].contains(&part.preposition())
    }

    /// Whether a noun phrase stays as words. Who seeks a unicorn need not seek any one.
    fn is_frozen(head: &Head<'_>, part: &Part, frame: &Frame) -> bool {
        let Some(thing) = part.thing() else { return false };
        let is_intensional = matches!(head, Head::Verb(verb) | Head::Passive(verb) if Class::Intensional.has(&verb.plain));
        let is_indefinite =
            matches!(**thing, NounPhrase::Determined(Determiner::A | Determiner::Bare, _));
        let is_generic = ["like", "unlike", "as", "without", "about"].contains(&part.preposition())
            || (is_indefinite && ["than", "for"].contains(&part.preposition()));
        let is_unreal = matches!(**thing, NounPhrase::Determined(Determiner::A, _))
            && match head {
                Head::Verb(verb) => {
                    ["worship", "crave", "fear", "dread", "believe"].contains(&&*verb.plain)
                        || (verb.form == VerbForm::Ing && Class::Making.has(&verb.plain))
                }
                Head::Adjective(word) => word.among(&["afraid"]),
                _ => false,
            };
        !thing.refers()
            && (is_intensional
                || is_unreal
                || is_generic
                || frame.is_opaque()
                || (thing.list().is_some() && Self::keeps_lists(head, part, frame)))
    }

    fn unit(&mut self, head: &Head<'_>, parts: &[Part], frame: &Frame, scope: &Scope) -> Form {
        let verb = if let Head::Verb(verb) = head { Some(*verb) } else { None };
        let mut filling =
            Filling { head, frame, timing: self.time_of(head, frame, scope), text: String::new() };
        let form = self.fill(&mut filling, parts, &mut Vec::new(), scope);
        let state = match head {
            Head::Passive(verb) => verb.word.lower.to_string(),
            Head::Adjective(word) => word.text.to_string(),
            Head::Verb(_) | Head::Words(_) => String::new(),
        };
        let said = |agreement| {
            let verb = Self::verb_group(head, verb, frame, agreement, frame.denial.is_some());
            let mut words = [verb, degrees(head, parts)];
            if state.is_empty() && !matches!(head, Head::Words(true)) {
                words.reverse();
            }
            word::joined([&*words[0], &words[1], &state, &filling.text])
        };
        let clause = word::joined([&*frame.subject.text, &said(frame.subject.agreement)]);
        form.said_of(&frame.subject.term, clause, said(Agreement::Singular))
    }

    fn verb_group(
        head: &Head<'_>,
        verb: Option<&Verb>,
        frame: &Frame,
        agreement: Agreement,
        is_denied: bool,
    ) -> String {
        match head {
            Head::Words(false) => {
                word::joined([frame.modal.unwrap_or_default(), if is_denied { "not" } else { "" }])
            }
            _ => frame.conjugated(verb, agreement, is_denied),
        }
    }

    fn time_of(&mut self, head: &Head<'_>, frame: &Frame, scope: &Scope) -> Timing {
        match (head, frame.time) {
            (Head::Verb(verb), None) if verb.form == VerbForm::Ing => {
                scope.timing.or(&[Time::Ongoing])
            }
            (Head::Verb(verb), _) => {
                // "It rains" and "it is raining" say the same.
                let is_ongoing = frame.is_ongoing(verb) && !Class::Weather.has(&verb.plain);
                let time = match frame.tense(Some(verb)) {
                    Time::Present if is_ongoing => Time::Ongoing,
                    Time::Past if is_ongoing => Time::WasOngoing,
                    time => time,
                };
                self.timing(Some(time), !Class::Stative.has(&verb.plain), scope)
            }
            (Head::Passive(_), None) => scope.timing.or(&[Time::Past]),
            (Head::Adjective(word), None) if word.lower.ends_with("ed") => {
                scope.timing.or(&[Time::Past])
            }
            (head, time) => self.timing(time, matches!(head, Head::Passive(_)), scope),
        }
    }

    /// Takes the parts in the order of the words, which is that of their quantifiers.
    fn fill<'p>(
        &mut self,
        filling: &mut Filling<'_>,
        parts: &'p [Part],
        filled: &mut Vec<Filled<'p>>,
        scope: &Scope,
    ) -> Form {
        let Some((part, rest)) = parts.split_first() else { return self.nucleus(filling, filled) };
        let mut go_on =
            |this: &mut Self, next: Filled<'p>, filling: &mut Filling<'_>, scope: &Scope| {
                filled.push(next);
                let form = this.fill(filling, rest, filled, scope);
                filled.pop();
                form
            };
        match part {
            Part::Adverb(words) => go_on(self, Filled::Marker(words), filling, scope),
            Part::Embedded(words) | Part::Unread(words) => {
                self.found.enclosed += connectives::count(words);
                let frozen = self.freeze(words, scope);
                go_on(
                    self,
                    Filled::Frozen(
                        frozen,
                        matches!(part, Part::Unread(_)) || self.context.is_partial,
                    ),
                    filling,
                    scope,
                )
            }
            Part::Object(thing) | Part::Oblique(_, thing)
                if Self::is_frozen(filling.head, part, filling.frame) =>
            {
                let preposition =
                    if let Part::Oblique(word, _) = part { Some(word.clone()) } else { None };
                let words: Vec<Word> =
                    preposition.into_iter().chain(thing.words.iter().cloned()).collect();
                let frozen = self.freeze(&words, scope);
                go_on(self, Filled::Frozen(frozen, thing.list().is_some()), filling, scope)
            }
            Part::Object(thing) | Part::Oblique(_, thing) => {
                let role = match filling.head {
                    // "Plays the piano" is "plays piano".
                    Head::Verb(verb) if verb.plain == "play" && part.preposition().is_empty() => {
                        Role::Instrument
                    }
                    Head::Verb(verb) | Head::Passive(verb) if Class::Attitude.has(&verb.plain) => {
                        Role::Attitude
                    }
                    Head::Adjective(_) if part.preposition() == "of" => Role::Attitude,
                    _ => Role::Object,
                };
                self.noun_phrase(thing, role, scope, &mut |this, entity, scope| {
                    go_on(this, Filled::Slot(part, entity), filling, scope)
                })
            }
        }
    }

    /// Who won yesterday won. That is said too, if the argument speaks of just winning.
    fn nucleus(&mut self, filling: &mut Filling<'_>, filled: &[Filled<'_>]) -> Form {
        self.grow(filled.len());
        filling.text = text_of(filling.head, filled);
        let whole = self.atom(filling, &filled.iter().collect::<Vec<_>>());
        let key = |form: &Form| form.atoms()[0].concept.key.clone();
        self.see(|| Fact::Said(key(&whole)));
        let is_past = filling.timing.written == Time::Past;
        let needed: Vec<&Filled<'_>> =
            filled.iter().filter(|own| !own.is_detail(is_past)).collect();
        let is_plain = matches!(filling.head, Head::Verb(_)) && !filling.frame.is_opaque();
        let form =
            match (is_plain && needed.len() < filled.len() && self.context.key == Keyed::Nothing)
                .then(|| self.atom(filling, &needed))
            {
                Some(less) if self.knows(&Fact::Said(key(&less))) => Form::all([whole, less]),
                _ => whole,
            };
        form.signed(filling.frame.denial != Some(Denial::Narrow))
    }

    fn atom(&mut self, filling: &Filling<'_>, filled: &[&Filled<'_>]) -> Form {
        let Filling { head, frame, timing, .. } = *filling;
        let mut slots: Vec<(&str, &Term)> = Vec::new();
        for own in filled {
            if let Filled::Slot(part, entity) = own {
                slots.push((part.preposition(), &entity.term));
            }
        }
        let mut draft = Draft { terms: vec![frame.subject.term.clone()], ..Draft::default() };
        let mut unsaid = None;
        if matches!(head, Head::Passive(_)) {
            let agent = slots
                .iter()
                .position(|slot| slot.0 == "by")
                .map(|place| slots.remove(place).1.clone());
            draft.terms[0] =
                agent.unwrap_or_else(|| Term::Variable(*unsaid.insert(self.variable())));
            slots.insert(0, ("", &frame.subject.term));
        }
        let verb =
            if let Head::Verb(verb) | Head::Passive(verb) = head { Some(*verb) } else { None };
        if let [(recipient @ "", _), ("", _), ..] = &mut slots[..]
            && verb.is_some_and(|verb| Class::Giving.has(&verb.plain))
        {
            *recipient = "to";
        }
        slots.sort_by_key(|slot| slot.0);

        if let Some(verb) =
            verb.filter(|_| unsaid.is_none() && slots.first().is_some_and(|slot| slot.0.is_empty()))
        {
            self.see(|| Fact::Transitive(verb.plain.clone()));
        }
        let is_worded = frame.denial == Some(Denial::Worded);
        let active = Frame {
            helper: frame.helper.filter(|_| !matches!(head, Head::Passive(_))),
            ..frame.clone()
        };
        draft.gloss = vec![
            Piece::Argument(0),
            Piece::Text(Self::verb_group(head, verb, &active, Agreement::Singular, is_worded)),
        ];
        draft.head.extend(
            frame.weak_modal().into_iter().chain(is_worded.then_some("not")).map(String::from),
        );
        draft.head.push(verb.map_or("be".into(), |verb| verb.plain.clone()));
        let markers = filled
            .iter()
            .filter_map(|own| if let Filled::Marker(words) = own { Some(*words) } else { None });
        let (before, after): (Vec<_>, Vec<_>) = markers.partition(|words| is_degree(head, words));
        let place = if verb.is_some() { 1 } else { 2 };
        draft.gloss.splice(place..place, before.iter().map(|words| Piece::Text(word::text(words))));
        if let Head::Adjective(word) = head
            && !word.text.is_empty()
        {
            draft.head.push(plain(word));
            draft.gloss.push(Piece::Text(word.text.to_string()));
        }
        for (preposition, term) in slots {
            draft.markers.extend((!preposition.is_empty()).then(|| preposition.to_owned()));
            draft
                .gloss
                .extend([Piece::Text(preposition.into()), Piece::Argument(draft.terms.len())]);
            draft.terms.push(term.clone());
        }
        draft.gloss.extend(after.iter().map(|words| Piece::Text(word::text(words))));
        draft.markers.extend(before.iter().chain(&after).flat_map(|words| {
            words.iter().map(|word| match &*word.lower {
                "once" => "ever".into(),
                _ => plain(word),
            })
        }));
        for own in filled {
            if let Filled::Frozen(frozen, is_unread) = own {
                draft.is_delicate |= is_unread;
                draft.add_frozen(frozen);
            }
        }
        let atom = draft.atom(timing);
        match unsaid {
            Some(agent) => Form::quantified(Quantifier::Some, agent, Form::TRUE, atom),
            None => atom,
        }
    }
}

/// Whether an adverb is worded before its adjective: "very rich".
fn is_degree(head: &Head<'_>, adverb: &[Word]) -> bool {
    let is_before = |word: &Word| {
        word.is(Class::Degree) || word.is(Class::Frequency) || word.lower.ends_with("ly")
    };
    match head {
        Head::Adjective(_) | Head::Words(true) => adverb.iter().all(is_before),
        _ => adverb.iter().all(|word| word.is(Class::Frequency) && !word.among(&["soon", "once"])),
    }
}

fn degrees(head: &Head<'_>, parts: &[Part]) -> String {
    let texts: Vec<String> = parts
        .iter()
        .filter(|part| matches!(part, Part::Adverb(words) if is_degree(head, words)))
        .map(Part::text)
        .collect();
    texts.join(" ")
}

fn text_of(head: &Head<'_>, filled: &[Filled<'_>]) -> String {
    let text = |own: &Filled<'_>| match own {
        Filled::Slot(part, entity)
            if entity.term.is_ground() && part.thing().is_some_and(|thing| thing.refers()) =>
        {
            let is_own_word = part.thing().is_some_and(|thing| {
                thing.words[0].is(Class::Reflexive)
                    || thing.words.iter().any(|word| is_object_only(&word.lower))
                        && entity.is_pronoun()
            });
            if is_own_word { part.text() } else { word::joined([part.preposition(), &entity.text]) }
        }
        Filled::Slot(part, _) => part.text(),
        Filled::Marker(words) if is_degree(head, words) => String::new(),
        Filled::Marker(words) => word::text(words),
        Filled::Frozen(frozen, _) => frozen.text.clone(),
    };
    let texts: Vec<String> = filled.iter().map(text).collect();
    word::joined(texts.iter().map(String::as_str))
}
