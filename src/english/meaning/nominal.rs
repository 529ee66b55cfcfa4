//! The meaning of a noun with its modifiers, as something that a thing is.

use super::{
    Keyed, Lowering, Remark, Scope, Unclear, binding,
    draft::{Draft, plain},
    entity::{Entity, Sort},
    form::{Form, Term},
    frame::Frame,
    quantifier::Role,
    survey::Fact,
    time::Timing,
};
use crate::{
    english::{
        grammar::{
            looks_like_adjective,
            syntax::{
                Determiner, Joint, Nominal, Noun, NounPhrase, Np, Phrase, Predicate, Restriction,
                Vp,
            },
        },
        words::{
            classes::Class,
            gloss::Piece,
            noun,
            pronouns::Agreement,
            word::{self, Word},
        },
    },
    formula::Connective,
    input::prose::quoted,
};

pub(super) type N = Phrase<Nominal>;

/// What a modifier does to its noun.
#[derive(PartialEq, Eq)]
enum Effect {
    /// A black cat is black, and a cat.
    Adds,
    /// A hall floor is a floor, and no hall.
    Narrows,
    /// A fake gun is no gun.
    Cancels,
}

/// A noun's words, with the noun itself in the singular if that is wanted.
pub(super) fn words_of(nominal: &N, is_singular: bool) -> Vec<Word> {
    let head = nominal.head();
    let own = |word: &Word| {
        let is_head = is_singular
            && head.is_plural
            && word.span == head.word.span
            && word.lower == head.word.lower;
        if is_head { word.respelled(&in_singular(head)) } else { word.clone() }
    };
    match &**nominal {
        Nominal::Noun(noun) => vec![own(&noun.word)],
        Nominal::Modified(modifier, inner) => {
            let first = |word: &Word| {
                if modifier.words.before().is_empty() && Class::Adjective.has(&word.lower) {
                    word.respelled(&word.lower)
                } else {
                    word.clone()
                }
            };
            modifier.words.iter().map(first).chain(words_of(inner, is_singular)).collect()
        }
        _ => nominal.words.iter().map(own).collect(),
    }
}

fn in_singular(noun: &Noun) -> String {
    if noun.word.is_capitalised() {
        crate::input::prose::capitalised(&noun.singular)
    } else {
        noun.singular.clone()
    }
}

fn with_article(words: &[Word]) -> String {
    format!("{} {}", noun::article(&words[0].lower), word::text(words))
}

