//! That a thing is what a whole noun phrase names: one of a kind, or that very thing.

use super::{
    Lowering, Scope,
    draft::spelled,
    entity::Entity,
    form::Form,
    nominal::{N, class, relation},
    quantifier::Role,
    survey::Fact,
    time::Timing,
};
use crate::{
    english::{
        grammar::syntax::{Determiner, Nominal, NounPhrase, Np},
        words::{
            classes::Class,
            word::{self, Word, Words},
        },
    },
    formula::{Connective, Quantifier},
    input::prose::quoted,
};

impl Lowering<'_> {
    /// That a thing is what a noun phrase names, or one of those. `is_predicate` is for one after "is".
    pub(super) fn membership(
        &mut self,
        phrase: &Np,
        entity: &Entity,
        is_predicate: bool,
        scope: &Scope,
    ) -> Form {
        match &**phrase {
            NounPhrase::List(list) => Form::Join(
                Connective::Or,
                list.items.iter().map(|item| self.membership(item, entity, false, scope)).collect(),
            ),
            NounPhrase::Partitive(Determiner::Number(None, 1), whole) => {
                self.membership(whole, entity, false, scope)
            }
            NounPhrase::Determined(Determiner::Definite(article), noun)
                if is_predicate && article.among(&["the only"]) =>
            {
                self.sole(phrase, noun, entity, scope)
            }
            // Ann may have more than one friend.
            NounPhrase::Possessed(owner, noun)
                if noun.head().is_plural
                    || !self.knows(&Fact::Referring(noun.head().singular.clone())) =>
            {
                self.see(|| Fact::Term(noun.head().singular.clone()));
                self.noun_phrase(owner, Role::Owner, scope, &mut |this, owner, scope| {
                    this.related(noun, "of", entity, &owner, scope)
                })
            }
            NounPhrase::Determined(determiner, noun)
                if noun.head().is_plural && matches!(determiner, Determiner::Definite(_))
                    || !phrase.refers()
                        && (!is_predicate
                            || matches!(
                                determiner,
                                Determiner::A | Determiner::Bare | Determiner::No
                            )) =>
            {
                let head = &noun.head().singular;
                self.see(|| Fact::Term(head.clone()));
                // "Some people" is "someone", but "is a person" says something.
                if matches!(**noun, Nominal::Noun(_)) && (is_predicate || head != "person") {
                    self.see(|| Fact::Substantive(head.clone()));
                }
                if matches!(**noun, Nominal::Noun(_)) && head == "person" {
                    self.see(|| Fact::Someone);
                }
                if matches!(**noun, Nominal::Noun(_)) && head == "thing" {
                    self.see(|| Fact::Unsorted);
                }
                self.found.discourse.add_noun(noun);
                let is_affirmed = !(is_predicate && matches!(determiner, Determiner::No));
                self.nominal(noun, entity, is_predicate, scope).signed(is_affirmed)
            }
            // "Is Greek", where nothing else in the argument is called that.
            NounPhrase::Name
                if is_predicate
                    && !self.knows(&Fact::Referring(spelled(&phrase.words)))
                    && !self.is_bound(&phrase.words)
                    && self.is_class(&phrase.words) =>
            {
                let frozen = self.freeze(&phrase.words, scope);
                if frozen.terms.is_empty() {
                    let mut words = frozen.key;
                    if let Some(last) = words.last_mut() {
                        *last =
                            self.context.spellings.singular(last).unwrap_or_else(|| last.clone());
                    }
                    self.see(|| Fact::Predicated(words.join(" ")));
                    return class(words, frozen.text, entity, scope.timing);
                }
                self.identical(phrase, entity, is_predicate, scope)
            }
            NounPhrase::Pronoun(word)
                if word.among(&["us", "them", "you", "these", "those"]) && !is_predicate =>
            {
                self.noun_phrase(phrase, Role::Object, scope, &mut |_, group, scope| {
                    relation(vec!["be".into()], "is", "among", entity, &group, scope.timing)
                })
            }
            _ => self.identical(phrase, entity, is_predicate, scope),
        }
    }

    /// Whether a capitalised word after "is" says what kind its subject is of, as "Greek" does, or who it is.
    fn is_class(&mut self, words: &Words) -> bool {
        const ENDINGS: [&str; 11] =
            ["an", "ish", "ese", "ch", "ic", "ist", "greek", "swiss", "thai", "muslim", "hindu"];
        let last = &words[words.len() - 1];
        let is_plural = self.context.spellings.singular(&last.lower).is_some()
            && words.before().iter().any(|word| word.among(&["are", "were"]));
        if is_plural
            || !words.iter().all(Word::is_capitalised)
            || last.is(Class::Time)
            || last.is_letter()
        {
            return true;
        }
        if Class::is_first_name(&words[0].lower) {
            return false;
        }
        let name = quoted(&word::text(words));
        let answers =
            [format!("{name} is a name"), format!("{name} says what kind something is of")];
        ENDINGS.iter().any(|ending| last.lower.ends_with(ending)) || self.ask(name, &answers) == 1
    }

    /// That a thing is what a noun says, and that nothing else is.
    pub(super) fn sole(&mut self, phrase: &Np, noun: &N, entity: &Entity, scope: &Scope) -> Form {
        let (variable, other) = self.bind(phrase, None);
        let is_it = Form::equal(other.term.clone(), entity.term.clone(), Timing::TIMELESS);
        let is_one = self.nominal(noun, &other, true, scope);
        Form::quantified(
            Quantifier::All,
            variable,
            Form::TRUE,
            Form::Join(Connective::Iff, vec![is_one, is_it]),
        )
    }

    fn identical(
        &mut self,
        phrase: &Np,
        entity: &Entity,
        is_predicate: bool,
        scope: &Scope,
    ) -> Form {
        // That a name follows "is" does not show that it stands for something.
        let seen = self.seen.take_if(|_| is_predicate);
        let form = self.noun_phrase(phrase, Role::Object, scope, &mut |_, other, scope| {
            let timing = if entity.term.is_ground() && other.term.is_ground() {
                scope.timing
            } else {
                Timing::TIMELESS
            };
            Form::equal(entity.term.clone(), other.term, timing)
        });
        self.seen = seen.or(self.seen.take());
        form
    }
}
