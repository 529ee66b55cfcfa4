//! What names and descriptions stand for.

use std::rc::Rc;

use super::{
    Lowering, Remark, Scope, Unclear,
    discourse::Referent,
    draft::{Frozen, plain, spelled},
    entity::{Entity, Sort},
    form::{Concept, Form, Kind, Term},
    nominal::words_of,
    pronoun::person,
    quantifier::{Body, Role},
    survey::Fact,
    time::Timing,
};
use crate::english::{
    grammar::{
        coordination::Joinable,
        syntax::{Determiner, List, Nominal, Noun, NounPhrase, Np, Phrase},
    },
    words::{
        classes::{self, Class},
        connectives, dates,
        gloss::Piece,
        noun,
        pronouns::Agreement,
        word::{self, Word},
    },
};

impl<'a> Lowering<'a> {
    /// Several things, taken together.
    pub(super) fn group(phrase: &Np, list: &List<NounPhrase>) -> Entity {
        let mut members: Vec<String> = list.items.iter().map(|item| spelled(&item.words)).collect();
        members.sort_unstable();
        let (key, text) = (members.join(" and "), word::text(&phrase.words));
        let words = key.split(' ').map(String::from).collect();
        let concept = Concept {
            key,
            words,
            gloss: vec![Piece::Text(text.clone())],
            kind: Kind::Group,
            ..Concept::default()
        };
        Entity {
            agreement: Agreement::Plural,
            ..Entity::of(Term::Apply(Rc::new(concept), Vec::new()), text)
        }
    }

    /// Words as they stand in a predicate or a description. "His" is "his own" if it can be the subject's.
    pub(super) fn freeze(&mut self, words: &[Word], scope: &Scope) -> Frozen {
        let mut frozen = Frozen::default();
        let mut texts: Vec<String> = Vec::new();
        for word in words {
            let is_own = |subject: &Entity| {
                person(word).is_some_and(|person| {
                    subject.text == person && subject.term.is_ground()
                        || subject.misfit(person).is_some_and(|misfit| misfit < 2)
                })
            };
            let is_own = scope.subject.as_ref().is_some_and(is_own);
            let third =
                person(word).filter(|person| !is_own && !["I", "you", "we"].contains(person));
            let meant = self
                .variable_named(word)
                .or_else(|| self.antecedent(third?, false, scope).map(|own| own.entity));
            let ending =
                if word.is(Class::Possessive) && !word.among(&["her"]) { "'s" } else { "" };
            let mut text = word.text.to_string();
            match meant {
                _ if is_own => frozen.key.push("self".into()),
                Some(entity) if entity.term.is_ground() => {
                    frozen.key.extend(
                        entity
                            .text
                            .split(' ')
                            .chain(Some(ending).filter(|ending| !ending.is_empty()))
                            .map(str::to_lowercase),
                    );
                    text =
                        if ending.is_empty() { entity.text.clone() } else { entity.possessive() };
                }
                Some(entity) => {
                    frozen.key.push("_".into());
                    frozen
                        .gloss
                        .extend([Piece::Argument(frozen.terms.len()), Piece::Text(ending.into())]);
                    frozen.terms.push(entity.term);
                    texts.push(text);
                    continue;
                }
                None => frozen.key.push(plain(word)),
            }
            frozen.gloss.push(Piece::Text(text.clone()));
            texts.push(text);
        }
        frozen.text = word::joined(texts.iter().map(String::as_str));
        frozen
    }

    fn thing_called(frozen: Frozen, kind: Kind) -> Entity {
        let kind = if frozen.key.iter().any(|word| noun::is_numeral(word))
            && frozen.key.iter().all(|word| {
                !word.starts_with(char::is_alphabetic)
                    || Class::Measure.has(noun::singular(word).as_deref().unwrap_or(word))
                    || classes::is_closed(word)
            }) {
            Kind::Delicate
        } else {
            kind
        };
        let concept = Concept {
            key: frozen.key.join(" "),
            words: frozen.key,
            gloss: frozen.gloss,
            kind,
            ..Concept::default()
        };
        Entity::of(Term::Apply(Rc::new(concept), frozen.terms), frozen.text)
    }

