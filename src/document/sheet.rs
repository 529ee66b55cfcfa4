//! Divides a text into arguments.
//!
//! After a conclusion, a title always starts the next argument. So do a blank line, a comment, a
//! rule and a key, but only if the formulas after them reach a conclusion of their own; otherwise
//! they are more likely premises in the wrong place.

use indexmap::IndexMap;

use super::{
    Options,
    draft::{Draft, after_conclusion},
    key::Entry,
    line::{Classifier, Line, Statement, Title, TitleKind},
};
use crate::{
    formula::{Argument, Vocabulary},
    input::{Diagnostic, Source, Span, limits, prose::quoted},
    notation::{
        compact::keyed_names,
        token::{self, Kind, Token},
    },
};

/// The first argument goes on from `vocabulary`.
pub(super) fn read(
    source: &Source<'_>,
    options: &Options,
    vocabulary: Vocabulary,
) -> Vec<Result<Argument, Diagnostic>> {
    let mut sheet = Sheet {
        source,
        options,
        draft: Draft::new(source, options.context(vocabulary)),
        untitled_start: None,
        held: Vec::new(),
        held_statement: None,
        held_concludes: false,
        gap: Gap::default(),
        shared_key: IndexMap::new(),
        shared_symbols: IndexMap::new(),
        done: Vec::new(),
    };
    let mut lines = Classifier::new(source);
    for span in source.lines() {
        let line = match lines.classify(span) {
            Line::Statement(statement)
                if sheet.may_be_title(statement)
                    && lines.reads_like_title(sheet.is_concluded()) =>
            {
                Line::Title(Title { span: source.trim(span), kind: TitleKind::Prose })
            }
            line => line,
        };
        sheet.add(line, &mut lines.tokens);
        if let Err(error) = limits::check_items(sheet.done.len()) {
            return vec![Err(error.on_line(source.line(span)))];
        }
    }
    sheet.finish()
}

struct Sheet<'a> {
    source: &'a Source<'a>,
    options: &'a Options,
    draft: Draft<'a>,
    /// The draft's first formula, if only a gap set it apart from the argument before.
    untitled_start: Option<Span>,
    /// The last statement, which the next line may continue.
    held: Vec<Token>,
    held_statement: Option<Statement>,
    held_concludes: bool,
    gap: Gap,
    /// A key that stands before the first title serves every argument.
    shared_key: IndexMap<String, String>,
    /// The entries of that key that may be about each symbol.
    shared_symbols: IndexMap<String, Vec<usize>>,
    done: Vec<Result<Argument, Diagnostic>>,
}

/// What has come since the last statement.
#[derive(Default)]
struct Gap {
    is_open: bool,
    comment: Option<Span>,
    /// Key lines after a conclusion belong to the next argument, unless a title comes first.
    key: Vec<Entry>,
}

