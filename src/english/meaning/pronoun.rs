//! What a pronoun stands for.

use super::{
    Keyed, Lowering, Remark, Scope, Unclear,
    discourse::{REACH, Referent},
    entity::{Entity, Sort},
    form::{Form, Kind},
    quantifier::{Body, Role},
    time::Setting,
};
use crate::{
    english::{
        grammar::syntax::{NounPhrase, Np},
        words::{
            classes::Class,
            pronouns::{Agreement, Person, person_of},
            word::Word,
        },
    },
    input::prose::quoted,
};

/// The subject's form of a pronoun.
pub(super) fn person(word: &Word) -> Option<&'static str> {
    person_of(&word.lower).filter(|_| !word.is_namesake()).map(Person::written)
}

impl<'a> Lowering<'a> {
    pub(super) fn pronoun(
        &mut self,
        word: &Word,
        role: Role<'_>,
        scope: &Scope,
        body: Body<'_, 'a>,
    ) -> Form {
        if word.is(Class::Reflexive) {
            return match scope.subject.clone() {
                Some(subject) => {
                    self.note_sex(&subject, word);
                    body(self, subject, scope)
                }
                None => self.fail(),
            };
        }
        let person = person(word).unwrap_or(&word.lower);
        let is_third = ["he", "she", "it", "they"].contains(&person);
        let head = if let Role::Subject(outline) = role { &*outline.head } else { "" };
        let is_weather = person == "it" && Class::Weather.has(head);
        let is_ambient = person == "it" && Class::Ambient.has(head);
        let found = if is_third && !is_weather {
            // In "Ann likes her", she is someone else.
            let is_object = !matches!(role, Role::Subject(_) | Role::Owner);
            self.chosen(word, person, is_object, if is_ambient { 1 } else { 3 }, scope)
        } else {
            None
        };
        match found {
            Some(Referent { group: Some(group), .. }) => {
                self.noun_phrase(&group, role, scope, body)
            }
            Some(Referent { entity, .. }) => {
                self.note_sex(&entity, word);
                self.mention(&entity, role, None);
                body(self, entity, scope)
            }
            None => {
                let kind = match (is_third, is_weather || is_ambient) {
                    (true, true) => Kind::Plain,
                    (true, false) => Kind::Pronoun,
                    (false, _) => Kind::ProperName,
                };
                let agreement = match person_of(&word.lower) {
                    Some(person) => person.agreement,
                    None if word.among(&["these", "those"]) => Agreement::Plural,
                    None => Agreement::Singular,
                };
                let entity = Entity { agreement, ..Entity::known_by(person, kind) };
                self.note_sex(&entity, word);
                if !["it", "this", "that"].contains(&person) {
                    self.describe_as_somebody(&entity);
                }
                let mut earlier =
                    self.context.earlier.iter().rev().take(2).flat_map(|own| &own.referents);
                if kind == Kind::Pronoun
                    && earlier.any(|own| !own.entity.term.is_ground())
                    && self.context.key != Keyed::Sentences
                {
                    self.found
                        .remarks
                        .push(Remark::Unclear(vec![Word::new(person)], Unclear::Same));
                }
                if is_third {
                    self.mention(&entity, Role::Existent, None);
                }
                if matches!(scope.setting, Setting::Condition(_))
                    && !self.context.is_conclusion
                    && self.is_anyone(person, head)
                {
                    self.found.discourse.anyone = Some(entity.clone());
                }
                body(self, entity, scope)
            }
        }
    }

    fn note_sex(&mut self, entity: &Entity, pronoun: &Word) {
        if let Some(person @ ("he" | "she")) = person(pronoun)
            && entity.term.is_ground()
        {
            self.found.remarks.push(Remark::Called(entity.term.clone(), person));
        }
    }

    fn is_anyone(&mut self, person: &str, verb: &str) -> bool {
        let answers = ["\"you\" is anyone", "\"you\" is the listener"];
        let has_others = self.context.survey.subjects(verb).len() > 1;
        person == "one" || (person == "you" && has_others && self.ask("you".into(), &answers) == 0)
    }

    /// The subject of "studying": the one person who is said to study, or else anyone.
    pub(super) fn unsaid(&mut self, role: Role<'_>, scope: &Scope, body: Body<'_, 'a>) -> Form {
        if let Role::Subject(outline) = role
            && self.found.discourse.anyone.is_none()
            && let [only] = self.context.survey.subjects(&outline.head)
            && only.refers()
            && !self.context.is_conclusion
        {
            return self.noun_phrase(only, role, scope, body);
        }
        if let Some(earlier) = self
            .found
            .discourse
            .referents
            .iter()
            .find(|own| own.is_subject && self.found.discourse.anyone.is_none())
        {
            let earlier = earlier.entity.clone();
            return body(self, earlier, scope);
        }
        let anyone = Entity::known_by("one", Kind::ProperName);
        self.found.discourse.anyone = Some(anyone.clone());
        body(self, anyone, scope)
    }

