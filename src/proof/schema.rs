//! Fitting a form that has quantifiers or identity to formulas.
//!
//! The connectives are left to `matching`. `A(x)` under a quantifier of the form says what `A` is. `A(c)` is put off
//! until that is known, and then says what `c` is. Where no quantifier tells, as in `a = b, A(a) |- A(b)`, the two
//! formulas may differ only in those terms.

use tollens_encodings::descend;

use super::{
    matching::{self, Given},
    system::{
        Form,
        form::{Pattern, orders},
    },
};
use crate::formula::{
    Formula, Head, Quantifier, Symbol, Term,
    pool::{FormulaId, Lens, Pool},
};

/// Where a lens overlooks order, so many terms of a formula are tried for the one that was put in.
const CANDIDATES: usize = 30;

/// Why a form does not fit.
#[derive(Clone, Debug)]
pub(super) enum Miss {
    Shape,
    /// A quantifier would bind this variable where it was free, or bound by another.
    Captured(Symbol),
    /// The variable stands for both of these.
    Uneven(Symbol, [Term; 2]),
}

/// What the letters of a form stand for.
#[derive(Clone, Default)]
pub(super) struct Fit {
    pub terms: Vec<(Symbol, Term)>,
    /// A predicate's formula is closed by "all". Each stands beside its letter.
    pub formulas: Vec<(Symbol, Formula)>,
}

impl Fit {
    pub fn term(&self, letter: Symbol) -> Option<&Term> {
        self.terms.iter().find(|own| own.0 == letter).map(|own| &own.1)
    }

    pub fn formula(&self, letter: Symbol) -> Option<&Formula> {
        self.formulas.iter().find(|own| own.0 == letter).map(|own| &own.1)
    }
}

/// Fits a form to formulas for its premises, in their order, and for its conclusion.
pub(super) fn fit(
    pool: &mut Pool,
    lens: Lens,
    form: &Form,
    formulas: &[FormulaId],
) -> Result<Fit, Miss> {
    let goal = |(place, (pattern, &formula))| Goal {
        pattern,
        formula,
        scope: Vec::new(),
        is_conclusion: place == form.premises.len(),
    };
    let goals = form.parts().zip(formulas).enumerate().map(goal).collect();
    Matcher { pool, lens }.solve(goals, Vec::new(), Fit::default())
}

/// Fits a form to the formulas that are cited, in each order in which it can take them.
pub(super) fn fit_cited(
    pool: &mut Pool,
    lens: Lens,
    form: &Form,
    cited: &[Given],
    conclusion: FormulaId,
) -> Vec<Result<Fit, Miss>> {
    let can_take = |order: &Vec<usize>| {
        order.iter().zip(&form.cites).all(|(&place, cites)| cites.takes(cited[place].is_subproof))
    };
    let fit_in = |order: Vec<usize>| {
        let formulas: Vec<FormulaId> =
            order.into_iter().map(|place| cited[place].formula).chain([conclusion]).collect();
        fit(pool, lens, form, &formulas)
    };
    orders(cited.len()).into_iter().filter(can_take).map(fit_in).collect()
}

/// A pattern and a formula that must fit.
#[derive(Clone)]
struct Goal<'p, F = Formula> {
    pattern: &'p Pattern,
    formula: F,
    /// Each variable of the form that is bound here, with the formula's own for it.
    scope: Vec<(Symbol, Symbol)>,
    is_conclusion: bool,
}

impl Goal<'_> {
    /// Refuses a formula that has a variable of the scope, other than `allowed`.
    fn check_scope(&self, allowed: Option<Symbol>) -> Result<(), Miss> {
        let mut bound = self.scope.iter().map(|own| own.1);
        match bound.find(|&variable| Some(variable) != allowed && self.formula.has_free(variable)) {
            Some(variable) => Err(Miss::Captured(variable)),
            None => Ok(()),
        }
    }
}

struct Matcher<'a> {
    pool: &'a mut Pool,
    lens: Lens,
}

