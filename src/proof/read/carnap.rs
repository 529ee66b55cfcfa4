//! What is typed only for Carnap: quantifiers as letters, and derivations with `Show:` lines.

use std::borrow::Cow;

use super::margin;
use crate::{
    input::{Diagnostic, Source},
    notation::{
        binder::starts_identity,
        symbols::{find_mark, formula_follows, opens_formula},
    },
};

/// The text with `∀x` for `Ax` and `∃x` for `Ex`, if a line cites a rule for quantifiers by such a name. Every
/// character stays in its place.
pub(super) fn with_quantifiers(text: &str) -> Cow<'_, str> {
    let cites_one = |line: &str| {
        let rule =
            line.split_once(':').and_then(|own| own.1.split(|c: char| !c.is_alphabetic()).next());
        rule.is_some_and(|rule| ["AI", "AE", "EI", "EE", "CQ"].contains(&rule))
    };
    if !text.lines().any(cites_one) {
        return text.into();
    }
    let signed = |line: &str| {
        let end = line.find(':').unwrap_or(0);
        let sign = |(at, c): (usize, char)| match c {
            'A' | '@' if at < end && binds(&line[at + 1..end]) => '∀',
            'E' | '3' if at < end && binds(&line[at + 1..end]) => '∃',
            _ => c,
        };
        line.char_indices().map(sign).collect::<String>()
    };
    text.split_inclusive('\n').map(signed).collect::<String>().into()
}

/// Whether a text is a variable and then a formula. Otherwise `Ax` is a predication.
fn binds(text: &str) -> bool {
    text.strip_prefix(|c| ('s'..='z').contains(&c)).is_some_and(|rest| {
        let rest = rest.trim_start();
        let is_identity = rest.strip_prefix(char::is_lowercase).is_some_and(starts_identity);
        is_identity
            || opens_formula(rest)
            || rest.starts_with(|c: char| c.is_ascii_uppercase() || "@3".contains(c))
    })
}

/// In the derivations of Kalish and Montague, a `Show` line is one of the proof, and its subproof stands below it.
pub(super) fn refuse_show_lines(source: &Source<'_>) -> Result<(), Diagnostic> {
    let margins: Vec<margin::Margin> =
        source.lines().map(|line| margin::margin(source, line)).collect();
    let text = |margin: &margin::Margin| source.slice(margin.rest);
    let closes_box = |margin| {
        text(margin).strip_prefix(':').is_some_and(|rule| rule.starts_with(char::is_alphabetic))
    };
    let has_boxes = margins.iter().any(closes_box);
    for (at, margin) in margins.iter().enumerate() {
        let Some((word, rest)) =
            text(margin).split_at_checked(4).filter(|own| own.0.eq_ignore_ascii_case("show"))
        else {
            continue;
        };
        let heads_subproof = margins
            .get(at + 1)
            .is_some_and(|next| next.column > margin.column && text(next).contains(" :"));
        let is_show = rest.starts_with(':')
            || (rest.starts_with(' ') && formula_follows(rest) && !rest.starts_with(" that"));
        let is_exercise = find_mark(rest).is_some();
        if is_show && !is_exercise && (margin.number.is_some() || has_boxes || heads_subproof) {
            let error = source
                .error_at(word, "`Show:` lines, as Kalish and Montague have them, are not read");
            return Err(error.hint("write each formula after the subproof that shows it, and cite that, as in `p -> q  CP 2-4`"));
        }
    }
    Ok(())
}
