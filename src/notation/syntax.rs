//! Syntax errors: what was expected, what was found, and the likeliest fix.

use super::{
    arithmetic,
    symbols::{COUNTS, WORDS},
    token::{Bracket, Kind, Token},
};
use crate::input::{Diagnostic, Source, Span, is_dash, prose::quoted};

pub(crate) const SYMBOLISE: &str = "write each sentence as a formula, such as `R -> W`, with key lines \
    such as `R: it rains`; a title ends in `:`, and a comment starts with `#`";

pub(crate) const TRUTH_VALUE: &str = "to say that p is true write `p`, and that it is false, `~p`";

const CONNECTIVES: &str = "the connectives are `~`, `&`, `|`, `xor`, `->` and `<->`";

/// The error for `tokens[at]`, or their end, where a formula must start.
pub(crate) fn expected_formula(source: &Source<'_>, tokens: &[Token], at: usize) -> Diagnostic {
    let previous = at.checked_sub(1).map(|index| tokens[index]);
    let before = previous.map_or("", |token| source.slice(token.span));
    let after = previous.map_or(String::new(), |_| format!(" after {}", quoted(before)));
    let Some(&token) = tokens.get(at) else {
        let hint = if before.starts_with(is_dash) && before.chars().count() == 1 {
            "at a shell prompt, put the text in single quotes, or the shell takes `>` for itself"
                .into()
        } else {
            format!("finish the formula, or remove the {}", quoted(before))
        };
        let end = previous.map(|token| token.span.after()).unwrap_or_default();
        return source.error(end, format!("expected a formula{after}")).hint(hint);
    };
    if let Some(error) =
        arithmetic::near(source, tokens, at).or_else(|| out_of_place(source, token))
    {
        return error;
    }
    let found = quoted(source.slice(token.span));
    let hint = match (previous.map(|token| token.kind), token.kind) {
        (Some(Kind::Not), _) if found == "`>`" => "write `->` without a space".into(),
        (Some(Kind::Binary(_)), Kind::Binary(_)) => {
            "put a formula between the two connectives, or remove one".into()
        }
        (Some(Kind::Open(_)), Kind::Close(_)) => "put a formula between the brackets".into(),
        (_, Kind::Number) => "an atom's name starts with a letter, as in `p2`".into(),
        (_, Kind::Binary(_)) => format!("{found} needs a formula on each side"),
        (_, Kind::Then) => "write `if p then q`".into(),
        (Some(Kind::Binary(_) | Kind::Not), _) => {
            format!("finish the formula, or remove the {}", quoted(before))
        }
        _ => format!("remove the {found}"),
    };
    source.error(token.span, format!("expected a formula{after}, found {found}")).hint(hint)
}

/// The error for `tokens[at]`, which follows a whole formula and neither extends nor ends it.
pub(crate) fn expected_connective(source: &Source<'_>, tokens: &[Token], at: usize) -> Diagnostic {
    let (previous, token) = (tokens[at - 1], tokens[at]);
    if let Some(error) =
        arithmetic::near(source, tokens, at).or_else(|| out_of_place(source, token))
    {
        return error;
    }
    let (before, text) = (source.slice(previous.span), source.slice(token.span));
    let found = quoted(text);
    let touches_name = previous.kind == Kind::Name && previous.span.end == token.span.start;
    let next = tokens.get(at + 1).map_or("", |next| source.slice(next.span));
    let meant = meant_word(source, token).or_else(|| meant_word(source, previous));

    let reworded = rewording(text).or_else(|| rewording(before));

    let hint = match token.kind {
        _ if reworded.is_some() => reworded.unwrap_or_default().into(),
        _ if text == "is" && ["true", "false"].contains(&next) => TRUTH_VALUE.into(),
        Kind::Close(_) => {
            let error = source.error(token.span, format!("this {found} closes no bracket"));
            return error.hint("remove it, or add an opening bracket before it");
        }
        // UTF-8 that was once read as Windows-1252.
        _ if text.starts_with('â') || before.ends_with('Â') => LOST.into(),
        _ if meant.is_some() => format!("did you mean `{}`?", meant.unwrap_or_default()),
        Kind::Not if next == ">" => "write `->` without a space".into(),
        Kind::Not if text.starts_with(is_dash) && next.is_empty() => {
            return expected_formula(source, tokens, at + 1);
        }
        Kind::Not if text.starts_with(is_dash) && touches_name => {
            "for an arrow write `->`; inside a name, write `_`".into()
        }
        Kind::Then => "write `if p then q`, or `p -> q`".into(),
        Kind::Colon => "a key line is one atom, a colon and a sentence, as in `R: it rains`".into(),
        _ if source.text[..tokens[0].span.start as usize].trim_end_matches(' ').ends_with(':')
            && looks_like_prose(source, tokens) =>
        {
            "put the key on lines of its own, above the formulas".into()
        }
        _ if looks_like_prose(source, tokens) => SYMBOLISE.into(),
        _ => {
            "join the two parts with `&`, `|` or `->`, or separate two premises with a comma".into()
        }
    };
    source
        .error(token.span, format!("expected a connective after {}, found {found}", quoted(before)))
        .hint(hint)
}

