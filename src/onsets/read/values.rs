//! The cards and cubes of a position, in JSON or as a flag has them.

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{items, symbols};
use crate::{
    input::{Diagnostic, Source, Span, clean, clean_line},
    onsets::{
        Card, Rules,
        bag::Bag,
        deal::{self, Cards},
    },
};

/// A number of cards to deal, cards with spaces or commas between them, or a list of them in JSON.
pub(crate) fn cards(text: &str, rules: &Rules) -> Result<Cards, Diagnostic> {
    if let Some(count) = symbols::card_count(text) {
        return deal::check_count(count, &rules.cards, "cards").map(Cards::Count);
    }
    let cards = match as_list(text) {
        Some(list) => Json(&Source::new(text)).cards(list)?,
        None => symbols::cards(text)?,
    };
    if cards.is_empty() { Err(symbols::no_cards()) } else { Ok(Cards::These(cards)) }
}

/// Cubes as a flag has them, or a list of them in JSON.
pub(super) fn cubes(text: &str) -> Result<Bag, Diagnostic> {
    as_list(text).map_or_else(|| bag(text), |list| Json(&Source::new(text)).cubes(list))
}

fn as_list(text: &str) -> Option<&RawValue> {
    serde_json::from_str(text).ok().filter(|value: &&RawValue| value.get().starts_with('['))
}

fn bag(text: &str) -> Result<Bag, Diagnostic> {
    let text = clean_line(text);
    let cubes = symbols::cubes(&Source::new(&text), Span::new(0, text.len()))?;
    Ok(cubes.into_iter().map(|(cube, _)| cube).collect())
}

/// A text in JSON, whose values it reads, with errors at their places.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(pub &'a Source<'a>);

impl Json<'_> {
    pub fn cubes(self, value: &RawValue) -> Result<Bag, Diagnostic> {
        let mut cubes = Bag::default();
        for (text, written) in self.texts(value, r#"a list of cubes, such as ["R", "u"]"#)? {
            cubes = cubes + bag(&text).map_err(|error| self.error(written, &error))?;
        }
        Ok(cubes)
    }

    /// An item of a list is one card, although in a string a space parts two.
    pub fn cards(self, value: &RawValue) -> Result<Vec<Card>, Diagnostic> {
        let mut cards = Vec::new();
        for (text, written) in self.texts(value, r#"a list of cards, such as ["BR", "G"]"#)? {
            let placed = |error| self.error(written, &error);
            if value.get().starts_with('[') {
                symbols::add_card(&mut cards, &text).map_err(placed)?;
            } else {
                cards = symbols::cards(&text).map_err(placed)?;
            }
        }
        Ok(cards)
    }

    /// A list of strings or one string, each with its place.
    fn texts<'v>(
        self,
        value: &'v RawValue,
        what: &str,
    ) -> Result<Vec<(String, &'v RawValue)>, Diagnostic> {
        let items = serde_json::from_str(value.get()).unwrap_or_else(|_| vec![value]);
        let text = |item| Ok((clean(&self.value::<String>(item, what)?).into_owned(), item));
        items.into_iter().map(text).collect()
    }

    pub fn value<T: DeserializeOwned>(self, value: &RawValue, what: &str) -> Result<T, Diagnostic> {
        serde_json::from_str(value.get()).map_err(|_| self.mismatch(value, what))
    }

    pub fn mismatch(self, value: &RawValue, what: &str) -> Diagnostic {
        self.error(value, &Diagnostic::new(format!("expected {what}")))
    }

    /// The error, placed at a value.
    pub fn error(self, value: &RawValue, error: &Diagnostic) -> Diagnostic {
        let placed = self.0.error_at(value.get(), error.message());
        placed.hint(error.help().cloned().unwrap_or_else(items::shape))
    }
}
