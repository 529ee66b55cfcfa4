//! The meaning of connectives, and of a subject with its predicate.

use std::rc::Rc;

use super::{
    Lowering, Remark, Scope,
    binding::{self, Joiner},
    entity::Entity,
    form::{Atom, Concept, Form},
    frame::{Frame, Outline},
    quantifier::Role,
    survey::Fact,
    time::{Setting, Time, Timing},
};
use crate::{
    english::{
        grammar::{
            parse_alone,
            syntax::{Joint, Link, List, NounPhrase, Np, Part, Predicate, S, Sentence, Vp},
        },
        words::{
            classes::Class,
            gloss::Piece,
            verb,
            word::{self, Word},
        },
    },
    formula::{Connective, Quantifier},
};

/// An atom that goes by its name.
fn letter(name: &str) -> Form {
    let gloss = vec![Piece::Text(name.into())];
    let concept = Concept {
        key: Concept::key_of_letter(name),
        gloss,
        name: Some(name.into()),
        ..Concept::default()
    };
    Form::Atom(Atom { concept: Rc::new(concept), timing: Timing::TIMELESS, terms: Vec::new() })
}

impl Joint {
    pub(super) fn of(self, forms: Vec<Form>) -> Form {
        match self {
            Self::And | Self::But => binding::joined(Connective::And, forms),
            Self::Or => binding::joined(Connective::Or, forms),
            Self::Nor => binding::joined(Connective::Or, forms).negated(),
        }
    }
}

impl Lowering<'_> {
    pub(super) fn sentence(&mut self, sentence: &S, scope: &Scope) -> Form {
        let form = tollens_encodings::descend(|| self.compound(sentence, scope));
        // A quantifier that has moved out over a connective makes one clause of the whole.
        let is_quantified = |form: &Form| matches!(form, Form::Quantified(..));
        match &form {
            Form::Not(inner) if is_quantified(inner) => {
                form.worded(word::text(&sentence.words), true)
            }
            _ if is_quantified(&form) => form.worded(word::text(&sentence.words), true),
            _ => form,
        }
    }

    fn compound(&mut self, sentence: &S, scope: &Scope) -> Form {
        let inside = || Scope { is_top: false, ..scope.clone() };
        match &**sentence {
            Sentence::Clause(subject, predicate) => self.clause(subject, predicate, scope),
            Sentence::Fronted(part, rest) => {
                self.found.enclosed += usize::from(matches!(**rest, Sentence::List(_)));
                let fronted = scope.fronted.iter().chain([part]).cloned().collect();
                self.sentence(rest, &Scope { fronted, ..scope.clone() })
            }
            Sentence::Not(inner) => self.sentence(inner, &scope.denied()).negated(),
            Sentence::List(list) => self.clauses(list, scope),
            Sentence::Conditional { link, condition, main } => {
                self.conditional(*link, condition, main, scope)
            }
            Sentence::Exclusive(inner) => {
                let mut form = self.sentence(inner, scope);
                if make_exclusive(&mut form) { form } else { self.fail() }
            }
            Sentence::Otherwise(first, second) => {
                let first = self.sentence(first, &inside());
                let second =
                    self.sentence(second, &Scope { setting: Setting::Consequent, ..inside() });
                match &first {
                    Form::Join(Connective::Implies, sides) => {
                        Form::all([first.clone(), sides[0].clone().negated().implies(second)])
                    }
                    _ => first.negated().implies(second),
                }
            }
            Sentence::Count(bound, number, claims) => Form::Count(
                *bound,
                *number,
                claims.iter().map(|claim| self.sentence(claim, &inside())).collect(),
            ),
            Sentence::Binding(bound, body) => {
                self.noun_phrase(bound, Role::Object, scope, &mut |this, _, _| {
                    this.sentence(body, &Scope { setting: Setting::Consequent, ..inside() })
                })
            }
            Sentence::Letter(name) => letter(&name.text),
            Sentence::Constant(value) => Form::Constant(*value),
        }
    }

    fn clauses(&mut self, list: &List<Sentence>, scope: &Scope) -> Form {
        let mut scope = scope.joined_by(list.joint);
        scope.is_top &= list.joint != Joint::Or;
        if list
            .items
            .iter()
            .any(|item| item.words.before().last().is_some_and(|word| word.among(&["since"])))
        {
            let note = "\"since\" was read as \"and\"; if it gives a reason, make that a premise of its own";
            self.found.remarks.push(Remark::Note(note.into()));
        }
        list.joint.of(list.items.iter().map(|item| self.sentence(item, &scope)).collect())
    }

    fn conditional(&mut self, mut link: Link, condition: &S, main: &S, scope: &Scope) -> Form {
        let comes_first = condition.words.before().len() < main.words.before().len();
        // "Bob only dances if Ann sings".
        let is_only = |at: usize| {
            let is_verb = |next: &Word| {
                verb::is_listed(&next.lower) || next.is(Class::Be) || next.lower.ends_with('s')
            };
            main.words[at].among(&["only"])
                && !main.words[at - 1].is(Class::Determiner)
                && (main.words[at - 1].is(Class::Be) || main.words.get(at + 1).is_some_and(is_verb))
        };
        let spent = (link == Link::If && !comes_first && (1..main.words.len()).any(is_only))
            .then_some("only");
        if spent.is_some() {
            link = Link::OnlyIf;
        }
        let time = mood(main);
        let inside =
            |setting, is_downward| Scope { setting, is_downward, is_top: false, ..scope.clone() };
        let is_restricted = link == Link::OnlyIf;
        let supposed = Scope { is_restricted, ..inside(Setting::Condition(time), !is_restricted) };
        let following = Scope { spent, ..inside(Setting::Consequent, false) };
        let forms = if comes_first {
            vec![self.sentence(condition, &supposed), self.sentence(main, &following)]
        } else {
            let main = self.sentence(main, &following);
            vec![self.sentence(condition, &supposed), main]
        };
        if time == Time::Past
            && condition.words.before().last().is_some_and(|word| word.among(&["when"]))
        {
            let answers = [
                "\"when\" says that one thing goes with another",
                "\"when\" says that both happened",
            ];
            if self.ask(word::text(&condition.words), &answers) == 1 {
                return Joint::And.of(forms);
            }
        }
        let build = |mut forms: Vec<Form>| {
            let (main, condition) = (forms.remove(1), forms.remove(0));
            match link {
                Link::If => condition.implies(main),
                Link::Unless => condition.negated().implies(main),
                Link::OnlyIf => main.implies(condition),
                Link::Iff if comes_first => Form::Join(Connective::Iff, vec![condition, main]),
                Link::Iff => Form::Join(Connective::Iff, vec![main, condition]),
            }
        };
        let form = Joiner { build: &build, is_conditional: true }.join(forms);
        self.for_anyone(form)
    }

    /// "If you study, you pass" and "studying is necessary for passing" may be about anyone.
    fn for_anyone(&mut self, form: Form) -> Form {
        let Some(anyone) = self.found.discourse.anyone.take() else { return form };
        let variable = self.variable();
        let general = form.replaced(&[anyone.term], &[super::form::Term::Variable(variable)]);
        Form::quantified(Quantifier::All, variable, Form::TRUE, general)
    }

    fn clause(&mut self, subject: &Np, predicate: &Vp, scope: &Scope) -> Form {
        let outline = Outline::of(predicate);
        if outline.denies_each() && scope.spent != Some("not") {
            return self
                .clause(subject, predicate, &Scope { spent: Some("not"), ..scope.denied() })
                .negated();
        }
        // "Perhaps some dog barks" does not say that there is a dog.
        let is_hedge = |part: &Part| matches!(part, Part::Adverb(words) if words.iter().any(|word| word.is(Class::Doubting)));
        if scope.fronted.iter().any(is_hedge) && !subject.refers() {
            return self.fail();
        }
        // What was a king need not be one now, so a noun may share the time of its verb.
        let timing = Timing::at(Time::Present).or(&[outline.time]);
        let scope = Scope { timing, subject: None, ..scope.clone() };
        if let Some(seen) = self
            .seen
            .as_mut()
            .filter(|_| !matches!(**subject, NounPhrase::Unsaid | NounPhrase::There))
        {
            seen.add_subject(&outline.head, subject);
        }
        if let NounPhrase::Determined(_, noun) = &**subject
            && Class::Thing.has(&noun.head().singular)
            && !subject.refers()
        {
            self.see(|| Fact::Inanimate);
        }
        let mut said_of = |this: &mut Self, entity: Entity, scope: &Scope| {
            let frame = Frame::new(entity.clone(), scope.fronted.clone());
            this.predicate(
                predicate,
                frame,
                &Scope { subject: Some(entity), fronted: Vec::new(), ..scope.clone() },
            )
        };
        let form = match **subject {
            NounPhrase::There => said_of(self, Entity::there(), &scope),
            _ => self.noun_phrase(subject, Role::Subject(&outline), &scope, &mut said_of),
        };
        self.found.discourse.add_predicate(predicate, scope.setting);
        form
    }
}

