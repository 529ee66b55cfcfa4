//! An option with a few values, which a request in JSON spells just as the command line does.

use clap::ValueEnum;
use serde::{Deserialize, Deserializer, de::Error};

use super::prose::{listed, quoted};

/// Implements `Deserialize` by the names and aliases that clap has for a type's values, in any case.
macro_rules! deserialize_by_name {
    ($choice:ty) => {
        impl<'de> serde::Deserialize<'de> for $choice {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $crate::input::choice::read(from)
            }
        }
    };
}
pub(crate) use deserialize_by_name;

// It is declared on a floor below this one.
deserialize_by_name!(crate::SolverChoice);

pub(crate) fn read<'de, D: Deserializer<'de>, T: ValueEnum>(from: D) -> Result<T, D::Error> {
    let word = String::deserialize(from)?;
    T::from_str(&word, true).map_err(|_| {
        let names = listed(T::value_variants().iter().map(|value| quoted(&name(value))));
        D::Error::custom(format!("unknown value {}; the choices are {names}", quoted(&word)))
    })
}

/// What the command line and a request call a value.
pub(crate) fn name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|own| own.get_name().to_owned()).unwrap_or_default()
}
