//! The meaning of a noun phrase, given what is said of it.

use super::{
    Lowering, Scope,
    entity::Entity,
    form::Form,
    frame::{Frame, Outline},
    time::Time,
};
use crate::english::grammar::{
    coordination::Joinable,
    syntax::{Determiner, NounPhrase, Np, Predicate, Vp},
};

/// What a noun phrase is to its clause.
#[derive(Clone, Copy)]
pub(super) enum Role<'a> {
    Subject(&'a Outline),
    Object,
    /// The object of "likes" or "fears".
    Attitude,
    /// The object of "plays".
    Instrument,
    /// Before "'s".
    Owner,
    /// After "there is".
    Existent,
}

/// What is said of a thing.
pub(super) type Body<'b, 'a> = &'b mut dyn FnMut(&mut Lowering<'a>, Entity, &Scope) -> Form;

impl<'a> Lowering<'a> {
    pub(super) fn noun_phrase(
        &mut self,
        phrase: &Np,
        role: Role<'_>,
        scope: &Scope,
        body: Body<'_, 'a>,
    ) -> Form {
        if !self.grow(1) {
            return Form::TRUE;
        }
        if let Some(list) = self.members(phrase) {
            return self.list(phrase, &list, role, scope, body);
        }
        match &**phrase {
            NounPhrase::Name | NounPhrase::Abstract => {
                let entity = self.name(phrase, role, scope);
                body(self, entity, scope)
            }
            NounPhrase::Pronoun(word) => self.pronoun(word, role, scope, body),
            NounPhrase::Unsaid => self.unsaid(role, scope, body),
            NounPhrase::Gap => match scope.gap.clone() {
                Some(entity) => body(self, entity, scope),
                None => self.fail(),
            },
            NounPhrase::Not(inner) => self.noun_phrase(inner, role, scope, body).negated(),
            NounPhrase::Apposed(inner, aside) => {
                self.noun_phrase(inner, role, scope, &mut |this, entity, scope| {
                    let own = Scope { subject: Some(entity.clone()), ..Self::top() };
                    let frame = Frame {
                        time: (!aside.words[0].lower.ends_with("ed"))
                            .then_some(Time::Present)
                            .filter(|_| is_nominal(aside)),
                        ..Frame::new(entity.clone(), Vec::new())
                    };
                    let mut said = this.predicate(aside, frame, &own);
                    said.change_atoms(&mut |atom| atom.timing.is_asserted &= !is_nominal(aside));
                    this.asides.push(said);
                    body(this, entity, scope)
                })
            }
            NounPhrase::Determined(Determiner::Number(None, 2..) | Determiner::Several, _)
                if self.is_together(phrase, role) =>
            {
                self.some_group(phrase, role, scope, body)
            }
            NounPhrase::Determined(..) | NounPhrase::Possessed(..) => match self
                .force(phrase, role, scope)
            {
                Some(determiner) => self.quantify(&determiner, phrase, phrase, role, scope, body),
                None => self.description(phrase, role, scope, body),
            },
            NounPhrase::Partitive(determiner, whole) => {
                let whole = &self.group_of(whole, scope);
                let Some(list) = whole.list() else {
                    return self.quantify(determiner, phrase, whole, role, scope, body);
                };
                let has_modal = matches!(role, Role::Subject(outline) if outline.has_modal);
                self.among(determiner, &list.items, has_modal, scope, |this, item, scope| {
                    this.noun_phrase(item, role, scope, body)
                })
            }
            NounPhrase::Only(inner) => self.only(phrase, inner, role, scope, body),
            NounPhrase::Except(whole, exception) => {
                self.except(phrase, whole, exception, role, scope, body)
            }
            NounPhrase::There | NounPhrase::List(_) => self.fail(),
        }
    }
}

fn is_nominal(aside: &Vp) -> bool {
    matches!(**aside, Predicate::Is(_))
}
