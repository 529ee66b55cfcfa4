//! Lines that start with a name, such as `R: it rains`. Most belong to a key, but the name in
//! `P2: p` labels a premise.

use super::{label, line::Classifier, usage};
use crate::{
    input::{Diagnostic, Source, Span, is_dash, prose::quoted},
    notation::{
        arithmetic,
        compact::Compact,
        name, statement,
        syntax::TRUTH_VALUE,
        token::{Kind, Token, has_symbol, is_application},
    },
};

pub(crate) enum Named {
    Key(Vec<Entry>),
    /// The line's first two tokens are a label and a colon.
    Label,
    Ambiguous(Diagnostic),
}

pub(crate) struct Entry {
    pub name: Span,
    pub sentence: Span,
    /// Whether it could be meant as a formula, as `p = q` could.
    pub is_doubtful: bool,
    is_negative: bool,
}

impl Entry {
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

/// The entry of a line such as `L(x, y): x loves y` or `Lxy: x loves y`.
pub(crate) fn predicate(source: &Source<'_>, tokens: &[Token], line: Span) -> Option<Entry> {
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
        let end =
            source.slice(rest).find(" # ").map_or(rest.end, |comment| rest.start + comment as u32);
        let name = head[0].span.to(head[separator - 1].span);
        Entry {
            name,
            sentence: unquoted(source, Span { end, ..rest }),
            is_doubtful: false,
            is_negative: false,
        }
    })
}

/// Reads `line`, whose tokens the classifier holds, if it starts with a name and a separator.
pub(crate) fn named(lines: &Classifier<'_>, line: Span) -> Option<Named> {
    let source = lines.source;
    if let Some(entry) = negative(source, &lines.tokens, line) {
        return Some(Named::Key(vec![entry]));
    }
    if let Some(entry) = predicate(source, &lines.tokens, line) {
        return Some(Named::Key(vec![entry]));
    }
    let text = |token: &Token| source.slice(token.span);
    let (has_let, tokens) = match &lines.tokens[..] {
        [first, rest @ ..]
            if text(first).eq_ignore_ascii_case("let")
                && rest.len() > 2
                && rest[0].kind == Kind::Name =>
        {
            (true, rest)
        }
        tokens => (false, tokens),
    };
    let [atom @ Token { kind: Kind::Name, .. }, separator, rest @ ..] = tokens else { return None };
    let from = |start| source.trim(Span { start, ..line });
    let key =
        |start, is_doubtful| Some(Named::Key(entries(source, atom.span, from(start), is_doubtful)));

    let is_colon = separator.kind == Kind::Colon;
    if has_let {
        let is_verb =
            is_colon || ["=", "be", "mean", "denote", "represent"].contains(&text(separator));
        return if is_verb { key(separator.span.end, false) } else { None };
    }
    if !is_colon && text(separator) != "=" {
        // `R - it rains`, or two cells of a table.
        let is_tab = source.slice(Span { start: atom.span.end, end: separator.span.start }) == "\t";
        let is_dashed = text(separator).chars().all(is_dash);
        let words = if is_tab { &tokens[1..] } else { rest };
        let is_key = (is_tab || is_dashed)
            && is_sentence(lines, words)
            && !statement::parses(source, tokens);
        return if is_key { key(words[0].span.start, false) } else { None };
    }
    if rest.is_empty() {
        return None;
    }

    let name = name::canonical(text(atom));
    let is_atom = lines.usage().count(&name) > 0;
    let uses_atoms = lines.usage().any_atom(source, rest);
    let symbols = has_symbol(source, rest);
    let parses = statement::parses(source, rest);
    let is_label = label::numbers_a_premise(&name) || lines.is_goal(&name);
    // `Premise: p` and `Title: ...` are headings, unless such an atom exists.
    if !is_atom && is_colon && usage::is_word(&name) && !lines.usage().is_term(&name) {
        return None;
    }
    let is_equation = || (0..rest.len()).any(|at| arithmetic::near(source, rest, at).is_some());
    if !is_atom && !is_colon && !names_a_word(source, rest) && is_equation() {
        return None;
    }
    let is_truth_value = matches!(rest[0].kind, Kind::Constant(_))
        || ((is_atom || is_colon) && matches!(text(&rest[0]), "T" | "F" | "0" | "1"));
    if !is_label
        && is_truth_value
        && rest.get(1).is_none_or(|next| matches!(next.kind, Kind::Comma | Kind::Stop))
    {
        let error = source.error(rest[0].span, "a key gives an atom a sentence, not a truth value");
        return Some(Named::Ambiguous(error.hint(TRUTH_VALUE)));
    }
    let is_formula = match (is_atom, parses) {
        (true, true) => uses_atoms,
        (true, false) => uses_atoms && (symbols || !rest[0].kind.starts_formula()),
        (false, true) => uses_atoms || symbols || is_label || !is_colon,
        (false, false) => symbols || (is_label && uses_atoms),
    };
    if !is_formula {
        key(separator.span.end, false)
    } else if !is_colon {
        let is_one_atom = is_atom && rest.len() == 1;
        if is_one_atom { key(separator.span.end, true) } else { None }
    } else if is_label || !is_atom || !parses {
        Some(Named::Label)
    } else {
        let name = quoted(&name);
        let error = source.error(
            atom.span,
            format!("{name} is an atom, so this line could be a key or a labelled premise"),
        );
        Some(Named::Ambiguous(error.hint(format!(
            "for a premise, remove the label; to define {name} by a formula, use `<->` in place of the colon"
        ))))
    }
}

fn names_a_word(source: &Source<'_>, tokens: &[Token]) -> bool {
    usage::names(source, tokens).any(|name| usage::is_word(&name))
}

fn is_sentence(lines: &Classifier<'_>, words: &[Token]) -> bool {
    words.len() > 1
        && words[0].kind == Kind::Name
        && !has_symbol(lines.source, words)
        && !lines.usage().any_atom(lines.source, words)
}

/// The entries of a key line: one, or several as in `p: it rains, q: it snows`.
fn entries(source: &Source<'_>, first: Span, rest: Span, is_doubtful: bool) -> Vec<Entry> {
    let text = source.slice(rest);
    let text =
        text.find(" # ").or_else(|| text.find(" // ")).map_or(text, |comment| &text[..comment]);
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
            && !usage::is_word(atom)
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
    let quotes = ['"', '“', '”', '„'];
    let opened = text.strip_prefix(quotes).unwrap_or(text);
    if let Some(inside) =
        opened.trim_end_matches('.').strip_suffix(quotes).filter(|inside| !inside.contains(quotes))
    {
        offset += text.len() - opened.len();
        text = inside;
    }
    Span::new(span.start as usize + offset, span.start as usize + offset + text.len())
}
