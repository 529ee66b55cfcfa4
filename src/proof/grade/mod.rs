//! Judging a proof line by line, and saying what is wrong with each line that fails.

pub(crate) mod assigned;
mod diagnosis;
mod fault;
mod refutation;
mod restrictions;
mod scope;

pub(crate) use self::fault::Fault;
pub use self::fault::Mistake;

use self::{
    restrictions::Names,
    scope::{Cited, Citing, Scopes},
};
use super::{
    Line, System, laws,
    matching::{self, Given},
    schema,
    system::{Condition, Form, Kind, RuleId, RuleSet},
};
use crate::{
    Budget,
    error::Halt,
    formula::{
        Formula, Head, Vocabulary,
        pool::{FormulaId, Lens, Pool},
    },
};

/// So many wrong lines of a proof get the hints that take a search.
const HINTED: usize = 30;

/// What a proof is held to.
#[derive(Clone, Copy)]
pub(crate) struct Standard<'s> {
    pub system: &'s System,
    pub lens: Lens,
    pub rules: RuleSet,
    /// Whether each line must be equivalent to the one before, and not just follow from it.
    pub is_chain: bool,
}

impl Standard<'_> {
    fn is_literal(&self) -> bool {
        self.system.is_literal() && !self.is_chain
    }

    /// The formula with the brackets that are taken for granted.
    fn bracketed(&self, formula: &Formula) -> Formula {
        if self.is_chain || self.lens.grouping {
            formula.clone()
        } else {
            self.system.bracketed(formula)
        }
    }
}

/// Everything that is wrong with a proof, in the order of its lines.
pub(crate) fn faults(
    lines: &[Line],
    vocabulary: &Vocabulary,
    standard: Standard<'_>,
    budget: &Budget,
) -> Result<Vec<Fault>, Halt> {
    let mut grader = Grader::new(lines, vocabulary, standard, budget);
    let mut faults = Vec::new();
    for at in 0..lines.len() {
        budget.check()?;
        match grader.judge(at)? {
            Judgement::Right => {}
            Judgement::Wrong(found) => faults.extend(found),
            Judgement::Unfounded(cited) => faults.push(grader.diagnose(at, &cited)?),
        }
    }
    faults.extend(grader.scopes.left_open());
    faults.sort_by_key(|fault| fault.line);
    Ok(faults)
}

/// Whether nothing is.
pub(crate) fn passes(
    lines: &[Line],
    vocabulary: &Vocabulary,
    standard: Standard<'_>,
    budget: &Budget,
) -> Result<bool, Halt> {
    let mut grader = Grader::new(lines, vocabulary, standard, budget);
    for at in 0..lines.len() {
        budget.check()?;
        if !matches!(grader.judge(at)?, Judgement::Right) {
            return Ok(false);
        }
    }
    Ok(grader.scopes.left_open().next().is_none())
}

enum Judgement {
    Right,
    Wrong(Vec<Fault>),
    /// Its rule does not give it from what it cites.
    Unfounded(Vec<Cited>),
}

struct Grader<'a> {
    lines: &'a [Line],
    /// Each line's formula.
    formulas: Vec<FormulaId>,
    scopes: Scopes<'a>,
    names: Names,
    pool: Pool,
    vocabulary: &'a Vocabulary,
    standard: Standard<'a>,
    /// The rules of the system that this kind of proof has.
    usable: RuleSet,
    /// Those of them that a message may suggest, once that is known.
    familiar: Option<RuleSet>,
    budget: &'a Budget,
    /// How many lines have been found wrong so far.
    explained: usize,
    /// The first restriction that a form which fitted otherwise has broken, since this was last taken.
    breach: Option<String>,
}

impl<'a> Grader<'a> {
    fn new(
        lines: &'a [Line],
        vocabulary: &'a Vocabulary,
        standard: Standard<'a>,
        budget: &'a Budget,
    ) -> Self {
        let mut pool = Pool::default();
        Self {
            lines,
            formulas: lines
                .iter()
                .map(|line| pool.of(&standard.bracketed(&line.formula)))
                .collect(),
            scopes: Scopes::new(lines),
            names: if vocabulary.is_first_order() { Names::of(lines) } else { Names::default() },
            pool,
            vocabulary,
            standard,
            usable: standard.system.usable(standard.is_chain),
            familiar: None,
            budget,
            explained: 0,
            breach: None,
        }
    }

    /// The rules that go by the name that a line gives.
    fn meanings(&self, line: &Line) -> Vec<RuleId> {
        let system = self.standard.system;
        match &line.rule {
            Ok(rule) if rule.is_premise() => vec![RuleId::PREMISE],
            Ok(rule) if rule.is_assumption() => vec![RuleId::ASSUMPTION],
            Ok(rule) => {
                let named = system.among(system.named(rule.name()).intersection(self.usable));
                named.filter(|rule| rule.kind != Kind::Given).collect()
            }
            Err(_) => Vec::new(),
        }
    }

