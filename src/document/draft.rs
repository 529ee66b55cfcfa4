//! One argument while its lines are being read.

use std::ops::Range;

use super::{Expect, key::Entry, line::Statement};
use crate::{
    formula::{Argument, Formula},
    input::{Diagnostic, Source, Span, is_dash, prose::quoted},
    notation::{
        context::Context,
        statement::{self, Piece},
        token::{Kind, Operator, Token},
    },
};

pub(super) struct Draft<'a> {
    source: &'a Source<'a>,
    pub context: Context<'a>,
    pub title: Option<Span>,
    /// The comment above it, which serves if there is no title.
    pub comment: Option<Span>,
    /// The first line of formulas.
    start: Option<Span>,
    /// The statements, which are read once all of them are known.
    statements: Vec<Held>,
    tokens: Vec<Token>,
    /// Whether a rule or a mark has said that the conclusion comes next.
    is_marked: bool,
    body: Body,
    bullets: Bullets,
    /// Whether the last premise had a label, once any has had one.
    last_labelled: Option<bool>,
    /// The first error outside the formulas. Later lines are only searched for the argument's end.
    error: Option<Diagnostic>,
    pub is_concluded: bool,
}

enum Held {
    Rule(Span),
    /// With any label that makes it the conclusion.
    Statement(Option<Span>, Range<usize>),
}

#[derive(Default)]
struct Body {
    premises: Vec<Formula>,
    last_premise: Span,
    /// The rule or mark before the conclusion.
    mark: Option<Span>,
    mark_is_rule: bool,
    conclusion: Option<(Formula, Span)>,
}

/// What is needed to tell the bullet in `- p` from a negation.
#[derive(Default)]
struct Bullets {
    first: Option<Span>,
    count: usize,
    premise_without: bool,
    dash_negates: bool,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Source<'a>, context: Context<'a>) -> Self {
        Self {
            source,
            context,
            title: None,
            comment: None,
            start: None,
            statements: Vec::new(),
            tokens: Vec::new(),
            is_marked: false,
            body: Body::default(),
            bullets: Bullets::default(),
            last_labelled: None,
            error: None,
            is_concluded: false,
        }
    }

    pub fn has_formulas(&self) -> bool {
        self.start.is_some() || self.error.is_some()
    }

    pub fn fail(&mut self, error: Diagnostic) {
        self.error.get_or_insert(error);
    }

    pub fn add_key(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.add_entry(entry);
        }
    }

    fn add_entry(&mut self, entry: &Entry) {
        let (name, sentence) = entry.read(self.source);
        if entry.is_doubtful {
            let line = quoted(self.source.slice(entry.name.to(entry.sentence)));
            self.context
                .note(&format!("{line} was read as a key; for \"if and only if\" write `<->`"));
        }
        let key = &mut self.context.vocabulary.key;
        if key.insert(name.clone(), sentence.clone()).is_some_and(|known| known != sentence) {
            let error = self
                .source
                .error(entry.name, format!("the key gives {} two sentences", quoted(&name)));
            self.fail(error.hint("give each sentence an atom of its own"));
        }
    }

    /// A horizontal line. Before any formula it is decoration.
    pub fn add_rule(&mut self, rule: Span) {
        if self.has_formulas() && !self.is_marked {
            self.statements.push(Held::Rule(rule));
            self.is_marked = true;
        }
    }

    pub fn add_statement(&mut self, statement: Statement, tokens: &[Token]) {
        let first = statement.goal.or(tokens.first().map(|token| token.span));
        self.start = self.start.or(first);
        let starts_with_mark = statement.goal.is_some()
            || tokens.first().is_some_and(|token| token.kind.marks_conclusion());
        let is_premise = !starts_with_mark && !self.is_marked;
        self.watch_bullets(statement, tokens, is_premise);
        if let Some(first) = first.filter(|_| is_premise) {
            self.watch_labels(statement.labelled, first);
        }

        if self.error.is_none() {
            let start = self.tokens.len();
            self.tokens.extend_from_slice(tokens);
            self.statements.push(Held::Statement(statement.goal, start..self.tokens.len()));
        }
        let mark = tokens.iter().rposition(|token| token.kind.marks_conclusion());
        self.is_marked |= statement.goal.is_some()
            || mark.is_some()
            || statement::ends_in_conclusion(self.source, tokens);
        let after_mark = &tokens[mark.map_or(0, |at| at + 1)..];
        self.is_concluded |= self.is_marked
            && after_mark
                .iter()
                .any(|token| !matches!(token.kind, Kind::Colon | Kind::Comma | Kind::Stop));
    }

    /// Reads the formulas, up to the first error.
    pub fn read(&mut self) {
        let (source, tokens) = (self.source, std::mem::take(&mut self.tokens));
        let runs = self.statements.iter().filter_map(|held| match held {
            Held::Statement(_, run) => Some((source, &tokens[run.clone()])),
            Held::Rule(_) => None,
        });
        self.context.survey(&runs);
        let body = &mut self.body;
        let read = self.statements.drain(..).try_for_each(|held| match held {
            Held::Rule(rule) => {
                (body.mark, body.mark_is_rule) = (Some(rule), true);
                Ok(())
            }
            Held::Statement(goal, run) => {
                if let Some(label) = goal {
                    body.take(source, Piece::Therefore(label))?;
                }
                statement::read(source, &tokens[run], &mut self.context, |piece| {
                    body.take(source, piece)
                })
            }
        });
        if let Err(error) = read {
            self.error = Some(error);
        }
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

    fn watch_bullets(&mut self, statement: Statement, tokens: &[Token], is_premise: bool) {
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
            self.context.note(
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
            self.context.note(&format!("the `v` after `{}` was read as \"or\"", text(name)));
        }
    }

    pub fn finish(mut self, expect: Expect) -> Result<Argument, Diagnostic> {
        let source = self.source;
        if let Some(error) = self.error {
            return Err(error);
        }
        if let Some(bullet) = self.bullets.first {
            let symbol = source.slice(bullet);
            if self.bullets.premise_without {
                let error = source
                    .error(bullet, format!("this `{symbol}` could be a bullet or a connective"));
                return Err(error.hint(
                    "write `~` for \"not\" and `|` for \"or\", or give every premise a bullet",
                ));
            } else if self.bullets.count == 1 || self.bullets.dash_negates {
                self.context.note(&format!("`{symbol}` and a space at the start of a line was read as a bullet, not a connective"));
            }
        }
        let (premises, conclusion) = self.body.finish(source, expect)?;
        let (vocabulary, notes) = self.context.finish();
        let title = self.title.or(self.comment).map(|span| {
            source
                .slice(span)
                .trim_matches([':', '*', '_', '"', '=', ' ', '\t', ',', ';'])
                .replace('\t', " ")
        });
        let line = self.start.map_or(1, |start| source.line(start));
        Ok(Argument { title, line, vocabulary, premises, conclusion, notes, english: None })
    }
}

