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

/// A key stands among formulas, so there `#` and `//` also start one between single spaces, except in `seat # 4`.
pub(super) fn cut_from_key(text: &str) -> &str {
    let text = cut_from_sentence(text);
    let is_number = |rest: &str| {
        rest.split(' ').next().is_some_and(|word| word.trim_end_matches('.').parse::<u64>().is_ok())
    };
    let mut hashes = text.match_indices(" # ").map(|(at, _)| at);
    let hash = hashes.find(|at| !is_number(&text[at + 3..]));
    &text[..hash.into_iter().chain(text.find(" // ")).min().unwrap_or(text.len())]
}
