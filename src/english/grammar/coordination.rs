//! "And", "or" and "nor", which join phrases of any kind in the same ways.

use std::any::Any;

use super::{
    production::Grammar,
    syntax::{Joint, List, Nominal, NounPhrase, Phrase, Predicate, Sentence},
};

pub(in crate::english) trait Joinable: Any + Sized {
    fn of(list: List<Self>) -> Self;

    fn list(&self) -> Option<&List<Self>>;

    fn joined(joint: Joint, first: Phrase<Self>, second: Phrase<Self>) -> Self {
        Self::of(List { joint, items: vec![first, second], is_marked: false })
    }
}

macro_rules! joinable {
    ($($kind:ty),*) => {$(
        impl Joinable for $kind {
            fn of(list: List<Self>) -> Self {
                Self::List(list)
            }

            fn list(&self) -> Option<&List<Self>> {
                if let Self::List(list) = self { Some(list) } else { None }
            }
        }
    )*};
}
joinable!(Sentence, NounPhrase, Predicate, Nominal);

/// The lists of a category `X`. They are called `XList`, and `Xs` is either a list or one `X`.
pub(super) struct Lists<'a> {
    pub of: &'a str,
    /// The features in which the items agree with each other and with the list.
    pub shared: &'a str,
    /// Those of a list with "and".
    pub conjoined: &'a str,
    /// What stands before the "and" or the "or".
    pub pause: &'a str,
    pub cost: u32,
    pub examples: [&'a str; 3],
}

impl Lists<'_> {
    pub fn add<T: Joinable>(&self, grammar: &mut Grammar) {
        let Self { of: x, shared, conjoined, pause, cost, examples: [a, b, c] } = *self;
        let comma = if pause == "," { "," } else { "" };
        let appended = |joint| {
            move |list: Phrase<T>, next: Phrase<T>| {
                let mut items = list.list()?.items.clone();
                items.push(next);
                Some(T::of(List { joint, items, is_marked: false }))
            }
        };
        let marked =
            |list: Phrase<T>| Some(T::of(List { is_marked: true, ..list.list()?.clone() }));
        let item = format!("{x}[{shared} closed conjunct disjunct]");

        grammar
            .rule(&format!("{x}Series[{shared}] -> {item} , {item}"), &format!("{a}, {b}"))
            .means(|first: Phrase<T>, second: Phrase<T>| T::joined(Joint::And, first, second));
        grammar
            .rule(
                &format!("{x}Series[{shared}] -> {x}Series[{shared}] , {item}"),
                &format!("{a}, {b}, {c}"),
            )
            .tries(appended(Joint::And));

        // An item of one list can be a list with the other word, so "A and B or C" has two parses. A phrase
        // that ends in "either A or B" would take a further "or" itself, and so cannot stand before one.
        for (joint, name, word, opener, own, other, open, ends) in [
            (Joint::And, "And", "and", "both", conjoined, "Or", "closed disjunct", "conjunct"),
            (Joint::Or, "Or", "or", "either", "", "And", "closed conjunct", "disjunct"),
            (Joint::Nor, "Nor", "nor", "neither", "", "And", "closed conjunct", "disjunct"),
        ] {
            let (list, item) = (format!("{x}{name}"), format!("{x}{name}Item"));
            let mut rule =
                |text: String, example: String, meaning: &dyn Fn(super::production::Rule<'_>)| {
                    meaning(grammar.rule(&text, &example));
                };
            let (left, ending) =
                (format!("{list}[{shared} {own} =end]"), format!("{item}[{shared} =end]"));
            let mixed = format!("{a}{comma} {} {b}", other.to_lowercase());
            rule(format!("{ending} -> {x}[{shared} =end]"), a.into(), &|rule| rule.same());
            rule(format!("{ending} -> {x}{other}[{shared} =end]"), mixed, &|rule| rule.same());
            let two = format!("{a}{comma} {word} {b}");
            rule(
                format!("{left} -> {item}[{shared} {open}] {pause} @{word} {ending}"),
                two.clone(),
                &|rule| {
                    rule.means(move |first: Phrase<T>, second: Phrase<T>| {
                        T::joined(joint, first, second)
                    });
                },
            );
            rule(
                format!("{left} -> {list}[{shared} {open}] {pause} @{word} {ending}"),
                format!("{two}{comma} {word} {c}"),
                &|rule| rule.tries(appended(joint)),
            );
            rule(
                format!("{left} -> {x}Series[{shared}] ,? @{word} {x}[{shared} =end]"),
                format!("{a}, {b}, {word} {c}"),
                &|rule| rule.tries(appended(joint)),
            );
            rule(
                format!("{x}[{shared} {own} {ends}] -> {opener} {list}[{shared}]"),
                format!("{opener} {two}"),
                &|rule| {
                    rule.tries(marked);
                },
            );
            if joint != Joint::Nor {
                rule(
                    format!("{x}List[{shared} {own} =end] -> {list}[{shared} =end]"),
                    two,
                    &|rule| rule.same(),
                );
            }
        }
        let passed = "=number =form =case =gap =end";
        grammar.rule(&format!("{x}s[{passed}] -> {x}[{passed}]"), a).same();
        grammar
            .rule(&format!("{x}s[{passed}] -> {x}List[{passed}]"), &format!("{a}{comma} or {b}"))
            .cost(cost)
            .same();
    }
}
