//! What the grammar makes of a sentence: who is said to do what, and how the clauses are joined.
//!
//! Scope, pronouns and tense depend on the rest of the argument, and are left to `meaning`.

pub(in crate::english) use super::production::Phrase;
use crate::{
    english::words::{
        classes,
        verb::Form,
        word::{Word, Words},
    },
    formula::Bound,
};

pub(in crate::english) type S = Phrase<Sentence>;
pub(in crate::english) type Np = Phrase<NounPhrase>;
pub(in crate::english) type Vp = Phrase<Predicate>;

pub(in crate::english) enum Sentence {
    Clause(Np, Vp),
    /// "Today it snows".
    Fronted(Part, S),
    Not(S),
    List(List<Sentence>),
    Conditional {
        link: Link,
        condition: S,
        main: S,
    },
    /// "A or B, but not both".
    Exclusive(S),
    /// "If A, B; otherwise C".
    Otherwise(S, S),
    Count(Bound, u32, Vec<S>),
    /// "For every number x, ...".
    Binding(Np, S),
    /// The name of an atom.
    Letter(Word),
    Constant(bool),
}

/// What a conditional says of its condition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::english) enum Link {
    If,
    OnlyIf,
    Iff,
    Unless,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::english) enum Joint {
    And,
    But,
    Or,
    Nor,
}

pub(in crate::english) struct List<T> {
    pub joint: Joint,
    pub items: Vec<Phrase<T>>,
    /// Whether "both", "either" or "neither" opens it.
    pub is_marked: bool,
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        Self { items: self.items.clone(), ..*self }
    }
}

pub(in crate::english) enum NounPhrase {
    /// A name, a number or a measure, which is known by its words.
    Name,
    /// The same, for an action or a fact: "to err", "that it rains".
    Abstract,
    Pronoun(Word),
    /// The subject of "there is".
    There,
    /// The subject of "studying" in "studying is necessary".
    Unsaid,
    /// What a relative clause is about.
    Gap,
    Determined(Determiner, Phrase<Nominal>),
    Possessed(Np, Phrase<Nominal>),
    /// "Some of the cats".
    Partitive(Determiner, Np),
    Only(Np),
    Not(Np),
    Except(Np, Np),
    /// "Rita, a nurse,".
    Apposed(Np, Vp),
    List(List<NounPhrase>),
}

#[derive(Clone)]
pub(in crate::english) enum Determiner {
    Every,
    NotEvery,
    /// "Both", which says that there are some.
    Both,
    Any,
    Some,
    A,
    No,
    /// "The", "this" or "those".
    Definite(Word),
    Bare,
    /// With no bound, "two" may be "at least two" or "exactly two".
    Number(Option<Bound>, u32),
    /// More than one, and no one knows how many.
    Several,
    /// One that logic has no quantifier for, and whether it says that there are some: "most", "few".
    Vague(Words, bool),
}

pub(in crate::english) enum Nominal {
    Noun(Noun),
    Modified(Vp, Phrase<Nominal>),
    /// "Tail of a trout".
    Related(Phrase<Nominal>, Word, Np),
    Restricted(Phrase<Nominal>, Phrase<Restriction>),
    /// "Number x".
    Lettered(Phrase<Nominal>, Word),
    List(List<Nominal>),
}

#[derive(Clone)]
pub(in crate::english) struct Noun {
    pub word: Word,
    pub singular: String,
    pub is_plural: bool,
}

pub(in crate::english) enum Restriction {
    /// "Who sings", "hired by Ann", "in the garden".
    Predicate(Vp),
    /// "That Ann likes", "such that x is even".
    Clause(S),
    /// "Other", "else", "other than Ann".
    Other(Option<Np>),
}

pub(in crate::english) enum Predicate {
    Verb(Verb, Vec<Part>),
    /// The verb phrase has its participle, and lacks its object.
    Passive(Vp),
    Adjective(Word, Vec<Part>),
    /// "A doctor", "Tully".
    Is(Np),
    /// "In the drawer".
    Place(Word, Np),
    Auxiliary(Auxiliary, Vp),
    Not(Vp),
    /// With an adverb before it, or a phrase after it that belongs to all its parts.
    Modified(Part, Vp),
    /// After "all", "both" or "each".
    Each(Vp),
    List(List<Predicate>),
    /// What is left out in "Bob did".
    Elided,
}

