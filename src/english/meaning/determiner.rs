//! The logic of "every", "some", numbers, "most", "only" and "except".

use std::rc::Rc;

use super::{
    Lowering, Remark, Scope, binding,
    form::{Atom, Concept, Form, Kind, Term, Variable},
    quantifier::{Body, Role},
    time::{Setting, Time, Timing},
};
use crate::{
    english::{
        grammar::{
            coordination::Joinable,
            syntax::{Determiner, Joint, Nominal, NounPhrase, Np},
        },
        words::{
            gloss::Piece,
            noun,
            word::{self, Words},
        },
    },
    formula::{Bound, Connective, Quantifier},
    input::prose::quoted,
};

impl<'a> Lowering<'a> {
    /// Whether a determiner speaks of each thing. "Any" means "some" under a "not" or an "if". Elsewhere it means
    /// "each" if it `offers_choice`, and may mean either if not.
    fn is_universal(
        &mut self,
        determiner: &Determiner,
        scope: &Scope,
        offers_choice: bool,
    ) -> bool {
        match determiner {
            Determiner::Any if scope.is_downward => false,
            Determiner::Any => {
                let answers = ["\"any\" means at least one", "\"any\" means each"];
                (offers_choice && !scope.is_restricted) || self.ask("any".into(), &answers) == 1
            }
            Determiner::Every | Determiner::NotEvery | Determiner::Both | Determiner::No => true,
            _ => false,
        }
    }

    /// "Exactly one of Ann and Bob". With a modal, as in "any of them can win", it offers a choice.
    pub(super) fn among(
        &mut self,
        determiner: &Determiner,
        items: &[Np],
        has_modal: bool,
        scope: &Scope,
        mut say: impl FnMut(&mut Self, &Np, &Scope) -> Form,
    ) -> Form {
        let inside = scope.under(determiner);
        let forms = items.iter().map(|item| say(self, item, &inside)).collect();
        match determiner {
            Determiner::NotEvery => Joint::And.of(forms).negated(),
            Determiner::No => Joint::Nor.of(forms),
            _ if self.is_universal(determiner, scope, has_modal) => Joint::And.of(forms),
            Determiner::Some | Determiner::Any | Determiner::Number(Some(Bound::AtLeast), 1) => {
                Joint::Or.of(forms)
            }
            Determiner::Number(bound, number) => Form::Count(self.bound(*bound), *number, forms),
            _ => self.fail(),
        }
    }

    /// `whole` is what the quantifier ranges over.
    pub(super) fn quantify(
        &mut self,
        determiner: &Determiner,
        phrase: &Np,
        whole: &Np,
        role: Role<'_>,
        scope: &Scope,
        body: Body<'_, 'a>,
    ) -> Form {
        let is_universal = self.is_universal(determiner, scope, true);
        let (variable, entity) = self.bind(whole, Some(role));
        let (mut ranging, mut inside) = (scope.clone(), scope.under(determiner));
        if let Role::Subject(outline) = role
            && is_universal
            && outline.time != Time::Past
        {
            ranging.setting = Setting::Condition(outline.time);
            inside.setting = if scope.setting == Setting::Asserted {
                Setting::Consequent
            } else {
                scope.setting
            };
        }
        if let NounPhrase::Determined(_, noun) = &**whole
            && !is_universal
            && scope.is_top
        {
            self.found.discourse.particulars.push(noun.head().singular.clone());
        }
        ranging.is_downward |= is_universal;
        let range = self.membership(whole, &entity, false, &ranging);
        self.presume_number(phrase, whole, variable, &range);
        let said = body(self, entity, &inside);
        let over = Over { variable, range, said };
        let form = match determiner {
            Determiner::No if matches!(role, Role::Subject(_)) => {
                Over { said: over.said.clone().negated(), ..over }.all()
            }
            Determiner::No => over.some().negated(),
            Determiner::NotEvery => over.all().negated(),
            Determiner::Both => Form::all([over.clone().all(), over.some()]),
            Determiner::Number(bound, number) => {
                let bound = self.bound(*bound);
                self.counted(&over, bound, *number)
            }
            Determiner::Several => {
                let answers = [
                    "\"several\" and \"a few\" mean two or more",
                    "\"several\" and \"a few\" mean three or more",
                ];
                let least = 2 + self.ask("several".into(), &answers) as u32;
                self.counted(&over, Bound::AtLeast, least)
            }
            Determiner::Vague(words, has_some) => self.vague(words, *has_some, phrase, role, &over),
            _ if is_universal => over.all(),
            _ => over.some(),
        };
        // "They" can go on to speak of "all men", and of a phrase with a word that ends as a plural does, such as
        // "everyone who sings". To offer it every singular too would take it from likelier antecedents.
        let is_plural = whole.words.iter().any(|word| word.lower.ends_with('s'))
            || matches!(&**whole, NounPhrase::Determined(_, noun) if noun.head().is_plural);
        if is_plural && matches!(determiner, Determiner::Every) {
            self.add_group(whole, role);
        }
        clause(form, phrase, role, !matches!(determiner, Determiner::A))
    }

