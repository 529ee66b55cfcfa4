//! Negation, conjunctive, disjunctive and prenex normal form, by the laws.
//!
//! Each step uses one law wherever it fits, so the steps are few, and the form is the same with or without them.

mod rewrites;
mod simplifying;

use clap::ValueEnum;
use serde::Serialize;
use tollens_encodings::descend;

use self::rewrites::Rewritten;
use super::{
    Line, System, Unproved, chain, counting,
    system::{Form, RuleId},
};
use crate::{
    Budget, Diagnostic,
    formula::{Connective, Formula, Vocabulary, pool::Pool},
    input::{
        Mention, advice,
        choice::deserialize_by_name,
        limits::{CHAIN_STEPS, CHAIN_SYMBOLS, NORMAL_SYMBOLS},
        prose::grouped,
    },
};

/// The normal forms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ValueEnum)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NormalForm {
    /// Only "and", "or" and quantifiers, with "not" before atoms.
    Nnf,
    /// A conjunction of disjunctions, after any quantifiers.
    #[default]
    Cnf,
    /// A disjunction of conjunctions, after any quantifiers.
    Dnf,
    /// All quantifiers first, and then negation normal form.
    Prenex,
}

deserialize_by_name!(NormalForm);

/// The laws that leave only `&`, `|` and `~`, in the order of their use.
const DEFINITIONS: [&str; 3] =
    ["p xor q == (p | q) & ~(p & q)", "p <-> q == (p -> q) & (q -> p)", "p -> q == ~p | q"];

/// Those that are nearer to a disjunctive form.
const DEFINITIONS_BY_CASES: [&str; 3] =
    ["p xor q == (p & ~q) | (~p & q)", "p <-> q == (p & q) | (~p & ~q)", "p -> q == ~p | q"];

/// The rule that has this form, which names the step.
fn law(text: &str) -> RuleId {
    let mixed = System::mixed();
    mixed.having(mixed.usable(true), &Form::sample(text)).expect("a book has each of these laws")
}

/// The formula in a normal form, and if they are wanted the steps to it. The vocabulary may gain variables.
pub(super) fn convert(
    formula: &Formula,
    form: NormalForm,
    wants_steps: bool,
    vocabulary: &mut Vocabulary,
    budget: &Budget,
) -> Result<(Formula, Option<Vec<Line>>), Unproved> {
    let mut pool = Pool::default();
    let mut counts = Vec::new();
    formula
        .walk(&mut |part| counts.extend(matches!(part, Formula::Count(..)).then(|| pool.of(part))));
    counting::check_size(&mut pool, &counts, vocabulary).map_err(Unproved::Refused)?;
    let links = wants_steps.then(Vec::new);
    let mut converter =
        Converter { formula: formula.clone(), links, order: law("p & q == q & p"), budget };
    let grouping = law("(p & q) & r == p & (q & r)");

    let counting = System::mixed().counting().expect("a book writes out counts");
    let by_cases = form == NormalForm::Dnf;
    converter.exhaust(counting, |part| rewrites::count(&mut pool, part))?;
    for text in if by_cases { DEFINITIONS_BY_CASES } else { DEFINITIONS } {
        let written = Form::sample(text);
        converter.exhaust(law(text), |part| rewrites::by_definition(&written, part))?;
    }
    converter.move_negations_inward()?;

    let is_quantified = |part: &Formula| matches!(part, Formula::Quantified(..));
    if form != NormalForm::Nnf && formula.contains(&is_quantified) {
        converter.exhaust(grouping, rewrites::set_quantifier_apart)?;
        converter.exhaust(law("(forall x. A(x)) & p == forall x. (A(x) & p)"), |part| {
            rewrites::widen_scope(part, vocabulary)
        })?;
    }
    converter.exhaust(grouping, rewrites::flatten)?;

    if let NormalForm::Cnf | NormalForm::Dnf = form {
        let inner = if by_cases { Connective::And } else { Connective::Or };
        let shortening: [(RuleId, simplifying::Law); 5] = [
            (law("p | true == true"), simplifying::bound),
            (law("p | false == p"), simplifying::identity),
            (law("p | p == p"), simplifying::idempotence),
            (law("p | ~p == true"), simplifying::complement),
            (law("p | (p & q) == p"), simplifying::absorption),
        ];
        let distribution = law("p & (q | r) == (p & q) | (p & r)");
        loop {
            let mut has_changed = converter.exhaust(grouping, rewrites::flatten)?;
            for (law, shorten) in shortening {
                has_changed =
                    has_changed || converter.exhaust(law, |part| shorten(part, wants_steps))?;
            }
            if !has_changed
                && !converter.step(distribution, &mut |part| rewrites::distribute(part, inner))?
            {
                break;
            }
        }
        converter.step(converter.order, &mut |part| rewrites::sort(part, inner, vocabulary))?;
    }
    let steps =
        converter.links.map(|links| chain::lines(System::mixed(), formula, links.into_iter()));
    Ok((converter.formula, steps))
}

