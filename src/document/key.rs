//! The entries of a key, such as `R: it rains`.

use std::collections::hash_map::Entry::{Occupied, Vacant};

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::comment;
use crate::{
    english::{self, KeyLine},
    input::{Diagnostic, Source, Span, is_quote, prose::quoted},
    notation::{
        binder::is_usual_variable,
        compact::Compact,
        key_head::KeyHead,
        name, statement,
        token::{Kind, Token, has_arguments, has_symbol},
    },
};

pub(crate) struct Entry {
    pub name: Span,
    pub sentence: Span,
    /// Whether it could be meant as a formula, as `p = q` could.
    pub is_doubtful: bool,
    is_negative: bool,
}

/// The predicates and functions of a key so far. `F(x)`, `F(y)` and `Fx` are one.
#[derive(Default)]
pub(crate) struct Defined(FxHashMap<(String, bool, usize), KeyLine>);

impl Defined {
    fn admits(&mut self, head: &str, sentence: &str) -> bool {
        if english::key_head(head, sentence).letters.is_none() {
            return true;
        }
        let line = KeyLine::new(head, sentence);
        if line.repeats_a_letter() {
            return true;
        }
        match self.0.entry((line.symbol(), line.is_affirmed, line.arity())) {
            Occupied(earlier) => earlier.get().says_the_same_as(&line),
            Vacant(place) => {
                place.insert(line);
                true
            }
        }
    }
}

impl Entry {
    /// Adds it to a key, unless that gives its symbol another sentence.
    pub fn add_to(
        &self,
        key: &mut IndexMap<String, String>,
        defined: &mut Defined,
        source: &Source<'_>,
    ) -> Result<(), Diagnostic> {
        let (name, sentence) = self.read(source);
        if key.get(&name).is_some_and(|known| *known != sentence)
            || !defined.admits(&name, &sentence)
        {
            let error =
                source.error(self.name, format!("the key gives {} two sentences", quoted(&name)));
            return Err(error.hint("give each sentence an atom of its own"));
        }
        key.insert(name, sentence);
        Ok(())
    }

    /// The name, with a `~` if the sentence is for the atom's negation, and the sentence.
    pub fn read(&self, source: &Source<'_>) -> (String, String) {
        let written = source.slice(self.name);
        let (name, arguments) = written.split_at(written.find('(').unwrap_or(written.len()));
        let head = format!("{}{arguments}", name::canonical(name.trim_end()));
        let sentence = source.slice(self.sentence).replace('\t', " ");
        (if self.is_negative { KeyHead::denial(&head) } else { head }, sentence)
    }
}

/// The entries of a line that can only be a key, such as `~A: he is dead`, `L(x, y): x loves y` or `Lxy: x loves y`.
pub(super) fn unmistakable(
    source: &Source<'_>,
    tokens: &[Token],
    line: Span,
) -> Option<Vec<Entry>> {
    let is_negative = tokens.first()?.kind == Kind::Not;
    let tokens = &tokens[usize::from(is_negative)..];
    let at = tokens
        .iter()
        .position(|token| token.kind == Kind::Colon || source.slice(token.span) == "=")?;
    let (head, separator, words) = (&tokens[..at], tokens[at], &tokens[at + 1..]);
    let is_word = |name: &str| words.iter().any(|word| source.slice(word.span) == name);
    let is_head = match head {
        [Token { kind: Kind::Name, .. }] if is_negative => true,
        [name] => Compact::of(source.slice(name.span)).is_some_and(|compact| {
            compact.terms.len() > 1 && compact.terms.iter().all(|term| is_word(term))
        }),
        [_, _, inside @ .., Token { kind: Kind::Close(_), .. }] => {
            // With a space, `Q (a):` is a label, unless the sentence speaks of its letter.
            let is_variable = |token: &Token| {
                is_usual_variable(source.slice(token.span)) && is_word(source.slice(token.span))
            };
            has_arguments(source, head, 0)
                && (head[0].span.end == head[1].span.start || inside.iter().any(is_variable))
                && inside.iter().all(|token| matches!(token.kind, Kind::Name | Kind::Comma))
        }
        _ => false,
    };
    let is_sentence = || {
        !words.is_empty()
            && !has_symbol(source, words)
            && (separator.kind == Kind::Colon
                || (!is_negative && !statement::parses(source, words)))
    };
    (is_head && is_sentence()).then(|| {
        let rest = source.trim(Span { start: separator.span.end, ..line });
        let mut entries = entries(source, head[0].span.to(head[at - 1].span), rest, false);
        entries[0].is_negative = is_negative;
        entries
    })
}

