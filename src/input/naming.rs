//! The names of built-in things, as people type them.

/// Whether two names differ at most in case, spaces and punctuation.
pub(crate) fn is_same_name(first: &str, second: &str) -> bool {
    let bare = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    bare(first) == bare(second)
}
