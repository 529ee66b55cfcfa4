//! What tells whether the problem in an export has been changed.

use tollens_encodings::Comment;

use crate::solver::Format;

/// The comments that `decode` takes the problem from.
#[rustfmt::skip]
const STATING: [&str; 17] = [
    "premise", "conclusion", "size", "variant", "puzzle", "candidates", "box", "base", "leading-zeros",
    "colours", "graph", "width", "seed", "sample", "flatzinc", "unknown", "position",
];

/// SMT-LIB's commands that constrain nothing.
const ASIDES: [&str; 4] = ["(set-", "(get-", "(check-sat)", "(exit"];

/// Spacing does not count, nor do the comments that say nothing of the problem.
pub(super) fn checksum(text: &str, format: Format) -> String {
    let (mut crc, mut spaced, mut counts) = (crc32fast::Hasher::new(), String::new(), false);
    for line in text.trim_start_matches('\u{feff}').lines().map(str::trim) {
        counts = match Comment::split(line, format.marker()) {
            Some((Comment::MORE, _)) => counts,
            Some((word, _)) => STATING.contains(&word),
            None => !ASIDES.iter().any(|start| line.starts_with(start)),
        };
        if counts {
            line.split_ascii_whitespace().for_each(|word| spaced.extend([word, " "]));
        }
        // The CRC is quick only on long runs.
        if spaced.len() > 1 << 16 {
            crc.update(spaced.as_bytes());
            spaced.clear();
        }
    }
    crc.update(spaced.as_bytes());
    format!("{:08x}", crc.finalize())
}
