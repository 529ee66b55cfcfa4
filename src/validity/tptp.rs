//! Problems in TPTP's first-order form, which automated theorem provers read.

use std::fmt::Write;

use super::Constraints;
use crate::{Diagnostic, formula::Formula};

/// The premises as axioms, and any conclusion as the conjecture.
pub(crate) fn write(constraints: Constraints<'_>) -> Result<String, Diagnostic> {
    let mut text = String::new();
    for (number, (formula, is_premise)) in (1..).zip(constraints.groups()) {
        refuse_counts(formula)?;
        let formula = constraints.vocabulary.tptp(formula);
        let _ = if is_premise {
            writeln!(text, "fof(premise_{number}, axiom, {formula}).")
        } else {
            writeln!(text, "fof(conclusion, conjecture, {formula}).")
        };
    }
    Ok(text)
}

fn refuse_counts(formula: &Formula) -> Result<(), Diagnostic> {
    let mut count = None;
    formula.walk(&mut |part| {
        if let Formula::Count(bound, ..) = part {
            count.get_or_insert(bound.name());
        }
    });
    match count {
        Some(name) => Err(Diagnostic::new(format!("TPTP has no `{name}`"))
            .hint("write the count out in `&`, `|` and `~`, or choose another format")),
        None => Ok(()),
    }
}