impl Matcher<'_> {
    fn solve<'p>(
        &mut self,
        mut goals: Vec<Goal<'p, FormulaId>>,
        mut put_off: Vec<Goal<'p>>,
        mut fit: Fit,
    ) -> Result<Fit, Miss> {
        while let Some(next) = goals.pop() {
            if !is_leaf(next.pattern) {
                return self.connectives(&next, &goals, &put_off, &fit);
            }
            let Goal { pattern, formula, scope, is_conclusion } = next;
            let bare = self.pool.bare(formula, self.lens);
            let mut goal =
                Goal { pattern, formula: self.pool.formula(formula), scope, is_conclusion };
            match (pattern, self.pool.formula(bare)) {
                (Formula::Atom(letter), _) => {
                    goal.check_scope(None)?;
                    self.bind(&mut fit, *letter, goal.formula)?;
                }
                (Formula::Predicate(letter, terms), _) => {
                    let variable =
                        goal.scope.iter().rfind(|own| own.0 == terms[0].symbol()).map(|own| own.1);
                    goal.check_scope(variable)?;
                    match variable {
                        Some(own) => self.bind(
                            &mut fit,
                            *letter,
                            Formula::quantified(Quantifier::All, own, goal.formula),
                        )?,
                        None => put_off.push(goal),
                    }
                }
                (Formula::Equal(letters), Formula::Equal(sides)) => {
                    goal.check_scope(None)?;
                    for (letter, side) in letters.iter().zip(&*sides) {
                        bind_term(&mut fit, letter.symbol(), side)?;
                    }
                }
                (
                    Formula::Quantified(quantifier, letter, pattern),
                    Formula::Quantified(own, variable, body),
                ) if *quantifier == own => {
                    // Inside, the variable could no longer be told from the outer one.
                    if goal.scope.iter().any(|outer| outer.1 == variable) {
                        return Err(Miss::Captured(variable));
                    }
                    goal.scope.push((*letter, variable));
                    let (formula, scope) = (self.pool.of(&body), goal.scope);
                    goals.push(Goal { pattern, formula, scope, is_conclusion });
                }
                _ => return Err(Miss::Shape),
            }
        }
        self.settle(&put_off, &mut fit)?;
        Ok(fit)
    }

    /// Fits the connectives of a goal's pattern in each way, until what stands under them and the other `goals` fit too.
    fn connectives<'p>(
        &mut self,
        goal: &Goal<'p, FormulaId>,
        goals: &[Goal<'p, FormulaId>],
        put_off: &[Goal<'p>],
        fit: &Fit,
    ) -> Result<Fit, Miss> {
        let (lens, mut leaves) = (self.lens, Vec::new());
        let skeleton = skeleton(goal.pattern, &mut leaves);
        let mut known = |leaf: &&Pattern| match leaf {
            Formula::Atom(letter) => fit.formula(*letter).map(|value| self.pool.of(value)),
            _ => None,
        };
        let pattern = (&skeleton, leaves.iter().map(&mut known).collect());
        let mut result = Err(Miss::Shape);
        matching::fit_further(self.pool, lens, pattern, goal.formula, &mut |pool, letters| {
            let under = leaves.iter().zip(letters.iter().flatten());
            let under = under.map(|(&pattern, &formula)| Goal { pattern, formula, ..goal.clone() });
            let goals = goals.iter().cloned().chain(under).collect();
            let outcome = Matcher { pool, lens }.solve(goals, put_off.to_vec(), fit.clone());
            if outcome.is_ok() || matches!(result, Err(Miss::Shape)) {
                result = outcome;
            }
            result.is_ok()
        });
        result
    }

    fn same(&mut self, left: &Formula, right: &Formula) -> bool {
        let [left, right] = [left, right].map(|formula| self.pool.of(formula));
        self.pool.same(left, right, self.lens)
    }

    fn bind(&mut self, fit: &mut Fit, letter: Symbol, formula: Formula) -> Result<(), Miss> {
        let Some(known) = fit.formula(letter) else {
            fit.formulas.push((letter, formula));
            return Ok(());
        };
        // Each quantifier of the form may have a variable of its own.
        let is_renamed = matches!((known, &formula), (Formula::Quantified(_, one, _), Formula::Quantified(_, other, _)) if one != other);
        let is_same = (is_renamed && *known == formula) || self.same(known, &formula);
        is_same.then_some(()).ok_or(Miss::Shape)
    }

    /// Fits each `A(c)`.
    fn settle(&mut self, goals: &[Goal<'_>], fit: &mut Fit) -> Result<(), Miss> {
        let letters = |goal: &Goal<'_>| match goal.pattern {
            Formula::Predicate(predicate, terms) => (*predicate, terms[0].symbol()),
            _ => unreachable!("only predications are put off"),
        };
        for (place, goal) in goals.iter().enumerate() {
            let (predicate, constant) = letters(goal);
            if let Some(Formula::Quantified(_, variable, body)) = fit.formula(predicate).cloned() {
                if let Some(term) = self.instance(&body, variable, goal)? {
                    bind_term(fit, constant, &term)?;
                }
                continue;
            }
            let uses: Vec<usize> =
                (0..goals.len()).filter(|&other| letters(&goals[other]).0 == predicate).collect();
            let other = match uses[..] {
                [first, second] if second == place => &goals[first],
                [_] | [_, _] => continue,
                _ => return Err(Miss::Shape),
            };
            match (fit.term(letters(other).1), fit.term(constant)) {
                (Some(old), Some(new)) => replaces(&other.formula, &goal.formula, [old, new])?,
                _ => self.same(&other.formula, &goal.formula).then_some(()).ok_or(Miss::Shape)?,
            }
        }
        Ok(())
    }

    /// The term that the goal's formula has in place of the variable. There is none if the body lacks that.
    fn instance(
        &mut self,
        body: &Formula,
        variable: Symbol,
        goal: &Goal<'_>,
    ) -> Result<Option<Term>, Miss> {
        if !body.has_free(variable) && self.same(body, &goal.formula) {
            return Ok(None);
        }
        let places = Places::of(variable, body, &goal.formula);
        let mut candidates: Vec<Term> = places.terms.iter().take(1).cloned().collect();
        if self.lens != Lens::STRICT {
            goal.formula.walk_terms(&mut |term| {
                if candidates.len() < CANDIDATES && !candidates.contains(term) {
                    candidates.push(term.clone());
                }
            });
        }
        let mut gives_it = |term: &Term| {
            body.instance(variable, term).is_some_and(|own| self.same(&own, &goal.formula))
        };
        if let Some(term) = candidates.into_iter().find(|term| gives_it(term)) {
            return Ok(Some(term));
        }
        let first = places.terms.first();
        let other = places.terms.iter().find(|&term| Some(term) != first);
        Err(match (first, other) {
            _ if !places.is_alike => Miss::Shape,
            _ if places.is_shadowed => Miss::Captured(variable),
            (_, Some(_))
                if !goal.is_conclusion && places.terms.contains(&Term::Variable(variable)) =>
            {
                Miss::Captured(variable)
            }
            (Some(first), Some(other)) => Miss::Uneven(variable, [first.clone(), other.clone()]),
            (Some(term), None) if body.instance(variable, term).is_none() => {
                Miss::Captured(first_variable(term).unwrap_or(variable))
            }
            _ => Miss::Shape,
        })
    }
}

