//! Refutes clauses by giving a SAT solver more and more of their instances.
//!
//! A. Reynolds, H. Barbosa and P. Fontaine, "Revisiting enumerative instantiation", 2018.
//!
//! Each round takes from the solver's model just enough literals to satisfy the instances so far. If
//! those break a law of identity, [`closure`] says which. Otherwise [`matching`] finds the cheapest
//! instances that they leave unsatisfied. Every instance gets its turn, so by Herbrand's theorem clauses
//! that have no model are refuted in the end.

mod closure;
mod matching;
mod strategy;

use std::time::Duration;

use tollens_encodings::{Lit, Var};

use self::{
    closure::{Closure, Literal},
    matching::Instance,
    strategy::{Depth, STRATEGIES, Strategy},
};
use super::clause::{Clause, Clauses, EQUAL};
use crate::{
    Budget, Reason,
    formula::{
        Symbol,
        ground::{Id, Terms},
    },
    input::limits::INSTANCE_LITERALS,
    solver::{Outcome, Session},
};

/// The strategies take turns. Each turn starts afresh, and the next is four times as long.
const FIRST_TURN: Duration = Duration::from_millis(40);

/// Added to the first turn for each clause, so that a large problem gets past loading.
const TURN_PER_CLAUSE: Duration = Duration::from_micros(30);

/// The groups whose clauses were used, in order, or none if the instances have shown that there is a model.
pub(super) fn refute(clauses: &Clauses, budget: &Budget) -> Result<Option<Vec<usize>>, Reason> {
    let (mut strategies, mut turn) =
        (STRATEGIES.to_vec(), FIRST_TURN + TURN_PER_CLAUSE * clauses.all.len() as u32);
    while !strategies.is_empty() {
        for strategy in std::mem::take(&mut strategies) {
            match attempt(clauses, strategy, &budget.within(turn)) {
                Err(Reason::Memory) => {}
                Err(_) => budget.check().map(|()| strategies.push(strategy))?,
                answer => return answer,
            }
        }
        turn = turn.saturating_mul(4);
    }
    Err(Reason::Memory)
}

fn attempt(
    clauses: &Clauses,
    strategy: Strategy,
    budget: &Budget,
) -> Result<Option<Vec<usize>>, Reason> {
    let mut session = Session::new(budget);
    let groups = clauses.all.last().map_or(0, |clause| clause.group + 1);
    let selectors: Vec<Lit> = (0..groups).map(|_| session.new_var(None).positive()).collect();
    let mut ground = Ground {
        session,
        selectors,
        depth: strategy.depth,
        terms: Terms::default(),
        vars: Vec::new(),
        instances: Vec::new(),
        literals: 0,
    };
    for (step, clause) in clauses.all.iter().enumerate() {
        budget.check_at(step)?;
        ground.start(clause);
    }
    // A domain is never empty.
    if !ground.terms.has_constant(&clauses.roles) {
        ground.terms.add(Symbol(clauses.roles.len() as u32), &[], 0);
    }
    loop {
        let model = match ground.session.solve(&ground.selectors)? {
            Outcome::Satisfiable(model) => model,
            Outcome::Unsatisfiable(core) => {
                let mut groups: Vec<usize> =
                    core.into_iter().map(|selector| selector.var().index()).collect();
                groups.sort_unstable();
                return Ok(Some(groups));
            }
        };
        let chosen = ground.implicant(&model);
        let closure = Closure::new(&ground.terms, &chosen, &clauses.roles, budget)?;
        let lemmas = closure.lemmas(budget)?;
        if lemmas.is_empty() {
            let found =
                matching::cheapest(clauses, &closure, strategy, ground.instances.len(), budget)?;
            if found.is_empty() {
                return Ok(None);
            }
            for (step, Instance { clause, bindings }) in found.into_iter().enumerate() {
                budget.check_at(step)?;
                ground.instantiate(&clauses.all[clause], bindings);
            }
        }
        for lemma in &lemmas {
            ground.add(lemma, None);
        }
        if ground.literals > INSTANCE_LITERALS {
            return Err(Reason::Memory);
        }
    }
}

/// The instances so far.
struct Ground {
    session: Session,
    /// By group. They are the solver's first variables.
    selectors: Vec<Lit>,
    depth: Depth,
    terms: Terms,
    /// By id, the variable of each atom.
    vars: Vec<Option<Var>>,
    instances: Vec<Vec<Literal>>,
    literals: usize,
}

impl Ground {
    /// Adds a clause that has no variables, and from any other the terms that have none.
    fn start(&mut self, clause: &Clause) {
        if clause.variables == 0 {
            return self.instantiate(clause, Vec::new());
        }
        let mut slots: Vec<Option<Id>> = vec![None; clause.variables];
        for step in &clause.steps {
            let arguments: Option<Vec<Id>> =
                step.arguments.iter().map(|&slot| slots[slot]).collect();
            let arguments = arguments.filter(|_| step.sign.is_none());
            slots.push(arguments.map(|arguments| self.terms.add(step.symbol, &arguments, 0)));
        }
    }

