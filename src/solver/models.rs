//! All the models of a formula, one after another.
//!
//! Blocking each model with a clause would make every search slower than the last. So the space is
//! also cut into regions with one known model each: a second model in a region splits it in two,
//! at a variable where they differ. Only the open regions' models need to stay blocked.

use tollens_encodings::{Cnf, Lit, Var};

use super::{Session, model::Model};
use crate::{Budget, Reason};

/// A new solver sheds the blocking clauses after this many models.
const MODELS_PER_SOLVER: usize = 512;

/// Yields models that differ from one another in the first `distinct` variables.
pub(crate) struct Models<'a> {
    cnf: &'a Cnf,
    budget: &'a Budget,
    distinct: usize,
    session: Session,
    found: usize,
    regions: Vec<Region>,
}

struct Region {
    fixed: Vec<Lit>,
    known: Vec<bool>,
}

impl<'a> Models<'a> {
    pub fn new(cnf: &'a Cnf, distinct: usize, budget: &'a Budget) -> Result<Self, Reason> {
        let session = Session::of(cnf, budget)?;
        Ok(Self { cnf, budget, distinct, session, found: 0, regions: Vec::new() })
    }

    pub fn next(&mut self) -> Result<Option<Model>, Reason> {
        let Some(model) = self.search()? else { return Ok(None) };
        let known = model[..self.distinct].to_vec();
        block(&mut self.session, &known);
        let mut fixed = Vec::new();
        if let Some(old) = self.regions.last_mut()
            && let Some(index) = (0..self.distinct).find(|&index| old.known[index] != known[index])
        {
            let lit = Var::from_index(index).is(known[index]);
            fixed = [&old.fixed[..], &[lit]].concat();
            old.fixed.push(!lit);
        }
        self.regions.push(Region { fixed, known });

        self.found += 1;
        if self.found.is_multiple_of(MODELS_PER_SOLVER) {
            self.session = Session::of(self.cnf, self.budget)?;
            self.regions.iter().for_each(|region| block(&mut self.session, &region.known));
        }
        Ok(Some(model))
    }

    /// A new model in the last region, after dropping those that have none.
    fn search(&mut self) -> Result<Option<Model>, Reason> {
        if self.found == 0 {
            return Ok(self.session.solve(&[])?.model());
        }
        while let Some(region) = self.regions.last() {
            if let Some(model) = self.session.solve(&region.fixed)?.model() {
                return Ok(Some(model));
            }
            self.regions.pop();
        }
        Ok(None)
    }
}

fn block(session: &mut Session, values: &[bool]) {
    session.add(values.iter().enumerate().map(|(index, value)| Var::from_index(index).is(!value)));
}
