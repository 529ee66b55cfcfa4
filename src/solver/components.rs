//! Counting models without listing them: backtracking that splits a formula into parts with no
//! variable in common, multiplies their counts, and remembers each part's count.
//!
//! T. Sang, F. Bacchus, P. Beame, H. Kautz and T. Pitassi, "Combining component caching and clause
//! learning for effective model counting", 2004. The cache's keys are those of M. Thurley's
//! sharpSAT, 2006. No clauses are learnt, so a hard formula with few models is better listed.

use std::cmp::Reverse;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use tollens_encodings::{Cnf, Lit, Var, descend};

use super::propagator::Propagator;
use crate::{Budget, Reason, input::limits::COUNTING_BYTES};

/// The number of assignments to all the variables that satisfy `cnf`. Those from index `inputs` on
/// are the encoding's own.
pub(crate) fn count_models(cnf: &Cnf, inputs: usize, budget: &Budget) -> Result<BigUint, Reason> {
    let Ok(state) = Propagator::new(cnf) else { return Ok(BigUint::ZERO) };
    let mut counter = Counter {
        var_visit: vec![0; cnf.var_count()],
        clause_visit: vec![0; cnf.clauses().len()],
        visit: 0,
        cache: FxHashMap::default(),
        cached_bytes: 0,
        open_bytes: 0,
        state,
        inputs,
        budget,
    };
    counter.count(&(0..cnf.var_count()).map(Var::from_index).collect::<Vec<_>>())
}

/// Unassigned variables and the unsatisfied clauses that connect them, both sorted. Together they
/// determine what is left of those clauses.
#[derive(PartialEq, Eq, Hash)]
struct Component {
    vars: Box<[Var]>,
    clauses: Box<[u32]>,
}

impl Component {
    fn bytes(&self) -> usize {
        const OVERHEAD: usize = 200;
        OVERHEAD + size_of_val(&*self.vars) + size_of_val(&*self.clauses)
    }
}

struct Counter<'a> {
    state: Propagator,
    inputs: usize,
    /// The last search for components that met each variable and clause.
    var_visit: Vec<u64>,
    clause_visit: Vec<u64>,
    visit: u64,
    cache: FxHashMap<Component, BigUint>,
    cached_bytes: usize,
    /// Memory in the components that are being counted.
    open_bytes: usize,
    budget: &'a Budget,
}

impl Counter<'_> {
    /// Counts the ways to give values to those of `vars` that have none.
    fn count(&mut self, vars: &[Var]) -> Result<BigUint, Reason> {
        self.budget.check()?;
        self.visit += 1;
        let mut components = Vec::new();
        for &var in vars {
            if self.state.is_open(var) && self.var_visit[var.index()] != self.visit {
                components.push(self.component_of(var));
            }
        }
        let free = components.extract_if(.., |(part, _)| part.clauses.is_empty()).count();
        let mut count = BigUint::from(1u8) << free;
        for (component, pivot) in components {
            count *= descend(|| self.count_component(component, pivot))?;
            if count == BigUint::ZERO {
                break;
            }
        }
        Ok(count)
    }

    fn count_component(&mut self, component: Component, pivot: Var) -> Result<BigUint, Reason> {
        if component.clauses.len() == 1 {
            return Ok((BigUint::from(1u8) << component.vars.len()) - 1u8);
        }
        if let Some(count) = self.cache.get(&component) {
            return Ok(count.clone());
        }
        self.open_bytes += component.bytes();
        if self.open_bytes > COUNTING_BYTES / 2 {
            return Err(Reason::Memory);
        }
        let count = self.count_given(pivot.is(true), &component.vars)?
            + self.count_given(pivot.is(false), &component.vars)?;
        self.open_bytes -= component.bytes();

        self.cached_bytes += component.bytes();
        if self.cached_bytes + self.open_bytes > COUNTING_BYTES {
            self.cache.clear();
            self.cached_bytes = 0;
        }
        self.cache.insert(component, count.clone());
        Ok(count)
    }

    fn count_given(&mut self, lit: Lit, vars: &[Var]) -> Result<BigUint, Reason> {
        let mark = self.state.mark();
        let count = if self.state.assign(lit) { self.count(vars)? } else { BigUint::ZERO };
        self.state.undo(mark);
        Ok(count)
    }

    /// The component around `start`, and the variable to branch on: the encoding's first, since
    /// following a counter from its start leaves few different components. Where there is none, or
    /// the component is a long chain, it is one in the most clauses and near the middle.
    fn component_of(&mut self, start: Var) -> (Component, Var) {
        self.var_visit[start.index()] = self.visit;
        let (mut vars, mut clauses, mut degrees) = (vec![start], Vec::new(), Vec::new());
        let (mut layers, mut layer_end) = (0, 0);
        while let Some(&var) = vars.get(degrees.len()) {
            if degrees.len() == layer_end {
                (layers, layer_end) = (layers + 1, vars.len());
            }
            let mut degree = 0;
            for clause in self.state.unsatisfied_with(var) {
                degree += 1;
                if std::mem::replace(&mut self.clause_visit[clause], self.visit) == self.visit {
                    continue;
                }
                clauses.push(clause as u32);
                for other in self.state.open_in(clause).map(Lit::var) {
                    if std::mem::replace(&mut self.var_visit[other.index()], self.visit)
                        != self.visit
                    {
                        vars.push(other);
                    }
                }
            }
            degrees.push(degree);
        }
        let merit = |&index: &usize| (degrees[index], Reverse(index.abs_diff(vars.len() / 2)));
        let central = vars[(0..vars.len()).max_by_key(merit).unwrap_or(0)];
        vars.sort_unstable();
        clauses.sort_unstable();
        let is_chain = layers > 500 && vars.len() < 8 * layers;
        let first_defined = vars.get(vars.partition_point(|var| var.index() < self.inputs));
        let pivot = first_defined.filter(|_| !is_chain).copied().unwrap_or(central);
        (Component { vars: vars.into(), clauses: clauses.into() }, pivot)
    }
}
