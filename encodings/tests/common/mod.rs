//! A small solver for the tests, which shares nothing with the encodings.

use tollens_encodings::{Cnf, Lit};

/// Each variable's value, if it has one.
pub type Partial = Vec<Option<bool>>;

pub fn with_inputs(count: usize) -> (Cnf, Vec<Lit>) {
    let mut cnf = Cnf::new();
    let inputs = (0..count).map(|index| cnf.new_var(index).positive()).collect();
    (cnf, inputs)
}

pub fn assignments(count: usize) -> impl Iterator<Item = Vec<bool>> {
    (0..1 << count).map(move |bits| (0..count).map(|index| bits >> index & 1 == 1).collect())
}

/// What unit propagation makes of values for the first variables, unless it meets a conflict.
pub fn propagate(cnf: &Cnf, mut values: Partial) -> Option<Partial> {
    values.resize(cnf.var_count(), None);
    loop {
        let before = values.clone();
        for clause in cnf.clauses() {
            let mut possible = clause
                .lits
                .iter()
                .filter(|lit| values[lit.var().index()] != Some(!lit.is_positive()));
            let first = *possible.next()?;
            if possible.all(|&other| other == first) {
                values[first.var().index()] = Some(first.is_positive());
            }
        }
        if values == before {
            return Some(values);
        }
    }
}

/// Up to `limit` models that start with `values`.
pub fn extensions(cnf: &Cnf, values: &[bool], limit: usize) -> Vec<Vec<bool>> {
    let (mut models, mut open) = (Vec::new(), vec![values.iter().copied().map(Some).collect()]);
    while let Some(values) = open.pop().filter(|_| models.len() < limit) {
        let Some(values) = propagate(cnf, values) else { continue };
        match values.iter().position(Option::is_none) {
            None => models.push(values.into_iter().flatten().collect()),
            Some(next) => open.extend([true, false].map(|value| {
                let mut values = values.clone();
                values[next] = Some(value);
                values
            })),
        }
    }
    models
}
