//! Divides one line of a proof into its formula and its reason.
//!
//! `R`, `->E` and `| Premise` could belong to either. So every cut that has a whole formula before it is
//! considered, and the best is taken: one whose reason names a rule; then one that is set off the most, by
//! a gap or else by a bar; then the one that leaves the longest formula.

use super::{margin::Margin, reason::Reason};
use crate::{
    input::{Source, Span, comment, is_dash},
    notation::{
        context::Context,
        lexer, name,
        parser::Parser,
        statement, survey, symbols,
        token::{self, Kind, Operator, Token},
    },
    proof::{System, system::Kind as RuleKind},
};

/// A reason starts no further than this from the end of its line.
const REASON_BYTES: usize = 300;

#[derive(Clone)]
pub(super) struct Step {
    pub margin: Margin,
    /// The formula, with any marks around it.
    pub tokens: Vec<Token>,
    pub reason: Reason,
    /// Whether a bar stands between the two.
    pub is_cut_at_bar: bool,
    /// In `p | Premise`, the place of the bar and the reason after it. Only the other lines can tell whether
    /// that is a disjunction.
    pub doubtful_bar: Option<(usize, Reason)>,
    /// The lines of `--` right above it, which Carnap counts.
    pub separators: usize,
}

impl Step {
    pub fn without_reason(margin: Margin, tokens: Vec<Token>) -> Self {
        Self {
            margin,
            tokens,
            reason: Reason::NONE,
            is_cut_at_bar: false,
            doubtful_bar: None,
            separators: 0,
        }
    }

    pub fn read(source: &Source<'_>, margin: Margin, system: &System) -> Self {
        let (assumes, text) = match without_opener(source.slice(margin.rest), system) {
            // "Case 1: Suppose p".
            (true, rest) => (true, without_opener(rest, system).1),
            other => other,
        };
        let (text, comment) = split_comment(text, true);
        let mut step = divided(source, margin, source.span_of(text), system);
        if !step.has_reason() {
            step.reason = Some(Reason::read(comment, system))
                .filter(|remark| remark.rule.is_ok())
                .unwrap_or(Reason::NONE);
        }
        let says_nothing_else = step.reason.rule.is_err() && step.reason.cites.is_empty();
        if assumes && (says_nothing_else || step.reason.is_assumption()) {
            step.reason = Reason::assumption();
        }
        step
    }

    pub fn infers(&self) -> bool {
        self.reason.rule.is_ok() && !self.reason.cites.is_empty()
    }

    pub fn has_reason(&self) -> bool {
        self.reason.rule != Err(None) || !self.reason.cites.is_empty()
    }

    pub fn is_derived(&self) -> bool {
        self.has_reason() && self.reason.kind() != Some(RuleKind::Given)
    }

    /// The `≡` or `=` with which a line of a chain starts.
    pub fn chain_mark(&self) -> Option<Token> {
        self.tokens.first().copied().filter(|&first| is_equivalence(first))
    }

    /// Takes the doubtful bar for the rule between two columns.
    pub fn cut_at_bar(&mut self) {
        if let Some((at, reason)) = self.doubtful_bar.take() {
            self.tokens.truncate(at);
            (self.reason, self.is_cut_at_bar) = (reason, true);
        }
    }
}

pub(super) fn is_equivalence(token: Token) -> bool {
    matches!(token.kind, Kind::Binary(Operator::Iff) | Kind::Equals)
}

/// A line and its comment. Where lines can be cited, `#2` is a citation; and `// q` in a column of its own is
/// the goal.
pub(super) fn split_comment(text: &str, can_cite: bool) -> (&str, &str) {
    comment::split(text, |mark| match mark.sign {
        "//" => {
            mark.stands_between_spaces()
                && !(can_cite && (mark.before.ends_with('\t') || mark.after.starts_with('\t')))
        }
        _ => !(can_cite && mark.has_number()),
    })
}

/// The line after words such as "Then", "Suppose" or "Case 1:", and whether those make it an assumption.
fn without_opener<'t>(text: &'t str, system: &System) -> (bool, &'t str) {
    let (word, rest) = text.split_at(text.find([' ', '\t', ',']).unwrap_or(0));
    let is = |words: &[&str]| {
        words.iter().any(|known| word.trim_end_matches(':').eq_ignore_ascii_case(known))
    };
    let after_number = rest
        .trim_start()
        .trim_start_matches(|c: char| c.is_ascii_digit() || "iI".contains(c))
        .strip_prefix([':', '.', ')']);
    // The same word is an atom if a connective follows it, or a column with a rule's name.
    let is_atom = || {
        let starts_formula =
            symbols::formula_follows(rest) || rest.trim_start().starts_with(['\\', '0', '1']);
        !starts_formula || is_column_of_rules(rest, system)
    };
    match after_number {
        Some(rest) if is(&["case"]) => (true, rest.trim_start()),
        _ if is(&["assume", "suppose"]) && !is_atom() => {
            (true, rest.trim_start().trim_start_matches("that "))
        }
        _ if is(&["then", "now", "C."]) && !is_atom() => {
            (false, rest.trim_start_matches([' ', '\t', ',']))
        }
        _ => (false, text),
    }
}

