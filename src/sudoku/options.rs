//! The options of Sudoku, as flags, as fields of a request and in an export.

use clap::Args;
use serde::{Deserialize, Serialize};

use super::Shape;

/// What kind of Sudoku to read or make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Args, Deserialize, Serialize)]
#[cfg_attr(feature = "serve", derive(utoipa::ToSchema), schema(as = sudoku::Options))]
#[serde(default)]
#[group(skip)]
#[non_exhaustive]
pub struct Options {
    /// The rows and columns of a Sudoku's boxes [default: 2x3 for 6x6, 3x4 for 12x12]
    #[arg(long = "box", value_name = "RxC")]
    #[serde(rename = "box")]
    pub boxes: Option<Shape>,
}
