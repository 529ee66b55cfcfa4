//! Judging a proof line by line, and saying what is wrong with each line that fails.

pub(crate) mod assigned;
mod diagnosis;
mod fault;
mod scope;

pub(crate) use self::fault::Fault;
pub use self::fault::Mistake;

use self::scope::{Cited, Scopes};
use super::{Line, Rule, Rules, application::allows, laws, rules::Kind};
use crate::{
    Budget,
    error::Halt,
    formula::{
        Vocabulary,
        pool::{FormulaId, Lens, Pool},
    },
};

/// What a proof is held to.
#[derive(Clone, Copy)]
pub(crate) struct Standard {
    pub lens: Lens,
    pub rules: Rules,
    /// Whether each line must be equivalent to the one before, and not just follow from it.
    pub is_chain: bool,
}

/// Everything that is wrong with a proof, in the order of its lines.
pub(crate) fn faults(
    lines: &[Line],
    vocabulary: &Vocabulary,
    standard: Standard,
    budget: &Budget,
) -> Result<Vec<Fault>, Halt> {
    let mut pool = Pool::default();
    let formulas: Vec<FormulaId> = lines.iter().map(|line| pool.of(&line.formula)).collect();
    let scopes = Scopes::new(lines);
    let mut grader =
        Grader { lines, formulas, scopes, pool, vocabulary, standard, budget, explained: 0 };
    let mut faults = Vec::new();
    for at in 0..lines.len() {
        budget.check()?;
        faults.extend(grader.judge(at)?);
    }
    faults.extend(grader.scopes.left_open());
    faults.sort_by_key(|fault| fault.line);
    Ok(faults)
}

struct Grader<'a> {
    lines: &'a [Line],
    /// Each line's formula.
    formulas: Vec<FormulaId>,
    scopes: Scopes<'a>,
    pool: Pool,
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
        self.pool.has_skipped_pairs = false;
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
            None if self.pool.has_skipped_pairs => return Err(crate::Reason::Incomplete.into()),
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
        let (from, to) = (self.formulas_of(cited), self.formulas[at]);
        may_cite
            && (rule.is_law() || rule == Rule::Reiteration || !self.standard.is_chain)
            && match from[..] {
                // The law of the excluded middle needs no line to rewrite.
                [] if rule == Rule::Negation => {
                    let truth = self.pool.constant(true);
                    laws::rewrites(&mut self.pool, lens, rule, truth, to)
                }
                _ => allows(&mut self.pool, lens, rule, &from, to),
            }
    }

    fn formulas_of(&mut self, cited: &[Cited]) -> Vec<FormulaId> {
        let formula = |cited: &Cited| match *cited {
            Cited::Line(at) => self.formulas[at],
            Cited::Subproof(first, last) => {
                self.pool.implies(self.formulas[first], self.formulas[last])
            }
        };
        cited.iter().map(formula).collect()
    }
}
