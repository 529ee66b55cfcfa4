//! Counts of models, which may not fit a machine word.

use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use crate::{
    Reason,
    commands::cutoff,
    error::{Fault, Halt},
    input::{Advice, limits::COUNTED_SOLUTIONS, prose::grouped},
    solver::Found,
};

/// A whole number of any size. In JSON it is a number, with all its digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The number, if it fits.
    #[must_use]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(small) => serializer.serialize_u64(small),
            None => RawValue::from_string(self.to_string())
                .map_err(S::Error::custom)?
                .serialize(serializer),
        }
    }
}

/// What `all` and `count` find out about formulas that are known to have a model.
pub(super) struct Census<T> {
    pub models: Option<Vec<T>>,
    pub count: Option<Count>,
    pub complete: Option<bool>,
    pub reason: Option<Reason>,
    pub notes: Vec<Advice>,
}

impl<T> Census<T> {
    /// What the answer says before any model has been found.
    pub fn pending(lists: bool, counts: bool) -> Self {
        Self {
            models: lists.then(Vec::new),
            count: (lists || counts).then_some(Count(BigUint::ZERO)),
            complete: (lists || counts).then_some(false),
            reason: None,
            notes: Vec::new(),
        }
    }

    /// Runs each search that is given, once there is a model. Counting is spared if the list turns out complete.
    pub fn take(
        list: Option<impl FnOnce() -> Result<Found<Vec<T>>, Halt>>,
        count: Option<impl FnOnce() -> Result<Found<BigUint>, Halt>>,
    ) -> Result<Self, Fault> {
        let mut census = Self::pending(list.is_some(), count.is_some());
        census.count = census.count.map(|_| Count(1u8.into()));
        if let Some(list) = list
            && let Some(found) = census.unless_stopped(list())?
        {
            let listed = found.value.len();
            let note = cutoff::of_list(listed, "model");
            census.record(listed.into(), &found, note);
            census.models = Some(found.value);
        }
        if let Some(count) = count
            && census.complete != Some(true)
            && census.reason.is_none()
            && let Some(found) = census.unless_stopped(count())?
        {
            let note = format!("counting one by one stops at {}", grouped(COUNTED_SOLUTIONS));
            census.record(found.value.clone(), &found, note.into());
        }
        Ok(census)
    }

    fn unless_stopped<F>(&mut self, found: Result<F, Halt>) -> Result<Option<F>, Fault> {
        let found = Halt::settle(found)?;
        self.reason = found.as_ref().err().copied();
        Ok(found.ok())
    }

    fn record<V>(&mut self, count: BigUint, found: &Found<V>, note_if_cut: Advice) {
        self.count = self.count.take().max(Some(Count(count)));
        (self.complete, self.reason) = (Some(found.complete), found.reason);
        if !found.complete && found.reason.is_none() {
            self.notes.push(note_if_cut);
        }
    }
}