impl Lowering<'_> {
    /// The words of what follows "is", for a subject that is one or many.
    pub(super) fn in_number(thing: &Np, is_plural: bool) -> String {
        match &**thing {
            NounPhrase::Determined(Determiner::Bare, noun)
                if noun.head().is_plural && is_plural =>
            {
                word::text(&words_of(noun, false))
            }
            NounPhrase::Determined(Determiner::Bare, noun) if !noun.head().is_plural => {
                word::text(&words_of(noun, false))
            }
            NounPhrase::Determined(Determiner::Bare | Determiner::A, noun) => {
                with_article(&words_of(noun, true))
            }
            _ => word::text(&thing.words),
        }
    }

    pub(super) fn nominal(
        &mut self,
        nominal: &N,
        entity: &Entity,
        is_predicate: bool,
        scope: &Scope,
    ) -> Form {
        match &**nominal {
            Nominal::Noun(noun) => self.noun(noun, entity, scope),
            Nominal::Lettered(inner, _) => self.nominal(inner, entity, is_predicate, scope),
            // "The 40 laptops" are the laptops.
            Nominal::Modified(number, inner)
                if inner.head().is_plural
                    && noun::is_numeral(&number.words[0].lower)
                    && !inner.words[0].is(Class::Measure) =>
            {
                self.nominal(inner, entity, is_predicate, scope)
            }
            Nominal::Modified(modifier, inner) => {
                let words = self.without_one(words_of(nominal, true));
                let whole = |timing| {
                    class(words.iter().map(plain).collect(), with_article(&words), entity, timing)
                };
                let form = match self.effect(modifier, inner, is_predicate) {
                    Effect::Adds => {
                        let quality =
                            self.predicate(modifier, Frame::new(entity.clone(), Vec::new()), scope);
                        Form::all([quality, self.nominal(inner, entity, is_predicate, scope)])
                    }
                    Effect::Narrows => Form::all([
                        whole(scope.timing),
                        self.nominal(inner, entity, is_predicate, scope),
                    ]),
                    Effect::Cancels => class(
                        vec![word::text(&words).to_lowercase().replace(' ', "-")],
                        with_article(&words),
                        entity,
                        scope.timing,
                    ),
                };
                let property = format!("is {}", with_article(&words));
                form.said_of(&entity.term, format!("{} {property}", entity.text), property)
            }
            Nominal::Related(inner, preposition, other) => {
                self.noun_phrase(other, Role::Object, scope, &mut |this, other, scope| {
                    this.related(inner, &preposition.lower, entity, &other, scope)
                })
            }
            Nominal::Restricted(inner, restriction) => {
                if matches!(**restriction, Restriction::Other(None))
                    && self.was_brought_in(inner.head())
                {
                    self.found.remarks.push(Remark::Unclear(words_of(inner, true), Unclear::Other));
                }
                let forms = [
                    self.nominal(inner, entity, is_predicate, scope),
                    self.restriction(restriction, entity, scope),
                ];
                binding::Joiner { build: &Form::all, is_conditional: false }.join(forms.into())
            }
            Nominal::List(list) => {
                // "All cats and dogs" are those that are either.
                let is_both =
                    list.joint == Joint::And && !nominal.head().is_plural && !scope.is_downward;
                let forms = list
                    .items
                    .iter()
                    .map(|item| {
                        let item = self.sharing(&list.items[0], item);
                        self.nominal(&item, entity, is_predicate, scope)
                    })
                    .collect();
                Form::Join(if is_both { Connective::And } else { Connective::Or }, forms)
            }
        }
    }

    /// A later noun of a list. In "old men and women", the women may be old too.
    pub(super) fn sharing(&mut self, first: &N, later: &N) -> N {
        let (Nominal::Modified(adjective, _), Nominal::Noun(noun)) = (&**first, &**later) else {
            return later.clone();
        };
        if !noun.is_plural || !looks_like_adjective(&adjective.words[0].lower) {
            return later.clone();
        }
        let (said, noun) = (quoted(&word::text(&adjective.words)), quoted(&noun.word.text));
        let answers =
            [format!("{said} is not said of {noun}"), format!("{said} is said of {noun} too")];
        match self.ask(format!("{said} {noun}"), &answers) {
            0 => later.clone(),
            _ => later.with(Nominal::Modified(adjective.clone(), later.clone())),
        }
    }

    /// "Blue car" for "blue one".
    pub(super) fn without_one(&self, mut words: Vec<Word>) -> Vec<Word> {
        if let (Some(last), Some(earlier)) =
            (words.last_mut().filter(|last| last.among(&["one"])), self.last_noun())
        {
            *last = Word::new(&earlier.singular);
        }
        words
    }

    fn noun(&mut self, noun: &Noun, entity: &Entity, scope: &Scope) -> Form {
        let earlier = (noun.singular == "one").then(|| self.last_noun()).flatten();
        let noun = earlier.as_ref().unwrap_or(noun);
        if self.context.survey.is_dummy(&noun.singular) {
            return if noun.singular == "person" {
                self.personhood(&entity.term)
            } else {
                Form::TRUE
            };
        }
        if let Some(affirmed) = self.without_non(&noun.singular) {
            let affirmed =
                Noun { word: noun.word.respelled(&affirmed), singular: affirmed, is_plural: false };
            return self.noun(&affirmed, entity, scope).negated();
        }
        self.see(|| Fact::Absolute(noun.singular.clone()));
        let own = class(
            vec![noun.singular.clone()],
            with_article(&[Word::new(&in_singular(noun))]),
            entity,
            scope.timing,
        );
        let is_somebody = self.is_somebody(noun, entity);
        Form::all([
            own,
            if is_somebody && noun.singular != "person" {
                self.personhood(&entity.term)
            } else {
                Form::TRUE
            },
        ])
    }

    pub(super) fn is_somebody(&mut self, noun: &Noun, entity: &Entity) -> bool {
        let is_somebody = Sort::of(noun) != Sort::Thing || noun.word.is_capitalised();
        if !is_somebody && entity.sort != Sort::Person {
            self.see(|| Fact::Unsorted);
        }
        is_somebody
    }

    /// That a thing is somebody. Books let "everyone" be everything, which is one reading. Where that could
    /// matter, it is another that it covers only names, and nouns for people and animals.
    pub(super) fn personhood(&mut self, term: &Term) -> Form {
        let answers = [
            "\"everyone\" and \"someone\" cover everything",
            "\"everyone\" and \"someone\" cover only those who are known to be persons",
        ];
        let matters = self.knows(&Fact::Someone)
            && self.knows(&Fact::Unsorted)
            && self.context.key != Keyed::Sentences;
        if !matters || !(self.knows(&Fact::Inanimate) || self.ask("everyone".into(), &answers) == 1)
        {
            return Form::TRUE;
        }
        class(
            vec!["person".into()],
            "a person".into(),
            &Entity::of(term.clone(), String::new()),
            Timing::TIMELESS,
        )
    }

    fn effect(&mut self, modifier: &Vp, noun: &N, is_predicate: bool) -> Effect {
        let (last, head) =
            (&*modifier.words[modifier.words.len() - 1].lower, &noun.head().singular);
        let is_dummy = Class::Dummy.has(head) && head != "one";
        if Class::Privative.has(last) && !is_dummy && last != "false" {
            return Effect::Cancels;
        }
        if Class::Doubtful.has(last) && !is_dummy {
            let words = quoted(&format!("{last} {head}"));
            let answers = [
                format!("{words} need not be a kind of {}", quoted(head)),
                format!("{words} is a kind of {}", quoted(head)),
            ];
            return if self.ask(words, &answers) == 0 { Effect::Cancels } else { Effect::Narrows };
        }
        if let Some(seen) = &mut self.seen
            && Class::Gradable.has(last)
            && (!is_dummy || head == "person")
        {
            seen.add_gradable(last, head);
        }
        if Class::Gradable.has(last) && !is_dummy {
            if is_predicate {
                self.see(|| Fact::Relative(last.into()));
            }
            return if self.knows(&Fact::Relative(last.into())) {
                Effect::Narrows
            } else {
                Effect::Adds
            };
        }
        let is_quality = is_dummy
            || looks_like_adjective(last)
            || matches!(**modifier, Predicate::Passive(_))
            || last.starts_with("non-")
            || self.knows(&Fact::Predicated(last.into()));
        if is_quality { Effect::Adds } else { Effect::Narrows }
    }

    /// "Friend of Ann".
    pub(super) fn related(
        &mut self,
        noun: &N,
        preposition: &str,
        entity: &Entity,
        other: &Entity,
        scope: &Scope,
    ) -> Form {
        let head = noun.head();
        let is_other_kind = noun
            .words
            .iter()
            .any(|word| Class::any_has(&[Class::Privative, Class::Doubtful], &word.lower));
        let words =
            if is_other_kind { words_of(noun, true) } else { vec![Word::new(&in_singular(head))] };
        let is_dummy = self.context.survey.is_dummy(&head.singular) && !is_other_kind;
        let key = ["be".to_owned()]
            .into_iter()
            .chain(words.iter().filter(|_| !is_dummy).map(plain))
            .collect();
        let said = if is_dummy { "is".into() } else { format!("is {}", with_article(&words)) };
        let own = relation(key, &said, preposition, entity, other, scope.timing);
        let is_more = !matches!(**noun, Nominal::Noun(_))
            || self.knows(&Fact::Absolute(head.singular.clone()));
        let rest = if is_more && !is_other_kind {
            self.nominal(noun, entity, false, scope)
        } else if self.is_somebody(head, entity) {
            self.personhood(&entity.term)
        } else {
            Form::TRUE
        };
        Form::all([own, rest])
    }

    fn restriction(&mut self, restriction: &Restriction, entity: &Entity, scope: &Scope) -> Form {
        let inside = Scope { is_top: false, fronted: Vec::new(), spent: None, ..scope.clone() };
        match restriction {
            Restriction::Predicate(predicate) => {
                let inside = Scope { subject: Some(entity.clone()), ..inside };
                let frame = Frame::new(entity.clone(), Vec::new());
                match &**predicate {
                    // "With wings" is "that has wings".
                    Predicate::Place(word, thing) if word.among(&["with", "without"]) => {
                        let inside = Scope {
                            is_downward: scope.is_downward || word.among(&["without"]),
                            ..inside
                        };
                        self.having(thing, &frame, &inside).signed(word.among(&["with"]))
                    }
                    _ => self.predicate(predicate, frame, &inside),
                }
            }
            Restriction::Clause(clause) => {
                self.sentence(clause, &Scope { gap: Some(entity.clone()), ..inside })
            }
            Restriction::Other(Some(other)) => {
                self.membership(other, entity, false, scope).negated()
            }
            Restriction::Other(None) => match self.contrasted(entity, scope) {
                Some(other) => Form::equal(entity.term.clone(), other, Timing::TIMELESS).negated(),
                None => class(vec!["other".into()], "another".into(), entity, Timing::TIMELESS),
            },
        }
    }

    fn having(&mut self, thing: &Np, frame: &Frame, scope: &Scope) -> Form {
        use crate::english::{
            grammar::syntax::{Part, Verb},
            words::verb::Form as VerbForm,
        };
        let have = Verb { word: Word::new("having"), plain: "have".into(), form: VerbForm::Ing };
        self.relation(
            &super::relation::Head::Verb(&have),
            &[Part::Object(thing.clone())],
            frame,
            scope,
        )
    }
}

