//! How long a question with quantifiers may take.

use crate::{
    Budget,
    input::limits::{EXPLAINING_SECONDS, FIRST_ORDER_SECONDS},
};

/// The searches may never end, so there is a time limit even where none is asked for.
pub(super) struct Time {
    budget: Budget,
    timeout: Option<f64>,
}

impl Time {
    pub fn new(budget: &Budget, timeout: Option<f64>) -> Self {
        Self { budget: budget.within_seconds(timeout).or_seconds(FIRST_ORDER_SECONDS), timeout }
    }

    pub fn for_verdict(&self) -> &Budget {
        &self.budget
    }

    /// Nobody should wait long for the details of a verdict that is already known, unless they ask to.
    pub fn for_details(&self) -> Budget {
        self.budget.within_seconds(self.timeout.is_none().then_some(EXPLAINING_SECONDS))
    }
}