    pub(super) fn name(&mut self, phrase: &Np, role: Role<'_>, scope: &Scope) -> Entity {
        if let [word] = &phrase.words[..]
            && let Some(entity) = self.variable_named(word)
        {
            return entity;
        }
        let is_name = matches!(**phrase, NounPhrase::Name);
        let first_name = self
            .context
            .spellings
            .first_name(&phrase.words[0].lower)
            .filter(|_| phrase.words.len() == 1);
        let mut words: Vec<Word> =
            first_name.into_iter().chain(phrase.words.iter()).cloned().collect();
        // "Triangle PQR" is a triangle, and "tile d" is d.
        let noun = match &words[..] {
            [.., noun, label]
                if !noun.is_letter()
                    && (!noun.is_capitalised()
                        || !label.text.contains(char::is_lowercase)
                        || label.is_letter()) =>
            {
                Some(noun.respelled(&noun.lower))
            }
            _ => None,
        };
        let noun = noun.filter(|noun| {
            is_name
                && !classes::is_closed(&noun.lower)
                && noun.text.chars().all(char::is_alphabetic)
                && !noun::is_numeral(&noun.lower)
        });
        let is_number = noun
            .as_ref()
            .is_some_and(|noun| noun.among(&["number", "integer"]) && words[0].among(&["the"]));
        self.found.enclosed += connectives::count(&words);
        if is_number
            || noun.is_some()
                && words.last().is_some_and(|label| label.is_letter() && !label.is_capitalised())
        {
            words.drain(..words.len() - 1);
        }
        let frozen = self.freeze(&words, &Scope { subject: None, ..scope.clone() });
        let key = frozen.key.join(" ");
        self.see(|| Fact::Referring(key));
        let is_proper = is_name
            && phrase
                .words
                .iter()
                .all(|word| word.is_capitalised() || word.is_letter() || word.text.len() < 4)
            && !noun::is_numeral(&phrase.words[0].lower);
        let is_sum =
            phrase.words.iter().any(|word| word.text.contains(['+', '*', '^', '/', '²', '(']));
        let kind = if is_sum {
            Kind::Delicate
        } else if is_name {
            Kind::ProperName
        } else {
            Kind::Plain
        };
        let mut entity = Self::thing_called(frozen, kind);
        let listed = words.iter().find_map(|word| Sort::of_word(word.lower.trim_end_matches('.')));
        let is_time = dates::name_a_time(&phrase.words, |word| {
            word == "may" && !matches!(role, Role::Subject(_))
        });
        entity.sort =
            if is_proper && !is_time { listed.unwrap_or(Sort::Unknown) } else { Sort::Thing };
        if let Some(word) = noun {
            let noun = phrase.with(Nominal::Noun(Noun {
                singular: word.lower.to_string(),
                word,
                is_plural: false,
            }));
            self.describe(&entity, scope, |this, scope| this.nominal(&noun, &entity, true, scope));
        }
        if entity.sort != Sort::Thing {
            self.describe_as_somebody(&entity);
        }
        self.mention(&entity, role, None);
        entity
    }

    pub(super) fn describe_as_somebody(&mut self, entity: &Entity) {
        let is_person = self.personhood(&entity.term);
        if !matches!(is_person, Form::Constant(_)) && entity.term.is_ground() {
            self.found.remarks.push(Remark::Description(entity.term.clone(), is_person));
        }
    }

