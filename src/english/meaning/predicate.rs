//! The meaning of a verb phrase: its auxiliaries, its "not", its lists, and what follows "is".

use super::{
    Keyed, Lowering, Scope,
    form::{Form, Term},
    frame::{Denial, Frame, Outline},
    quantifier::Role,
    relation::Head,
    survey::Fact,
    time::{Setting, Time, Timing},
};
use crate::english::{
    grammar::syntax::{
        Determiner, Helping, Joint, List, NounPhrase, Np, Part, Phrase, Predicate, Verb, Vp,
    },
    words::{
        classes::{Class, NEGATING_PREFIXES},
        pronouns::Agreement,
        verb::Form as VerbForm,
        word::{self, Word, Words},
    },
};

impl Lowering<'_> {
    pub(super) fn predicate(&mut self, predicate: &Vp, mut frame: Frame, scope: &Scope) -> Form {
        if !self.grow(1) {
            return Form::TRUE;
        }
        match &**predicate {
            Predicate::Auxiliary(auxiliary, rest) => {
                let frame = frame.with(auxiliary);
                // "Can answer any question" is about each, even after "only".
                let is_restricted = scope.is_restricted && frame.weak_modal().is_none();
                self.predicate(rest, frame, &Scope { is_restricted, ..scope.clone() })
            }
            Predicate::Not(rest) => self.denial(rest, frame, scope),
            Predicate::Each(rest) => self.predicate(rest, frame, scope),
            Predicate::Modified(part, rest) => {
                if !matches!(part, Part::Adverb(words) if is_idle(words, rest, &frame, scope, self.context.spellings.has("never")))
                {
                    frame.extra.push(part.clone());
                }
                self.predicate(rest, frame, scope)
            }
            Predicate::List(list)
                if frame.is_opaque()
                    && !(list.joint == Joint::And
                        && frame.modal == Some("must")
                        && frame.denial.is_none()) =>
            {
                self.relation(
                    &Head::Words(frame.helper == Some(Helping::Be)),
                    &[Part::Unread(predicate.words.clone())],
                    &frame,
                    scope,
                )
            }
            Predicate::List(list) if !self.is_list_of_predicates(list) => self.fail(),
            Predicate::List(list) => self.each_item(
                list,
                &predicate.words,
                &frame,
                scope,
                &mut |this, item, frame, scope| this.predicate(item, frame, scope),
            ),
            Predicate::Elided => match self.elided(&frame, scope) {
                Some(earlier) => {
                    self.predicate(&earlier, frame, &Scope { is_elided: true, ..scope.clone() })
                }
                None => self.fail(),
            },
            Predicate::Verb(verb, parts)
                if verb.plain == "exist" && parts.is_empty() && !frame.subject.term.is_ground() =>
            {
                Form::TRUE
            }
            Predicate::Verb(verb, parts) => self.relation(&Head::Verb(verb), parts, &frame, scope),
            Predicate::Passive(active) => match &**active {
                Predicate::Verb(verb, parts) => self.passive(verb, parts, &frame, scope),
                _ => self.fail(),
            },
            Predicate::Adjective(word, parts) => self.adjective(word, parts, &frame, scope),
            Predicate::Place(word, place) => self.relation(
                &Head::Words(true),
                &[Part::Oblique(word.clone(), place.clone())],
                &frame,
                scope,
            ),
            Predicate::Is(thing) => self.nominal_predicate(thing, &frame, scope),
        }
    }

    /// "Taller than Bob and Carl" joins two objects. "With a doctor and a lawyer" may, and so has both readings.
    fn is_list_of_predicates(&mut self, list: &List<Predicate>) -> bool {
        for pair in list.items.windows(2).filter(|_| !list.is_marked && list.joint != Joint::But) {
            let (Some(object), Predicate::Is(next)) = (last_object(&pair[0]), &*pair[1]) else {
                continue;
            };
            match (&**object, &**next) {
                _ if [object, next]
                    .iter()
                    .all(|own| own.refers() || own.words[0].is_capitalised()) =>
                {
                    return false;
                }
                (
                    NounPhrase::Determined(Determiner::Bare, _),
                    NounPhrase::Determined(Determiner::Bare, _),
                ) => return false,
                (
                    NounPhrase::Determined(Determiner::A, _),
                    NounPhrase::Determined(Determiner::A, _),
                ) => {
                    // It costs what a list of objects does.
                    self.found.cost += 1;
                    self.found.enclosed += 1;
                }
                _ => {}
            }
        }
        true
    }

    fn denial(&mut self, rest: &Vp, mut frame: Frame, scope: &Scope) -> Form {
        if scope.spent == Some("not") {
            return self.predicate(rest, frame, &Scope { spent: None, ..scope.clone() });
        }
        if frame.denial.is_some() {
            return self.fail();
        }
        frame.denial = if frame.is_opaque() || rest.has_sometimes() {
            Some(Denial::Worded)
        } else {
            rest.has_some().then_some(Denial::Narrow)
        };
        if frame.denial.is_some() {
            return self.predicate(rest, frame, scope);
        }
        self.predicate(rest, Frame { is_denied: true, ..frame }, &scope.denied()).negated()
    }

    /// Joins what is said with each item of a list. "Not rich and famous" may deny the pair, or each.
    pub(super) fn each_item<T>(
        &mut self,
        list: &List<T>,
        words: &Words,
        frame: &Frame,
        scope: &Scope,
        say: &mut impl FnMut(&mut Self, &Phrase<T>, Frame, &Scope) -> Form,
    ) -> Form {
        let mut joint = list.joint;
        if frame.is_denied && joint == Joint::And && !list.is_marked {
            let answers =
                ["\"not ... and\" means \"not both\"", "\"not ... and\" means \"neither\""];
            joint =
                [Joint::And, Joint::Or][self.ask(format!("not {}", word::text(words)), &answers)];
        }
        let scope = scope.joined_by(joint);
        let frame = Frame { is_denied: false, ..frame.clone() };
        joint.of(list.items.iter().map(|item| say(self, item, frame.clone(), &scope)).collect())
    }

    fn adjective(&mut self, word: &Word, parts: &[Part], frame: &Frame, scope: &Scope) -> Form {
        if frame.helper.is_some() {
            self.see(|| Fact::Predicated(word.lower.to_string()));
        }
        let of = |this: &mut Self, word: &Word| {
            this.relation(&Head::Adjective(word.clone()), parts, frame, scope)
        };
        if frame.is_opaque() || frame.weak_modal().is_some() || frame.denial.is_some() {
            return of(self, word);
        }
        if let [Part::Oblique(to, other)] = parts
            && word.among(&["identical"])
            && to.among(&["to", "with"])
            && frame.extra.is_empty()
        {
            return self.noun_phrase(other, Role::Object, scope, &mut |_, other, _| {
                let clause = format!("{} is {}", frame.subject.text, other.text);
                Form::equal(frame.subject.term.clone(), other.term, Timing::TIMELESS)
                    .worded(clause, false)
            });
        }
        if let Some(affirmed) = self.without_non(&word.lower) {
            return of(self, &word.respelled(&affirmed)).negated();
        }
        // "Uninvited" and "unacceptable" only deny, but "was unlocked" may tell of an act.
        let is_denial = |rest: &&str| {
            let is_state = (rest.ends_with("ed") || rest.ends_with("en"))
                && frame.time.is_none_or(|time| time == Time::Present);
            word.lower.starts_with("un")
                && (is_state || rest.ends_with("able"))
                && self.context.spellings.has(rest)
        };
        if let Some(affirmed) = contrary(&word.lower).filter(is_denial) {
            let passive =
                self.context.spellings.plain(affirmed, VerbForm::Participle).map(|plain| Verb {
                    word: word.respelled(affirmed),
                    plain,
                    form: VerbForm::Participle,
                });
            let form = match passive {
                Some(verb) => self.passive(&verb, parts, frame, &scope.denied()),
                None => of(self, &word.respelled(affirmed)),
            };
            return form.negated();
        }
        // What is unhappy is not happy, though what is not happy need not be unhappy.
        let refers = |part: &Part| {
            !matches!(part, Part::Object(thing) | Part::Oblique(_, thing) if !thing.refers())
                && !matches!(part, Part::Adverb(_))
        };
        let affirmed = contrary(&word.lower).filter(|affirmed| {
            self.context.spellings.has(affirmed) && parts.iter().chain(&frame.extra).all(refers)
        });
        let own = of(self, word);
        match affirmed {
            Some(affirmed) if self.context.key == Keyed::Nothing => {
                Form::all([own, of(self, &word.respelled(affirmed)).negated()])
            }
            _ => own,
        }
    }

    /// "Voter" for "non-voter".
    pub(super) fn without_non(&self, word: &str) -> Option<String> {
        let spellings = self.context.spellings;
        let is_attested = |rest: &&str| {
            rest.len() > 3 && (spellings.has(rest) || spellings.has(&format!("{rest}s")))
        };
        word.strip_prefix("non-")
            .or_else(|| word.strip_prefix("non").filter(is_attested))
            .map(String::from)
    }

    /// "Is a doctor", "is Tully", "there is a light".
    fn nominal_predicate(&mut self, thing: &Np, frame: &Frame, scope: &Scope) -> Form {
        if let Some(list) = self.members(thing) {
            return self.each_item(
                &list,
                &thing.words,
                frame,
                scope,
                &mut |this, item, frame, scope| this.nominal_predicate(item, &frame, scope),
            );
        }
        let is_existence = frame.subject.is_there();
        let is_plural = matches!(&**thing, NounPhrase::Determined(Determiner::Definite(_), noun) if noun.head().is_plural);
        if is_plural
            && !is_existence
            && frame.subject.term.is_ground()
            && frame.subject.agreement == Agreement::Singular
        {
            return self.fail();
        }
        if frame.is_opaque()
            || frame.weak_modal().is_some()
            || !(frame.extra.is_empty() || is_existence)
            || (is_existence && thing.refers())
        {
            let part = if thing.refers() {
                Part::Object(thing.clone())
            } else {
                Part::Embedded(thing.words.clone())
            };
            return self.relation(&Head::Words(true), &[part], frame, scope);
        }
        let timing = self.timing(frame.time, false, scope);
        let scope = Scope { timing, ..scope.clone() };
        if is_existence {
            return self.existence(thing, frame, &scope);
        }
        let form = self.membership(thing, &frame.subject, true, &scope);
        let said = |agreement| {
            let verb = frame.conjugated(None, agreement, false);
            format!(
                "{verb} {}",
                Self::in_number(thing, agreement == Agreement::Plural && frame.subject.is_many())
            )
        };
        let clause = format!("{} {}", frame.subject.text, said(frame.subject.agreement));
        let form = form.said_of(&frame.subject.term, clause, said(Agreement::Singular));
        form.signed(frame.denial.is_none())
    }

    fn existence(&mut self, thing: &Np, frame: &Frame, scope: &Scope) -> Form {
        let form = self.noun_phrase(thing, Role::Existent, scope, &mut |this, entity, scope| {
            if frame.extra.is_empty() {
                return Form::TRUE;
            }
            this.relation(
                &Head::Words(true),
                &[],
                &Frame { subject: entity, ..frame.clone() },
                scope,
            )
        });
        let is_plural =
            matches!(&**thing, NounPhrase::Determined(_, noun) if noun.head().is_plural);
        let verb = frame.conjugated(
            None,
            if is_plural { Agreement::Plural } else { Agreement::Singular },
            false,
        );
        let extra = frame.extra.iter().map(Part::text);
        let words: Vec<String> =
            ["there".into(), verb, word::text(&thing.words)].into_iter().chain(extra).collect();
        form.worded(words.join(" "), true).signed(frame.denial.is_none())
    }

    /// The times that a verb, or a word with no tense of its own, may be about.
    pub(super) fn timing(&self, time: Option<Time>, is_event: bool, scope: &Scope) -> Timing {
        let Some(time) = time else { return scope.timing };
        let timing = scope.setting.timing(time, is_event);
        // "So Ann must be in" says that it follows.
        let is_inferred = time == Time::Must && self.context.is_conclusion;
        if is_inferred {
            Timing::at(time).or(&[Time::Present, Time::Ongoing, Time::Future])
        } else {
            timing
        }
    }
}

