//! Which names stand as atoms somewhere in a text. That tells `R: raining`, a key, from `P2: p`,
//! a labelled premise, and a title from a mistyped formula.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{key, label};
use crate::{
    input::Source,
    notation::{
        lexer,
        name::{self, is_word},
        statement,
        token::{Kind, Token, has_arguments, has_symbol},
    },
};

#[derive(Default)]
pub(crate) struct Usage<'a> {
    counts: FxHashMap<Cow<'a, str>, usize>,
    /// The names that stand as arguments.
    terms: FxHashSet<&'a str>,
    /// Whether some line marks a conclusion.
    pub concludes: bool,
    /// Whether some line is underlined, as a title in Markdown is.
    pub has_underline: bool,
    /// Whether some atom that is used twice is named by a word, and not by a letter.
    pub names_are_words: bool,
}

impl<'a> Usage<'a> {
    pub fn of(source: &Source<'a>) -> Self {
        let mut usage = Self { has_underline: source.text.contains("\n==="), ..Self::default() };
        let mut tokens = Vec::new();
        for line in source.lines() {
            tokens.clear();
            lexer::scan(source, label::opening(source, source.trim(line)).rest, &mut tokens);
            if key::unmistakable(source, &tokens, line).is_some() {
                continue;
            }
            let comment = tokens.iter().position(|token| token.kind == Kind::DoubleSlash);
            let formulas = formula_part(source, &tokens[..comment.unwrap_or(tokens.len())]);
            usage.concludes |= formulas.iter().any(|token| token.kind.marks_conclusion());
            let is_term = |pair: &&[Token]| {
                pair[0].kind == Kind::Name && matches!(pair[1].kind, Kind::Close(_) | Kind::Comma)
            };
            if (0..formulas.len()).any(|at| has_arguments(source, formulas, at)) {
                usage.terms.extend(
                    formulas.windows(2).filter(is_term).map(|pair| source.slice(pair[0].span)),
                );
            }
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

    pub fn is_term(&self, name: &str) -> bool {
        self.terms.contains(name)
    }

    /// Whether some name among the tokens is an atom. "A" and "I" before a word are English.
    pub fn any_atom(&self, source: &Source<'_>, tokens: &[Token]) -> bool {
        let text = |index: usize| {
            tokens
                .get(index)
                .filter(|token| token.kind == Kind::Name)
                .map(|token| source.slice(token.span))
        };
        atoms(source, tokens).any(|index| {
            let is_english =
                |name| matches!(name, "a" | "A" | "I") && text(index + 1).is_some_and(is_word);
            text(index)
                .is_some_and(|name| !is_english(name) && self.count(&name::canonical(name)) > 0)
        })
    }
}

pub(crate) fn names<'a>(
    source: &Source<'a>,
    tokens: &[Token],
) -> impl Iterator<Item = Cow<'a, str>> {
    atoms(source, tokens).map(|at| name::canonical(source.slice(tokens[at].span)))
}

/// The places of the names that are not terms, as those in `P(a)` and `a = b` are.
fn atoms(source: &Source<'_>, tokens: &[Token]) -> impl Iterator<Item = usize> {
    let mut open = 0_usize;
    (0..tokens.len()).filter(move |&at| {
        match tokens[at].kind {
            Kind::Open(_) if open > 0 || (at > 0 && has_arguments(source, tokens, at - 1)) => {
                open += 1
            }
            Kind::Close(_) => open = open.saturating_sub(1),
            _ => {}
        }
        let near = || tokens[at.saturating_sub(1)..].iter().take(if at == 0 { 2 } else { 3 });
        tokens[at].kind == Kind::Name && open == 0 && near().all(|token| token.kind != Kind::Equals)
    })
}

/// The tokens of a line that are formulas beyond doubt.
fn formula_part<'t>(source: &Source<'_>, tokens: &'t [Token]) -> &'t [Token] {
    match tokens.iter().position(|token| matches!(token.kind, Kind::Colon | Kind::Equals)) {
        None if has_symbol(source, tokens) || statement::parses(source, tokens) => tokens,
        Some(at) if has_symbol(source, &tokens[..at]) => tokens,
        Some(at) if tokens[at].kind == Kind::Equals && statement::parses(source, tokens) => tokens,
        Some(at) => {
            // The end of Markdown's emphasis, as in `**P1:** p`.
            let emphasis =
                tokens[at + 1..].iter().take_while(|token| source.slice(token.span) == "*").count();
            let rest = &tokens[at + 1 + emphasis..];
            let concludes = tokens.iter().any(|token| token.kind == Kind::Therefore);
            let is_formula =
                (concludes || has_symbol(source, rest)) && statement::parses(source, rest);
            if is_formula { rest } else { &[] }
        }
        None => &[],
    }
}

/// Whether any of those names is a word.
pub(crate) fn has_word(source: &Source<'_>, tokens: &[Token]) -> bool {
    names(source, tokens).any(|text| name::is_word(&text))
}