    fn instantiate(&mut self, clause: &Clause, mut slots: Vec<Id>) {
        let deepest = slots.iter().map(|&binding| self.terms.depth(binding)).max();
        let (mut literals, mut arguments) = (Vec::new(), Vec::new());
        for step in &clause.steps {
            arguments.clear();
            arguments.extend(step.arguments.iter().map(|&slot| slots[slot]));
            if step.symbol == EQUAL {
                arguments.sort_unstable();
            }
            let depths = arguments.iter().map(|&argument| self.terms.depth(argument));
            let depth = deepest.map_or(0, |deepest| self.depth.of(depths, deepest));
            let id = self.terms.add(step.symbol, &arguments, depth);
            literals.extend(step.sign.map(|sign| Literal { atom: id, sign }));
            slots.push(id);
        }
        self.add(&literals, Some(clause.group));
        literals.sort_by_key(|literal| self.terms.depth(literal.atom));
        self.instances.push(literals);
    }

    fn add(&mut self, literals: &[Literal], group: Option<usize>) {
        self.literals += literals.len();
        self.vars.resize(self.terms.len(), None);
        let lit = |literal: &Literal| {
            self.vars[literal.atom as usize]
                .get_or_insert_with(|| self.session.new_var(None))
                .is(literal.sign)
        };
        let lits: Vec<Lit> = literals.iter().map(lit).collect();
        self.session.add(lits.into_iter().chain(group.map(|group| !self.selectors[group])));
    }

    /// A true literal of each instance, the shallowest where there is a choice. The terms of the others
    /// need no instances for now.
    fn implicant(&self, model: &[bool]) -> Vec<Literal> {
        let is_true = |literal: &&Literal| {
            self.vars[literal.atom as usize].is_some_and(|var| var.is(literal.sign).holds(model))
        };
        let (mut is_chosen, mut chosen) = (vec![false; self.terms.len()], Vec::new());
        // Those that an instance cannot do without come first, and may serve others too.
        for is_forced in [true, false] {
            for instance in &self.instances {
                let all = || instance.iter().filter(is_true);
                if (!is_forced || all().count() == 1)
                    && !all().any(|literal| is_chosen[literal.atom as usize])
                    && let Some(&literal) = all().next()
                {
                    is_chosen[literal.atom as usize] = true;
                    chosen.push(literal);
                }
            }
        }
        chosen
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, strategy::Strategy, test_runner::RngSeed};

    use super::*;
    use crate::{
        document::{self, Expect, Options},
        formula::Vocabulary,
        validity::first_order::ground,
    };

    fn formulas() -> impl Strategy<Value = String> {
        let term = || {
            prop::sample::select(
                &["x", "y", "x", "y", "a", "b", "f(x)", "f(y)", "f(a)", "g(x, y)"][..],
            )
        };
        let atom = (0..4, term(), term()).prop_map(|(kind, s, t)| match kind {
            0 => format!("P({s})"),
            1 => format!("R({s}, {t})"),
            2 => format!("{s} = {t}"),
            _ => format!("{s} != {t}"),
        });
        let body = atom.prop_recursive(2, 4, 2, |inner| {
            (inner.clone(), prop::sample::select(&["&", "|", "->", "<->", "| ~"][..]), inner)
                .prop_map(|(left, connective, right)| format!("({left} {connective} {right})"))
        });
        let prefix = prop::sample::select(&["∀x ∀y", "∀x ∃y", "∃x ∀y", "~∀x ∀y", "~∃x ∃y"][..]);
        prop::collection::vec(
            (prefix, body).prop_map(|(prefix, body)| format!("{prefix} {body}")),
            2..6,
        )
        .prop_map(|all| all.join(", "))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        /// In a race, a quick model would hide a wrong refutation.
        #[test]
        fn what_has_a_model_is_never_refuted(text in formulas()) {
            let argument = document::single(&text, &Options::first_order(Expect::Formulas, None), &Vocabulary::default()).unwrap().argument;
            let (question, budget) = (argument.premises().question().unwrap(), Budget::unlimited());
            let clauses = Clauses::new(question.0, &budget).unwrap();
            let has_model = (1..=3).any(|size| ground::solve(&clauses, &question.names(), size, &budget).unwrap().is_some());
            for strategy in STRATEGIES.into_iter().filter(|_| has_model) {
                let refuted = attempt(&clauses, strategy, &budget.within(Duration::from_millis(10)));
                prop_assert!(!matches!(refuted, Ok(Some(_))));
            }
        }
    }
}
