//! What each line of a proof's text is, and where one proof ends and the next begins.

use super::{
    margin::{self, Margin},
    reason::Reason,
};
use crate::{
    input::{Source, Span, is_dash},
    logic::{
        proof::{Rule, rules::Kind as RuleKind},
        read::{
            context::Context,
            key, lexer,
            line::{Classifier, Line},
            parser::Parser,
            statement,
            token::{self, Kind, Operator, Token},
            usage,
        },
    },
};

/// A reason starts no further than this from the end of its line.
const REASON_BYTES: usize = 300;

/// Lines that only open or close a proof.
const CEREMONY: [&str; 7] = ["proof", "solution", "answer", "qed", "done", "valid", "derivation"];

pub(super) enum Entry {
    Step(Step),
    Key(Vec<key::Entry>),
    /// Formulas with no number and no rule. The flag says whether a label such as `Prove:` comes first.
    Bare(Step, bool),
    Title(Span),
    Comment(Span),
}

pub(super) struct Step {
    pub margin: Margin,
    /// The formula, with any marks around it.
    pub tokens: Vec<Token>,
    pub reason: Reason,
}

impl Entry {
    pub fn step(&self) -> Option<&Step> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }
}

impl Step {
    pub fn infers(&self) -> bool {
        self.reason.rule.is_ok() && !self.reason.cites.is_empty()
    }

    pub fn has_reason(&self) -> bool {
        self.reason.rule != Err(None) || !self.reason.cites.is_empty()
    }

    /// The `≡` or `=` with which a line of a chain starts.
    pub fn chain_mark(&self) -> Option<Token> {
        self.tokens.first().copied().filter(|&first| is_equivalence(first))
    }

    fn is_derived(&self) -> bool {
        self.has_reason()
            && !self.reason.rule.as_ref().is_ok_and(|rule| rule.kind() == RuleKind::Given)
    }
}

pub(super) fn is_equivalence(token: Token) -> bool {
    matches!(token.kind, Kind::Binary(Operator::Iff) | Kind::Equals)
}

pub(super) fn entries(source: &Source<'_>) -> Vec<Entry> {
    let (mut classifier, mut entries) = (Classifier::new(source), Vec::new());
    for line in source.lines().filter(|&line| !margin::is_ornament(source.slice(line))) {
        let margin = margin::margin(source, line);
        let text = source.slice(margin.rest);
        let letters: String = text.chars().filter(|c| !" .:*_".contains(*c)).take(20).collect();
        if text.is_empty()
            || CEREMONY.iter().any(|word| letters.eq_ignore_ascii_case(word))
                && margin.number.is_none()
        {
            continue;
        }
        let step = step(source, margin);
        let is_comment = text.starts_with(['#', '%']) || text.starts_with("//");
        let restates = !step.has_reason()
            && step
                .tokens
                .iter()
                .skip(1)
                .any(|token| token.kind == Kind::Therefore && source.slice(token.span) != "∴");
        if !is_comment
            && ((margin.number.is_some() && !restates)
                || step.reason.is_clear()
                || (step.chain_mark().is_some() && is_formula(source, &step.tokens)))
        {
            entries.push(Entry::Step(step));
        } else if let (Some(Entry::Step(last)), reason) = (entries.last_mut(), Reason::read(text))
            && !last.has_reason()
            && reason.is_clear()
            && !statement::parses(source, &scan(source, margin.rest))
        {
            // A reason that did not fit on its line.
            last.reason = reason;
        } else {
            entries.extend(match classifier.classify(margin.rest) {
                Line::Key(key) => Some(Entry::Key(key)),
                Line::Title(title) => Some(Entry::Title(title.span)),
                Line::Comment(text) => Some(Entry::Comment(text)),
                Line::Statement(statement) if statement.labelled || statement.goal.is_some() => {
                    let step =
                        Step { margin, tokens: classifier.tokens.clone(), reason: Reason::NONE };
                    Some(Entry::Bare(step, statement.goal.is_some()))
                }
                Line::Statement(_) | Line::Broken(_) => Some(Entry::Bare(step, false)),
                Line::Blank | Line::Rule(_) => None,
            });
        }
    }
    entries
}

fn scan(source: &Source<'_>, span: Span) -> Vec<Token> {
    let mut tokens = Vec::new();
    lexer::scan(source, span, &mut tokens);
    tokens
}