/// The error for `tokens[at]`, or their end, where the bracket at `open` should close.
pub(crate) fn expected_closer(
    source: &Source<'_>,
    tokens: &[Token],
    at: usize,
    bracket: Bracket,
    open: Span,
) -> Diagnostic {
    let (opener, closer) = (source.slice(open), bracket.closer());
    match tokens.get(at) {
        Some(&Token { kind: Kind::Close(_), span }) => {
            let found = source.slice(span);
            let message = format!("expected `{closer}` to close `{opener}`, found `{found}`");
            source.error(span, message).hint(format!("change the `{found}` to `{closer}`"))
        }
        Some(token)
            if !matches!(token.kind, Kind::Comma | Kind::Stop)
                && !token.kind.marks_conclusion() =>
        {
            expected_connective(source, tokens, at)
        }
        _ => {
            let last = quoted(source.slice(tokens[at - 1].span));
            let error =
                source.error(open, format!("expected a `{closer}` to close this `{opener}`"));
            error.hint(format!("add `{closer}` where the group ends, perhaps after {last}"))
        }
    }
}

/// Refuses the dash in `therefore - p`, which could be punctuation as well as a negation.
pub(crate) fn check_dash(
    source: &Source<'_>,
    tokens: &[Token],
    at: usize,
) -> Result<(), Diagnostic> {
    let (Some(previous), span) = (at.checked_sub(1).map(|index| tokens[index]), tokens[at].span)
    else {
        return Ok(());
    };
    let text = source.slice(span);
    let stands_apart = text == "—" || source.text[span.end as usize..].starts_with(' ');
    if text.starts_with(is_dash) && text != "−" && stands_apart && previous.kind.marks_conclusion()
    {
        let error = source.error(span, "this dash could be punctuation or \"not\"");
        return Err(error.hint("remove it, or write `~` for \"not\""));
    }
    Ok(())
}

/// What to write for an English phrase that is not in the notation.
fn rewording(word: &str) -> Option<&'static str> {
    Some(match &*word.to_lowercase() {
        "unless" => "write \"p unless q\" as `~q -> p`",
        "but" => "write \"but\" as `&`",
        "either" => "write \"either p or q\" as `p | q`",
        "neither" => "write \"neither p nor q\" as `~(p | q)`",
        "both" => "write \"both p and q\" as `(p & q)`",
        "assume" | "suppose" | "premise" | "given" => {
            "write the premise alone, or put a colon after the word"
        }
        _ => return None,
    })
}

/// The error for a token that can stand nowhere in a formula.
fn out_of_place(source: &Source<'_>, token: Token) -> Option<Diagnostic> {
    let text = source.slice(token.span);
    let (message, hint) = match token.kind {
        Kind::Unknown if ["∈", "∉", "\\in", "\\notin"].contains(&text) => (
            format!("`{text}` is not in the notation"),
            "write `∀x ∈ S, F` as `∀x (S(x) -> F)`, and `∃x ∈ S, F` as `∃x (S(x) & F)`",
        ),
        Kind::Equals if text == "=" => (
            "`=` is not a connective".into(),
            "for \"if and only if\" write `<->`; for a key line use a colon, as in `R: it rains`",
        ),
        Kind::Equals => {
            (format!("`{text}` is not a connective"), "for \"differs from\" write `xor`")
        }
        Kind::Stop if text == "?" => ("`?` is not a connective".into(), LOST),
        Kind::Unknown if text.starts_with('\\') && text.len() > 1 => (
            format!("unknown LaTeX command {}", quoted(text)),
            "the connectives are `\\neg`, `\\land`, `\\lor`, `\\to` and `\\iff`",
        ),
        Kind::Unknown => {
            let c = text.chars().next()?;
            let hint = match c {
                '\u{fffd}' | '†' | 'ˆ' | '€' | '‡' => LOST,
                '\u{2400}'..='\u{241f}' => {
                    "this stands for a control character; is the file plain text?"
                }
                '<' => {
                    "for \"if and only if\" write `<->`; arithmetic is not read, so a relation needs a name, as in `Less(x, y)`"
                }
                '⊆' | '⊂' => "a relation needs a name, as in `Less(x, y)`",
                '∩' | '∪' => "that is for sets; write `&` for \"and\" and `|` for \"or\"",
                _ => CONNECTIVES,
            };
            (format!("unknown symbol `{c}` (U+{:04X})", u32::from(c)), hint)
        }
        _ => return None,
    };
    Some(source.error(token.span, message).hint(hint))
}

const LOST: &str = "a symbol may have been lost when the file was saved; save it as UTF-8, or write \
    `~`, `&`, `|`, `->` and `<->`";

/// The word of the notation that a name is a slip for.
fn meant_word(source: &Source<'_>, token: Token) -> Option<&'static str> {
    let written = Some(source.slice(token.span))
        .filter(|text| token.kind == Kind::Name && (3..12).contains(&text.len()));
    let written = written?.to_lowercase();
    let words = WORDS.iter().map(|entry| entry.0).chain(COUNTS.iter().map(|entry| entry.0));
    let is_near = |word: &&str| {
        let same_letters = word.len() == written.len() && word.chars().all(|c| written.contains(c));
        let slips = if word.len() > 5 { 2 } else { usize::from(same_letters) };
        *word != written && strsim::osa_distance(word, &written) <= slips
    };
    words.into_iter().find(is_near)
}

fn looks_like_prose(source: &Source<'_>, tokens: &[Token]) -> bool {
    let is_word = |token: &Token| token.kind == Kind::Name && source.slice(token.span).len() > 1;
    tokens.windows(2).any(|pair| pair.iter().all(is_word))
}
