//! How the line starts that stands above a printed proof or chain. The grader passes over such a line.

pub(crate) const PROVED: &str = "Valid:";
pub(crate) const EQUIVALENT: &str = "Equivalent:";
pub(crate) const NORMAL_FORM: &str = "Normal form:";
