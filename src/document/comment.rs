//! Where a comment starts after words. A sentence has fewer marks for one than a formula, since it may speak of `5 %` or
//! `seat #4`.

use crate::input::comment::{self, Mark};

/// A `#` starts a comment after the end of a sentence, or after a gap.
fn ends_sentence(mark: Mark<'_>) -> bool {
    let before = mark.before;
    let is_after_stop = before.ends_with(' ') && before.trim_end().ends_with(['.', '!', '?', ':']);
    let is_after_gap = before.ends_with("  ") || before.ends_with('\t');
    mark.sign == "#" && (is_after_stop || is_after_gap) && !mark.has_number()
}

pub(super) fn cut_from_sentence(text: &str) -> &str {
    comment::split(text, ends_sentence).0.trim_end()
}

/// A key stands among formulas, so there `#` and `//` also start one between single spaces.
pub(super) fn cut_from_key(text: &str) -> &str {
    let starts =
        |mark: Mark<'_>| ends_sentence(mark) || (mark.sign != "%" && mark.stands_between_spaces());
    comment::split(text, starts).0.trim_end()
}
