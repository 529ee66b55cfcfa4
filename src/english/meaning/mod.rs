//! From a syntax tree to what it means, part by part.
//!
//! A noun phrase takes what is said of it as a function, so quantifiers get their scope from the order of the
//! words. Wherever the words leave a choice, [`Lowering`] makes one, and [`candidates`] runs it again for the next.
//!
//! | File | Job |
//! |---|---|
//! | `sentence`, `predicate`, `relation`, `draft` | Connectives; auxiliaries and negation; a verb with its parts; the predicate that they make |
//! | `quantifier`, `determiner`, `plural` | Noun phrases; the logic of each determiner; lists, groups and bare plurals |
//! | `nominal`, `membership`, `reference`, `pronoun` | Nouns; being what a phrase names; names and descriptions; pronouns |
//! | `entity`, `discourse` | What has been spoken of |
//! | `form`, `identity`, `binding`, `time`, `tenses` | The result, when two are the same, and what reaches across clauses |
//! | `survey` | What the rest of the argument shows about a word |

mod binding;
mod determiner;
mod discourse;
mod draft;
mod entity;
pub(super) mod form;
mod frame;
pub(super) mod identity;
mod membership;
mod nominal;
mod plural;
mod predicate;
mod pronoun;
mod quantifier;
mod reference;
mod relation;
mod sentence;
mod survey;
pub(super) mod tenses;
pub(super) mod time;

pub(super) use self::{discourse::Discourse, survey::Survey};
use self::{
    entity::Entity,
    form::{Form, Term, Variable},
    survey::Fact,
    time::{Setting, Time, Timing},
};
use super::{
    grammar::syntax::{Np, Part, S},
    words::{spellings::Spellings, word::Word},
};
use crate::{
    english::grammar::syntax::{Determiner, Joint},
    formula::Bound,
};

/// The runs that one parse may take, and the size of the form that one run may make.
const RUNS: usize = 300;
const SIZE: usize = 20_000;

/// The options of a sentence may be so much less likely, in all, than the likeliest.
const LEEWAY: u32 = 3;

/// What a sentence is read against.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub spellings: &'a Spellings,
    pub survey: &'a Survey,
    /// The sentences before it.
    pub earlier: &'a [Discourse],
    /// What the first pass found in this one, for a pronoun that comes before its noun.
    pub own: &'a Discourse,
    /// The letters that stand for variables, in a line of a key.
    pub letters: &'a [Word],
    pub is_conclusion: bool,
    pub key: Keyed,
    /// Whether the grammar had to pass over some of its words.
    pub is_partial: bool,
}

/// What the user's key has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keyed {
    Nothing,
    /// Predicates and things.
    Words,
    /// Letters for whole sentences, which say what the atoms are.
    Sentences,
}

/// One way to read a sentence.
pub(super) struct Candidate {
    pub form: Form,
    pub cost: u32,
    pub answers: Vec<Answer>,
    /// How many connectives it puts inside something that could have ended before them, as "believes that" could.
    pub enclosed: usize,
    pub remarks: Vec<Remark>,
    pub discourse: Discourse,
}

/// A choice between readings that only the writer can make. One reading of an argument answers each question one way.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Answer {
    pub question: String,
    pub option: usize,
    pub in_words: String,
}

