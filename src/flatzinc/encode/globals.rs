//! Constraints on arrays.

use std::collections::BTreeMap;

use tollens_encodings::{Expr, Lit, Size, Tseitin};

use super::{
    encoder::{Encoder, check_room},
    integer::{Form, Truth},
    linear::LISTED_VALUES,
};
use crate::{
    flatzinc::csp::{Id, Linear, Literal},
    problem::EncodeError,
};

impl Encoder<'_> {
    pub fn odd(&mut self, literals: &[Literal], condition: Truth) {
        let mut parity = Truth::Known(false);
        for &literal in literals {
            parity = match (parity, self.literal(literal)) {
                (Truth::Known(false), other) | (other, Truth::Known(false)) => other,
                (Truth::Known(true), other) | (other, Truth::Known(true)) => !other,
                (Truth::Open(so_far), Truth::Open(next)) => {
                    let gate = Expr::Xor(Box::new([so_far, next].map(Expr::Lit)));
                    Truth::Open(Tseitin::new(self.cnf).literal(&gate))
                }
            };
        }
        self.add([!condition, parity]);
    }

    pub fn element(&mut self, index: Id, array: &[Id], result: Id) -> Result<(), EncodeError> {
        // For each value, the indices at which it is sure to stand.
        let mut places: Option<BTreeMap<i64, Vec<Truth>>> = Some(BTreeMap::new());
        for (place, &id) in (1..).zip(array) {
            let is_chosen = self.equals(index, place);
            self.linear(&Linear::equal(id, result), is_chosen)?;
            match (self.domains[id].fixed(), &mut places) {
                (Some(value), Some(places)) => places.entry(value).or_default().push(is_chosen),
                _ if is_chosen == Truth::Known(false) => {}
                _ => places = None,
            }
        }
        for (value, places) in places.unwrap_or_default() {
            let differs = self.differs(result, value.into());
            self.add(differs.into_iter().chain(places));
        }
        Ok(())
    }

    pub fn extreme(&mut self, result: Id, operands: &[Id], sign: i128) -> Result<(), EncodeError> {
        for &id in operands {
            self.linear(&Linear::equal(id, result).bounded(sign, 0), Truth::Known(true))?;
        }
        if operands.iter().chain([&result]).all(|&id| self.integers[id].form == Form::Order) {
            for value in self.domains[result].values().map(i128::from) {
                let reaches = |id: Id| match sign {
                    1 => self.integers[id].at_least(value),
                    _ => !self.integers[id].at_least(value + 1),
                };
                self.add(
                    operands
                        .iter()
                        .map(|&id| reaches(id))
                        .chain([!reaches(result)])
                        .collect::<Vec<_>>(),
                );
                self.check()?;
            }
            return Ok(());
        }
        let mut any = Vec::new();
        for &id in operands {
            let is_extreme = self.new_truth("extreme: this one");
            self.linear(&Linear::equal(result, id).bounded(sign, 0), is_extreme)?;
            any.push(is_extreme);
        }
        self.add(any);
        Ok(())
    }

    pub fn all_different(&mut self, ids: &[Id]) -> Result<(), EncodeError> {
        let Self { choice, .. } = *self;
        let has_literals = |id: &Id| match self.integers[*id].form {
            Form::Direct => true,
            _ if self.domains[*id].len() > LISTED_VALUES => false,
            _ => {
                choice.integer.is_none()
                    || choice.at_most_one.is_some()
                    || choice.cardinality.is_some()
                    || self.domains[*id].len() <= 2
            }
        };
        if !ids.iter().all(has_literals) {
            let pairs = ids.len().saturating_mul(ids.len()) / 2;
            check_room(Size::new(0, pairs), self.cnf, choice)?;
            for (place, &first) in ids.iter().enumerate() {
                for &second in &ids[place + 1..] {
                    self.linear(&Linear::unequal(first, second), Truth::Known(true))?;
                }
            }
            return Ok(());
        }
        let mut takers: BTreeMap<i64, Vec<Truth>> = BTreeMap::new();
        for &id in ids {
            for value in self.domains[id].values() {
                takers.entry(value).or_default().push(self.equals(id, value.into()));
            }
            self.check()?;
        }
        // Resolution needs exponentially long to count pigeons. Whoever chooses an encoding may want to see that.
        if takers.len() < ids.len() && choice.integer.is_none() {
            self.add([]);
        }
        let is_permutation = takers.len() == ids.len();
        for takers in takers.into_values() {
            let open: Vec<Lit> = takers.iter().filter_map(|taker| taker.lit()).collect();
            match takers.len() - open.len() {
                0 => self.at_most_one(&open)?,
                1 => open.iter().for_each(|&lit| self.cnf.add([!lit])),
                _ => self.add([]),
            }
            if is_permutation {
                self.add(takers);
            }
        }
        Ok(())
    }

    /// Each row has a variable, and each value needs a row that has it. F. Bacchus, "GAC via unit propagation", 2007.
    pub fn table(&mut self, ids: &[Id], cells: &[i64]) -> Result<(), EncodeError> {
        let mut supports: Vec<BTreeMap<i64, Vec<Truth>>> = vec![BTreeMap::new(); ids.len()];
        for row in cells.chunks(ids.len()) {
            self.check()?;
            if ids.iter().zip(row).all(|(&id, &cell)| self.domains[id].contains(cell)) {
                let is_chosen = self.new_truth("table: this row");
                for (column, (&id, &cell)) in ids.iter().zip(row).enumerate() {
                    let has_cell = self.equals(id, cell.into());
                    self.add([!is_chosen, has_cell]);
                    supports[column].entry(cell).or_default().push(is_chosen);
                }
            }
        }
        for (&id, mut supports) in ids.iter().zip(supports) {
            // Narrowing has left only values that the column has.
            for value in self.domains[id].values() {
                let differs = self.differs(id, value.into());
                self.add(differs.into_iter().chain(supports.remove(&value).unwrap_or_default()));
            }
        }
        Ok(())
    }
}
