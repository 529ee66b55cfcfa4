//! An argument whose formulas come one by one, as those of a batch do.

use super::{draft::no_formula, options::Options};
use crate::{
    formula::{Argument, Formula, Vocabulary},
    input::{Diagnostic, Source, clean},
    notation::{
        context::Context,
        lexer, name,
        statement::{self, Piece},
        symbols,
        token::{Kind, Token},
    },
};

pub(super) const BACKSLASH: &str = r"in JSON, write each `\` twice";

/// An argument whose formulas are given one by one.
pub(crate) fn parts(
    premises: &[String],
    conclusion: &str,
    options: &Options,
) -> Result<Argument, Diagnostic> {
    let within = |index: usize, error: Diagnostic| {
        if index < premises.len() {
            error.within(&format!("premise {}", index + 1))
        } else {
            error.within("the conclusion")
        }
    };
    let mut texts = Vec::new();
    for (index, text) in premises.iter().map(String::as_str).chain([conclusion]).enumerate() {
        refuse_lost_backslash(text).map_err(|error| within(index, error))?;
        texts.push(clean(text));
    }
    let sources: Vec<Source<'_>> = texts.iter().map(|text| Source::new(text)).collect();
    let tokens: Vec<Vec<Token>> = sources.iter().map(scan).collect();

    let mut context = options.context(Vocabulary::default());
    statement::survey(&mut context, &sources.iter().zip(tokens.iter().map(Vec::as_slice)));
    let mut formulas = Vec::new();
    for (index, (source, tokens)) in sources.iter().zip(&tokens).enumerate() {
        let formula = formula(source, tokens, index == premises.len(), &mut context);
        formulas.push(formula.map_err(|error| within(index, error))?);
    }
    let (vocabulary, notes) = context.finish();
    Ok(Argument {
        vocabulary,
        conclusion: formulas.pop(),
        premises: formulas,
        notes,
        ..Argument::default()
    })
}

fn refuse_lost_backslash(text: &str) -> Result<(), Diagnostic> {
    // JSON turns `\to` into a tab and an `o`.
    for (escape, letter) in [('\t', 't'), ('\n', 'n'), ('\r', 'r'), ('\x08', 'b'), ('\x0c', 'f')] {
        let commands = text.split(escape).skip(1).map(|rest| name::split_command(rest).0);
        if let Some(command) = commands
            .map(|rest| format!("{letter}{rest}"))
            .find(|command| symbols::is_latex_command(command))
        {
            return Err(Diagnostic::new(format!(
                "JSON reads the start of `\\{command}` as a control character"
            ))
            .hint(BACKSLASH));
        }
    }
    Ok(())
}

fn scan(source: &Source<'_>) -> Vec<Token> {
    let mut tokens = Vec::new();
    for line in source.lines() {
        lexer::scan(source, line, &mut tokens);
    }
    tokens.pop_if(|last| last.kind == Kind::Stop);
    tokens
}

fn formula(
    source: &Source<'_>,
    tokens: &[Token],
    is_conclusion: bool,
    context: &mut Context<'_>,
) -> Result<Formula, Diagnostic> {
    let mut found = None;
    statement::read(source, tokens, context, |piece| match piece {
        Piece::Therefore(_) if found.is_none() && is_conclusion => Ok(()),
        Piece::Formula(formula, _) if found.is_none() => {
            found = Some(formula);
            Ok(())
        }
        Piece::Formula(_, span) | Piece::Therefore(span) => Err(source
            .error(span, "expected one formula")
            .hint("give each formula a string of its own")),
    })?;
    found.ok_or_else(|| no_formula(source))
}