impl Body {
    fn take(&mut self, source: &Source<'_>, piece: Piece) -> Result<(), Diagnostic> {
        match piece {
            Piece::Therefore(span) if self.conclusion.is_some() => {
                let error = source.error(span, "this argument already has a conclusion");
                return Err(error.hint("join the conclusions with `&`, or start a new argument with a title such as `Exercise 2:`"));
            }
            Piece::Formula(_, span) if self.conclusion.is_some() => {
                return Err(after_conclusion(source, span));
            }
            Piece::Therefore(span) => (self.mark, self.mark_is_rule) = (Some(span), false),
            Piece::Formula(formula, span) if self.mark.is_some() => {
                self.conclusion = Some((formula, span))
            }
            Piece::Formula(formula, span) => {
                self.premises.push(formula);
                self.last_premise = span;
            }
        }
        Ok(())
    }

    fn finish(
        mut self,
        source: &Source<'_>,
        expect: Expect,
    ) -> Result<(Vec<Formula>, Option<Formula>), Diagnostic> {
        match (self.conclusion, self.mark) {
            (Some((_, span)), _) if expect == Expect::Formulas => {
                let error = source.error(span, "expected formulas with no conclusion");
                Err(error.hint("remove the conclusion, or ask whether it follows with `tollens check`"))
            }
            (Some((conclusion, _)), _) => Ok((self.premises, Some(conclusion))),
            (None, Some(mark)) if !self.mark_is_rule => {
                let error = source.error(mark.after(), format!("expected a conclusion after {}", quoted(source.slice(mark).trim())));
                Err(error.hint("write the conclusion after it, as in `p -> q, p |- q`"))
            }
            (None, _) if self.premises.is_empty() => Err(super::no_formula(source)),
            (None, _) if expect != Expect::Argument => Ok((self.premises, None)),
            (None, _) if self.premises.len() == 1 => Ok((Vec::new(), self.premises.pop())),
            (None, _) => Err(source.error(self.last_premise, "there are several formulas but no conclusion").hint(
                "put `therefore` before the conclusion; to see what the formulas force, use `tollens deduce`",
            )),
        }
    }
}

pub(super) fn after_conclusion(source: &Source<'_>, span: Span) -> Diagnostic {
    source.error(span, "this formula comes after the conclusion").hint(
        "put premises before the conclusion, join conclusions with `&`, or start a new argument with a title such as `Exercise 2:`",
    )
}