/// That a thing is of a kind. A noun and an adjective with the same spelling are one predicate.
pub(super) fn class(words: Vec<String>, said: String, entity: &Entity, timing: Timing) -> Form {
    let gloss = vec![Piece::Argument(0), Piece::Text(tensed("is", timing)), Piece::Text(said)];
    let head = ["be".into()].into_iter().chain(words).collect();
    Draft { head, gloss, terms: vec![entity.term.clone()], ..Draft::default() }.atom(timing)
}

pub(super) fn relation(
    head: Vec<String>,
    said: &str,
    preposition: &str,
    entity: &Entity,
    other: &Entity,
    timing: Timing,
) -> Form {
    let gloss = vec![
        Piece::Argument(0),
        Piece::Text(tensed(said, timing)),
        Piece::Text(preposition.into()),
        Piece::Argument(1),
    ];
    let terms = vec![entity.term.clone(), other.term.clone()];
    Draft { head, markers: vec![preposition.into()], gloss, terms, ..Draft::default() }.atom(timing)
}

/// Words that start with "is", at another time.
fn tensed(said: &str, timing: Timing) -> String {
    let verb =
        Frame::at(Entity::there(), timing.written).conjugated(None, Agreement::Singular, false);
    said.replacen("is", &verb, 1)
}
