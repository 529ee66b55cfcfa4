//! The encodings that are chosen by name, for an export or for solving a model.

use clap::Args;
use serde::{Deserialize, Serialize};

/// How to encode a problem. What is left out is what tollens itself would choose.
#[derive(Clone, Debug, Default, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(default)]
#[command(next_help_heading = "Encodings")]
#[group(skip)]
#[non_exhaustive]
pub struct Encodings {
    /// The encoding, from `tollens encodings KIND`. For a model's integers: auto, direct, order or log
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    /// For at most one inside it, such as pairwise or ladder, from `tollens encodings amo`
    #[arg(long, value_name = "NAME")]
    pub amo: Option<String>,
    /// For other counts, such as sequential or totalizer, from `tollens encodings card`
    #[arg(long, value_name = "NAME")]
    pub card: Option<String>,
    /// For weighted sums: bdd, generalised-totalizer, sequential-weight or adder
    #[arg(long, value_name = "NAME")]
    pub pb: Option<String>,
}
