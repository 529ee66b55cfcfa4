//! Whole numbers as people type them.

use std::str::FromStr;

/// `12000`, `12_000` or `12,000`, but not `1,5`.
pub(crate) fn whole<N: FromStr>(text: &str) -> Option<N> {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    text.replace(['_', ','], "").parse().ok().filter(|_| is_grouped)
}

/// The digits that a text starts with, if any, and the rest.
pub(crate) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// An item of a list with commas. `000` is none, since the comma of `1,000` may be meant for thousands.
pub(crate) fn in_list<N: FromStr>(text: &str) -> Option<N> {
    whole(text).filter(|_| text == "0" || !text.starts_with('0'))
}
