//! One use of a rule on whole lines, as the search and the clue game see it.

use super::{
    laws,
    matching::{self, Given},
    schema,
    system::{Condition, Definition, Form},
};
use crate::formula::pool::{FormulaId, Lens, Pool};

/// Whether one use of a rule without quantifiers leads from some lines to another, whatever the rest of the proof is.
pub(super) fn allows(
    pool: &mut Pool,
    lens: Lens,
    rule: &Definition,
    from: &[FormulaId],
    to: FormulaId,
) -> bool {
    matches!(*from, [only] if laws::rewrites(pool, lens, rule, only, to))
        || rule.inferences().any(|form| matching::infers(pool, lens, form, &Given::lines(from), to))
}

/// The same for one form with quantifiers or identity, and for whole formulas.
pub(super) fn schema_allows(
    pool: &mut Pool,
    lens: Lens,
    form: &Form,
    from: &[FormulaId],
    to: FormulaId,
) -> bool {
    let is_free = form.is_first_order
        && form.premises.len() == from.len()
        && form.conditions.iter().all(|own| own.1 == Condition::Name);
    is_free
        && (schema::fit_cited(pool, lens, form, &Given::lines(from), to).iter().any(Result::is_ok)
            || (form.purpose.is_some() && schema::fit(pool, lens, form, &[to, from[0]]).is_ok()))
}