    /// "The fox", "Ann's gift", "copper", "prices": a thing that goes by its words.
    pub(super) fn description(
        &mut self,
        phrase: &Np,
        role: Role<'_>,
        scope: &Scope,
        body: Body<'_, 'a>,
    ) -> Form {
        let (article, nominal) = match &**phrase {
            NounPhrase::Possessed(owner, noun) => {
                return self.owned(noun, owner, role, scope, body);
            }
            NounPhrase::Determined(Determiner::Definite(article), noun) => (Some(article), noun),
            NounPhrase::Determined(_, noun) => (None, noun),
            _ => return self.fail(),
        };
        let head = nominal.head();
        if let Nominal::Related(noun, preposition, owner) = &**nominal
            && article.is_some_and(|article| article.among(&["the"]))
            && preposition.among(&["of"])
            && owner.list().is_none()
        {
            return self.owned(noun, owner, role, scope, body);
        }
        // "The integer k" is k.
        if let Nominal::Lettered(noun, letter) = &**nominal {
            let entity =
                self.name(&Phrase::new(vec![letter.clone()].into(), NounPhrase::Name), role, scope);
            self.describe(&entity, scope, |this, scope| this.nominal(noun, &entity, true, scope));
            return body(self, entity, scope);
        }
        let is_earlier = |own: &&Referent| {
            !own.entity.term.is_ground() && own.noun.as_ref() == Some(&head.singular)
        };
        let is_bare = article.is_some() && matches!(**nominal, Nominal::Noun(_));
        if let Some(bound) =
            self.found.discourse.referents.iter().rev().find(is_earlier).filter(|_| is_bare)
        {
            let bound = bound.entity.clone();
            if self.guess(vec![(0, true), (3, false)]) == Some(true) {
                return body(self, bound, scope);
            }
        }
        let is_idle = |article: &&Word| matches!(role, Role::Instrument) && article.among(&["the"]);
        let words: Vec<Word> = article
            .filter(|article| !is_idle(article))
            .cloned()
            .into_iter()
            .chain(words_of(nominal, false))
            .collect();
        let frozen = self.freeze(&words, &Scope { subject: None, ..scope.clone() });
        let entity = self.sorted(Self::thing_called(frozen, Kind::Plain), head);
        if article.is_some() && !head.is_plural && entity.term.is_ground() {
            if is_bare && self.was_brought_in(head) {
                self.found.remarks.push(Remark::Unclear(phrase.words.to_vec(), Unclear::Same));
            }
            // A conclusion may not take for granted that there is no other.
            let is_sole =
                article.is_some_and(|own| own.among(&["the only"])) && !self.context.is_conclusion;
            self.describe(&entity, scope, |this, scope| {
                if is_sole {
                    this.sole(phrase, nominal, &entity, scope)
                } else {
                    this.nominal(nominal, &entity, true, scope)
                }
            });
        }
        self.mention(&entity, role, Some(head));
        body(self, entity, scope)
    }

    fn sorted(&mut self, entity: Entity, head: &Noun) -> Entity {
        let agreement = if head.is_plural { Agreement::Plural } else { Agreement::Singular };
        let entity = Entity { agreement, sort: Sort::of(head), ..entity };
        if self.is_somebody(head, &entity) {
            self.describe_as_somebody(&entity);
        }
        entity
    }

    /// Keeps what the words for a thing say of it, without letting them count as mentions.
    fn describe(
        &mut self,
        entity: &Entity,
        scope: &Scope,
        describe: impl FnOnce(&mut Self, &Scope) -> Form,
    ) {
        let (mentions, seen) = (self.found.discourse.referents.len(), self.seen.take());
        let form = describe(
            self,
            &Scope { timing: Timing::TIMELESS, gap: scope.gap.clone(), ..Self::top() },
        );
        self.found.discourse.referents.truncate(mentions);
        self.seen = seen;
        if form.is_closed() {
            self.found.remarks.push(Remark::Description(entity.term.clone(), form));
        }
    }

    /// "Ann's father" and "the father of Ann" are a function of Ann.
    fn owned(
        &mut self,
        nominal: &Phrase<Nominal>,
        owner: &Np,
        role: Role<'_>,
        scope: &Scope,
        body: Body<'_, 'a>,
    ) -> Form {
        let words = self.without_one(words_of(nominal, false));
        self.see(|| Fact::Referring(nominal.head().singular.clone()));
        self.found.discourse.add_noun(nominal);
        self.noun_phrase(owner, Role::Owner, scope, &mut |this, owner, scope| {
            let mut frozen = this.freeze(&words, &Scope { subject: None, ..scope.clone() });
            frozen.text = format!("{} {}", owner.possessive(), frozen.text);
            frozen.key.push("of".into());
            frozen.gloss.insert(0, Piece::Text("the".into()));
            frozen.gloss.extend([Piece::Text("of".into()), Piece::Argument(frozen.terms.len())]);
            frozen.terms.push(owner.term.clone());
            let entity = this.sorted(Self::thing_called(frozen, Kind::Plain), nominal.head());
            if entity.term.is_ground() && !nominal.head().is_plural {
                this.describe(&entity, scope, |this, scope| {
                    this.related(nominal, "of", &entity, &owner, scope)
                });
            }
            this.mention(&entity, role, None);
            body(this, entity, scope)
        })
    }
}
