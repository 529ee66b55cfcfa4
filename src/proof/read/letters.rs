//! The truth values that a student gives to sentence letters: `p = T`, `q is false`, `~p, q`, or the row of a table.

use indexmap::IndexMap;

use super::margin;
use crate::{
    formula::{Atom, Role, Vocabulary},
    input::{Diagnostic, Source, Span, prose::quoted},
    notation::{
        lexer, name,
        token::{self, Kind, Operator, Token},
    },
};

/// Words that may stand between an atom and its value.
const LINKS: [&str; 7] = ["is", "are", "be", "being", "both", "all", "to"];

pub(super) struct Letters<'a> {
    source: &'a Source<'a>,
    vocabulary: &'a Vocabulary,
    pub values: IndexMap<Atom, bool>,
    /// How many values have been given, repeated ones too.
    given: usize,
    /// The atoms of the line before, if it may head a table.
    heading: Vec<Option<Atom>>,
}

pub(super) fn truth_value(source: &Source<'_>, token: Token) -> Option<bool> {
    match (token.kind, source.slice(token.span)) {
        (Kind::Constant(value), _) => Some(value),
        (_, "T" | "t" | "1") => Some(true),
        (_, "F" | "f" | "0") => Some(false),
        _ => None,
    }
}

impl<'a> Letters<'a> {
    pub fn new(source: &'a Source<'a>, vocabulary: &'a Vocabulary) -> Self {
        Self { source, vocabulary, values: IndexMap::new(), given: 0, heading: Vec::new() }
    }

    /// Reads a text that has nothing but letters, values and what links them, and says whether it gave any value.
    /// In a model, other words may be about predicates, and `F` one of them.
    pub fn read_if_plain(&mut self, text: Span, is_claimed: bool) -> Result<bool, Diagnostic> {
        let tokens = lexer::tokens(self.source, text);
        let is_row = !tokens.iter().any(|token| token.kind == Kind::Equals);
        let is_plain = |&token: &Token| {
            let text = self.source.slice(token.span);
            self.atom(token).is_some()
                || truth_value(self.source, token).is_some()
                || matches!(
                    token.kind,
                    Kind::Equals
                        | Kind::Not
                        | Kind::Comma
                        | Kind::Stop
                        | Kind::Binary(Operator::And)
                )
                || LINKS.contains(&text)
                || ["(", ")"].contains(&text)
                || (text == "|" && is_row)
        };
        let has_predication =
            (0..tokens.len()).any(|at| token::has_arguments(self.source, &tokens, at));
        let names_letter = self.heading.iter().any(Option::is_some)
            || tokens.iter().any(|&token| self.atom(token).is_some());
        // "p and q is false" is about their conjunction.
        let is_working = tokens.windows(4).any(|run| {
            self.atom(run[0]).is_some()
                && run[1].kind == Kind::Binary(Operator::And)
                && self.source.slice(run[3].span) == "is"
        });
        if !names_letter || is_working || has_predication || !tokens.iter().all(is_plain) {
            return Ok(false);
        }
        let before = self.given;
        self.line(text, &tokens, is_claimed)?;
        Ok(self.given > before)
    }

    fn atom(&self, token: Token) -> Option<Atom> {
        let symbol = self.vocabulary.find(&name::canonical(self.source.slice(token.span)))?;
        (self.vocabulary.role(symbol) == Role::ATOM).then_some(symbol)
    }

    pub fn set(&mut self, atom: Atom, value: bool, place: Span) -> Result<(), Diagnostic> {
        self.given += 1;
        if self.values.insert(atom, value) == Some(!value) {
            let message = format!("{} is given both values", quoted(self.vocabulary.name(atom)));
            return Err(self
                .source
                .error(place, message)
                .hint("give one counterexample, as in `p = true, q = false`"));
        }
        Ok(())
    }

    /// Reads the tokens of a line. Where invalidity `is_claimed`, `~p, q` gives values too.
    pub fn line(
        &mut self,
        line: Span,
        tokens: &[Token],
        is_claimed: bool,
    ) -> Result<(), Diagnostic> {
        if margin::is_ornament(self.source.slice(line)) {
            return Ok(());
        }
        // A table's cells lie between bars or commas, or else each token is one.
        let divides =
            |token: &Token| token.kind == Kind::Comma || self.source.slice(token.span) == "|";
        let cells: Vec<&[Token]> = if tokens.iter().any(divides) {
            tokens.split(divides).filter(|cell| !cell.is_empty()).collect()
        } else {
            tokens.chunks(1).collect()
        };
        let heading = std::mem::take(&mut self.heading);
        let row = cells
            .iter()
            .map(|cell| truth_value(self.source, cell[0]).filter(|_| cell.len() == 1))
            .collect::<Option<Vec<bool>>>();
        if let Some(row) = row.filter(|row| row.len() == heading.len()) {
            for (atom, value) in heading.into_iter().zip(row) {
                if let Some(atom) = atom {
                    self.set(atom, value, line)?;
                }
            }
            return Ok(());
        }
        self.heading =
            cells.iter().map(|cell| self.atom(cell[0]).filter(|_| cell.len() == 1)).collect();

        // The argument itself may be repeated, with the value of each formula.
        if margin::margin(self.source, line).number.is_some()
            || tokens.first().is_some_and(|first| first.kind == Kind::Therefore)
        {
            return Ok(());
        }
        let after_colon = tokens
            .iter()
            .rposition(|token| token.kind == Kind::Colon)
            .map(|colon| &tokens[colon + 1..]);
        let listed =
            after_colon.or(tokens.iter().any(|token| token.kind == Kind::Not).then_some(tokens));
        let mut found = self
            .tuple(tokens)
            .map_or_else(|| self.assignments(&self.without_working(tokens)), Ok)?;
        if found.is_empty() && is_claimed && self.values.is_empty() {
            found = listed.and_then(|tokens| self.literals(tokens)).unwrap_or_default();
        }
        // `E false` heads no table, although `F false` below it would pass for a row.
        if !found.is_empty() && self.heading.contains(&None) {
            self.heading.clear();
        }
        found
            .into_iter()
            .try_for_each(|(atom, value)| self.set(atom, value, self.source.trim(line)))
    }