/// Divides a line into its formula and its reason. Since `R`, `&E` and `v` could belong to either, the
/// reason is the longest ending that is one and leaves a formula before it.
fn step(source: &Source<'_>, margin: Margin) -> Step {
    let whole = source.slice(margin.rest);
    let cut =
        whole.find(['#', '%']).into_iter().chain(whole.find(" // ")).min().unwrap_or(whole.len());
    let (text, comment) = whole.split_at(cut);
    let formula_in = |text: &str| {
        scan(
            source,
            source.span_of(text.trim_end_matches(|c: char| {
                c.is_whitespace() || is_dash(c) || ",;:\"".contains(c)
            })),
        )
    };

    let mut starts = text.char_indices().skip(1).filter(|&(at, c)| {
        let is_boundary = text[..at].ends_with([' ', '\t', ',', ';', ':', ')'])
            || "([:".contains(c)
            || is_dash(c);
        at + REASON_BYTES >= text.len() && is_boundary && !c.is_whitespace() && c != ')'
    });
    let mut broken = Vec::new();
    let divided = starts.find_map(|(at, _)| {
        let reason = Some(Reason::read(&text[at..])).filter(Reason::is_clear)?;
        // `atleast(1, r)` does not end in a reiteration of line 1.
        let is_argument = text[at..].starts_with('(') && is_formula(source, &formula_in(text));
        if is_argument || goes_on(source, &text[at..], &reason) {
            return None;
        }
        let tokens = formula_in(&text[..at]);
        let dangles = tokens.last().is_none_or(|&last| matches!(last.kind, Kind::Binary(_) | Kind::Not | Kind::Open(_)) || is_assume(source, last));
        if !dangles && is_formula(source, &tokens) {
            return Some((tokens, reason));
        }
        broken.extend(reason.rule.is_ok().then_some((dangles, (tokens, reason))));
        None
    });
    let (mut tokens, mut reason) = divided.unwrap_or_else(|| {
        let tokens = formula_in(text);
        match unknown_reason(source, &tokens) {
            _ if is_formula(source, &tokens) => (tokens, Reason::NONE),
            Some(at) => (
                tokens[..at].to_vec(),
                Reason::read(&text[(tokens[at].span.start - margin.rest.start) as usize..]),
            ),
            None => {
                let likeliest =
                    broken.into_iter().min_by_key(|division| division.0).map(|division| division.1);
                likeliest.filter(|_| margin.number.is_some()).unwrap_or((tokens, Reason::NONE))
            }
        }
    });
    if reason.rule == Err(None) && reason.cites.is_empty() {
        let remark = Some(Reason::read(comment)).filter(|remark| remark.rule.is_ok());
        reason = remark.unwrap_or(reason);
    }
    if opens_with_assume(source, &tokens) {
        tokens.remove(0);
        reason = Reason { rule: Ok(Rule::Assumption), ..Reason::NONE };
    }
    Step { margin, tokens, reason }
}

fn is_assume(source: &Source<'_>, token: Token) -> bool {
    ["assume", "suppose"].iter().any(|word| source.slice(token.span).eq_ignore_ascii_case(word))
}

fn opens_with_assume(source: &Source<'_>, tokens: &[Token]) -> bool {
    matches!(*tokens, [first, second, ..] if is_assume(source, first) && second.kind.starts_formula())
}

/// Whether what looks like a reason is the rest of a formula, as `-> E` and `and R` are.
fn goes_on(source: &Source<'_>, text: &str, reason: &Reason) -> bool {
    match scan(source, source.span_of(text))[..] {
        [first, second, ..]
            if token::operator(source, first).is_some() || first.kind == Kind::Equals =>
        {
            let is_name =
                first.span.end == second.span.start || usage::is_word(source.slice(second.span));
            !is_name || reason.cites.is_empty()
        }
        _ => false,
    }
}

/// The tokens without what may open a line, and with `=` as a connective.
fn plain(source: &Source<'_>, tokens: &[Token]) -> (usize, Vec<Token>) {
    let opens =
        tokens.first().is_some_and(|&first| is_equivalence(first) || first.kind == Kind::Therefore);
    let skipped = usize::from(opens || opens_with_assume(source, tokens));
    let as_connective = |&token: &Token| {
        if is_equivalence(token) {
            Token { kind: Kind::Binary(Operator::Iff), ..token }
        } else {
            token
        }
    };
    (skipped, tokens[skipped..].iter().map(as_connective).collect())
}

fn is_formula(source: &Source<'_>, tokens: &[Token]) -> bool {
    // `statement` would pass over "premise" as a remark, and take `, 1` for another formula.
    formula_end(source, tokens).is_some_and(|end| match tokens[end..] {
        [] | [Token { kind: Kind::Stop, .. }] => true,
        [next, ..] => next.kind.marks_conclusion() && statement::parses(source, &tokens[end..]),
    })
}

fn formula_end(source: &Source<'_>, tokens: &[Token]) -> Option<usize> {
    let (skipped, tokens) = plain(source, tokens);
    Parser::read(source, &tokens, 0, &mut Context::default()).ok().map(|(_, end)| skipped + end)
}

/// Where a formula is followed by words that are no rule, and are not more of a mistyped formula.
fn unknown_reason(source: &Source<'_>, tokens: &[Token]) -> Option<usize> {
    let end = formula_end(source, tokens)?;
    let mut rest = tokens[end..].iter().filter(|token| token.kind == Kind::Name);
    let first = source.slice(rest.next()?.span);
    let has_numbers = tokens[end..].iter().any(|token| token.kind == Kind::Number);
    let is_named = first.chars().filter(|c| c.is_alphabetic()).count() > 1
        || (has_numbers && rest.next().is_none());
    let is_formula = tokens[end..].iter().any(|token| token.kind.marks_conclusion())
        || matches!(tokens[end].kind, Kind::Close(_) | Kind::Unknown);
    (is_named && !is_formula).then_some(end)
}

/// The entries of each proof. After a derived line, another begins where the numbers start again, or
/// where a title comes before lines that have none. There is always one.
pub(super) fn proofs(entries: &[Entry]) -> Vec<&[Entry]> {
    let (mut proofs, mut start, mut after_step) = (Vec::new(), 0, 0);
    let (mut first_number, mut has_derived, mut has_title) = (None, false, false);
    for (at, entry) in entries.iter().enumerate() {
        has_title |= matches!(entry, Entry::Title(_));
        let Some(step) = entry.step() else { continue };
        let restarts = step
            .margin
            .number
            .map_or(has_title, |number| first_number.is_none_or(|first| number <= first));
        if has_derived && restarts && !step.is_derived() {
            proofs.push(&entries[start..after_step]);
            (start, first_number, has_derived) = (after_step, None, false);
        }
        first_number = first_number.or(step.margin.number);
        (has_derived, has_title, after_step) = (has_derived || step.is_derived(), false, at + 1);
    }
    proofs.push(&entries[start..]);
    proofs
}
