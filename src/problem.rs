//! What a domain provides so that its problems can be solved, exported and decoded.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use tollens_encodings::{Choice, Cnf, Comment, Size, TooLarge, integer, smt::Script};

use crate::{Budget, Diagnostic, Reason, input::prose::grouped};

/// A problem that is solved by finding a model. Solving and export share its encoders.
pub(crate) trait Problem {
    /// Adds the problem to an empty `cnf`. The usual plan makes a group of each premise or given.
    fn encode(&self, cnf: &mut Cnf, plan: &Plan, budget: &Budget) -> Result<(), EncodeError>;

    /// The problem for an SMT solver.
    fn script(&self, plan: &Plan) -> Script;

    /// Reads a model of any of its encodings, and evaluates that against the problem as the user wrote
    /// it. The result is a number for each unknown, in the domain's own order.
    ///
    /// Exports must be decoded by later releases too, so this goes by the variables' names.
    fn read(&self, model: &Named) -> Option<Vec<usize>>;

    /// What it means for an export to be satisfiable.
    fn meaning(&self) -> &'static str;

    /// The problem itself, for the comments of an export.
    fn describe(&self) -> Vec<Comment>;

    /// The usual CNF, for a solver, which has no use for names.
    fn cnf(&self, budget: &Budget) -> Result<Cnf, Reason> {
        let mut cnf = Cnf::unnamed();
        self.encode(&mut cnf, &Plan::default(), budget).map_err(EncodeError::reason)?;
        Ok(cnf)
    }
}

/// Which encodings to use. The default is those that tollens itself solves.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plan {
    pub choice: Choice,
    /// The name of one of the domain's own models.
    pub model: Option<&'static str>,
}

/// Why there is no encoding.
#[derive(Clone, Copy)]
pub(crate) enum EncodeError {
    Stopped(Reason),
    TooLarge(TooLarge),
}

impl EncodeError {
    pub fn reason(self) -> Reason {
        if let Self::Stopped(reason) = self { reason } else { Reason::Memory }
    }
}

/// Says that an encoding is too large.
pub(crate) fn refusal(too_large: &TooLarge) -> Diagnostic {
    let (clauses, literals) = (grouped(Size::MOST_CLAUSES), grouped(Size::MOST_LITERALS));
    let hint =
        format!("the limit is {clauses} clauses and {literals} literals; choose another encoding");
    Diagnostic::new(too_large.to_string()).hint(hint)
}

impl From<Reason> for EncodeError {
    fn from(reason: Reason) -> Self {
        Self::Stopped(reason)
    }
}

impl From<TooLarge> for EncodeError {
    fn from(too_large: TooLarge) -> Self {
        Self::TooLarge(too_large)
    }
}

/// A model's values, by the names of their variables. A truth value is 0 or 1.
#[derive(Default)]
pub(crate) struct Named {
    values: FxHashMap<String, i64>,
    encoded: integer::Values,
}

impl Named {
    /// The first variable of a name keeps it. Those of the problem come before an encoding's own.
    pub fn insert(&mut self, name: &str, value: i64) {
        if let Entry::Vacant(place) = self.values.entry(name.into()) {
            place.insert(value);
            if value == 1 {
                self.encoded.add(name);
            }
        }
    }

    pub fn holds(&self, name: &str) -> bool {
        self.value(name) == Some(1)
    }

    pub fn value(&self, name: &str) -> Option<i64> {
        self.values.get(name).copied()
    }

    /// An integer that is at least `least`, whether it is an SMT solver's or is encoded in Booleans.
    pub fn number(&self, name: &str, least: i64) -> i64 {
        self.value(name).unwrap_or_else(|| self.encoded.get(name, least))
    }

    /// The same for one from 0, if it is below `values`.
    pub fn integer(&self, name: &str, values: usize) -> Option<usize> {
        self.number(name, 0).try_into().ok().filter(|&value| value < values)
    }
}