/// Whether an adverb adds nothing here. In the present, "never" is "not", and what holds of all always does.
fn is_idle(words: &Words, rest: &Vp, frame: &Frame, scope: &Scope, has_never: bool) -> bool {
    let is_present = frame.time.unwrap_or_else(|| Outline::of(rest).time) == Time::Present;
    let is_general =
        !matches!(frame.subject.term, Term::Apply(..)) || scope.setting != Setting::Asserted;
    match &words[..] {
        [word] if word.among(&["ever"]) => is_present,
        [word] if word.among(&["sometimes"]) => {
            is_present
                && has_never
                && !words.after().iter().take(3).any(|word| word.among(&["not"]))
        }
        [word] if word.among(&["always"]) => is_present && is_general && !frame.is_denied,
        [word] => scope.spent == Some(&*word.lower),
        _ => false,
    }
}

/// The noun phrase that a predicate ends in, after a verb or a preposition.
fn last_object(predicate: &Vp) -> Option<&Np> {
    match &**predicate {
        Predicate::Verb(_, parts) | Predicate::Adjective(_, parts) => parts.last()?.thing(),
        Predicate::Place(_, thing) => Some(thing),
        Predicate::Modified(part, rest) => part.thing().or_else(|| last_object(rest)),
        Predicate::Passive(rest) | Predicate::Not(rest) => last_object(rest),
        _ => None,
    }
}

/// "Happy" for "unhappy".
fn contrary(adjective: &str) -> Option<&str> {
    const SEEMING: [&str; 12] = [
        "invaluable",
        "inflammable",
        "infamous",
        "indifferent",
        "disinterested",
        "ingenious",
        "intense",
        "inhabitable",
        "impertinent",
        "informed",
        "uneasy",
        "uncanny",
    ];
    let rest = NEGATING_PREFIXES.iter().find_map(|prefix| adjective.strip_prefix(prefix))?;
    (rest.len() > 2 && !SEEMING.contains(&adjective) && !Class::Preposition.has(rest))
        .then_some(rest)
}
