//! What each line of a proof's text is, and where one proof ends and the next begins.

use super::{
    margin,
    reason::Reason,
    step::{Step, is_formula},
};
use crate::{
    document::{
        classifier::Classifier,
        key,
        line::{Line, TitleKind},
        usage,
    },
    input::{Source, Span, comment::is_comment},
    notation::{
        lexer, name, statement,
        symbols::{THEREFORE_SIGNS, after_conclusion_mark},
        token::{Kind, Token, has_symbol},
    },
    proof::System,
};

/// Lines that only open or close a proof.
const CEREMONY: [&str; 7] = ["proof", "solution", "answer", "qed", "done", "valid", "derivation"];

/// What heads the columns of a table, in the singular.
const COLUMNS: [&str; 9] =
    ["step", "line", "no", "statement", "formula", "assertion", "reason", "justification", "rule"];

/// A line. All but steps and comments belong above a proof.
pub(super) enum Entry {
    Step(Step),
    Key(Vec<key::Entry>, Span),
    /// Formulas with no number and no rule. The flag says whether a label such as `Prove:` comes first.
    Bare(Step, bool),
    /// The same, right below a step.
    Stray(Step),
    Title(Span),
    Comment(Span),
}

impl Entry {
    pub fn step(&self) -> Option<&Step> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }
}

pub(super) fn entries(source: &Source<'_>, system: &System) -> Vec<Entry> {
    let (mut classifier, mut entries) = (Classifier::new(source), Vec::<Entry>::new());
    // Whether the line before was a step, with no blank line between. The next then belongs to the same proof.
    let mut is_in_proof = false;
    let (mut proof_end, mut separators) = (0, 0);
    for line in source.lines() {
        is_in_proof &= !source.slice(line).trim().is_empty();
        let margin = margin::margin(source, line);
        let text = source.slice(margin.rest);
        separators += usize::from(source.slice(line).trim() == "--");
        if margin::is_ornament(source.slice(line))
            || text.is_empty()
            || (margin.number.is_none() && (is_ceremony(text) || heads_columns(text)))
        {
            continue;
        }
        let mut step = Step::read(source, margin, system);
        step.separators = if is_carnap(source, &step) { separators } else { 0 };
        separators = 0;
        if is_step(&mut classifier, &step, is_in_proof) {
            if margin.number == Some(1) && step.chain_mark().is_none() {
                demote_headings(&mut classifier, &mut entries[proof_end..]);
            }
            let is_sure = is_in_proof || margin.number.is_some() || is_carnap(source, &step);
            is_in_proof =
                is_sure || (step.infers() && !after_formula(source, &step).starts_with(':'));
            entries.push(Entry::Step(step));
            proof_end = if is_sure { entries.len() } else { proof_end };
        } else if let (Some(Entry::Step(last)), reason) =
            (entries.last_mut(), Reason::read(text, system))
            && !last.has_reason()
            && reason.is_clear()
            && !statement::parses(source, &lexer::tokens(source, margin.rest))
        {
            // A reason that did not fit on its line.
            last.reason = reason;
        } else {
            let entry = match other(&mut classifier, step) {
                // A formula right below a step is no part of the next proof's heading.
                Some(Entry::Bare(step, false)) if is_in_proof && is_one_formula(source, &step) => {
                    Some(Entry::Stray(step))
                }
                entry => entry,
            };
            is_in_proof &= matches!(entry, None | Some(Entry::Comment(_) | Entry::Stray(_)));
            entries.extend(entry);
        }
    }
    settle_bars(source, &mut entries);
    entries
}

/// `Proof.`, `Q.E.D.` or `Hence proved.`
fn is_ceremony(text: &str) -> bool {
    let is_among = |text: &str, known: &[&str]| {
        let letters: String = text.chars().filter(|c| !" .,:*_".contains(*c)).take(40).collect();
        known.contains(&&*letters.to_lowercase())
    };
    let rest = after_conclusion_mark(text.trim_start_matches([' ', '.', ',', ':', '*', '_']));
    is_among(text, &CEREMONY)
        || rest.is_some_and(|rest| is_among(rest, &["proved", "valid", "theargumentisvalid"]))
}

/// `Step   Reason`
fn heads_columns(text: &str) -> bool {
    let words = || {
        text.split(|c: char| c.is_whitespace() || "|,;.*#".contains(c))
            .filter(|word| !word.is_empty())
    };
    let is_column = |word: &str| {
        COLUMNS.iter().any(|own| own.eq_ignore_ascii_case(word.trim_end_matches(['s', 'S'])))
    };
    words().all(is_column) && words().count() > 1
}

/// A line that is no step. There is no entry for one that says nothing, such as `Premises:`.
fn other(classifier: &mut Classifier<'_>, step: Step) -> Option<Entry> {
    let (source, margin) = (classifier.source, step.margin);
    let task = ["Prove that ", "Show that "]
        .iter()
        .find_map(|words| source.slice(margin.rest).strip_prefix(words));
    if let Some(argument) = task {
        return Some(Entry::Bare(
            Step::without_reason(margin, lexer::tokens(source, source.span_of(argument))),
            true,
        ));
    }
    match classifier.classify(margin.rest) {
        Line::Key(key) => Some(Entry::Key(key, margin.rest)),
        Line::Title(title) => Some(Entry::Title(title.span)),
        Line::Comment(text) => Some(Entry::Comment(text)),
        Line::Statement(statement) if statement.labelled || statement.goal.is_some() => {
            let step = Step::without_reason(margin, classifier.tokens.clone());
            Some(Entry::Bare(step, statement.goal.is_some()))
        }
        Line::Statement(_) if statement::ends_in_conclusion(source, &classifier.tokens) => {
            Some(Entry::Bare(Step::without_reason(margin, classifier.tokens.clone()), true))
        }
        Line::Statement(_) | Line::Broken(_) => Some(Entry::Bare(step, false)),
        Line::Blank | Line::Rule => None,
    }
}

