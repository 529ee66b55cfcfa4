//! How the grammar is written down. Each production stands with an example and its meaning.
//!
//! ```text
//! Clause[=gap] -> Nps[subject =number] Vp[finite =number =gap]
//! Simple[consequent] -> @if Antecedent ,? then Consequent
//! ```
//!
//! A symbol with a capital is a category, and its phrase is an argument of the meaning. Any other is a word:
//! `a|b` is either, `a_b` is two in a row, `a?` may be left out, and `@a` is a set that has a name. In
//! brackets are the values that a feature may have, and after a `=` the features in which symbols agree.

use std::{any::Any, ops::Deref, rc::Rc};

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::features::Features;
use crate::english::words::{connectives::phrases, word::Words};

pub(super) type Category = usize;

/// Some words, and what they are.
pub(in crate::english) struct Phrase<T: ?Sized> {
    pub words: Words,
    pub is: Rc<T>,
}

impl<T> Phrase<T> {
    pub fn new(words: Words, is: T) -> Self {
        Self { words, is: Rc::new(is) }
    }

    /// Something else that these same words are.
    pub fn with<U>(&self, is: U) -> Phrase<U> {
        Phrase::new(self.words.clone(), is)
    }
}

impl<T: ?Sized> Clone for Phrase<T> {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), is: Rc::clone(&self.is) }
    }
}

impl<T> Deref for Phrase<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.is
    }
}

/// What a meaning can take: a phrase, or just its words.
pub(super) trait Argument: Sized {
    fn of(phrase: &Phrase<dyn Any>) -> Self;
}

impl<T: Any> Argument for Phrase<T> {
    fn of(phrase: &Phrase<dyn Any>) -> Self {
        let is = Rc::clone(&phrase.is).downcast().expect("all phrases of a category have one type");
        Self { words: phrase.words.clone(), is }
    }
}

impl Argument for Words {
    fn of(phrase: &Phrase<dyn Any>) -> Self {
        phrase.words.clone()
    }
}

/// A function of a production's phrases.
pub(super) trait Meaning<Arguments, T>: Send + Sync + 'static {
    fn apply(&self, phrases: &[Phrase<dyn Any>]) -> T;
}

macro_rules! meanings {
    ($(($($argument:ident $index:tt),*))*) => {$(
        impl<F, T, $($argument: Argument),*> Meaning<($($argument,)*), T> for F
        where
            F: Fn($($argument),*) -> T + Send + Sync + 'static,
        {
            #[allow(unused_variables, reason = "a function may take no phrases")]
            fn apply(&self, phrases: &[Phrase<dyn Any>]) -> T {
                self($($argument::of(&phrases[$index])),*)
            }
        }
    )*};
}
meanings! { () (A 0) (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) }

type Build = std::sync::Arc<dyn Fn(&[Phrase<dyn Any>]) -> Option<Rc<dyn Any>> + Send + Sync>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Symbol {
    pub category: Category,
    pub values: Features,
    /// The features in which it agrees with the others that have them.
    pub shared: Features,
    pub is_argument: bool,
}

pub(super) struct Production {
    pub left: Symbol,
    pub right: Vec<Symbol>,
    /// Of two parses, the one whose productions cost less is the likelier.
    pub cost: u32,
    pub build: Build,
    /// The rule that it was made from, and some words that it reads.
    #[cfg(test)]
    pub source: (String, String),
}

#[derive(Default)]
pub(super) struct Grammar {
    pub productions: Vec<Production>,
    /// Words are categories too.
    categories: FxHashMap<CompactString, Category>,
    /// Those of right sides, by their text. Most stand in many productions.
    symbols: FxHashMap<CompactString, Symbol>,
    /// By category, the productions that end in it.
    pub ending_in: Vec<Vec<usize>>,
    /// And those that have it, once for each time.
    needing: Vec<Vec<usize>>,
}

/// A production that still needs its meaning.
#[must_use]
pub(super) struct Rule<'g> {
    grammar: &'g mut Grammar,
    left: Symbol,
    right: &'g str,
    #[cfg_attr(not(test), allow(dead_code, reason = "a test parses it"))]
    example: &'g str,
    cost: u32,
}

/// The features of a phrase about which nothing is said.
pub(super) fn usual(features: Features) -> Features {
    static USUAL: std::sync::LazyLock<Features> =
        std::sync::LazyLock::new(|| Features::named(["whole", "closed"]).or(Features::ANY));
    features.or(*USUAL)
}

