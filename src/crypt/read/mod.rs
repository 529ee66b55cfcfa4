//! Reads cryptarithms. `docs/cryptarithms.md` describes the notation.

mod layout;
mod lexer;
mod parser;

use rustc_hash::{FxHashMap, FxHashSet};

use self::{
    layout::Written,
    lexer::{Kind, Token},
    parser::Parser,
};
use super::{BASES, Cryptarithm, Options};
use crate::input::{
    Diagnostic, Mention, Source, Span, advice,
    format::{self, Format},
    limits,
    prose::grouped,
};

/// Every puzzle of a text, or its error. There is always at least one item.
pub(crate) fn puzzles(text: &str, options: Options) -> Vec<Result<Cryptarithm, Diagnostic>> {
    if !BASES.contains(&options.base()) {
        return vec![Err(Diagnostic::new(format!("there is no base {} here", options.base()))
            .hint(format!("bases run from {} to {}", BASES.start(), BASES.end())))];
    }
    let text = match format::opened(text, Format::Cryptarithm) {
        Ok(text) => text,
        Err(error) => return vec![Err(error)],
    };
    let source = Source::new(&text);
    let mut puzzles: Vec<_> = layout::puzzles(&source)
        .into_iter()
        .map(|written| parse(&source, &written?, options))
        .collect();
    if puzzles.is_empty() {
        let error = source.error(Span::default(), "there is no puzzle in the input");
        puzzles.push(Err(error.hint("write an equation, such as `SEND + MORE = MONEY`")));
    }
    puzzles
}

fn parse(
    source: &Source<'_>,
    written: &Written,
    options: Options,
) -> Result<Cryptarithm, Diagnostic> {
    let tokens = &with_products(source, &written.tokens);
    let whole = tokens[0].span.to(tokens[tokens.len() - 1].span);
    if whole.range().len() > limits::CRYPT_BYTES {
        let message = format!(
            "the puzzle is longer than the limit of {} bytes",
            grouped(limits::CRYPT_BYTES)
        );
        return Err(source
            .error(tokens[0].span, message)
            .hint("write repeated words as a product"));
    }
    let words = (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Word);
    let letters: FxHashSet<char> =
        words.flat_map(|at| source.slice(tokens[at].span).chars()).collect();
    let mut twins = letters.iter().filter(|letter| {
        letter.is_lowercase()
            && letter.to_uppercase().count() == 1
            && letter
                .to_uppercase()
                .all(|capital| capital != **letter && letters.contains(&capital))
    });
    let twin = twins.by_ref().min().filter(|_| !options.case_sensitive);

    let mut puzzle = Cryptarithm {
        base: options.base(),
        letters: Vec::new(),
        leads: Vec::new(),
        equations: Vec::new(),
        text: Vec::new(),
        title: written.title.map(|title| source.slice(title).trim_matches(['*', ' ']).to_owned()),
        line: source.line(tokens[0].span),
        notes: twin
            .map(|small| {
                advice![
                    format!("`{small}` and `{}` were read as one letter; ", small.to_uppercase()),
                    Mention::Switch("case-sensitive"),
                    " keeps them apart"
                ]
            })
            .into_iter()
            .collect(),
    };
    Parser {
        source,
        tokens,
        puzzle: &mut puzzle,
        folds_case: twin.is_some(),
        at: 0,
        depth: 0,
        letters: FxHashMap::default(),
    }
    .equations()?;
    if let Some(title) =
        written.title.filter(|title| !source.slice(*title).contains(char::is_lowercase))
    {
        puzzle.notes.insert(format!("line {} was read as a title", source.line(title)).into());
    }
    if options.leading_zeros {
        puzzle.leads.fill(false);
    }
    Ok(puzzle)
}

/// An `x` after an operand multiplies, and is no letter.
fn with_products(source: &Source<'_>, tokens: &[Token]) -> Vec<Token> {
    let mut tokens = tokens.to_vec();
    for at in 1..tokens.len() {
        if tokens[at - 1].ends_operand() && layout::is_times(source, tokens[at]) {
            tokens[at].kind = Kind::Symbol('*');
        }
    }
    tokens
}
