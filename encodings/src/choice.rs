//! The encodings that a user has chosen, and constraints in terms of them.

use std::ops::RangeInclusive;

use crate::{
    Cnf, Expr, Lit, Part, TooLarge,
    at_most_one::{AtMostOne, pairwise},
    cardinality::{Cardinality, sequential},
    descend,
    formula::{Transformation, tseitin},
    integer::{Form, Integer, Representation, direct},
    pseudo_boolean::{PseudoBoolean, Term, bdd},
};

/// An encoding for each kind of constraint. `None` leaves it to the others, or to the usual one.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Choice {
    /// For at most one. It is otherwise `cardinality`, or else pairwise.
    pub at_most_one: Option<&'static AtMostOne>,
    /// For other bounds. It is otherwise the sequential counter.
    pub cardinality: Option<&'static Cardinality>,
    /// For weighted sums. It is otherwise the BDD.
    pub pseudo_boolean: Option<&'static PseudoBoolean>,
    /// For integers. It is otherwise direct.
    pub integer: Option<&'static Representation>,
    /// For formulas. It is otherwise Tseitin's.
    pub formula: Option<&'static Transformation>,
}

#[allow(clippy::missing_errors_doc, reason = "each fails just if its encoding would be too large")]
impl Choice {
    /// Requires at most `bound` of `lits` to be true.
    pub fn at_most(&self, cnf: &mut Cnf, lits: &[Lit], bound: usize) -> Result<(), TooLarge> {
        match (bound, self.at_most_one, self.cardinality) {
            _ if bound >= lits.len() => {}
            (0, ..) => lits.iter().for_each(|&lit| cnf.add([!lit])),
            (1, chosen @ Some(_), _) | (1, chosen, None) => {
                let encoding = chosen.unwrap_or(&pairwise::ENCODING);
                (encoding.method.size)(lits.len()).check(cnf, encoding.name)?;
                (encoding.method.encode)(cnf, lits);
                cnf.record(Part::AtMostOne);
            }
            (.., chosen) => {
                let encoding = chosen.unwrap_or(&sequential::ENCODING);
                (encoding.method.size)(lits.len(), bound).check(cnf, encoding.name)?;
                (encoding.method.encode)(cnf, lits, bound);
                cnf.record(Part::Cardinality);
            }
        }
        Ok(())
    }

    /// Requires at least `bound` of `lits` to be true: so at most the rest are false.
    pub fn at_least(&self, cnf: &mut Cnf, lits: &[Lit], bound: usize) -> Result<(), TooLarge> {
        match lits.len().checked_sub(bound) {
            None => cnf.add([]),
            Some(_) if bound == 1 => cnf.add(lits.iter().copied()),
            Some(rest) => {
                self.at_most(cnf, &lits.iter().map(|&lit| !lit).collect::<Vec<_>>(), rest)?
            }
        }
        Ok(())
    }

    /// Requires the number of true `lits` to lie in `range`. `k..=k` is exactly k.
    pub fn count(
        &self,
        cnf: &mut Cnf,
        lits: &[Lit],
        range: RangeInclusive<usize>,
    ) -> Result<(), TooLarge> {
        self.at_least(cnf, lits, *range.start())?;
        self.at_most(cnf, lits, *range.end())
    }

    /// Requires the terms to add up to at most `bound`: always, or where the `condition` holds.
    pub fn sum_at_most(
        &self,
        cnf: &mut Cnf,
        mut terms: Vec<Term>,
        bound: u128,
        condition: Option<Lit>,
    ) -> Result<(), TooLarge> {
        terms.retain(|term| term.most() > 0);
        if terms.iter().map(Term::most).sum::<u128>() > bound {
            let encoding = self.pseudo_boolean.unwrap_or(&bdd::ENCODING);
            let shapes: Vec<_> = terms.iter().map(Term::shape).collect();
            (encoding.method.size)(&shapes, bound).check(cnf, encoding.name)?;
            (encoding.method.encode)(cnf, &terms, bound, condition);
            cnf.record(Part::PseudoBoolean);
        }
        Ok(())
    }

    /// Adds an integer for each name, with one of the values `0..values`, of which there must be some.
    /// Their own variables come before any others.
    pub fn integers(
        &self,
        cnf: &mut Cnf,
        names: &[String],
        values: usize,
    ) -> Result<Vec<Integer>, TooLarge> {
        let (form, last) =
            (self.integer.unwrap_or(&direct::ENCODING).method.form, values as u64 - 1);
        let declare = |name: &String| {
            let integer = Integer::new(cnf, name, form, 0..values, last);
            integer.require_value(cnf, last);
            integer
        };
        let integers: Vec<Integer> = names.iter().map(declare).collect();
        for integer in integers.iter().filter(|_| form == Form::Direct) {
            self.exclusive(cnf, &(0..values).map(|value| (integer, value)).collect::<Vec<_>>())?;
        }
        Ok(integers)
    }

    /// Requires at most one of the `cases`, each an integer and a value, to hold.
    pub fn exclusive(&self, cnf: &mut Cnf, cases: &[(&Integer, usize)]) -> Result<(), TooLarge> {
        let is_one_hot = cases.iter().all(|(integer, _)| integer.form == Form::Direct);
        if is_one_hot {
            let lits: Vec<Lit> =
                cases.iter().map(|(integer, value)| integer.lits[*value]).collect();
            return self.at_most(cnf, &lits, 1);
        }
        let cases: Vec<Vec<Lit>> =
            cases.iter().map(|(integer, value)| integer.equals(*value)).collect();
        // No one literal stands for a case, so each pair gets a clause.
        let longest = 2 * cases.iter().map(Vec::len).max().unwrap_or(0);
        let name = self.integer.map_or("", |chosen| chosen.name);
        crate::Size { longest, ..(pairwise::ENCODING.method.size)(cases.len()) }
            .check(cnf, name)?;
        for (index, first) in cases.iter().enumerate() {
            for second in &cases[index + 1..] {
                cnf.add(first.iter().chain(second).map(|&lit| !lit));
            }
        }
        Ok(())
    }

    /// Requires each formula to be true, in the group of its index.
    ///
    /// If an encoding for counting has been chosen, it takes the counts of literals that must hold
    /// outright, and those go into no group. Any other count needs a variable that says whether it
    /// holds, which only the sequential counter gives.
    pub fn formulas(
        &self,
        cnf: &mut Cnf,
        formulas: impl Iterator<Item = Expr>,
    ) -> Result<(), TooLarge> {
        let mut counts = Vec::new();
        let is_counting = self.at_most_one.is_some() || self.cardinality.is_some();
        let mut formulas =
            formulas.map(|expr| if is_counting { without_counts(expr, &mut counts) } else { expr });
        (self.formula.unwrap_or(&tseitin::ENCODING).method.encode)(cnf, &mut formulas)?;
        counts.into_iter().try_for_each(|(range, lits)| self.count(cnf, &lits, range))
    }
}

fn without_counts(expr: Expr, counts: &mut Vec<(RangeInclusive<usize>, Vec<Lit>)>) -> Expr {
    let literal = |operand: &Expr| if let Expr::Lit(lit) = operand { Some(*lit) } else { None };
    match expr {
        Expr::And(all) => {
            Expr::And(all.into_iter().map(|one| descend(|| without_counts(one, counts))).collect())
        }
        Expr::Count(ref range, ref operands) => match operands.iter().map(literal).collect() {
            Some(lits) => {
                counts.push((range.clone(), lits));
                Expr::constant(true)
            }
            None => expr,
        },
        _ => expr,
    }
}