/// The time of a consequent, as far as its condition depends on it: that of any modal, or else of its first verb.
fn mood(main: &S) -> Time {
    let outlines = outlines(main);
    let moods = || outlines.iter().filter_map(|outline| outline.mood);
    let is_past = outlines.first().is_some_and(|first| first.time == Time::Past);
    let tense = if is_past { Time::Past } else { Time::Present };
    moods().find(|&mood| mood != Time::Future).or(moods().next()).unwrap_or(tense)
}

/// Those of the predicates of its main clauses.
fn outlines(sentence: &S) -> Vec<Outline> {
    let of = |inner: &S| tollens_encodings::descend(|| outlines(inner));
    match &**sentence {
        Sentence::Clause(_, predicate) => match &**predicate {
            Predicate::List(list) => list.items.iter().map(Outline::of).collect(),
            _ => vec![Outline::of(predicate)],
        },
        Sentence::Fronted(_, inner)
        | Sentence::Not(inner)
        | Sentence::Conditional { main: inner, .. }
        | Sentence::Exclusive(inner)
        | Sentence::Otherwise(inner, _)
        | Sentence::Binding(_, inner) => of(inner),
        Sentence::List(List { items, .. }) | Sentence::Count(_, _, items) => {
            items.iter().flat_map(of).collect()
        }
        // A sentence of the key was taken whole.
        Sentence::Letter(_) if sentence.words.len() > 1 => {
            parse_alone(&sentence.words).map_or_else(Vec::new, |parse| of(&parse))
        }
        Sentence::Letter(_) | Sentence::Constant(_) => Vec::new(),
    }
}

/// Turns the last "or" of two things into one that is not both.
fn make_exclusive(form: &mut Form) -> bool {
    match form {
        Form::Join(connective @ Connective::Or, sides) if sides.len() == 2 => {
            *connective = Connective::Xor;
            true
        }
        Form::Join(Connective::Or, _) | Form::Not(_) => false,
        other => other.parts_mut().last_mut().is_some_and(make_exclusive),
    }
}
