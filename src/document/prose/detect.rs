//! Tells a text in English from one in symbols.

use super::entry::{Entry, classify};
use crate::{
    document::{label, line::Classifier},
    english,
    formula::Argument,
    input::{Diagnostic, Source},
    notation::{
        lexer,
        token::{Kind, has_symbol},
    },
};

/// Whether a text reads better as English than it did as symbols. With a connective's symbol outside its
/// key, it never does.
pub(in crate::document) fn is_english(
    source: &Source<'_>,
    as_symbols: &[Result<Argument, Diagnostic>],
) -> bool {
    let (mut lines, mut tokens, mut sentences) = (Classifier::new(source), Vec::new(), Vec::new());
    for line in source.lines() {
        tokens.clear();
        lexer::scan(source, label::opening(source, source.trim(line)).rest, &mut tokens);
        tokens.retain(|token| source.slice(token.span) != "∴");
        let is_symbolic = has_symbol(source, &tokens)
            || tokens
                .windows(2)
                .any(|pair| source.slice(pair[0].span) == "^" && pair[1].kind != Kind::Number);
        let has_words =
            tokens.windows(2).any(|pair| pair.iter().all(|token| token.kind == Kind::Name))
                || tokens.iter().any(|token| token.kind == Kind::If);
        if (is_symbolic || has_words)
            && !matches!(classify(&mut lines, line), Entry::Key(_) | Entry::Blank | Entry::Rule)
        {
            if is_symbolic {
                return false;
            }
            sentences.extend(
                super::sentence::sentences(source, source.trim(line))
                    .into_iter()
                    .map(|sentence| source.slice(sentence)),
            );
        }
    }
    sentences.retain(|text| !text.ends_with(':') && english::has_verb(text));
    let is_read = as_symbols.iter().all(Result::is_ok);
    if is_read
        && as_symbols
            .iter()
            .flatten()
            .any(|argument| argument.vocabulary.is_first_order() && argument.title.is_none())
    {
        return false;
    }
    // One line of words above formulas is their title.
    let are_titles = is_read
        && sentences.len() <= as_symbols.len()
        && sentences.iter().all(|text| !text.ends_with('.'));
    !sentences.is_empty() && !are_titles
}
