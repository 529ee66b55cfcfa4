//! A run of formulas and the marks between them, such as `p -> q, p |- q`.

use super::{
    context::Context,
    parser::Parser,
    survey, syntax,
    token::{Bracket, Kind, Token, with_depths},
};
use crate::{
    formula::Formula,
    input::{Diagnostic, Source, Span},
};

/// Words after a formula that only say what it is.
const REMARKS: [&str; 5] = ["premise", "premiss", "given", "assumption", "hypothesis"];

pub(crate) enum Piece {
    Formula(Formula, Span),
    /// The next formula is the conclusion.
    Therefore(Span),
}

/// Finds what the names of an argument are, by a first pass over all its runs of tokens.
pub(crate) fn survey<'t>(
    context: &mut Context<'_>,
    runs: &(impl Iterator<Item = (&'t Source<'t>, &'t [Token])> + Clone),
) {
    let is_first_order = || {
        context.vocabulary.is_first_order()
            || runs.clone().any(|(source, tokens)| survey::is_first_order(source, tokens))
    };
    if !context.takes_quantifiers || context.is_printed || !is_first_order() {
        return;
    }
    let mut first = context.for_survey();
    for (source, tokens) in runs.clone() {
        // Errors and limits are for the second pass.
        (first.operands, first.counter_variables) = (0, 0);
        first.bound.clear();
        _ = read(source, tokens, &mut first, |_| Ok(()));
    }
    if let Some(survey) = first.survey {
        context.findings = survey.finish(&context.vocabulary.key);
    }
}

/// Reads the tokens and hands each piece to `take`.
pub(crate) fn read(
    source: &Source<'_>,
    tokens: &[Token],
    context: &mut Context<'_>,
    mut take: impl FnMut(Piece) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    // In `A / B // C` and `A / ∴ C`, a slash only separates.
    let last_mark = tokens.iter().rposition(|token| token.kind.marks_conclusion());
    let braces = last_mark.and_then(|mark| premise_set(&tokens[..mark]));
    let mut at = usize::from(braces.is_some());
    while let Some(&Token { kind, span }) = tokens.get(at) {
        let after_mark = at > 0 && tokens[at - 1].kind == Kind::Therefore;
        match kind {
            Kind::Slash if Some(at) != last_mark => {}
            _ if kind.marks_conclusion() => take(Piece::Therefore(span))?,
            Kind::Colon if after_mark => {}
            Kind::Comma => {}
            Kind::Stop if at > 0 && !is_lost_symbol(source, tokens, at) => {}
            _ if braces == Some(at) => {}
            _ => {
                let (formula, end) = Parser::read(source, tokens, at, context)?;
                let span = span.to(tokens[end - 1].span);
                at = end;
                match remark(source, &tokens[end..]) {
                    Some(word) if word.eq_ignore_ascii_case("conclusion") => {
                        take(Piece::Therefore(span))?
                    }
                    Some(word)
                        if REMARKS.iter().any(|remark| word.eq_ignore_ascii_case(remark)) => {}
                    _ => {
                        let ends = |kind: Kind| {
                            matches!(kind, Kind::Comma | Kind::Stop) || kind.marks_conclusion()
                        };
                        // A row of a spreadsheet.
                        let is_cell = |next: &Token| {
                            last_mark.is_some()
                                && source
                                    .slice(Span { start: span.end, end: next.span.start })
                                    .contains('\t')
                        };
                        if braces != Some(end)
                            && tokens
                                .get(end)
                                .is_some_and(|next| !ends(next.kind) && !is_cell(next))
                        {
                            return Err(syntax::expected_connective(source, tokens, end));
                        }
                        take(Piece::Formula(formula, span))?;
                        continue;
                    }
                }
                return take(Piece::Formula(formula, span));
            }
        }
        at += 1;
    }
    Ok(())
}

/// Whether the tokens read as one or more formulas.
pub(crate) fn parses(source: &Source<'_>, tokens: &[Token]) -> bool {
    // An error would cost a message, and most prose shows itself by two words in a row.
    let is_word = |token: &Token| token.kind == Kind::Name && source.slice(token.span).len() > 2;
    let mut formulas = 0;
    let count = |piece| {
        formulas += usize::from(matches!(piece, Piece::Formula(..)));
        Ok(())
    };
    !tokens.windows(3).any(|words| words.iter().all(is_word))
        && read(source, tokens, &mut Context::default().with_quantifiers(true), count).is_ok()
        && formulas > 0
}

/// Whether a formula is followed by the remark "conclusion".
pub(crate) fn ends_in_conclusion(source: &Source<'_>, tokens: &[Token]) -> bool {
    [1, 3].into_iter().any(|length| {
        let Some((formula, rest)) = tokens.len().checked_sub(length).map(|at| tokens.split_at(at))
        else {
            return false;
        };
        formula.last().is_some_and(|last| last.kind.ends_formula())
            && remark(source, rest).is_some_and(|word| word.eq_ignore_ascii_case("conclusion"))
    })
}

/// A question mark may end a line. Anywhere else it is what an editor made of a symbol.
fn is_lost_symbol(source: &Source<'_>, tokens: &[Token], at: usize) -> bool {
    source.slice(tokens[at].span) == "?" && at + 1 < tokens.len()
}

/// The index of the closing brace, if the tokens are a set of premises such as `{p -> q, p}`.
pub(crate) fn premise_set(tokens: &[Token]) -> Option<usize> {
    let [
        Token { kind: Kind::Open(Bracket::Curly), .. },
        inside @ ..,
        Token { kind: Kind::Close(Bracket::Curly), .. },
    ] = tokens
    else {
        return None;
    };
    let depths = || with_depths(inside).map(|(_, depth)| depth);
    (depths().all(|depth| depth >= 0) && depths().last().unwrap_or(0) == 0)
        .then_some(tokens.len() - 1)
}

/// The one word that is left on the line, in brackets or not.
fn remark<'a>(source: &Source<'a>, rest: &[Token]) -> Option<&'a str> {
    match rest {
        [word] | [Token { kind: Kind::Open(_), .. }, word, Token { kind: Kind::Close(_), .. }] => {
            Some(source.slice(word.span))
        }
        _ => None,
    }
}
