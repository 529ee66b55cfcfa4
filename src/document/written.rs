//! An argument as the lines of a file that reads back.

use std::fmt::Display;

pub(crate) fn key(
    entries: impl IntoIterator<Item = (impl Display, impl Display)>,
) -> impl Iterator<Item = String> {
    entries.into_iter().map(|(name, sentence)| format!("{name}: {sentence}"))
}

/// The formulas are in symbols.
pub(crate) fn formulas(
    premises: impl IntoIterator<Item = impl Display>,
    conclusion: Option<impl Display>,
) -> impl Iterator<Item = String> {
    let premises = premises.into_iter().map(|premise| premise.to_string());
    premises.chain(conclusion.map(|conclusion| format!("therefore {conclusion}")))
}
