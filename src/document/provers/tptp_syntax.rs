//! The statements of a TPTP file, as the `tptp` crate parses them.

use nom::error::{ErrorKind, ParseError};
use tptp::{
    Parse,
    common::{Name, single_ignored},
    fof::{Term, UnitFormula},
    top::{AnnotatedFormula, TPTPInput},
};

use super::symbols::too_deep;
use crate::input::{Diagnostic, Source, Span, limits::PROVER_NESTING, prose::quoted};

/// What the crate's parser may take at the limit of nesting, even unoptimised. Only what is used is touched.
const STACK_BYTES: usize = 64 << 20;

/// The longer come first.
const CONNECTIVES: [&str; 8] = ["<=>", "<~>", "=>", "<=", "~|", "~&", "&", "|"];

/// The brackets into which a fault is followed. Each costs one more parse of the text up to it.
const DESCENTS: usize = 50;

/// How much text was left where the parser got furthest.
struct Furthest(usize);

impl ParseError<&[u8]> for Furthest {
    fn from_error_kind(rest: &[u8], _: ErrorKind) -> Self {
        Self(rest.len())
    }

    fn append(_: &[u8], _: ErrorKind, inner: Self) -> Self {
        inner
    }

    fn or(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }
}

/// Hands over each statement with its place.
pub(super) fn statements<'a>(
    source: &Source<'a>,
    mut take: impl FnMut(TPTPInput<'a>, Span) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    refuse_deep_nesting(source)?;
    let place = |rest: usize| source.text.len() - rest;
    let mut rest = source.text.as_bytes();
    stacker::grow(STACK_BYTES, || {
        loop {
            rest = after_layout(rest);
            let start = place(rest.len());
            if is_blank(&source.text[start..]) {
                return Ok(());
            }
            refuse_dialect(source, start)?;
            let statement;
            (rest, statement) = TPTPInput::parse(rest).map_err(|error| match error {
                nom::Err::Error(Furthest(left)) | nom::Err::Failure(Furthest(left)) => {
                    malformed(source, place(fault(rest, &rest[rest.len() - left..]).len()))
                }
                nom::Err::Incomplete(_) => source
                    .error(word_at(source, start), "the text ends before this does")
                    .hint("a statement ends in `).`, and a comment in `*/`"),
            })?;
            take(statement, Span::new(start, place(rest.len())))?;
        }
    })
}

fn after_layout(mut text: &[u8]) -> &[u8] {
    while let Ok((after, ())) = single_ignored::<Furthest>(text) {
        text = after;
    }
    text
}

/// The text from the fault on, given that from a `statement` on, and from where the parser stopped.
///
/// The parser goes back to the last connective or list of arguments that it could do without. So what follows that is
/// parsed by itself, for as long as the fault turns out to lie inside.
fn fault<'a>(statement: &[u8], mut stop: &'a [u8]) -> &'a [u8] {
    let follows_name = |stop: &[u8]| {
        let before = statement[..statement.len() - stop.len()].trim_ascii_end();
        before.last().is_some_and(|last| last.is_ascii_alphanumeric() || b"_'".contains(last))
    };
    for _ in 0..DESCENTS {
        let operand = CONNECTIVES.iter().find_map(|sign| stop.strip_prefix(sign.as_bytes()));
        let inner = match operand {
            Some(operand) => after::<UnitFormula<'_>>(operand).err(),
            None if stop.starts_with(b"(") && follows_name(stop) => fault_in_arguments(stop),
            None => None,
        };
        match inner {
            Some(inner) if !inner.is_empty() => stop = inner,
            _ => break,
        }
    }
    stop
}

fn fault_in_arguments(mut text: &[u8]) -> Option<&[u8]> {
    loop {
        text = match after::<Term<'_>>(&text[1..]) {
            Ok(rest) if rest.starts_with(b",") => rest,
            Ok(rest) if rest.starts_with(b")") => return None,
            Ok(stop) | Err(stop) => return Some(stop),
        };
    }
}

