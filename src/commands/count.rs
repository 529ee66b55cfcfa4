//! Counts that may not fit a machine word.

use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use crate::{
    input::{
        Advice,
        limits::COUNTED_SOLUTIONS,
        prose::{counted, grouped},
    },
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

/// The note for a list that is cut short by its limit, and not for want of time.
pub(super) fn note_on_list<T>(found: &Found<Vec<T>>) -> Option<Advice> {
    let is_cut = !found.complete && found.reason.is_none();
    is_cut.then(|| {
        format!("the list stops at the limit of {}", counted(found.value.len(), "model")).into()
    })
}

/// The same for a count.
pub(super) fn note_on_count(found: &Found<BigUint>) -> Option<Advice> {
    let is_cut = !found.complete && found.reason.is_none();
    is_cut.then(|| format!("counting one by one stops at {}", grouped(COUNTED_SOLUTIONS)).into())
}
