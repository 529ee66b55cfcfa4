//! An argument in symbols.

use std::ops::Range;

use super::{
    body::{Body, Mark},
    draft::{Draft, Heading, Part, no_formula, title_text},
    line::{Line, Row, Statement},
    options::{Expect, Options},
    shared_key::SharedKey,
    text::Text,
};
use crate::{
    formula::{Argument, Formula, Vocabulary},
    input::{Diagnostic, Source, Span, is_dash, limits::OPERANDS},
    notation::{
        context::Context,
        name,
        notes::{Notes, Topic},
        parser,
        statement::{self, Piece},
        symbols::is_turnstile,
        token::{self, Kind, Operator, Token},
    },
};

/// Its statements are kept as tokens until all of them are known, since a later one can show what a name is.
pub(super) struct Formulas<'a> {
    source: &'a Source<'a>,
    /// The first line of formulas.
    start: Option<Span>,
    pieces: Vec<Held>,
    tokens: Vec<Token>,
    /// How far the argument has come, as its tokens show.
    outline: Body<()>,
    bullets: Bullets,
    /// Whether the last premise had a label, once any has had one.
    last_labelled: Option<bool>,
    /// The first error outside the formulas. Later lines are only searched for the argument's end.
    error: Option<Diagnostic>,
}

enum Held {
    Rule,
    /// A label that makes the next formula the conclusion.
    Goal(Span),
    /// The places of a statement's tokens.
    Statement(Range<u32>),
}

/// What is needed to tell the bullet in `- p` from a negation.
#[derive(Default)]
struct Bullets {
    first: Option<Span>,
    count: usize,
    premise_without: bool,
    dash_negates: bool,
}

/// Whether a row ends among the operands of `And(` or `exactly(`, which programs print one to a line.
fn is_in_call(source: &Source<'_>, row: &Row) -> bool {
    let has_call = row.tokens.iter().any(|token| {
        matches!(token.kind, Kind::Call(_) | Kind::Count(_))
            || source.slice(token.span) == "Equivalent"
    });
    // Counting at each of many lines would be quadratic, and a comma after the call parts premises all the same.
    has_call
        && (!row.continuations.is_empty()
            || token::with_depths(&row.tokens).last().is_some_and(|(_, depth)| depth > 0))
}