/// Whether the text is a gap and then a rule's name in full. A word such as `so` before that is an atom.
fn is_column_of_rules(text: &str, system: &System) -> bool {
    let words = text.trim_start();
    width(&text[..text.len() - words.len()]) > 1
        && words.split_whitespace().next().is_some_and(name::is_word)
        && Reason::read(split_comment(words, true).0, system).rule.is_ok()
}

fn width(between: &str) -> usize {
    between.chars().map(|c| if c == '\t' { 8 } else { usize::from(c == ' ') }).sum()
}

/// What stands between a formula and its reason, from the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    Nothing,
    Space,
    Bar,
    Gap,
}

/// A way to divide a line, before `tokens[at]`.
struct Cut {
    at: usize,
    separator: Separator,
    reason: Reason,
}

impl Cut {
    fn rank(&self) -> (bool, bool, Separator, usize) {
        (self.reason.rule.is_ok(), self.reason.rule != Err(None), self.separator, self.at)
    }
}

fn divided(source: &Source<'_>, margin: Margin, text: Span, system: &System) -> Step {
    let mut line = Line { source, system, tokens: lexer::tokens(source, text), text };
    if let Some(first) = line.tokens.first_mut()
        && first.kind == Kind::Therefore
        && symbols::is_conclusion_word(source.slice(first.span))
        && is_column_of_rules(source.slice(Span { start: first.span.end, ..text }), system)
    {
        first.kind = Kind::Name;
    }
    let mut cuts = line.cuts();
    cuts.sort_by_key(|cut| std::cmp::Reverse(cut.rank()));
    let Line { mut tokens, .. } = line;
    while tokens.pop_if(|last| is_punctuation(source, *last)).is_some() {}

    let is_whole = is_formula(source, &tokens);
    // Each try reads the whole line, so a vast one gets few.
    let tries = 8 + 100_000 / (1 + text.range().len());
    let mut step = Step::without_reason(margin, Vec::new());
    for cut in cuts
        .iter()
        .take(tries)
        .filter(|cut| is_formula(source, &tokens[..cut.at.min(tokens.len())]))
    {
        if !is_whole || overrides_whole(source, &tokens, cut) {
            tokens.truncate(cut.at);
            let is_cut_at_bar = cut.separator == Separator::Bar;
            return Step { tokens, reason: cut.reason.clone(), is_cut_at_bar, ..step };
        } else if cut.separator == Separator::Bar && cut.reason.rule.is_ok() {
            step.doubtful_bar = Some((cut.at, cut.reason.clone()));
        }
    }
    // The formula is mistyped. Without its reason, the error will point at the right place.
    let named = cuts.into_iter().filter(|cut| cut.reason.rule.is_ok()).min_by_key(|cut| cut.at);
    if let Some(cut) =
        named.filter(|cut| !is_whole && (margin.number.is_some() || !cut.reason.cites.is_empty()))
    {
        tokens.truncate(cut.at);
        step.reason = cut.reason;
    }
    Step { tokens, ..step }
}

/// Whether a cut is to be made although the whole line is a formula, as `p   or introduction` and `p (A)` are.
fn overrides_whole(source: &Source<'_>, tokens: &[Token], cut: &Cut) -> bool {
    let is_connective =
        tokens.get(cut.at).is_some_and(|&first| token::operator(source, first).is_some());
    let has_citation = !cut.reason.cites.is_empty();
    cut.reason.rule.is_ok()
        && match cut.separator {
            Separator::Gap => true,
            Separator::Space => !is_connective || has_citation,
            Separator::Bar | Separator::Nothing => false,
        }
}

/// What may be left between a formula and a comment.
fn is_punctuation(source: &Source<'_>, token: Token) -> bool {
    matches!(token.kind, Kind::Comma | Kind::Colon) || source.slice(token.span).chars().all(is_dash)
}

struct Line<'a> {
    source: &'a Source<'a>,
    system: &'a System,
    tokens: Vec<Token>,
    text: Span,
}

