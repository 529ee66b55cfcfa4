//! The names of built-in things, as people type them.

/// Whether two names differ at most in case, spaces and punctuation.
pub(crate) fn is_same_name(first: &str, second: &str) -> bool {
    let bare = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    bare(first) == bare(second)
}

/// Whether a word that could also be a path or a text is this name. `./epp` is a file, and `~pirate` a formula.
pub(crate) fn is_just_name(name: &str, word: &str) -> bool {
    let is_plain = |c: char| c.is_alphanumeric() || " -_'’".contains(c);
    word.trim().starts_with(char::is_alphanumeric)
        && word.trim().chars().all(is_plain)
        && is_same_name(name, word)
}
