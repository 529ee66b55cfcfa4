//! The options of cryptarithms, as flags, as fields of a request and in an export.

use std::ops::RangeInclusive;

use clap::Args;
use serde::{Deserialize, Serialize};

/// Each digit must have a numeral or a letter to be written as.
pub(crate) const BASES: RangeInclusive<u8> = 2..=36;

/// How to read cryptarithms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = crypt::Options))]
#[serde(default)]
#[group(skip)]
#[non_exhaustive]
pub struct Options {
    /// The base of a cryptarithm's words, from 2 to 36 [default: 10]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(i64::from(*BASES.start())..=i64::from(*BASES.end())))]
    #[cfg_attr(feature = "serve", schema(minimum = 2, maximum = 36))]
    pub base: Option<u8>,
    /// Let a cryptarithm's words start with 0
    #[arg(long)]
    pub leading_zeros: bool,
    /// Take a cryptarithm's `a` and `A` for different letters
    #[arg(long)]
    pub case_sensitive: bool,
}

impl Options {
    pub(super) fn base(self) -> u8 {
        self.base.unwrap_or(10)
    }

    /// Those that read an export's puzzle back, given its comment for each word.
    pub(crate) fn of_export<'a>(comment: impl Fn(&'static str) -> Option<&'a str>) -> Self {
        Self {
            // The reader refuses base 0, and so a base that is no number.
            base: comment("base").map(|base| base.parse().unwrap_or(0)),
            leading_zeros: comment("leading-zeros") == Some("allowed"),
            // Letters that were read as one are exported as one.
            case_sensitive: true,
        }
    }
}
