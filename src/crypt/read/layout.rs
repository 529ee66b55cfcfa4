//! Finds the puzzles in a text, and turns a sum that is typed in columns into one line.

use super::lexer::{self, Kind, Token};
use crate::{
    document::after_punctuated_label,
    input::{Diagnostic, Source, Span, comment, is_bullet, is_rule, limits},
};

/// One puzzle's tokens. The letters of a word that was typed with spaces are one token.
pub(super) struct Written {
    pub title: Option<Span>,
    pub tokens: Vec<Token>,
}

#[derive(Default)]
struct Layout {
    done: Vec<Result<Written, Diagnostic>>,
    title: Option<Span>,
    /// The lines of the puzzle so far, and the rule under them once it has come.
    lines: Vec<Vec<Token>>,
    rule: Option<Span>,
    has_equals: bool,
    /// Whether the last puzzle ended under a rule, with no blank line since.
    after_total: bool,
    /// Whether the lines that come are the rest of a puzzle that had an error.
    is_skipping: bool,
}

pub(super) fn puzzles(source: &Source<'_>) -> Vec<Result<Written, Diagnostic>> {
    let mut layout = Layout::default();
    for line in source.lines() {
        if let Err(error) = limits::check_items(layout.done.len().saturating_sub(1)) {
            return vec![Err(error.on_line(source.line(line)))];
        }
        // A `%` is refused as an operator, since it may be meant as one.
        let (content, _) = comment::split(source.slice(line), |mark| mark.sign != "%");
        let line = source.trim(source.span_of(content));
        let text = source.slice(line);
        if text.is_empty() || comment::is_fence(text) {
            (layout.after_total, layout.is_skipping) = (false, false);
        } else if is_rule(text) && !["-", "*", "**"].contains(&text) {
            layout.rule = (!layout.lines.is_empty()).then_some(line);
        } else if layout.is_skipping && !text.contains('=') {
            // Its error has been given.
        } else if let Err(error) = layout.add(source, line) {
            (layout.after_total, layout.is_skipping) = (false, !text.contains('='));
            (layout.lines, layout.rule, layout.title) = (Vec::new(), None, None);
            layout.done.push(Err(error));
        }
    }
    if !layout.lines.is_empty() {
        layout.finish(source);
    }
    layout.done
}

impl Layout {
    fn add(&mut self, source: &Source<'_>, mut line: Span) -> Result<(), Diagnostic> {
        self.is_skipping = false;
        let text = source.slice(line);
        if let Some(colon) =
            text.find(':').filter(|&colon| self.lines.is_empty() && ends_title(text, colon))
        {
            self.title = Some(Span { end: line.start + colon as u32, ..line });
            line = source.trim(Span { start: line.start + colon as u32 + 1, ..line });
        }
        line = without_label(source, line);
        let text = source.slice(line);
        if text.is_empty() {
            return Ok(());
        }
        if self.lines.is_empty() && is_title(text) {
            self.title = self.title.or(Some(line));
            return Ok(());
        }
        let mut tokens = lexer::scan(source, line)?;
        // Under a word with no spaces in it, `X C` is "times C".
        let is_under_word = self.lines.last().is_some_and(|above| matches!(above[..], [word] if word.span.range().len() > 1 && !source.slice(word.span).contains(' ')));
        if !(is_under_word && tokens.len() == 2 && is_times(source, tokens[0])) {
            join_spaced_letters(source, &mut tokens);
        }
        let has = |symbol| tokens.iter().any(|token| token.kind == Kind::Symbol(symbol));
        if self.after_total && !has('=') {
            self.done.pop();
            let error = source.error(line, "expected one line under the rule");
            return Err(error.hint("write partial products as equations joined by `;`, or put a blank line before the next puzzle"));
        }
        // An equation that is whole by itself does not go on from the lines above it.
        let ends_in_word = self
            .lines
            .last()
            .and_then(|above| above.last())
            .is_some_and(|last| last.ends_operand());
        if ends_in_word
            && has('=')
            && tokens[0].kind == Kind::Word
            && !(is_times(source, tokens[0]) && tokens[1].kind == Kind::Word)
        {
            self.rule = None;
            match &self.lines[..] {
                [above]
                    if above
                        .iter()
                        .all(|token| matches!(token.kind, Kind::Word | Kind::Symbol('-')))
                        && !source
                            .slice(above[0].span.to(above[above.len() - 1].span))
                            .contains(" - ") =>
                {
                    self.title = Some(above[0].span.to(above[above.len() - 1].span));
                    self.lines.clear();
                }
                _ => self.finish(source),
            }
        }
        let has_equals = has('=') || (self.has_equals && !self.lines.is_empty());
        self.has_equals = has_equals;
        let goes_on = tokens.last().is_some_and(|last| !last.ends_operand());
        self.after_total = self.rule.is_some() && !has_equals;
        if let Some(rule) = self.rule.take().filter(|_| !has_equals) {
            tokens.insert(0, Token { kind: Kind::Symbol('='), span: rule });
        }
        self.lines.extend((!tokens.is_empty()).then_some(tokens));
        if (has_equals || self.after_total) && !goes_on {
            self.finish(source);
        }
        Ok(())
    }