impl Grammar {
    pub fn rule<'g>(&'g mut self, text: &'g str, example: &'g str) -> Rule<'g> {
        let (left, right) = text.split_once('>').expect("a production has an arrow");
        let left = self.symbol(left.trim_end_matches([' ', '-']), true);
        Rule { grammar: self, left, right, example, cost: 0 }
    }

    /// Gives a name to a set of words and phrases.
    pub fn words(&mut self, name: &str, set: &str) {
        let left = self.symbol(name, true);
        for phrase in phrases(set).map(|phrase| phrase.replace('_', " ")) {
            Rule { grammar: self, left, right: &phrase, example: &phrase, cost: 0 }.means(|| ());
        }
    }

    /// By production, whether phrases of all its categories can be made from these.
    pub fn usable_with(&self, given: impl Iterator<Item = Category>) -> Vec<bool> {
        let mut missing: Vec<usize> =
            self.productions.iter().map(|production| production.right.len()).collect();
        let (mut is_made, mut left) =
            (vec![false; self.ending_in.len()], given.collect::<Vec<_>>());
        while let Some(category) = left.pop() {
            if !std::mem::replace(&mut is_made[category], true) {
                for &production in &self.needing[category] {
                    missing[production] -= 1;
                    left.extend(
                        (missing[production] == 0)
                            .then_some(self.productions[production].left.category),
                    );
                }
            }
        }
        missing.into_iter().map(|count| count == 0).collect()
    }

    pub fn find(&self, name: &str) -> Option<Category> {
        self.categories.get(name).copied()
    }

    fn category(&mut self, name: &str) -> Category {
        if let Some(category) = self.find(name) {
            return category;
        }
        let category = self.ending_in.len();
        self.categories.insert(name.into(), category);
        self.ending_in.push(Vec::new());
        self.needing.push(Vec::new());
        if name.contains(['|', '_']) {
            self.words(name, name);
        }
        category
    }

    fn right_symbol(&mut self, text: &str) -> Symbol {
        if let Some(&symbol) = self.symbols.get(text) {
            return symbol;
        }
        let symbol = self.symbol(text, false);
        self.symbols.insert(text.into(), symbol);
        symbol
    }

    fn symbol(&mut self, text: &str, is_left: bool) -> Symbol {
        let (name, features) = text.trim_end_matches(']').split_once('[').unwrap_or((text, ""));
        let values = Features::named(features.split_whitespace());
        let shared =
            Features::named(features.split_whitespace().filter(|name| name.starts_with('=')));
        // A phrase must be whole unless a production says otherwise, but may end in anything.
        let values = if is_left { usual(values) } else { usual(values.or(Features::ANY_END)) };
        let is_argument = name.starts_with(char::is_uppercase);
        Symbol { category: self.category(name), values, shared, is_argument }
    }
}

impl Rule<'_> {
    pub fn cost(self, cost: u32) -> Self {
        Self { cost, ..self }
    }

    pub fn means<A, T: Any>(self, meaning: impl Meaning<A, T>) {
        self.add(
            &(std::sync::Arc::new(move |phrases: &[_]| {
                Some(Rc::new(meaning.apply(phrases)) as Rc<dyn Any>)
            }) as Build),
        );
    }

    /// For a production that holds only if its meaning finds the phrases fit.
    pub fn tries<A, T: Any>(self, meaning: impl Meaning<A, Option<T>>) {
        self.add(
            &(std::sync::Arc::new(move |phrases: &[_]| {
                Some(Rc::new(meaning.apply(phrases)?) as Rc<dyn Any>)
            }) as Build),
        );
    }

    /// It means what its first phrase does.
    pub fn same(self) {
        self.same_if(|_: Words| true);
    }

    pub fn same_if<A>(self, holds: impl Meaning<A, bool>) {
        let build = move |phrases: &[Phrase<dyn Any>]| {
            holds.apply(phrases).then(|| Rc::clone(&phrases[0].is))
        };
        self.add(&(std::sync::Arc::new(build) as Build));
    }

    fn add(self, build: &Build) {
        let mut variants: Vec<Vec<Symbol>> = vec![Vec::new()];
        for text in symbols(self.right) {
            let symbol = self.grammar.right_symbol(text.trim_end_matches('?'));
            let without = if text.ends_with('?') { variants.clone() } else { Vec::new() };
            variants.iter_mut().for_each(|variant| variant.push(symbol));
            variants.extend(without);
        }
        for right in variants {
            for symbol in &right {
                self.grammar.needing[symbol.category].push(self.grammar.productions.len());
            }
            self.grammar.ending_in[right[right.len() - 1].category]
                .push(self.grammar.productions.len());
            self.grammar.productions.push(Production {
                left: self.left,
                right,
                cost: self.cost,
                build: build.clone(),
                #[cfg(test)]
                source: (format!("{:?} ->{}", self.left, self.right), self.example.to_owned()),
            });
        }
    }
}

/// What the spaces outside brackets divide a text into.
fn symbols(text: &str) -> impl Iterator<Item = &str> {
    let mut is_inside = false;
    let is_between = move |c: char| {
        is_inside = (is_inside || c == '[') && c != ']';
        c == ' ' && !is_inside
    };
    text.split(is_between).filter(|symbol| !symbol.is_empty())
}

/// The first of a set of words, such as `at_least|no_fewer_than`, as it stands in an example.
pub(super) fn first_of(set: &str) -> String {
    phrases(set).next().unwrap_or_default().replace('_', " ")
}
