//! Divides a text into arguments, and gives each its title and its key, whatever their language.
//!
//! After a conclusion, a title always starts the next argument. So do a blank line, a comment, a
//! rule and a key, but only if what follows them stands alone; otherwise it is more likely a premise in the
//! wrong place.

use std::mem;

use super::{
    body::after_conclusion,
    draft::{Draft, Heading, Part},
    key::{Defined, Entry},
    line::{Line, ReadsAsTitle, Row, Statement, Title, TitleKind},
    options::Options,
    shared_key::SharedKey,
    text::Text,
};
use crate::{
    formula::Vocabulary,
    input::{Diagnostic, Source, Span, limits, prose::quoted},
    notation::{
        notes::Topic,
        statement,
        symbols::is_turnstile,
        token::{Kind, with_depths},
    },
};

/// The first argument goes on from `vocabulary`.
pub(super) fn read<'a, D: Draft<'a>>(
    source: &'a Source<'a>,
    rows: impl Iterator<Item = Row>,
    options: &'a Options,
    vocabulary: Vocabulary,
) -> Vec<Result<Text, Diagnostic>> {
    let mut sheet = Sheet {
        source,
        options,
        vocabulary,
        draft: D::new(source),
        heading: Heading::default(),
        untitled_start: None,
        gap: Gap::default(),
        shared_key: SharedKey::default(),
        done: Vec::new(),
    };
    let mut rows = rows.peekable();
    while let Some(row) = rows.next() {
        let mut row = D::interpret(source, row);
        while let Some(mut next) = rows.next_if(|next| D::continues(source, &row, next)) {
            row.span = row.span.to(next.span);
            row.tokens.append(&mut next.tokens);
            row.continuations.push(next.span);
        }
        let span = row.span;
        sheet.add(row);
        if let Err(error) = limits::check_items(sheet.done.len()) {
            return vec![Err(error.on_line(source.line(span)))];
        }
    }
    sheet.finish()
}

struct Sheet<'a, D> {
    source: &'a Source<'a>,
    options: &'a Options,
    /// What the next argument to be finished goes on from.
    vocabulary: Vocabulary,
    draft: D,
    heading: Heading,
    /// The draft's first statement, if only a gap set it apart from the argument before.
    untitled_start: Option<Span>,
    gap: Gap,
    shared_key: SharedKey,
    done: Vec<Result<Text, Diagnostic>>,
}

/// What has come since the last statement.
#[derive(Default)]
struct Gap {
    is_open: bool,
    comment: Option<Span>,
    /// Key lines after a conclusion belong to the next argument, unless a title comes first.
    key: Vec<Entry>,
}

