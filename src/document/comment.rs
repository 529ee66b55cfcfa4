//! Where a comment starts after words. A sentence has fewer marks for one than a formula, since it may speak of `5 %` or
//! `seat #4`.

/// A `#` starts a comment after the end of a sentence, or after a gap.
pub(super) fn cut_from_sentence(text: &str) -> &str {
    let is_apart = |at: &usize| {
        let before = &text[..*at];
        let is_after_stop =
            before.ends_with(' ') && before.trim_end().ends_with(['.', '!', '?', ':']);
        (is_after_stop || before.ends_with("  ") || before.ends_with('\t'))
            && !text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    text[..text.match_indices('#').map(|found| found.0).find(is_apart).unwrap_or(text.len())]
        .trim_end()
}

/// A key stands among formulas, so there `#` and `//` also start one between single spaces.
pub(super) fn cut_from_key(text: &str) -> &str {
    let text = cut_from_sentence(text);
    let starts = [" # ", " // "].into_iter().filter_map(|mark| text.find(mark));
    &text[..starts.min().unwrap_or(text.len())]
}