fn is_leaf(pattern: &Pattern) -> bool {
    matches!(Head::of(pattern), None | Some(Head::Atom(_)))
}

/// A pattern's connectives, with a letter of its own for each of the `leaves` under them.
fn skeleton<'p>(pattern: &'p Pattern, leaves: &mut Vec<&'p Pattern>) -> Pattern {
    let Some(head) = Head::of(pattern).filter(|_| !is_leaf(pattern)) else {
        leaves.push(pattern);
        return Formula::Atom(Symbol(leaves.len() as u32 - 1));
    };
    head.over(pattern.operands().iter().map(|part| descend(|| skeleton(part, leaves))).collect())
}

fn bind_term(fit: &mut Fit, letter: Symbol, term: &Term) -> Result<(), Miss> {
    match fit.term(letter) {
        Some(known) if known != term => return Err(Miss::Shape),
        Some(_) => {}
        None => fit.terms.push((letter, term.clone())),
    }
    Ok(())
}

fn first_variable(term: &Term) -> Option<Symbol> {
    let mut first = None;
    term.walk(&mut |part| {
        first = first.or(matches!(part, Term::Variable(_)).then(|| part.symbol()))
    });
    first
}

/// Whether two formulas differ at most in their operands and their terms.
fn have_one_outline(left: &Formula, right: &Formula) -> bool {
    let binds_another = matches!(
        (left, right),
        (Formula::Quantified(_, own, _), Formula::Quantified(_, other, _)) if own != other
    );
    left.has_head_of(right) && !binds_another
}