fn is_step(classifier: &mut Classifier<'_>, step: &Step, is_in_proof: bool) -> bool {
    let (source, text) = (classifier.source, classifier.source.slice(step.margin.rest));
    if step.margin.number.is_some() {
        // `1. p -> q, p |- q` is an exercise, and `2. p / ∴ q` a last premise with the goal beside it.
        let concludes = |pair: &[Token]| {
            pair[1].kind == Kind::Therefore
                && pair[0].kind != Kind::Slash
                && !source.slice(pair[1].span).starts_with(THEREFORE_SIGNS)
        };
        return step.has_reason() || !step.tokens.windows(2).any(concludes);
    } else if is_comment(text) {
        return false;
    }
    // `Prove: p` is no premise called `Prove`.
    let has_heading = text.contains(':')
        && matches!(classifier.classify(step.margin.rest), Line::Statement(statement) if statement.goal.is_some() || statement.labelled)
        && !step.infers();
    let has_rule =
        step.reason.rule.is_ok() || step.doubtful_bar.is_some() && name::is_word(last_word(text));
    (has_rule && !has_heading)
        || (step.chain_mark().is_some() && is_formula(source, &step.tokens))
        || is_carnap(source, step)
        || cites_unknown_rule(classifier, step, is_in_proof)
}

fn last_word(text: &str) -> &str {
    text.rsplit([' ', '\t', '|']).next().unwrap_or(text)
}

fn is_one_formula(source: &Source<'_>, step: &Step) -> bool {
    is_formula(source, &step.tokens)
        && !step.tokens.iter().skip(1).any(|token| token.kind.marks_conclusion())
}

/// What follows a line's formula.
fn after_formula<'a>(source: &Source<'a>, step: &Step) -> &'a str {
    let rest = step.margin.rest;
    source.slice(Span { start: step.tokens.last().map_or(rest.end, |last| last.span.end), ..rest })
}

/// `M :AC 1,2`, where a key would have `M: ...`.
fn is_carnap(source: &Source<'_>, step: &Step) -> bool {
    let after = after_formula(source, step);
    after.starts_with([' ', '\t'])
        && after
            .trim_start()
            .strip_prefix(':')
            .is_some_and(|rule| !rule.starts_with([' ', '\t', '=']))
}

/// Whether a formula is followed by words and numbers. Above a proof, so is a title such as `Ch 7, problem 3` or a
/// key such as `p: Ann is 18`.
fn cites_unknown_rule(classifier: &mut Classifier<'_>, step: &Step, is_in_proof: bool) -> bool {
    let (source, after) = (classifier.source, after_formula(classifier.source, step));
    let ends_in_citation = after.ends_with(|c: char| c.is_ascii_digit() || c == ')');
    if !matches!(step.reason.rule, Err(Some(_)))
        || step.reason.cites.is_empty()
        || !ends_in_citation
    {
        return false;
    }
    if is_in_proof {
        return !matches!(classifier.classify(step.margin.rest), Line::Title(title) if title.kind != TitleKind::Prose);
    }
    !after.starts_with([':', ','])
        && usage::names(source, &step.tokens).all(|name| name.chars().count() == 1)
}

/// Above a line 1, `Part A` and `R: a premise` are no steps, although they end like ones.
fn demote_headings(classifier: &mut Classifier<'_>, entries: &mut [Entry]) {
    let source = classifier.source;
    for entry in entries.iter_mut().rev() {
        let Entry::Step(step) = entry else { continue };
        let line = step.margin.rest;
        *entry = match classifier.classify(line) {
            Line::Key(key) => Entry::Key(key, line),
            _ if step.infers()
                || (step.reason.rule.is_ok() && has_symbol(source, &step.tokens)) =>
            {
                return;
            }
            _ => Entry::Title(line),
        };
    }
}

/// Bars divide the columns of a proof if they do so on its last line, which must have a reason.
fn settle_bars(source: &Source<'_>, entries: &mut [Entry]) {
    let has_columns = entries.iter().rev().find_map(Entry::step).is_some_and(|last| {
        last.is_cut_at_bar
            || (last.doubtful_bar.is_some()
                && name::is_word(last_word(source.slice(last.margin.rest))))
    });
    if !has_columns {
        return;
    }
    for entry in entries {
        if let Entry::Bare(step, false) | Entry::Stray(step) = entry
            && step.doubtful_bar.is_some()
        {
            *entry = Entry::Step(step.clone());
        }
        if let Entry::Step(step) = entry {
            step.cut_at_bar();
        }
    }
}

/// The entries of each proof. After a derived line, another begins where the numbers start again, or
/// where a title comes before lines that have none. There is always one.
pub(super) fn proofs(entries: &[Entry]) -> Vec<&[Entry]> {
    let (mut proofs, mut start, mut after_step) = (Vec::new(), 0, 0);
    let (mut first_number, mut has_derived, mut has_title) = (None, false, false);
    for (at, entry) in entries.iter().enumerate() {
        after_step += usize::from(at == after_step && matches!(entry, Entry::Stray(_)));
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
