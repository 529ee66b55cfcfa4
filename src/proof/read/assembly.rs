//! Makes one proof, or one chain of equivalences, from its entries.

use super::{
    SHAPE, Written,
    entry::Entry,
    nesting, no_proof,
    step::{Step, is_equivalence},
};
use crate::{
    document::{Body, key::Defined, title_text, usage},
    formula::{Argument, Connective, Formula},
    input::{
        Diagnostic, Source, Span,
        prose::{numbered, quoted},
    },
    notation::{
        context::Context,
        notes::Topic,
        statement,
        symbols::is_single_arrow,
        token::{Kind, Token, has_symbol},
    },
    proof::{
        Line, Rule, System,
        headline::{EQUIVALENT, NORMAL_FORM, PROVED},
        system::Kind as RuleKind,
    },
};

pub(super) fn assemble(
    source: &Source<'_>,
    entries: &[Entry],
    mut context: Context<'_>,
    system: &System,
) -> Result<Written, Diagnostic> {
    statement::survey(
        &mut context,
        &entries.iter().filter_map(|entry| match entry {
            Entry::Step(step) | Entry::Bare(step, _) | Entry::Stray(step) => {
                Some((source, &step.tokens[..]))
            }
            _ => None,
        }),
    );
    let mut assembly = Assembly {
        source,
        context,
        defined: Defined::default(),
        title: None,
        stated: Vec::new(),
        goal: None,
        is_literal: system.is_literal(),
    };
    let steps = assembly.steps(entries)?;
    let first = steps.first().ok_or_else(|| no_proof(source))?;
    let rewrites =
        |step: &&Step| step.reason.kind() == Some(RuleKind::Law) && step.reason.cites.is_empty();
    let is_chain = steps.iter().any(|step| step.chain_mark().is_some())
        || (steps[1..].iter().all(rewrites)
            && (steps.len() > 1 || (rewrites(first) && assembly.sides(first, None).len() > 1)));
    if !is_chain && !steps.iter().any(|step| step.has_reason()) {
        return Err(source
            .error(first.margin.rest, "no line of this proof names a rule")
            .hint(SHAPE));
    }
    assembly.refuse_lettered_premises(&steps)?;
    let numbers = assembly.numbers(&steps)?;
    let lines = if is_chain {
        assembly.chain(&steps, &numbers)?
    } else {
        assembly.proof(&steps, &numbers)?
    };
    if is_chain && lines.len() == 1 {
        return Err(source
            .error(first.margin.rest, "this chain has no formula to start from")
            .hint("write it on a line above"));
    }

    let Assembly { context, title, stated, goal, .. } = assembly;
    let (vocabulary, notes) = context.finish();
    let premises: Vec<Formula> =
        lines.iter().filter(|line| line.is_premise()).map(|line| line.formula.clone()).collect();
    let stated = goal.map(|goal| {
        let is_equivalence = is_chain && goal.split(Connective::Iff).is_some();
        let premises = if stated.is_empty() && !is_equivalence { premises.clone() } else { stated };
        Argument { premises, conclusion: Some(goal), ..Argument::default() }
    });
    let proved = Argument {
        title: title.map(|title| title_text(source, title)),
        line: source.line(first.margin.rest),
        vocabulary,
        premises,
        conclusion: lines.last().map(|last| last.formula.clone()),
        notes,
        english: None,
    };
    Ok(Written { proved, lines, is_chain, stated })
}

struct Assembly<'a, 'o> {
    source: &'a Source<'a>,
    context: Context<'o>,
    defined: Defined,
    title: Option<Span>,
    /// The premises and the conclusion of an argument that stands beside the proof.
    stated: Vec<Formula>,
    goal: Option<Formula>,
    is_literal: bool,
}

