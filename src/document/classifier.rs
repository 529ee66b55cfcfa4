//! Tells what each line of a text is: formulas, a title, part of a key, or layout.

use std::{borrow::Cow, cell::OnceCell};

use super::{
    label::{self, Label},
    line::{
        Headed, Line, ReadsAsTitle, Role, Row, Statement, Title, TitleKind, is_goal_word,
        is_lone_heading, is_numbered_title, is_title_word, split_numbered_heading,
    },
    named::{self, Named},
    usage::{self, Usage},
};
use crate::{
    input::{Source, Span, comment, is_rule},
    notation::{
        lexer, name, statement,
        symbols::is_conclusion_word,
        token::{self, Kind, Token, has_symbol},
    },
};

pub(crate) struct Classifier<'a> {
    pub source: &'a Source<'a>,
    pub tokens: Vec<Token>,
    usage: OnceCell<Usage<'a>>,
    is_one_line: bool,
    last_label: Option<&'a str>,
    numbering: Numbering,
}

/// Whether premises are labelled `P1`, `P2`, so that `C` is the conclusion.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Numbering {
    None,
    /// A line starts so. In English that is a label, but among formulas it may be an atom or its key.
    InEnglish,
    Sure,
}

impl<'a> Classifier<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        let is_one_line = !source.text.trim().contains('\n');
        Self {
            source,
            tokens: Vec::new(),
            usage: OnceCell::new(),
            is_one_line,
            last_label: None,
            numbering: Numbering::None,
        }
    }

    /// Most texts have no line that needs this, so it is found for the first that does.
    fn usage(&self) -> &Usage<'a> {
        self.usage.get_or_init(|| Usage::of(self.source))
    }

    pub(super) fn row(&mut self, span: Span) -> Row {
        let span = self.source.trim(span);
        let word = label::first_word(self.source, span);
        if word == "C" {
            self.look_ahead(span);
        }
        self.note_first_word(word);
        let mut line = self.classify(span);
        if let Line::Statement(statement) = &mut line
            && statement.is_plain()
        {
            statement.reads_as_title = self.reads_as_title();
        }
        let tokens = std::mem::replace(&mut self.tokens, Vec::with_capacity(8));
        let c_concludes = self.numbering > Numbering::None;
        Row { span, line, tokens, continuations: Vec::new(), c_concludes }
    }

    fn note_first_word(&mut self, word: &str) -> bool {
        let is_numbered = label::numbers_a_premise(word);
        if is_numbered {
            self.numbering = self.numbering.max(Numbering::InEnglish);
        }
        is_numbered
    }

    /// The conclusion may stand above the premises, so the next line's label counts too.
    fn look_ahead(&mut self, line: Span) {
        let rest = Source::new(&self.source.text[line.end as usize..]);
        let Some(next) = rest.first_line() else { return };
        let next = self.source.span_of(rest.slice(next));
        if self.note_first_word(label::first_word(self.source, next)) {
            let last_label = self.last_label;
            self.classify(next);
            self.last_label = last_label;
        }
    }

    /// A statement's tokens are left in `tokens`.
    pub fn classify(&mut self, line: Span) -> Line {
        self.tokens.clear();
        let line = self.source.trim(line);
        let text = self.source.slice(line);
        if !text.starts_with(|c: char| c.is_ascii_alphanumeric()) {
            if let Some(words) = comment::words(text) {
                let span = self.source.trim(Span { start: line.end - words.len() as u32, ..line });
                // A Markdown heading such as `## Exercise 2`.
                return if is_numbered_title(words) {
                    Line::Title(Title { span, kind: TitleKind::Numbered })
                } else {
                    Line::Comment(span)
                };
            } else if text.is_empty() || comment::is_fence(text) {
                return Line::Blank;
            } else if is_rule(text) {
                return Line::Rule;
            }
        }
        let opening = label::opening(self.source, line);
        let mut statement =
            Statement { doubtful_bullet: opening.doubtful_bullet, ..Statement::default() };
        let mut rest = opening.rest;
        self.scan(rest);
        if let Some(label) = opening.label {
            if self.is_label(label, opening.doubtful_bullet.is_some()) {
                self.last_label = Some(label.text);
                self.apply_label(label.text, label.span(self.source), &mut statement);
            } else {
                (rest, statement.doubtful_bullet) = (label.line, None);
                self.scan(rest);
            }
        }
        self.content(rest, statement)
    }

    fn scan(&mut self, span: Span) {
        self.tokens.clear();
        lexer::scan(self.source, span, &mut self.tokens);
        // `//` marks the conclusion in `A / B // C`, and starts a comment elsewhere.
        if let Some(at) = self.tokens.iter().position(|token| token.kind == Kind::DoubleSlash) {
            let has = |kind| self.tokens[..at].iter().any(|token| token.kind == kind);
            let is_mark = !has(Kind::Therefore)
                && (has(Kind::Slash)
                    || self.is_one_line
                    || (!self.usage().concludes
                        && self.usage().any_atom(self.source, &self.tokens[at + 1..])))
                && statement::parses(self.source, &self.tokens[at + 1..]);
            self.tokens.truncate(if is_mark { self.tokens.len() } else { at });
        }
    }

    fn named(&self, line: Span) -> Option<Named> {
        let usage = || self.usage();
        named::read(self.source, &self.tokens, line, &usage, self.is_goal("C"))
    }

    /// `(a) -> b` and `p. q.` only look as if they had labels.
    fn is_label(&self, label: Label<'_>, bullet_follows: bool) -> bool {
        let is_number = label.text.starts_with(|c: char| c.is_ascii_digit());
        let could_be_formula = !is_number || matches!(label.text, "0" | "1");
        let is_operand = self
            .tokens
            .first()
            .is_some_and(|first| matches!(first.kind, Kind::Comma | Kind::Prime))
            || token::continues(self.source, &self.tokens);
        let is_bracketed = self.source.slice(label.line).starts_with(['(', '[']);
        let is_bare = self.source.slice(label.line)[label.text.len()..].starts_with(' ');
        let ends_premise = self.tokens.first().is_some_and(|first| first.kind.marks_conclusion())
            && self.last_label.is_none()
            && (is_bracketed || is_bare || !is_number)
            && self.is_one_line;
        let is_term =
            is_bare && self.tokens.first().is_some_and(|first| first.kind == Kind::Equals);
        if is_term || could_be_formula && ((is_operand && !bullet_follows) || ends_premise) {
            return false;
        }
        // `q)` may be the end of a formula that began on the line before.
        if self.tokens.is_empty() && !is_number {
            return self.is_in_list(label);
        }
        let is_key = || {
            !self.source.slice(label.line)[label.text.len()..].starts_with('.')
                && !statement::parses(self.source, &self.tokens)
                && !has_symbol(self.source, &self.tokens)
        };
        let more_sentences = self.tokens.iter().rev().skip(1).any(|token| token.kind == Kind::Stop);
        !label.could_be_premise
            || (!more_sentences
                && (self.is_in_list(label)
                    || self.is_goal(label.text)
                    || (self.usage().count(label.text) == 0 && !is_key())))
    }

    fn is_in_list(&self, label: Label<'_>) -> bool {
        self.last_label.is_some_and(|previous| label::follows(previous, label.text))
            || label::is_continued(self.source, label)
    }

    fn is_goal(&self, label: &str) -> bool {
        label == "C" && self.numbering == Numbering::Sure
    }

    fn apply_label(&mut self, label: &str, span: Span, statement: &mut Statement) {
        statement.labelled = true;
        statement.goal = self.is_goal(label).then_some(span);
        if label::numbers_a_premise(label) {
            self.numbering = Numbering::Sure;
        }
        // A label before a whole argument is its title.
        if self.tokens.iter().any(|token| token.kind == Kind::Therefore) {
            statement.title = Some(Title { span, kind: TitleKind::Announced });
        }
    }

    /// The line after its bullet and label.
    fn content(&mut self, rest: Span, mut statement: Statement) -> Line {
        let Some(&first) = self.tokens.first() else { return Line::Blank };
        let word = self.source.slice(first.span);
        let colon = self.tokens.iter().position(|token| token.kind == Kind::Colon);
        let colon = colon.filter(|&at| !has_symbol(self.source, &self.tokens[..at]));

        match self.named(rest) {
            Some(Named::Key(entries)) => return Line::Key(entries),
            Some(Named::Ambiguous(error)) => return Line::Broken(error),
            Some(Named::Label) => {
                self.tokens.drain(..2);
                self.apply_label(word, first.span, &mut statement);
                return Line::Statement(statement);
            }
            None => {}
        }
        let stands_alone =
            || self.tokens.len() == 1 && !self.is_one_line && self.usage().count(word) <= 1;
        if is_lone_heading(word) && stands_alone() {
            return Line::Blank;
        }
        let is_mark = word.starts_with(char::is_uppercase) && is_conclusion_word(word);
        if (colon == Some(1) && is_goal_word(word)) || (is_mark && stands_alone()) {
            self.tokens.drain(..self.tokens.len().min(2));
            return Line::Statement(Statement { goal: Some(first.span), ..statement });
        }
        match self.heading_end(rest, colon) {
            Some(end) => self.headed(rest, end, statement),
            None if self.is_prose(&self.tokens) => {
                Line::Title(Title { span: rest, kind: TitleKind::Prose })
            }
            None => Line::Statement(statement),
        }
    }

    /// Where a heading such as `Exercise 4.` or `Premises:` ends, if the line starts with one.
    fn heading_end(&self, line: Span, colon: Option<usize>) -> Option<u32> {
        if let Some(at) = colon.filter(|_| self.tokens[0].kind != Kind::Therefore) {
            return Some(self.tokens[at].span.end);
        }
        let (_, rest) = split_numbered_heading(self.source.slice(line))?;
        Some(line.end - rest.len() as u32)
    }

    /// A line that starts with a heading, which ends at `end`.
    fn headed(&mut self, line: Span, end: u32, mut statement: Statement) -> Line {
        let heading = Span { end, ..line };
        let (written, after) =
            (self.source.slice(heading), self.source.slice(Span { start: end, ..line }));
        let headed = Headed::new(written, after);
        let Headed { heading: text, word, rest } = headed;
        let role = headed.role(self.numbering == Numbering::Sure);
        // Without emphasis, a label has been taken for one already. With it, it may as well head a title or a remark.
        let is_label = !written.starts_with(text) && self.labels_a_formula(headed, role);
        let (is_numbered, is_goal) =
            (is_label && role == Role::Numbered, is_label && role == Role::Goal);
        let announces = is_numbered || matches!(role, Role::Announcing { .. });
        let is_title = text.starts_with(word) && is_title_word(word);
        if is_numbered {
            self.numbering = Numbering::Sure;
        }
        // After any other heading the marks stay, so that a premise there is refused, and not taken for a title.
        let rest = if is_goal || announces || is_title { rest } else { after.trim() };
        let kind = if is_title { TitleKind::Numbered } else { TitleKind::Announced };

        let (dash, rest) = label::bullet(self.source, self.source.span_of(rest));
        statement.doubtful_bullet = dash;
        self.scan(rest);
        if is_goal {
            return Line::Statement(Statement { goal: Some(heading), ..statement });
        }
        if announces && let Some(Named::Key(entries)) = self.named(rest) {
            return Line::Key(entries);
        }
        if announces && self.tokens.is_empty() {
            return Line::Blank;
        }
        let (symbols, atoms) = (has_symbol(self.source, &self.tokens), || {
            self.usage().any_atom(self.source, &self.tokens)
        });
        let concludes = self.tokens.iter().any(|token| token.kind == Kind::Therefore);
        let is_statement = if statement::parses(self.source, &self.tokens) {
            symbols || concludes || atoms()
        } else {
            symbols && (concludes || atoms() || !usage::has_word(self.source, &self.tokens))
        };
        if !is_statement && (!announces || kind == TitleKind::Numbered) {
            let span = if text.trim_end().eq_ignore_ascii_case("title") { rest } else { line };
            return Line::Title(Title { span, kind });
        }
        statement.labelled = true;
        if !announces && (kind == TitleKind::Numbered || concludes) {
            statement.title = Some(Title { span: heading, kind });
        }
        Line::Statement(statement)
    }

    /// Whether a heading such as `**P1:**` or `**Goal:**` is the label of a formula.
    fn labels_a_formula(&self, Headed { heading, rest, .. }: Headed<'_>, role: Role) -> bool {
        let heading = heading.trim_end();
        match role {
            Role::Goal if rest.is_empty() => is_conclusion_word(heading),
            Role::Goal => {
                self.is_one_formula(rest) || (self.numbering == Numbering::Sure && heading != "C")
            }
            Role::Numbered => self.is_one_formula(rest) && self.usage().count(heading) == 0,
            _ => false,
        }
    }

    /// Whether a text is a formula with no conclusion, and no remark such as "Not valid." that parses as one.
    fn is_one_formula(&self, text: &str) -> bool {
        let (source, tokens) = (self.source, lexer::tokens(self.source, self.source.span_of(text)));
        let is_letter = |name: Cow<'_, str>| name.matches(char::is_alphabetic).count() == 1;
        let are_letters = usage::names(source, &tokens).next().is_some()
            && usage::names(source, &tokens).all(is_letter);
        statement::parses(source, &tokens)
            && !tokens.iter().any(|token| token.kind.marks_conclusion())
            && (are_letters
                || has_symbol(source, &tokens)
                || self.usage().any_atom(source, &tokens))
    }

    /// Words that are no formula, and no mistyped one either.
    fn is_prose(&self, tokens: &[Token]) -> bool {
        let is_date = || {
            tokens.len() >= 5 && tokens.iter().step_by(2).all(|token| token.kind == Kind::Number)
        };
        // With a space before its bracket, `Q (a)` may start a title.
        let starts_with_predication = token::has_arguments(self.source, tokens, 0)
            && tokens[0].span.end == tokens[1].span.start;
        tokens[0].kind != Kind::Therefore
            && !self.is_one_line
            && !has_symbol(self.source, tokens)
            && !starts_with_predication
            && (usage::has_word(self.source, tokens) || is_date())
            && !statement::parses(self.source, tokens)
            && !self.usage().any_atom(self.source, tokens)
    }

    /// A title is made of capitalised words that stand nowhere else in an argument.
    fn reads_as_title(&self) -> ReadsAsTitle {
        let text = |token: &Token| self.source.slice(token.span);
        let names = || usage::names(self.source, &self.tokens);
        let is_like_title =
            self.tokens.first().is_some_and(|first| text(first).starts_with(char::is_uppercase))
                && self.tokens.iter().all(|token| {
                    text(token).starts_with(char::is_alphabetic) && token.kind != Kind::Therefore
                })
                && names().next().is_some()
                && names().all(|word| name::is_word(&word) && self.usage().count(&word) == 1)
                && (self.usage().concludes || self.usage().has_underline);
        match is_like_title {
            false => ReadsAsTitle::Nowhere,
            true if self.usage().names_are_words => ReadsAsTitle::AfterConclusion,
            true => ReadsAsTitle::BeforeAnyArgument,
        }
    }
}