    fn judge(&mut self, at: usize) -> Result<Judgement, Halt> {
        let (line, Standard { system, lens, rules, is_chain }) = (&self.lines[at], self.standard);
        let meanings = self.meanings(line);
        let citing = Citing {
            closes: meanings.first().is_some_and(|rule| rule.kind == Kind::Discharge),
            takes_subproofs: !meanings.is_empty()
                && meanings.iter().all(|&rule| system[rule].takes_subproofs()),
            is_literal: self.standard.is_literal(),
        };
        let cited = match self.scopes.resolve(at, citing) {
            _ if is_chain => at.checked_sub(1).map(Cited::Line).into_iter().collect(),
            Ok(cited) => cited,
            Err(faults) => return Ok(Judgement::Wrong(faults)),
        };
        (self.pool.has_skipped_pairs, self.breach) = (false, None);
        // A chain from a formula to itself needs no law.
        if is_chain
            && self.lines.len() == 2
            && line.rule == Err(None)
            && self.formulas[0] == self.formulas[1]
        {
            return Ok(Judgement::Right);
        }
        let mut banned = None;
        for rule in meanings {
            let is_right = if rule.kind == Kind::Given {
                cited.is_empty()
            } else {
                self.accepts(rule, &cited, at, lens)
            };
            if is_right && rules.contains(rule) {
                if system[rule].forms.iter().any(|form| form.has_condition(Condition::New)) {
                    self.names.add_instantiation(at, &line.formula);
                }
                return Ok(Judgement::Right);
            }
            banned = banned.or(is_right.then_some(rule));
        }
        if let Some(rule) = banned {
            let message = format!("{} is not allowed in this exercise", system[rule].in_prose());
            return Ok(Judgement::Wrong(vec![Fault::new(
                line.number,
                Mistake::NotAllowed,
                message,
            )]));
        } else if self.pool.has_skipped_pairs {
            return Err(crate::Reason::Incomplete.into());
        }
        Ok(Judgement::Unfounded(cited))
    }

    /// Whether the rule gives line `at` from what is cited.
    fn accepts(&mut self, rule: RuleId, cited: &[Cited], at: usize, lens: Lens) -> bool {
        let (rule, to) = (&self.standard.system[rule], self.formulas[at]);
        let is_literal = self.standard.is_literal() && lens == Lens::STRICT;
        if let [Cited::Line(from)] = *cited {
            let rewrites = if is_literal { laws::rewrites_once } else { laws::rewrites };
            if rewrites(&mut self.pool, lens, rule, self.formulas[from], to) {
                return true;
            }
        }
        rule.forms.iter().filter(|form| form.purpose.is_none()).any(|form| {
            let is_counted =
                cited.len() == form.premises.len() || (!is_literal && !form.is_first_order);
            is_counted
                && (!self.standard.is_chain || form.repeats())
                && self.infers(form, cited, at, lens)
        })
    }

    fn infers(&mut self, form: &Form, cited: &[Cited], at: usize, lens: Lens) -> bool {
        let given: Option<Vec<Given>> =
            cited.iter().map(|&cited| self.given(cited, form.has_two_ends)).collect();
        let Some(given) = given else { return false };
        if !form.is_first_order {
            return matching::infers(&mut self.pool, lens, form, &given, self.formulas[at]);
        }
        let fits = schema::fit_cited(&mut self.pool, lens, form, &given, self.formulas[at]);
        fits.into_iter().any(|fit| {
            let breach = match fit {
                Ok(fit) => match self.broken_condition(form, &fit, at) {
                    None => return true,
                    breach => breach,
                },
                Err(miss) => self.in_words(&miss),
            };
            self.breach = self.breach.take().or(breach);
            false
        })
    }

    /// What is cited, as a formula. A subproof `has_two_ends` only if its last two lines are its own.
    fn given(&mut self, cited: Cited, has_two_ends: bool) -> Option<Given> {
        let (first, last) = match cited {
            Cited::Line(at) => {
                return Some(Given { formula: self.formulas[at], is_subproof: false });
            }
            Cited::Subproof(first, last) => (first, last),
        };
        let mut end = self.formulas[last];
        if has_two_ends {
            let before =
                last.checked_sub(1).filter(|&before| self.scopes.is_directly_in(before, first))?;
            end = self.pool.node(Head::AND, &[self.formulas[before], end]);
        }
        Some(Given { formula: self.pool.implies(self.formulas[first], end), is_subproof: true })
    }

    fn formulas_of(&mut self, cited: &[Cited]) -> Vec<FormulaId> {
        cited.iter().filter_map(|&cited| Some(self.given(cited, false)?.formula)).collect()
    }
}