impl Assembly<'_, '_> {
    /// The steps, once the title, the key and any statement of the argument have been taken out.
    fn steps<'e>(&mut self, entries: &'e [Entry]) -> Result<Vec<&'e Step>, Diagnostic> {
        let first =
            entries.iter().position(|entry| entry.step().is_some()).unwrap_or(entries.len());
        let opening = entries.get(first).and_then(Entry::step);
        // Lines with no number and no rule are premises of the proof, unless it has its own.
        let starts_itself = opening.is_some_and(|step| {
            step.chain_mark().is_none()
                && (step.margin.number == Some(1) || step.reason.is_premise())
        });
        let opens_chain = opening.is_some_and(|step| step.chain_mark().is_some());
        let last = entries.iter().rposition(|entry| entry.step().is_some()).unwrap_or(0);
        let mut steps: Vec<&Step> = Vec::new();
        let mut has_derived = false;
        for (at, entry) in entries.iter().enumerate() {
            match entry {
                Entry::Step(step) => {
                    has_derived |= step.is_derived();
                    steps.push(step);
                }
                Entry::Comment(_) if at > first => {}
                Entry::Key(_, line) if at > first => {
                    let error = self
                        .source
                        .error(*line, "this line of the proof is not a step, but looks like a key");
                    return Err(error.hint(format!("put a key above the proof; {SHAPE}")));
                }
                Entry::Title(line) if at > first => return Err(self.not_a_step(*line)),
                Entry::Key(key, _) => {
                    for entry in key {
                        entry.add_to(
                            &mut self.context.vocabulary.key,
                            &mut self.defined,
                            self.source,
                        )?;
                    }
                }
                // What `prove` says of its own proof must not head the grade of one that was changed.
                Entry::Title(text) | Entry::Comment(text)
                    if [PROVED, EQUIVALENT, NORMAL_FORM]
                        .iter()
                        .any(|verdict| self.source.slice(*text).starts_with(verdict)) => {}
                Entry::Title(text) if self.title.is_some() => self.skip(*text),
                Entry::Title(text) | Entry::Comment(text) => {
                    self.title = self.title.or(Some(*text))
                }
                Entry::Bare(step, _) | Entry::Stray(step) => {
                    let is_goal = matches!(entry, Entry::Bare(_, true));
                    let concludes = is_goal
                        || (step.tokens.iter().any(|token| token.kind.marks_conclusion())
                            && !step.has_reason());
                    let is_above = at < first && (starts_itself || (opens_chain && at + 1 < first));
                    // What is to be proved may also stand after the premises, or at the end.
                    let states_goal = concludes && (!has_derived || at > last);
                    // Words that do not parse are a heading, but symbols alone are a slip that must be mended.
                    let has_formulas = (is_goal || has_symbol(self.source, &step.tokens))
                        && !usage::has_word(self.source, &step.tokens);
                    if !is_above && !states_goal {
                        steps.push(step);
                    } else if !step.has_reason()
                        && (has_formulas || statement::parses(self.source, &step.tokens))
                    {
                        let premises = self.formulas(&step.tokens, is_goal)?;
                        self.stated.extend(premises);
                    } else if has_formulas || at > first {
                        return Err(self.not_a_step(step.margin.rest));
                    } else {
                        self.skip(step.margin.rest);
                    }
                }
            }
        }
        Ok(steps)
    }

    /// Epp cites premises that stand above the proof, as `(a)` and `(b)`.
    fn refuse_lettered_premises(&self, steps: &[&Step]) -> Result<(), Diagnostic> {
        let cites_letter = |step: &&&Step| {
            let start = step.tokens.last().map_or(step.margin.rest.end, |last| last.span.end);
            let reason = self.source.slice(Span { start, ..step.margin.rest }).as_bytes();
            step.is_derived()
                && reason.windows(3).any(|cite| matches!(cite, [b'(', b'a'..=b'h', b')']))
        };
        match steps
            .iter()
            .find(cites_letter)
            .filter(|_| !steps.iter().any(|step| step.reason.is_premise()))
        {
            Some(step) => Err(self
                .source
                .error(step.margin.rest, "this line cites a premise by a letter")
                .hint("make each premise a numbered line of the proof, and cite that")),
            None => Ok(()),
        }
    }

    fn not_a_step(&self, line: Span) -> Diagnostic {
        let error = self.source.error(line, "this line of the proof is not a step");
        error.hint(format!("{SHAPE}; a remark starts with `#`"))
    }

    /// Passes over words above the proof that are neither its title nor its argument.
    fn skip(&mut self, text: Span) {
        let (line, text) = (self.source.line(text), quoted(self.source.slice(text)));
        self.context
            .notes
            .add(Topic::Title, format!("line {line} of the text, {text}, was read as a heading"));
    }

    /// The formulas before any mark of a conclusion. The one after it, or the last if `is_goal`, is the goal.
    fn formulas(&mut self, tokens: &[Token], is_goal: bool) -> Result<Vec<Formula>, Diagnostic> {
        let mut body = Body::default();
        // A proof repeats its formulas, so these limits hold for each line.
        (self.context.operands, self.context.counter_variables) = (0, 0);
        statement::read(self.source, tokens, &mut self.context, |piece| {
            body.take(self.source, piece)
        })?;
        if !body.is_empty() {
            body.check_mark(self.source, "write the conclusion on the same line")?;
        }
        let is_last_goal = is_goal && !body.is_marked();
        let Body { premises: mut formulas, conclusion, .. } = body;
        if let Some(goal) = conclusion.or_else(|| formulas.pop_if(|_| is_last_goal))
            && self.goal.replace(goal.clone()).is_some_and(|earlier| earlier != goal)
        {
            let span = tokens[0].span.to(tokens[tokens.len() - 1].span);
            let error = self.source.error(span, "this is a second conclusion to be proved");
            return Err(
                error.hint("give each argument a proof of its own, with numbers that start again")
            );
        }
        Ok(formulas)
    }

    fn formula(&mut self, tokens: &[Token], step: &Step) -> Result<Formula, Diagnostic> {
        let tokens = tokens
            .split_first()
            .filter(|(first, _)| first.kind == Kind::Therefore)
            .map_or(tokens, |(_, rest)| rest);
        let mut formulas = self.formulas(tokens, false)?;
        match (formulas.pop(), formulas.is_empty()) {
            (Some(formula), true) => Ok(formula),
            (None, _) => {
                Err(self.source.error(step.margin.rest, "this line has no formula").hint(SHAPE))
            }
            (Some(_), false) => Err(self
                .source
                .error(step.margin.rest, "this line has several formulas")
                .hint("give each a line and a number of its own")),
        }
    }

    /// Each step's number: its own, or one more than that before it.
    fn numbers(&self, steps: &[&Step]) -> Result<Vec<usize>, Diagnostic> {
        let mut numbers: Vec<usize> = Vec::new();
        for (at, step) in steps.iter().enumerate() {
            let previous = numbers.last().copied();
            // The first formula of a chain may go before step 1.
            let unnumbered = previous.map_or(
                steps
                    .get(1)
                    .and_then(|next| next.margin.number)
                    .map_or(1, |next| next.saturating_sub(1)),
                |previous| previous.saturating_add(1 + step.separators),
            );
            let number = step.margin.number.unwrap_or(unnumbered);
            if let Some(previous) = previous.filter(|&previous| previous >= number) {
                return Err(match steps[at - 1].margin.number {
                    None => self.source.error(steps[at - 1].margin.rest, "this line has no number"),
                    Some(_) => self.source.error(
                        step.margin.rest,
                        format!("line {number} comes after line {previous}"),
                    ),
                }
                .hint("give every formula a number of its own, 1, 2, 3 and so on, so that it is clear which are cited"));
            }
            numbers.push(number);
        }
        Ok(numbers)
    }

    fn proof(&mut self, steps: &[&Step], numbers: &[usize]) -> Result<Vec<Line>, Diagnostic> {
        let firsts = |step: &&Step| {
            step.reason
                .subproofs()
                .map(|range| range.0)
                .chain(step.reason.discharged())
                .collect::<Vec<_>>()
        };
        let discharged: rustc_hash::FxHashSet<usize> = steps.iter().flat_map(firsts).collect();
        // Where no line is called a premise, those at the top that have no rule are the premises.
        let labels_premises = steps.iter().any(|step| step.reason.is_premise());
        let is_unlabelled = |step: &&&Step| {
            !labels_premises
                && !step.has_reason()
                && step.tokens.first().is_none_or(|first| first.kind != Kind::Therefore)
        };
        // A line that has no rule opens a subproof if it has a bar more than the one before it, or follows a sibling.
        let outer_bars = steps[steps.len() - 1].margin.bars;
        let opens = |at: usize| {
            let (bars, before) = (
                steps[at].margin.bars,
                at.checked_sub(1).map_or(outer_bars, |before| steps[before].margin.bars),
            );
            !steps[at].has_reason()
                && (bars > before || (bars > outer_bars && discharged.contains(&numbers[at])))
        };
        let unlabelled = steps
            .iter()
            .take_while(is_unlabelled)
            .zip(0..)
            .take_while(|&(_, at)| !opens(at))
            .count();
        let mut lines = Vec::new();
        for (at, (step, &number)) in steps.iter().zip(numbers).enumerate() {
            let rule = if at < unlabelled {
                Ok(Rule::premise())
            } else if opens(at) || (step.reason.is_hypothesis && discharged.contains(&number)) {
                Ok(Rule::assumption())
            } else {
                step.reason.by_name()
            };
            self.refuse_doubtful_bar(step)?;
            let formula = self.formula(&step.tokens, step)?;
            lines.push(Line {
                place: Some(self.source.line(step.margin.rest)),
                number,
                formula,
                rule,
                cites: step.reason.cites.clone(),
                depth: 0,
            });
        }
        // Hurley's premises have no rule, and end at the conclusion that is to be proved.
        let marks_end =
            |step: &&Step| step.tokens.iter().any(|token| token.kind.marks_conclusion());
        if steps[..unlabelled].last().is_some_and(|last| !marks_end(last)) {
            let (which, what) = (
                numbered("line", &numbers[..unlabelled]),
                if unlabelled == 1 { "a premise" } else { "premises" },
            );
            self.context
                .notes
                .add(Topic::Premise, format!("{which}, with no rule, must be {what}"));
        }
        nesting::nest(&mut lines, steps, self.is_literal);
        Ok(lines)
    }

    /// No other line of this proof has a bar before its reason, but `Premise` is an unlikely atom.
    fn refuse_doubtful_bar(&self, step: &Step) -> Result<(), Diagnostic> {
        let Some((bar, _)) = step.doubtful_bar else { return Ok(()) };
        if !usage::has_word(self.source, &step.tokens[bar..]) {
            return Ok(());
        }
        let error = self
            .source
            .error(step.tokens[bar].span, "this `|` could be \"or\", or stand before the reason");
        Err(error.hint("write the reason after two spaces or more"))
    }

    fn chain(&mut self, steps: &[&Step], numbers: &[usize]) -> Result<Vec<Line>, Diagnostic> {
        let mark = steps.iter().find_map(|step| step.chain_mark());
        let mut lines: Vec<Line> = Vec::new();
        for (step, &number) in steps.iter().zip(numbers) {
            let is_start =
                lines.is_empty() && (step.reason.is_premise() || step.reason.rule == Err(None));
            let sides = if is_start { vec![&step.tokens[..]] } else { self.sides(step, mark) };
            for (place, tokens) in sides.iter().enumerate() {
                let (formula, is_last) = (self.formula(tokens, step)?, place + 1 == sides.len());
                // A line may repeat the formula that it starts from.
                if is_last || lines.last().is_none_or(|last| last.formula != formula) {
                    let rule = if lines.is_empty() {
                        Ok(Rule::premise())
                    } else if is_last {
                        step.reason.by_name()
                    } else {
                        Err(None)
                    };
                    lines.push(Line {
                        place: Some(self.source.line(step.margin.rest)),
                        number,
                        formula,
                        rule,
                        cites: Vec::new(),
                        depth: 0,
                    });
                }
            }
        }
        Ok(lines)
    }

    /// The formulas of a line of a chain. Between them stands its mark, or any that is no arrow.
    fn sides<'e>(&self, step: &'e Step, mark: Option<Token>) -> Vec<&'e [Token]> {
        let text = |token: Token| self.source.slice(token.span);
        let tokens = &step.tokens[usize::from(step.chain_mark().is_some())..];
        // With no better mark in the line, `~~p ⟷ p` is a step. Only the usual signs for "iff" are never that.
        let has_better =
            tokens.iter().any(|&token| is_equivalence(token) && !is_single_arrow(text(token)));
        let is_connective = |sign: &str| {
            ["<->", "↔", "iff"].contains(&sign) || (has_better && is_single_arrow(sign))
        };
        let mut depth = 0usize;
        let divides = |&token: &Token| {
            match token.kind {
                Kind::Open(_) => depth += 1,
                Kind::Close(_) => depth = depth.saturating_sub(1),
                _ => {}
            }
            let is_mark =
                mark.map_or(!is_connective(text(token)), |mark| text(mark) == text(token));
            depth == 0 && is_equivalence(token) && is_mark
        };
        tokens.split(divides).collect()
    }
}
