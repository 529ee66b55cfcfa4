//! The invalid forms with quantifiers that have names.

use crate::{
    formula::{Connective, Formula, Quantifier, Symbol, Term, Vocabulary},
    validity::fallacy::{self, Fallacy},
};

/// The fallacy that an invalid argument commits, with or without quantifiers, and the premise that it misuses.
pub(crate) fn name<'a>(
    vocabulary: &Vocabulary,
    premises: &'a [Formula],
    conclusion: &'a Formula,
) -> Option<(Fallacy, &'a Formula)> {
    let quantified =
        || syllogistic(premises, conclusion).or_else(|| of_instance(premises, conclusion));
    vocabulary
        .is_first_order()
        .then(quantified)
        .flatten()
        .or_else(|| fallacy::name(premises, conclusion))
}

/// "All S are P" or one of its three kin.
struct Categorical {
    /// The subject and the predicate, each with whether the claim is about all of it.
    terms: [(Formula, bool); 2],
    is_negative: bool,
}

impl Categorical {
    fn of(formula: &Formula) -> Option<Self> {
        let (claim, is_affirmed) = formula.unsigned();
        let Formula::Quantified(quantifier, variable, body) = claim else { return None };
        let is_all = *quantifier == Quantifier::All;
        let [subject, predicate] =
            body.split(if is_all { Connective::Implies } else { Connective::And })?
        else {
            return None;
        };
        let (predicate, is_predicated) = predicate.unsigned();
        let term = |body: &Formula| Formula::quantified(Quantifier::All, *variable, body.clone());
        let is_negative = is_predicated != is_affirmed;
        Some(Self {
            terms: [(term(subject), is_all == is_affirmed), (term(predicate), is_negative)],
            is_negative,
        })
    }

    fn distributes(&self, term: &Formula) -> Option<bool> {
        self.terms.iter().find(|own| own.0 == *term).map(|own| own.1)
    }
}

fn syllogistic<'a>(
    premises: &'a [Formula],
    conclusion: &Formula,
) -> Option<(Fallacy, &'a Formula)> {
    let ([first, second], claim) = (premises, Categorical::of(conclusion)?) else { return None };
    let mut read = [(first, Categorical::of(first)?), (second, Categorical::of(second)?)];
    let [(subject, all_subject), (predicate, all_predicate)] = &claim.terms;
    read.sort_by_key(|own| own.1.distributes(predicate).is_none());
    let [(major, of_major), (minor, of_minor)] = &read;
    let middle = &of_major.terms.iter().find(|own| own.0 != *predicate && own.0 != *subject)?.0;
    let (has_predicate, has_subject) =
        (of_major.distributes(predicate)?, of_minor.distributes(subject)?);
    if !(of_minor.distributes(middle)? || of_major.distributes(middle)?) {
        Some((Fallacy::UndistributedMiddle, major))
    } else if of_major.is_negative && of_minor.is_negative {
        Some((Fallacy::ExclusivePremises, major))
    } else if *all_predicate && !has_predicate {
        Some((Fallacy::IllicitMajor, major))
    } else {
        (*all_subject && !has_subject).then_some((Fallacy::IllicitMinor, minor))
    }
}

/// A propositional fallacy, once the general premises are taken for what the conclusion is about.
fn of_instance<'a>(
    premises: &'a [Formula],
    conclusion: &Formula,
) -> Option<(Fallacy, &'a Formula)> {
    // No vocabulary has these symbols.
    let mut next = u32::MAX;
    let mut fresh = || {
        next -= 1;
        Symbol(next)
    };
    let mut instance = |formula: &Formula, thing: &Term| match formula {
        Formula::Quantified(Quantifier::All, variable, body) => {
            merged(body.substitute(*variable, thing, &mut fresh))
        }
        other => other.clone(),
    };
    let mut things = vec![Term::constant(Symbol(u32::MAX))];
    conclusion.walk(&mut |part| {
        things.extend(
            part.terms()
                .iter()
                .filter(|term| matches!(term, Term::Apply(_, arguments) if arguments.is_empty()))
                .cloned(),
        )
    });
    things.iter().take(4).find_map(|thing| {
        let instances: Vec<Formula> =
            premises.iter().map(|premise| instance(premise, thing)).collect();
        let goal = instance(conclusion, thing);
        let (fallacy, misused) = fallacy::name(&instances, &goal)?;
        Some((
            fallacy,
            &premises[instances.iter().position(|own| own.contains(&|part| part == misused))?],
        ))
    })
}

/// "For every number, if it is even..." is about the even ones, once the thing is known to be a number.
fn merged(instance: Formula) -> Formula {
    match instance.split(Connective::Implies) {
        Some([_, inner]) if inner.split(Connective::Implies).is_some() => inner.clone(),
        _ => instance,
    }
}
