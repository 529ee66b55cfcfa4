//! Tells a text in English from one in symbols, by its lines and before any argument is read.

use super::{
    line::{Line, Row, TitleKind},
    sentences::{
        line::{self, Reading},
        split,
    },
};
use crate::{
    english,
    input::Source,
    notation::{
        statement, survey,
        symbols::THEREFORE_SIGNS,
        token::{Kind, Token, has_symbol},
    },
};

/// A text is in the language that so many lines of it show.
const ENOUGH_LINES: usize = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language {
    Symbols,
    English,
}

/// The language, and the rows that had to be taken to tell it. With a connective's symbol outside its key, a text
/// is in symbols.
pub(super) fn detect(
    source: &Source<'_>,
    rows: &mut impl Iterator<Item = Row>,
) -> (Language, Vec<Row>) {
    let (mut taken, mut in_words) = (Vec::new(), Vec::new());
    for row in rows.take(ENOUGH_LINES) {
        let (is_symbolic, has_words) = (is_symbolic(source, &row.tokens), has_words(&row.tokens));
        if is_symbolic && !is_key_or_layout(source, &row) {
            taken.push(row);
            return (Language::Symbols, taken);
        } else if has_words && !is_symbolic {
            in_words.push(taken.len());
        }
        taken.push(row);
    }
    // Only now is English parsed, since setting its grammar up takes longer than a short argument in symbols does.
    let sentences: Vec<&str> = in_words
        .into_iter()
        .filter(|&place| !is_key_or_layout(source, &taken[place]))
        .flat_map(|place| split::sentences(source, taken[place].span))
        .map(|sentence| source.slice(sentence))
        .filter(|text| !text.ends_with(':') && english::has_verb(text))
        .collect();
    let is_english = !sentences.is_empty() && !reads_as_formulas(source, &taken, &sentences);
    (if is_english { Language::English } else { Language::Symbols }, taken)
}

fn is_symbolic(source: &Source<'_>, tokens: &[Token]) -> bool {
    let is_and = |pair: &[Token]| source.slice(pair[0].span) == "^" && pair[1].kind != Kind::Number;
    tokens
        .split(|token| source.slice(token.span).starts_with(THEREFORE_SIGNS))
        .any(|part| has_symbol(source, part))
        || tokens.windows(2).any(is_and)
}

fn has_words(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| pair.iter().all(|token| token.kind == Kind::Name))
        || tokens.iter().any(|token| token.kind == Kind::If)
}

fn is_key_or_layout(source: &Source<'_>, row: &Row) -> bool {
    // In English too, only a colon could make a key of a formula.
    if matches!(row.line, Line::Statement(_)) && !source.slice(row.span).contains(':') {
        return false;
    }
    let is_so = |line: &Line| matches!(line, Line::Key(_) | Line::Blank | Line::Rule);
    match line::read(source, row) {
        Reading::Same => is_so(&row.line),
        Reading::Other(line) => is_so(&line),
        Reading::Sentences(..) => false,
    }
}

/// Whether lines without symbols are formulas all the same, as in `Loves(ann, bob) or a = b`, or with one line of
/// words above each argument as its title.
fn reads_as_formulas(source: &Source<'_>, rows: &[Row], sentences: &[&str]) -> bool {
    let (mut arguments, mut is_among_premises) = (0, false);
    let (mut is_first_order, mut has_title, mut is_under_rule) = (false, false, false);
    for row in rows {
        match &row.line {
            Line::Statement(statement) => {
                let concludes = statement.concludes(source, &row.tokens);
                let is_only_mark = concludes && row.tokens.len() <= 1;
                if !is_only_mark && !statement::parses(source, &row.tokens) {
                    return false;
                }
                arguments += usize::from(!is_among_premises);
                is_among_premises =
                    !(std::mem::take(&mut is_under_rule) || concludes) || is_only_mark;
                is_first_order |= survey::is_first_order(source, &row.tokens);
            }
            Line::Title(title) if title.kind == TitleKind::Prose && is_among_premises => {
                return false;
            }
            Line::Title(_) => (has_title, is_among_premises) = (true, false),
            Line::Broken(_) => return false,
            Line::Rule => is_under_rule = is_among_premises,
            Line::Blank | Line::Comment(_) | Line::Key(_) => {}
        }
    }
    let are_titles =
        sentences.len() <= arguments && sentences.iter().all(|text| !text.ends_with('.'));
    (is_first_order && !has_title) || are_titles
}
