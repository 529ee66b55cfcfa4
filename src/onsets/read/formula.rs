//! Reading formulas.
//!
//! No binary operator binds tighter than another. A chain without brackets is read only if every way
//! of grouping it names the same cards.

use super::symbols::{Token, tokens, unknown_cube};
use crate::{
    input::{Diagnostic, Source, Span, clean_line, limits::ONSETS_SYMBOLS, prose::quoted},
    onsets::{Card, Cube, Solution, formula::Formula},
};

/// A solution whose formulas were given apart. A blank restriction is none.
pub(crate) fn solution(restriction: Option<&str>, equation: &str) -> Result<Solution, Diagnostic> {
    let read = |text: &str, is_restriction: bool| {
        let text = clean_line(text);
        formula(&Source::new(&text), Span::new(0, text.len()), Some(is_restriction)).map_err(
            |error| error.within(if is_restriction { "the restriction" } else { "the equation" }),
        )
    };
    let restriction = restriction.filter(|text| !text.trim().is_empty());
    let restriction = restriction.map(|text| read(text, true)).transpose()?;
    Ok(Solution { restriction, equation: read(equation, false)? })
}

/// A restriction, an equation, or either if `is_restriction` does not say.
pub(super) fn formula(
    source: &Source<'_>,
    span: Span,
    is_restriction: Option<bool>,
) -> Result<Formula, Diagnostic> {
    let span = source.trim(span);
    let tokens: Vec<(Token, Span)> = tokens(source, span).take(ONSETS_SYMBOLS + 1).collect();
    if let Some(&(_, beyond)) = tokens.get(ONSETS_SYMBOLS) {
        let message = format!("this is past the limit of {ONSETS_SYMBOLS} cubes and brackets");
        return Err(source.error(beyond, message).hint("a shake has no more than 15 cubes"));
    }
    if let Some(at) = source
        .slice(span)
        .find("^c")
        .filter(|&at| source.slice(span)[..at].ends_with(|c: char| "BRGOV)".contains(c)))
    {
        let at = span.start as usize + at;
        let error =
            source.error(Span::new(at, at + 2), "`^c` is not how a complement is written here");
        return Err(error.hint("write it as in R'"));
    }
    let is_relation = |token: Token| matches!(token, Token::Cube(cube) if cube.is_relation());
    let relations: Vec<Span> =
        tokens.iter().filter(|(token, _)| is_relation(*token)).map(|&(_, span)| span).collect();
    match (&relations[..], is_restriction) {
        (&[first, ..], Some(false)) => {
            let message =
                format!("{} can only stand in a restriction", quoted(source.slice(first)));
            return Err(source
                .error(first, message)
                .hint("an equation is just a set, such as R n O"));
        }
        (&[_, second, ..], _) => {
            let error = source.error(second, "a restriction has just one `=` or `c`");
            return Err(error.hint("write it as X = Y or X c Y"));
        }
        _ => {}
    }

    let mut parser = Parser { source, tokens: &tokens, end: span.after() };
    let formula = parser.comparison()?;
    if let Some(&(_, stray)) = parser.tokens.first() {
        return Err(source.error(stray, "this bracket was never opened").hint("remove it"));
    }
    match relations.first() {
        Some(&inner) if !formula.cube.is_relation() => Err(source
            .error(inner, format!("{} must be outermost", quoted(source.slice(inner))))
            .hint("write the restriction as X = Y or X c Y")),
        None if is_restriction == Some(true) => Err(source
            .error(span, "there is no `=` or `c`")
            .hint("a restriction compares two sets, as in R c O")),
        _ => Ok(formula),
    }
}

struct Parser<'a> {
    source: &'a Source<'a>,
    tokens: &'a [(Token, Span)],
    end: Span,
}