    /// "Only members vote" says that voters are members, and "only Ann votes" that she does and nobody else.
    pub(super) fn only(
        &mut self,
        phrase: &Np,
        inner: &Np,
        role: Role<'_>,
        scope: &Scope,
        body: Body<'_, 'a>,
    ) -> Form {
        match &**inner {
            NounPhrase::Determined(Determiner::Some, _)
                if inner.words[0].among(&["some", "certain"]) =>
            {
                let some = self.quantify(&Determiner::Some, phrase, inner, role, scope, body);
                let not_all =
                    self.quantify(&Determiner::NotEvery, phrase, inner, role, scope, body);
                return clause(Form::all([some, not_all]), phrase, role, true);
            }
            NounPhrase::Determined(
                Determiner::A | Determiner::Bare | Determiner::Definite(_),
                _,
            ) => {}
            // "Only those who" and "only someone who" name a class.
            NounPhrase::Determined(..)
                if inner.words[0].among(&["those", "he", "someone", "somebody", "something"]) => {}
            NounPhrase::Determined(..) | NounPhrase::Partitive(..) => return self.fail(),
            _ => {}
        }
        let is_one = |own: &Np| {
            own.refers()
                && !matches!(&**own, NounPhrase::Determined(_, noun) | NounPhrase::Possessed(_, noun) if noun.head().is_plural)
        };
        let is_named =
            is_one(inner) || inner.list().is_some_and(|list| list.items.iter().all(is_one));
        let (variable, entity) = self.bind(inner, None);
        let setting = if is_named { scope.setting } else { Setting::Consequent };
        let range = self.membership(inner, &entity, false, &Scope { setting, ..scope.clone() });
        let said = body(self, entity, &Scope { setting, is_restricted: true, ..scope.clone() });
        let form = if is_named {
            Form::quantified(
                Quantifier::All,
                variable,
                Form::TRUE,
                Form::Join(Connective::Iff, vec![said, range]),
            )
        } else {
            Form::quantified(Quantifier::All, variable, said, range)
        };
        clause(form, phrase, role, true)
    }

    /// "Everyone except Ann sings" says that she does not.
    pub(super) fn except(
        &mut self,
        phrase: &Np,
        whole: &Np,
        exception: &Np,
        role: Role<'_>,
        scope: &Scope,
        body: Body<'_, 'a>,
    ) -> Form {
        let (is_no, whole) = match &**whole {
            NounPhrase::Partitive(determiner, inner) => {
                (matches!(determiner, Determiner::No), inner)
            }
            other => (matches!(other, NounPhrase::Determined(Determiner::No, _)), whole),
        };
        let (variable, entity) = self.bind(whole, Some(role));
        let range = self.membership(whole, &entity, false, scope);
        let is_exception = self.membership(exception, &entity, false, scope);
        let said = body(self, entity, scope).signed(!is_no);
        let is_named =
            matches!(&is_exception, Form::Atom(atom) if atom.concept.kind == Kind::Identity);
        let others = Form::quantified(
            Quantifier::All,
            variable,
            Form::all([range.clone(), is_exception.clone().negated()]),
            said.clone(),
        );
        let is_one =
            Form::quantified(Quantifier::All, variable, is_exception.clone(), range.clone());
        if is_one.is_closed() {
            let [exception, whole] = [exception, whole].map(|own| quoted(&word::text(&own.words)));
            self.found
                .remarks
                .push(Remark::Presumption(is_one, format!("does {whole} cover {exception}?")));
        }
        let excepted = if is_named { is_exception } else { Form::all([range, is_exception]) };
        clause(
            Form::all([
                others,
                Form::quantified(Quantifier::All, variable, excepted, said.negated()),
            ]),
            phrase,
            role,
            true,
        )
    }

    fn bound(&mut self, written: Option<Bound>) -> Bound {
        let answers = ["a number means at least so many", "a number means exactly so many"];
        written.unwrap_or_else(|| {
            [Bound::AtLeast, Bound::Exactly][self.ask("numbers".into(), &answers)]
        })
    }