/// The text after a `T`, or else from where its parser stopped.
fn after<'a, T: Parse<'a, Furthest>>(text: &'a [u8]) -> Result<&'a [u8], &'a [u8]> {
    match T::parse(after_layout(text)) {
        Ok((rest, _)) => Ok(after_layout(rest)),
        Err(nom::Err::Error(Furthest(left)) | nom::Err::Failure(Furthest(left))) => {
            Err(&text[text.len() - left..])
        }
        Err(nom::Err::Incomplete(_)) => Err(&[]),
    }
}

/// The name of a formula, as an `include` would select it.
pub(super) fn name(formula: &AnnotatedFormula<'_>) -> String {
    let name = match formula {
        AnnotatedFormula::Tfx(formula) => &formula.0.name,
        AnnotatedFormula::Fof(formula) => &formula.0.name,
        AnnotatedFormula::Cnf(formula) => &formula.0.name,
    };
    unquoted(name)
}

/// `'a'` and `a` are one name.
pub(super) fn unquoted(name: &Name<'_>) -> String {
    name.to_string().trim_matches('\'').to_owned()
}

fn is_blank(text: &str) -> bool {
    // The first test spares a look through a long line at each of its statements.
    let may_be_blank = !text.starts_with(char::is_alphabetic);
    may_be_blank
        && text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with(['%', '#']))
}

fn word_at(source: &Source<'_>, at: usize) -> Span {
    let rest = (0..=at).rev().find_map(|start| source.text.get(start..)).unwrap_or(source.text);
    let word = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    let length = word.len().max(rest.chars().next().map_or(0, char::len_utf8));
    source.span_of(&rest[..length])
}

fn refuse_dialect(source: &Source<'_>, start: usize) -> Result<(), Diagnostic> {
    let keyword = word_at(source, start);
    let (dialect, readers) = match source.slice(keyword) {
        "tff" => ("typed first-order form (TFF)", "Vampire, E and cvc5 read it"),
        "tcf" => ("typed clause form (TCF)", "Vampire and E read it"),
        "thf" => ("higher-order form (THF)", "Leo-III, Zipperposition and Vampire read it"),
        _ => return Ok(()),
    };
    let error = source.error(keyword, format!("this is TPTP's {dialect}"));
    Err(error.hint(format!("only `fof` and `cnf` are read here; {readers}")))
}

fn malformed(source: &Source<'_>, at: usize) -> Diagnostic {
    let found = word_at(source, at);
    let message = format!("the statement cannot be read from {} on", quoted(source.slice(found)));
    source.error(found, message).hint(
        "TPTP writes `fof(name, axiom, ![X]: (p(X) => (q(X) & r))).`, with brackets wherever connectives differ",
    )
}

/// The parser recurses at each bracket, `~` and quantifier, with no limit of its own.
fn refuse_deep_nesting(source: &Source<'_>) -> Result<(), Diagnostic> {
    // For each open bracket, the depth just inside it.
    let (mut open, mut depth) = (Vec::new(), 0);
    let bytes = source.text.as_bytes();
    let mut at = 0;
    while at < bytes.len() {
        let through = |end: &str, from: usize| {
            source.text[from..]
                .find(end)
                .map_or(bytes.len(), |length| from + length + end.len() - 1)
        };
        match bytes[at] {
            b'%' | b'#' => at = through("\n", at),
            b'/' if bytes[at..].starts_with(b"/*") => at = through("*/", at + 2),
            quote @ (b'\'' | b'"') => {
                at += 1;
                while at < bytes.len() && bytes[at] != quote {
                    at += if bytes[at] == b'\\' { 2 } else { 1 };
                }
            }
            b'(' | b'[' => {
                depth += 1;
                open.push(depth);
            }
            b')' | b']' => depth = open.pop().map_or(0, |inside| inside - 1),
            b'~' | b':' => depth += 1,
            b'&' | b'|' | b',' => depth = open.last().copied().unwrap_or(0),
            _ => {}
        }
        if depth > PROVER_NESTING {
            return Err(too_deep(source, Span::new(at, at + 1)));
        }
        at += 1;
    }
    Ok(())
}