impl Line<'_> {
    /// The cuts after which stands something that could be a reason.
    fn cuts(&self) -> Vec<Cut> {
        let is_near_end =
            |&at: &usize| (self.text.end - self.tokens[at].span.start) as usize <= REASON_BYTES;
        let may_end = |&at: &usize| {
            self.tokens[at - 1].kind.ends_formula() || self.tokens[at - 1].kind == Kind::Stop
        };
        let places = (1..self.tokens.len()).rev().take_while(is_near_end).filter(may_end);
        places.flat_map(|at| [self.plain_cut(at), self.cut_at_bar(at)]).flatten().collect()
    }

    fn slice(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| self.source.slice(token.span))
    }

    /// The white space before `tokens[at]`.
    fn space(&self, at: usize) -> usize {
        let end = self.tokens.get(at).map_or(self.text.end, |token| token.span.start);
        width(self.source.slice(Span { start: self.tokens[at - 1].span.end.min(end), end }))
    }

    /// The reason that starts at `tokens[at]`, unless what stands there is more likely more of a formula.
    fn reason(&self, at: usize) -> Option<Reason> {
        let rest = self.tokens.get(at..).filter(|rest| !rest.is_empty())?;
        if rest[0].kind.marks_conclusion() {
            return None;
        }
        let reason = Reason::read(
            self.source.slice(Span { start: rest[0].span.start, ..self.text }),
            self.system,
        );
        // `=E` is a rule, and `= E` is more of a chain.
        if let Some(sign) = rest.iter().position(|token| token.kind == Kind::Equals)
            && (reason.rule.is_err() || (reason.cites.is_empty() && self.space(at + sign + 1) > 0))
        {
            return None;
        }
        let mut names =
            rest.iter().filter(|token| matches!(token.kind, Kind::Name | Kind::Variable));
        let is_named = names.next().is_some_and(|first| {
            self.source.slice(first.span).chars().filter(|c| c.is_alphabetic()).count() > 1
                || (names.next().is_none()
                    && (!reason.cites.is_empty() || rest[0].kind == Kind::Colon))
        });
        let goes_on = rest.iter().any(|token| token.kind.marks_conclusion())
            || matches!(rest[0].kind, Kind::Close(_));
        (reason.is_clear() || (is_named && !goes_on)).then_some(reason)
    }

    fn plain_cut(&self, at: usize) -> Option<Cut> {
        let (reason, space) = (self.reason(at)?, self.space(at));
        let mut separator = [Separator::Nothing, Separator::Space, Separator::Gap][space.min(2)];
        // A connective starts a rule's name if it leans towards that, as in `q ->E 1, 2`.
        if token::operator(self.source, self.tokens[at]).is_some() && space <= self.space(at + 1) {
            let is_spaced_evenly = (at + 2..self.tokens.len()).all(|later| self.space(later) <= 1);
            if reason.rule.is_err() || reason.cites.is_empty() || !is_spaced_evenly {
                return None;
            }
            separator = Separator::Nothing;
        }
        (self.tokens[at].kind != Kind::Close(token::Bracket::Round)).then_some(Cut {
            at,
            separator,
            reason,
        })
    }

    fn cut_at_bar(&self, at: usize) -> Option<Cut> {
        // In `p | a generalization 1`, `a` is no article.
        let is_atom = self.slice(at + 1).len() == 1
            && self.tokens[at + 1].kind == Kind::Name
            && self.tokens.get(at + 2).is_some_and(|next| next.kind == Kind::Name);
        if !["|", "||"].contains(&self.slice(at)) || is_atom {
            return None;
        }
        Some(Cut { at, separator: Separator::Bar, reason: self.reason(at + 1)? })
    }
}

pub(super) fn is_formula(source: &Source<'_>, tokens: &[Token]) -> bool {
    let opens =
        tokens.first().is_some_and(|&first| is_equivalence(first) || first.kind == Kind::Therefore);
    let tokens = &tokens[usize::from(opens)..];
    // In a chain, `=` stands between formulas.
    let as_connective = |&token: &Token| {
        if is_equivalence(token) {
            Token { kind: Kind::Binary(Operator::Iff), ..token }
        } else {
            token
        }
    };
    let plain: Vec<Token> = tokens.iter().map(as_connective).collect();
    reads_whole(source, &plain)
        || (survey::is_first_order(source, tokens) && reads_whole(source, tokens))
}

/// `statement` would pass over "premise" as a remark, and take `, 1` for another formula.
fn reads_whole(source: &Source<'_>, tokens: &[Token]) -> bool {
    let mut context = Context::default().for_proof();
    statement::survey(&mut context, &std::iter::once((source, tokens)));
    Parser::read(source, tokens, 0, &mut context).is_ok_and(|(_, end)| match tokens[end..] {
        [] | [Token { kind: Kind::Stop, .. }] => true,
        [next, ..] => next.kind.marks_conclusion() && statement::parses(source, &tokens[end..]),
    })
}
