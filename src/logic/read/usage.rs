//! Which names stand as atoms somewhere in a text. That tells `R: raining`, a key, from `P2: p`,
//! a labelled premise, and a title from a mistyped formula.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::{
    key, label, lexer, name, statement,
    token::{Kind, Token, has_symbol},
};
use crate::input::Source;

#[derive(Default)]
pub(super) struct Usage<'a> {
    counts: FxHashMap<Cow<'a, str>, usize>,
    /// Whether some line marks a conclusion.
    pub concludes: bool,
    /// Whether some atom that is used twice is named by a word, and not by a letter.
    pub names_are_words: bool,
}

impl<'a> Usage<'a> {
    pub fn of(source: &Source<'a>) -> Self {
        let mut usage = Self::default();
        let mut tokens = Vec::new();
        for line in source.lines() {
            tokens.clear();
            lexer::scan(source, label::opening(source, source.trim(line)).rest, &mut tokens);
            if key::negative(source, &tokens, line).is_some() {
                continue;
            }
            let comment = tokens.iter().position(|token| token.kind == Kind::DoubleSlash);
            let formulas = formula_part(source, &tokens[..comment.unwrap_or(tokens.len())]);
            usage.concludes |= formulas.iter().any(|token| token.kind.marks_conclusion());
            for name in names(source, formulas) {
                *usage.counts.entry(name).or_default() += 1;
            }
        }
        usage.names_are_words =
            usage.counts.iter().any(|(name, &count)| count > 1 && is_word(name));
        usage
    }

    pub fn count(&self, name: &str) -> usize {
        self.counts.get(name).copied().unwrap_or(0)
    }

    /// Whether some name among the tokens is an atom. "A" and "I" before a word are English.
    pub fn any_atom(&self, source: &Source<'_>, tokens: &[Token]) -> bool {
        let text = |index: usize| {
            tokens
                .get(index)
                .filter(|token| token.kind == Kind::Name)
                .map(|token| source.slice(token.span))
        };
        (0..tokens.len()).any(|index| {
            let is_english =
                |name| matches!(name, "a" | "A" | "I") && text(index + 1).is_some_and(is_word);
            text(index)
                .is_some_and(|name| !is_english(name) && self.count(&name::canonical(name)) > 0)
        })
    }
}

pub(super) fn names<'a>(
    source: &Source<'a>,
    tokens: &[Token],
) -> impl Iterator<Item = Cow<'a, str>> {
    let names = tokens.iter().filter(|token| token.kind == Kind::Name);
    names.map(|token| name::canonical(source.slice(token.span)))
}

pub(super) fn is_word(name: &str) -> bool {
    name.chars().filter(|c| c.is_alphabetic()).count() >= 3
}

/// The tokens of a line that are formulas beyond doubt.
fn formula_part<'t>(source: &Source<'_>, tokens: &'t [Token]) -> &'t [Token] {
    match tokens.iter().position(|token| matches!(token.kind, Kind::Colon | Kind::Equals)) {
        None if has_symbol(source, tokens) || statement::parses(source, tokens) => tokens,
        Some(at) if has_symbol(source, &tokens[..at]) => tokens,
        Some(at) => {
            let rest = &tokens[at + 1..];
            let concludes = tokens.iter().any(|token| token.kind == Kind::Therefore);
            let is_formula =
                (concludes || has_symbol(source, rest)) && statement::parses(source, rest);
            if is_formula { rest } else { &[] }
        }
        None => &[],
    }
}