#[derive(Clone)]
pub(in crate::english) struct Verb {
    pub word: Word,
    pub plain: String,
    pub form: Form,
}

#[derive(Clone)]
pub(in crate::english) struct Auxiliary {
    pub words: Words,
    pub kind: Helping,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::english) enum Helping {
    Be,
    Do,
    Have,
    /// It is known by its plain name: "will" for "going to", and "must" for "has to".
    Modal(&'static str),
}

/// What goes with a verb or an adjective.
#[derive(Clone)]
pub(in crate::english) enum Part {
    Object(Np),
    Oblique(Word, Np),
    /// An adverb or a particle.
    Adverb(Words),
    /// A clause or an infinitive, which does not say that what is in it holds.
    Embedded(Words),
    /// Words that the grammar could not take apart.
    Unread(Words),
}

impl Part {
    /// Who has tea or coffee every day need not have either every day.
    pub fn is_repetition(&self) -> bool {
        matches!(self, Self::Adverb(words) if words[0].among(&["every", "each", "daily", "always", "often"]) && !words.has(&["other"]))
    }

    /// Whether a "not" after it denies less than the whole clause.
    pub fn resists_negation(&self) -> bool {
        let resists =
            |words: &Words| words.iter().any(|word| classes::resists_negation(&word.lower));
        self.is_repetition() || matches!(self, Self::Adverb(words) if resists(words))
    }

    pub fn thing(&self) -> Option<&Np> {
        match self {
            Self::Object(thing) | Self::Oblique(_, thing) => Some(thing),
            _ => None,
        }
    }
}

impl Nominal {
    pub fn head(&self) -> &Noun {
        match self {
            Self::Noun(noun) => noun,
            Self::Modified(_, inner)
            | Self::Related(inner, ..)
            | Self::Restricted(inner, _)
            | Self::Lettered(inner, _) => inner.head(),
            Self::List(list) => list.items[0].head(),
        }
    }
}

impl NounPhrase {
    /// Whether it stands for something, as a name does, and is no quantifier.
    pub fn refers(&self) -> bool {
        match self {
            Self::Name | Self::Abstract | Self::Pronoun(_) | Self::Gap | Self::Unsaid => true,
            Self::Determined(determiner, _) => matches!(determiner, Determiner::Definite(_)),
            Self::Possessed(inner, _) | Self::Apposed(inner, _) => inner.refers(),
            _ => false,
        }
    }
}

impl Predicate {
    /// Whether it starts with a "not", after any auxiliaries.
    pub fn is_negated(&self) -> bool {
        match self {
            Self::Not(_) => true,
            Self::Auxiliary(_, inner) => inner.is_negated(),
            _ => false,
        }
    }

    /// Whether it ends in "sometimes", which a "not" before it does not reach.
    pub fn has_sometimes(&self) -> bool {
        let is_sometimes = |part: &Part| matches!(part, Part::Adverb(words) if words.has(&["sometimes", "occasionally"]));
        match self {
            Self::Verb(_, parts) | Self::Adjective(_, parts) => parts.iter().any(is_sometimes),
            Self::Passive(rest) | Self::Auxiliary(_, rest) => rest.has_sometimes(),
            _ => false,
        }
    }

    /// Whether an object has "some", which a "not" before it does not reach.
    pub fn has_some(&self) -> bool {
        let is_some = |thing: &Np| {
            matches!(
                **thing,
                NounPhrase::Determined(Determiner::Some | Determiner::Several, _)
                    | NounPhrase::Partitive(Determiner::Some, _)
            )
        };
        let is_some_object = |part: &Part| matches!(part, Part::Object(thing) | Part::Oblique(_, thing) if is_some(thing));
        match self {
            Self::Verb(_, parts) | Self::Adjective(_, parts) => parts.iter().any(is_some_object),
            Self::Place(_, thing) => is_some(thing),
            Self::Passive(rest) | Self::Auxiliary(_, rest) => rest.has_some(),
            _ => false,
        }
    }
}