    /// The tokens without such remarks as "so `p -> q` is true".
    fn without_working(&self, tokens: &[Token]) -> Vec<Token> {
        let is_connective = |pair: &[Token]| {
            matches!(pair[1].kind, Kind::Binary(_))
                && !self.source.slice(pair[1].span).starts_with(char::is_alphabetic)
                && (truth_value(self.source, pair[0]).is_none() || self.atom(pair[0]).is_some())
        };
        let parts = tokens.split_inclusive(|token| {
            matches!(token.kind, Kind::Comma | Kind::Stop | Kind::Therefore)
        });
        parts.filter(|part| !part.windows(2).any(is_connective)).flatten().copied().collect()
    }

    /// `(p, q) = (F, T)`
    fn tuple(&self, tokens: &[Token]) -> Option<Vec<(Atom, bool)>> {
        let words: Vec<Token> = tokens
            .iter()
            .copied()
            .filter(|token| {
                !matches!(token.kind, Kind::Comma | Kind::Stop | Kind::Open(_) | Kind::Close(_))
            })
            .collect();
        let [before, after] =
            words.split(|token| self.source.slice(token.span) == "=").collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let values: Vec<bool> =
            after.iter().map_while(|&token| truth_value(self.source, token)).collect();
        let atoms =
            before[before.len().checked_sub(values.len())?..].iter().map(|&token| self.atom(token));
        atoms
            .zip(&values)
            .map(|(atom, &value)| Some((atom?, value)))
            .collect::<Option<Vec<_>>>()
            .filter(|pairs| pairs.len() > 1)
    }

    /// `~p, q`
    fn literals(&self, tokens: &[Token]) -> Option<Vec<(Atom, bool)>> {
        let items = tokens.split(|token| {
            matches!(token.kind, Kind::Comma | Kind::Stop | Kind::Binary(Operator::And))
        });
        let literal = |item: &[Token]| match *item {
            [atom] => Some((self.atom(atom)?, true)),
            [Token { kind: Kind::Not, .. }, atom] => Some((self.atom(atom)?, false)),
            _ => None,
        };
        items.filter(|item| !item.is_empty()).map(literal).collect()
    }

    /// `p = T`, `q false`, `p and q are true`, among other words.
    fn assignments(&self, tokens: &[Token]) -> Result<Vec<(Atom, bool)>, Diagnostic> {
        let (mut found, mut atoms, mut affirms) = (Vec::new(), Vec::new(), true);
        for (at, &token) in tokens.iter().enumerate() {
            let text = self.source.slice(token.span);
            let previous = at.checked_sub(1).map(|before| tokens[before]);
            let is_listed = previous.is_some_and(|previous| {
                matches!(previous.kind, Kind::Comma | Kind::Binary(Operator::And))
            });
            // In "a false conclusion", `a` is no atom.
            let is_adjective = previous
                .is_some_and(|previous| ["a", "A"].contains(&self.source.slice(previous.span)))
                && tokens.get(at + 1).is_some_and(|next| {
                    next.kind == Kind::Name
                        && next.span.start == token.span.end + 1
                        && self.atom(*next).is_none()
                });
            match (truth_value(self.source, token), self.atom(token)) {
                (Some(value), atom) if !atoms.is_empty() && (!is_listed || atom.is_none()) => {
                    found.extend(
                        atoms
                            .drain(..)
                            .filter(|_| !is_adjective)
                            .map(|(atom, affirmed)| (atom, value == (affirmed == affirms))),
                    );
                    affirms = true;
                    // What follows a gap is the atom's sentence.
                    if self.source.text[token.span.end as usize..].starts_with("  ")
                        && tokens.get(at + 1).is_some_and(|&next| {
                            self.atom(next).is_none()
                                || tokens.get(at + 2).is_some_and(|&after| {
                                    after.kind == Kind::Name
                                        && truth_value(self.source, after).is_none()
                                })
                        })
                    {
                        break;
                    }
                }
                (Some(value), None)
                    if atoms.is_empty()
                        && (is_listed
                            || previous.is_none_or(|previous| previous.kind == Kind::Colon))
                        && tokens.get(at + 1).is_some_and(|&next| self.atom(next).is_some()) =>
                {
                    let error =
                        self.source.error(token.span, format!("`{value}` stands before its atom"));
                    return Err(error.hint("write the atom first, as in `p = true`"));
                }
                _ if token.kind == Kind::Equals && text != "=" => affirms ^= true,
                (_, Some(atom)) => atoms.push((atom, std::mem::replace(&mut affirms, true))),
                _ if token.kind == Kind::Not && (text != "-" || atoms.is_empty()) => {
                    affirms ^= true
                }
                _ if token.kind == Kind::Name
                    && tokens.get(at + 1).is_some_and(|next| next.kind == Kind::Equals)
                    && atoms.is_empty() =>
                {
                    let error = self
                        .source
                        .error(token.span, format!("the argument has no atom {}", quoted(text)));
                    return Err(error.hint("use the argument's own names; capitals matter"));
                }
                _ if token.kind == Kind::Name && !LINKS.contains(&text) => {
                    (atoms, affirms) = (Vec::new(), true)
                }
                _ => {}
            }
        }
        Ok(found)
    }
}