impl Parser<'_> {
    fn place(&self) -> Span {
        self.tokens.first().map_or(self.end, |&(_, span)| span)
    }

    fn take(&mut self, wanted: impl Fn(Token) -> bool) -> Option<Token> {
        let (&(token, _), rest) =
            self.tokens.split_first().filter(|((token, _), _)| wanted(*token))?;
        self.tokens = rest;
        Some(token)
    }

    fn take_cube(&mut self, wanted: impl Fn(Cube) -> bool) -> Option<Cube> {
        match self.take(|token| matches!(token, Token::Cube(cube) if wanted(cube)))? {
            Token::Cube(cube) => Some(cube),
            _ => None,
        }
    }

    /// Reads up to a closing bracket or the end.
    fn comparison(&mut self) -> Result<Formula, Diagnostic> {
        let mut formula = self.chain()?;
        if let Some(relation) = self.take_cube(Cube::is_relation) {
            formula = Formula::new(relation, [formula, self.chain()?]);
        }
        match self.tokens.first() {
            None | Some((Token::Close, _)) => Ok(formula),
            Some(_) => Err(self.unexpected("an operator", "put u, n or - between two sets")),
        }
    }

    fn chain(&mut self) -> Result<Formula, Diagnostic> {
        let (start, before) = (self.place(), self.tokens);
        let (mut operands, mut operators) = (vec![self.operand()?], Vec::new());
        while let Some(operator) = self.take_cube(|cube| cube.arity() == 2 && !cube.is_relation()) {
            operators.push(operator);
            operands.push(self.operand()?);
        }
        if let Some([one, other]) =
            Card::deck().find_map(|card| disagreement(&operands, &operators, card))
        {
            let span = start.to(before[before.len() - self.tokens.len() - 1].1);
            let message = format!("this could be `{one}` or `{other}`, which are different sets");
            return Err(self.source.error(span, message).hint("add brackets; they cost no cubes"));
        }
        let mut operands = operands.into_iter();
        let first = operands.next().ok_or_else(|| self.source.error(start, "expected a set"))?;
        let rest = operators.into_iter().zip(operands);
        Ok(rest.fold(first, |left, (operator, right)| Formula::new(operator, [left, right])))
    }

    fn operand(&mut self) -> Result<Formula, Diagnostic> {
        let start = self.place();
        let mut operand = if let Some(cube) = self.take_cube(|cube| cube.arity() == 0) {
            Formula::new(cube, [])
        } else if self.take(|token| token == Token::Open).is_some() {
            let inner = self.comparison()?;
            let closing =
                self.source.slice(start).replace('(', ")").replace('[', "]").replace('{', "}");
            if self.source.slice(self.place()) != closing {
                let error = self.source.error(start, "this bracket is never closed");
                return Err(error.hint(format!("close it with `{closing}`")));
            }
            self.take(|token| token == Token::Close);
            inner
        } else {
            let hint = "a set is B, R, G, O, V, ^ or a formula in brackets, and ' comes after it";
            return Err(self.unexpected("a set", hint));
        };
        while let Some(complement) = self.take_cube(|cube| cube.arity() == 1) {
            operand = Formula::new(complement, [operand]);
        }
        Ok(operand)
    }

    fn unexpected(&self, wanted: &str, hint: &str) -> Diagnostic {
        // An unknown word explains more than the letter of it that happens to be a cube.
        let unknown = self.tokens.iter().find(|(token, _)| matches!(token, Token::Other(_)));
        if let Some(&(_, span)) = unknown {
            return unknown_cube(self.source, span);
        }
        let found = match self.source.slice(self.place()) {
            "" => "the end".into(),
            text => quoted(text),
        };
        self.source.error(self.place(), format!("expected {wanted}, found {found}")).hint(hint)
    }
}

/// Two groupings of a chain, of which only one names this card.
fn disagreement(operands: &[Formula], operators: &[Cube], card: Card) -> Option<[Formula; 2]> {
    // For each part of the chain, by its length and its start: a grouping without the card, and one with.
    let mut parts: Vec<Vec<[Option<Formula>; 2]>> = Vec::new();
    for length in 1..=operands.len() {
        let part = |start: usize| {
            let mut groupings = [None, None];
            if length == 1 {
                groupings[usize::from(card.is_in(operands[start].value()))] =
                    Some(operands[start].clone());
            }
            for split in (1..length).rev() {
                let (lefts, rights) =
                    (&parts[split - 1][start], &parts[length - split - 1][start + split]);
                let operator = operators[start + split - 1];
                for (in_left, in_right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    if let (Some(left), Some(right)) =
                        (&lefts[usize::from(in_left)], &rights[usize::from(in_right)])
                    {
                        let grouping =
                            &mut groupings[usize::from(operator.apply(in_left, in_right) & 1)];
                        grouping.get_or_insert_with(|| {
                            Formula::new(operator, [left.clone(), right.clone()])
                        });
                    }
                }
            }
            groupings
        };
        parts.push((0..=operands.len() - length).map(part).collect());
    }
    let [without, with] = parts.pop()?.pop()?;
    let mut both = [without?, with?];
    // The one that is grouped further to the left comes first.
    both.sort_by_key(|formula| formula.operands[1].cubes().len());
    Some(both)
}
