//! What is said of several things may be said of each, of some, or of all of them together.

use super::{
    Lowering, Remark, Scope,
    determiner::{Over, clause},
    draft::{Draft, plain},
    form::Form,
    frame::{Outline, Saying},
    quantifier::{Body, Role},
    survey::Fact,
    time::{Setting, Time, Timing},
};
use crate::{
    english::{
        grammar::syntax::{Determiner, Joint, List, Nominal, NounPhrase, Np, Phrase},
        words::{classes::Class, gloss::Piece, noun, word},
    },
    formula::Quantifier,
    input::prose::quoted,
};

/// The noun phrases that one stands for: "tenor and soprano sax" is two.
fn split(phrase: &Np) -> Option<List<NounPhrase>> {
    let whole = |noun: &Phrase<Nominal>, rebuild: &dyn Fn(Phrase<Nominal>) -> NounPhrase| {
        let Nominal::List(list) = &**noun else { return None };
        let items = list.items.iter().map(|item| item.with(rebuild(item.clone()))).collect();
        Some(List { joint: list.joint, items, is_marked: false })
    };
    match &**phrase {
        NounPhrase::List(list) => Some(list.clone()),
        NounPhrase::Determined(Determiner::A, noun) if matches!(&**noun, Nominal::List(list) if list.joint == Joint::And) => {
            None
        }
        NounPhrase::Determined(
            determiner @ (Determiner::Bare
            | Determiner::Definite(_)
            | Determiner::Some
            | Determiner::A),
            noun,
        ) => whole(noun, &|item| NounPhrase::Determined(determiner.clone(), item)),
        NounPhrase::Possessed(owner, noun) => {
            whole(noun, &|item| NounPhrase::Possessed(owner.clone(), item))
        }
        _ => None,
    }
}

impl<'a> Lowering<'a> {
    /// The noun phrases that one stands for, each with the adjective that they may share.
    pub(super) fn members(&mut self, phrase: &Np) -> Option<List<NounPhrase>> {
        let mut list = split(phrase)?;
        let (first, others) = list.items.split_first_mut()?;
        for other in others.iter_mut().filter(|other| other.words.len() == 1) {
            if let (NounPhrase::Determined(_, first), NounPhrase::Determined(determiner, noun)) =
                (&**first, &**other)
            {
                *other = other
                    .with(NounPhrase::Determined(determiner.clone(), self.sharing(first, noun)));
            }
        }
        Some(list)
    }

    /// "Ann and Bob" may do a thing each, or together.
    pub(super) fn list(
        &mut self,
        phrase: &Np,
        list: &List<NounPhrase>,
        role: Role<'_>,
        scope: &Scope,
        body: Body<'_, 'a>,
    ) -> Form {
        if list.joint == Joint::And && !list.is_marked && self.is_together(phrase, role) {
            let group = Self::group(phrase, list);
            return body(self, group, scope);
        }
        let inside = scope.joined_by(list.joint);
        let forms =
            list.items.iter().map(|item| self.noun_phrase(item, role, &inside, body)).collect();
        self.add_group(phrase, role);
        list.joint.of(forms)
    }

    /// Whether several things do something as one.
    pub(super) fn is_together(&mut self, phrase: &Np, role: Role<'_>) -> bool {
        let Role::Subject(outline) = role else { return false };
        if outline.has_each() {
            return false;
        }
        if outline.words.has(&["together", "other", "another", "same", "jointly"])
            || (Class::Collective.has(&outline.head)
                && (!outline.has_complement || outline.head == "share"))
        {
            return true;
        }
        let has_amount = outline.words.iter().any(|word| noun::is_numeral(&word.lower));
        let words = quoted(&word::text(&phrase.words));
        let answers =
            [format!("{words} means each of them"), format!("{words} means them together")];
        (has_amount || (Class::Shareable.has(&outline.head) && outline.has_complement))
            && self.ask(format!("{words} {}", outline.head), &answers) == 1
    }

    /// "Three men lifted the piano" is about some group.
    pub(super) fn some_group(
        &mut self,
        phrase: &Np,
        role: Role<'_>,
        scope: &Scope,
        body: Body<'_, 'a>,
    ) -> Form {
        let (variable, entity) = self.bind(phrase, None);
        let head = ["be".to_owned()].into_iter().chain(phrase.words.iter().map(plain)).collect();
        let gloss = vec![
            Piece::Argument(0),
            Piece::Text(format!("is a group of {}", word::text(&phrase.words))),
        ];
        let is_group = Draft {
            head,
            gloss,
            terms: vec![entity.term.clone()],
            is_delicate: true,
            ..Draft::default()
        };
        let over = Over {
            variable,
            range: is_group.atom(Timing::TIMELESS),
            said: body(self, entity, scope),
        };
        clause(over.some(), phrase, role, true)
    }