impl<'a> Draft<'a> for Formulas<'a> {
    const SHARES_FIRST_KEY: bool = true;

    fn new(source: &'a Source<'a>) -> Self {
        Self {
            source,
            start: None,
            pieces: Vec::new(),
            tokens: Vec::new(),
            outline: Body::default(),
            bullets: Bullets::default(),
            last_labelled: None,
            error: None,
        }
    }

    fn interpret(_: &Source<'_>, row: Row) -> Row {
        row
    }

    /// A formula goes on if a connective stands on either side of the break.
    fn continues(source: &Source<'_>, row: &Row, next: &Row) -> bool {
        let (Line::Statement(_), Line::Statement(statement)) = (&row.line, &next.line) else {
            return false;
        };
        let (Some(last), Some(first)) = (row.tokens.last(), next.tokens.first()) else {
            return false;
        };
        let is_unfinished = matches!(last.kind, Kind::Binary(_) | Kind::Open(_) | Kind::Then)
            || (last.kind == Kind::Comma && is_in_call(source, row));
        statement.is_plain()
            && ((is_unfinished && first.kind.starts_formula())
                || token::continues(source, &next.tokens))
    }

    fn part(source: &Source<'_>, statement: &Statement, row: &Row) -> Part {
        match row.tokens.iter().position(|token| token.kind.marks_conclusion()) {
            Some(0) if !is_turnstile(source.slice(row.tokens[0].span)) => Part::Conclusion,
            Some(_) => Part::Whole,
            // The remark "conclusion" may end a whole argument, so it does not count here.
            None if statement.goal.is_some() => Part::Conclusion,
            None => Part::Premises,
        }
    }

    fn add(&mut self, statement: Statement, row: &Row, notes: &mut Notes) {
        let tokens = &row.tokens[..];
        for &line in &row.continuations {
            let line = self.source.line(line);
            notes.add(
                Topic::Continuation,
                format!("line {line} was read as going on from the line before it"),
            );
        }
        let first = statement.goal.or(tokens.first().map(|token| token.span));
        self.start = self.start.or(first);
        let starts_with_mark = statement.goal.is_some()
            || tokens.first().is_some_and(|token| token.kind.marks_conclusion());
        let is_premise = !starts_with_mark && !self.outline.is_marked();
        self.watch_bullets(statement, tokens, is_premise, notes);
        if let Some(first) = first.filter(|_| is_premise) {
            self.watch_labels(statement.labelled, first);
        }
        if self.pieces.len() > OPERANDS {
            self.fail(parser::too_many_parts(self.source, row.span));
        }
        if self.error.is_none() {
            let start = self.tokens.len() as u32;
            self.tokens.extend_from_slice(tokens);
            self.pieces.extend(statement.goal.map(Held::Goal));
            self.pieces.push(Held::Statement(start..self.tokens.len() as u32));
        }
        let mark = tokens.iter().rposition(|token| token.kind.marks_conclusion());
        // What is out of place is refused when the tokens are parsed.
        if statement.concludes(self.source, tokens) {
            _ = self.outline.mark(Mark::Word(row.span));
        }
        let is_punctuation =
            |token: &Token| matches!(token.kind, Kind::Colon | Kind::Comma | Kind::Stop);
        if !tokens[mark.map_or(0, |at| at + 1)..].iter().all(is_punctuation) {
            _ = self.outline.add((), row.span);
        }
    }

    fn add_rule(&mut self) {
        if !self.is_empty() && !self.outline.is_marked() {
            self.pieces.push(Held::Rule);
            _ = self.outline.mark(Mark::Rule);
        }
    }

    fn fail(&mut self, error: Diagnostic) {
        self.error.get_or_insert(error);
    }

    fn is_empty(&self) -> bool {
        self.start.is_none() && self.error.is_none()
    }

    fn is_concluded(&self) -> bool {
        self.outline.conclusion.is_some()
    }

    fn stands_alone(&self) -> bool {
        self.is_concluded()
    }

    fn finish(
        self,
        heading: Heading,
        shared: &SharedKey,
        mut vocabulary: Vocabulary,
        options: &Options,
    ) -> Result<Text, Diagnostic> {
        let source = self.source;
        vocabulary.key.extend(heading.key);
        if !shared.entries.is_empty() {
            self.take_predicates(shared, &mut vocabulary);
        }
        let mut context = options.context(vocabulary);
        context.notes = heading.notes;
        let mut body = self.parse(&mut context)?;
        if let Some(error) = self.error {
            return Err(error);
        }
        self.bullets.settle(source, &mut context.notes)?;
        settle_conclusion(&mut body, source, options.expect)?;
        let Body { premises, conclusion, .. } = body;
        shared.pass_on(&mut context.vocabulary);
        let (vocabulary, notes) = context.finish();
        let title = heading.title.or(heading.comment).map(|title| title_text(source, title));
        let line = self.start.map_or(1, |start| source.line(start));
        Ok(Argument { title, line, vocabulary, premises, conclusion, notes, english: None }.into())
    }
}

