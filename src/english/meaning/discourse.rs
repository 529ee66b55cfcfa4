//! What the sentences so far speak of, and what an elliptical clause takes from them.

use std::rc::Rc;

use super::{
    Lowering, Scope,
    entity::{Entity, Sort},
    form::{Kind, Term, Variable},
    frame::Frame,
    quantifier::Role,
    time::Setting,
};
use crate::english::{
    grammar::syntax::{Helping, Nominal, Noun, NounPhrase, Np, Phrase, Predicate, Vp},
    words::{
        classes::Class,
        pronouns::Agreement,
        word::{self, Word},
    },
};

/// How many sentences back a pronoun or an ellipsis can reach.
pub(super) const REACH: usize = 6;

/// Something that a later pronoun can stand for.
#[derive(Clone)]
pub(super) struct Referent {
    pub entity: Entity,
    pub is_subject: bool,
    /// Its noun and its letter, by which "the number" and "x" can stand for it.
    pub noun: Option<String>,
    pub letter: Option<Rc<str>>,
    /// For several things, the phrase that names them.
    pub group: Option<Np>,
}

/// What a sentence speaks of.
#[derive(Clone, Default)]
pub(in crate::english) struct Discourse {
    pub(super) referents: Vec<Referent>,
    predicates: Vec<(Vp, Setting)>,
    nouns: Vec<Noun>,
    /// The nouns of what it says there is, as "a dog barked" does.
    pub(super) particulars: Vec<String>,
    /// A subject that the conditional around it is to make general.
    pub(super) anyone: Option<Entity>,
}

impl Discourse {
    pub(super) fn add_predicate(&mut self, predicate: &Vp, setting: Setting) {
        let mut core = predicate;
        while let Predicate::Auxiliary(_, rest) | Predicate::Not(rest) = &**core {
            core = rest;
        }
        if !matches!(**core, Predicate::Elided) {
            self.predicates.push((predicate.clone(), setting));
        }
    }

    pub(super) fn add_noun(&mut self, noun: &Phrase<Nominal>) {
        self.nouns
            .extend(Some(noun.head()).filter(|head| !Class::Dummy.has(&head.singular)).cloned());
    }
}