pub(super) enum Remark {
    /// What the words for a thing say of it: the fox is a fox.
    Description(Term, Form),
    /// What the writer may have taken for granted, as a question.
    Presumption(Form, String),
    /// Words that point back to an earlier sentence, in a way that cannot be followed.
    Unclear(Vec<Word>, Unclear),
    /// A thing is called "he" or "she".
    Called(Term, &'static str),
    Note(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unclear {
    /// "The dog", after "a dog barked".
    Same,
    /// "Another dog".
    Other,
}

/// The option that each choice of a run takes, and how many there were.
#[derive(Default)]
struct Choices {
    path: Vec<(usize, usize)>,
    at: usize,
}

impl Choices {
    fn next(&mut self, options: usize) -> usize {
        if options < 2 {
            return 0;
        }
        if self.at == self.path.len() {
            self.path.push((0, options));
        }
        self.at += 1;
        self.path[self.at - 1].0
    }

    /// Moves on to the next run, if there is one.
    fn advance(&mut self) -> bool {
        self.at = 0;
        while self.path.pop_if(|(option, options)| *option + 1 == *options).is_some() {}
        self.path.last_mut().map(|last| last.0 += 1).is_some()
    }
}

/// Where in its sentence a phrase stands.
#[derive(Clone)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
struct Scope {
    setting: Setting,
    /// Whether it is under a "not" or an "if", where "any" means "some".
    is_downward: bool,
    /// Whether it is after "only", where "any" may mean either.
    is_restricted: bool,
    /// Whether its clause is the whole sentence, or one that "and" joins to others.
    is_top: bool,
    /// Whether its words are taken from an earlier clause, as in "so does Bob".
    is_elided: bool,
    /// For words with no tense of their own, such as nouns.
    timing: Timing,
    subject: Option<Entity>,
    gap: Option<Entity>,
    fronted: Vec<Part>,
    /// A word of the clause that has been given its meaning already: the "only" of "only dances if".
    spent: Option<&'static str>,
}

impl Scope {
    fn denied(&self) -> Self {
        Self { is_downward: true, is_top: false, ..self.clone() }
    }

    /// For the items of a list.
    fn joined_by(&self, joint: Joint) -> Self {
        if joint == Joint::Nor { self.denied() } else { self.clone() }
    }

    /// For what is said of the things that a determiner counts.
    fn under(&self, determiner: &Determiner) -> Self {
        let denies = matches!(
            determiner,
            Determiner::No
                | Determiner::Vague(_, false)
                | Determiner::Number(Some(Bound::AtMost), _)
        );
        Self { is_downward: self.is_downward || denies, ..self.clone() }
    }
}

struct Lowering<'a> {
    context: Context<'a>,
    choices: &'a mut Choices,
    seen: Option<&'a mut Survey>,
    found: Candidate,
    /// What appositions assert, whatever the rest of the sentence does.
    asides: Vec<Form>,
    variables: Variable,
    size: usize,
    has_failed: bool,
}

struct TooInvolved;

/// Every way to read a parse, unless there are too many.
pub(super) fn candidates(parse: &S, context: Context<'_>) -> Option<Vec<Candidate>> {
    let (mut choices, mut found) = (Choices::default(), Vec::new());
    for _ in 0..RUNS {
        found.extend(Lowering::new(context, &mut choices, None).run(parse).ok()?);
        if !choices.advance() {
            return Some(found);
        }
    }
    None
}

/// Adds what a parse shows to a survey, and returns what it speaks of.
pub(super) fn survey(parse: &S, context: Context<'_>, seen: &mut Survey) -> Discourse {
    let mut choices = Choices::default();
    let mut lowering = Lowering::new(context, &mut choices, Some(seen));
    lowering.sentence(parse, &Lowering::top());
    lowering.found.discourse
}

/// The thing that a noun phrase of a key stands for.
pub(super) fn thing(phrase: &Np, context: Context<'_>, seen: Option<&mut Survey>) -> Option<Term> {
    let (mut choices, mut found) = (Choices::default(), None);
    let mut lowering = Lowering::new(context, &mut choices, seen);
    lowering.noun_phrase(
        phrase,
        quantifier::Role::Object,
        &Lowering::top(),
        &mut |_, entity, _| {
            found = Some(entity.term);
            Form::TRUE
        },
    );
    found.filter(|term| matches!(term, Term::Apply(..)))
}

impl<'a> Lowering<'a> {
    fn new(context: Context<'a>, choices: &'a mut Choices, seen: Option<&'a mut Survey>) -> Self {
        let found = Candidate {
            form: Form::TRUE,
            cost: 0,
            answers: Vec::new(),
            enclosed: 0,
            remarks: Vec::new(),
            discourse: Discourse::default(),
        };
        let variables = context.letters.len() as Variable;
        Self {
            context,
            choices,
            seen,
            found,
            asides: Vec::new(),
            variables,
            size: 0,
            has_failed: false,
        }
    }

    fn top() -> Scope {
        Scope {
            setting: Setting::Asserted,
            is_downward: false,
            is_restricted: false,
            is_top: true,
            is_elided: false,
            timing: Timing::at(Time::Present),
            subject: None,
            gap: None,
            fronted: Vec::new(),
            spent: None,
        }
    }

    fn run(mut self, parse: &S) -> Result<Option<Candidate>, TooInvolved> {
        let main = self.sentence(parse, &Self::top());
        if self.size > SIZE {
            return Err(TooInvolved);
        }
        let form = Form::all(std::mem::take(&mut self.asides).into_iter().chain([main]));
        let is_bound = |variable: Variable| (variable as usize) < self.context.letters.len();
        let makes_sense = !self.has_failed && form.free_variables().into_iter().all(is_bound);
        Ok(makes_sense.then_some(Candidate { form, ..self.found }))
    }

    /// Gives up this run: its choices make no sense together.
    fn fail(&mut self) -> Form {
        self.has_failed = true;
        Form::TRUE
    }

    /// Counts the parts that are made, and says whether there is room for more.
    fn grow(&mut self, parts: usize) -> bool {
        self.size += parts;
        self.size <= SIZE
    }

    fn see(&mut self, fact: impl FnOnce() -> Fact) {
        if let Some(seen) = &mut self.seen {
            seen.add(fact());
        }
    }

    fn knows(&self, fact: &Fact) -> bool {
        self.context.survey.has(fact)
    }

    fn variable(&mut self) -> Variable {
        self.variables += 1;
        self.variables - 1
    }

    /// Takes each of a question's answers in turn. All of them are readings.
    fn ask(&mut self, question: String, answers: &[impl AsRef<str>]) -> usize {
        if let Some(known) = self.found.answers.iter().find(|known| known.question == question) {
            return known.option.min(answers.len() - 1);
        }
        let option = self.choices.next(answers.len());
        self.found.answers.push(Answer {
            question,
            option,
            in_words: answers[option].as_ref().into(),
        });
        option
    }

    /// Takes each option in turn, with its cost. The rest of the argument will show which is meant.
    fn guess<T>(&mut self, mut options: Vec<(u32, T)>) -> Option<T> {
        options.sort_by_key(|option| option.0);
        let cheapest = options.first()?.0;
        options.retain(|option| self.found.cost + option.0 - cheapest <= LEEWAY);
        let (cost, option) = options.swap_remove(self.choices.next(options.len()));
        self.found.cost += cost - cheapest;
        Some(option)
    }
}