    /// "Both cats" and "all three cats" take for granted how many there are.
    fn presume_number(&mut self, phrase: &Np, whole: &Np, variable: Variable, range: &Form) {
        /// Larger numbers make formulas that are too hard.
        const MOST: u32 = 4;
        let NounPhrase::Determined(_, noun) = &**whole else { return };
        let number = match &**noun {
            Nominal::Modified(number, _) if noun.head().is_plural => {
                noun::value(&number.words[0].lower)
            }
            _ => phrase.words[0].among(&["both", "neither"]).then_some(2),
        };
        let Some(number) = number.filter(|_| range.free_variables() == [variable]) else { return };
        let over = Over { variable, range: range.clone(), said: Form::TRUE };
        let bound = if number < MOST { Bound::Exactly } else { Bound::AtLeast };
        let there_are = self.counted(&over, bound, number.min(MOST));
        let question =
            format!("does {} say how many there are?", quoted(&word::text(&phrase.words)));
        self.found.remarks.push(Remark::Presumption(there_are, question));
    }

    fn counted(&mut self, over: &Over, bound: Bound, number: u32) -> Form {
        match bound {
            Bound::AtLeast => self.at_least(over, number),
            Bound::AtMost => self.at_least(over, number + 1).negated(),
            Bound::Exactly => {
                Form::all([self.at_least(over, number), self.at_least(over, number + 1).negated()])
            }
        }
    }

    fn at_least(&mut self, over: &Over, number: u32) -> Form {
        if number == 0 {
            return Form::TRUE;
        }
        if number == 1 {
            return over.clone().some();
        }
        let each = over.clone().some();
        let Form::Quantified(_, _, parts) = &each else { return each };
        if !self.grow(each.size() * number as usize) {
            return Form::TRUE;
        }
        let variables: Vec<Variable> = (0..number).map(|_| self.variable()).collect();
        variables.iter().enumerate().rev().fold(Form::TRUE, |rest, (place, &variable)| {
            let own = Term::Variable(variable);
            let others = variables[..place].iter().map(|&other| {
                Form::equal(own.clone(), Term::Variable(other), Timing::TIMELESS).negated()
            });
            let holds = parts.iter().map(|part| {
                part.replaced(&[Term::Variable(over.variable)], std::slice::from_ref(&own))
            });
            Form::quantified(Quantifier::Some, variable, Form::all(holds.chain(others)), rest)
        })
    }

    /// "Most" has no formula. It is an atom, and the other readings show whether it could matter what it means.
    fn vague(
        &mut self,
        words: &Words,
        has_some: bool,
        phrase: &Np,
        role: Role<'_>,
        over: &Over,
    ) -> Form {
        let word = quoted(&word::text(words));
        let extreme = if has_some { "all" } else { "none" };
        let answers = [
            "is left unread".into(),
            format!("is taken as {extreme}"),
            "is taken as some, but not all".into(),
        ];
        let (all, some) = (over.clone().all(), over.clone().some());
        match self.ask(word.clone(), &answers.map(|answer: String| format!("{word} {answer}"))) {
            1 if has_some => Form::all([all, some]),
            1 => some.negated(),
            2 => Form::all([all.negated(), some]),
            _ => {
                let terms: Vec<Term> =
                    some.free_variables().into_iter().map(Term::Variable).collect();
                let own: Vec<Term> = [Term::Variable(over.variable)]
                    .into_iter()
                    .chain(terms.iter().cloned())
                    .collect();
                let parts = [&over.range, &over.said]
                    .map(|part| part.identity(&own))
                    .map(|part| (part.sign, part.key));
                let said = if let Role::Subject(outline) = role {
                    word::text(&outline.words)
                } else {
                    "are so".into()
                };
                let mut gloss = vec![Piece::Text(word::text(&phrase.words)), Piece::Text(said)];
                gloss.extend(
                    (0..terms.len())
                        .flat_map(|place| [Piece::Text("for".into()), Piece::Argument(place)]),
                );
                let content = some.atoms().into_iter().flat_map(|atom| atom.concept.words.clone());
                let words =
                    words.iter().map(|word| word.lower.to_string()).chain(content).collect();
                let concept = Concept {
                    key: format!("{word}{parts:?}"),
                    words,
                    gloss,
                    kind: Kind::Delicate,
                    ..Concept::default()
                };
                let unread =
                    Form::Atom(Atom { concept: Rc::new(concept), timing: Timing::TIMELESS, terms });
                if has_some { Form::all([unread, some]) } else { unread }
            }
        }
    }
}

/// A variable, what it ranges over, and what is said of it.
#[derive(Clone)]
pub(super) struct Over {
    pub variable: Variable,
    pub range: Form,
    pub said: Form,
}

impl Over {
    pub(super) fn all(self) -> Form {
        binding::quantified(Quantifier::All, self.variable, self.range, self.said)
    }

    pub(super) fn some(self) -> Form {
        binding::quantified(Quantifier::Some, self.variable, self.range, self.said)
    }
}

pub(super) fn clause(form: Form, subject: &Np, role: Role<'_>, is_quantified: bool) -> Form {
    match role {
        Role::Subject(outline) => form.worded(
            word::joined([&*word::text(&subject.words), &word::text(&outline.words)]),
            is_quantified,
        ),
        _ => form,
    }
}