    /// The quantifier that a phrase has, unless it stands for one thing.
    pub(super) fn force(
        &mut self,
        phrase: &Np,
        role: Role<'_>,
        scope: &Scope,
    ) -> Option<Determiner> {
        let (determiner, noun) = match &**phrase {
            NounPhrase::Determined(determiner, noun) => (Some(determiner), noun),
            NounPhrase::Possessed(_, noun) => (None, noun),
            _ => return None,
        };
        let head = noun.head();
        let is_modified = !matches!(**noun, Nominal::Noun(_));
        if matches!(determiner, None | Some(Determiner::Definite(_) | Determiner::Bare))
            && head.is_plural
        {
            self.see(|| Fact::Kind { noun: head.singular.clone(), is_modified });
        }
        if let (Some(Determiner::A | Determiner::Bare), Role::Subject(outline)) = (determiner, role)
            && !scope.is_top
            && !outline.is_negated
        {
            self.see(|| Fact::Supposed { noun: head.singular.clone(), verb: outline.head.clone() });
        }
        let is_term = self.context.survey.is_term(&head.singular);
        let words = || quoted(&word::text(&phrase.words));
        match (determiner, role) {
            (None | Some(Determiner::Definite(_)), _) if !head.is_plural => None,
            (None | Some(Determiner::Definite(_)), Role::Subject(outline))
                if outline.has_each() =>
            {
                Some(Determiner::Every)
            }
            (None | Some(Determiner::Definite(_)), _) => {
                let answers = [
                    format!("{} means each of them", words()),
                    format!("{} means them as a group", words()),
                ];
                (is_term && self.ask(words(), &answers) == 0).then(|| self.generic(phrase, scope))
            }
            (Some(Determiner::Bare), Role::Existent) => Some(Determiner::Some),
            (Some(Determiner::Bare), Role::Subject(outline)) => {
                let is_about_members = is_term
                    || outline.has_each()
                    || outline.head == "exist"
                    || (outline.kind == Saying::Class && !outline.head.is_empty())
                    || matches!(**noun, Nominal::Restricted(..))
                    || (is_modified && Class::Dummy.has(&head.singular));
                (head.is_plural && is_about_members && !Class::OfKinds.has(&outline.head))
                    .then(|| self.general_or_particular(phrase, noun, outline, scope))
            }
            (Some(Determiner::Bare), Role::Attitude) if is_term && head.is_plural => {
                let answers = [
                    format!("{} means all of them", words()),
                    format!("{} means some of them", words()),
                ];
                Some(
                    [Determiner::Every, Determiner::Some]
                        [self.ask(format!("of {}", words()), &answers)]
                    .clone(),
                )
            }
            (Some(Determiner::Bare), _) => is_term.then_some(Determiner::A),
            (Some(Determiner::A), Role::Subject(outline)) => {
                Some(self.general_or_particular(phrase, noun, outline, scope))
            }
            (Some(Determiner::Every), Role::Subject(outline))
                if outline.is_negated && !outline.denies_each() =>
            {
                // A rule, such as "all red things are not round", goes by the order of its words.
                let may_be_denial = (!is_modified && !phrase.words.has(&["each"]))
                    || word::opening(&phrase.words, "all that").is_some();
                let answers =
                    ["\"all ... not\" says that none does", "\"all ... not\" denies that all do"];
                let is_denial = may_be_denial
                    && self.ask(format!("{} {}", words(), outline.head), &answers) == 1;
                Some(if is_denial { Determiner::Some } else { Determiner::Every })
            }
            (Some(determiner), _) => Some(determiner.clone()),
        }
    }

    /// "Dogs bark" is about all dogs, and "dogs barked" about some. "A dog barks" may be either.
    fn general_or_particular(
        &mut self,
        phrase: &Np,
        noun: &Nominal,
        outline: &Outline,
        scope: &Scope,
    ) -> Determiner {
        let head = noun.head();
        let supposed =
            || Fact::Supposed { noun: head.singular.clone(), verb: outline.head.clone() };

        let is_habit = outline.words.has(&["never", "always"]);
        let is_present = matches!(outline.time, Time::Present | Time::Must);
        let is_lasting = is_present && (outline.kind != Saying::Place || is_habit);
        let is_rule = matches!(noun, Nominal::Restricted(..)) && outline.time == Time::Future;
        let is_bound = matches!(scope.setting, Setting::Condition(_))
            && outline.words.after().iter().any(|word| word.among(&["they", "them", "their"]));
        let is_general = if outline.head == "exist" {
            Some(false)
        } else if outline.has_each() {
            Some(true)
        } else if head.is_plural {
            let is_state = outline.kind != Saying::Doing || is_habit;
            (is_lasting || is_rule || !(is_state || outline.time == Time::Future))
                .then_some((is_lasting || is_rule) && !is_bound)
        } else if !scope.is_top || self.knows(&supposed()) || !(is_lasting || is_rule) {
            Some(false)
        } else {
            (outline.kind == Saying::Class || outline.has_modal || outline.time == Time::Must)
                .then_some(true)
        };
        let words = quoted(&word::text(&phrase.words));
        let mut answers =
            [format!("{words} is about all of them"), format!("{words} is about some")];
        if !head.is_plural {
            answers.reverse();
        }
        let question = format!("{words} {}", outline.head);
        let is_general =
            is_general.unwrap_or_else(|| (self.ask(question, &answers) == 0) == head.is_plural);
        // Beside "if a storm comes", "a storm does not come" denies just that. So does "dogs do not exist".
        let is_denial = outline.is_negated && (self.knows(&supposed()) || outline.head == "exist");
        if is_general == is_denial {
            Determiner::A
        } else if is_general && head.is_plural {
            self.generic(phrase, scope)
        } else {
            Determiner::Every
        }
    }

    fn generic(&mut self, phrase: &Np, scope: &Scope) -> Determiner {
        let words = quoted(&word::text(&phrase.words));
        if !phrase.words.has(&["things", "people", "persons"]) && self.seen.is_none() {
            self.found
                .remarks
                .push(Remark::Note(format!("{words} was read as being about all of them")));
            let (variable, entity) = self.bind(phrase, None);
            let some = Form::quantified(
                Quantifier::Some,
                variable,
                self.membership(phrase, &entity, false, scope),
                Form::TRUE,
            );
            let some = some.worded(format!("there are {}", word::text(&phrase.words)), true);
            self.found.remarks.push(Remark::Presumption(some, format!("are there any {words}?")));
        }
        Determiner::Every
    }
}