struct Converter<'a> {
    formula: Formula,
    links: Option<Vec<(RuleId, Formula)>>,
    order: RuleId,
    budget: &'a Budget,
}

impl Converter<'_> {
    /// Uses a law until it fits nowhere. Returns whether it ever did.
    fn exhaust(
        &mut self,
        law: RuleId,
        mut rewrite: impl FnMut(&Formula) -> Rewritten,
    ) -> Result<bool, Unproved> {
        let mut has_changed = false;
        while self.step(law, &mut rewrite)? {
            has_changed = true;
        }
        Ok(has_changed)
    }

    /// Each step is by the first of the laws that fits.
    fn move_negations_inward(&mut self) -> Result<(), Unproved> {
        let [twice, de_morgan, quantifier, constant] = [
            "~~p == p",
            "~(p & q) == ~p | ~q",
            "~forall x. A(x) == exists x. ~A(x)",
            "~true == false",
        ]
        .map(law);
        while self.step(twice, &mut rewrites::double_negation)?
            || self.step(de_morgan, &mut rewrites::de_morgan)?
            || self.step(quantifier, &mut rewrites::denied_quantifier)?
            || self.step(constant, &mut rewrites::denied_constant)?
        {}
        Ok(())
    }

    fn step(
        &mut self,
        law: RuleId,
        rewrite: &mut dyn FnMut(&Formula) -> Rewritten,
    ) -> Result<bool, Unproved> {
        self.budget.check()?;
        let Some([arranged, result]) = everywhere(&self.formula, rewrite) else { return Ok(false) };
        let limit = if self.links.is_some() { CHAIN_SYMBOLS } else { NORMAL_SYMBOLS };
        if !fits(&result, &mut { limit }) {
            let error = Diagnostic::new(format!(
                "this normal form takes more than the limit of {} symbols",
                grouped(limit)
            ));
            return Err(Unproved::Refused(match self.links {
                Some(_) => {
                    error.hint(advice!["the limit is higher without ", Mention::Switch("steps")])
                }
                None => error.hint(advice![
                    Mention::Command("export"),
                    " writes short clauses for any formula, with the help of new atoms"
                ]),
            }));
        }
        if let Some(links) = &mut self.links {
            links.extend((arranged != self.formula).then_some((self.order, arranged)));
            links.push((law, result.clone()));
            if links.len() > CHAIN_STEPS {
                return Err(Unproved::TooLong);
            }
        }
        self.formula = result;
        Ok(true)
    }
}

/// Rewrites the outermost parts that can be.
fn everywhere(formula: &Formula, rewrite: &mut dyn FnMut(&Formula) -> Rewritten) -> Rewritten {
    if let found @ Some(_) = rewrite(formula) {
        return found;
    }
    let parts: Vec<Rewritten> =
        formula.operands().iter().map(|operand| descend(|| everywhere(operand, rewrite))).collect();
    parts.iter().any(Option::is_some).then(|| {
        [0, 1].map(|side| {
            let mut parts = parts.iter();
            formula.map_operands(|operand| {
                parts.next().and_then(Option::as_ref).map_or(operand, |both| &both[side]).clone()
            })
        })
    })
}

/// Whether the formula has no more symbols than are `left`. Shared parts can make it far too large to count.
fn fits(formula: &Formula, left: &mut usize) -> bool {
    *left > 0 && {
        *left -= 1;
        formula.operands().iter().all(|operand| descend(|| fits(operand, left)))
    }
}
