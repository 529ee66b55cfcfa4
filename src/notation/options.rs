//! The options of formulas, as flags and as fields of a request.

use clap::Args;
use serde::{Deserialize, Serialize};

use super::Constants;

/// How to read formulas.
#[derive(Clone, Debug, Default, PartialEq, Eq, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema))]
#[serde(default)]
#[group(skip)]
#[non_exhaustive]
pub struct Notation {
    /// Read two names as true and false, such as t,c or T,F
    #[arg(long, value_name = "TRUE,FALSE")]
    pub constants: Option<Constants>,
}
