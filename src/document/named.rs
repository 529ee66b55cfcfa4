//! Lines that start with a name, such as `R: it rains`. Most belong to a key, but the name in
//! `P2: p` labels a premise.

use super::{
    key::{self, Entry},
    label,
    usage::{self, Usage},
};
use crate::{
    input::{Diagnostic, Source, Span, is_dash, prose::quoted},
    notation::{
        arithmetic, name, statement,
        syntax::TRUTH_VALUE,
        token::{Kind, Token, has_symbol},
    },
};

pub(super) enum Named {
    Key(Vec<Entry>),
    /// The line's first two tokens are a label and a colon.
    Label,
    Ambiguous(Diagnostic),
}

/// Reads a line if it starts with a name and a separator. `usage` is asked only where the line itself does not
/// tell. With `c_concludes`, `C` is the label of a conclusion.
pub(super) fn read<'u>(
    source: &Source<'_>,
    tokens: &[Token],
    line: Span,
    usage: &dyn Fn() -> &'u Usage<'u>,
    c_concludes: bool,
) -> Option<Named> {
    if let Some(entries) = key::unmistakable(source, tokens, line) {
        return Some(Named::Key(entries));
    }
    let text = |token: &Token| source.slice(token.span);
    let (has_let, tokens) = match tokens {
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
    let key = |start, is_doubtful| {
        Some(Named::Key(key::entries(source, atom.span, from(start), is_doubtful)))
    };

    let is_colon = separator.kind == Kind::Colon;
    if has_let {
        let is_verb = is_colon || text(separator) == "=" || key::VERBS.contains(&text(separator));
        return if is_verb { key(separator.span.end, false) } else { None };
    }
    if !is_colon && text(separator) != "=" {
        // `R - it rains`, or two cells of a table.
        let is_tab = source.slice(Span { start: atom.span.end, end: separator.span.start }) == "\t";
        let is_dashed = text(separator).chars().all(is_dash);
        let words = if is_tab { &tokens[1..] } else { rest };
        let is_key = (is_tab || is_dashed)
            && is_sentence(source, words)
            && !usage().any_atom(source, words)
            && !statement::parses(source, tokens);
        return if is_key { key(words[0].span.start, false) } else { None };
    }
    if rest.is_empty() {
        return None;
    }

    let name = name::canonical(text(atom));
    let is_atom = usage().count(&name) > 0;
    let uses_atoms = usage().any_atom(source, rest);
    let symbols = has_symbol(source, rest);
    let parses = statement::parses(source, rest);
    let is_label = label::numbers_a_premise(&name) || (c_concludes && name == "C");
    // `Premise: p` and `Title: ...` are headings, unless such an atom exists.
    if !is_atom && is_colon && name::is_word(&name) && !usage().is_term(&name) {
        return None;
    }
    let is_equation = || (0..rest.len()).any(|at| arithmetic::near(source, rest, at).is_some());
    if !is_atom && !is_colon && !usage::has_word(source, rest) && is_equation() {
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

fn is_sentence(source: &Source<'_>, words: &[Token]) -> bool {
    words.len() > 1 && words[0].kind == Kind::Name && !has_symbol(source, words)
}
