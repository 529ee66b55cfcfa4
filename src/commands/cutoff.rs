//! What to say when a list or a count stops at a limit.

use std::num::NonZeroU64;

use crate::input::{Advice, Mention, advice, limits::COUNTED_SOLUTIONS, prose::counted};

/// For a list that stops after so many items, although there are more.
pub(super) fn of_list(listed: usize, noun: &str) -> Advice {
    format!("the list stops at the limit of {}", counted(listed, noun)).into()
}

/// For a count of solutions that stops, although there are more. The answer itself shows that, so only a limit that
/// the user did not choose is explained.
pub(super) fn of_count(asked: Option<NonZeroU64>) -> Option<Advice> {
    asked.is_none().then(|| {
        advice![
            "counting stops at ",
            counted(COUNTED_SOLUTIONS, "solution"),
            "; ",
            Mention::Option("limit"),
            " changes that"
        ]
    })
}
