//! What first-order premises force about the things that they name.

use super::{Decision, Question};
use crate::{
    Budget, Reason,
    error::Halt,
    formula::{Formula, Role, Structure, Term, structure::tuples},
    input::limits::NAMED_FACTS,
    validity::Constraints,
};

impl Question<'_> {
    /// Each predicate of all named things in turn, and where the premises have an identity, that of any two.
    /// There are none if they would be more than the limit.
    pub fn facts(self) -> Option<Vec<Formula>> {
        let Constraints { vocabulary, premises, .. } = self.0;
        let symbols = vocabulary.symbols_by_name();
        let names: Vec<Term> = symbols
            .iter()
            .filter(|own| own.2 == Role::CONSTANT)
            .map(|own| Term::constant(own.0))
            .collect();
        let predicates = symbols
            .iter()
            .filter(|own| matches!(own.2, Role::Predicate(_)))
            .map(|own| (own.0, own.2.arity()));
        let has_identity = premises.iter().any(Formula::has_identity);
        let counts = predicates.clone().map(|(_, arity)| names.len().saturating_pow(arity as u32));
        if counts.fold(if has_identity { names.len().pow(2) / 2 } else { 0 }, usize::saturating_add)
            > NAMED_FACTS
        {
            return None;
        }
        let terms =
            |tuple: Vec<usize>| tuple.into_iter().map(|place| names[place].clone()).collect();
        let mut facts: Vec<Formula> = predicates
            .flat_map(|(predicate, arity)| {
                tuples(names.len(), arity)
                    .map(move |tuple| Formula::predication(predicate, terms(tuple)))
            })
            .collect();
        for (place, left) in names.iter().enumerate().filter(|_| has_identity) {
            facts.extend(
                names[place + 1..].iter().map(|right| Formula::equal(left.clone(), right.clone())),
            );
        }
        Some(facts)
    }

    /// Each fact's value, if every model gives it the one that it has in this.
    pub fn forced(
        self,
        facts: &[Formula],
        model: &Structure,
        budget: &Budget,
    ) -> Result<Vec<Option<bool>>, Halt> {
        let value = |fact: &Formula, model: &Structure| model.meets([(fact, true)], budget);
        let mut values = facts
            .iter()
            .map(|fact| value(fact, model).map(Some))
            .collect::<Result<Vec<_>, Reason>>()?;
        // A model in which some of those that are left differ shows all of these to be open.
        while values.iter().any(Option::is_some) {
            let left: Vec<Formula> = facts
                .iter()
                .zip(&values)
                .filter_map(|(fact, value)| Some(fact.signed((*value)?)))
                .collect();
            match Question(Constraints { denied: Some(&Formula::all(&left)), ..self.0 })
                .decide(budget)?
            {
                Decision::Refuted(_) => break,
                Decision::Unknown { reason, .. } => return Err(reason.into()),
                Decision::Model(other) => {
                    for (fact, known) in facts.iter().zip(&mut values) {
                        let own = value(fact, &other)?;
                        *known = known.filter(|&known| known == own);
                    }
                }
            }
        }
        Ok(values)
    }
}