impl Formulas<'_> {
    /// The parser must know which names with a bracket after them are in the sheet's key.
    fn take_predicates(&self, shared: &SharedKey, vocabulary: &mut Vocabulary) {
        let applied = (0..self.tokens.len())
            .filter(|&at| token::has_arguments(self.source, &self.tokens, at));
        let names = applied.map(|at| name::canonical(self.source.slice(self.tokens[at].span)));
        shared.pass_on_predicates(names, &mut vocabulary.key);
    }

    fn parse(&self, context: &mut Context<'_>) -> Result<Body<Formula>, Diagnostic> {
        let source = self.source;
        let tokens = |places: &Range<u32>| &self.tokens[places.start as usize..places.end as usize];
        statement::survey(
            context,
            &self.pieces.iter().filter_map(|piece| match piece {
                Held::Statement(places) => Some((source, tokens(places))),
                Held::Rule | Held::Goal(_) => None,
            }),
        );
        let mut body = Body::default();
        for piece in &self.pieces {
            match piece {
                Held::Rule => _ = body.mark(Mark::Rule),
                Held::Goal(label) => body.take(source, Piece::Therefore(*label))?,
                Held::Statement(places) => {
                    statement::read(source, tokens(places), context, |piece| {
                        body.take(source, piece)
                    })?;
                }
            }
        }
        Ok(body)
    }

    /// A label, bare premises, and then a label again: two exercises, the first with no conclusion.
    fn watch_labels(&mut self, labelled: bool, start: Span) {
        if labelled && self.last_labelled == Some(false) {
            let error = self.source.error(
                start,
                "this label seems to start a new argument, but the one before has no conclusion",
            );
            self.fail(
                error.hint("put `therefore` before that conclusion, or give every premise a label"),
            );
        }
        self.last_labelled = (labelled || self.last_labelled.is_some()).then_some(labelled);
    }

    fn watch_bullets(
        &mut self,
        statement: Statement,
        tokens: &[Token],
        is_premise: bool,
        notes: &mut Notes,
    ) {
        let text = |token: &Token| self.source.slice(token.span);
        let is_dash_not =
            |token: &Token| token.kind == Kind::Not && text(token).starts_with(is_dash);
        let bullet = statement.doubtful_bullet.filter(|_| {
            statement.goal.is_none()
                && tokens.first().is_some_and(|token| token.kind.starts_formula())
        });
        self.bullets.first = self.bullets.first.or(bullet);
        self.bullets.count += usize::from(bullet.is_some());
        self.bullets.premise_without |= is_premise && bullet.is_none();
        self.bullets.dash_negates |= tokens.iter().any(is_dash_not);
        if !statement.labelled && bullet.is_none() && tokens.first().is_some_and(is_dash_not) {
            notes.add(
                Topic::Bullet,
                "a `-` at the start of a line was read as \"not\"; a bullet needs a space after it",
            );
        }
        // Only the lexer's split of `AvB` makes a connective of a `v` that touches a letter.
        let is_split = |pair: &[Token]| {
            pair[1].kind == Kind::Binary(Operator::Or)
                && pair[0].kind == Kind::Name
                && text(&pair[1]) == "v"
        };
        if let Some([name, _]) = tokens.windows(2).find(|pair| is_split(pair)) {
            notes.add(Topic::Vee, format!("the `v` after `{}` was read as \"or\"", text(name)));
        }
    }
}

impl Bullets {
    fn settle(&self, source: &Source<'_>, notes: &mut Notes) -> Result<(), Diagnostic> {
        let Some(bullet) = self.first else { return Ok(()) };
        let symbol = source.slice(bullet);
        if self.premise_without {
            let error =
                source.error(bullet, format!("this `{symbol}` could be a bullet or a connective"));
            return Err(error
                .hint("write `~` for \"not\" and `|` for \"or\", or give every premise a bullet"));
        }
        if self.count == 1 || self.dash_negates {
            let note = format!(
                "`{symbol}` and a space at the start of a line was read as a bullet, not a connective"
            );
            notes.add(Topic::Bullet, note);
        }
        Ok(())
    }
}

/// Takes a lone formula for a conclusion, and refuses one that is missing or unwanted.
fn settle_conclusion(
    body: &mut Body<Formula>,
    source: &Source<'_>,
    expect: Expect,
) -> Result<(), Diagnostic> {
    body.check_mark(source, "write the conclusion after it, as in `p -> q, p |- q`")?;
    if body.is_empty() {
        return Err(no_formula(source));
    }
    if body.conclusion.is_none() && body.premises.len() == 1 && expect == Expect::Argument {
        body.conclusion = body.premises.pop();
    }
    expect.check(source, body.last, body.conclusion.is_some(), "formulas")
}