    /// Joins the lines. In a column, a word with no operator takes the next one that is written.
    fn finish(&mut self, source: &Source<'_>) {
        let mut lines = std::mem::take(&mut self.lines);
        if is_headed(source, &lines) {
            let heading = lines.remove(0);
            self.title = Some(heading[0].span.to(heading[heading.len() - 1].span));
        }
        let is_operator = |token: &Token| {
            matches!(token.kind, Kind::Symbol('+' | '-' | '*' | '/')) || is_times(source, *token)
        };
        let mut next_operator = vec![None; lines.len() + 1];
        for (index, line) in lines.iter().enumerate().rev() {
            let written = [line[0], line[line.len() - 1]]
                .into_iter()
                .find(is_operator)
                .filter(|_| line.len() > 1);
            next_operator[index] = written.or(next_operator[index + 1]);
        }
        let mut tokens: Vec<Token> = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            if tokens.last().is_some_and(|last| last.kind == Kind::Word)
                && line[0].kind == Kind::Word
                && !(line.len() > 1 && is_times(source, line[0]))
            {
                tokens.push(
                    next_operator[index]
                        .unwrap_or(Token { kind: Kind::Symbol('+'), span: line[0].span }),
                );
            }
            // `MORE +` above the rule.
            if line[0].kind == Kind::Symbol('=') {
                tokens.pop_if(|last| index > 1 && lines[index - 1].len() == 2 && is_operator(last));
            }
            tokens.extend(line);
        }
        tokens.pop_if(|last| last.kind == Kind::Symbol(';'));
        if !tokens.is_empty() {
            self.done.push(Ok(Written { title: self.title.take(), tokens }));
        }
    }
}

/// Whether a token is an `x`, which multiplies where an operator is expected.
pub(super) fn is_times(source: &Source<'_>, token: Token) -> bool {
    matches!(source.slice(token.span), "x" | "X")
}

/// `Puzzle 1: ...` has a title, and `AB : C` and `AB:C` are quotients.
fn ends_title(text: &str, colon: usize) -> bool {
    let (before, after) = (&text[..colon], &text[colon + 1..]);
    !before.contains(['=', '+'])
        && !before.ends_with(' ')
        && (after.is_empty() || after.starts_with([' ', '\t']))
}

/// Whether the first line of a column is its title: set apart by its case, or by a blank line.
fn is_headed(source: &Source<'_>, lines: &[Vec<Token>]) -> bool {
    let [first, second, third, _, ..] = lines else { return false };
    let is_small = |line: &Vec<Token>| {
        line.iter().any(|&token| {
            !is_times(source, token) && source.slice(token.span).contains(char::is_lowercase)
        })
    };
    let [a, b, c] = [first, second, third].map(|line| source.line(line[line.len() - 1].span));
    let is_apart = b - a > c - b || (is_small(first) && !lines[1..].iter().any(is_small));
    is_apart && second[0].kind == Kind::Word && first[first.len() - 1].kind == Kind::Word
}

/// Words with no operator between them, which no line of a puzzle is.
fn is_title(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_spaced_word = words.iter().all(|word| word.chars().count() == 1);
    // These can be operators, but titles have them too.
    let is_punctuation = |word: &str| ["–", "—", "·", "∙", "⋅", ":"].contains(&word);
    let is_operator =
        |word: &str| word == "X" || (lexer::is_operator(word) && !is_punctuation(word));
    let is_sign = |c: char| !"x·∙⋅".contains(c) && "=+*".contains(lexer::symbol(c));
    words.len() > 1
        && !is_spaced_word
        && !text.contains(is_sign)
        && !words.into_iter().any(is_operator)
}

/// The line after a bullet or a number such as `3.`
fn without_label(source: &Source<'_>, line: Span) -> Span {
    let text = source.slice(line);
    let after_bullet = text.strip_prefix(is_bullet).filter(|rest| rest.starts_with([' ', '\t']));
    // In `(A) * B = C` and `(2) X AB = C`, what looks like a label is an operand.
    let starts_equation = |rest: &Span| {
        let rest = source.slice(*rest);
        let starts_with_word = rest.starts_with(|c: char| c.is_alphabetic() || c.is_ascii_digit())
            && !["x ", "X "].iter().any(|times| rest.starts_with(times));
        rest.contains('=') && (starts_with_word || text.starts_with(|c: char| c.is_ascii_digit()))
    };
    match after_bullet {
        Some(rest) => source.span_of(rest.trim_start()),
        None => after_punctuated_label(source, line).filter(starts_equation).unwrap_or(line),
    }
}

/// `S E N D` is one word.
fn join_spaced_letters(source: &Source<'_>, tokens: &mut Vec<Token>) {
    let is_single =
        |token: &Token| token.kind != Kind::Word || source.slice(token.span).chars().count() == 1;
    if !tokens.iter().all(is_single) {
        return;
    }
    // A small `x` among capitals multiplies.
    let has_capitals =
        tokens.iter().any(|token| source.slice(token.span).starts_with(char::is_uppercase));
    let is_letter = |token: &Token| {
        token.kind == Kind::Word && !(has_capitals && source.slice(token.span) == "x")
    };
    tokens.dedup_by(|next, word| {
        let joins = is_letter(word) && is_letter(next);
        word.span.end = if joins { next.span.end } else { word.span.end };
        joins
    });
}
