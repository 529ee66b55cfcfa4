//! The entries of a key, such as `R: it rains`.

use indexmap::IndexMap;

use super::comment;
use crate::{
    input::{Diagnostic, Source, Span, is_quote, prose::quoted},
    notation::{
        compact::Compact,
        name, statement,
        token::{Kind, Token, has_symbol, is_application},
    },
};

pub(crate) struct Entry {
    pub name: Span,
    pub sentence: Span,
    /// Whether it could be meant as a formula, as `p = q` could.
    pub is_doubtful: bool,
    is_negative: bool,
}

impl Entry {
    pub(super) fn new(name: Span, sentence: Span) -> Self {
        Self { name, sentence, is_doubtful: false, is_negative: false }
    }

    /// Adds it to a key, unless that gives the name another sentence.
    pub fn add_to(
        &self,
        key: &mut IndexMap<String, String>,
        source: &Source<'_>,
    ) -> Result<(), Diagnostic> {
        let (name, sentence) = self.read(source);
        if key.get(&name).is_some_and(|known| *known != sentence) {
            let error =
                source.error(self.name, format!("the key gives {} two sentences", quoted(&name)));
            return Err(error.hint("give each sentence an atom of its own"));
        }
        key.insert(name, sentence);
        Ok(())
    }

    /// The name, with a `~` if the sentence is for the atom's negation, and the sentence.
    pub fn read(&self, source: &Source<'_>) -> (String, String) {
        let sign = if self.is_negative { "~" } else { "" };
        let written = source.slice(self.name);
        let (name, arguments) = written.split_at(written.find('(').unwrap_or(written.len()));
        (
            format!("{sign}{}{arguments}", name::canonical(name)),
            source.slice(self.sentence).replace('\t', " "),
        )
    }
}

/// The entry of a line such as `~A: the man is dead`.
pub(crate) fn negative(source: &Source<'_>, tokens: &[Token], line: Span) -> Option<Entry> {
    let [not, atom, colon, words @ ..] = tokens else { return None };
    let is_entry = [not.kind, atom.kind, colon.kind] == [Kind::Not, Kind::Name, Kind::Colon]
        && !words.is_empty()
        && !has_symbol(source, words);
    let sentence = || {
        entries(source, atom.span, source.trim(Span { start: colon.span.end, ..line }), false)
            .swap_remove(0)
    };
    is_entry.then(|| Entry { is_negative: true, ..sentence() })
}

/// The entry of a line such as `L(x, y): x loves y`, `Lxy: x loves y` or `~L(x, y): x hates y`.
pub(crate) fn predicate(source: &Source<'_>, tokens: &[Token], line: Span) -> Option<Entry> {
    if let [Token { kind: Kind::Not, .. }, rest @ ..] = tokens
        && rest.first().is_some_and(|name| name.kind == Kind::Name)
        && rest.iter().any(|token| token.kind == Kind::Colon)
    {
        return predicate(source, rest, line).map(|entry| Entry { is_negative: true, ..entry });
    }
    let separator = tokens
        .iter()
        .position(|token| token.kind == Kind::Colon || source.slice(token.span) == "=")?;
    let (head, words) = (&tokens[..separator], &tokens[separator + 1..]);
    let is_word = |name: &str| words.iter().any(|word| source.slice(word.span) == name);
    let is_head = match head {
        [name] => Compact::of(source.slice(name.span)).is_some_and(|compact| {
            compact.terms.len() > 1 && compact.terms.iter().all(|term| is_word(term))
        }),
        [_, _, inside @ .., Token { kind: Kind::Close(_), .. }] => {
            is_application(head)
                && inside.iter().all(|token| matches!(token.kind, Kind::Name | Kind::Comma))
        }
        _ => false,
    };
    let is_sentence = || {
        !words.is_empty()
            && !has_symbol(source, words)
            && (tokens[separator].kind == Kind::Colon || !statement::parses(source, words))
    };
    (is_head && is_sentence()).then(|| {
        let rest = source.trim(Span { start: tokens[separator].span.end, ..line });
        let name = head[0].span.to(head[separator - 1].span);
        Entry::new(
            name,
            unquoted(source, source.span_of(comment::cut_from_key(source.slice(rest)))),
        )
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
    let span =
        |from: usize, to: usize| Span::new(rest.start as usize + from, rest.start as usize + to);
    let mut entries = Vec::new();
    let (mut name, mut start) = (first, 0);
    for (comma, _) in text.match_indices([',', ';', ' ']) {
        let joint = [", and ", ",", ";", " and "]
            .iter()
            .find_map(|joint| text[comma..].strip_prefix(joint));
        let Some(next) = joint.map(str::trim_start) else { continue };
        let (atom, after) = next.split_at(name::length(next));
        if let Some(sentence) =
            after.trim_start().strip_prefix([':', '=']).or_else(|| after.strip_prefix(" be "))
            && !atom.is_empty()
            && !name::is_word(atom)
            && comma >= start
        {
            entries.push(Entry {
                name,
                sentence: unquoted(source, span(start, comma)),
                is_doubtful,
                is_negative: false,
            });
            name = span(text.len() - next.len(), text.len() - after.len());
            start = text.len() - sentence.len();
        }
    }
    entries.push(Entry {
        name,
        sentence: unquoted(source, span(start, text.len())),
        is_doubtful,
        is_negative: false,
    });
    entries
}

/// A sentence without the punctuation that surrounds it.
fn unquoted(source: &Source<'_>, span: Span) -> Span {
    let whole = source.slice(span);
    let start = whole.trim_start_matches([' ', '\t', '$']);
    let mut text = start.trim_end_matches([' ', '\t', ',', ';', '\\']);
    let mut offset = whole.len() - start.len();
    let opened = text.strip_prefix(is_quote).unwrap_or(text);
    if let Some(inside) = opened
        .trim_end_matches('.')
        .strip_suffix(is_quote)
        .filter(|inside| !inside.contains(is_quote))
    {
        offset += text.len() - opened.len();
        text = inside;
    }
    Span::new(span.start as usize + offset, span.start as usize + offset + text.len())
}
