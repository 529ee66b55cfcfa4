//! What a SAT solver finds.

/// Each variable's value, by index.
pub(crate) type Model = Vec<bool>;
