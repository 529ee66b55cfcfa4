//! The options of On-Sets, as flags and as fields of a request.

use clap::Args;
use serde::{Deserialize, Serialize};

use crate::input::no_flag;

/// Parts of a position. Each replaces that part of every position in the input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = onsets::Parts))]
#[serde(default)]
#[command(next_help_heading = "An On-Sets position, or changes to the one in INPUT")]
#[group(skip)]
#[non_exhaustive]
pub struct Parts {
    /// The cards, such as BR,G,BRO, or a number of cards to deal
    #[arg(long)]
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub cards: Option<String>,
    /// How many cards a solution must name
    #[arg(long, value_name = "N")]
    pub goal: Option<usize>,
    /// The cubes that have not been played, such as 'B G n'
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true, value_parser = no_flag)]
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub resources: Option<String>,
    /// The cubes that a solution must use
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true, value_parser = no_flag)]
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub required: Option<String>,
    /// The cubes that it may use
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true, value_parser = no_flag)]
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub permitted: Option<String>,
    /// The cubes that it may not use
    #[arg(long, value_name = "CUBES", allow_hyphen_values = true, value_parser = no_flag)]
    #[serde(deserialize_with = "crate::input::text_or_json")]
    #[cfg_attr(feature = "serve", schema(value_type = serde_json::Value))]
    pub forbidden: Option<String>,
    /// What dealt cards come from, and in the lab random formulas too.
    #[arg(skip)]
    pub seed: u64,
}

impl Parts {
    pub(crate) fn has_cubes(&self) -> bool {
        [&self.resources, &self.required, &self.permitted, &self.forbidden]
            .iter()
            .any(|area| area.is_some())
    }

    pub(crate) fn with_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }
}