impl Lowering<'_> {
    pub(super) fn mention(&mut self, entity: &Entity, role: Role<'_>, noun: Option<&Noun>) {
        let is_subject = matches!(role, Role::Subject(_) | Role::Existent);
        let noun = noun.map(|noun| noun.singular.clone());
        self.found.discourse.referents.push(Referent {
            entity: entity.clone(),
            is_subject,
            noun,
            letter: None,
            group: None,
        });
    }

    /// A new variable for a noun phrase. With a role, pronouns can stand for it.
    pub(super) fn bind(&mut self, phrase: &Np, role: Option<Role<'_>>) -> (Variable, Entity) {
        let variable = self.variable();
        let nominal = match &**phrase {
            NounPhrase::Determined(_, noun) | NounPhrase::Possessed(_, noun) => Some(noun),
            _ => None,
        };
        let noun = nominal.map(|nominal| nominal.head());
        let sort = match noun {
            Some(noun) if noun.singular == "thing" => Sort::Unknown,
            Some(noun) if phrase.words.has(&["who"]) && Sort::of(noun) == Sort::Thing => {
                Sort::Person
            }
            noun => noun.map_or(Sort::Unknown, Sort::of),
        };
        let entity = Entity { sort, ..Entity::of(Term::Variable(variable), "it".into()) };
        if let Some(role) = role {
            self.mention(&entity, role, noun);
            if let Some(referent) = self.found.discourse.referents.last_mut() {
                referent.letter = nominal.and_then(|nominal| letter(nominal));
            }
        }
        (variable, entity)
    }

    pub(super) fn add_group(&mut self, phrase: &Np, role: Role<'_>) {
        let entity = Entity {
            agreement: Agreement::Plural,
            ..Entity::known_by(&word::text(&phrase.words), Kind::Plain)
        };
        self.mention(&entity, role, None);
        if let Some(referent) = self.found.discourse.referents.last_mut() {
            referent.group = Some(phrase.clone());
        }
    }

    pub(super) fn variable_named(&self, word: &Word) -> Option<Entity> {
        let keyed = self.context.letters.iter().position(|own| own.text == word.text);
        let keyed =
            keyed.map(|place| Entity::of(Term::Variable(place as Variable), word.text.to_string()));
        let mut referents = self.found.discourse.referents.iter().rev();
        keyed.or_else(|| {
            referents
                .find(|own| own.letter.as_ref() == Some(&word.text))
                .map(|own| own.entity.clone())
        })
    }

    pub(super) fn is_bound(&self, words: &[Word]) -> bool {
        matches!(words, [word] if self.variable_named(word).is_some())
    }

    /// What "other" and "else" set a thing against.
    pub(super) fn contrasted(&self, entity: &Entity, scope: &Scope) -> Option<Term> {
        let own = self.found.discourse.referents.iter().rev().filter(|own| own.is_subject);
        let earlier = self
            .context
            .earlier
            .last()
            .into_iter()
            .flat_map(|own| &own.referents)
            .filter(|own| own.is_subject && own.entity.term.is_ground());
        let subjects = scope.subject.iter().chain(own.chain(earlier).map(|own| &own.entity));
        subjects
            .map(|subject| &subject.term)
            .find(|term| {
                **term != entity.term
                    && !matches!(term, Term::Apply(concept, _) if concept.key == "there")
            })
            .cloned()
    }

    /// Whether an earlier sentence says that there is such a thing, as "a dog barked" does.
    pub(super) fn was_brought_in(&self, noun: &Noun) -> bool {
        self.context
            .earlier
            .iter()
            .rev()
            .take(REACH)
            .any(|own| own.particulars.contains(&noun.singular))
    }

    /// What "one" stands for in "a blue one".
    pub(super) fn last_noun(&self) -> Option<Noun> {
        let sentences = self.context.earlier.iter().chain([&self.found.discourse]);
        sentences.rev().take(REACH).find_map(|own| own.nouns.last()).cloned()
    }

    /// What "Bob did" leaves out. A condition is likeliest to repeat a condition.
    pub(super) fn elided(&mut self, frame: &Frame, scope: &Scope) -> Option<Vp> {
        let sentences =
            self.context.earlier.iter().chain([&self.found.discourse]).rev().take(REACH);
        let mut options = Vec::new();
        for sentence in sentences {
            let extra = if options.is_empty() { 0 } else { 2 };
            for (predicate, setting) in sentence.predicates.iter().rev() {
                let is_parallel =
                    std::mem::discriminant(setting) == std::mem::discriminant(&scope.setting);
                options.extend(
                    left_out(predicate, frame.helper)
                        .map(|core| (extra + u32::from(!is_parallel), core)),
                );
            }
        }
        self.guess(options)
    }
}

/// What is left of a predicate after the auxiliary that an elliptical one ends in, if it can follow that.
fn left_out(predicate: &Vp, helper: Option<Helping>) -> Option<Vp> {
    match (&**predicate, helper) {
        (Predicate::Auxiliary(own, rest), Some(Helping::Be)) if own.kind == Helping::Be => {
            match &**rest {
                Predicate::Not(rest) => Some(rest.clone()),
                _ => Some(rest.clone()),
            }
        }
        (Predicate::Auxiliary(own, _), Some(Helping::Do)) if own.kind == Helping::Be => None,
        (Predicate::Auxiliary(own, _), _) if own.kind == Helping::Be => Some(predicate.clone()),
        (Predicate::Auxiliary(_, rest) | Predicate::Not(rest), _) => left_out(rest, helper),
        (_, Some(Helping::Be)) => None,
        _ => Some(predicate.clone()),
    }
}

fn letter(nominal: &Nominal) -> Option<Rc<str>> {
    match nominal {
        Nominal::Lettered(_, letter) => Some(letter.text.clone()),
        Nominal::Modified(_, inner)
        | Nominal::Related(inner, ..)
        | Nominal::Restricted(inner, _) => letter(inner),
        _ => None,
    }
}
