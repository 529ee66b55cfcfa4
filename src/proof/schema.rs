//! Fitting a form that has quantifiers or identity to formulas.
//!
//! `A(x)` under a quantifier of the form says what `A` is. `A(c)` is put off until that is known, and then says what
//! `c` is. Where no quantifier tells, as in `a = b, A(a) |- A(b)`, the two formulas may differ only in those terms.

use tollens_encodings::descend;

use super::{
    division::{self, FREELY_DIVIDED},
    system::{Form, form::Pattern},
};
use crate::formula::{
    Formula, Head, Quantifier, Symbol, Term,
    pool::{Lens, Pool},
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
    formulas: &[Formula],
) -> Result<Fit, Miss> {
    let goal = |(place, (pattern, formula)): (usize, (_, &Formula))| Goal {
        pattern,
        formula: formula.clone(),
        scope: Vec::new(),
        is_conclusion: place == form.premises.len(),
    };
    let goals = form.parts().zip(formulas).enumerate().map(goal).collect();
    Matcher { pool, lens }.solve(goals, Vec::new(), Fit::default())
}

#[derive(Clone)]
struct Goal<'p> {
    pattern: &'p Pattern,
    formula: Formula,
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
        mut goals: Vec<Goal<'p>>,
        mut put_off: Vec<Goal<'p>>,
        mut fit: Fit,
    ) -> Result<Fit, Miss> {
        while let Some(mut goal) = goals.pop() {
            match (goal.pattern, self.bare(&goal.formula)) {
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
                    goals.push(Goal { pattern, formula: (*body).clone(), ..goal });
                }
                // `p` is `~~p`.
                (Formula::Not(pattern), formula) if self.lens.negation => {
                    goals.push(Goal { pattern, formula: formula.opposite(), ..goal });
                }
                (pattern, formula)
                    if Head::of(pattern).is_some_and(|head| Head::of(&formula) == Some(head)) =>
                {
                    let mut ways = self.divisions(&formula, pattern.operands().len());
                    let with = |goals: &[Goal<'p>], operands: Vec<Formula>| {
                        let each = |(pattern, formula)| Goal { pattern, formula, ..goal.clone() };
                        goals
                            .iter()
                            .cloned()
                            .chain(pattern.operands().iter().zip(operands).map(each))
                            .collect()
                    };
                    let last = ways.pop().ok_or(Miss::Shape)?;
                    for way in ways {
                        if let Ok(fit) = self.solve(with(&goals, way), put_off.clone(), fit.clone())
                        {
                            return Ok(fit);
                        }
                    }
                    goals = with(&goals, last);
                }
                _ => return Err(Miss::Shape),
            }
        }
        self.settle(&put_off, &mut fit)?;
        Ok(fit)
    }

    fn bare(&self, formula: &Formula) -> Formula {
        let mut bare = formula;
        while let (Formula::Not(once), true) = (bare, self.lens.negation)
            && let Formula::Not(twice) = &**once
        {
            bare = twice;
        }
        bare.clone()
    }

    /// The ways to see the formula as having so many operands.
    fn divisions(&self, formula: &Formula, count: usize) -> Vec<Vec<Formula>> {
        let operands = formula.operands();
        let Some(head) = Head::of(formula).filter(|head| head.chains() && count == 2) else {
            return (operands.len() == count).then(|| operands.to_vec()).into_iter().collect();
        };
        let joined =
            |run: &[Formula]| if let [only] = run { only.clone() } else { head.over(run.to_vec()) };
        if let [left, right] = operands {
            let swapped = self.lens.order.then(|| vec![right.clone(), left.clone()]);
            return swapped.into_iter().chain([operands.to_vec()]).collect();
        }
        let sides = |is_left: Vec<bool>| {
            [true, false].map(|left| joined(&division::side(operands, &is_left, left))).to_vec()
        };
        // Each try copies the formula, so a long chain is only cut at its ends.
        let width = operands.len();
        let ways =
            if width <= FREELY_DIVIDED { division::all(width) } else { division::ends(width) };
        ways.into_iter().map(sides).collect()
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
