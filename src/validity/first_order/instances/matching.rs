//! The cheapest instances that some facts do not already make true.
//!
//! An instance costs more the deeper its terms are, and more for each of its terms and literals that
//! the facts do not mention. So those that contradict the facts come first, and then those that force
//! one new literal. Only finitely many cost less than any bound.

use rustc_hash::FxHashMap;
use tollens_encodings::descend;

use super::{
    closure::{Closure, Fact},
    strategy::Strategy,
};
use crate::{
    Budget, Reason,
    budget::Pace,
    formula::{
        Symbol,
        ground::{Id, Query},
    },
    validity::first_order::clause::{Clause, Clauses, EQUAL, Step},
};

/// A round may add this many instances, or as many as there already are.
const ROUND: usize = 200;

pub(super) struct Instance {
    /// Its index.
    pub clause: usize,
    pub bindings: Vec<Id>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Unbound,
    Class(Id),
    /// A term that the facts do not mention.
    New,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    depth: u32,
    novelty: u32,
}

/// There are none only if the facts make every instance true.
pub(super) fn cheapest(
    clauses: &Clauses,
    closure: &Closure<'_>,
    strategy: Strategy,
    so_far: usize,
    budget: &Budget,
) -> Result<Vec<Instance>, Reason> {
    let mut rows: FxHashMap<(Symbol, Option<bool>), Vec<&[Id]>> = FxHashMap::default();
    for (application, fact) in &closure.facts {
        let value = if let Fact::Atom(literal) = fact { Some(literal.sign) } else { None };
        rows.entry((application.0, value)).or_default().push(&application.1);
    }
    for rows in rows.values_mut() {
        rows.sort_unstable();
    }
    let open: Vec<(usize, &Clause)> =
        clauses.all.iter().enumerate().filter(|(_, clause)| clause.variables > 0).collect();
    let mut search = Search {
        closure,
        strategy,
        rows: &rows,
        pace: Pace::new(budget),
        limit: 0,
        is_cut_short: true,
        share: (so_far.max(ROUND) / open.len().max(1)).max(ROUND / 10),
        slots: Vec::new(),
        arguments: Vec::new(),
        found: Vec::new(),
    };
    let mut instances = Vec::new();
    // A round looks at every clause. With many of them it must add many instances, or a chain would take a round a link.
    let enough = if open.len() > ROUND { open.len() / 8 } else { 1 };
    while instances.len() < enough && std::mem::take(&mut search.is_cut_short) {
        instances.clear();
        for &(index, clause) in &open {
            search.slots = vec![Slot::Unbound; clause.variables + clause.steps.len()];
            search.extend(clause, 0, Cost::default())?;
            instances.extend(
                search.found.drain(..).map(|bindings| Instance { clause: index, bindings }),
            );
        }
        search.limit += 1;
    }
    Ok(instances)
}

struct Search<'a> {
    closure: &'a Closure<'a>,
    /// The arguments of the facts, by their symbol and truth value, in order.
    rows: &'a FxHashMap<(Symbol, Option<bool>), Vec<&'a [Id]>>,
    strategy: Strategy,
    pace: Pace<'a>,
    limit: u32,
    /// Whether the limit has kept anything out.
    is_cut_short: bool,
    /// The most instances of one clause.
    share: usize,
    slots: Vec<Slot>,
    arguments: Vec<Id>,
    found: Vec<Vec<Id>>,
}

impl Search<'_> {
    fn price(&self, cost: Cost) -> u32 {
        cost.depth * self.strategy.per_level + cost.novelty * self.strategy.per_novelty
    }

    fn extend(&mut self, clause: &Clause, at: usize, mut cost: Cost) -> Result<(), Reason> {
        for (at, step) in clause.steps.iter().enumerate().skip(at) {
            self.pace.step(1)?;
            if self.price(cost) > self.limit {
                break;
            }
            if let Some(&variable) =
                step.arguments.iter().find(|&&slot| self.slots[slot] == Slot::Unbound)
            {
                return descend(|| self.bind(clause, at, variable, cost));
            }
            let (slot, truth) = self.evaluate(step);
            if truth.is_some() && truth == step.sign {
                return Ok(());
            }
            self.slots[clause.variables + at] = slot;
            cost.novelty += u32::from(slot == Slot::New && truth.is_none());
        }
        if self.price(cost) > self.limit {
            self.is_cut_short = true;
        } else {
            let classes = self.slots[..clause.variables].iter().filter_map(|slot| match slot {
                Slot::Class(class) => Some(*class),
                _ => None,
            });
            self.found.push(classes.collect());
        }
        Ok(())
    }

    /// A function's value, or a predicate's.
    fn evaluate(&mut self, step: &Step) -> (Slot, Option<bool>) {
        self.arguments.clear();
        for &slot in &step.arguments {
            let Slot::Class(class) = self.slots[slot] else { return (Slot::New, None) };
            self.arguments.push(class);
        }
        if step.symbol == EQUAL {
            self.arguments.sort_unstable();
        }
        match self.closure.facts.get(&Query(step.symbol, &self.arguments)) {
            Some(Fact::Term(term)) => (Slot::Class(self.closure.class(*term)), None),
            Some(Fact::Atom(literal)) => (Slot::New, Some(literal.sign)),
            None => (
                Slot::New,
                (step.symbol == EQUAL && self.arguments[0] == self.arguments[1]).then_some(true),
            ),
        }
    }

    /// Tries each class for a variable of the step.
    fn bind(
        &mut self,
        clause: &Clause,
        at: usize,
        variable: usize,
        cost: Cost,
    ) -> Result<(), Reason> {
        let step = &clause.steps[at];
        if self.price(cost) + self.strategy.per_novelty > self.limit && step.symbol != EQUAL {
            self.is_cut_short = true;
            return self.bind_to_facts(clause, at, cost);
        }
        for &class in &self.closure.classes {
            let cost = Cost { depth: cost.depth.max(self.closure.depth(class)), ..cost };
            self.is_cut_short |= self.price(cost) > self.limit;
            if self.price(cost) > self.limit || self.found.len() >= self.share {
                break;
            }
            self.slots[variable] = Slot::Class(class);
            self.extend(clause, at, cost)?;
        }
        self.slots[variable] = Slot::Unbound;
        Ok(())
    }

    /// The same, when nothing new can be afforded, so that only the step's facts need be tried.
    fn bind_to_facts(&mut self, clause: &Clause, at: usize, cost: Cost) -> Result<(), Reason> {
        let step = &clause.steps[at];
        let mut rows =
            self.rows.get(&(step.symbol, step.sign.map(|sign| !sign))).map_or(&[][..], |rows| rows);
        if let Slot::Class(first) = self.slots[step.arguments[0]] {
            rows = &rows[rows.partition_point(|row| row[0] < first)
                ..rows.partition_point(|row| row[0] <= first)];
        }
        let unbound: Vec<usize> = step
            .arguments
            .iter()
            .copied()
            .filter(|&slot| self.slots[slot] == Slot::Unbound)
            .collect();
        for row in rows {
            if self.found.len() >= self.share {
                break;
            }
            let mut cost = cost;
            let fits = step.arguments.iter().zip(*row).all(|(&slot, &class)| {
                if self.slots[slot] == Slot::Unbound {
                    (self.slots[slot], cost.depth) =
                        (Slot::Class(class), cost.depth.max(self.closure.depth(class)));
                }
                self.slots[slot] == Slot::Class(class)
            });
            if fits {
                self.extend(clause, at, cost)?;
            }
            for &slot in &unbound {
                self.slots[slot] = Slot::Unbound;
            }
        }
        Ok(())
    }
}
