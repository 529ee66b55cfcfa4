//! Formulas in conjunctive normal form.

use std::fmt::Display;

use crate::{Lit, Part, Var};

/// A conjunction of clauses over named variables.
///
/// A clause may belong to a numbered group, which stands for something that the user wrote: a
/// premise, say, or a given digit. Leaving a group out leaves out just that. Clauses in no group
/// always hold.
#[derive(Clone, Debug)]
pub struct Cnf {
    lits: Vec<Lit>,
    clauses: Vec<Stored>,
    var_count: usize,
    names: Option<Vec<String>>,
    parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug)]
struct Stored {
    end: usize,
    group: Option<u32>,
}

/// One clause of a [`Cnf`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clause<'a> {
    /// The literals, of which at least one must hold.
    pub lits: &'a [Lit],
    /// The group that the clause belongs to, if any.
    pub group: Option<usize>,
}

impl Cnf {
    /// An empty formula that keeps the names of its variables.
    #[must_use]
    pub fn new() -> Self {
        Self { names: Some(Vec::new()), ..Self::unnamed() }
    }

    /// An empty formula that never formats a name, for when only a solver will read it.
    #[must_use]
    pub fn unnamed() -> Self {
        Self { lits: Vec::new(), clauses: Vec::new(), var_count: 0, names: None, parts: Vec::new() }
    }

    /// Adds a variable, with the next free index.
    pub fn new_var(&mut self, name: impl Display) -> Var {
        if let Some(names) = &mut self.names {
            names.push(name.to_string());
        }
        self.var_count += 1;
        Var::from_index(self.var_count - 1)
    }

    /// Adds a clause that always holds.
    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.add_in(None, clause);
    }

    /// Adds a clause to a group.
    ///
    /// # Panics
    ///
    /// If a literal's variable was not made by [`Cnf::new_var`].
    pub fn add_in(&mut self, group: Option<usize>, clause: impl IntoIterator<Item = Lit>) {
        for lit in clause {
            assert!(lit.var().index() < self.var_count, "variable {} is not declared", lit.var());
            self.lits.push(lit);
        }
        self.clauses.push(Stored { end: self.lits.len(), group: group.map(|group| group as u32) });
    }

    /// Records that an encoding of this kind has been applied.
    pub fn record(&mut self, part: Part) {
        if !self.parts.contains(&part) {
            self.parts.push(part);
        }
    }

    /// The kinds that have been. For any other, choosing an encoding changes nothing.
    #[must_use]
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The number of variables.
    #[must_use]
    pub fn var_count(&self) -> usize {
        self.var_count
    }

    /// The number of literals in all the clauses together.
    #[must_use]
    pub fn literal_count(&self) -> usize {
        self.lits.len()
    }

    /// The variables with their names. There are none for [`Cnf::unnamed`].
    pub fn names(&self) -> impl Iterator<Item = (Var, &str)> {
        let names = self.names.iter().flatten().enumerate();
        names.map(|(index, name)| (Var::from_index(index), name.as_str()))
    }

    /// The clauses, in the order in which they were added.
    #[must_use]
    pub fn clauses(&self) -> impl ExactSizeIterator<Item = Clause<'_>> {
        self.clauses_from(0)
    }

    /// The same without the `first` so many, which it takes no time to pass over.
    #[must_use]
    pub fn clauses_from(&self, first: usize) -> impl ExactSizeIterator<Item = Clause<'_>> {
        let (before, rest) = self.clauses.split_at(first.min(self.clauses.len()));
        let mut start = before.last().map_or(0, |stored| stored.end);
        rest.iter().map(move |stored| {
            let lits = &self.lits[start..stored.end];
            start = stored.end;
            Clause { lits, group: stored.group.map(|group| group as usize) }
        })
    }

    /// Whether every clause holds, given each variable's value by index.
    #[must_use]
    pub fn holds(&self, values: &[bool]) -> bool {
        self.clauses().all(|clause| clause.lits.iter().any(|lit| lit.holds(values)))
    }
}

impl Default for Cnf {
    fn default() -> Self {
        Self::new()
    }
}
