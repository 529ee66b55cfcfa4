//! Judging a proof line by line, and saying what is wrong with each line that fails.

pub(crate) mod assigned;
mod diagnosis;
mod scope;

use serde::Serialize;

use self::scope::{Cited, Scopes};
use super::{Line, Rule, Rules, laws, matching, rules::Kind};
use crate::{
    Budget,
    error::Halt,
    formula::{
        Vocabulary,
        pool::{Lens, Term, Terms},
    },
    validity::fallacy::Fallacy,
};

/// What a proof is held to.
#[derive(Clone, Copy)]
pub(crate) struct Standard {
    pub lens: Lens,
    pub rules: Rules,
    /// Whether each line must be equivalent to the one before, and not just follow from it.
    pub is_chain: bool,
}

/// The kinds of error in a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mistake {
    /// The line does not follow from those that it cites.
    DoesNotFollow,
    /// It follows, but by another rule.
    OtherRule,
    /// It follows, but not in one step.
    SeveralSteps,
    /// It cites itself or a later line.
    LaterLine,
    /// It cites a line of a subproof that has ended.
    ClosedSubproof,
    /// It is an assumption that is never discharged.
    OpenAssumption,
    /// It cites too few lines, too many, one that does not exist, or a range that is no subproof.
    Citation,
    /// It names no rule, or an unknown one.
    UnknownRule,
    /// It is right, but its rule is not allowed.
    NotAllowed,
    /// The answer is to another argument than the one that was set.
    NotAssigned,
    /// The values that are claimed as a counterexample are not one.
    NoCounterexample,
}

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub line: usize,
    pub mistake: Mistake,
    pub message: String,
    /// The atoms that matter, with values under which the step fails.
    pub counterexample: Option<crate::ByName<bool>>,
    pub fallacy: Option<Fallacy>,
    /// The rule by which the line does follow.
    pub rule: Option<Rule>,
}

impl Fault {
    pub fn new(line: usize, mistake: Mistake, message: impl Into<String>) -> Self {
        Self {
            line,
            mistake,
            message: message.into(),
            counterexample: None,
            fallacy: None,
            rule: None,
        }
    }
}

/// Everything that is wrong with a proof, in the order of its lines.
pub(crate) fn faults(
    lines: &[Line],
    vocabulary: &Vocabulary,
    standard: Standard,
    budget: &Budget,
) -> Result<Vec<Fault>, Halt> {
    let mut terms = Terms::default();
    let formulas: Vec<Term> = lines.iter().map(|line| terms.of(&line.formula)).collect();
    let scopes = Scopes::new(lines);
    let mut grader =
        Grader { lines, formulas, scopes, terms, vocabulary, standard, budget, explained: 0 };
    let mut faults = Vec::new();
    for at in 0..lines.len() {
        budget.check()?;
        faults.extend(grader.judge(at)?);
    }
    faults.extend(grader.scopes.left_open());
    faults.sort_by_key(|fault| fault.line);
    Ok(faults)
}

/// Holds a proof that a search has found to the strict standard.
pub(super) fn confirm(
    lines: &[Line],
    vocabulary: &Vocabulary,
    rules: Rules,
    budget: &Budget,
) -> Result<(), Halt> {
    let standard = Standard { lens: Lens::STRICT, rules, is_chain: false };
    let is_right = faults(lines, vocabulary, standard, budget)?.is_empty();
    is_right.then_some(()).ok_or(Halt::Fault("a proof that was found does not pass the grader"))
}

struct Grader<'a> {
    lines: &'a [Line],
    /// Each line's formula.
    formulas: Vec<Term>,
    scopes: Scopes<'a>,
    terms: Terms,
    vocabulary: &'a Vocabulary,
    standard: Standard,
    budget: &'a Budget,
    /// How many lines have been found wrong so far.
    explained: usize,
}

impl Grader<'_> {
    fn judge(&mut self, at: usize) -> Result<Vec<Fault>, Halt> {
        let line = &self.lines[at];
        let rule = line.rule.as_ref().ok().copied();
        let cited = match self.scopes.resolve(at) {
            _ if self.standard.is_chain => at.checked_sub(1).map(Cited::Line).into_iter().collect(),
            Ok(cited) => cited,
            Err(faults) => return Ok(faults),
        };
        self.terms.has_skipped_pairs = false;
        let is_right = |rule: &Rule| match rule.kind() {
            Kind::Given => cited.is_empty(),
            _ => self.accepts(*rule, &cited, at, self.standard.lens),
        };
        Ok(match rule.filter(is_right) {
            Some(rule) if self.standard.rules.contains(rule) => Vec::new(),
            Some(rule) => {
                let message = format!("{} is not allowed in this exercise", rule.in_prose());
                vec![Fault::new(line.number, Mistake::NotAllowed, message)]
            }
            None if self.terms.has_skipped_pairs => return Err(crate::Reason::Incomplete.into()),
            None => vec![self.diagnose(at, &cited)?],
        })
    }

    /// Whether the rule gives line `at` from what is cited.
    fn accepts(&mut self, rule: Rule, cited: &[Cited], at: usize, lens: Lens) -> bool {
        let is_subproof = |cited: &Cited| matches!(cited, Cited::Subproof(..));
        let may_cite = match rule {
            Rule::ConditionalProof => cited.iter().all(is_subproof),
            Rule::Contradiction | Rule::Cases => true,
            _ => !cited.iter().any(is_subproof),
        };
        let (from, to) = (self.terms_of(cited), self.formulas[at]);
        may_cite
            && (rule.is_law() || rule == Rule::Reiteration || !self.standard.is_chain)
            && match from[..] {
                // The law of the excluded middle needs no line to rewrite.
                [] if rule == Rule::Negation => {
                    let truth = self.terms.constant(true);
                    laws::rewrites(&mut self.terms, lens, rule, truth, to)
                }
                _ => allows(&mut self.terms, lens, rule, &from, to),
            }
    }

    fn terms_of(&mut self, cited: &[Cited]) -> Vec<Term> {
        let term = |cited: &Cited| match *cited {
            Cited::Line(at) => self.formulas[at],
            Cited::Subproof(first, last) => {
                self.terms.implies(self.formulas[first], self.formulas[last])
            }
        };
        cited.iter().map(term).collect()
    }
}

/// Whether one use of the rule leads from some formulas to another.
pub(super) fn allows(terms: &mut Terms, lens: Lens, rule: Rule, from: &[Term], to: Term) -> bool {
    match from {
        [from] if rule.is_law() => laws::rewrites(terms, lens, rule, *from, to),
        _ => !rule.is_law() && matching::infers(terms, lens, rule, from, to),
    }
}
