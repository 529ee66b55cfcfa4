//! What each line of a proof's text is, and where one proof ends and the next begins.

use super::{
    margin,
    reason::Reason,
    step::{Step, is_formula, scan},
};
use crate::{
    document::{
        key,
        line::{Classifier, Line},
        usage,
    },
    input::{Source, Span},
    notation::{
        statement,
        token::{Kind, Token, has_symbol},
    },
};

/// Lines that only open or close a proof.
const CEREMONY: [&str; 7] = ["proof", "solution", "answer", "qed", "done", "valid", "derivation"];

/// A line. All but steps and comments belong above a proof.
pub(super) enum Entry {
    Step(Step),
    Key(Vec<key::Entry>, Span),
    /// Formulas with no number and no rule. The flag says whether a label such as `Prove:` comes first.
    Bare(Step, bool),
    Title(Span),
    Comment(Span),
}

impl Entry {
    pub fn step(&self) -> Option<&Step> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }
}

pub(super) fn entries(source: &Source<'_>) -> Vec<Entry> {
    let (mut classifier, mut entries) = (Classifier::new(source), Vec::<Entry>::new());
    for line in source.lines().filter(|&line| !margin::is_ornament(source.slice(line))) {
        let margin = margin::margin(source, line);
        let text = source.slice(margin.rest);
        if text.is_empty() || (margin.number.is_none() && is_ceremony(text)) {
            continue;
        }
        let step = Step::read(source, margin);
        if is_step(&mut classifier, &step) {
            if margin.number == Some(1) && step.chain_mark().is_none() {
                demote_headings(&mut classifier, &mut entries);
            }
            entries.push(Entry::Step(step));
        } else if let (Some(Entry::Step(last)), reason) = (entries.last_mut(), Reason::read(text))
            && !last.has_reason()
            && reason.is_clear()
            && !statement::parses(source, &scan(source, margin.rest))
        {
            // A reason that did not fit on its line.
            last.reason = reason;
        } else {
            entries.extend(other(&mut classifier, step));
        }
    }
    settle_bars(source, &mut entries);
    entries
}

fn is_ceremony(text: &str) -> bool {
    let letters: String = text.chars().filter(|c| !" .:*_".contains(*c)).take(20).collect();
    CEREMONY.iter().any(|word| letters.eq_ignore_ascii_case(word))
}

/// A line that is no step. There is no entry for one that says nothing, such as `Premises:`.
fn other(classifier: &mut Classifier<'_>, step: Step) -> Option<Entry> {
    let margin = step.margin;
    match classifier.classify(margin.rest) {
        Line::Key(key) => Some(Entry::Key(key, margin.rest)),
        Line::Title(title) => Some(Entry::Title(title.span)),
        Line::Comment(text) => Some(Entry::Comment(text)),
        Line::Statement(statement) if statement.labelled || statement.goal.is_some() => {
            let step = Step::without_reason(margin, classifier.tokens.clone());
            Some(Entry::Bare(step, statement.goal.is_some()))
        }
        Line::Statement(_) | Line::Broken(_) => Some(Entry::Bare(step, false)),
        Line::Blank | Line::Rule(_) => None,
    }
}

fn is_step(classifier: &mut Classifier<'_>, step: &Step) -> bool {
    let (source, text) = (classifier.source, classifier.source.slice(step.margin.rest));
    if step.margin.number.is_some() {
        // `1. p -> q, p |- q` is an exercise.
        let is_turnstile =
            |token: &Token| token.kind == Kind::Therefore && source.slice(token.span) != "∴";
        return step.has_reason() || !step.tokens.iter().skip(1).any(is_turnstile);
    } else if text.starts_with(['#', '%']) || text.starts_with("//") {
        return false;
    }
    // `Prove: p` is no premise called `Prove`.
    let has_heading = text.contains(':')
        && matches!(classifier.classify(step.margin.rest), Line::Statement(statement) if statement.goal.is_some() || statement.labelled)
        && !step.infers();
    let has_rule =
        step.reason.rule.is_ok() || step.doubtful_bar.is_some() && usage::is_word(last_word(text));
    (has_rule && !has_heading)
        || (step.chain_mark().is_some() && is_formula(source, &step.tokens))
        || has_unknown_rule(source, step)
}

fn last_word(text: &str) -> &str {
    text.rsplit([' ', '\t', '|']).next().unwrap_or(text)
}

/// Whether a formula is followed by words that cite lines, or that stand where Carnap has its rules. Neither a
/// title such as `Homework 3` nor a key has that shape.
fn has_unknown_rule(source: &Source<'_>, step: &Step) -> bool {
    let (Some(last), Err(Some(_))) = (step.tokens.last(), &step.reason.rule) else { return false };
    let after = source.slice(Span { start: last.span.end, ..step.margin.rest });
    let is_carnap = after.starts_with([' ', '\t'])
        && after
            .trim_start()
            .strip_prefix(':')
            .is_some_and(|rule| !rule.starts_with([' ', '\t', '=']));
    let has_word = || usage::names(source, &step.tokens).any(|name| usage::is_word(&name));
    let cites =
        !step.reason.cites.is_empty() && after.ends_with(|c: char| c.is_ascii_digit() || c == ')');
    is_carnap || (cites && (has_symbol(source, &step.tokens) || !has_word()))
}

/// Above a line 1, `Part A` and `R: route 66` are no steps, although they end like ones.
fn demote_headings(classifier: &mut Classifier<'_>, entries: &mut [Entry]) {
    let source = classifier.source;
    for entry in entries.iter_mut().rev() {
        let Entry::Step(step) = entry else { continue };
        if step.margin.number.is_some() || step.infers() || has_symbol(source, &step.tokens) {
            return;
        }
        let line = step.margin.rest;
        *entry = match classifier.classify(line) {
            Line::Key(key) => Entry::Key(key, line),
            _ => Entry::Title(line),
        };
    }
}

/// Bars divide the columns of a proof if they do so on its last line, which must have a reason.
fn settle_bars(source: &Source<'_>, entries: &mut [Entry]) {
    let has_columns = entries.iter().rev().find_map(Entry::step).is_some_and(|last| {
        last.is_cut_at_bar
            || (last.doubtful_bar.is_some()
                && usage::is_word(last_word(source.slice(last.margin.rest))))
    });
    if !has_columns {
        return;
    }
    for entry in entries {
        if let Entry::Bare(step, false) = entry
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
