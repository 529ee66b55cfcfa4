//! The encodings for solving a model.

use clap::Args;
use serde::{Deserialize, Serialize};

use crate::{
    Diagnostic,
    lab::{kind::Kind, recipe::Recipe},
    solver::Format,
};

/// How to encode a model. What is left out is chosen for each integer and constraint by its size.
#[derive(Clone, Debug, Default, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = model::Encodings))]
#[serde(default)]
#[command(next_help_heading = "Encodings")]
#[group(skip)]
#[non_exhaustive]
pub struct Encodings {
    /// For integers: auto, direct, order or log
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    /// For at most one, such as pairwise or ladder
    #[arg(long, value_name = "NAME")]
    pub amo: Option<String>,
    /// For other counts, such as sequential or totalizer
    #[arg(long, value_name = "NAME")]
    pub card: Option<String>,
    /// For weighted sums: bdd, generalised-totalizer, sequential-weight or adder
    #[arg(long, value_name = "NAME")]
    pub pb: Option<String>,
}

impl Encodings {
    pub(crate) fn recipe(&self) -> Result<Recipe, Diagnostic> {
        Recipe::one(
            Kind::Model,
            Some(Format::Dimacs),
            [&self.encoding, &self.amo, &self.card, &self.pb],
        )
    }
}