impl Sheet<'_> {
    fn is_concluded(&mut self) -> bool {
        self.release();
        self.draft.is_concluded
    }

    fn is_among_premises(&self) -> bool {
        self.draft.has_formulas() && !self.draft.is_concluded
    }

    fn may_be_title(&self, statement: Statement) -> bool {
        let is_first = !self.draft.has_formulas()
            && self.held_statement.is_none()
            && self.draft.title.is_none();
        let follows_conclusion = self.draft.is_concluded
            || (self.held_concludes && self.held.last().is_some_and(|last| !is_unfinished(*last)));
        !statement.labelled
            && statement.goal.is_none()
            && statement.doubtful_bullet.is_none()
            && (is_first || follows_conclusion)
    }

    fn add(&mut self, line: Line, tokens: &mut Vec<Token>) {
        if let Line::Statement(statement) = line {
            return self.add_statement(statement, tokens);
        }
        self.release();
        self.gap.is_open = true;
        match line {
            // The parser says best what is wrong with words among the premises.
            Line::Title(Title { kind: TitleKind::Prose, .. }) if self.is_among_premises() => {
                self.draft.add_statement(Statement::default(), tokens);
            }
            Line::Comment(text) => self.gap.comment = self.gap.comment.or(Some(text)),
            Line::Rule(rule) => self.draft.add_rule(rule),
            Line::Title(title) => self.add_title(title),
            Line::Key(entries) if self.draft.is_concluded => self.gap.key.extend(entries),
            Line::Key(entries) => self.draft.add_key(&entries),
            Line::Broken(error) => self.draft.fail(error),
            Line::Blank | Line::Statement(_) => {}
        }
    }

    fn add_statement(&mut self, statement: Statement, tokens: &mut Vec<Token>) {
        let is_plain =
            !statement.labelled && statement.goal.is_none() && statement.doubtful_bullet.is_none();
        let mark = tokens.iter().position(|token| token.kind.marks_conclusion());
        if let (Some(&last), Some(&first), true) = (self.held.last(), tokens.first(), is_plain)
            && ((is_unfinished(last) && first.kind.starts_formula())
                || token::continues(self.source, tokens))
        {
            let line = self.source.line(first.span);
            self.draft
                .context
                .note(&format!("line {line} was read as going on from the line before it"));
            self.held_concludes |= mark.is_some();
            return self.held.append(tokens);
        }
        self.release();

        let is_conclusion = statement.goal.is_some() || mark == Some(0);
        let is_whole = mark.is_some_and(|at| {
            at > 0 || ["|-", "|=", "⊢", "⊨"].contains(&self.source.slice(tokens[0].span))
        });
        // `2. p, q |- r` is an exercise of its own, while `2. q / r` ends a list of premises.
        if statement.title.is_some()
            && self.is_among_premises()
            && tokens[..mark.unwrap_or(0)].iter().any(|token| token.kind == Kind::Comma)
            && !tokens.iter().any(|token| matches!(token.kind, Kind::Count(_)))
        {
            self.start_next();
        }
        let is_titled =
            |title: &Title| title.kind == TitleKind::Numbered || !self.is_among_premises();
        if let Some(title) = statement.title.filter(is_titled) {
            self.add_title(title);
        } else if self.draft.is_concluded
            && (is_whole || ((self.gap.is_open || statement.labelled) && !is_conclusion))
        {
            let key = std::mem::take(&mut self.gap.key);
            self.start_next();
            self.untitled_start =
                tokens.first().map(|first| first.span.to(tokens[tokens.len() - 1].span));
            self.draft.add_key(&key);
        }
        if !self.draft.has_formulas() && self.draft.title.is_none() {
            self.draft.comment = self.gap.comment;
        }
        (self.gap.is_open, self.gap.comment) = (false, None);
        std::mem::swap(&mut self.held, tokens);
        (self.held_statement, self.held_concludes) = (Some(statement), mark.is_some());
    }

    /// Reads the statement that was held back.
    fn release(&mut self) {
        if let Some(statement) = self.held_statement.take() {
            self.draft.add_statement(statement, &self.held);
            self.held.clear();
        }
    }

    fn add_title(&mut self, title: Title) {
        match title.kind {
            // Under a title, another one starts the next item; otherwise it is a subheading.
            TitleKind::Announced if self.is_among_premises() && self.draft.title.is_none() => {
                return self.note_skipped(title);
            }
            _ if self.draft.has_formulas() => self.start_next(),
            TitleKind::Prose if self.draft.title.is_some() => return self.note_skipped(title),
            _ if self.done.is_empty() => {
                self.shared_key.extend(self.draft.context.vocabulary.key.drain(..))
            }
            _ => {}
        }
        self.draft.title = Some(title.span);
        if title.kind == TitleKind::Prose {
            let (line, text) =
                (self.source.line(title.span), quoted(self.source.slice(title.span)));
            self.draft
                .context
                .note(&format!("line {line}, {text}, was read as a title and not as a premise"));
        }
    }

    fn note_skipped(&mut self, title: Title) {
        self.draft.context.note(&skipped(self.source, title.span));
    }

    fn start_next(&mut self) {
        self.draft.add_key(&std::mem::take(&mut self.gap.key));
        let context = self.options.context(Vocabulary::default());
        let mut draft = std::mem::replace(&mut self.draft, Draft::new(self.source, context));
        draft.read();
        let vocabulary = &mut draft.context.vocabulary;
        if self.done.is_empty() && draft.title.is_none() {
            self.shared_key.clone_from(&vocabulary.key);
        }
        if self.done.is_empty() {
            for (index, entry) in self.shared_key.keys().enumerate() {
                for symbol in keyed_names(entry) {
                    self.shared_symbols.entry(symbol.into()).or_default().push(index);
                }
            }
        }
        let mut inherited: Vec<_> = vocabulary
            .names()
            .filter(|_| !self.shared_key.is_empty())
            .flat_map(|name| [name.to_owned(), format!("~{name}")])
            .filter_map(|name| self.shared_key.get_full(&name))
            .collect();
        inherited.sort_unstable();
        for (_, name, sentence) in inherited {
            vocabulary.key.entry(name.clone()).or_insert_with(|| sentence.clone());
        }
        match self.untitled_start.take() {
            // The argument before this one is then not what its writer meant either.
            Some(stray) if !draft.is_concluded => {
                self.done.pop_if(|before| before.is_ok());
                self.done.push(Err(after_conclusion(self.source, stray)));
            }
            _ => {
                let finished = draft
                    .finish(self.options.expect)
                    .map(|argument| self.with_shared_symbols(argument));
                self.done.push(finished);
            }
        }
    }

    fn with_shared_symbols(&self, mut argument: Argument) -> Argument {
        if argument.vocabulary.is_first_order() {
            let entries =
                argument.vocabulary.names().filter_map(|name| self.shared_symbols.get(name));
            let mut indices: Vec<usize> = entries.flatten().copied().collect();
            indices.sort_unstable();
            let shared = indices.into_iter().filter_map(|index| self.shared_key.get_index(index));
            let mut key: IndexMap<_, _> =
                shared.map(|(entry, sentence)| (entry.clone(), sentence.clone())).collect();
            key.append(&mut argument.vocabulary.key);
            argument.vocabulary.key = key;
        }
        argument
    }

    fn finish(mut self) -> Vec<Result<Argument, Diagnostic>> {
        self.release();
        if self.draft.has_formulas() || self.done.is_empty() {
            // A comment is a title only where there are several arguments to tell apart.
            self.draft.comment.take_if(|_| self.done.is_empty());
            self.start_next();
        } else if let (Some(title), Some(Ok(last))) = (self.draft.title, self.done.last_mut()) {
            last.notes.push(skipped(self.source, title));
        }
        self.done
    }
}

fn skipped(source: &Source<'_>, line: Span) -> String {
    format!(
        "line {}, {}, is not a formula and was skipped",
        source.line(line),
        quoted(source.slice(line))
    )
}

/// Whether a line that ends in this token must go on.
fn is_unfinished(last: Token) -> bool {
    matches!(last.kind, Kind::Binary(_) | Kind::Open(_) | Kind::Then)
}
