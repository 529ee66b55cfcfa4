//! One use of a rule, as the grader and the search both see it.

use super::{Rule, laws, matching};
use crate::formula::pool::{FormulaId, Lens, Pool};

/// Whether one use of the rule leads from some formulas to another.
pub(super) fn allows(
    pool: &mut Pool,
    lens: Lens,
    rule: Rule,
    from: &[FormulaId],
    to: FormulaId,
) -> bool {
    match from {
        [from] if rule.is_law() => laws::rewrites(pool, lens, rule, *from, to),
        _ => !rule.is_law() && matching::infers(pool, lens, rule, from, to),
    }
}