impl<'a, D: Draft<'a>> Sheet<'a, D> {
    fn is_among_premises(&self) -> bool {
        !self.draft.is_empty() && !self.draft.is_concluded()
    }

    fn add(&mut self, mut row: Row) {
        let line = match mem::replace(&mut row.line, Line::Blank) {
            Line::Statement(statement) if self.is_title(&statement, &row) => {
                Line::Title(Title { span: row.span, kind: TitleKind::Prose })
            }
            Line::Statement(statement) => return self.add_statement(statement, &row),
            line => line,
        };
        self.gap.is_open = true;
        match line {
            // The parser says best what is wrong with words among the premises.
            Line::Title(Title { kind: TitleKind::Prose, .. }) if self.is_among_premises() => {
                self.draft.add(Statement::default(), &row, &mut self.heading.notes);
            }
            Line::Title(title) => self.add_title(title),
            Line::Comment(text) => self.gap.comment = self.gap.comment.or(Some(text)),
            Line::Rule => self.draft.add_rule(),
            Line::Key(entries) if self.draft.is_concluded() => self.gap.key.extend(entries),
            Line::Key(entries) => self.add_key(entries),
            Line::Broken(error) => self.draft.fail(error),
            Line::Blank | Line::Statement(_) => {}
        }
    }

    fn is_title(&self, statement: &Statement, row: &Row) -> bool {
        let is_at_top = self.draft.is_empty() && self.heading.title.is_none();
        row.continuations.is_empty()
            && match statement.reads_as_title {
                ReadsAsTitle::Nowhere => false,
                ReadsAsTitle::AfterConclusion => self.draft.is_concluded(),
                ReadsAsTitle::BeforeAnyArgument => self.draft.is_concluded() || is_at_top,
            }
    }

    fn add_statement(&mut self, statement: Statement, row: &Row) {
        if statement.title.is_some()
            && self.is_among_premises()
            && lists_own_premises(self.source, row)
        {
            self.start_next();
        }
        let title = statement
            .title
            .filter(|title| title.kind == TitleKind::Numbered || !self.is_among_premises());
        if let Some(title) = title {
            self.add_title(title);
        } else if self.draft.is_concluded() && self.is_set_apart(&statement, row) {
            let key = mem::take(&mut self.gap.key);
            self.start_next();
            self.untitled_start =
                Some(row.tokens.first().map_or(row.span, |first| first.span.to(row.span)));
            self.add_key(key);
        }
        if self.draft.is_empty() && self.heading.title.is_none() {
            self.heading.comment = self.gap.comment;
        }
        (self.gap.is_open, self.gap.comment) = (false, None);
        self.draft.add(statement, row, &mut self.heading.notes);
    }

    /// Whether a statement after a conclusion starts another argument.
    fn is_set_apart(&self, statement: &Statement, row: &Row) -> bool {
        match D::part(self.source, statement, row) {
            Part::Whole => true,
            Part::Premises => self.gap.is_open || statement.labelled,
            Part::Conclusion => false,
        }
    }

    fn add_key(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            if entry.is_doubtful {
                let line = quoted(self.source.slice(entry.name.to(entry.sentence)));
                let note = format!("{line} was read as a key; for \"if and only if\" write `<->`");
                self.heading.notes.add(Topic::Key, note);
            }
            if let Err(error) =
                entry.add_to(&mut self.heading.key, &mut self.heading.defined, self.source)
            {
                self.draft.fail(error);
            }
        }
    }

    fn add_title(&mut self, title: Title) {
        let has_title = self.heading.title.is_some();
        match title.kind {
            // Under a title, another one starts the next item; otherwise it is a subheading.
            TitleKind::Announced if self.is_among_premises() && !has_title => {
                return self.skip(title.span);
            }
            _ if !self.draft.is_empty() => self.start_next(),
            TitleKind::Prose if has_title => return self.skip(title.span),
            _ if self.done.is_empty() => {
                self.shared_key.extend(mem::take(&mut self.heading.key));
                self.heading.defined = Defined::default();
            }
            _ => {}
        }
        self.heading.title = Some(title.span);
        if title.kind == TitleKind::Prose {
            let note =
                format!("{} was read as a title and not as a premise", self.cited(title.span));
            self.heading.notes.add(Topic::Title, note);
        }
    }

    fn skip(&mut self, line: Span) {
        let note = self.skipped(line);
        self.heading.notes.add(Topic::Title, note);
    }

    fn skipped(&self, line: Span) -> String {
        format!("{} is not a formula and was skipped", self.cited(line))
    }

    fn cited(&self, line: Span) -> String {
        format!("line {}, {},", self.source.line(line), quoted(self.source.slice(line)))
    }

    /// Finishes the draft, and starts another.
    fn start_next(&mut self) {
        let key = mem::take(&mut self.gap.key);
        self.add_key(key);
        let (draft, heading) =
            (mem::replace(&mut self.draft, D::new(self.source)), mem::take(&mut self.heading));
        let is_untitled_first = self.done.is_empty() && heading.title.is_none();
        let first_key = (D::SHARES_FIRST_KEY && is_untitled_first).then(|| heading.key.clone());
        match self.untitled_start.take() {
            // The argument before this one is then not what its writer meant either.
            Some(stray) if !draft.stands_alone() => {
                self.done.pop_if(|before| before.is_ok());
                self.done.push(Err(after_conclusion(self.source, stray)));
            }
            _ => {
                let vocabulary = mem::take(&mut self.vocabulary);
                self.done.push(draft.finish(heading, &self.shared_key, vocabulary, self.options));
            }
        }
        self.shared_key.extend(first_key.unwrap_or_default());
    }

    fn finish(mut self) -> Vec<Result<Text, Diagnostic>> {
        if self.done.is_empty() {
            // A comment is a title only where there are several arguments to tell apart.
            self.heading.comment = None;
            let key = mem::take(&mut self.gap.key);
            self.add_key(key);
            return vec![self.draft.finish(
                self.heading,
                &self.shared_key,
                self.vocabulary,
                self.options,
            )];
        }
        if !self.draft.is_empty() {
            self.start_next();
        } else if let Some(note) = self.heading.title.map(|title| self.skipped(title))
            && let Some(Ok(last)) = self.done.last_mut()
        {
            last.argument.notes.push(note.into());
        }
        self.done
    }
}

/// `2. p, q |- r` is an exercise of its own, while `2. q / r` and `2. G(a, b) / r` end a list of premises.
fn lists_own_premises(source: &Source<'_>, row: &Row) -> bool {
    let Some(mark) = row.tokens.iter().position(|token| token.kind.marks_conclusion()) else {
        return false;
    };
    let premises = &row.tokens[..mark];
    let outermost = isize::from(statement::premise_set(premises).is_some());
    let is_sequent = is_turnstile(source.slice(row.tokens[mark].span));
    with_depths(premises)
        .any(|(token, depth)| token.kind == Kind::Comma && (is_sequent || depth == outermost))
        && !row.tokens.iter().any(|token| matches!(token.kind, Kind::Count(_)))
}