    /// What a pronoun can stand for, each with its cost.
    fn antecedents(&self, person: &str, is_object: bool, scope: &Scope) -> Vec<(u32, Referent)> {
        let is_possible = |own: &&Referent| {
            !(is_object
                && scope.subject.as_ref().is_some_and(|subject| subject.term == own.entity.term))
        };
        let costed = |referents: &[Referent], is_own: bool, extra: u32| -> Vec<(u32, Referent)> {
            let is_animate =
                |own: &Referent| !matches!(own.entity.sort, Sort::Thing | Sort::Unknown);
            let cost = |own: &Referent| {
                let is_prominent =
                    own.is_subject || is_animate(own) || !own.entity.term.is_ground() || is_object;
                let is_placed = own.entity.sort == Sort::Unknown && person != "it";
                Some(
                    extra
                        + own.entity.misfit(person)?
                        + u32::from(own.group.is_some())
                        + if is_prominent { 0 } else { 1 + u32::from(is_placed) },
                )
            };
            let within = referents
                .iter()
                .filter(is_possible)
                .filter(|own| is_own || own.entity.term.is_ground());
            within.filter_map(|own| Some((cost(own)?, own.clone()))).collect()
        };
        let own = &self.found.discourse.referents;
        let mut found = costed(own, true, 0);
        // "If something chases the hen, it is hungry".
        let is_topic = |own: &Referent| {
            own.is_subject
                && !own.entity.term.is_ground()
                && own.noun.as_deref().is_some_and(|noun| Class::Dummy.has(noun))
                && own.entity.sort != Sort::Person
        };
        if found.iter().any(|own| is_topic(&own.1)) {
            found.retain(|own| !own.1.entity.term.is_ground());
            return distinct(found);
        }
        // In "if a program has an error, it fails", it is the program.
        if person == "it"
            && found
                .iter()
                .any(|own| own.0 == 0 && own.1.is_subject && !own.1.entity.term.is_ground())
        {
            found
                .iter_mut()
                .filter(|own| !own.1.is_subject && own.1.entity.sort != Sort::Animal)
                .for_each(|own| own.0 += 1);
        }
        let is_settled = found.iter().any(|own| own.0 == 0 && !own.1.entity.term.is_ground());
        let mut extra = if found.iter().any(|own| own.0 == 0) { 2 } else { 0 };
        for earlier in self.context.earlier.iter().rev().take(if is_settled { 0 } else { REACH }) {
            let more = costed(&earlier.referents, false, extra);
            extra += 2 * u32::from(more.iter().any(|own| own.0 == extra));
            found.extend(more);
        }
        let later = self
            .context
            .own
            .referents
            .iter()
            .skip(own.len())
            .filter(|own| own.is_subject && !own.entity.is_pronoun())
            .cloned();
        if matches!(scope.setting, Setting::Condition(_)) {
            found.extend(costed(&later.collect::<Vec<_>>(), false, 2));
        }
        distinct(found)
    }

    pub(super) fn antecedent(
        &self,
        person: &str,
        is_object: bool,
        scope: &Scope,
    ) -> Option<Referent> {
        self.antecedents(person, is_object, scope)
            .into_iter()
            .next()
            .filter(|own| own.0 < 2)
            .map(|own| own.1)
    }

    /// Two that fit equally well are two readings. Otherwise the rest of the argument may favour a less likely one.
    fn chosen(
        &mut self,
        word: &Word,
        person: &str,
        is_object: bool,
        cost_of_none: u32,
        scope: &Scope,
    ) -> Option<Referent> {
        let mut found = self.antecedents(person, is_object, scope);
        // A "him" that stood for nobody in the text goes on doing so.
        let is_same = |own: &(u32, Referent)| {
            own.0 == 0 && own.1.entity.is_pronoun() && own.1.entity.term.is_ground()
        };
        if found.iter().any(is_same) {
            found.iter_mut().filter(|own| !is_same(own)).for_each(|own| own.0 += 1);
        }
        // If Ann loves her dog and so does Bea, it may be either's dog.
        if scope.is_elided {
            found.iter_mut().filter(|own| own.1.is_subject && own.0 <= 2).for_each(|own| own.0 = 0);
        }
        let is_rival = |own: &&(u32, Referent)| {
            own.0 == 0
                && (person != "it"
                    || own.1.entity.sort == Sort::Animal
                    || !own.1.entity.term.is_ground())
        };
        if found.iter().filter(is_rival).count() > 1 && self.context.key != Keyed::Sentences {
            found.retain(|own| own.0 == 0);
            let called = |own: &Referent| {
                if own.entity.term.is_ground() {
                    own.entity.text.clone()
                } else {
                    format!("the {}", own.noun.as_deref().unwrap_or("thing"))
                }
            };
            let answers: Vec<String> = found
                .iter()
                .map(|own| format!("{} is {}", quoted(&word.text), called(&own.1)))
                .collect();
            let option =
                self.ask(format!("{person} at {} {}", word.span.start, scope.is_elided), &answers);
            return Some(found.swap_remove(option).1);
        }
        let is_bound = found.iter().any(|own| own.0 == 0 && !own.1.entity.term.is_ground());
        let options = found.into_iter().map(|(cost, referent)| (cost, Some(referent)));
        let none = (!is_bound || cost_of_none < 3 || self.context.key == Keyed::Sentences)
            .then_some((cost_of_none, None));
        self.guess(options.chain(none).collect()).flatten()
    }

    /// The phrase that "them" stands for in "some of them".
    pub(super) fn group_of(&mut self, whole: &Np, scope: &Scope) -> Np {
        let NounPhrase::Pronoun(word) = &**whole else { return whole.clone() };
        let found = self.antecedents(person(word).unwrap_or_default(), false, scope);
        found.into_iter().find_map(|own| own.1.group).unwrap_or_else(|| whole.clone())
    }
}

/// Each thing once, at its lowest cost.
fn distinct(mut found: Vec<(u32, Referent)>) -> Vec<(u32, Referent)> {
    found.sort_by_key(|own| own.0);
    let mut kept: Vec<(u32, Referent)> = Vec::new();
    for own in found {
        if kept.iter().all(|other| other.1.entity.term != own.1.entity.term) {
            kept.push(own);
        }
    }
    kept
}