/// Checks that two formulas are alike, except at the pairs of terms that `accounts_for` takes. That is also given the
/// variables that are bound there.
fn compare(
    left: &Formula,
    right: &Formula,
    bound: &mut Vec<Symbol>,
    accounts_for: &mut impl FnMut(&Term, &Term, &[Symbol]) -> Result<bool, Miss>,
) -> Result<(), Miss> {
    if !have_one_outline(left, right) {
        return Err(Miss::Shape);
    }
    compare_terms(left.terms(), right.terms(), bound, accounts_for)?;
    let outer = bound.len();
    if let Formula::Quantified(_, variable, _) = left {
        bound.push(*variable);
    }
    for (left, right) in left.operands().iter().zip(right.operands()) {
        descend(|| compare(left, right, bound, accounts_for))?;
    }
    bound.truncate(outer);
    Ok(())
}

fn compare_terms(
    left: &[Term],
    right: &[Term],
    bound: &[Symbol],
    accounts_for: &mut impl FnMut(&Term, &Term, &[Symbol]) -> Result<bool, Miss>,
) -> Result<(), Miss> {
    for (left, right) in left.iter().zip(right) {
        if accounts_for(left, right, bound)? {
            continue;
        }
        if left.symbol() != right.symbol() {
            return Err(Miss::Shape);
        }
        descend(|| compare_terms(left.arguments(), right.arguments(), bound, accounts_for))?;
    }
    Ok(())
}

/// What one formula has at the places where another has a variable.
#[derive(Default)]
struct Places {
    terms: Vec<Term>,
    /// Whether it also differs at a place where an inner quantifier binds that variable.
    is_shadowed: bool,
    /// Whether the two are alike everywhere else.
    is_alike: bool,
}

impl Places {
    fn of(variable: Symbol, body: &Formula, other: &Formula) -> Self {
        let mut places = Self::default();
        let compared = compare(body, other, &mut Vec::new(), &mut |term, other, bound| {
            let is_place = *term == Term::Variable(variable);
            if is_place && bound.contains(&variable) {
                places.is_shadowed |= term != other;
            } else if is_place {
                places.terms.push(other.clone());
            }
            Ok(is_place)
        });
        Self { is_alike: compared.is_ok(), ..places }
    }
}

/// Checks that `to` is `from` with the second term in some places of the first.
fn replaces(from: &Formula, to: &Formula, terms: [&Term; 2]) -> Result<(), Miss> {
    compare(from, to, &mut Vec::new(), &mut |from, to, bound| {
        if from == to || [from, to] != terms {
            return Ok(from == to);
        }
        match bound.iter().find(|&&own| from.has_variable(own) || to.has_variable(own)) {
            Some(&variable) => Err(Miss::Captured(variable)),
            None => Ok(true),
        }
    })
}
