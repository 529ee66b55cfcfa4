//! What to say when a list or a count stops at a limit.

use std::num::NonZeroU64;

use crate::{
    Reason,
    input::{Advice, Mention, advice, limits::COUNTED_SOLUTIONS, prose::counted},
};

/// For a list that stops after so many items, although there are more.
pub(super) fn of_list(listed: usize, noun: &str) -> Advice {
    format!("the list stops at the limit of {}", counted(listed, noun)).into()
}

/// A count of solutions up to a limit.
pub(super) struct Counted {
    pub count: u64,
    pub complete: bool,
    /// Why the search ended early, unless that was the limit.
    pub reason: Option<Reason>,
    pub note: Option<Advice>,
}

impl Counted {
    /// How many solutions to look for: one more than the limit shows whether that is all of them.
    pub fn wanted(limit: Option<NonZeroU64>) -> u64 {
        limit.map_or(COUNTED_SOLUTIONS, u64::from).saturating_add(1)
    }

    pub fn new(found: u64, reason: Option<Reason>, limit: Option<NonZeroU64>) -> Self {
        let most = Self::wanted(limit) - 1;
        let is_cut = found > most;
        // The answer itself shows that there are more, so only a limit that the user did not choose is explained.
        let note = (is_cut && limit.is_none()).then(|| {
            advice![
                "counting stops at ",
                counted(most, "solution"),
                "; ",
                Mention::Option("limit"),
                " changes that"
            ]
        });
        Self {
            count: found.min(most),
            complete: !is_cut && reason.is_none(),
            reason: reason.filter(|_| !is_cut),
            note,
        }
    }
}