/// The entries of a key line: one, or several as in `p: it rains, q: it snows`.
pub(super) fn entries(
    source: &Source<'_>,
    first: Span,
    rest: Span,
    is_doubtful: bool,
) -> Vec<Entry> {
    let text = comment::cut_from_key(source.slice(rest));
    let separator = source.slice(Span { start: first.end, end: rest.start }).trim();
    let entry = |name, sentence| Entry {
        name,
        sentence: source.span_of(unquoted(sentence)),
        is_doubtful,
        is_negative: false,
    };
    let mut entries = Vec::new();
    let (mut name, mut start) = (first, 0);
    for (at, _) in text.match_indices([',', ';', ' ']) {
        let joint =
            [", and ", ",", ";", " and "].iter().find_map(|joint| text[at..].strip_prefix(joint));
        if at >= start
            && let Some(next) = joint.and_then(|next| Further::of(next.trim_start()))
            && next.follows(
                source.slice(first),
                separator,
                separator == "=" || !text[at..].starts_with(' '),
            )
        {
            entries.push(entry(name, &text[start..at]));
            (name, start) = (source.span_of(next.head), text.len() - next.rest.len());
        }
    }
    entries.push(entry(name, &text[start..]));
    entries
}

/// The words that can stand for a colon after "let".
pub(super) const VERBS: [&str; 4] = ["be", "mean", "denote", "represent"];

/// The start of an entry that is not the first of its line. It stands among words, so less passes for one.
struct Further<'a> {
    head: &'a str,
    separator: &'a str,
    /// All that follows.
    rest: &'a str,
}

impl<'a> Further<'a> {
    fn of(text: &'a str) -> Option<Self> {
        let mut after = &text[Some(name::length(text)).filter(|&length| length > 0)?..];
        if let Some(inside) = after.strip_prefix('(') {
            let is_letter = |c: char| c.is_alphanumeric() || ", _".contains(c);
            after = inside.trim_start_matches(is_letter).strip_prefix(')')?;
        }
        let (head, after) = (&text[..text.len() - after.len()], after.trim_start());
        let is_verb =
            |verb: &&str| after.strip_prefix(verb).is_some_and(|rest| rest.starts_with(' '));
        let sign = [":=", ":", "="].into_iter().find(|sign| after.starts_with(sign));
        let separator = sign.or_else(|| VERBS.into_iter().find(is_verb))?;
        Some(Self { head, separator, rest: &after[separator.len()..] })
    }

    /// Whether it is an entry, in a line whose first has this head and this separator. In `P(x): x is prime and x = 2`
    /// there is none. It `is_listed` if it follows a comma, or entries with `=`.
    fn follows(&self, first: &str, separator: &str, is_listed: bool) -> bool {
        let is_colon = self.separator.starts_with(':');
        let is_compact = || {
            let sentence = self.rest.split(':').next().unwrap_or_default();
            english::key_head(self.head, sentence).letters.is_some_and(|own| own.len() > 1)
        };
        if self.head.contains('(') || (is_colon && is_compact()) {
            return is_colon;
        }
        let is_predicate = first.contains('(')
            || Compact::of(first).is_some_and(|own| own.terms.contains(&self.head));
        let is_entry = match self.separator {
            _ if is_colon || is_predicate => is_colon,
            "=" => {
                is_listed
                    || self.head.starts_with(char::is_uppercase)
                    || !self.rest.trim_start().starts_with(|c: char| c.is_ascii_digit())
            }
            "be" => true,
            verb => verb == separator && self.head != "I",
        };
        is_entry && !name::is_word(self.head)
    }
}

/// A sentence without the punctuation that surrounds it.
fn unquoted(sentence: &str) -> &str {
    let text =
        sentence.trim_start_matches([' ', '\t', '$']).trim_end_matches([' ', '\t', ',', ';', '\\']);
    let opened = text.strip_prefix(is_quote).unwrap_or(text);
    let inside = opened.trim_end_matches('.').strip_suffix(is_quote);
    inside.filter(|inside| !inside.contains(is_quote)).unwrap_or(text)
}
